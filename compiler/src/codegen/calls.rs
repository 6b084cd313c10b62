//! Calls, prologues and epilogues.
//!
//! The first three words go in A, S and T, the first real in F, and any other argument in a static area that the callee
//! empties at once. A result comes back in A or F, and a call may change any register but B. From `-O1` the caller
//! knows which ones its callee does change, and keeps values in the others; and a routine that needs no display takes a
//! fourth word in X.
//!
//! XREAD and XWRITE keep the book's convention: the JSUB is followed by a count and a list of addresses.

use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use super::assembly::Part;
use super::coder::Coder;
use super::frames::FrameKind;
use super::instruction::{Argument, FailedCheck, ItemKind, Label, transfers};
use crate::fault::FaultKind;
use crate::ids::{LabelId, MAIN, RoutineId};
use crate::primitive::Primitive;
use crate::quad::{Address, Base, BlockId, Callee, NameId, Names, Operand, Quad};
use crate::value::Scalar;

#[derive(Clone, Copy)]
pub(super) enum Passing {
    Register(Register),
    /// At this offset in the area for arguments.
    Memory(i32, Scalar),
}

/// How each argument goes, given whether it is a real.
pub(super) fn passing(are_real: impl Iterator<Item = bool>, takes_x: bool) -> impl Iterator<Item = Passing> {
    let mut words = [Register::A, Register::S, Register::T].into_iter().chain(takes_x.then_some(Register::X));
    let mut reals = std::iter::once(Register::F);
    let mut offset = 0;
    let way = move |is_real| {
        let (register, scalar, size) =
            if is_real { (reals.next(), Scalar::Real, 6) } else { (words.next(), Scalar::Word, 3) };
        register.map(Passing::Register).unwrap_or_else(|| {
            offset += size;
            Passing::Memory(offset - size, scalar)
        })
    };
    are_real.map(way)
}

/// The register of each argument that a step has left, since those that go in memory have steps of their own.
pub(super) fn registers_for(arguments: &[Operand], names: &Names) -> SmallVec<[(Register, Operand); 4]> {
    let ways = passing(arguments.iter().map(|&argument| names.is_real(argument)), true);
    let pairs = ways.zip(arguments);
    pairs
        .filter_map(
            |(way, &argument)| if let Passing::Register(register) = way { Some((register, argument)) } else { None },
        )
        .collect()
}

pub(super) fn is_list_call(callee: Callee) -> bool {
    [Primitive::ReadList, Primitive::WriteList].iter().any(|primitive| callee == Callee::Runtime(primitive.name()))
}

pub(super) fn result_register(value: Operand, names: &Names) -> Register {
    if names.is_real(value) { Register::F } else { Register::A }
}

fn word(name: NameId, offset: i32) -> Argument {
    Argument::Value(Operand::Memory(Address::of(name, offset), Scalar::Word))
}

impl Coder<'_> {
    pub(super) fn call(&mut self, step: &Quad, callee: Callee, arguments: &[Operand], result: Option<NameId>) {
        let (scope, fixed) = (self.context.scope, &self.context.layout.fixed);
        scope.reads_in_memory(step).for_each(|name| self.save(name));
        let in_registers = if is_list_call(callee) { SmallVec::new() } else { registers_for(arguments, scope.names) };
        let mut changed = self.context.changed_by(callee);
        changed |= in_registers.iter().map(|argument| argument.0).collect();
        // A function that never sets its result, or never returns, has no code that changes the result's register.
        changed |= result.map(|name| result_register(Operand::Name(name), scope.names)).into_iter().collect();
        let survives = |register, value: Operand| {
            !changed.contains(register) && !value.name().is_some_and(|name| scope.may_write(step, name))
        };
        self.at += 1;
        self.save_all(|this, name| {
            let value = Operand::Name(name);
            let is_safe = this.state.holders(value).any(|register| survives(register, value));
            !is_safe && scope.sets(step).all(|set| set != name) && this.is_live(value)
        });
        self.at -= 1;
        self.load_together(&in_registers);
        if self.context.must_set_base(callee) {
            self.emit(Opcode::Ldb, Argument::Value(Operand::Address(Address::of(fixed.stack, 0))));
        }
        self.state.retain(survives);
        self.state.a_is_a_byte = false;
        // The descriptors no longer show the arguments, but the push needs only L, which the call is about to change.
        self.push_record();
        match callee {
            Callee::Routine(routine) => self.emit(Opcode::Jsub, Argument::Label(Label::Entry(routine))),
            Callee::Runtime(name) => self.emit(Opcode::Jsub, Argument::External(name)),
            Callee::Indirect => {
                self.emit(Opcode::Ldx, word(fixed.callee, 3));
                let passed = Address { base: Base::Heap, index: Some(fixed.callee), offset: 0 };
                self.copy_display(|at, entry| (Argument::Value(Operand::Memory(passed.plus(at), Scalar::Word)), entry));
                self.emit(Opcode::Jsub, Argument::Indirect(Address::of(fixed.callee, 0)));
                self.restore_display();
            }
        }
        if is_list_call(callee) {
            self.push(ItemKind::Word(Operand::Word(arguments.len() as i32)));
            arguments.iter().for_each(|&address| self.push(ItemKind::Word(address)));
        }
        if let Some(name) = result {
            self.define(name, result_register(Operand::Name(name), scope.names));
        }
    }

    /// Copies a word for each level, through L; `ends` gives its source and target from its offset and its entry.
    fn copy_display(&mut self, ends: impl Fn(i32, Argument) -> (Argument, Argument)) {
        for (level, &entry) in self.context.layout.display.iter().enumerate() {
            let (from, to) = ends(3 * level as i32, Argument::name(entry));
            self.emit(Opcode::Ldl, from);
            self.emit(Opcode::Stl, to);
        }
    }

    fn restore_display(&mut self) {
        if let Some(copy) = self.context.record.display_copy {
            self.copy_display(|at, entry| (word(copy, at), entry));
        }
    }

    /// Notes where the arguments and the return address are, and does what cannot wait.
    pub(super) fn prologue(&mut self) {
        let (context, record) = (self.context, self.context.record);
        self.part = Part::Prologue;
        self.mark(Label::Entry(context.routine.id));
        for (register, value) in context.arrivals() {
            self.state.add(register, value);
            self.state.unsaved.extend(value.name());
        }
        self.state.frameless = record.kind != FrameKind::Static;
        if context.routine.id == MAIN && context.layout.stack.is_some() && !record.frees_base {
            self.emit(Opcode::Ldb, Argument::Value(Operand::Address(Address::of(context.layout.fixed.stack, 0))));
            self.state.frameless = false;
        }
        if record.kind == FrameKind::Linked {
            self.link_record();
        }
        if !record.is_pushed_late {
            self.push_record();
        }
        // Whoever reads the stack looks for the library's return addresses in memory.
        let is_hurried = context.settings.section.is_some()
            || record.sets_display
            || record.display_copy.is_some()
            || !context.routine.landings.is_empty();
        if is_hurried || !context.settings.lean {
            self.save(record.return_address);
        }
        self.save_all(|_, name| context.routine.parameters.contains(&name) && !context.saves_late(name));
        if let Some(entry) = context.layout.display_entry(context.routine.id).filter(|_| record.sets_display) {
            if let Some(saved) = record.saved_entry {
                self.emit(Opcode::Ldx, Argument::name(entry));
                self.emit(Opcode::Stx, Argument::name(saved));
            }
            self.emit(Opcode::Stb, Argument::name(entry));
        }
        if let Some(copy) = record.display_copy {
            self.forget(Register::L);
            self.copy_display(|at, entry| (entry, word(copy, at)));
        }
        if !context.settings.lean {
            self.forget(Register::L);
        }
        for register in [Register::S, Register::T].into_iter().filter(|register| !context.pool.contains(register)) {
            self.preserve(register, false);
            self.forget(register);
        }
        self.part = Part::Body;
    }

    /// Fig. 5.30: the new record starts at the old one's NEXT, and its PREV leads back.
    fn link_record(&mut self) {
        let fixed = &self.context.layout.fixed;
        if self.context.routine.id != MAIN {
            let previous = Address { base: Base::Heap, index: Some(fixed.next), offset: 0 };
            self.emit(Opcode::Ldx, Argument::name(fixed.next));
            self.emit(Opcode::Stb, Argument::Value(Operand::Memory(previous, Scalar::Word)));
            self.emit(Opcode::Rmo, Argument::Registers(Register::X, Register::B));
            self.state.frameless = false;
        }
        self.emit(Opcode::Ldx, Argument::FrameSize);
        self.emit(Opcode::Addr, Argument::Registers(Register::B, Register::X));
        self.emit(Opcode::Stx, Argument::name(fixed.next));
        if self.context.routine.id != MAIN {
            self.check_stack(Register::X, Register::L);
        }
    }

    /// Pushes an unlinked record, if that is still to do. The return address goes first, into what will be its lowest word.
    pub(super) fn push_record(&mut self) {
        if !self.state.frameless {
            return;
        }
        self.save(self.context.record.return_address);
        self.state.retain(|_, value| value != Operand::Name(self.context.record.return_address));
        self.with_scratch(|this, register| {
            this.emit(transfers(register).0, Argument::FrameSize);
            this.emit(Opcode::Addr, Argument::Registers(register, Register::B));
            this.state.frameless = false;
            this.check_stack(Register::B, register);
        });
    }

    /// Pops an unlinked record, if it is on the stack.
    pub(super) fn pop_record(&mut self) {
        if !self.state.frameless {
            self.with_scratch(|this, register| {
                this.emit(transfers(register).0, Argument::FrameSize);
                this.emit(Opcode::Subr, Argument::Registers(register, Register::B));
                this.state.frameless = true;
            });
        }
    }

    /// Lends `code` a register that has nothing unsaved, and if possible nothing at all.
    fn with_scratch(&mut self, code: impl FnOnce(&mut Self, Register)) {
        let is_saved = |register: &Register| self.state.contents(*register).all(|value| !self.state.is_unsaved(value));
        let registers = [Register::L, Register::X, Register::T, Register::S, Register::A];
        let free = registers.into_iter().filter(is_saved).min_by_key(|&register| !self.state.is_empty(register));
        let borrowed = word(self.context.layout.fixed.borrowed, 0);
        match free {
            Some(register) => {
                self.forget(register);
                code(self, register);
            }
            None => {
                self.emit(Opcode::Stx, borrowed);
                code(self, Register::X);
                self.emit(Opcode::Ldx, borrowed);
            }
        }
    }

    fn check_stack(&mut self, top: Register, scratch: Register) {
        if self.context.settings.checks {
            if scratch == Register::L && self.context.record.kind == FrameKind::Linked {
                self.save(self.context.record.return_address);
                self.forget(scratch);
            }
            let full = self.fault_stub(FailedCheck { kind: FaultKind::Stack, register: top, range: (0, 0), scale: 1 });
            self.emit(transfers(scratch).0, Argument::External("XLIMIT"));
            self.emit(Opcode::Compr, Argument::Registers(top, scratch));
            self.emit(Opcode::Jgt, Argument::Label(full));
        }
    }

    /// Saves what outlasts the routine.
    fn save_results(&mut self) {
        let results = self.context.scope.live_at_end();
        self.save_all(|_, name| results.contains(name));
    }

    pub(super) fn epilogue(&mut self, value: Option<Operand>) {
        let (layout, record) = (self.context.layout, self.context.record);
        self.save_results();
        if let Some(value) = value {
            self.load(result_register(value, self.context.scope.names), value);
        }
        self.part = Part::Epilogue;
        let return_address = Operand::Name(record.return_address);
        let is_in_l = self.state.holds(Register::L, return_address);
        let returns_through_memory = !is_in_l && self.context.settings.lean;
        if returns_through_memory {
            self.save(record.return_address);
        } else if !is_in_l {
            self.fetch(Register::L, return_address);
        }
        if let (Some(saved), Some(entry)) = (record.saved_entry, layout.display_entry(self.context.routine.id)) {
            self.emit(Opcode::Ldx, Argument::name(saved));
            self.emit(Opcode::Stx, Argument::name(entry));
        }
        match record.kind {
            FrameKind::Linked if self.context.routine.id != MAIN => {
                self.emit(Opcode::Ldb, Argument::name(layout.fixed.previous))
            }
            FrameKind::Unlinked if !self.state.frameless => {
                self.emit(Opcode::Ldx, Argument::FrameSize);
                self.emit(Opcode::Subr, Argument::Registers(Register::X, Register::B));
            }
            _ => {}
        }
        self.state.frameless = self.context.routine.id != MAIN;
        if returns_through_memory {
            self.emit(Opcode::J, Argument::Indirect(Address::of(record.return_address, 0)));
        } else {
            self.emit(Opcode::Rsub, Argument::None);
        }
    }

    /// A GOTO to an outer routine: its record, which the display knows, becomes the top of the stack.
    pub(super) fn escape(&mut self, owner: RoutineId, label: LabelId) {
        self.save_results();
        let layout = self.context.layout;
        if let Some(entry) = layout.display_entry(owner).filter(|_| layout.records[owner].sets_display) {
            self.emit(Opcode::Ldb, Argument::name(entry));
        }
        self.emit(Opcode::J, Argument::Label(Label::Landing(label)));
    }

    /// Where such a GOTO arrives.
    pub(super) fn landing(&mut self, label: LabelId, block: BlockId) {
        self.push(ItemKind::Label(Label::Landing(label)));
        self.restore_display();
        self.emit(Opcode::J, Argument::Label(Label::Block(self.context.routine.id, block)));
    }
}
