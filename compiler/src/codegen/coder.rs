//! Getting values into registers and out of them.
//!
//! Every routine here makes instructions and keeps the descriptors true. None ever loses a value that is still wanted,
//! so the choices of the modules above affect only how good the code is.

use std::cell::Cell;
use std::cmp::Reverse;

use index_vec::IndexVec;
use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use super::Settings;
use super::assembly::{Part, Progress};
use super::calls::registers_for;
use super::descriptors::{Descriptors, SnapshotId};
use super::frames::{FrameKind, Layout, REACH, Record};
use super::instruction::{
    Argument, Code, Item, ItemKind, Label, Position, REGISTERS, Registers, negative_offset, transfers,
};
use super::next_use::{NextUses, Use, Want};
use crate::flow::{Scope, Set};
use crate::ids::RoutineId;
use crate::quad::{BlockId, Callee, NameId, Operand, Origin, Routine};
use crate::value::Scalar;

/// Later than any step.
const NEVER: u32 = u32::MAX;

/// What stays the same all through a routine.
pub(super) struct Context<'a> {
    pub(super) routine: &'a Routine,
    pub(super) scope: Scope<'a>,
    pub(super) layout: &'a Layout,
    pub(super) record: &'a Record,
    pub(super) settings: &'a Settings,
    pub(super) pool: &'a [Register],
    /// The registers that a call of each routine may change.
    pub(super) changes: &'a IndexVec<RoutineId, Registers>,
    /// How many local labels there are.
    pub(super) labels: Cell<u32>,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        routine: &'a Routine,
        scope: Scope<'a>,
        layout: &'a Layout,
        settings: &'a Settings,
        pool: &'a [Register],
        changes: &'a IndexVec<RoutineId, Registers>,
    ) -> Self {
        let record = &layout.records[routine.id];
        Self { routine, scope, layout, record, settings, pool, changes, labels: Cell::new(0) }
    }

    /// The registers that may be different after a call. The runtime leaves B alone.
    pub(super) fn changed_by(&self, callee: Callee) -> Registers {
        let mut changed = match callee {
            Callee::Routine(routine) if self.settings.lean => self.changes[routine],
            Callee::Runtime(_) if self.settings.lean => REGISTERS.into_iter().filter(|&it| it != Register::B).collect(),
            _ => REGISTERS.into_iter().collect(),
        };
        changed |= self.must_set_base(callee).then_some(Register::B).into_iter().collect();
        changed
    }

    /// Whether B must be pointed at the empty stack for a call.
    pub(super) fn must_set_base(&self, callee: Callee) -> bool {
        self.record.frees_base && matches!(callee, Callee::Routine(callee) if self.layout.records[callee].needs_base)
    }

    /// What the registers hold when the routine is entered.
    pub(super) fn arrivals(&self) -> impl Iterator<Item = (Register, Operand)> {
        let parameters: SmallVec<[_; 4]> = self.routine.parameters.iter().map(|&name| Operand::Name(name)).collect();
        let return_address = (Register::L, Operand::Name(self.record.return_address));
        registers_for(&parameters, self.scope.names).into_iter().chain([return_address])
    }

    pub(super) fn label(&self) -> Label {
        Label::Local(self.routine.id, self.labels.replace(self.labels.get() + 1))
    }

    /// Whether base-relative addressing could reach the operand, if its index were in B.
    pub(super) fn can_be_based(&self, operand: Operand) -> bool {
        self.record.has_second_index
            && matches!(operand, Operand::Memory(address, _) if address.name().is_none() && address.offset <= REACH)
    }

    /// Whether a new value of the name may stay in its register until memory needs it.
    pub(super) fn saves_late(&self, name: NameId) -> bool {
        self.scope.names.is_temporary(name) || self.settings.lean && !self.scope.is_exposed(name)
    }
}

/// The state while the code of one block is made.
pub(super) struct Coder<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) uses: &'a NextUses,
    pub(super) live_after: &'a Set<NameId>,
    /// What the registers should hold where paths meet.
    pub(super) allocation: &'a Descriptors,
    pub(super) state: Descriptors,
    pub(super) code: &'a mut Code,
    pub(super) block: BlockId,
    /// The latest snapshot, and how many items there were when it was taken.
    pub(super) noted: (SnapshotId, usize),
    /// The first step whose operands are still wanted.
    pub(super) at: usize,
    /// The step that is being coded.
    pub(super) step: u32,
    /// The registers that the present step is counting on.
    pub(super) busy: SmallVec<[Register; 8]>,
    pub(super) origin: Origin,
    pub(super) part: Part,
}

impl Coder<'_> {
    /// Gets ready for the step at this position.
    pub(super) fn move_to(&mut self, at: usize) {
        self.at = at;
        self.busy.clear();
    }

    pub(super) fn item(&self, kind: ItemKind) -> Item {
        let return_in_l = self.state.holds(Register::L, Operand::Name(self.context.record.return_address));
        let (snapshot, length) = self.noted;
        let is_between_steps = self.code.items.len() == length && self.part != Part::Fault;
        let progress = Progress { block: self.block, step: self.step, snapshot, is_between_steps, is_entrance: false };
        let (origin, part, framed) = (self.origin, self.part, !self.state.frameless);
        Item { kind, position: Position { origin, part, framed, return_in_l, progress } }
    }

    /// Notes the descriptors, for the views and the debugger.
    pub(super) fn take_snapshot(&mut self) {
        let row = (self.part == Part::Body).then_some(self.origin.row);
        self.noted = (self.code.snapshots.take(&self.state, row), self.code.items.len());
    }

    /// A label is no instruction, so the latest snapshot is as good after it as before.
    pub(super) fn mark(&mut self, label: Label) {
        let is_fresh = self.code.items.len() == self.noted.1;
        self.push(ItemKind::Label(label));
        self.noted.1 += usize::from(is_fresh);
    }

    pub(super) fn push(&mut self, kind: ItemKind) {
        self.code.items.push(self.item(kind));
    }

    pub(super) fn emit(&mut self, opcode: Opcode, argument: Argument) {
        self.emit_trapping(opcode, argument, false);
    }

    pub(super) fn emit_trapping(&mut self, opcode: Opcode, argument: Argument, traps: bool) {
        self.push(ItemKind::Instruction(opcode, argument, traps));
    }

    pub(super) fn allocated_register(&self, value: Operand) -> Option<Register> {
        self.allocation.holders(value).next()
    }

    /// Whether anything will use the value again.
    pub(super) fn is_live(&self, value: Operand) -> bool {
        self.is_live_with(value, self.uses.next(value, self.at))
    }

    /// The same, once its next use has been looked up.
    pub(super) fn is_live_with(&self, value: Operand, next: Option<Use>) -> bool {
        match (next, value) {
            (Some((_, want)), _) => want != Want::Replaced,
            (None, Operand::Name(name)) => self.live_after.contains(name) || name == self.context.record.return_address,
            (None, _) => self.allocated_register(value).is_some(),
        }
    }

    /// What it would cost to lose the register's contents, and the first step that wants any of them. A value costs 0,
    /// 1 for a load, or 2 for a store as well.
    fn worth(&self, register: Register) -> (u32, u32) {
        let mut worth = 0;
        let mut first_use = NEVER;
        for value in self.state.contents(register) {
            let next = self.uses.next(value, self.at);
            let is_allocated_here = self.allocation.holds(register, value);
            let has_copy = !is_allocated_here && self.state.holders(value).any(|other| other != register);
            if !has_copy && self.is_live_with(value, next) {
                let is_wanted = is_allocated_here || value.name().is_some() && next.is_some();
                worth += if self.state.is_unsaved(value) { 2 } else { u32::from(is_wanted) };
            }
            first_use = first_use.min(next.map_or(NEVER, |next| next.0));
        }
        (worth, first_use)
    }

    /// The register other than A and X that is cheapest to take; of equals, the one whose value is wanted last.
    pub(super) fn scratch(&self, except: Option<Register>) -> Option<Register> {
        let general = |register: &Register| {
            !matches!(register, Register::A | Register::X) && !self.busy.contains(register) && except != Some(*register)
        };
        let mut cheapest = None;
        for register in self.context.pool.iter().copied().filter(general) {
            let (worth, first_use) = self.worth(register);
            let price = (worth, !self.allocation.is_empty(register), Reverse(first_use));
            if price == (0, false, Reverse(NEVER)) {
                return Some(register);
            }
            if cheapest.is_none_or(|(least, _)| price < least) {
                cheapest = Some((price, register));
            }
        }
        cheapest.map(|(_, register)| register)
    }

    /// The same, or from `-O1` A if that is cheaper still.
    pub(super) fn scratch_or_a(&self) -> Option<Register> {
        let general = self.scratch(None);
        let price = |register| (self.worth(register).0, !self.allocation.is_empty(register));
        let is_cheaper = general.is_none_or(|general| price(Register::A) < price(general));
        if self.context.settings.lean && is_cheaper && !self.busy.contains(&Register::A) {
            Some(Register::A)
        } else {
            general
        }
    }

    /// Brings the name's memory location up to date.
    pub(super) fn save(&mut self, name: NameId) {
        let holder = self.state.holders(Operand::Name(name)).next();
        if let Some(register) = holder.filter(|_| self.state.unsaved.contains(&name)) {
            self.emit(transfers(register).1, Argument::name(name));
            self.state.mark_saved(name);
        }
    }

    pub(super) fn save_all(&mut self, pick: impl Fn(&Self, NameId) -> bool) {
        for name in self.state.unsaved.clone() {
            if pick(self, name) {
                self.save(name);
            }
        }
    }

    /// Makes sure that the register's contents can be lost: what only it has goes to a spare register, or to memory.
    pub(super) fn preserve(&mut self, register: Register, may_move: bool) {
        while !self.state.unsaved.is_empty()
            && let Some(name) = self.endangered(register)
        {
            match may_move.then(|| self.spare_for(Operand::Name(name), register)).flatten() {
                Some(spare) => self.transfer(register, spare),
                None => self.save(name),
            }
        }
    }

    /// A name that is still wanted, and whose value is nowhere but in the register.
    fn endangered(&self, register: Register) -> Option<NameId> {
        let is_only_here = |value| self.state.holders(value).all(|holder| holder == register);
        let mut values = self.state.contents(register);
        values.find(|&value| self.state.is_unsaved(value) && is_only_here(value) && self.is_live(value))?.name()
    }

    fn spare_for(&self, value: Operand, holder: Register) -> Option<Register> {
        let allocated = self.allocated_register(value);
        let wanted = match self.uses.next(value, self.at) {
            _ if holder == Register::F => return None,
            Some((step, _)) if self.context.settings.lean && self.uses.calls_between(self.at, step) => return None,
            Some((_, want)) if want.register().is_some_and(|register| register != Register::A) => want.register(),
            Some((_, Want::Memory)) => return None,
            None if allocated.is_none() => return None,
            _ => None,
        };
        let is_free = |register: &Register| {
            ![Register::A, holder].contains(register)
                && !self.busy.contains(register)
                && self.context.pool.contains(register)
                && self.worth(*register).0 == 0
        };
        wanted
            .filter(is_free)
            .or(allocated.filter(is_free))
            .or_else(|| self.scratch(Some(holder)).filter(|register| is_free(register) && !self.is_awaited(*register)))
    }

    /// Whether the register is allocated to a name that the rest of the block gives a value.
    fn is_awaited(&self, register: Register) -> bool {
        let is_coming = |value| matches!(self.uses.next(value, self.at), Some((_, Want::Replaced)));
        self.allocation.contents(register).any(is_coming)
    }

    fn transfer(&mut self, from: Register, to: Register) {
        self.emit(Opcode::Rmo, Argument::Registers(from, to));
        self.forget(to);
        self.state.copy(from, to);
    }

    pub(super) fn forget(&mut self, register: Register) {
        self.state.retain(|holder, _| holder != register);
        self.state.a_is_a_byte &= register != Register::A;
    }

    pub(super) fn load(&mut self, register: Register, value: Operand) {
        if !self.state.holds(register, value) {
            self.prepare(value);
            self.preserve(register, true);
            self.fetch(register, value);
        }
    }

    /// Puts the index of an operand in X, unless the operand is better reached from B or by indirect addressing.
    pub(super) fn prepare(&mut self, operand: Operand) {
        let Some(index) = operand.address().and_then(|address| address.index) else { return };
        if let Some(offset) = negative_offset(operand) {
            for (register, value) in [(Register::B, Operand::Name(index)), (Register::X, offset)] {
                self.load(register, value);
                self.busy.push(register);
            }
        } else if self.is_based(operand, index) {
            self.busy.push(Register::B);
        } else if self.is_indirect(operand, index) {
            self.save(index);
        } else {
            self.load(Register::X, Operand::Name(index));
            self.busy.push(Register::X);
        }
    }

    fn is_based(&self, operand: Operand, index: NameId) -> bool {
        self.context.can_be_based(operand) && self.state.holds(Register::B, Operand::Name(index))
    }

    /// What a pointer or a VAR parameter leads to needs no register, as long as no offset is added.
    fn is_indirect(&self, operand: Operand, index: NameId) -> bool {
        let (context, pointer) = (self.context, Operand::Name(index));
        let is_plain =
            matches!(operand, Operand::Memory(address, _) if address.name().is_none() && address.offset == 0);
        // A working variable may turn out to lie beyond the reach of B.
        let is_near = !context.scope.names.is_temporary(index)
            || context.record.kind == FrameKind::Static
            || context.record.is_pushed_late;
        let is_worth_x =
            || self.state.is_unsaved(pointer) && self.allocation.contents(Register::X).all(|it| it == pointer);
        context.settings.lean && is_plain && is_near && !self.state.holds(Register::X, pointer) && !is_worth_x()
    }

    /// The argument for an operand that has been prepared.
    pub(super) fn argument(&self, operand: Operand) -> Argument {
        match operand.address().and_then(|address| address.index) {
            Some(index) if self.is_based(operand, index) => Argument::Based(operand),
            Some(index) if !self.state.holds(Register::X, Operand::Name(index)) => Argument::Through(operand),
            _ => Argument::Value(operand),
        }
    }

    /// Loads a register whose contents can be lost.
    pub(super) fn fetch(&mut self, register: Register, value: Operand) {
        let holder = self.state.holders(value).next();
        match (holder, value) {
            (Some(holder), _) => return self.transfer(holder, register),
            (_, Operand::Memory(_, Scalar::Byte)) => {
                if !self.has_a_byte() {
                    self.emit(Opcode::Clear, Argument::Register(Register::A));
                }
                self.emit(Opcode::Ldch, self.argument(value));
            }
            _ => self.emit(transfers(register).0, self.argument(value)),
        }
        self.forget(register);
        self.state.add(register, value);
        self.state.a_is_a_byte |= matches!(value, Operand::Memory(_, Scalar::Byte));
    }

    /// Whether the upper bytes of A are known to be zero.
    pub(super) fn has_a_byte(&self) -> bool {
        self.state.a_is_a_byte || self.state.contents(Register::A).any(|held| matches!(held, Operand::Word(0..=255)))
    }

    /// Makes the upper bytes of A zero, where paths meet and all that A holds has been saved.
    pub(super) fn make_a_byte(&mut self) {
        if !self.has_a_byte() {
            self.preserve(Register::A, false);
            self.fetch(Register::A, Operand::Word(0));
        }
        self.state.a_is_a_byte = true;
    }

    /// The operand as the argument of an instruction that reads memory.
    pub(super) fn in_memory(&mut self, operand: Operand) -> Argument {
        if let Some(name) = operand.name() {
            self.save(name);
        }
        self.prepare(operand);
        self.argument(operand)
    }

    /// Notes that the register holds the new value of the name.
    pub(super) fn define(&mut self, name: NameId, register: Register) {
        self.state.retain(|_, value| value != Operand::Name(name));
        self.state.add(register, Operand::Name(name));
        self.state.unsaved.push(name);
        // A long run of copies would otherwise make the descriptors grow without end.
        if !self.context.saves_late(name) || self.state.held.len() > 24 {
            self.save(name);
        }
    }

    /// Forgets what will not be used again, and, if there is too much, what memory has too.
    pub(super) fn prune(&mut self) {
        let is_crowded = self.state.held.len() > 24;
        let is_kept = |value: Operand| match value {
            Operand::Name(name) if !self.state.unsaved.contains(&name) => {
                !is_crowded && (!self.context.scope.names.is_temporary(name) || self.is_live(value))
            }
            Operand::Name(_) => self.is_live(value),
            _ => true,
        };
        let dropped: SmallVec<[_; 4]> =
            self.state.held.iter().map(|held| held.1).filter(|&value| !is_kept(value)).collect();
        if !dropped.is_empty() {
            self.state.retain(|_, value| !dropped.contains(&value));
        }
    }

    /// Loads each register with its value, as if all at once. Nothing here changes the condition code.
    pub(super) fn load_together(&mut self, wanted: &[(Register, Operand)]) {
        loop {
            let missing = || wanted.iter().copied().filter(|&(register, value)| !self.state.holds(register, value));
            let is_a_source = |register| {
                missing().any(|(_, value)| self.state.is_unsaved(value) && self.state.holds(register, value))
            };
            let Some((register, value)) = missing().min_by_key(|&(register, _)| is_a_source(register)) else { return };
            self.preserve(register, false);
            self.fetch(register, value);
        }
    }
}
