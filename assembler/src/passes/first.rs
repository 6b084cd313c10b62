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
use super::survey::{self, Constants};
use super::{Layout, addressing};
use crate::assembly::{Block, ControlSection, Line, Literal, Machine, Options, Passes, Role, Symbol, SymbolKind};
use crate::dialect::Dialect;
use crate::expression::{Value, evaluate, symbols_in};
use crate::float;
use crate::forward::Dependencies;
use crate::isa::{MEMORY_SIZE, Opcode, Operands, SIC_MEMORY_SIZE};
use crate::mistake::{Checked, Mistake, shown};
use crate::report::Report;
use crate::source::lexeme::{folded, items, quotation};
use crate::source::{Directive, Operation, Parts, Span, Statement, Takes};

pub(crate) fn first(
    text: &[u8],
    statements: Vec<Statement>,
    encoding: &Encoding,
    options: Options,
    report: &mut Report,
) -> Layout {
    let statements = survey::gather_sequels(statements);
    let mut pass = Pass::new(text, &statements, encoding, options, report);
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
    /// For SicTools, those of each section.
    constants: Vec<Constants>,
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
    /// For SicTools, the length that a block would have without what is only reserved between an ORG and its return.
    length_before_org: HashMap<usize, u32>,
    /// The literals that wait for a pool, by spelling: each one's index in LITTAB, text and length.
    pending_literals: IndexMap<Spelling, (usize, &'a [u8], usize)>,
    /// The EQU lines that mix blocks, whose values must wait until the blocks have addresses.
    postponed: IndexMap<usize, String>,
}

/// Literals that are spelt alike share an entry. `=*` has a new value in each line.
#[derive(PartialEq, Eq, Hash)]
enum Spelling {
    /// The kind of constant, and its value. SicTools knows a number by these too.
    Bytes(u8, Vec<u8>),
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
    pub(super) fn new(
        text: &'a [u8],
        statements: &[Statement],
        encoding: &Encoding,
        options: Options,
        report: &'r mut Report,
    ) -> Self {
        let dialect = options.dialect;
        let (machine, passes, constants) = match dialect {
            Dialect::SicTools => (Some(Machine::Xe), Passes::Multi, survey::constants(text, statements, encoding)),
            Dialect::Book if options.relocation_bits => (Some(Machine::Sic), options.passes, Vec::new()),
            Dialect::Book => (options.machine, options.passes, Vec::new()),
        };
        let layout = Layout {
            encoding: encoding.clone(),
            dialect,
            machine: machine.unwrap_or(Machine::Sic),
            has_relocation_bits: options.relocation_bits,
            lines: Vec::new(),
            sections: vec![empty_section()],
            dependencies: Dependencies::default(),
            has_linkage: false,
            symbols_like_literals: survey::symbols_like_literals(text, statements, encoding, dialect),
            plain_numbers: BTreeSet::new(),
            faulty: BTreeSet::new(),
            is_too_large: false,
        };
        Self {
            text,
            layout,
            passes,
            is_plain_sic: machine == Some(Machine::Sic),
            has_begun: false,
            open: OpenSection::default(),
            constants,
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
        if let Some(Ok(meant)) = label.strip_suffix(b":").map(|name| self.layout.dialect.name(name)) {
            // The colon is one mistake, and not another at each use.
            self.section().symbols.entry(meant.into_owned()).or_insert(symbol);
        }
        let name = self.layout.dialect.name(label)?.into_owned();
        let earlier = *self.section().symbols.entry(name).or_insert(symbol);
        if earlier == symbol || [earlier.kind, kind] == [SymbolKind::External; 2] {
            return Ok(());
        }
        let [earlier_line, line] = [earlier.line, symbol.line].map(|index| &self.layout.lines[index]);
        let help = if [earlier.kind, kind].contains(&SymbolKind::External) {
            message!("defined-twice.external")
        } else if line.model_line().is_some() && line.model_line() == earlier_line.model_line() {
            message!("defined-twice.in-macro")
        } else if self.layout.dialect == Dialect::SicTools {
            message!("defined-twice.rename")
        } else {
            message!("defined-twice.help")
        };
        let message = message!("defined-twice", label = shown(label), line = earlier_line.number());
        Err(Mistake::new(label, message).help(help))
    }

    fn operation(&mut self, operation: Operation, parts: Parts<'a>) -> Checked<'a, ()> {
        let is_start = operation == Operation::Directive(Directive::Start);
        if parts.operand.is_empty() && operation.takes() == Takes::Operand && !is_start {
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
        self.fill(u64::from(opcode.format()) + u64::from(extended));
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
                let items = Item::list(directive, operand, &self.layout);
                let length = items.map(|item| item.map(|item| item.length() as u64)).sum::<Checked<u64>>()?;
                self.fill(length);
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
            End => {
                self.place_pool();
                self.open.counter = self.enter_block(String::new());
            }
            Base | Nobase | Extdef => {}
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
        let [first, later @ ..] = &self.layout.sections[..] else { return Ok(()) };
        let is_empty = first.name.is_empty() && later.is_empty() && first.blocks == [Block::default()];
        if self.has_begun && !(self.layout.dialect == Dialect::SicTools && is_empty) {
            return Err(Mistake::new(parts.operation, message!("late-start")).help(message!("late-start.help")));
        }
        if !parts.label.is_empty() {
            self.name_section(parts)?;
        }
        let start = self.start_address(parts.operand)?;
        if start != 0 && self.layout.has_relocation_bits {
            return Err(
                Mistake::new(parts.operand, message!("bits-need-start-0")).help(message!("bits-need-start-0.help"))
            );
        }
        // Nothing that takes space can have come before.
        for line in &mut self.layout.lines {
            line.address = start;
        }
        for symbol in self.section().symbols.values_mut().filter(|it| it.kind == SymbolKind::Relative(0)) {
            symbol.value += start as i32;
        }
        self.section().blocks[0].address = start;
        self.open.counter = start;
        Ok(())
    }

    /// The book's is hexadecimal, however it is marked as such. For SicTools it is an expression like any other.
    fn start_address(&self, operand: &'a [u8]) -> Checked<'a, u32> {
        let last = MEMORY_SIZE - 1;
        let (address, help) = match self.layout.dialect {
            _ if operand.is_empty() => return Ok(0),
            Dialect::Book => {
                let digits = match (operand, quotation(&operand[1..])) {
                    ([b'X' | b'x', ..], Ok(([], digits))) => digits,
                    ([b'0', b'x' | b'X', digits @ ..] | [digits @ .., b'H' | b'h'] | digits, _) => digits,
                };
                let help = message!("bad-start-address.help", last = format!("{last:X}"));
                (u32::from_str_radix(&folded(digits), 16).ok(), help)
            }
            Dialect::SicTools => {
                let help = message!("bad-start-address.decimal", last);
                (u32::try_from(self.evaluate_now(operand)?.value.number).ok(), help)
            }
        };
        let mistake = Mistake::new(operand, message!("bad-start-address", operand = shown(operand)));
        address.filter(|&address| address <= last).ok_or(mistake.help(help))
    }

    fn name_section(&mut self, parts: Parts<'a>) -> Checked<'a, ()> {
        if parts.label.is_empty() {
            return Err(
                Mistake::new(parts.operation, message!("unnamed-section")).help(message!("unnamed-section.help"))
            );
        }
        self.section().name = self.layout.dialect.name(parts.label)?.into_owned();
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
            self.open.postponed.insert(line, self.layout.dialect.key(label).into_owned());
        }
        if self.layout.dialect == Dialect::SicTools && self.is_plain_number(line, operand) {
            self.layout.plain_numbers.insert(line);
        }
        Ok(())
    }

    /// SicTools does not count relative terms. It takes an EQU for a number if that has no label in it, or is a
    /// difference, and if it has the value by the time that it comes to the line.
    fn is_plain_number(&self, line: usize, operand: &[u8]) -> bool {
        let symbols = |text| symbols_in(text, &self.layout.encoding);
        let is_put_off = line != self.line_index();
        let is_constant = symbols(operand).into_iter().all(|name| self.constant(name).is_some());
        let last_sign = operand.iter().rposition(|byte| b"+-".contains(byte));
        let is_difference = last_sign
            .is_some_and(|at| operand[at] == b'-' && symbols(&operand[..at]).len() == symbols(&operand[at..]).len());
        if is_put_off { is_constant && is_difference } else { is_constant || is_difference }
    }

    fn constant(&self, name: &[u8]) -> Option<i64> {
        self.constants.get(self.layout.sections.len() - 1)?.get(&*self.layout.dialect.key(name)).copied()
    }

    fn org(&mut self, Parts { operation, operand, .. }: Parts<'a>) -> Checked<'a, ()> {
        if operand.is_empty() {
            let counter = self.open.before_org.get(&self.open.block).copied();
            self.move_counter(counter.ok_or_else(|| {
                Mistake::new(operation, message!("no-earlier-org")).help(message!("no-earlier-org.help"))
            })?);
            let block = self.open.block;
            if let Some(length) = self.open.length_before_org.remove(&block) {
                self.section().blocks[block].length = length;
            }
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
        // For SicTools, a bare ORG comes back from a whole series of them.
        if !self.open.length_before_org.contains_key(&open_block) {
            self.open.before_org.insert(open_block, self.open.counter);
            if self.layout.dialect == Dialect::SicTools {
                let length = self.section().blocks[open_block].length;
                self.open.length_before_org.insert(open_block, length);
            }
        }
        self.move_counter(counter);
        Ok(())
    }

    fn use_block(&mut self, operand: &'a [u8]) -> Checked<'a, ()> {
        let name = if operand.is_empty() { String::new() } else { self.layout.dialect.name(operand)?.into_owned() };
        let counter = self.enter_block(name);
        self.move_counter(counter);
        Ok(())
    }

    /// Makes the block of this name the current one, and gives its counter.
    fn enter_block(&mut self, name: String) -> u32 {
        let open = &mut self.open;
        open.counters.entry(String::new()).or_default();
        open.counters[open.block] = open.counter;
        let entry = open.counters.entry(name.clone());
        open.block = entry.index();
        let counter = *entry.or_default();
        if open.block == self.section().blocks.len() {
            self.section().blocks.push(Block { name, ..Block::default() });
        }
        counter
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

    /// The same, for bytes that the object program will hold.
    fn fill(&mut self, length: u64) {
        self.advance(length);
        if self.layout.dialect == Dialect::SicTools {
            let block = self.open.block;
            let filled = self.open.counter - self.section().blocks[block].address;
            self.open.length_before_org.entry(block).and_modify(|length| *length = filled.max(*length));
        }
    }

    fn use_literal(&mut self, text: &'a [u8]) -> Checked<'a, ()> {
        let (item, line) = (Item::literal(text, &self.layout)?, self.line_index());
        let length = item.length();
        let is_by_value = self.layout.dialect == Dialect::SicTools;
        let kind = match data::split_literal(text, &self.layout) {
            (Some(directive), _) => directive as u8,
            (None, _) => text[1].to_ascii_uppercase(),
        };
        let spelling = match item {
            Item::Constant(bytes) => Spelling::Bytes(kind, bytes),
            Item::Byte(value) | Item::Word(value)
                if is_by_value
                    && let Ok(value) = evaluate(value, &self.layout.encoding, &mut |_| Err(Mistake::consequence())) =>
            {
                Spelling::Bytes(kind, value.number.to_be_bytes()[8 - length..].to_vec())
            }
            _ if text.contains(&b'*') || text.contains(&b'\'') => Spelling::OfLine(line),
            _ => Spelling::Expression(self.layout.dialect.key(text).into_owned()),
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
            self.fill(length as u64);
        }
    }

    /// The value of an expression in the line with this index. Its symbols must all be defined by now.
    fn evaluate_early(&self, line: usize, text: &'a [u8]) -> Checked<'a, Early<'a>> {
        let scope = self.scope(line);
        let mut block = None;
        let mut mixes_blocks = false;
        let mut look_up = |name| {
            let Some(symbol) = scope.find(name) else {
                return self.constant(name).map(Value::absolute).ok_or_else(|| self.forward_reference(line, name));
            };
            if let SymbolKind::Relative(own) = symbol.kind {
                mixes_blocks |= *block.get_or_insert(own) != own;
            }
            mixes_blocks |= self.open.postponed.contains_key(&symbol.line);
            scope.value(name, symbol)
        };
        let value = match evaluate(text, &self.layout.encoding, &mut look_up) {
            Err(mistake)
                if self.layout.dialect == Dialect::SicTools && self.layout.lines[line].role == Role::Equate =>
            {
                let value = evaluate(text, &self.layout.encoding, &mut |name| look_up(name).map(Value::pinned));
                // Such arithmetic needs true addresses, which as yet only the default block has.
                mixes_blocks |= block != Some(0);
                value.or(Err(mistake))?
            }
            value => value?,
        };
        Ok(Early { value: value.local()?, block, mixes_blocks })
    }

    fn forward_reference(&self, line: usize, name: &'a [u8]) -> Mistake<'a> {
        if self.waiting.has(&self.layout.dialect.key(name)) {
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
            match self.scope(line).evaluate_equate(operand).and_then(|(value, _)| data::word(value.number, operand)) {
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
