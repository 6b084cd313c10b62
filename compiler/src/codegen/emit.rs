//! From instructions to statements: spelling the operands, and choosing between formats 3 and 4.
//!
//! The assembler never widens an instruction, so the compiler must know which operands are within reach of PC. That
//! depends on the lengths of the instructions between, which depend on the same question. It starts with every one
//! long. Shortening one can only bring the others nearer to their operands, so each round shortens all that are in
//! reach.

use std::mem::take;

use compact_str::{CompactString, ToCompactString, format_compact};
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::{Opcode, Register};
use sicpas_base::{Diagnostic, Phase, Source, message};

use super::Settings;
use super::assembly::{Part, Site, Statement};
use super::data::{Data, Datum};
use super::frames::{Layout, REACH};
use super::instruction::{Argument, FailedCheck, Item, ItemKind, Label};
use super::labels::Labels;
use super::sections::Linkage;
use super::targets::{TargetId, Targets};
use super::traps::{table_size, write_trap_table};
use crate::ids::{MAIN, RoutineId};
use crate::quad::{Address, NameId, Operand, Quadruples};

/// The machine's memory, less what the runtime may need.
const ROOM: u64 = (1 << 20) - 1024;
/// Some simulators extend the sign of a larger immediate operand in format 3.
const LARGEST_IMMEDIATE: i32 = 2047;

/// What decides the length of a statement.
#[derive(Clone, Copy)]
enum Reach {
    /// Nothing: it has this many bytes.
    Fixed(u64),
    /// Nothing: it is in format 4.
    Extended,
    Code(TargetId),
    Data(Datum, i32),
    /// Nothing: the datum is in another control section, so it is in format 4.
    Foreign(Datum, i32),
}

/// The code of a routine, in its final order.
type Text = (RoutineId, Vec<Item>);

/// The code of one control section.
struct Draft {
    name: String,
    statements: Vec<Statement>,
    reaches: Vec<Reach>,
    /// The number of instructions at which overflow is a fault.
    traps: usize,
}

pub(super) struct Emitter<'a> {
    program: &'a Quadruples,
    layout: &'a Layout,
    data: Data<'a>,
    targets: Targets,
    linkage: Linkage,
    /// The code of the control section that is being written.
    statements: Vec<Statement>,
    reaches: Vec<Reach>,
    traps: usize,
    routine: RoutineId,
    /// Whether its record is in the red zone at the item that is being written.
    is_in_red_zone: bool,
}

/// The statements of the program, and the label of each name.
pub(super) fn emit(
    program: &Quadruples,
    layout: &Layout,
    mut routines: Vec<Text>,
    source: &Source,
    settings: &Settings,
) -> Result<(Vec<Statement>, FxHashMap<NameId, String>), Diagnostic> {
    let mut emitter = Emitter::new(program, layout, &routines, settings);
    let first = routines[0].0;
    let mut sections = Vec::new();
    for (section, name) in emitter.section_names(first).into_iter().enumerate() {
        emitter.data.section = section;
        // Each routine's items are given up as soon as they are written, so that their memory serves again.
        for code in routines.extract_if(.., |code| program.section_of_routine(code.0) == section) {
            emitter.routine(&code, source);
        }
        let (statements, reaches) = (take(&mut emitter.statements), take(&mut emitter.reaches));
        sections.push(Draft { name, statements, reaches, traps: take(&mut emitter.traps) });
    }
    let code_size = (0..sections.len()).map(|section| emitter.choose_formats(section, &mut sections)).sum();
    if code_size + emitter.data.size() > ROOM {
        return Err(emitter.too_large(code_size));
    }
    Ok(emitter.finish(sections, first, source))
}

impl<'a> Emitter<'a> {
    /// Gives out the labels: those of the runtime first, then the program's own names, and the compiler's last.
    fn new(program: &'a Quadruples, layout: &'a Layout, routines: &[Text], settings: &Settings) -> Self {
        let mut labels = Labels::default();
        for argument in arguments(routines) {
            if let Argument::External(name) = argument {
                labels.take(name);
            }
        }
        for name in ["XARGS", "XCHECK", "XSTACK"] {
            labels.take(name);
        }
        let mut data = Data::new(program, layout, labels);
        let entries = data.declare(settings.section.is_none());
        let targets = Targets::of(routines.iter().flat_map(|text| &text.1), entries, &mut data.labels);

        let linkage = Linkage::new(targets.spelling(Label::Entry(routines[0].0)), program.section_count());
        let items: usize = routines.iter().map(|text| text.1.len()).sum();
        let statements = Vec::with_capacity(2 * items);
        let reaches = Vec::with_capacity(2 * items);
        Self {
            program,
            layout,
            data,
            targets,
            linkage,
            statements,
            reaches,
            traps: 0,
            routine: MAIN,
            is_in_red_zone: false,
        }
    }

    /// The label of START, and that of each CSECT.
    fn section_names(&mut self, first: RoutineId) -> Vec<String> {
        let mut names = vec![self.targets.spelling(Label::Entry(first)).to_owned()];
        for (unit, _) in &self.program.units.all {
            let label = self.data.labels.claim(unit);
            names.push(self.linkage.distinct(&label, &mut self.data.labels));
        }
        names
    }

    #[inline(always)]
    fn push(&mut self, statement: Statement, reach: Reach) {
        self.statements.push(statement);
        self.reaches.push(reach);
    }

    fn routine(&mut self, (id, items): &Text, source: &Source) {
        self.routine = *id;
        if !self.statements.is_empty() {
            self.push(Statement::remark(""), Reach::Fixed(0));
        }
        let mut span = None;
        let (mut file, mut line) = (source, 0);
        let mut shown = (std::ptr::from_ref(source), 0);
        let mut label = None;
        for item in items {
            if let ItemKind::Label(marker) = item.kind {
                if let Some(target) = self.targets.find(marker).map(|id| &mut self.targets.all[id]) {
                    target.statement = self.statements.len();
                    label = Some(target.spelling.clone());
                }
                continue;
            }
            if span.replace(item.position.origin.span) != span {
                (file, line) = self.program.line_of(source, item.position.origin.span);
            }
            if std::mem::replace(&mut shown, (file, line)) != (file, line)
                && item.position.part != Part::Fault
                && !source.text().is_empty()
            {
                let text = file.line_text(line);
                let text = &text[..text.floor_char_boundary(400)];
                self.push(Statement::remark(&(line.to_compact_string() + ": " + text.trim())), Reach::Fixed(0));
            }
            let first = self.statements.len();
            self.item(item, line);
            if let Some(label) = label.take() {
                self.statements[first].label = label;
            }
        }
    }

    fn item(&mut self, item: &Item, line: u32) {
        let (position, origin, progress) = (item.position, item.position.origin, item.position.progress);
        let site = Site {
            routine: self.routine,
            span: origin.span,
            row: origin.row,
            part: position.part,
            inlined: origin.inlined,
            framed: position.framed,
            return_in_l: position.return_in_l,
            traps: false,
            failed: None,
            progress,
        };
        self.is_in_red_zone = !position.framed && self.layout.records[self.routine].is_pushed_late;
        match item.kind {
            ItemKind::Instruction(opcode, argument, traps) => {
                self.traps += usize::from(traps);
                self.instruction(opcode, argument, Site { traps, ..site })
            }
            ItemKind::Word(operand) => {
                let text = match operand.address() {
                    Some(address) => self.address(address).0,
                    None => operand.word().unwrap_or(0).to_compact_string(),
                };
                self.push(Statement { site: Some(site), ..Statement::new("", "WORD", text) }, Reach::Fixed(3));
            }
            ItemKind::Fault(check @ FailedCheck { kind, register, scale, .. }) => {
                let first = Site { failed: Some(check), ..site };
                self.instruction(Opcode::Rmo, Argument::Registers(register, Register::S), first);
                if scale != 1 {
                    self.instruction(Opcode::Lda, Argument::Value(Operand::Word(scale)), site);
                    self.instruction(Opcode::Divr, Argument::Registers(Register::A, Register::S), site);
                }
                self.instruction(Opcode::Jsub, Argument::External("XCHECK"), site);
                for (value, meaning) in [(kind as u32, kind.description()), (line, "the line")] {
                    let word = Statement::new("", "WORD", value.to_compact_string()).noting(meaning);
                    self.push(Statement { site: Some(site), ..word }, Reach::Fixed(3));
                }
            }
            ItemKind::Label(_) => {}
        }
    }

    fn instruction(&mut self, opcode: Opcode, argument: Argument, site: Site) {
        let (operand, reach) = match argument {
            Argument::None => (CompactString::default(), Reach::Fixed(if opcode == Opcode::Rsub { 3 } else { 1 })),
            Argument::Register(register) => (register.name().into(), Reach::Fixed(2)),
            Argument::Registers(first, second) => {
                (CompactString::from(first.name()) + "," + second.name(), Reach::Fixed(2))
            }
            Argument::Shift(register, places) => (format_compact!("{register},{places}"), Reach::Fixed(2)),
            Argument::Value(operand) => self.operand(operand),
            Argument::Indirect(address) => prefixed("@", self.address(address)),
            Argument::Through(_) => {
                let pointer = argument.word().unwrap_or(self.layout.fixed.borrowed);
                prefixed("@", self.address(Address::of(pointer, 0)))
            }
            Argument::Based(memory) => {
                let base = self.data.label(Operand::Name(self.layout.fixed.frame));
                match memory.address().map_or(0, |address| address.offset) {
                    offset @ 0.. => (displaced(base.clone(), offset), Reach::Fixed(3)),
                    _ => (format_compact!("{base},X"), Reach::Fixed(3)),
                }
            }
            Argument::Label(label) => self.code_label(label),
            Argument::Table(label) => prefixed("#", self.code_label(label)),
            Argument::Indexed(label) => (self.code_label(label).0 + ",X", Reach::Code(self.targets.id(label))),
            Argument::Case(label) => (self.code_label(label).0, Reach::Extended),
            Argument::External(name) => self.external(name, 0),
            Argument::FrameSize => self.operand(Operand::Word(self.layout.records[self.routine].size as i32)),
        };
        let mnemonic = if let Reach::Fixed(_) = reach { opcode.mnemonic() } else { opcode.extended_mnemonic() };
        let comment = match argument {
            Argument::FrameSize => "the size of the record",
            Argument::Based(_) => "through the pointer in B",
            _ => "",
        };
        let [label, operation, comment] = ["", mnemonic, comment].map(CompactString::const_new);
        self.push(Statement { label, operation, operand, comment, site: Some(site) }, reach);
    }

    fn operand(&mut self, operand: Operand) -> (CompactString, Reach) {
        match operand {
            Operand::Word(value @ 0..=LARGEST_IMMEDIATE) => prefixed("#", (value.to_compact_string(), Reach::Fixed(3))),
            Operand::Word(value @ 0..0x10_0000) => (format_compact!("#{value}"), Reach::Extended),
            Operand::Name(name) => self.address(Address::of(name, 0)),
            Operand::Memory(address, _) => {
                let (text, reach) = self.address(address);
                (if address.index.is_some() { text + ",X" } else { text }, reach)
            }
            Operand::Address(address) => prefixed("#", self.address(address)),
            Operand::Entry(routine) => prefixed("#", self.code_label(Label::Entry(routine))),
            Operand::Word(_) | Operand::Real(_) | Operand::Display => {
                (self.data.label(operand).clone(), Reach::Data(operand, 0))
            }
        }
    }

    fn code_label(&mut self, label: Label) -> (CompactString, Reach) {
        let target = self.targets.id(label);
        let (spelling, section) = (&self.targets.all[target].spelling, self.data.section);
        match label {
            Label::Entry(routine) if self.program.section_of_routine(routine) != section => {
                let home = self.program.section_of_routine(routine);
                (self.linkage.import(section, home, spelling, &mut self.data.labels).into(), Reach::Extended)
            }
            _ => (spelling.clone(), Reach::Code(target)),
        }
    }

    /// The address without its index.
    fn address(&mut self, address: Address) -> (CompactString, Reach) {
        let absolute = |value: i32| if value <= REACH { Reach::Fixed(3) } else { Reach::Extended };
        let fixed = &self.layout.fixed;
        let offset = address.offset;
        let name = match address.name() {
            None => return (offset.to_compact_string(), absolute(offset)),
            Some(name) if name == fixed.stack => return self.external("XSTACK", offset),
            Some(name) if name == fixed.runtime_arguments => return self.external("XARGS", offset),
            Some(name) => name,
        };
        let (section, home) = (self.data.section, self.data.home(Operand::Name(name)));
        if home != section {
            let label = self.data.label(Operand::Name(name)).to_owned();
            let external = self.linkage.import(section, home, &label, &mut self.data.labels);
            return (displaced(external.into(), offset), Reach::Foreign(Operand::Name(name), offset));
        }
        let offset = offset + self.still_to_push(name);
        let text = displaced(self.data.label(Operand::Name(name)).clone(), offset);
        match self.layout.displacements.get(&name) {
            Some(displacement) if self.layout.is_outer(name, self.routine, &self.program.names) => (
                format_compact!("{text}-{}", self.data.label(Operand::Name(fixed.frame))),
                absolute(displacement + offset),
            ),
            Some(_) => (text, Reach::Fixed(3)),
            None => (text, Reach::Data(Operand::Name(name), offset)),
        }
    }

    /// What must be added to the displacement of a name in the routine's own record, while B has not been moved.
    fn still_to_push(&self, name: NameId) -> i32 {
        let record = &self.layout.records[self.routine];
        let is_own = name == self.layout.fixed.frame
            || name != record.return_address && self.program.names.is_local(name, self.routine);
        if self.is_in_red_zone && is_own { record.size as i32 } else { 0 }
    }

    fn external(&mut self, name: &'static str, offset: i32) -> (CompactString, Reach) {
        self.linkage.refer(self.data.section, name);
        (displaced(CompactString::const_new(name), offset), Reach::Extended)
    }

    /// Gives the bytes of a section's code.
    fn choose_formats(&mut self, section: usize, drafts: &mut [Draft]) -> u64 {
        let length = |reach: &Reach, open| if let Reach::Fixed(bytes) = reach { *bytes } else { open };
        let starts = drafts.iter().flat_map(|draft| &draft.reaches).filter_map(|reach| match *reach {
            Reach::Data(datum, offset @ ..0) | Reach::Foreign(datum, offset @ ..0) => {
                Some((datum, offset.unsigned_abs().into()))
            }
            _ => None,
        });
        self.data.arrange(section, drafts[section].reaches.iter().map(|reach| length(reach, 3)).sum(), starts);

        let Draft { statements, reaches, traps, .. } = &mut drafts[section];
        let mut end = 0;
        let mut addresses = vec![0; reaches.len() + 1];
        for _round in 0..3 {
            for (at, reach) in reaches.iter().enumerate() {
                addresses[at + 1] = addresses[at] + length(reach, 4);
            }
            end = addresses[reaches.len()];
            for ((reach, &next), statement) in reaches.iter_mut().zip(&addresses[1..]).zip(statements.iter_mut()) {
                let target = match *reach {
                    Reach::Code(target) => addresses[self.targets.all[target].statement] as i64,
                    // Most of a long program is too far from the data for any of that to be looked up.
                    Reach::Data(datum, offset @ -2048..) if end - next < 4096 => {
                        (end + self.data.offset(section, datum)) as i64 + i64::from(offset)
                    }
                    _ => continue,
                };
                if (-2048..2047).contains(&(target - next as i64)) {
                    *reach = Reach::Fixed(3);
                    statement.operation = statement.operation.trim_start_matches('+').into();
                }
            }
        }
        end + table_size(*traps)
    }

    fn too_large(&self, code: u64) -> Diagnostic {
        let data = self.data.size();
        let message = message!("program-too-large", code, data);
        let error = Diagnostic::error(Phase::Semantic, self.program.routines[MAIN].begin, message);
        error.with_help(if data > code {
            crate::largest(self.data.variables())
        } else {
            message!("program-too-large.code")
        })
    }

    fn finish(
        mut self,
        drafts: Vec<Draft>,
        first: RoutineId,
        source: &Source,
    ) -> (Vec<Statement>, FxHashMap<NameId, String>) {
        let entry = if first == MAIN { drafts[0].name.clone() } else { String::new() };
        let mut statements = Vec::new();
        for (section, draft) in drafts.into_iter().enumerate() {
            let mut text = self.section(section, draft);
            // The table goes before the last statement.
            text.push(Statement::new("", "END", &entry));
            write_trap_table(&mut text, &mut self.data.labels, |span| self.program.line_of(source, span).1);
            if let Some(end) = statements.last_mut() {
                *end = Statement::remark("");
            }
            if statements.is_empty() { statements = text } else { statements.append(&mut text) }
        }
        let labels = self.data.spellings.into_iter().filter_map(|(datum, label)| Some((datum.name()?, label.into())));
        (statements, labels.collect())
    }

    /// A section's directives, its code and its data.
    fn section(&self, section: usize, Draft { name, statements: mut code, .. }: Draft) -> Vec<Statement> {
        let mut statements =
            vec![if section == 0 { Statement::new(&name, "START", "0") } else { Statement::new(&name, "CSECT", "") }];
        statements.extend(self.linkage.directives(section, &name));
        let frame = self.data.spellings.get(&Operand::Name(self.layout.fixed.frame));
        statements.extend(frame.map(|frame| Statement::new("", "BASE", frame.clone())));
        // START has already given its name to the first instruction.
        if let Some(first) = code.iter_mut().find(|statement| statement.label == name) {
            first.label.clear();
        }
        code.splice(0..0, statements);
        self.data.write(section, &mut code);
        code.extend(self.linkage.aliases(section));
        code
    }
}

fn arguments(routines: &[Text]) -> impl Iterator<Item = Argument> {
    routines.iter().flat_map(|text| &text.1).filter_map(|item| item.kind.argument())
}

fn displaced(label: CompactString, offset: i32) -> CompactString {
    match offset {
        0 => label,
        ..0 => label + &offset.to_compact_string(),
        1.. => label + "+" + &offset.to_compact_string(),
    }
}

fn prefixed(prefix: &'static str, (text, reach): (CompactString, Reach)) -> (CompactString, Reach) {
    (CompactString::from(prefix) + &text, reach)
}
