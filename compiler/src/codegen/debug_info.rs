//! Debug information, which is what the code generator decided: the records, the registers, and where the value
//! of a variable is at any instruction.

use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Register;

use super::allocation::LiveRange;
use super::assembly::{Assembly, Part, Site};
use super::descriptors::{Descriptors, Snapshots};
use super::frames::{FrameKind, Layout, TOP};
use super::instruction::REGISTERS;
use crate::flow::{Effects, Liveness};
use crate::ids::{RoutineId, VariableId};
use crate::quad::dropped::Outline;
use crate::quad::{Callee, NameId, Operand, Quad, QuadKind, Quadruples, Role};

#[derive(Debug)]
pub(crate) struct DebugInfo {
    /// The program in steps, with every name that the code generator added.
    pub(crate) steps: Quadruples,
    pub(super) layout: Layout,
    pub(super) effects: Effects,
    pub(super) routines: FxHashMap<RoutineId, RoutineInfo>,
    pub(crate) labels: FxHashMap<NameId, String>,
    /// Whether every assignment of the source reaches memory at once.
    pub(super) is_literal: bool,
}

/// What is kept of the coding of one routine.
#[derive(Debug)]
pub(super) struct RoutineInfo {
    pub(super) snapshots: Snapshots,
    pub(super) liveness: Liveness,
    /// What was considered for a register across blocks, and what got one.
    pub(super) ranges: Vec<LiveRange>,
}

/// The activation record of a routine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// Whose it is.
    pub routine: RoutineId,
    /// The routine's name.
    pub name: String,
    /// The routine's depth of nesting; the program's own is 1.
    pub level: u32,
    /// How it is stored.
    pub kind: FrameKind,
    /// Its bytes.
    pub size: u32,
    /// In the order of their addresses.
    pub fields: Vec<FrameField>,
}

/// A part of an activation record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FrameField {
    /// PREV, NEXT, RETADR, OLD_DISPLAY, DISPLAY_COPY, a variable's name, or T1, T2, ... for a working variable.
    pub name: String,
    /// What it is for.
    pub role: FieldRole,
    /// The variable or parameter, if it is one. A VAR parameter holds an address, and a character takes a whole word.
    pub variable: Option<VariableId>,
    /// Bytes from the start of the record. The fields of a static record lie apart, and have none.
    pub offset: Option<u32>,
    /// Its bytes.
    pub size: u32,
    pub(crate) id: NameId,
}

/// What a field of an activation record is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldRole {
    /// PREV: the address of the caller's record.
    Previous,
    /// NEXT: where the next record will start.
    Next,
    /// RETADR.
    ReturnAddress,
    /// The display's entry for this level, to put back on return.
    SavedDisplayEntry,
    /// A copy of the whole display.
    DisplayCopy,
    /// A parameter, a variable or a working value.
    Value,
}

/// What the registers hold at some point.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RegisterContents {
    /// The quadruple that it is about.
    pub row: u32,
    /// Each register that holds something, and the names and constants that have that value.
    pub held: Vec<(Register, Vec<String>)>,
    /// The names whose latest values are only in registers.
    pub unsaved: Vec<String>,
}

/// Where an activation has the value of a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Whereabouts {
    Memory,
    Register(Register),
    /// The value is dead, so it may never have been stored.
    Lost,
    /// The routine does not touch it: its caller knows.
    Untouched,
}

impl Assembly {
    /// The record of each routine that has code.
    pub fn frames(&self) -> Vec<Frame> {
        self.debug_info
            .iter()
            .flat_map(|info| info.layout.routines.iter().map(|&routine| info.frame(routine)))
            .collect()
    }

    /// What the registers hold after each quadruple, in the order of the rows.
    pub fn registers(&self) -> Vec<RegisterContents> {
        let Some(info) = &self.debug_info else { return Vec::new() };
        let mut latest = std::collections::BTreeMap::new();
        for RoutineInfo { snapshots, .. } in info.layout.routines.iter().map(|id| &info.routines[id]) {
            latest.extend(snapshots.after_rows().map(|(row, snapshot)| (row, (snapshots, snapshot))));
        }
        latest.into_iter().map(|(row, (snapshots, at))| info.contents(row, &snapshots.descriptors(at))).collect()
    }
}

impl DebugInfo {
    fn frame(&self, routine: RoutineId) -> Frame {
        let record = &self.layout.records[routine];
        let names = &self.steps.names;
        let role = |id: NameId| match id {
            _ if id == self.layout.fixed.previous => FieldRole::Previous,
            _ if id == self.layout.fixed.next => FieldRole::Next,
            _ if id == record.return_address => FieldRole::ReturnAddress,
            _ if Some(id) == record.saved_entry => FieldRole::SavedDisplayEntry,
            _ if Some(id) == record.display_copy => FieldRole::DisplayCopy,
            _ => FieldRole::Value,
        };
        let field = |&id: &NameId| FrameField {
            role: role(id),
            name: names[id].spelling.to_string(),
            variable: if let Role::Variable(variable) = names[id].role { variable } else { None },
            offset: self.displacement(id).map(|displacement| (displacement - self.record_start(routine)) as u32),
            size: names[id].data_type.size(),
            id,
        };
        let has_room = |id: &&NameId| self.labels.contains_key(id) || self.displacement(**id).is_some();
        let mut fields: Vec<_> = record.fields.iter().filter(has_room).map(field).collect();
        fields.sort_by_key(|field| field.offset);
        let size =
            if record.kind == FrameKind::Static { fields.iter().map(|field| field.size).sum() } else { record.size };
        Frame {
            routine,
            name: self.steps.routine_name(routine).to_owned(),
            level: record.level,
            kind: record.kind,
            size,
            fields,
        }
    }

    fn contents(&self, row: u32, descriptors: &Descriptors) -> RegisterContents {
        let held = |register| descriptors.contents(register).map(|value| self.steps.spell(value)).collect::<Vec<_>>();
        RegisterContents {
            row,
            held: REGISTERS
                .into_iter()
                .map(|register| (register, held(register)))
                .filter(|held| !held.1.is_empty())
                .collect(),
            unsaved: descriptors.unsaved.iter().map(|&name| self.steps.spell_name(name)).collect(),
        }
    }

    pub(crate) fn displacement(&self, name: NameId) -> Option<i32> {
        let (owner, displacement) = (self.steps.names[name].owner, *self.layout.displacements.get(&name)?);
        let record = &self.layout.records[owner];
        let is_lowest = record.kind == FrameKind::Unlinked && name == record.return_address;
        Some(if is_lowest { self.record_start(owner) } else { displacement })
    }

    /// How far from B the routine's record starts.
    pub(crate) fn record_start(&self, routine: RoutineId) -> i32 {
        let record = &self.layout.records[routine];
        if record.kind == FrameKind::Unlinked { TOP - record.size as i32 } else { 0 }
    }

    /// How the routine's record is stored, its size, and the name of its return address.
    pub(crate) fn record(&self, routine: RoutineId) -> (FrameKind, u32, NameId) {
        let record = &self.layout.records[routine];
        (record.kind, record.size, record.return_address)
    }

    /// How many of the names are the program's own.
    pub(crate) fn declared(&self) -> usize {
        self.layout.first_name.index()
    }

    pub(crate) fn display(&self) -> &[NameId] {
        &self.layout.display
    }

    /// The descriptors at the latest point between steps.
    fn descriptors(&self, site: &Site) -> Descriptors {
        self.routines[&site.routine].snapshots.descriptors(site.progress.snapshot)
    }

    /// The registers that hold the name at the site, unless one of them stands for another operand that is still to be
    /// used.
    pub(crate) fn copies(&self, name: NameId, site: &Site) -> Option<Vec<Register>> {
        let (progress, value) = (site.progress, Operand::Name(name));
        let known = self.descriptors(site);
        let block = &self.steps.routines[site.routine].blocks[progress.block];
        let to_come = || block.quads.iter().skip(progress.step as usize).flat_map(|step| step.operands());
        let is_used = |other| other != value && to_come().chain(block.exit.operands()).any(|used| used == other);
        let holders: Vec<_> = known.holders(value).collect();
        let is_shared = holders.iter().any(|&register| known.contents(register).any(is_used));
        (holders.is_empty() || progress.is_between_steps && !is_shared).then_some(holders)
    }

    /// The descriptors that outlast the call that is made at the site.
    fn across_call(&self, site: &Site) -> Descriptors {
        let step = self.steps.routines[site.routine].blocks[site.progress.block].quads.get(site.progress.step as usize);
        let Some(call) = step.filter(|step| step.is_call() && site.part == Part::Body) else {
            return Descriptors::default();
        };
        let mut after = self.routines[&site.routine].snapshots.descriptors(site.progress.snapshot + 1);
        after.retain(|_, value| value.name() != call.result());
        after
    }

    /// Whether a register has the name all through the call that is made at the site.
    pub(crate) fn is_held_across_call(&self, name: NameId, site: &Site) -> bool {
        self.across_call(site).holders(Operand::Name(name)).next().is_some()
    }

    /// Whether an assignment that was dropped may have been the latest to the name: here, or in a routine called before.
    fn misses_an_assignment(&self, name: NameId, site: &Site) -> bool {
        let (names, routine) = (&self.steps.names, &self.steps.routines[site.routine]);
        let mut is_dropped_in_a_call = false;
        for dropped in &names.dropped {
            let reach = dropped.reach(name);
            if reach.spans.contains(&site.span) {
                return true;
            }
            is_dropped_in_a_call |= reach.returns && dropped.routine != names[name].owner;
        }
        let calls = routine.blocks.iter_enumerated().flat_map(|(id, block)| {
            let is_call =
                |step: &Quad| matches!(step.kind, QuadKind::Call { callee: Callee::Routine(_) | Callee::Indirect, .. });
            (0..block.quads.len())
                .filter(move |&position| is_call(&block.quads[position]))
                .map(move |position| (id, position))
        });
        is_dropped_in_a_call && Outline::of(routine).reach(name, calls).spans.contains(&site.span)
    }

    /// Whether memory has the name's last value once the program has ended.
    pub(crate) fn outlasts_the_program(&self, name: NameId) -> bool {
        let names = &self.steps.names;
        let is_scalar = names[name].data_type.scalar().is_some();
        let is_kept = self.is_literal || !is_scalar || self.effects.is_exposed(name) || self.steps.keeps_variables;
        is_kept && !names.taken_apart.contains(&name)
    }

    /// Where the name is when control is at the site, or, for a caller, in the call that was made there.
    pub(crate) fn whereabouts(&self, name: NameId, site: &Site, is_caller: bool) -> Whereabouts {
        let routine = &self.steps.routines[site.routine];
        let names = &self.steps.names;
        let (scope, liveness) = (self.effects.within(routine, names), &self.routines[&site.routine].liveness);
        let is_own = names[name].owner == site.routine;
        if names.out_of_date.contains(&(name, site.span)) || names.taken_apart.contains(&name) {
            return Whereabouts::Lost;
        }
        if is_own && !names[name].is_static && (site.part == Part::Prologue || !site.framed && self.is_literal) {
            return Whereabouts::Lost;
        }
        // A routine where a GOTO can land keeps everything in memory, but its callers need not have.
        let is_exposed = if is_own { scope.is_exposed(name) } else { self.effects.is_exposed(name) };
        if self.is_literal || names[name].data_type.scalar().is_none() || is_exposed {
            return Whereabouts::Memory;
        }
        let progress = site.progress;
        let value = Operand::Name(name);
        let block = &routine.blocks[progress.block];
        let mut live = Liveness::before_exit(block, liveness.after[progress.block].clone());
        for step in block.quads.iter().skip(progress.step as usize + usize::from(is_caller)).rev() {
            Liveness::step_back(&mut live, step, scope);
        }
        let known = if is_caller { self.across_call(site) } else { self.descriptors(site) };
        let is_result =
            is_caller && block.quads.get(progress.step as usize).is_some_and(|step| step.result() == Some(name));
        let is_saved = site.part != Part::Fault && !known.is_unsaved(value);
        match live.contains(name) && !is_result && site.part != Part::Epilogue {
            false if is_own || scope.live_at_end().contains(name) => Whereabouts::Lost,
            false => Whereabouts::Untouched,
            true if self.misses_an_assignment(name, site) => Whereabouts::Lost,
            // A caller saves for a routine only what that may read.
            true if is_saved && !is_own && !self.effects.is_read_by(name, site.routine) => Whereabouts::Untouched,
            true if is_saved => Whereabouts::Memory,
            true if is_caller || progress.is_between_steps => {
                known.holders(value).next().map_or(Whereabouts::Lost, Whereabouts::Register)
            }
            true => Whereabouts::Lost,
        }
    }
}
