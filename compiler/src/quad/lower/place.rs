//! Addresses: the arithmetic of subscripts (Figs. 5.25 and 5.26), fields and pointers.
//!
//! This arithmetic is the compiler's own, so it never traps; a check on each subscript guards it instead.

use sicpas_base::Span;
use sicpas_base::word::{MAXINT, MININT};

use super::Lowerer;
use crate::check::typed::{ExpressionKind, Place, PlaceKind, Storage, Subscript};
use crate::check::types::TypeKind;
use crate::fault::FaultKind;
use crate::ids::VariableId;
use crate::quad::listing::hexadecimal;
use crate::quad::{Address, Base, Binary, Check, DataType, Expression, NameId, Operand, QuadKind, Role, wrap};
use crate::value::{HEAP_HEADER, Scalar};

impl<'a> Lowerer<'a> {
    /// The operand that reads or writes a scalar place.
    pub(super) fn location(&mut self, place: &'a Place) -> Operand {
        let scalar = self.program.types.scalar(place.ty).unwrap_or(Scalar::Word);
        let address = self.address(place);
        match address.name() {
            Some(name) if self.names[name].data_type.scalar().is_some() => Operand::Name(name),
            _ => Operand::Memory(address, scalar),
        }
    }

    pub(super) fn address(&mut self, place: &'a Place) -> Address {
        match &place.kind {
            PlaceKind::Variable(variable) => self.variable(*variable),
            PlaceKind::Field { record, offset, .. } => self.address(record).plus(*offset as i32),
            PlaceKind::Element { array, subscripts, width } => self.element(array, subscripts, *width, place.span),
            PlaceKind::Target(pointer) => {
                let pointer = self.expression(pointer);
                let pointer = self.named(pointer, place.span);
                self.check(Operand::Name(pointer), (1, MAXINT), FaultKind::Nil, place.span);
                let block = Address { base: Base::Heap, index: Some(pointer), offset: 0 };
                let header = Operand::Memory(block.plus(-HEAP_HEADER), Scalar::Word);
                self.check(header, (1, MAXINT), FaultKind::Disposed, place.span);
                block
            }
            PlaceKind::At(pointer) => {
                let pointer = self.expression(pointer);
                let pointer = self.snapshot(pointer, place.span);
                Address { base: Base::Unknown, index: Some(self.named(pointer, place.span)), offset: 0 }
            }
            PlaceKind::Constant(bytes) => {
                let name = *self.constants.entry(bytes).or_insert_with(|| {
                    // The bytes of a short set might pass for a text.
                    let is_a_set = matches!(self.program.types.kind(place.ty), TypeKind::Set(_));
                    let spelling = if is_a_set { hexadecimal(bytes) } else { String::new() };
                    let name = self.names.add_static(spelling, Role::Constant, DataType::Block(bytes.len() as u32));
                    self.names.all[name].initial = bytes.as_slice().into();
                    name
                });
                Address::of(name, 0)
            }
            PlaceKind::Computed(statements, variable) => {
                self.statements(statements);
                self.variable(*variable)
            }
        }
    }

    fn variable(&self, variable: VariableId) -> Address {
        let name = self.variables[variable];
        match (&self.program.variables[variable].storage, self.bound.get(&variable)) {
            (_, Some(&bound)) => bound,
            (Storage::Reference, _) => Address { base: Base::Unknown, index: Some(name), offset: 0 },
            _ => Address::of(name, self.names[name].data_type.start()),
        }
    }

    /// `width * ((s1 - l1) * stride1 + (s2 - l2) * stride2 + ...)` bytes into the array.
    fn element(&mut self, array: &'a Place, subscripts: &'a [Subscript], width: u32, span: Span) -> Address {
        let mut array = self.address(array);
        if let Some(elements) = subscripts.iter().map(constant_step).sum::<Option<i64>>() {
            return array.plus(wrap(elements * i64::from(width)));
        }
        if subscripts.iter().any(|subscript| subscript.value.calls) {
            array = self.snapshot_address(array, span);
        }
        let mut sum = Operand::Word(0);
        for (n, Subscript { value, low, high, stride }) in subscripts.iter().enumerate() {
            if value.calls {
                sum = self.snapshot(sum, span);
            }
            let mut step = self.expression(value);
            if self.program.types.scalar(value.ty) != Some(Scalar::Byte) || (*low, *high) != (0, 255) {
                self.check(step, (*low, *high), FaultKind::Index, value.span);
            }
            if *low != 0 {
                step = self.wrapping(Binary::Subtract, step, Operand::Word(*low), span);
            }
            if *stride != 1 {
                step = self.wrapping(Binary::Multiply, step, Operand::Word(*stride as i32), span);
            }
            sum = if n == 0 { step } else { self.wrapping(Binary::Add, sum, step, span) };
        }
        if width != 1 {
            sum = self.wrapping(Binary::Multiply, sum, Operand::Word(width as i32), span);
        }
        if let Some(index) = array.index {
            sum = self.wrapping(Binary::Add, Operand::Name(index), sum, span);
        }
        Address { index: Some(self.named(sum, span)), ..array }
    }

    fn wrapping(&mut self, operator: Binary, left: Operand, right: Operand, span: Span) -> Operand {
        Operand::Name(self.compute(Expression::Binary(operator, left, right), DataType::Word, false, span))
    }

    pub(super) fn check(&mut self, value: Operand, (low, high): (i32, i32), kind: FaultKind, span: Span) {
        let (least, most) = if let Operand::Word(value) = value { (value, value) } else { (MININT, MAXINT) };
        let (tests_low, tests_high) = (least < low, most > high);
        if self.checks && (tests_low || tests_high) {
            self.emit(QuadKind::Check(Check { value, low, high, kind, tests_low, tests_high, scale: 1 }), span);
        }
    }

    /// A name with the operand's value.
    pub(super) fn named(&mut self, operand: Operand, span: Span) -> NameId {
        match operand {
            Operand::Name(name) => name,
            _ => self.compute(Expression::Copy(operand), self.names.data_type_for(operand), false, span),
        }
    }

    /// An operand with this value that later assignments cannot change: a copy in a temporary, if need be.
    pub(super) fn snapshot(&mut self, operand: Operand, span: Span) -> Operand {
        match operand {
            Operand::Name(name) if self.names.is_temporary(name) => operand,
            Operand::Name(_) | Operand::Memory(..) => {
                Operand::Name(self.compute(Expression::Copy(operand), self.names.data_type_for(operand), false, span))
            }
            Operand::Address(address) => Operand::Address(self.snapshot_address(address, span)),
            _ => operand,
        }
    }

    pub(super) fn snapshot_address(&mut self, address: Address, span: Span) -> Address {
        if address.base == Base::Unknown {
            return address; // Nothing assigns to a VAR parameter's own word.
        }
        let index = address.index.and_then(|index| self.snapshot(Operand::Name(index), span).used_name());
        Address { index, ..address }
    }
}

/// How many elements a subscript passes over, if it is a constant within its bounds.
fn constant_step(subscript: &Subscript) -> Option<i64> {
    match subscript.value.kind {
        ExpressionKind::Word(value) if (subscript.low..=subscript.high).contains(&value) => {
            Some(i64::from(value - subscript.low) * i64::from(subscript.stride))
        }
        _ => None,
    }
}

/// Whether finding the place can change a variable.
pub(super) fn has_effects(place: &Place) -> bool {
    match &place.kind {
        PlaceKind::Variable(_) | PlaceKind::Constant(_) => false,
        PlaceKind::Field { record, .. } => has_effects(record),
        PlaceKind::Element { array, subscripts, .. } => {
            has_effects(array) || subscripts.iter().any(|subscript| subscript.value.calls)
        }
        PlaceKind::Target(pointer) | PlaceKind::At(pointer) => pointer.calls,
        PlaceKind::Computed(..) => true,
    }
}
