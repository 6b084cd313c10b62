//! Expressions: literals, names, and the selectors `[...]`, `.field` and `^`.

use std::cmp::Reverse;

use sicpas_assembler::float;
use sicpas_base::spelling::nearest;
use sicpas_base::word::MAXINT;
use sicpas_base::{Message, Span, message, word};

use super::Checker;
use super::names::{Found, Wanted};
use super::predefined::Predefined;
use super::scope::{Constant, Meaning};
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, Subscript};
use super::types::{Dimension, Field, LONGEST_SET, TypeId, TypeKind, Types};
use super::wide::{Wide, WideKind};
use crate::fault::FaultKind;
use crate::ids::{RoutineId, VariableId};
use crate::operator::Binary;
use crate::syntax::tree::{self, ExpressionKind as Written, Name, Prefix};

/// The most characters in a constant. Only `write` and arrays of characters can use more than 255.
const LONGEST_TEXT: usize = 4096;

/// A checked expression of any type.
#[derive(Clone, Debug)]
pub(super) enum Operand {
    /// It fits a register.
    Scalar(Expression),
    /// An integer that may not fit a word.
    Wide(Box<Wide>),
    /// An array, record, set, string or file.
    Large(Place),
    /// Constant characters, but not exactly one. They become a string or an array when it is known which is wanted.
    Text(Vec<u8>, Span),
}

impl Operand {
    pub(super) fn ty(&self) -> TypeId {
        match self {
            Self::Scalar(value) => value.ty,
            Self::Wide(wide) => wide.ty,
            Self::Large(place) => place.ty,
            Self::Text(..) => Types::STRING,
        }
    }

    pub(super) fn span(&self) -> Span {
        match self {
            Self::Scalar(Expression { span, .. }) | Self::Large(Place { span, .. }) | Self::Text(_, span) => *span,
            Self::Wide(wide) => wide.span,
        }
    }

    /// Where the value is, if it is anywhere.
    pub(super) fn into_place(self) -> Option<Place> {
        match self {
            Self::Large(place) => Some(place),
            Self::Scalar(Expression { kind: ExpressionKind::Load(place), .. }) => Some(*place),
            Self::Wide(wide) => match wide.kind {
                WideKind::Real(value) if value.ty == wide.ty => Self::Scalar(value).into_place(),
                WideKind::Pair(place) => Some(place),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn spanning(mut self, whole: Span) -> Self {
        match &mut self {
            Self::Scalar(Expression { span, .. }) | Self::Large(Place { span, .. }) | Self::Text(_, span) => {
                *span = whole
            }
            Self::Wide(wide) => wide.span = whole,
        }
        self
    }

    pub(super) fn of_constant(constant: Constant, span: Span) -> Self {
        match constant {
            Constant::Word(value, ty) => Self::Scalar(Expression::word(value, ty, span)),
            Constant::Wide(value, ty) => Wide::constant(value, ty, span).into(),
            Constant::Real(value) => Self::Scalar(Expression::real(value, span)),
            Constant::Text(text) => Self::Text(text, span),
            Constant::Set(bytes, ty) => Self::Large(Place::constant(bytes, ty, span)),
        }
    }
}

impl From<Expression> for Operand {
    fn from(value: Expression) -> Self {
        Self::Scalar(value)
    }
}

/// The value of a whole number, perhaps with a sign, if that is all that is written.
fn whole_number(written: &tree::Expression) -> Option<i64> {
    match &written.kind {
        Written::Integer(value) => Some(*value),
        Written::Unary(Prefix::Minus, inner) => match inner.kind {
            Written::Integer(value) => Some(-value),
            _ => None,
        },
        _ => None,
    }
}

/// The value of a whole number that no word can hold.
pub(super) fn oversized_number(written: &tree::Expression) -> Option<i64> {
    whole_number(written).filter(|value| !(i64::from(word::MININT)..=i64::from(MAXINT)).contains(value))
}

impl Checker {
    pub(super) fn operand(&mut self, written: &tree::Expression) -> Option<Operand> {
        let operand = self.as_stored(written)?;
        Some(self.within_its_type(operand))
    }

    /// An operand that, if it is a variable, is still only the load of its place.
    pub(super) fn as_stored(&mut self, written: &tree::Expression) -> Option<Operand> {
        let span = written.span;
        match &written.kind {
            Written::Unary(prefix, inner) if whole_number(written).is_none() => self.prefixed(*prefix, inner, span),
            Written::Integer(_) | Written::Unary(..) => self.integer_literal(written),
            Written::LargeInteger(value) => self.wide_literal(*value, span),
            Written::Real(value) => self.real_constant(*value, span),
            Written::Text(text) => self.text_constant(text.clone(), span),
            Written::Nil => Some(Expression::word(0, Types::NIL, span).into()),
            Written::Name(name) => self.named(name, Wanted::Value),
            Written::Call(name, arguments) => self.function_call(name, arguments, span),
            Written::SelectedCall(callee, arguments) => self.selected_function(callee, arguments, span),
            Written::Address(variable) => self.address_of(variable, span),
            Written::Element(..) => self.element(written),
            Written::Field(..) if let Some((Some(unit), name)) = self.as_name(written) => {
                let found = self.qualified(unit, name)?;
                // It is the variable that is set, if the unit's name starts what is.
                let name = Name { text: name.text.clone(), span };
                self.value_of(found, &name)
            }
            Written::Field(record, name) => self.field(record, name, span),
            Written::Target(pointer) => self.target(pointer, span),
            Written::Set(members) => self.set_constructor(members, LONGEST_SET, span),
            Written::Parenthesised(inner) => self.operand(inner).map(|operand| operand.spanning(span)),
            Written::Binary(operator, at, left, right) => self.operation(*operator, *at, left, right),
            Written::Error => self.give_up(),
        }
    }

    /// As [`Self::operand`]; but where a real is wanted, a whole number may be larger than `maxint`, and where a set is,
    /// no more is computed than that can hold.
    pub(super) fn operand_for(&mut self, written: &tree::Expression, wanted: TypeId) -> Option<Operand> {
        // Turbo Pascal needs no `@` before a routine that is a value, and a function may give a value of its own type.
        if self.is_procedural(wanted)
            && let Some(Found::Declared(Meaning::Routine(routine))) = self.named_by(written)
            && self.program.routines[routine].returns != Some(wanted)
        {
            return self.address_of(written, written.span);
        }
        match oversized_number(written) {
            Some(value) if wanted == Types::REAL && value.abs() < i64::MAX => {
                self.real_constant(value as f64, written.span)
            }
            _ if self.is_set(wanted) => self.set_within(written, self.types().size(wanted)),
            _ => self.operand(written),
        }
    }

    fn integer_literal(&mut self, written: &tree::Expression) -> Option<Operand> {
        if let Some(value) = oversized_number(written) {
            if !self.program.book_style || self.assumed.has_wide_types {
                return self.wide_literal(value.into(), written.span);
            }
            let message = message!("integer-too-large", least = word::MININT, maxint = MAXINT);
            return self.error_with(written.span, message, Some(message!("integer-too-large.help")));
        }
        Some(Expression::integer(whole_number(written)? as i32, written.span).into())
    }

    fn real_constant(&mut self, value: f64, span: Span) -> Option<Operand> {
        match float::round(value) {
            Ok(value) => Some(Expression::real(value, span).into()),
            Err(_) => self.error(span, message!("real-too-large")),
        }
    }

    pub(super) fn text_constant(&mut self, text: Vec<u8>, span: Span) -> Option<Operand> {
        match text[..] {
            [code] => Some(Expression::word(code.into(), Types::CHAR, span).into()),
            _ if text.len() > LONGEST_TEXT => self.error(span, message!("text-too-long", longest_text = LONGEST_TEXT)),
            _ => Some(Operand::Text(text, span)),
        }
    }

    /// The value in a place.
    pub(super) fn fetch(&mut self, place: Place) -> Option<Operand> {
        match self.types().scalar(place.ty) {
            Some(_) => Some(self.operand_of(place.load())),
            None if self.is_wide(place.ty) => Some(self.pair_in(place).into()),
            None if place.ty == Types::UNKNOWN => self.give_up(),
            None => Some(Operand::Large(place)),
        }
    }

    fn named(&mut self, name: &Name, wanted: Wanted) -> Option<Operand> {
        let found = self.resolve(name, wanted)?;
        let help = match found {
            _ if wanted != Wanted::Value || !self.is_being_set(name) => return self.value_of(found, name),
            Found::Declared(Meaning::Routine(routine)) if self.open_result(routine).is_none() => {
                message!("routine-assigned.result")
            }
            Found::Predefined(Predefined::Function(_) | Predefined::Procedure(_)) => {
                message!("routine-assigned.predefined", name = name.text)
            }
            _ => return self.value_of(found, name),
        };
        self.error_with(name.span, message!("routine-assigned", name = name.text), Some(help))
    }

    /// What a name with no arguments gives.
    pub(super) fn value_of(&mut self, found: Found, name: &Name) -> Option<Operand> {
        let span = name.span;
        match found {
            Found::Field(place) => self.read_name(place, name),
            Found::Declared(Meaning::Constant(constant)) => Some(Operand::of_constant(constant, span)),
            Found::Declared(Meaning::Variable(variable)) if self.program.variables[variable].ty != Types::ROUTINE => {
                self.note_use(variable, span);
                self.read_name(self.place_of(variable, span), name)
            }
            Found::Declared(Meaning::Routine(routine))
                if let Some(result) = self.open_result(routine).filter(|_| !self.calls_itself(routine, name)) =>
            {
                self.note_bare_name(routine, name);
                self.fetch(self.place_of(result, span))
            }
            Found::Predefined(Predefined::Word(value, ty)) => Some(Expression::word(value, ty, span).into()),
            Found::Predefined(Predefined::Wide(value)) => Some(Wide::number(value, span).into()),
            Found::Predefined(Predefined::Text(text)) => self.text_constant(text.into(), span),
            Found::Predefined(Predefined::File(stream)) => {
                Some(Operand::Large(self.standard_file_variable(stream, span)))
            }
            Found::Predefined(Predefined::Pi) => self.real_constant(std::f64::consts::PI, span),
            Found::Declared(Meaning::Type(_)) | Found::Predefined(Predefined::Type(_) | Predefined::Integers(..)) => {
                self.misused(name, &found, message!("a-value"))
            }
            found => self.apply(found, name, &[], span),
        }
    }

    fn read_name(&mut self, place: Place, name: &Name) -> Option<Operand> {
        if let Some(notes) = &mut self.watch {
            notes.read(&place);
        }
        if !self.is_being_set(name) {
            self.note_read(&place);
        }
        self.fetch(place)
    }

    /// The result of a function, if this is inside it.
    fn open_result(&self, function: RoutineId) -> Option<VariableId> {
        self.result_of(function).filter(|_| self.program.surroundings(self.here).any(|block| block == function))
    }

    /// In Turbo Pascal, a function without parameters calls itself by its bare name.
    fn calls_itself(&self, function: RoutineId, name: &Name) -> bool {
        self.switches.at(name.span).bare_calls
            && !self.is_being_set(name)
            && self.routines.signatures[&function].parameters.is_empty()
    }

    /// What stands before a selector.
    pub(super) fn structure(&mut self, written: &tree::Expression) -> Option<Operand> {
        match &written.kind {
            Written::Name(name) => self.named(name, Wanted::Structure),
            _ => self.operand(written),
        }
    }

    /// `a[i][j]` is `a[i, j]`, so all the subscripts are gathered for one address formula.
    fn element(&mut self, written: &tree::Expression) -> Option<Operand> {
        let mut array = written;
        let mut subscripts = Vec::new();
        while let Written::Element(outer, last) = &array.kind {
            subscripts.extend(last.iter().rev());
            array = outer;
        }
        subscripts.reverse();
        let mut operand = self.structure(array)?;
        let mut rest = subscripts.as_slice();
        while !rest.is_empty() {
            let array = match operand {
                Operand::Text(..) => self.string(operand)?,
                Operand::Large(array) if let TypeKind::Schema { index, .. } = *self.types().kind(array.ty) => {
                    let value = self.scalar(rest[0], self.types().host(index))?;
                    let element = self.element_at(array, vec![value], written.span)?;
                    (operand, rest) = (self.fetch(element)?, &rest[1..]);
                    continue;
                }
                Operand::Large(place) if !self.subscripts_of(place.ty).is_empty() => place,
                other => return self.not_an_array(&other, rest[0].span, rest.len() < subscripts.len()),
            };
            let dimensions = self.subscripts_of(array.ty);
            let (now, later) = rest.split_at(rest.len().min(dimensions.len()));
            let values: Vec<_> = now.iter().zip(&dimensions).map(|(value, d)| self.subscript(value, d)).collect();
            let element = self.index(array, values.into_iter().collect::<Option<_>>()?, written.span)?;
            (operand, rest) = (self.fetch(element)?, later);
        }
        Some(operand)
    }

    fn not_an_array<T>(&mut self, operand: &Operand, subscript: Span, has_earlier: bool) -> Option<T> {
        if has_earlier {
            return self.error(subscript, message!("extra-subscript"));
        }
        let help = matches!(self.types().kind(operand.ty()), TypeKind::Pointer(_))
            .then_some(message!("subscript-of-no-array.help"));
        let message = message!("subscript-of-no-array", found = self.a_value(operand.ty()));
        self.error_with(operand.span(), message, help)
    }

    /// A string is indexed like an array of characters, whose element 0 is the length.
    fn subscripts_of(&self, ty: TypeId) -> Vec<Dimension> {
        match *self.types().kind(ty) {
            TypeKind::String(room) => {
                vec![Dimension {
                    index: Types::INTEGER,
                    low: 0,
                    high: room.into(),
                    step: 1,
                    selects: Some(Types::CHAR),
                }]
            }
            _ => self.types().dimensions(ty),
        }
    }

    fn subscript(&mut self, written: &tree::Expression, dimension: &Dimension) -> Option<Expression> {
        if let Some(values) = self.types().wide_bounds(dimension.index) {
            let value = self.operand(written).and_then(|value| self.as_wide(value))?;
            let steps =
                self.wide_binary(Binary::Subtract, value, Wide::number(values.low, written.span), written.span)?;
            return self.narrowed(steps);
        }
        let value = self.scalar(written, self.types().host(dimension.index))?;
        if !self.types().is_symbolic(dimension.index) {
            self.warn_if_outside(&value, (dimension.low, dimension.high), FaultKind::Index);
        }
        Some(value)
    }

    /// The part of an array that its first subscripts select.
    pub(super) fn index(&mut self, array: Place, values: Vec<Expression>, span: Span) -> Option<Place> {
        let dimensions = self.subscripts_of(array.ty);
        let Some(ty) = dimensions.get(values.len().checked_sub(1)?)?.selects else {
            let help = message!("scattered-part.help");
            return self.error_with(span, message!("scattered-part"), Some(help));
        };
        let width = self.types().size(ty);
        let subscript =
            |(value, Dimension { low, high, step, .. })| Subscript { value, low, high, stride: step / width };
        let mut subscripts: Vec<_> = values.into_iter().zip(dimensions).map(subscript).collect();
        // The order of storage must not change the order of calls.
        if !subscripts.iter().any(|subscript| subscript.value.calls) {
            subscripts.sort_by_key(|subscript| Reverse(subscript.stride));
        }
        Some(Place { kind: PlaceKind::Element { array: Box::new(array), subscripts, width }, ty, span })
    }

    fn field(&mut self, record: &tree::Expression, name: &Name, span: Span) -> Option<Operand> {
        let operand = self.structure(record)?;
        let record = self.record_of(operand, |found| message!("field-of-no-record", found))?;
        let field = self.named_field(record.ty, name)?;
        self.fetch(record.field(&field.name, field.offset, field.ty, span))
    }

    pub(super) fn named_field(&mut self, record: TypeId, name: &Name) -> Option<Field> {
        if let Some(field) = self.field_of(record, &name.text) {
            return Some(field.clone());
        }
        let TypeKind::Record(fields) = self.types().kind(record) else { return self.give_up() };
        if name.text.is_empty() || self.skipped.contains(&super::scope::key(&name.text)) {
            return self.give_up();
        }
        let names = || fields.iter().map(|field| field.name.as_str());
        let help = match self.gives_advice().then(|| nearest(&name.text, names())).flatten() {
            Some(meant) => Some(message!("name-meant", meant)),
            None => (1..=12)
                .contains(&fields.len())
                .then(|| message!("unknown-field.help", fields = Message::list(names()))),
        };
        self.error_with(name.span, message!("unknown-field", name = name.text), help)
    }

    /// The place of an operand that must be a record, or else gets the error that `misfit` makes of what it is.
    pub(super) fn record_of(&mut self, operand: Operand, misfit: fn(Message) -> Message) -> Option<Place> {
        let help = match self.types().kind(operand.ty()) {
            TypeKind::Record(_) => return operand.into_place(),
            TypeKind::Pointer(_) => Some(message!("field-of-no-record.pointer")),
            TypeKind::Array { .. } => Some(message!("field-of-no-record.array")),
            _ => None,
        };
        self.error_with(operand.span(), misfit(self.a_value(operand.ty())), help)
    }

    fn target(&mut self, pointer: &tree::Expression, span: Span) -> Option<Operand> {
        let operand = match self.stream_named(pointer) {
            Some(stream) => Operand::Large(self.standard_file(stream, pointer.span)),
            None => self.structure(pointer)?,
        };
        let place = match operand {
            Operand::Large(file) if matches!(self.types().kind(file.ty), TypeKind::File(_)) => {
                self.buffer_variable(file, span)
            }
            _ if operand.ty() == Types::POINTER => {
                let help = message!("untyped-target.help");
                return self.error_with(span, message!("untyped-target"), Some(help));
            }
            _ => self.pointed_at(operand, span)?,
        };
        let kind = match place.kind {
            // What `@` gives has no header, by which a block that was disposed is known.
            PlaceKind::Target(pointer) if self.assumed.takes_addresses => {
                let ty = pointer.ty;
                PlaceKind::At(Box::new(Expression::new(
                    ExpressionKind::Checked(pointer, (1, MAXINT), FaultKind::Nil),
                    ty,
                    span,
                )))
            }
            kind => kind,
        };
        self.fetch(Place { kind, ..place })
    }

    /// What an operand that must be a pointer leads to.
    pub(super) fn pointed_at(&mut self, operand: Operand, span: Span) -> Option<Place> {
        match (self.types().kind(operand.ty()), operand) {
            (&TypeKind::Pointer(ty), Operand::Scalar(pointer)) if pointer.ty != Types::NIL => {
                Some(Place { kind: PlaceKind::Target(Box::new(pointer)), ty, span })
            }
            (_, other) => self.mismatch(&other, message!("a-pointer")),
        }
    }

    /// Something that is about to be changed. It counts as set once [`Self::note_set`] is told.
    pub(super) fn variable(&mut self, written: &tree::Expression) -> Option<Place> {
        let place = self.assignable(written)?;
        self.note_change(&place);
        Some(place)
    }

    /// Something that may be changed.
    pub(super) fn assignable(&mut self, written: &tree::Expression) -> Option<Place> {
        let operand = self.for_setting(written.span, |this| this.as_stored(written))?;
        let is_designator =
            matches!(written.kind, Written::Name(_) | Written::Element(..) | Written::Field(..) | Written::Target(_));
        let is_constant = matches!(
            &operand,
            Operand::Text(..)
                | Operand::Scalar(Expression { kind: ExpressionKind::Word(_) | ExpressionKind::Real(_), .. })
        ) || matches!(&operand, Operand::Wide(wide) if wide.value().is_some());
        let place = operand.into_place().filter(|_| is_designator);
        match (place.as_ref().map(|place| &place.whole().kind), &written.kind) {
            (Some(&PlaceKind::Variable(variable)), _) => self.may_change(variable, written.span).and(place),
            (Some(PlaceKind::Target(_) | PlaceKind::At(_)), _) => place,
            _ if place.as_ref().is_some_and(|place| self.holds_a_file(place.whole().ty)) => place,
            (whole, Written::Name(name)) if is_constant || matches!(whole, Some(PlaceKind::Constant(_))) => {
                let message = message!("constant-assigned", name = name.text);
                self.error_with(name.span, message, Some(message!("constant-assigned.help")))
            }

            _ => {
                let help = message!("not-a-variable.help");
                self.error_with(written.span, message!("not-a-variable"), Some(help))
            }
        }
    }

    /// A variable for a VAR parameter, which the routine may or may not change.
    pub(super) fn changed_by_callee(&mut self, written: &tree::Expression) -> Option<Place> {
        self.assignable(written).inspect(|place| self.note_set(place))
    }

    /// A variable that a call changes.
    pub(super) fn changed(&mut self, written: &tree::Expression) -> Option<Place> {
        self.variable(written).inspect(|place| self.note_set(place))
    }
}
