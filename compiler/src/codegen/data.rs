//! The data of a compiled program: a label for each name, and the directives that give it room.
//!
//! Small things come first and arrays last, so that as much as possible is within reach of format 3.
//!
//! A name in an activation record has no address, only a displacement from B. The assembler makes such a displacement
//! for a label that is out of reach of PC and within reach of BASE. So the names are defined from an imaginary record,
//! FRAME, which lies further past the end of the program than any instruction can reach. A pointer in B is followed in
//! the same way.

use compact_str::CompactString;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use sicpas_assembler::float;
use sicpas_base::word::Word;

use super::assembly::Statement;
use super::frames::Layout;
use super::labels::Labels;
use crate::ids::{MAIN, RoutineId};
use crate::quad::listing::hexadecimal;
use crate::quad::{DataType, NameId, Operand, Quadruples, Role};

/// Something that has room in the program: a name, or a constant that fits no instruction.
pub(super) type Datum = Operand;

pub(super) struct Data<'a> {
    program: &'a Quadruples,
    layout: &'a Layout,
    pub(super) labels: Labels,
    pub(super) spellings: FxHashMap<Datum, CompactString>,
    /// One for each control section.
    rooms: Vec<Room>,
    /// The section whose code is being written.
    pub(super) section: usize,
}

/// The data of one control section.
#[derive(Clone, Default)]
struct Room {
    wanted: IndexSet<Datum, FxBuildHasher>,
    /// How many bytes after the code each datum starts.
    offsets: FxHashMap<Datum, u64>,
    padding: u64,
    size: u64,
}

impl<'a> Data<'a> {
    pub(super) fn new(program: &'a Quadruples, layout: &'a Layout, labels: Labels) -> Self {
        let rooms = vec![Room::default(); program.section_count()];
        Self { program, layout, labels, spellings: Default::default(), rooms, section: 0 }
    }

    /// The section in which this one finds a datum. Each has its own copy of a constant, and of a displacement from B.
    pub(super) fn home(&self, datum: Datum) -> usize {
        match datum.name().filter(|_| self.rooms.len() > 1) {
            Some(name) if self.program.names[name].role != Role::Constant && self.displacement(datum).is_none() => {
                self.program.section_of_name(name)
            }
            _ => self.section,
        }
    }

    /// Gives labels to the variables of the program, its routines and their variables, in that order of choice, and
    /// returns those of the routines. In a whole program even a variable that no instruction names gets room.
    pub(super) fn declare(&mut self, is_whole_program: bool) -> Vec<(RoutineId, String)> {
        let (program, layout) = (self.program, self.layout);
        let has_code: FxHashSet<_> = layout.routines.iter().collect();
        let declared = program.names.all.iter_enumerated().take(layout.first_name.index()).filter(|(_, name)| {
            let is_declared = matches!(name.role, Role::Variable(variable) if variable.is_some() || name.is_static);
            is_declared && has_code.contains(&name.owner) && is_whole_program
        });
        let (globals, locals): (Vec<_>, Vec<_>) = declared.partition(|(_, name)| name.owner == MAIN);
        for (id, _) in globals {
            self.label(Operand::Name(id));
        }
        let entry = |&routine: &RoutineId| match (routine, program.routine_name(routine)) {
            (MAIN, name) => (MAIN, self.labels.claim_for_program(if name.is_empty() { "MAIN" } else { name })),
            (_, name) => (routine, self.labels.claim(name)),
        };
        let entries = layout.routines.iter().map(entry).collect();
        let of_the_stack = layout.display.iter().copied().chain(layout.stack.map(|_| layout.fixed.frame));
        for id in locals.into_iter().map(|(id, _)| id).chain(of_the_stack) {
            self.section = program.section_of_name(id);
            self.label(Operand::Name(id));
        }
        entries
    }

    /// The label of a datum, which from now on has room.
    pub(super) fn label(&mut self, datum: Datum) -> &CompactString {
        let home = self.home(datum);
        if self.rooms[home].wanted.insert(datum) && !self.spellings.contains_key(&datum) {
            let label = match datum {
                Operand::Name(name) => self.claim(name),
                Operand::Word(value) if value < 0 => self.labels.claim(&format!("MINUS{}", -value)),
                Operand::Word(value) => self.labels.claim(&format!("K{value}")),
                _ => self.labels.claim_numbered("REAL").into(),
            };
            self.spellings.insert(datum, label.into());
        }
        &self.spellings[&datum]
    }

    fn claim(&mut self, id: NameId) -> String {
        let name = &self.program.names[id];
        if name.role == Role::Constant {
            return self.labels.claim_numbered("TEXT").into();
        }
        let routine = if name.owner == MAIN { "" } else { self.program.routine_name(name.owner) };
        self.labels.claim_within(routine, if name.spelling == routine { "RESULT" } else { &name.spelling })
    }

    fn displacement(&self, datum: Datum) -> Option<i32> {
        self.layout.displacements.get(&datum.name()?).copied()
    }

    fn size_of(&self, datum: Datum) -> u32 {
        datum.name().map_or(self.program.names.data_type_for(datum), |name| self.program.names[name].data_type).size()
    }

    /// Puts a section's data in order. `starts` gives each address that lies before a datum, as the datum and the distance.
    pub(super) fn arrange(&mut self, section: usize, code_size: u64, starts: impl Iterator<Item = (Datum, u64)>) {
        let mut room = std::mem::take(&mut self.rooms[section]);
        let mut order: Vec<_> =
            room.wanted.iter().copied().filter(|&datum| self.displacement(datum).is_none()).collect();
        order.sort_by_key(|&datum| self.rank(datum));
        for datum in order {
            room.offsets.insert(datum, room.size);
            room.size += u64::from(self.size_of(datum));
        }
        // Element 0 of ARRAY[100..110] is before the array, but must not be before the section.
        let shortfall =
            |(datum, distance): (Datum, u64)| Some(distance.saturating_sub(code_size + room.offsets.get(&datum)?));
        room.padding = starts.filter_map(shortfall).max().unwrap_or(0);
        room.size += room.padding;
        self.rooms[section] = room;
    }

    fn rank(&self, datum: Datum) -> (u32, u32) {
        let first = self.layout.routines[0];
        match datum.name().map(|name| &self.program.names[name]) {
            // A section of the library ends with its return address.
            Some(_) if first != MAIN && datum == Operand::Name(self.layout.records[first].return_address) => (5, 0),
            Some(name) if name.role == Role::Constant => (3, 0),
            Some(name) if name.data_type.scalar().is_none() => (4, name.data_type.size()),
            Some(name) => (u32::from(name.role == Role::Temporary), 0),
            None => (2, 0),
        }
    }

    pub(super) fn offset(&self, section: usize, datum: Datum) -> u64 {
        self.rooms[section].padding + self.rooms[section].offsets[&datum]
    }

    /// The bytes of all sections.
    pub(super) fn size(&self) -> u64 {
        self.rooms.iter().map(|room| room.size).sum()
    }

    /// The name and the size of each variable that has room.
    pub(super) fn variables(&self) -> impl Iterator<Item = (&str, u32)> {
        let names =
            self.rooms.iter().flat_map(|room| &room.wanted).filter(|&&datum| self.displacement(datum).is_none());
        let names = names.filter_map(|datum| Some(&self.program.names[datum.name()?]));
        names.filter(|name| name.role != Role::Constant).map(|name| (name.spelling.as_str(), name.data_type.size()))
    }

    pub(super) fn write(&self, section: usize, statements: &mut Vec<Statement>) {
        let room = &self.rooms[section];
        if !room.offsets.is_empty() {
            statements.push(Statement::remark(""));
        }
        if room.padding > 0 {
            let padding = Statement::new("", "RESB", room.padding.to_string());
            statements.push(padding.noting("keeps the addresses that are folded from lower bounds above zero"));
        }
        let (mut placed, mut framed): (Vec<Datum>, Vec<Datum>) =
            room.wanted.iter().partition(|datum| room.offsets.contains_key(datum));
        placed.sort_by_key(|&datum| (room.offsets[&datum], self.size_of(datum)));
        for datum in placed {
            self.write_datum(datum, statements);
        }

        let frame = Operand::Name(self.layout.fixed.frame);
        let Some(base) = self.spellings.get(&frame) else { return };
        statements.push(Statement::remark(""));
        let is_a_record = !self.layout.records.iter().any(|record| record.has_second_index);
        let meaning = if is_a_record { "the activation record that" } else { "whatever" };
        statements
            .push(Statement::new(base.clone(), "EQU", "*+2048").noting(&format!("stands for {meaning} B points at")));
        framed.sort_by_cached_key(|&datum| {
            (datum.name().map(|name| self.program.names[name].owner), self.displacement(datum))
        });
        for datum in framed.into_iter().filter(|&datum| datum != frame) {
            let place = format!("{base}{:+}", self.displacement(datum).unwrap_or(0));
            let owner = datum.name().map(|name| &self.program.names[name]).filter(|name| !name.is_static);
            let owner = owner.map_or_else(String::new, |name| format!("of {}", self.program.routine_name(name.owner)));
            statements.push(Statement::new(self.spellings[&datum].clone(), "EQU", place).noting(&owner));
        }
    }

    fn write_datum(&self, datum: Datum, statements: &mut Vec<Statement>) {
        let mut label = self.spellings[&datum].clone();
        let name = match datum {
            Operand::Name(name) => &self.program.names[name],
            Operand::Real(bits) => {
                let bytes = float::to_bytes(f64::from_bits(bits));
                return statements
                    .push(Statement::new(label, "BYTE", hexadecimal(&bytes)).noting(&self.program.spell(datum)[1..]));
            }
            _ => return statements.push(Statement::new(label, "WORD", datum.word().unwrap_or(0).to_string())),
        };
        if let (DataType::Word | DataType::Byte, &[high, middle, low]) = (name.data_type, &name.initial[..]) {
            let value = Word::read(&[high, middle, low]).signed();
            return statements.push(Statement::new(label, "WORD", value.to_string()));
        }
        let is_text = |byte: &u8| (b' '..=b'~').contains(byte) && *byte != b'\'' && name.role == Role::Constant;
        for run in name.initial.chunk_by(|a, b| is_text(a) == is_text(b)).flat_map(|run| run.chunks(30)) {
            let bytes =
                if run.iter().all(is_text) { format!("C'{}'", String::from_utf8_lossy(run)) } else { hexadecimal(run) };
            statements.push(Statement::new(std::mem::take(&mut label), "BYTE", bytes));
        }
        match (name.data_type.size() as usize).saturating_sub(name.initial.len()) {
            0 if label.is_empty() => {}
            0 => statements.push(Statement::new(label, "EQU", "*")),
            bytes if bytes % 3 == 0 => statements.push(Statement::new(label, "RESW", (bytes / 3).to_string())),
            bytes => statements.push(Statement::new(label, "RESB", bytes.to_string())),
        }
    }
}
