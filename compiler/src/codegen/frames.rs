//! Storage allocation (sections 5.3.3 and 5.3.4): activation records and the display.
//!
//! The program's own variables are static. Those of a routine are in its activation record, which B points at:
//!
//! ```text
//!                 (higher addresses)
//!               | working variables |
//!               | variables         |
//!           12  | parameters        |
//!            9  | OLD_DISPLAY       |  what the display held for this level before the call
//!            6  | RETADR            |
//!            3  | NEXT              |  -> where the record of a routine that this one calls will start
//!  B ->      0  | PREV              |  -> the caller's record
//!               +-------------------+
//!               | caller's record   |
//! ```
//!
//! The *display* has a word for each level of nesting: the record of the latest active routine at that level. A routine
//! saves the entry of its own level and restores it on return. That is not enough when a routine is called as a
//! parameter or left by a GOTO, since either can cross any number of levels; so the routines concerned also keep a copy
//! of the whole display, and a routine parameter travels with the address of that copy.
//!
//! From `-O1` a routine that cannot be active twice has static storage, and the others have *unlinked* records: no PREV
//! or NEXT, and a display entry only if an inner routine reads it. B then stays [`TOP`] bytes below the top of the stack,
//! so a record is pushed by adding its own size to B. A displacement reaches further than that, into the *red zone*. So
//! a small record can be used before it is pushed, which `pushes` puts off until a call. Of any record that is so for
//! RETADR, its lowest word.
//!
//! The runtime keeps a gap of more than [`REACH`] between B and the heap, so one limit serves both kinds of record. A
//! routine that only ever runs while the stack is empty uses B as one more register, and as a second index.

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_assembler::isa::MEMORY_SIZE;

use super::Settings;
use crate::flow::Effects;
use crate::ids::{MAIN, RoutineId};
use crate::primitive::Primitive;
use crate::quad::{Callee, DataType, NameId, Names, Operand, Quad, QuadKind, Quadruples, Role, Routine};

/// The greatest displacement from B.
pub(super) const REACH: i32 = 4095;
/// How many bytes beyond the top of a stack of unlinked records can be reached, and the displacement of that top.
pub(super) const RED_ZONE: u32 = 1024;
pub(super) const TOP: i32 = REACH + 1 - RED_ZONE as i32;
/// A record of more bytes than this is a large one.
const LARGEST_SMALL: u32 = 2048;
/// Large records are made static only while they take at most one part in this many of the free memory. The rest stay on
/// the stack, where they share their room with each other and with the heap.
const STATIC_SHARE: u64 = 4;
/// Room for working variables that a large record keeps within reach, ahead of its arrays.
const NEAR_SPILLS: u32 = 120;

/// How a routine's variables are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    /// At fixed addresses, as in Fig. 5.29.
    Static,
    /// In a record with PREV, NEXT and RETADR, as in Fig. 5.30.
    Linked,
    /// In a record without links.
    Unlinked,
}

#[derive(Debug)]
pub(super) struct Record {
    pub(super) kind: FrameKind,
    pub(super) level: u32,
    pub(super) return_address: NameId,
    /// Whether the routine may keep a value in B.
    pub(super) frees_base: bool,
    /// Whether it, or anything that it calls, expects B to mark the top of the stack.
    pub(super) needs_base: bool,
    /// Whether it may follow a pointer that is in B.
    pub(super) has_second_index: bool,
    /// Whether it takes an argument in X.
    pub(super) takes_x: bool,
    pub(super) sets_display: bool,
    /// Whether it is pushed only for calls, and otherwise stays in the red zone.
    pub(super) is_pushed_late: bool,
    /// Where the old display entry is kept.
    pub(super) saved_entry: Option<NameId>,
    pub(super) display_copy: Option<NameId>,
    /// In the order in which they were given room.
    pub(super) fields: Vec<NameId>,
    pub(super) size: u32,
    /// The unused part of the room for working variables.
    near: std::ops::Range<u32>,
}

#[derive(Debug)]
pub(super) struct Layout {
    /// The routines that get code, in its order.
    pub(super) routines: Vec<RoutineId>,
    pub(super) records: IndexVec<RoutineId, Record>,
    /// The kind of the records on the stack, if there are any.
    pub(super) stack: Option<FrameKind>,
    /// The displacement from B of each name that is in a record.
    pub(super) displacements: FxHashMap<NameId, i32>,
    /// The display's words; that of level 1 is first.
    pub(super) display: Vec<NameId>,
    pub(super) fixed: Fixed,
    /// The names before this one are the program's, and the rest the code generator's.
    pub(super) first_name: NameId,
}

/// Names that all routines share.
#[derive(Debug)]
pub(super) struct Fixed {
    /// What B points at.
    pub(super) frame: NameId,
    pub(super) previous: NameId,
    pub(super) next: NameId,
    pub(super) return_address: NameId,
    /// The first byte after the program and its runtime.
    pub(super) stack: NameId,
    /// Arguments that find no register.
    pub(super) arguments: NameId,
    /// The same for the runtime, which defines it.
    pub(super) runtime_arguments: NameId,
    /// The code and the display of the routine parameter being called.
    pub(super) callee: NameId,
    /// Where X and A wait while they are borrowed.
    pub(super) borrowed: NameId,
}

impl Layout {
    pub(super) fn plan(program: &Quadruples, effects: &Effects, settings: &Settings, names: &mut Names) -> Self {
        let first_name = names.all.next_idx();
        let routines = with_code(program, settings);
        let locals = locals(program, names);
        let recursive = effects.recursive();
        let bytes = |name: &NameId| u64::from(names[*name].data_type.size());
        let globals: u64 = names.all.indices().filter(|&name| names[name].is_static).map(|name| bytes(&name)).sum();
        let mut room = u64::from(MEMORY_SIZE).saturating_sub(globals) / STATIC_SHARE;
        let kind_of = |id: RoutineId| match locals[id].iter().map(bytes).sum::<u64>() {
            _ if id == MAIN || settings.static_storage || settings.section.is_some() => FrameKind::Static,
            _ if !settings.lean => FrameKind::Linked,
            _ if recursive.contains(id) => FrameKind::Unlinked,
            size if size <= LARGEST_SMALL.into() => FrameKind::Static,
            size if size <= room => {
                room -= size;
                FrameKind::Static
            }
            _ => FrameKind::Unlinked,
        };
        let mut kinds: IndexVec<RoutineId, _> = program.routines.indices().map(kind_of).collect();
        let stack = routines.iter().map(|&id| kinds[id]).find(|&kind| kind != FrameKind::Static);
        if stack == Some(FrameKind::Linked) {
            kinds[MAIN] = FrameKind::Linked;
        }
        let reached = program.reached_from_within();
        let sets_display = |routine: &Routine| match kinds[routine.id] {
            FrameKind::Linked => true,
            kind => {
                stack.is_some() && !routine.landings.is_empty()
                    || kind == FrameKind::Unlinked && reached.contains(&routine.id)
            }
        };
        let entries: IndexVec<RoutineId, _> = program.routines.iter().map(sets_display).collect();
        let depth = routines.iter().filter(|&&id| entries[id]).map(|&id| program.routines[id].level).max().unwrap_or(0);
        let display = (1..=depth)
            .map(|level| names.add_static(format!("DISPLAY{level}"), Role::Variable(None), DataType::Word))
            .collect();

        let fixed = Fixed::new(names);
        let displacements =
            FxHashMap::from_iter([(fixed.frame, 0), (fixed.previous, 0), (fixed.next, 3), (fixed.return_address, 6)]);
        let mut layout = Self { routines, records: IndexVec::new(), stack, displacements, display, fixed, first_name };
        for (routine, locals) in program.routines.iter().zip(locals) {
            layout.add_record(routine, kinds[routine.id], entries[routine.id], locals, names);
        }
        if settings.lean && settings.section.is_none() {
            layout.free_base(program, effects);
            // The display is saved and passed by way of X.
            for (id, record) in layout.records.iter_mut_enumerated().filter(|_| settings.registers.is_none()) {
                record.has_second_index = record.frees_base;
                record.takes_x = !record.sets_display && !effects.passed.contains(id);
            }
        }
        layout
    }

    /// B is free in a routine that is never called while a record is on the stack.
    fn free_base(&mut self, program: &Quadruples, effects: &Effects) {
        if self.stack.is_none() {
            return self.records.iter_mut().for_each(|record| record.frees_base = true);
        }
        if self.routines.iter().any(|&id| program.routines[id].needs_display_copy()) {
            return;
        }
        let allocates = |quad: &Quad| matches!(quad.kind, QuadKind::Call { callee: Callee::Runtime(name), .. } if name == Primitive::New.name());
        let order: Vec<_> = effects.call_groups().into_iter().flatten().collect();
        for &id in &self.routines {
            self.records[id].frees_base = self.records[id].kind == FrameKind::Static;
        }
        for &id in order.iter().rev() {
            if !self.records[id].frees_base {
                effects.callees[id].iter().for_each(|callee| self.records[callee].frees_base = false);
            }
        }
        for &id in &order {
            let calls_one = effects.callees[id].iter().any(|callee| self.records[callee].needs_base);
            let record = &mut self.records[id];
            let wants_it = record.kind != FrameKind::Static || calls_one || program.routines[id].quads().any(allocates);
            record.needs_base = wants_it && !record.frees_base;
        }
    }

    fn add_record(
        &mut self,
        routine: &Routine,
        kind: FrameKind,
        sets_display: bool,
        mut locals: Vec<NameId>,
        names: &mut Names,
    ) {
        let mut field = |spelling: &str, data_type| names.add(spelling, Role::Variable(None), data_type, routine.id);
        let is_linked = kind == FrameKind::Linked;
        let return_address = if is_linked { self.fixed.return_address } else { field("RETADR", DataType::Word) };
        let saved_entry = (sets_display && routine.id != MAIN).then(|| field("OLD_DISPLAY", DataType::Word));
        let copy_size = DataType::Block(3 * self.display.len() as u32);
        let display_copy =
            (routine.needs_display_copy() && !self.display.is_empty()).then(|| field("DISPLAY_COPY", copy_size));
        let (fields, size) =
            if is_linked { (vec![self.fixed.previous, self.fixed.next, return_address], 9) } else { (Vec::new(), 0) };
        let level = routine.level;
        self.records.push(Record {
            kind,
            level,
            return_address,
            frees_base: false,
            needs_base: false,
            has_second_index: false,
            takes_x: false,
            sets_display,
            is_pushed_late: false,
            saved_entry,
            display_copy,
            fields,
            size,
            near: 0..0,
        });

        let own = (!is_linked).then_some(return_address).into_iter().chain(saved_entry).chain(display_copy);
        own.for_each(|name| self.allocate(routine.id, name, names));
        let total: u64 = locals.iter().map(|&name| u64::from(names[name].data_type.size())).sum();
        if total > LARGEST_SMALL.into() && self.is_on_stack(routine.id) {
            let record = &mut self.records[routine.id];
            record.near = record.size..record.size + NEAR_SPILLS;
            record.size += NEAR_SPILLS;
            locals.sort_by_key(|&name| (!routine.parameters.contains(&name), names[name].data_type.size()));
        }
        for name in locals {
            self.allocate(routine.id, name, names);
        }
    }

    /// Whether the routine's variables are in a record. Those of the program never are, though it may have one.
    fn is_on_stack(&self, routine: RoutineId) -> bool {
        routine != MAIN && self.records[routine].kind != FrameKind::Static
    }

    /// Gives the name room in the routine's record.
    pub(super) fn allocate(&mut self, routine: RoutineId, name: NameId, names: &Names) {
        let size = names[name].data_type.size();
        let on_stack = self.is_on_stack(routine);
        let record = &mut self.records[routine];
        if routine == MAIN && record.kind == FrameKind::Linked {
            return;
        }
        let mut start = record.size;
        if names.is_temporary(name) && record.near.len() >= size as usize {
            start = record.near.start;
            record.near.start += size;
        } else {
            // Past the machine's memory the exact size no longer matters.
            record.size = (record.size + size).min(1 << 21);
        }
        record.fields.push(name);
        if on_stack {
            // The return address comes first, and gets the displacement that it has while the record is not pushed.
            let displacement =
                if record.kind == FrameKind::Unlinked { TOP + 3 - (start + size) as i32 } else { start as i32 };
            self.displacements.insert(name, displacement);
        }
    }

    /// Whether the name belongs to the record of a routine other than this one.
    pub(super) fn is_outer(&self, name: NameId, routine: RoutineId, names: &Names) -> bool {
        self.displacements.contains_key(&name) && !names[name].is_static && names[name].owner != routine
    }

    pub(super) fn display_entry(&self, routine: RoutineId) -> Option<NameId> {
        self.display.get(self.records[routine].level as usize - 1).copied()
    }
}

impl Fixed {
    fn new(names: &mut Names) -> Self {
        let mut add = |spelling: &str, data_type| names.add_static(spelling, Role::Variable(None), data_type);
        Self {
            frame: add("FRAME", DataType::Block(0)),
            previous: add("PREV", DataType::Word),
            next: add("NEXT", DataType::Word),
            return_address: add("RETADR", DataType::Word),
            stack: add("STACK", DataType::Block(0)),
            arguments: add("ARGS", DataType::Block(0)),
            runtime_arguments: add("XARGS", DataType::Block(0)),
            callee: add("CALLEE", DataType::Block(6)),
            borrowed: add("BORROWED", DataType::Block(6)),
        }
    }
}

fn with_code(program: &Quadruples, settings: &Settings) -> Vec<RoutineId> {
    if let Some(section) = settings.section {
        return vec![section];
    }
    let mut needed = index_vec![!settings.lean; program.routines.len()];
    let mut worklist = vec![MAIN];
    while let Some(routine) = worklist.pop() {
        if !std::mem::replace(&mut needed[routine], true) {
            // A routine parameter is no reason: what it may be is needed only if some needed routine passes that.
            let operands = program.routines[routine].blocks.iter().flat_map(|block| block.operands());
            let called = program.routines[routine].quads().filter_map(|quad| match quad.kind {
                QuadKind::Call { callee: Callee::Routine(callee), .. } => Some(callee),
                _ => None,
            });
            worklist.extend(operands.filter_map(Operand::routine).chain(called));
        }
    }
    let others = program.in_order().map(|routine| routine.id).filter(|&id| id != MAIN && needed[id]);
    std::iter::once(MAIN).chain(others).collect()
}

/// The parameters and variables of each routine.
fn locals(program: &Quadruples, names: &Names) -> IndexVec<RoutineId, Vec<NameId>> {
    let mut locals: IndexVec<RoutineId, _> =
        program.routines.iter().map(|routine| routine.parameters.clone()).collect();
    let parameters: FxHashSet<_> = locals.iter().flatten().copied().collect();
    let mentioned: FxHashSet<_> = program.routines.iter().flat_map(Routine::mentioned_names).collect();
    for (id, name) in names.all.iter_enumerated() {
        let needs_room = matches!(name.role, Role::Variable(declared) if declared.is_some() || mentioned.contains(&id));
        if needs_room && !name.is_static && !parameters.contains(&id) {
            locals[name.owner].push(id);
        }
    }
    locals
}
