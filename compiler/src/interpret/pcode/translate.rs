//! The P-code compiler. With no registers to allocate, each node's code is that of its parts and then one instruction.
//!
//! The stack holds nothing between statements, which lets a GOTO go anywhere: a FOR keeps its limit in the record.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, Span};

use super::instruction::{Field, Instruction, Op};
use super::{Pcode, Routine};
use crate::check::library;
use crate::check::typed::{
    Argument, Arm, Call, Callee, Expression, ExpressionKind, For, Place, PlaceKind, Program, Statement, StatementKind,
};
use crate::fault::FaultKind;
use crate::ids::{LabelId, RoutineId, VariableId};
use crate::interpret::Translation;
use crate::interpret::layout::{self, Constants, Layout, Location, right_goes_first, stops_at_limit, too_large};
use crate::interpret::memory::{Memory, SIZE};
use crate::operator::{Binary, Relation};
use crate::primitive::Primitive;
use crate::value::Scalar;

impl Pcode {
    /// Translates a program. It fails only if the variables do not fit the memory.
    pub fn new(program: &Program, translation: Translation) -> Result<Self, Diagnostic> {
        sicpas_base::stack::with_room(|| Self::translate(program, translation))
    }

    fn translate(program: &Program, translation: Translation) -> Result<Self, Diagnostic> {
        let mut memory = Memory::new();
        let layout = Layout::new(program, translation.static_storage, &mut memory)?;
        let mut output = Output {
            code: Pcode { instructions: Vec::new(), spans: Vec::new(), routines: Vec::new(), data: Vec::new() },
            memory,
            constants: Constants::default(),
            wanted: program.routines.indices().map(|routine| (program, routine)).collect(),
            marks: vec![0; program.labels.len()],
            is_full: false,
        };
        let mut layouts = FxHashMap::from_iter([(std::ptr::from_ref(program), (layout, 0))]);
        while let Some(&(unit, routine)) = output.wanted.get(output.code.routines.len()) {
            let is_library = !std::ptr::eq(unit, program);
            let (layout, first_label) = match layouts.entry(unit) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let first_label = output.marks.len() as i32;
                    output.marks.extend(unit.labels.iter().map(|_| 0));
                    let layout = Layout::new(unit, false, &mut output.memory)
                        .map_err(|_| too_large(program.routines[0].span))?;
                    new.insert((layout, first_label))
                }
            };
            let checks = translation.checks && !is_library;
            let first_label = *first_label;
            let end = output.mark();
            let output = &mut output;
            Translator {
                output,
                program: unit,
                layout,
                routine,
                checks,
                is_library,
                first_label,
                end,
                loops: Vec::new(),
            }
            .routine();
        }
        if output.is_full { Err(too_large(program.routines[0].span)) } else { Ok(output.finish()) }
    }
}

/// A place in the code that jumps can name before it is known.
type Mark = i32;

/// What the translations of all routines add to.
struct Output<'p> {
    code: Pcode,
    memory: Memory,
    constants: Constants<'p>,
    /// The routines in the order of their numbers: the program's, then the library's as they are first called.
    wanted: Vec<(&'p Program, RoutineId)>,
    /// The instruction at each mark.
    marks: Vec<i32>,
    /// Whether a constant found no room.
    is_full: bool,
}

impl<'p> Output<'p> {
    fn mark(&mut self) -> Mark {
        self.marks.push(0);
        self.marks.len() as Mark - 1
    }

    fn place(&mut self, mark: Mark) {
        self.marks[mark as usize] = self.code.instructions.len() as i32;
    }

    fn number(&mut self, program: &'p Program, routine: RoutineId) -> i32 {
        if std::ptr::eq(program, self.wanted[0].0) {
            return routine.raw() as i32;
        }
        let known = self.wanted.iter().rposition(|&(unit, id)| std::ptr::eq(unit, program) && id == routine);
        known.unwrap_or_else(|| {
            self.wanted.push((program, routine));
            self.wanted.len() - 1
        }) as i32
    }

    fn finish(mut self) -> Pcode {
        for instruction in &mut self.code.instructions {
            if instruction.op.definition().fields.first() == Some(&Field::Target) {
                instruction.operands[0] = self.marks[instruction.operands[0] as usize];
            }
        }
        self.code.data = self.memory.bytes.split_off(self.memory.heap.top as usize);
        self.code
    }
}

/// The translation of one routine.
struct Translator<'t, 'p> {
    output: &'t mut Output<'p>,
    program: &'p Program,
    layout: &'t mut Layout,
    routine: RoutineId,
    checks: bool,
    is_library: bool,
    /// The mark of the program's first label; the others follow it.
    first_label: Mark,
    /// Where EXIT goes.
    end: Mark,
    /// Where CONTINUE and BREAK go in each open loop.
    loops: Vec<(Mark, Mark)>,
}

/// How much of a place's address is left to do.
#[derive(Clone, Copy)]
enum Access {
    /// Nothing has been pushed: an instruction can name the place.
    Direct(Location),
    /// The place is this many bytes past the address on the stack.
    Indirect(i32),
}

impl<'p> Translator<'_, 'p> {
    fn emit(&mut self, op: Op, given: &[i32], span: Span) {
        let operands = std::array::from_fn(|n| given.get(n).copied().unwrap_or(0));
        self.output.code.instructions.push(Instruction { op, operands });
        self.output.code.spans.push(if self.is_library { Span::default() } else { span });
    }

    /// How many static links lead to the record at this level.
    fn depth(&self, level: i32) -> i32 {
        layout::level(self.program, self.routine) - level
    }

    /// `pop the arguments; body; push the result; RET`
    fn routine(&mut self) {
        let routine = &self.program.routines[self.routine];
        let entry = self.output.code.instructions.len() as i32;
        let parameters = self.layout.parameters(self.program, self.routine);
        for &(location, scalar) in parameters.iter().rev() {
            self.store(Access::Direct(location), scalar, routine.span);
        }
        self.statements(&routine.body);
        self.output.place(self.end);
        if let Some(result) = routine.result {
            let (access, scalar) = self.scalar_variable(result);
            self.load(access, scalar, routine.end);
        }
        self.emit(Op::Return, &[], routine.end);
        self.output.code.routines.push(Routine {
            name: routine.name.clone(),
            entry,
            record_size: self.layout.record_sizes[self.routine],
            arguments: parameters.len() as i32,
            traps: self.checks,
            is_library: self.is_library,
        });
    }

    fn statements(&mut self, statements: &'p [Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &'p Statement) {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Assign(place, value) => self.assignment(place, value),
            StatementKind::Copy(target, source) => {
                self.address(source);
                self.address(target);
                self.emit(Op::Move, &[layout::size(self.program, target.ty)], span);
            }
            StatementKind::Clear(place) if self.checks => {
                self.address(place);
                self.emit(Op::Constant, &[layout::size(self.program, place.ty)], span);
                self.emit(Op::CallPrimitive(false), &[Primitive::Clear as i32, 2], span);
            }
            StatementKind::Clear(_) => {}
            StatementKind::Bind(variable, place) => {
                self.address(place);
                self.store(Access::Direct(self.layout.slots[*variable].location), Scalar::Word, span);
            }
            StatementKind::Call(call) => self.call(call, false),
            StatementKind::If(condition, then, otherwise) => self.if_statement(condition, then, otherwise, span),
            StatementKind::Case(selector, arms, otherwise) => self.case_statement(selector, arms, otherwise, span),
            StatementKind::While(condition, body) => self.while_statement(condition, body, span),
            StatementKind::Repeat(body, condition) => self.repeat_statement(body, condition),
            StatementKind::For(statement) => self.for_statement(statement, span),
            StatementKind::Label(label) => self.output.place(self.label(*label)),
            StatementKind::Goto(label) => match self.depth(layout::level(self.program, self.program.labels[*label])) {
                0 => self.emit(Op::Jump, &[self.label(*label)], span),
                depth => self.emit(Op::Escape, &[self.label(*label), depth], span),
            },
            StatementKind::Continue => self.emit(Op::Jump, &[self.loops.last().map_or(self.end, |open| open.0)], span),
            StatementKind::Break => self.emit(Op::Jump, &[self.loops.last().map_or(self.end, |open| open.1)], span),
            StatementKind::Exit => self.emit(Op::Jump, &[self.end], span),
            StatementKind::Yield(value) => self.expression(value),
        }
    }

    fn label(&self, label: LabelId) -> Mark {
        self.first_label + label.raw() as i32
    }

    fn assignment(&mut self, place: &'p Place, value: &'p Expression) {
        if value.calls {
            self.expression(value);
        }
        let access = self.access(place);
        match access {
            _ if !value.calls => self.expression(value),
            Access::Indirect(_) => self.emit(Op::Swap, &[], place.span),
            Access::Direct(_) => {}
        }
        self.store(access, layout::scalar(self.program, place.ty), place.span);
    }

    /// `condition; FJP else; then part; UJP done; else: else part; done:`
    fn if_statement(
        &mut self,
        condition: &'p Expression,
        then: &'p [Statement],
        otherwise: &'p [Statement],
        span: Span,
    ) {
        let (else_part, done) = (self.output.mark(), self.output.mark());
        self.jump_unless(condition, else_part);
        self.statements(then);
        if !otherwise.is_empty() {
            self.emit(Op::Jump, &[done], span);
        }
        self.output.place(else_part);
        self.statements(otherwise);
        self.output.place(done);
    }

    /// `selector; JIN arm; ... POP; else part; UJP done; arm: body; UJP done; ... done:`
    fn case_statement(&mut self, selector: &'p Expression, arms: &'p [Arm], otherwise: &'p [Statement], span: Span) {
        let done = self.output.mark();
        self.expression(selector);
        let starts: Vec<_> = arms.iter().map(|arm| self.jump_if_among(&arm.ranges, span)).collect();
        self.emit(Op::Drop, &[], span);
        self.statements(otherwise);
        for (arm, start) in arms.iter().zip(starts) {
            self.emit(Op::Jump, &[done], span);
            self.output.place(start);
            self.statements(&arm.body);
        }
        self.output.place(done);
    }

    /// `test: condition; FJP done; body; UJP test; done:`
    fn while_statement(&mut self, condition: &'p Expression, body: &'p [Statement], span: Span) {
        let (test, done) = (self.output.mark(), self.output.mark());
        self.output.place(test);
        self.jump_unless(condition, done);
        self.loop_body(body, test, done);
        self.emit(Op::Jump, &[test], span);
        self.output.place(done);
    }

    /// `top: body; condition; FJP top`
    fn repeat_statement(&mut self, body: &'p [Statement], condition: &'p Expression) {
        let (top, test, done) = (self.output.mark(), self.output.mark(), self.output.mark());
        self.output.place(top);
        self.loop_body(body, test, done);
        self.output.place(test);
        self.jump_unless(condition, top);
        self.output.place(done);
    }

    /// `from; set: pop I; I; limit; JGT done; body; I; LDC 1; ADD; UJP set; done:`, with a JEQ before the addition
    /// where the variable must stop at the limit.
    fn for_statement(&mut self, statement: &'p For, span: Span) {
        let For { variable, from, to, down, check, body } = statement;
        let (set, next_iteration, done) = (self.output.mark(), self.output.mark(), self.output.mark());
        let (counter, scalar) = self.scalar_variable(*variable);
        self.expression(from);
        let kept = (!matches!(to.kind, ExpressionKind::Word(_))).then(|| {
            let kept = Access::Direct(self.layout.extend_record(self.program, self.routine, 3));
            self.expression(to);
            self.store(kept, Scalar::Word, to.span);
            kept
        });
        let push_limit = |this: &mut Self| match kept {
            Some(kept) => this.load(kept, Scalar::Word, to.span),
            None => this.expression(to),
        };
        let push_both = |this: &mut Self| {
            this.load(counter, scalar, span);
            push_limit(this);
        };

        let (passed, step) = if *down { (Relation::Less, Binary::Subtract) } else { (Relation::Greater, Binary::Add) };
        if !self.program.book_style {
            // The variable is left alone if the body never runs.
            let first = Access::Direct(self.layout.extend_record(self.program, self.routine, 3));
            self.store(first, Scalar::Word, span);
            self.load(first, Scalar::Word, span);
            push_limit(self);
            self.emit(Op::JumpIf(passed), &[done], span);
            self.load(first, Scalar::Word, span);
        }
        self.output.place(set);
        self.store(counter, scalar, span);
        if self.program.book_style {
            push_both(self);
            self.emit(Op::JumpIf(passed), &[done], span);
        }
        if let Some(range) = check.filter(|_| self.checks) {
            push_both(self);
            self.emit(Op::Swap, &[], span);
            for bound in [from, to] {
                self.check(range, FaultKind::Range, bound.span);
                self.emit(Op::Drop, &[], span);
            }
        }
        self.loop_body(body, next_iteration, done);
        self.output.place(next_iteration);
        if stops_at_limit(self.program, statement) {
            push_both(self);
            let reached = if *down { Relation::LessOrEqual } else { Relation::GreaterOrEqual };
            self.emit(Op::JumpIf(reached), &[done], span);
        }
        self.load(counter, scalar, span);
        self.emit(Op::Constant, &[1], span);
        self.emit(Op::Binary(step), &[], span);
        self.emit(Op::Jump, &[set], span);
        self.output.place(done);
    }

    fn loop_body(&mut self, body: &'p [Statement], next_iteration: Mark, done: Mark) {
        self.loops.push((next_iteration, done));
        self.statements(body);
        self.loops.pop();
    }

    fn jump_unless(&mut self, condition: &'p Expression, target: Mark) {
        self.expression(condition);
        self.emit(Op::JumpIfFalse, &[target], condition.span);
    }

    /// Jumps to a new mark, and pops the top of the stack, if that is in one of the ranges.
    fn jump_if_among(&mut self, ranges: &[(i32, i32)], span: Span) -> Mark {
        let target = self.output.mark();
        ranges.iter().for_each(|&(low, high)| self.emit(Op::JumpIfIn, &[target, low, high], span));
        target
    }

    fn expression(&mut self, expression: &'p Expression) {
        let span = expression.span;
        match &expression.kind {
            ExpressionKind::Word(word) => self.emit(Op::Constant, &[*word], span),
            ExpressionKind::Real(real) => self.emit(Op::Real, &Instruction::words_of(*real), span),
            ExpressionKind::Load(place) => {
                let access = self.access(place);
                self.load(access, layout::scalar(self.program, place.ty), span);
            }
            ExpressionKind::Address(place) => self.address(place),
            ExpressionKind::Checking => self.emit(Op::Constant, &[self.checks.into()], span),
            ExpressionKind::Unary(operator, operand) => {
                self.expression(operand);
                self.emit(Op::Unary(*operator), &[], span);
            }
            ExpressionKind::Binary(operator, left, right) => self.operation(Op::Binary(*operator), left, right, span),
            ExpressionKind::Compare(relation, left, right) => self.operation(Op::Compare(*relation), left, right, span),
            ExpressionKind::And(left, right) => self.short_circuit(Op::AndThen, left, right, span),
            ExpressionKind::Or(left, right) => self.short_circuit(Op::OrElse, left, right, span),
            ExpressionKind::Not(operand) => {
                self.expression(operand);
                self.emit(Op::Not, &[], span);
            }
            ExpressionKind::Among(member, ranges) => self.membership(member, ranges, span),
            ExpressionKind::Checked(operand, range, kind) => {
                self.expression(operand);
                self.check(*range, *kind, span);
            }
            ExpressionKind::Call(call) => self.call(call, true),
        }
    }

    fn operation(&mut self, op: Op, left: &'p Expression, right: &'p Expression, span: Span) {
        if right_goes_first(left, right) {
            self.expression(right);
            self.expression(left);
            self.emit(Op::Swap, &[], span);
        } else {
            self.expression(left);
            self.expression(right);
        }
        self.emit(op, &[], span);
    }

    /// `left; ANJ done; right; done:`
    fn short_circuit(&mut self, op: Op, left: &'p Expression, right: &'p Expression, span: Span) {
        let done = self.output.mark();
        self.expression(left);
        self.emit(op, &[done], span);
        self.expression(right);
        self.output.place(done);
    }

    /// `member; JIN yes; ... POP; LDC 0; UJP done; yes: LDC 1; done:`
    fn membership(&mut self, member: &'p Expression, ranges: &[(i32, i32)], span: Span) {
        self.expression(member);
        let (yes, done) = (self.jump_if_among(ranges, span), self.output.mark());
        self.emit(Op::Drop, &[], span);
        self.emit(Op::Constant, &[0], span);
        self.emit(Op::Jump, &[done], span);
        self.output.place(yes);
        self.emit(Op::Constant, &[1], span);
        self.output.place(done);
    }

    fn check(&mut self, (low, high): (i32, i32), kind: FaultKind, span: Span) {
        if self.checks {
            self.emit(Op::Check, &[low, high, kind as i32], span);
        }
    }

    fn call(&mut self, call: &'p Call, wants_result: bool) {
        let span = call.span;
        for argument in &call.arguments {
            match argument {
                Argument::Value(value) => self.expression(value),
                Argument::Address(place) => self.address(place),
                Argument::Parameter(parameter) => self.routine_parameter(*parameter, span),
                Argument::Routine(routine) => {
                    let [number, depth] = self.declared(*routine);
                    self.emit(Op::Constant, &[number], span);
                    self.emit(Op::Address, &[depth], span);
                }
            }
        }
        let (op, operands) = match call.callee {
            Callee::Routine(routine) => (Op::Call(wants_result), self.declared(routine)),
            Callee::Parameter(parameter) => {
                self.routine_parameter(parameter, span);
                (Op::CallIndirect(wants_result), [0, 0])
            }
            Callee::Library(name) => {
                let (program, routine) = library(name).expect("the checker calls only what the library has");
                (Op::Call(wants_result), [self.output.number(program, routine), 0])
            }
            Callee::Primitive(primitive) => {
                (Op::CallPrimitive(wants_result), [primitive as i32, call.arguments.len() as i32])
            }
        };
        self.emit(op, &operands, span);
    }

    /// The number of a routine, and how far out the record is that its static link must lead to.
    fn declared(&mut self, routine: RoutineId) -> [i32; 2] {
        [self.output.number(self.program, routine), self.depth(layout::level(self.program, routine) - 1)]
    }

    fn routine_parameter(&mut self, parameter: VariableId, span: Span) {
        for word in self.layout.slots[parameter].location.routine_words() {
            self.load(Access::Direct(word), Scalar::Word, span);
        }
    }

    /// Pushes the address of a place.
    fn address(&mut self, place: &'p Place) {
        match self.access(place) {
            Access::Direct(Location::Static(address)) => self.emit(Op::Constant, &[address], place.span),
            Access::Direct(Location::Record { level, offset }) => {
                self.emit(Op::Address, &[self.depth(level), offset], place.span)
            }
            Access::Indirect(0) => {}
            Access::Indirect(offset) => self.emit(Op::Offset, &[offset], place.span),
        }
    }

    /// Computes as much of a place's address as the instruction that uses it cannot.
    fn access(&mut self, place: &'p Place) -> Access {
        match &place.kind {
            PlaceKind::Variable(variable) => self.variable(*variable, place.span),
            PlaceKind::Element { array, subscripts, width } => {
                self.address(array);
                for subscript in subscripts {
                    let scale = subscript.stride.saturating_mul(*width).min(SIZE as u32) as i32;
                    self.expression(&subscript.value);
                    self.check((subscript.low, subscript.high), FaultKind::Index, subscript.value.span);
                    self.emit(Op::Index, &[subscript.low, scale], place.span);
                }
                Access::Indirect(0)
            }
            PlaceKind::Field { record, offset, .. } => match self.access(record) {
                Access::Direct(location) => Access::Direct(location.plus(*offset as i32)),
                Access::Indirect(so_far) => Access::Indirect(so_far + *offset as i32),
            },
            PlaceKind::Target(pointer) => {
                self.expression(pointer);
                if self.checks {
                    self.emit(Op::CheckPointer, &[], place.span);
                }
                Access::Indirect(0)
            }
            PlaceKind::At(pointer) => {
                self.expression(pointer);
                Access::Indirect(0)
            }
            PlaceKind::Constant(bytes) => {
                let address = self.output.constants.address(bytes, &mut self.output.memory);
                self.output.is_full |= address.is_err();
                Access::Direct(Location::Static(address.unwrap_or(0)))
            }
            PlaceKind::Computed(statements, variable) => {
                self.statements(statements);
                self.variable(*variable, place.span)
            }
        }
    }

    fn variable(&mut self, variable: VariableId, span: Span) -> Access {
        let slot = self.layout.slots[variable];
        if !slot.is_reference {
            return Access::Direct(slot.location);
        }
        self.load(Access::Direct(slot.location), Scalar::Word, span);
        Access::Indirect(0)
    }

    fn scalar_variable(&self, variable: VariableId) -> (Access, Scalar) {
        let slot = self.layout.slots[variable];
        (Access::Direct(slot.location), slot.scalar.unwrap_or(Scalar::Word))
    }

    fn load(&mut self, access: Access, scalar: Scalar, span: Span) {
        self.transfer(access, [Op::LoadStatic(scalar), Op::LoadLocal(scalar), Op::LoadIndirect(scalar)], span);
    }

    fn store(&mut self, access: Access, scalar: Scalar, span: Span) {
        self.transfer(access, [Op::StoreStatic(scalar), Op::StoreLocal(scalar), Op::StoreIndirect(scalar)], span);
    }

    fn transfer(&mut self, access: Access, [fixed, local, indirect]: [Op; 3], span: Span) {
        match access {
            Access::Direct(Location::Static(address)) => self.emit(fixed, &[address], span),
            Access::Direct(Location::Record { level, offset }) => self.emit(local, &[self.depth(level), offset], span),
            Access::Indirect(offset) => self.emit(indirect, &[offset], span),
        }
    }
}
