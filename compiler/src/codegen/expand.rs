//! Rewriting quadruples as *steps*: quadruples that the machine can do with one operation.
//!
//! After this there is no MOD, XOR, power or negation; a byte is only loaded or stored; every address is within reach
//! of one instruction; an outer variable is memory indexed by a display entry; and a call has only the arguments that
//! go in registers. Each step keeps the row of the quadruple that it is part of.

use sicpas_base::word::{MAXINT, MININT};
use smallvec::SmallVec;

use super::Settings;
use super::calls::{Passing, is_list_call, passing};
use super::frames::{FrameKind, Layout, REACH, TOP};
use crate::ids::RoutineId;
use crate::primitive::Primitive;
use crate::quad::{
    Address, Base, Binary, Branch, Callee, Check, DataType, ENTRY, Exit, Expression, MOVE, NameId, Names, Operand,
    Origin, Quad, QuadKind, Relation, Role, Routine, Unary, wrap,
};
use crate::value::{HEAP_HEADER, Scalar};

/// A copy of no more bytes than this is done word by word rather than by a call.
const SHORT_MOVE: i32 = 12;

pub(super) fn expand(routine: &mut Routine, layout: &Layout, settings: &Settings, names: &mut Names) {
    let origin =
        Origin { span: routine.begin, row: crate::quad::listing::first_row(&routine.blocks[ENTRY]), inlined: None };
    let mut expander = Expander {
        layout,
        names,
        routine: routine.id,
        steps: Vec::new(),
        origin,
        list: Vec::new(),
        is_lean: settings.lean,
        checked: None,
    };
    routine.parameters = expander.receive(routine, settings);
    for block in &mut routine.blocks {
        for quad in &block.quads {
            expander.origin = quad.origin;
            match expander.checked.take() {
                Some((element, fetched)) if !matches!(quad.kind, QuadKind::Store { .. } | QuadKind::Call { .. }) => {
                    let mut quad = quad.clone();
                    quad.operands_mut()
                        .filter(|operand| **operand == element)
                        .for_each(|it| *it = Operand::Name(fetched));
                    expander.quad(&quad.kind);
                }
                _ => expander.quad(&quad.kind),
            }
        }
        expander.checked = None;
        expander.origin = block.exit_origin;
        block.exit.operands_mut().for_each(|operand| *operand = expander.operand(*operand));
        if let Exit::Branch(branch) = &mut block.exit {
            branch.left = expander.apart_from(branch.left, branch.right);
            make_strict(branch);
        }
        block.quads.clear();
        block.quads.reserve_exact(expander.steps.len());
        block.quads.append(&mut expander.steps);
    }
}

/// SIC/XE has no jump for `<=`, but `x <= 9` is `x < 10`.
fn make_strict(branch: &mut Branch) {
    // JNE tries "less" first, and what is not zero is more often positive.
    let swaps = if branch.relation == Relation::NotEqual {
        branch.right == Operand::Word(0)
    } else {
        branch.left.word().is_some()
    };
    if swaps {
        (branch.left, branch.right, branch.relation) =
            (branch.right, branch.left, crate::quad::mirrored(branch.relation));
    }
    (branch.relation, branch.right) = match (branch.relation, branch.right) {
        (Relation::LessOrEqual, Operand::Word(limit)) if limit < MAXINT => (Relation::Less, Operand::Word(limit + 1)),
        (Relation::GreaterOrEqual, Operand::Word(limit)) if limit > MININT => {
            (Relation::Greater, Operand::Word(limit - 1))
        }
        same => same,
    };
}

struct Expander<'a> {
    layout: &'a Layout,
    names: &'a mut Names,
    routine: RoutineId,
    steps: Vec<Quad>,
    origin: Origin,
    /// Static words that stand in for the items of a READ or WRITE that have no fixed address.
    list: Vec<NameId>,
    is_lean: bool,
    /// An element that the last quadruple checked, and the temporary that it was fetched into.
    checked: Option<(Operand, NameId)>,
}

impl Expander<'_> {
    fn push(&mut self, kind: QuadKind) {
        self.steps.push(Quad { kind, origin: self.origin });
    }

    fn temporary(&mut self, value: Expression) -> NameId {
        let data_type = value.operands().next().map_or(DataType::Word, |operand| self.names.data_type_for(operand));
        let to = self.names.temporary(data_type, self.routine);
        self.push(QuadKind::Assign { to, value, traps: false });
        to
    }

    fn wrapping(&mut self, operator: Binary, left: Operand, right: Operand) -> Operand {
        Operand::Name(self.temporary(Expression::Binary(operator, left, right)))
    }

    fn out_of_memory(&mut self, operand: Operand) -> Operand {
        if operand.is_memory() { Operand::Name(self.temporary(Expression::Copy(operand))) } else { operand }
    }

    /// Fetches an operand by a step of its own if it and the other would both need X.
    fn apart_from(&mut self, operand: Operand, other: Operand) -> Operand {
        let both = operand.used_name().zip(other.used_name()).filter(|_| other.is_memory());
        if self.is_lean && both.is_some_and(|(first, second)| first != second) {
            self.out_of_memory(operand)
        } else {
            operand
        }
    }

    /// Takes the parameters that came in memory, and returns those that came in registers.
    fn receive(&mut self, routine: &Routine, settings: &Settings) -> Vec<NameId> {
        let fixed = &self.layout.fixed;
        let area = if settings.section.is_some() { fixed.runtime_arguments } else { fixed.arguments };
        let ways: Vec<_> = passing(
            routine.parameters.iter().map(|&name| self.names[name].data_type == DataType::Real),
            self.layout.records[self.routine].takes_x,
        )
        .collect();
        let mut in_registers = Vec::new();
        for (&name, way) in routine.parameters.iter().zip(ways) {
            match way {
                Passing::Register(_) => in_registers.push(name),
                Passing::Memory(offset, scalar) => self.copy(Operand::Memory(Address::of(area, offset), scalar), name),
            }
        }
        // A byte that is set through its address leaves the rest of its word as it was.
        for &name in &self.layout.records[self.routine].fields {
            let on_stack = self.layout.displacements.contains_key(&name);
            if on_stack && self.names[name].data_type == DataType::Byte && !routine.parameters.contains(&name) {
                self.copy(Operand::Word(0), name);
            }
        }
        for &(address, size) in &routine.cleared {
            let arguments = [Operand::Address(address), Operand::Word(size as i32)];
            self.call(Callee::Runtime(Primitive::Clear.name()), &arguments, None);
        }
        in_registers
    }

    fn copy(&mut self, from: Operand, to: NameId) {
        self.quad(&QuadKind::Assign { to, value: Expression::Copy(from), traps: false });
    }

    fn quad(&mut self, kind: &QuadKind) {
        match *kind {
            QuadKind::Assign { to, value: Expression::Copy(from), .. } => match self.in_memory(to) {
                Some(to) => self.store(from, to),
                None => {
                    let from = if from.is_memory() { self.reachable(from) } else { self.operand(from) };
                    self.push(QuadKind::Assign { to, value: Expression::Copy(from), traps: false });
                }
            },
            QuadKind::Assign { to, value, traps } => {
                self.by_way_of_register(Some(to), |this, near| this.operation(near.unwrap_or(to), value, traps))
            }
            QuadKind::Store { to, from } => self.store(from, to),
            QuadKind::Check(check) => {
                let value = self.operand(check.value);
                let value = value.name().unwrap_or_else(|| self.temporary(Expression::Copy(value)));
                self.push(QuadKind::Check(Check { value: Operand::Name(value), ..check }));
                self.checked = (self.is_lean && check.value.is_memory()).then_some((check.value, value));
            }
            QuadKind::Call { callee, ref arguments, result } => {
                self.by_way_of_register(result, |this, to| this.call(callee, arguments, to))
            }
        }
    }

    /// Lets `compute` set a name that a register can stand for, and passes its value on to `to` if that is not one.
    fn by_way_of_register(&mut self, to: Option<NameId>, compute: impl FnOnce(&mut Self, Option<NameId>)) {
        let Some(memory) = to.and_then(|to| self.in_memory(to)) else { return compute(self, to) };
        let near = self.names.temporary(self.names.data_type_for(memory), self.routine);
        compute(self, Some(near));
        self.store(Operand::Name(near), memory);
    }

    fn store(&mut self, from: Operand, to: Operand) {
        let from = self.operand(from);
        let to = self.reachable(to);
        let from = self.apart_from(from, to);
        self.push(QuadKind::Store { to, from });
    }

    fn operation(&mut self, to: NameId, value: Expression, traps: bool) {
        let value = match value {
            Expression::Copy(a) => Expression::Copy(self.operand(a)),
            Expression::Unary(operator, a) => match (operator, self.operand(a)) {
                (Unary::Negate, a) if self.names.is_real(a) => {
                    Expression::Binary(Binary::Multiply, a, Operand::real(-1.0))
                }
                (Unary::Negate, a) => Expression::Binary(Binary::Multiply, a, Operand::Word(-1)),
                (Unary::Square, a) => Expression::Binary(Binary::Multiply, a, a),
                (_, a) => Expression::Unary(operator, a),
            },
            // The zeros above one byte mask whatever lies before the other, which can so be read as the end of a word.
            Expression::Binary(Binary::And, a @ Operand::Memory(_, Scalar::Byte), Operand::Memory(b, Scalar::Byte))
                if self.is_lean =>
            {
                Expression::Binary(
                    Binary::And,
                    self.operand(a),
                    self.operand(Operand::Memory(b.plus(-2), Scalar::Word)),
                )
            }
            Expression::Binary(operator, a, b) => {
                let (a, b) = (self.operand(a), self.operand(b));
                let a = self.apart_from(a, b);
                let (section, arguments) = match (operator, b) {
                    (Binary::Power, _) => ("XPOWER", vec![a, b, Operand::Word(traps.into())]),
                    // A shift by a constant is a product, which traps rightly as long as its factor fits a word.
                    (Binary::ShiftLeft, _) if b.word().is_none_or(|places| traps && places > 22) => {
                        ("XSHL", vec![a, b, Operand::Word(traps.into())])
                    }
                    (Binary::ShiftRight, Operand::Name(_) | Operand::Memory(..)) => ("XSHR", vec![a, b]),
                    _ => {
                        let value = self.binary(operator, a, b);
                        let traps = traps && !matches!(value, Expression::Copy(_));
                        return self.push(QuadKind::Assign { to, value, traps });
                    }
                };
                return self.pass(Callee::Runtime(section), arguments, Some(to));
            }
        };
        self.push(QuadKind::Assign { to, value, traps });
    }

    /// The last operation of `a operator b`, after steps for the others.
    fn binary(&mut self, operator: Binary, a: Operand, b: Operand) -> Expression {
        match (operator, b) {
            (Binary::Modulo, _) => {
                let quotient = self.wrapping(Binary::Divide, a, b);
                match b {
                    Operand::Word(b) if !self.is_lean => Expression::Binary(
                        Binary::Add,
                        self.wrapping(Binary::Multiply, quotient, Operand::Word(wrap(-i64::from(b)))),
                        a,
                    ),
                    _ if self.is_lean && a.is_memory() && b.word().is_none() => {
                        let product = self.wrapping(Binary::Multiply, quotient, b);
                        Expression::Binary(Binary::Add, self.wrapping(Binary::Multiply, product, Operand::Word(-1)), a)
                    }
                    _ => Expression::Binary(Binary::Subtract, a, self.wrapping(Binary::Multiply, quotient, b)),
                }
            }
            (Binary::Xor, _) => {
                let both = self.wrapping(Binary::And, a, b);
                Expression::Binary(Binary::Subtract, self.wrapping(Binary::Or, a, b), both)
            }
            (Binary::ShiftLeft | Binary::ShiftRight, Operand::Word(0)) => Expression::Copy(a),
            // SHIFTL would bring the top bits round.
            (Binary::ShiftLeft, Operand::Word(count @ 1..24)) => {
                Expression::Binary(Binary::Multiply, a, Operand::Word(wrap(1 << count)))
            }
            // SHIFTR moves at most 16 places, and copies the sign.
            (Binary::ShiftRight, Operand::Word(count @ 1..24)) => {
                let places = [count.min(16), count - 16].into_iter().filter(|&places| places > 0);
                let shifted = places.fold(a, |a, places| self.wrapping(operator, a, Operand::Word(places)));
                Expression::Binary(Binary::And, shifted, Operand::Word(MAXINT >> (count - 1)))
            }
            (Binary::ShiftLeft | Binary::ShiftRight, _) => Expression::Copy(Operand::Word(0)),
            _ => Expression::Binary(operator, a, b),
        }
    }

    fn call(&mut self, callee: Callee, arguments: &[Operand], result: Option<NameId>) {
        let fixed = &self.layout.fixed;
        let mut arguments = arguments.to_vec();
        match (callee, arguments.as_slice()) {
            (MOVE, &[Operand::Address(to), Operand::Address(from), Operand::Word(size @ ..=SHORT_MOVE)]) => {
                let words = (0..size / 3).map(|word| (3 * word, Scalar::Word));
                for (offset, scalar) in words.chain((size - size % 3..size).map(|offset| (offset, Scalar::Byte))) {
                    self.store(Operand::Memory(from.plus(offset), scalar), Operand::Memory(to.plus(offset), scalar));
                }
                return;
            }
            _ if is_list_call(callee) => return self.list_call(callee, &arguments),
            (Callee::Indirect, _) => {
                for (operand, offset) in arguments.drain(..2).zip([0, 3]).collect::<Vec<_>>() {
                    self.store(operand, Operand::Memory(Address::of(fixed.callee, offset), Scalar::Word));
                }
            }
            (Callee::Runtime(name), _) if name == Primitive::New.name() => arguments.push(match self.layout.stack {
                Some(FrameKind::Linked) => Operand::Name(fixed.next),
                Some(_) if !self.layout.records[self.routine].frees_base => {
                    Operand::Address(Address::of(fixed.frame, 0))
                }
                _ => Operand::Address(Address::of(fixed.stack, 0)),
            }),
            _ => {}
        }
        let arguments = arguments.into_iter().map(|argument| self.operand(argument)).collect();
        self.pass(callee, arguments, result);
    }

    fn pass(&mut self, callee: Callee, arguments: Vec<Operand>, result: Option<NameId>) {
        let fixed = &self.layout.fixed;
        let area = if let Callee::Runtime(_) = callee { fixed.runtime_arguments } else { fixed.arguments };
        let takes_x = matches!(callee, Callee::Routine(callee) if self.layout.records[callee].takes_x);
        let ways: Vec<_> = passing(arguments.iter().map(|&argument| self.names.is_real(argument)), takes_x).collect();
        let mut in_registers = Vec::new();
        for (&argument, way) in arguments.iter().zip(ways) {
            if let Passing::Memory(offset, scalar) = way {
                self.push(QuadKind::Store { to: Operand::Memory(Address::of(area, offset), scalar), from: argument });
                let size = &mut self.names.all[area].data_type;
                *size = DataType::Block(size.size().max(offset as u32 + 6));
            } else {
                in_registers.push(argument);
            }
        }
        let arguments = in_registers.into_iter().map(|argument| self.out_of_memory(argument)).collect();
        self.push(QuadKind::Call { callee, arguments, result });
    }

    /// XREAD and XWRITE take a list of fixed addresses, so any other item goes by way of a static word.
    fn list_call(&mut self, callee: Callee, items: &[Operand]) {
        let mut arguments = Vec::new();
        let mut afterwards = Vec::new();
        let mut used = 0;
        for &item in items {
            let address = item.address().or(item.name().map(|name| Address::of(name, 0)));
            let is_fixed = |address: &Address| {
                let is_static = |name| !self.names.is_temporary(name) && !self.layout.displacements.contains_key(&name);
                address.index.is_none() && address.name().is_some_and(is_static)
            };
            let is_byte = matches!(item, Operand::Memory(_, Scalar::Byte));
            if let Some(address) = address.filter(|address| is_fixed(address) && !is_byte) {
                arguments.push(Operand::Address(address));
                continue;
            }
            if used == self.list.len() {
                self.list.push(self.names.add_static("ITEM", Role::Variable(None), DataType::Block(3)));
            }
            let stand_in = Address::of(self.list[used], 0);
            used += 1;
            arguments.push(Operand::Address(stand_in));
            match item {
                Operand::Address(mut target) => {
                    target.index = target.index.map(|index| {
                        let index = self.operand(Operand::Name(index));
                        self.temporary(Expression::Copy(index))
                    });
                    afterwards.push((Operand::Memory(stand_in, Scalar::Word), target));
                }
                value => self.store(value, Operand::Memory(stand_in, Scalar::Word)),
            }
        }
        self.push(QuadKind::Call { callee, arguments, result: None });
        for (from, target) in afterwards {
            match target.name().filter(|&name| self.names[name].data_type.scalar().is_some()) {
                Some(name) => self.copy(from, name),
                None => self.store(from, Operand::Memory(target, Scalar::Word)),
            }
        }
    }

    /// A scalar that one instruction cannot reach from B, as memory.
    fn in_memory(&self, name: NameId) -> Option<Operand> {
        let displacement = self.layout.displacements.get(&name)?;
        let scalar = if self.names[name].data_type == DataType::Real { Scalar::Real } else { Scalar::Word };
        let is_far = self.layout.is_outer(name, self.routine, self.names) || !(0..=REACH - 2).contains(displacement);
        is_far.then_some(Operand::Memory(Address::of(name, 0), scalar))
    }

    /// The operand in a form that any instruction can take.
    fn operand(&mut self, operand: Operand) -> Operand {
        match operand {
            Operand::Name(name) => self.in_memory(name).map_or(operand, |memory| self.reachable(memory)),
            Operand::Memory(_, scalar) => {
                let memory = self.reachable(operand);
                if scalar == Scalar::Byte { self.out_of_memory(memory) } else { memory }
            }
            Operand::Address(address) => self.address_value(address),
            Operand::Display => match self.layout.records[self.routine].display_copy {
                Some(copy) => self.address_value(Address::of(copy, 0)),
                None => Operand::Word(0),
            },
            _ => operand,
        }
    }

    fn address_value(&mut self, address: Address) -> Operand {
        let address = self.within_reach(address);
        let Some(index) = address.index.map(Operand::Name) else { return Operand::Address(address) };
        let start = match address.name() {
            Some(name) if self.layout.is_outer(name, self.routine, self.names) => {
                Operand::Word(self.layout.displacements[&name] + address.offset)
            }
            Some(_) => Operand::Address(Address { index: None, ..address }),
            None => Operand::Word(address.offset),
        };
        if start == Operand::Word(0) { index } else { self.wrapping(Binary::Add, index, start) }
    }

    fn reachable(&mut self, memory: Operand) -> Operand {
        let Operand::Memory(address, scalar) = memory else { return memory };
        Operand::Memory(self.within_reach(address), scalar)
    }

    /// Moves into the index whatever of the address an instruction cannot hold.
    fn within_reach(&mut self, Address { mut base, index, mut offset }: Address) -> Address {
        let mut terms: SmallVec<[_; 3]> = index.map(|index| self.operand(Operand::Name(index))).into_iter().collect();
        let in_record =
            if let Base::Name(name) = base { self.layout.displacements.get(&name).map(|&at| (name, at)) } else { None };
        let (start, reach, fallback) = match (base, in_record) {
            (_, Some((name, at))) if self.layout.is_outer(name, self.routine, self.names) => {
                terms.extend(self.layout.display_entry(self.names[name].owner).map(Operand::Name));
                (at, 0..1 << 20, Base::Unknown)
            }
            (_, Some((_, at))) => {
                (at, 0..if self.is_lean { TOP } else { REACH + 1 }, Base::Name(self.layout.fixed.frame))
            }
            (Base::Name(name), None) => (0, -REACH..self.names[name].data_type.size() as i32 + 1, base),
            _ if terms.is_empty() => (0, 0..0, base),
            (Base::Heap, _) if self.layout.records[self.routine].has_second_index => (0, -HEAP_HEADER..1 << 20, base),
            _ => (0, 0..1 << 20, base),
        };
        let displacement = wrap(i64::from(start) + i64::from(offset));
        if !reach.contains(&displacement) {
            terms.push(Operand::Word(displacement));
            (base, offset) = (fallback, 0);
        }
        let index = terms.into_iter().reduce(|sum, term| self.wrapping(Binary::Add, sum, term));
        Address {
            base,
            index: index.map(|index| index.name().unwrap_or_else(|| self.temporary(Expression::Copy(index)))),
            offset,
        }
    }
}
