//! Pass 1: an address for every line, and a value for every symbol.
//!
//! The location counter, LOCCTR, starts at the address in START. Each named program block has its own, which starts at
//! 0. Only at the end of a control section, when the lengths of its blocks are known, do these offsets become addresses.

use std::collections::{BTreeSet, HashMap};
use std::mem;

use indexmap::IndexMap;
use sicpas_base::message;
use sicpas_base::text::Encoding;

use super::data::{self, Item};
use super::multi::Waiting;
use super::scope::Scope;
use super::{Layout, addressing};
use crate::assembly::{Block, ControlSection, Line, Literal, Machine, Options, Passes, Role, Symbol, SymbolKind};
use crate::expression::{Value, evaluate};
use crate::float;
use crate::forward::Dependencies;
use crate::isa::{MEMORY_SIZE, Opcode, Operands, SIC_MEMORY_SIZE};
use crate::mistake::{Checked, Mistake, shown};
use crate::report::Report;
use crate::source::lexeme::{folded, items, name};
use crate::source::{Directive, Operation, Parts, Span, Statement, Takes};

pub(crate) fn first(
    text: &[u8],
    statements: Vec<Statement>,
    encoding: &Encoding,
    options: Options,
    report: &mut Report,
) -> Layout {
    let mut pass = Pass::new(text, encoding, options, report);
    pass.layout.lines.reserve(statements.len());
    for statement in statements {
        pass.statement(statement);
    }
    pass.finish();
    pass.layout
}

pub(super) struct Pass<'a, 'r> {
    pub(super) text: &'a [u8],
    pub(super) layout: Layout,
    passes: Passes,
    /// Whether the user has ruled out SIC/XE.
    is_plain_sic: bool,
    /// Whether it is too late for START.
    has_begun: bool,
    open: OpenSection<'a>,
    /// The definitions of the open section that wait for others.
    pub(super) waiting: Waiting,
    pub(super) report: &'r mut Report,
}

/// What is needed only while a control section is being read.
#[derive(Default)]
struct OpenSection<'a> {
    first_line: usize,
    /// The current block, and its LOCCTR.
    block: usize,
    counter: u32,
    /// Where the counter of each named block, and of the default one, stood when it was left.
    counters: IndexMap<String, u32>,
    /// Where the counter of a block stood before its latest ORG.
    before_org: HashMap<usize, u32>,
    /// The literals that wait for a pool, by spelling: each one's index in LITTAB, text and length.
    pending_literals: IndexMap<Spelling, (usize, &'a [u8], usize)>,
    /// The EQU lines that mix blocks, whose values must wait until the blocks have addresses.
    postponed: IndexMap<usize, String>,
}

/// Literals that are spelt alike share an entry. `=*` has a new value in each line.
#[derive(PartialEq, Eq, Hash)]
enum Spelling {
    Quoted(u8, Vec<u8>),
    Expression(String),
    OfLine(usize),
}

/// The value of an expression in pass 1, and the block that its relative terms lie in.
struct Early<'a> {
    value: Value<'a>,
    block: Option<usize>,
    mixes_blocks: bool,
}

fn empty_section() -> ControlSection {
    ControlSection {
        name: String::new(),
        blocks: vec![Block::default()],
        literals: Vec::new(),
        symbols: <_>::default(),
    }
}

fn role(statement: &Statement) -> Role {
    match statement.operation {
        _ if statement.is_definition => Role::Definition,
        _ if statement.is_comment() => Role::Comment,
        Some(Operation::Call { .. }) => Role::Call,
        Some(Operation::Instruction { .. }) => Role::Instruction,
        Some(Operation::Directive(Directive::Byte | Directive::Resb)) => Role::Bytes,
        Some(Operation::Directive(Directive::Word | Directive::Resw)) => Role::Words,
        Some(Operation::Directive(Directive::Flot | Directive::Resf)) => Role::Floats,
        Some(Operation::Directive(Directive::Equ)) => Role::Equate,
        Some(Operation::Directive(Directive::Start | Directive::Csect | Directive::Use | Directive::Org)) | None => {
            Role::Marker
        }
        Some(_) => Role::Directive,
    }
}

/// The part of a statement that plain SIC lacks, if any.
pub(super) fn xe_feature<'a>(statement: &Statement, text: &'a [u8]) -> Option<&'a [u8]> {
    use Directive::*;
    let parts = statement.parts(text);
    match statement.operation.filter(|_| !statement.is_definition)? {
        Operation::Instruction { opcode, extended } if opcode.is_xe_only() || extended => Some(parts.operation),
        Operation::Instruction { .. } if matches!(parts.operand, [b'#' | b'@', ..]) => Some(&parts.operand[..1]),
        Operation::Directive(Csect | Extdef | Extref | Base | Nobase) => Some(parts.operation),
        _ => None,
    }
}

impl<'a, 'r> Pass<'a, 'r> {
    pub(super) fn new(text: &'a [u8], encoding: &Encoding, options: Options, report: &'r mut Report) -> Self {
        let machine = if options.relocation_bits { Some(Machine::Sic) } else { options.machine };
        let layout = Layout {
            encoding: encoding.clone(),
            machine: machine.unwrap_or(Machine::Sic),
            has_relocation_bits: options.relocation_bits,
            lines: Vec::new(),
            sections: vec![empty_section()],
            dependencies: Dependencies::default(),
            has_linkage: false,
            faulty: BTreeSet::new(),
            is_too_large: false,
        };
        Self {
            text,
            layout,
            passes: options.passes,
            is_plain_sic: machine == Some(Machine::Sic),
            has_begun: false,
            open: OpenSection::default(),
            waiting: Waiting::default(),
            report,
        }
    }

    /// Ends the last control section.
    pub(super) fn finish(&mut self) {
        self.close_section();
        self.check_size();
    }

    pub(super) fn statement(&mut self, statement: Statement) {
        let role = role(&statement);
        let is_assembled = !matches!(role, Role::Comment | Role::Definition | Role::Call);
        if is_assembled && self.has_begun && statement.operation == Some(Operation::Directive(Directive::Csect)) {
            self.close_section();
            self.layout.sections.push(empty_section());
        }
        let index = self.add_line(statement, role);
        if !is_assembled {
            return;
        }
        let parts = statement.parts(self.text);
        if let Err(mistake) = self.label(parts.label, statement.operation) {
            self.report.add(self.text, &statement, mistake);
        }
        if let Some(operation) = statement.operation {
            let allowed = xe_feature(&statement, self.text).map_or(Ok(()), |feature| self.need_xe(feature));
            if let Err(mistake) = self.operation(operation, parts).and(allowed) {
                self.fail(index, mistake);
            }
            self.has_begun = true;
        }
        if self.passes == Passes::Multi {
            self.resume_definitions();
        }
    }

    fn add_line(&mut self, statement: Statement, role: Role) -> usize {
        let section = self.layout.sections.len() - 1;
        let block = self.open.block;
        let address = self.open.counter;
        let line = Line { role, section, block, address, length: 0, value: None, statement, code: 0..0, literal: None };
        self.layout.lines.push(line);
        self.line_index()
    }

    fn label(&mut self, label: &'a [u8], operation: Option<Operation>) -> Checked<'a, ()> {
        match operation {
            _ if label.is_empty() => Ok(()),
            Some(Operation::Directive(Directive::Start | Directive::Csect | Directive::Equ)) => Ok(()),
            _ => self.define(self.line_index(), label, self.open.counter as i32, SymbolKind::Relative(self.open.block)),
        }
    }

    /// Enters in SYMTAB a symbol that the line with this index defines.
    pub(super) fn define(&mut self, line: usize, label: &'a [u8], value: i32, kind: SymbolKind) -> Checked<'a, ()> {
        let symbol = Symbol { value, kind, line, is_exported: false };
        let earlier = *self.section().symbols.entry(name(label)?.into_owned()).or_insert(symbol);
        if earlier == symbol || [earlier.kind, kind] == [SymbolKind::External; 2] {
            return Ok(());
        }
        let [earlier_line, line] = [earlier.line, symbol.line].map(|index| &self.layout.lines[index]);
        let help = if [earlier.kind, kind].contains(&SymbolKind::External) {
            message!("defined-twice.external")
        } else if line.model_line().is_some() && line.model_line() == earlier_line.model_line() {
            message!("defined-twice.in-macro")
        } else {
            message!("defined-twice.help")
        };
        let message = message!("defined-twice", label = shown(label), line = earlier_line.number());
        Err(Mistake::new(label, message).help(help))
    }

    fn operation(&mut self, operation: Operation, parts: Parts<'a>) -> Checked<'a, ()> {
        if parts.operand.is_empty() && operation.takes() == Takes::Operand {
            return Err(Mistake::new(
                parts.operation,
                message!("missing-operand", operation = folded(parts.operation)),
            )
            .maybe_help(operation.example().map(|example| message!("example-of-use", example))));
        }
        match operation {
            Operation::Instruction { opcode, extended } => self.instruction(opcode, extended, parts),
            Operation::Directive(directive) => self.directive(directive, parts),
            _ => Ok(()),
        }
    }

    fn instruction(&mut self, opcode: Opcode, extended: bool, parts: Parts<'a>) -> Checked<'a, ()> {
        self.advance(u64::from(opcode.format()) + u64::from(extended));
        if extended && opcode.format() != 3 {
            return Err(Mistake::new(parts.operation, message!("no-format-4", opcode, format = opcode.format()))
                .help(message!("no-format-4.help")));
        }
        match parts.operand {
            [b'=', ..] if opcode.operands() == Operands::Memory => {
                self.use_literal(addressing::split_index(parts.operand)?.0)
            }
            _ => Ok(()),
        }
    }

    fn directive(&mut self, directive: Directive, parts: Parts<'a>) -> Checked<'a, ()> {
        use Directive::*;
        let Parts { operation, operand, .. } = parts;
        self.layout.has_linkage |= matches!(directive, Csect | Extdef | Extref);
        match directive {
            Start => self.start(parts)?,
            Csect => self.name_section(parts)?,
            Byte | Word | Flot => {
                let items = Item::list(directive, operand, &self.layout.encoding);
                let length = items.map(|item| item.map(|item| item.length() as u64)).sum::<Checked<u64>>()?;
                self.advance(length);
            }
            Resb => self.reserve(operand, 1)?,
            Resw => self.reserve(operand, 3)?,
            Resf => self.reserve(operand, float::SIZE as u64)?,
            Equ if parts.label.is_empty() => {
                return Err(
                    Mistake::new(operation, message!("equ-without-label")).help(message!("equ-without-label.help"))
                );
            }
            Equ if self.passes == Passes::Multi => self.equate_or_defer(self.line_index())?,
            Equ => self.equate(self.line_index())?,
            Org => self.org(parts)?,
            Use if self.passes == Passes::One => {
                return Err(
                    Mistake::new(operation, message!("blocks-in-one-pass")).help(message!("blocks-in-one-pass.help"))
                );
            }
            Use => self.use_block(operand)?,
            Ltorg => self.place_pool(),
            Extref => {
                let line = self.line_index();
                let defined: Vec<_> =
                    items(operand).map(|name| self.define(line, name, 0, SymbolKind::External)).collect();
                defined.into_iter().collect::<Checked<()>>()?;
            }
            End | Base | Nobase | Extdef => {}
        }
        Ok(())
    }

    fn need_xe(&mut self, feature: &'a [u8]) -> Checked<'a, ()> {
        if self.is_plain_sic {
            let help = if self.layout.has_relocation_bits {
                message!("bits-only-in-sic")
            } else {
                message!("not-in-sic.help")
            };
            return Err(Mistake::new(feature, message!("not-in-sic", feature = shown(feature))).help(help));
        }
        self.layout.machine = Machine::Xe;
        Ok(())
    }

    fn start(&mut self, parts: Parts<'a>) -> Checked<'a, ()> {
        if self.has_begun {
            return Err(Mistake::new(parts.operation, message!("late-start")).help(message!("late-start.help")));
        }
        if !parts.label.is_empty() {
            self.name_section(parts)?;
        }
        let digits = folded(parts.operand);
        let start = u32::from_str_radix(digits.strip_prefix("0X").unwrap_or(&digits), 16);
        let start = start.ok().filter(|&start| start < MEMORY_SIZE).ok_or_else(|| {
            Mistake::new(parts.operand, message!("bad-start-address", operand = shown(parts.operand)))
                .help(message!("bad-start-address.help", last = format!("{:X}", MEMORY_SIZE - 1)))
        })?;
        if start != 0 && self.layout.has_relocation_bits {
            return Err(
                Mistake::new(parts.operand, message!("bits-need-start-0")).help(message!("bits-need-start-0.help"))
            );
        }
        // Only comments and labels can have come before.
        for line in &mut self.layout.lines {
            line.address = start;
        }
        for symbol in self.section().symbols.values_mut() {
            symbol.value = start as i32;
        }
        self.section().blocks[0].address = start;
        self.open.counter = start;
        Ok(())
    }

    fn name_section(&mut self, parts: Parts<'a>) -> Checked<'a, ()> {
        if parts.label.is_empty() {
            return Err(
                Mistake::new(parts.operation, message!("unnamed-section")).help(message!("unnamed-section.help"))
            );
        }
        self.section().name = name(parts.label)?.into_owned();
        Ok(())
    }

    fn reserve(&mut self, operand: &'a [u8], size: u64) -> Checked<'a, ()> {
        let count = self.evaluate_now(operand)?.value.constant(operand, message!("amount-to-reserve"))?;
        let count = u64::try_from(count).map_err(|_| Mistake::new(operand, message!("negative-reservation")))?;
        self.advance(count.saturating_mul(size));
        Ok(())
    }

    /// Carries out the EQU in the line with this index.
    pub(super) fn equate(&mut self, line: usize) -> Checked<'a, ()> {
        let Parts { label, operand, .. } = self.layout.lines[line].statement.parts(self.text);
        let early =
            self.evaluate_early(line, operand).and_then(|early| Ok((data::word(early.value.number, operand)?, early)));
        let (number, early) =
            early.or_else(|mistake| self.define(line, label, 0, SymbolKind::Absolute).and(Err(mistake)))?;
        let block = early.block.filter(|_| early.value.relative == 1);
        self.define(line, label, number, block.map_or(SymbolKind::Absolute, SymbolKind::Relative))?;
        if early.mixes_blocks {
            self.open.postponed.insert(line, folded(label).into_owned());
        }
        Ok(())
    }

    fn org(&mut self, Parts { operation, operand, .. }: Parts<'a>) -> Checked<'a, ()> {
        if operand.is_empty() {
            let counter = self.open.before_org.get(&self.open.block).copied();
            self.move_counter(counter.ok_or_else(|| {
                Mistake::new(operation, message!("no-earlier-org")).help(message!("no-earlier-org.help"))
            })?);
            return Ok(());
        }
        let Early { value, block, .. } = self.evaluate_now(operand)?;
        let block = if value.relative == 0 { Some(0) } else { block };
        let open_block = self.open.block;
        if block != Some(open_block) {
            return Err(Mistake::new(operand, message!("org-in-other-block")).help(message!("org-in-other-block.help")));
        }
        let allowed = self.section().blocks[open_block].address..=MEMORY_SIZE;
        let counter =
            u32::try_from(value.number).ok().filter(|counter| allowed.contains(counter)).ok_or_else(|| {
                Mistake::new(operand, message!("org-out-of-range")).help(message!("org-out-of-range.help"))
            })?;
        self.open.before_org.insert(self.open.block, self.open.counter);
        self.move_counter(counter);
        Ok(())
    }

    fn use_block(&mut self, operand: &'a [u8]) -> Checked<'a, ()> {
        let name = if operand.is_empty() { String::new() } else { name(operand)?.into_owned() };
        let open = &mut self.open;
        open.counters.entry(String::new()).or_default();
        open.counters[open.block] = open.counter;
        let entry = open.counters.entry(name.clone());
        open.block = entry.index();
        let counter = *entry.or_default();
        if open.block == self.section().blocks.len() {
            self.section().blocks.push(Block { name, ..Block::default() });
        }
        self.move_counter(counter);
        Ok(())
    }

    /// Sets the location counter, and shows it in the current line.
    fn move_counter(&mut self, counter: u32) {
        self.open.counter = counter;
        let index = self.line_index();
        let line = &mut self.layout.lines[index];
        (line.block, line.address) = (self.open.block, counter);
        self.advance(0);
    }

    /// Gives the current line `length` bytes. Past the end of memory the counter stops, and `check_size` objects.
    fn advance(&mut self, length: u64) {
        let counter = u64::from(self.open.counter).saturating_add(length).min(u64::from(MEMORY_SIZE) + 1) as u32;
        let (index, block) = (self.line_index(), self.open.block);
        self.layout.lines[index].length = counter - mem::replace(&mut self.open.counter, counter);
        let block = &mut self.section().blocks[block];
        block.length = block.length.max(counter - block.address);
    }

    fn use_literal(&mut self, text: &'a [u8]) -> Checked<'a, ()> {
        let (item, line) = (Item::literal(text, &self.layout.encoding)?, self.line_index());
        let length = item.length();
        let spelling = match item {
            Item::Constant(bytes) => Spelling::Quoted(text[1].to_ascii_uppercase(), bytes),
            _ if text.contains(&b'*') || text.contains(&b'\'') => Spelling::OfLine(line),
            _ => Spelling::Expression(folded(text).into_owned()),
        };
        let next = self.section().literals.len();
        let (index, ..) = *self.open.pending_literals.entry(spelling).or_insert((next, text, length));
        if index == next {
            self.section().literals.push(Literal { first_use: line, entry: line });
        }
        self.layout.lines[line].literal = Some(index as u32);
        Ok(())
    }

    fn place_pool(&mut self) {
        for (index, text, length) in mem::take(&mut self.open.pending_literals).into_values() {
            let first_use = self.section().literals[index].first_use;
            let statement = self.layout.lines[first_use].statement.pooled(Span::within(self.text, text));
            let entry = self.add_line(statement, Role::Literal);
            self.layout.lines[entry].literal = Some(index as u32);
            self.section().literals[index].entry = entry;
            self.advance(length as u64);
        }
    }

    /// The value of an expression in the line with this index. Its symbols must all be defined by now.
    fn evaluate_early(&self, line: usize, text: &'a [u8]) -> Checked<'a, Early<'a>> {
        let scope = self.scope(line);
        let mut block = None;
        let mut mixes_blocks = false;
        let value = evaluate(text, &self.layout.encoding, &mut |name| {
            let symbol = scope.find(name).ok_or_else(|| self.forward_reference(line, name))?;
            if let SymbolKind::Relative(own) = symbol.kind {
                mixes_blocks |= *block.get_or_insert(own) != own;
            }
            mixes_blocks |= self.open.postponed.contains_key(&symbol.line);
            scope.value(name, symbol)
        })?;
        Ok(Early { value: value.local()?, block, mixes_blocks })
    }

    fn forward_reference(&self, line: usize, name: &'a [u8]) -> Mistake<'a> {
        if self.waiting.has(&folded(name)) {
            return Mistake::new(name, message!("still-waiting", name = shown(name)))
                .help(message!("still-waiting.help"));
        }
        let help = match self.layout.lines[line].role {
            Role::Equate => message!("forward-reference-in-equ"),
            _ => message!("forward-reference.help"),
        };
        Mistake::new(name, message!("forward-reference", name = shown(name))).help(help)
    }

    /// The value of an expression that moves the location counter and so cannot wait.
    fn evaluate_now(&self, text: &'a [u8]) -> Checked<'a, Early<'a>> {
        Some(self.evaluate_early(self.line_index(), text)?)
            .filter(|early| !early.mixes_blocks)
            .ok_or_else(|| Mistake::new(text, message!("mixed-blocks")).help(message!("mixed-blocks.help")))
    }

    /// Lays the blocks end to end, and turns offsets into addresses.
    fn close_section(&mut self) {
        self.place_pool();
        self.abandon_definitions();
        let open = mem::replace(&mut self.open, OpenSection { first_line: self.layout.lines.len(), ..<_>::default() });
        let index = self.layout.sections.len() - 1;
        let section = &mut self.layout.sections[index];
        let mut address = section.blocks[0].address;
        for block in &mut section.blocks {
            block.address = address;
            address = (address + block.length).min(MEMORY_SIZE + 1);
        }
        // The default block has had its addresses all along.
        for line in self.layout.lines[open.first_line..].iter_mut().filter(|line| line.block != 0) {
            line.address += section.blocks[line.block].address;
        }
        for symbol in section.symbols.values_mut() {
            if let SymbolKind::Relative(block @ 1..) = symbol.kind {
                symbol.value += section.blocks[block].address as i32;
            }
        }
        for (line, name) in open.postponed {
            let operand = self.layout.lines[line].statement.parts(self.text).operand;
            match self.scope(line).evaluate(operand).and_then(|value| data::word(value.number, operand)) {
                Ok(number) => self.section().symbols[&name].value = number,
                Err(mistake) => self.fail(line, mistake),
            }
        }
    }

    /// Objects to the first line that lies beyond the end of memory.
    fn check_size(&mut self) {
        let ends_past = |size| self.layout.lines.iter().position(|line| line.address + line.length > size);
        let (line, mistake) = if let Some(line) = ends_past(MEMORY_SIZE) {
            (line, Mistake::new(&[], message!("program-too-large")))
        } else if let (Machine::Sic, Some(line)) = (self.layout.machine, ends_past(SIC_MEMORY_SIZE)) {
            let mistake = Mistake::new(&[], message!("too-large-for-sic"));
            (line, mistake.help(message!("too-large-for-sic.help")))
        } else {
            return;
        };
        self.fail(line, mistake);
        self.layout.is_too_large = true;
    }

    pub(super) fn fail(&mut self, line: usize, mistake: Mistake) {
        self.report.add(self.text, &self.layout.lines[line].statement, mistake);
        self.layout.faulty.insert(line);
    }

    pub(super) fn scope(&self, line: usize) -> Scope<'_> {
        Scope { layout: &self.layout, section: self.layout.sections.len() - 1, line, gives_advice: false }
    }

    pub(super) fn section(&mut self) -> &mut ControlSection {
        let last = self.layout.sections.len() - 1;
        &mut self.layout.sections[last]
    }

    pub(super) fn line_index(&self) -> usize {
        self.layout.lines.len() - 1
    }
}
