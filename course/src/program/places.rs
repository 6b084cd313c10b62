//! From an address of a loaded program back to its statement, quadruple, line and routine.
//!
//! Pascal, assembly and object files differ only in how much of that there is, so the debugger, `trace` and `profile`
//! need not know which they have.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use sicpas_assembler::disassemble::spell;
use sicpas_assembler::isa::{Address, Fields, Instruction, Mode, Opcode};
use sicpas_assembler::link::Placement;
use sicpas_assembler::{Assembly, Line, Role, SymbolKind, object};
use sicpas_base::{Source, Span};
use sicpas_compiler::codegen::Part;

use super::{Code, Compiled, LoadedProgram};
use crate::settings::Stride;
use crate::source::Unit;

/// One instruction of the program's own source.
#[derive(Clone, Debug)]
pub(crate) struct InstructionPlace {
    pub(crate) address: u32,
    /// The index of its source.
    pub(crate) file: usize,
    pub(crate) line: u32,
    /// The phrase of Pascal that it was made for. Copies of a phrase's code have the same.
    pub(crate) phrase: Span,
    /// The number of its quadruple, if it has one.
    pub(crate) row: Option<u32>,
    /// The index of its routine.
    pub(crate) routine: usize,
    pub(crate) part: Part,
    /// Its operation and operand, as they were written.
    statement: String,
    /// What it was when it was loaded.
    loaded: Option<Instruction>,
    /// Where control comes into the unbroken run of its line's instructions that it is in.
    run: u32,
    /// Whether it only jumps between other parts of a statement, as at the end of a loop or before an ELSE.
    is_glue: bool,
    /// Whether a jump from another line may pass by the instructions of its run that come before it.
    is_entrance: bool,
    /// Whether control comes to it only from earlier code of its own line.
    continues_line: bool,
}

#[derive(Default)]
pub(crate) struct Places {
    pub(crate) sources: Vec<Source>,
    /// In the order of their addresses.
    pub(crate) all: Vec<InstructionPlace>,
    /// Pascal's routines. In assembly, each control section and each label that a JSUB names starts one.
    pub(crate) routines: Vec<String>,
    /// For each address, the index in `all` of the instruction that starts there.
    index: Vec<u32>,
    quadruples: HashMap<u32, String>,
    /// The name of each labelled address.
    labels: BTreeMap<u32, String>,
    /// The address of each name that has one, and the value of each that is a number. Of two alike, the first.
    symbols: HashMap<String, u32>,
    map: Vec<Placement>,
    runtime: Range<u32>,
    is_compiled: bool,
}

impl Places {
    pub(crate) fn of(program: &LoadedProgram) -> Self {
        let mut places = Self { map: program.image().map.clone(), ..Self::default() };
        let own_sections = match &program.code {
            Code::Compiled(compiled) => {
                places.add_compiled(compiled);
                compiled.executable.assembled().sections.len()
            }
            Code::Linked(linked) => {
                linked.assemblies().for_each(|(source, assembly, map)| places.add_assembly(source, assembly, map));
                linked.modules.last().map_or(0, |last| last.sections.end)
            }
        };
        let end = program.image().extent.end;
        places.runtime = places.map.get(own_sections).map_or(end, |first| first.address)..end;
        for section in program.image().map.iter().filter(|section| !section.name.is_empty()) {
            section.symbols.iter().for_each(|(name, address)| places.add_label(name, *address));
            places.add_label(&section.name, section.address);
        }
        places.finish(program.machine().memory());
        places
    }

    fn add_compiled(&mut self, compiled: &Compiled) {
        let Compiled { unit: Unit { source, .. }, executable, quadruples, .. } = compiled;
        self.is_compiled = true;
        self.sources.push(source.clone());
        self.quadruples = quadruples.rows().iter().filter_map(|row| Some((row.number?, row.to_string()))).collect();
        self.add_symbols(executable.assembled(), &executable.image().map);
        let mut routines = HashMap::new();
        let statements = executable.assembly().statements.iter().zip(&executable.assembled().lines);
        for ((statement, line), &address) in statements.zip(executable.addresses()) {
            let Some(site) = statement.site.filter(|_| line.role != Role::Words) else { continue };
            let routine = *routines.entry(site.routine).or_insert_with(|| {
                self.routines.push(executable.routine_name(site.routine).to_owned());
                self.routines.len() - 1
            });
            let text = format!("{} {}", statement.operation, statement.operand);
            let (written_in, line) = quadruples.line_of(source, site.span);
            let file = self.sources.iter().position(|known| known.name == written_in.name).unwrap_or_else(|| {
                self.sources.push(written_in.clone());
                self.sources.len() - 1
            });
            let place = InstructionPlace::new(address, file, line, routine, text);
            let row = Some(site.row).filter(|row| site.part != Part::Prologue && self.quadruples.contains_key(row));
            self.all.push(InstructionPlace {
                phrase: site.span,
                row,
                part: site.part,
                is_entrance: site.is_entrance(),
                ..place
            });
        }
    }

    fn add_assembly(&mut self, source: &Source, assembly: &Assembly, map: &[Placement]) {
        self.sources.push(source.clone());
        self.add_symbols(assembly, map);
        let loaded = |line: &Line, address: u32| address.wrapping_add(map[line.section].shift);
        let instructions = || assembly.lines.iter().filter(|line| line.role == Role::Instruction);
        let is_call = |line: &&Line| line.opcode() == Some(Opcode::Jsub);
        let called = instructions().filter(is_call).filter_map(|line| Some(loaded(line, line.value? as u32)));
        let exported = map.iter().flat_map(|section| &section.symbols).map(|symbol| symbol.1);
        let entries: HashSet<u32> = called.chain(exported).collect();
        let mut section = None;
        for line in instructions() {
            let (address, parts) = (loaded(line, line.address), assembly.parts(line));
            let own_name =
                Some(&map[line.section].name).filter(|_| section.replace(line.section) != Some(line.section));
            let label = self.labels.get(&address).filter(|_| entries.contains(&address));
            self.routines
                .extend(own_name.or(label).map(|name| if name.is_empty() { "main".to_owned() } else { name.clone() }));
            let text = [parts.operation, parts.operand].map(String::from_utf8_lossy).join(" ");
            let (file, routine) = (self.sources.len() - 1, self.routines.len() - 1);
            self.all.push(InstructionPlace::new(address, file, line.number(), routine, text));
        }
    }

    fn add_symbols(&mut self, assembly: &Assembly, map: &[Placement]) {
        for (section, placement) in assembly.sections.iter().zip(map) {
            for (name, symbol) in section.symbols() {
                match symbol.kind {
                    SymbolKind::Relative(_) => self.add_label(name, placement.shift.wrapping_add_signed(symbol.value)),
                    SymbolKind::Absolute => _ = self.symbols.entry(name.to_owned()).or_insert(symbol.value as u32),
                    SymbolKind::External => {}
                }
            }
            if !section.name.is_empty() {
                self.add_label(&section.name, placement.address);
            }
        }
    }

    fn add_label(&mut self, name: &str, address: u32) {
        self.labels.entry(address).or_insert_with(|| name.to_owned());
        self.symbols.entry(name.to_owned()).or_insert(address);
    }

    /// Puts the places in order, and finds the runs and the glue.
    fn finish(&mut self, memory: &[u8]) {
        self.all.sort_by_key(|place| place.address);
        self.index = vec![u32::MAX; self.all.last().map_or(0, |last| last.address as usize + 1)];
        for (position, place) in self.all.iter_mut().enumerate() {
            self.index[place.address as usize] = position as u32;
            place.loaded = Instruction::decode(&memory[place.address as usize..]).ok();
        }
        let is_jump = |place: &InstructionPlace| place.loaded.is_some_and(|loaded| loaded.opcode == Opcode::J);
        let working: HashSet<_> = self
            .all
            .iter()
            .filter(|place| place.is_stoppable() && !is_jump(place))
            .map(InstructionPlace::source_line)
            .collect();
        for run in
            self.all.chunk_by_mut(|a, b| (a.source_line(), a.is_stoppable()) == (b.source_line(), b.is_stoppable()))
        {
            let start = run.iter().rfind(|place| place.is_entrance).unwrap_or(&run[0]).address;
            let is_glue = self.is_compiled && run.iter().all(is_jump) && working.contains(&run[0].source_line());
            run.iter_mut().for_each(|place| (place.run, place.is_glue) = (start, is_glue));
        }
        if self.is_compiled {
            self.find_continuations();
        }
    }

    /// Finds the parts of lines that have been moved away from the rest, as the rarer way of a test is.
    fn find_continuations(&mut self) {
        let mut jumps: HashMap<u32, Vec<usize>> = HashMap::new();
        for (position, place) in self.all.iter().enumerate() {
            if let Some(loaded @ Instruction { fields: Fields::Memory { address, .. }, .. }) = place.loaded {
                jumps.entry(address.target(place.address + loaded.length(), 0)).or_default().push(position);
            }
        }
        for position in 1..self.all.len() {
            let place = &self.all[position];
            let is_fallen_into =
                self.all[position - 1].loaded.is_none_or(|it| !matches!(it.opcode, Opcode::J | Opcode::Rsub));
            let is_own = |&jump: &usize| jump < position && self.all[jump].source_line() == place.source_line();
            let is_jumped_to = jumps.get(&place.address).is_some_and(|jumps| jumps.iter().all(is_own));
            self.all[position].continues_line = is_jumped_to && !is_fallen_into;
        }
    }

    pub(crate) fn at(&self, address: u32) -> Option<&InstructionPlace> {
        self.all.get(*self.index.get(address as usize)? as usize)
    }

    /// The instruction that has the byte at `address` in it.
    pub(crate) fn around(&self, address: u32) -> Option<&InstructionPlace> {
        (0..4).find_map(|back| self.at(address.checked_sub(back)?)).filter(|_| !self.is_runtime(address))
    }

    pub(crate) fn is_runtime(&self, address: u32) -> bool {
        self.runtime.contains(&address)
    }

    /// A number that grows down the text of a routine: the line in Pascal, whose code need not be in the order of its
    /// lines, and otherwise the address.
    pub(crate) fn position(&self, address: u32) -> u32 {
        self.around(address).filter(|_| self.is_compiled).map_or(address, |place| place.line)
    }

    pub(crate) fn has_quadruples(&self) -> bool {
        self.all.iter().any(|place| place.row.is_some())
    }

    /// Whether a step of this stride ends when control passes from the instruction at `from` to that at `to`.
    pub(crate) fn is_boundary(&self, stride: Stride, from: u32, to: u32) -> bool {
        let place = match self.at(to) {
            _ if stride == Stride::Instruction => return true,
            None => return !self.is_compiled && !self.is_runtime(to),
            Some(place) if !place.begins(stride) => return false,
            Some(place) => place,
        };
        let differs = |other: &InstructionPlace| match stride {
            Stride::Quadruple => other.row != place.row,
            _ => other.source_line() != place.source_line() || other.is_glue,
        };
        match self.at(from) {
            Some(last) if last.part == Part::Prologue => true,
            Some(last) if last.part == Part::Body || last.run == place.run && from < to => {
                differs(last) || last.run == place.run && to <= from
            }
            // A call has returned: to the middle of a step, unless it was the last thing in it.
            _ => self.before(place).is_none_or(differs),
        }
    }

    /// Whether control has left a routine's epilogue for its caller.
    pub(crate) fn is_return(&self, from: u32, to: u32) -> bool {
        let part = |address| self.at(address).map(|place| place.part);
        part(from) == Some(Part::Epilogue) && part(to) == Some(Part::Body)
    }

    fn before(&self, place: &InstructionPlace) -> Option<&InstructionPlace> {
        self.all.get((self.index[place.address as usize] as usize).checked_sub(1)?)
    }

    /// The first line from `line` on that has code, and the addresses at which control arrives at it.
    pub(crate) fn arrivals(&self, file: usize, line: u32) -> Option<(u32, Vec<u32>)> {
        let starts = || self.all.iter().filter(|it| it.file == file && it.is_arrival());
        let line = starts().map(|place| place.line).filter(|&own| own >= line).min()?;
        Some((line, starts().filter(|place| place.line == line).map(|place| place.address).collect()))
    }

    /// The first instruction after the prologue, for each routine of this name.
    pub(crate) fn entries(&self, name: &str) -> Vec<u32> {
        let named = (0..self.routines.len()).filter(|&routine| self.routines[routine].eq_ignore_ascii_case(name));
        let first = |routine| self.all.iter().find(|place| place.routine == routine && place.is_stoppable());
        named.filter_map(first).map(|place| place.address).collect()
    }

    /// The name of the routine that has an address, or else of the control section.
    pub(crate) fn routine_at(&self, address: u32) -> &str {
        let section = || self.section_at(address).map(|section| section.name.as_str());
        self.at(address).map(|place| self.routines[place.routine].as_str()).or_else(section).unwrap_or_default()
    }

    /// Every name that [`Self::routine_at`] can give.
    pub(crate) fn routine_names(&self) -> impl Iterator<Item = &str> {
        self.routines.iter().chain(self.map.iter().map(|section| &section.name)).map(String::as_str)
    }

    fn section_at(&self, address: u32) -> Option<&Placement> {
        self.map.iter().find(|section| address.wrapping_sub(section.address) < section.length)
    }

    pub(crate) fn source_text(&self, place: &InstructionPlace) -> String {
        self.sources[place.file].line_text(place.line).trim().replace('\t', " ")
    }

    /// `(12) + A B i1`
    pub(crate) fn quadruple(&self, place: &InstructionPlace) -> Option<String> {
        place.row.map(|row| format!("({row}) {}", self.quadruples[&row]))
    }

    /// The address or the number that a symbol of the assembly stands for.
    pub(crate) fn symbol(&self, name: &str) -> Option<u32> {
        // Only SicTools' dialect has names that are not in upper case.
        let in_any_case = || self.symbols.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name)).min().map(|it| it.1);
        self.symbols.get(name).or_else(in_any_case).copied()
    }

    pub(crate) fn symbol_names(&self) -> impl Iterator<Item = &str> {
        self.symbols.keys().map(String::as_str)
    }

    pub(crate) fn label(&self, address: u32) -> Option<&str> {
        self.labels.get(&address).map(String::as_str)
    }

    /// An address as `TABLE+6`, by the nearest label before it in its section.
    pub(crate) fn labelled(&self, address: u32) -> Option<String> {
        let (&start, label) = self.labels.range(self.section_at(address)?.address..=address).next_back()?;
        Some(if start == address { label.clone() } else { format!("{label}+{}", address - start) })
    }

    /// The same, or else the address in hexadecimal.
    fn name(&self, address: u32) -> String {
        self.labelled(address).unwrap_or_else(|| format!("0x{address:X}"))
    }

    /// A name for the `address` at which the instruction at `from` stores. Its operand is one, unless that is indexed
    /// or indirect; and it is the only one for a place in an activation record.
    pub(crate) fn destination(&self, from: u32, address: u32) -> String {
        let operand = self.at(from).and_then(|place| place.statement.split_once(' ')).map(|(_, operand)| operand);
        let is_name = |operand: &&str| !operand.contains([',', '@', '*']) && !operand.starts_with(char::is_numeric);
        operand.filter(|_| self.is_compiled).filter(is_name).map_or_else(|| self.name(address), str::to_owned)
    }

    /// The length of the instruction at an address, and its statement: as it was written, unless they have changed since.
    pub(crate) fn instruction(&self, address: u32, memory: &[u8]) -> (u32, String) {
        let bytes = memory.get(address as usize..).unwrap_or_default();
        let Ok(instruction) = Instruction::decode(bytes) else {
            return (1, format!("BYTE X'{}'", object::hex(&bytes[..bytes.len().min(1)])));
        };
        if let Some(place) = self.at(address).filter(|place| place.loaded == Some(instruction)) {
            return (instruction.length(), place.statement.clone());
        }
        let (operation, operand) = spell(instruction, |mode, field| match field {
            Address::BaseRelative(disp) => format!("(B)+{disp}"),
            Address::Direct(number) => number.to_string(),
            Address::Extended(number) if mode == Mode::Immediate => number.to_string(),
            _ => self.name(field.target(address + 3, 0)),
        });
        (instruction.length(), format!("{operation} {operand}").trim_end().to_owned())
    }
}

impl InstructionPlace {
    fn new(address: u32, file: usize, line: u32, routine: usize, statement: String) -> Self {
        let statement = statement.trim_end().to_owned();
        Self {
            address,
            file,
            line,
            phrase: Span::default(),
            row: None,
            routine,
            part: Part::Body,
            statement,
            loaded: None,
            run: address,
            is_glue: false,
            is_entrance: false,
            continues_line: false,
        }
    }

    pub(crate) fn source_line(&self) -> (usize, u32) {
        (self.file, self.line)
    }

    /// Whether control comes to its line here.
    pub(crate) fn is_arrival(&self) -> bool {
        self.run == self.address && self.begins(Stride::Line) && !self.continues_line
    }

    /// Whether a line or a quadruple can be said to begin here.
    pub(crate) fn begins(&self, stride: Stride) -> bool {
        self.is_stoppable() && !(stride == Stride::Line && self.is_glue)
    }

    /// Whether a step can end here: the routine has its record, and no check has failed.
    fn is_stoppable(&self) -> bool {
        matches!(self.part, Part::Body | Part::Epilogue)
    }
}
