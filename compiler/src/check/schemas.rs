//! Array parameters that take their bounds from the argument: the conformant arrays of ISO 7185, and the open arrays of
//! Turbo Pascal, which always count from 0.
//!
//! The caller passes the array's address, and after it the bounds as words of their own: a *dope vector*. The address
//! formula of Fig. 5.25 is then worked out with those, where an ordinary array has constants.

use rustc_hash::FxHashMap;
use sicpas_base::word::MAXINT;
use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::scope::Meaning;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, Statement, StatementKind, Storage, Subscript};
use super::types::{TypeId, TypeKind, Types};
use crate::fault::FaultKind;
use crate::ids::VariableId;
use crate::operator::Binary;
use crate::primitive::Primitive;
use crate::syntax::tree::{self, Name, Passing};

/// What is known about the schemas met so far.
#[derive(Default)]
pub(super) struct Schemas {
    /// For the type of a conformant parameter as its heading has it, the names of its bounds.
    names: FxHashMap<TypeId, [Name; 2]>,
    /// For the type that the parameter has inside its routine, the variables that hold them. An open array has no first.
    bounds: FxHashMap<TypeId, (Option<VariableId>, VariableId)>,
}

/// What goes with an array that is passed.
#[derive(Default)]
pub(super) struct Dope {
    pub(super) bounds: Vec<Expression>,
    /// What is to be done after the call.
    pub(super) afterwards: Vec<Statement>,
}

impl Checker {
    /// The type of a parameter, which alone may be a schema.
    pub(super) fn parameter_type(&mut self, written: &tree::Type) -> TypeId {
        let ty = match &written.kind {
            tree::TypeKind::Open(element) => {
                let element = self.denoted(element);
                Some(self.program.types.add(TypeKind::Schema { index: Types::INTEGER, element, is_open: true }))
            }
            tree::TypeKind::Conformant(subscripts, element) => self.conformant(subscripts, element),
            _ => return self.denoted(written),
        };
        ty.filter(|&ty| self.innermost(ty) != Types::UNKNOWN).unwrap_or(Types::UNKNOWN)
    }

    fn conformant(&mut self, subscripts: &[(tree::Type, Name)], element: &tree::Type) -> Option<TypeId> {
        let is_schema = matches!(element.kind, tree::TypeKind::Conformant(..));
        let mut ty = if is_schema { self.parameter_type(element) } else { self.denoted(element) };
        for (bounds, index) in subscripts.iter().rev() {
            let names = match &bounds.kind {
                tree::TypeKind::Subrange(first, last) => match (&first.kind, &last.kind) {
                    (tree::ExpressionKind::Name(first), tree::ExpressionKind::Name(last)) => {
                        Some([first.clone(), last.clone()])
                    }
                    _ => None,
                },
                _ => None,
            };
            let Some(names) = names else {
                let help = message!("bounds-not-names.help");
                return self.error_with(bounds.span, message!("bounds-not-names"), Some(help));
            };
            let written = tree::Type { kind: tree::TypeKind::Named(index.clone()), span: index.span };
            let index = self.ordinal_type(&written, |ty| message!("subscript-not-ordinal", ty))?;
            let index = if self.is_wide(index) { Types::INTEGER } else { index };
            ty = self.program.types.add(TypeKind::Schema { index, element: ty, is_open: false });
            self.schemas.names.insert(ty, names);
        }
        Some(ty)
    }

    pub(super) fn is_schema(&self, ty: TypeId) -> bool {
        matches!(self.types().kind(ty), TypeKind::Schema { .. })
    }

    fn innermost(&self, ty: TypeId) -> TypeId {
        if let TypeKind::Schema { element, .. } = *self.types().kind(ty) { self.innermost(element) } else { ty }
    }

    /// Declares the array and its bounds. Of several arrays in one group, the first gives the bounds their names.
    pub(super) fn schema_parameter(&mut self, name: &Name, ty: TypeId, names_bounds: bool) -> VariableId {
        let array = self.new_parameter(name, ty, Storage::Reference);
        self.program.variables[array].ty = self.bound_parameters(name, ty, names_bounds);
        array
    }

    /// A type like the schema, whose bounds are new parameters.
    fn bound_parameters(&mut self, array: &Name, schema: TypeId, names_bounds: bool) -> TypeId {
        let TypeKind::Schema { index, element, is_open } = *self.types().kind(schema) else { return schema };
        let names = self.schemas.names.get(&schema).filter(|_| names_bounds).cloned();
        let mut declare = |position: usize, role: &str| {
            let made_up = Name { text: format!("{}_{role}", array.text), span: array.span };
            let name = names.as_ref().map(|names| &names[position]);
            let variable = self.new_parameter(name.unwrap_or(&made_up), self.types().host(index), Storage::Automatic);
            self.program.variables[variable].hidden = name.is_none();
            self.read_only.insert(variable);
            self.usage.set.insert(variable);
            if let Some(name) = name {
                self.declare(name, Meaning::Variable(variable));
            }
            variable
        };
        let bounds = ((!is_open).then(|| declare(0, "low")), declare(1, "high"));
        let element = self.bound_parameters(array, element, names_bounds);
        let ty = self.program.types.add(TypeKind::Schema { index, element, is_open });
        self.schemas.bounds.insert(ty, bounds);
        ty
    }

    /// The first and the last subscript of any array. Those of a wide type count from 0.
    pub(super) fn bounds_of_array(&self, ty: TypeId, span: Span) -> Option<(Expression, Expression)> {
        if let Some(&(low, high)) = self.schemas.bounds.get(&ty) {
            let load = |variable| self.place_of(variable, span).load();
            return Some((low.map_or(Expression::integer(0, span), load), load(high)));
        }
        let dimension = *self.types().dimensions(ty).first()?;
        let index = if self.is_wide(dimension.index) { Types::INTEGER } else { self.types().host(dimension.index) };
        Some((Expression::word(dimension.low, index, span), Expression::word(dimension.high, index, span)))
    }

    /// How many elements an array has.
    pub(super) fn count_of(&self, ty: TypeId, span: Span) -> Option<Expression> {
        let (low, high) = self.bounds_of_array(ty, span)?;
        Some(match (low.kind.clone(), high.kind.clone()) {
            (ExpressionKind::Word(low), ExpressionKind::Word(high)) => Expression::integer(high - low + 1, span),
            _ => difference(high, low).with(Binary::Add, 1, span),
        })
    }

    /// The bytes that a value takes.
    pub(super) fn size_of(&self, ty: TypeId, span: Span) -> Expression {
        match (self.types().kind(ty), self.count_of(ty, span)) {
            (&TypeKind::Schema { element, .. }, Some(count)) => {
                count.binary(Binary::Multiply, self.size_of(element, span), Types::INTEGER, span)
            }
            _ => Expression::integer(self.types().size(ty) as i32, span),
        }
    }

    /// An element of an array of either kind.
    pub(super) fn element_at(&mut self, array: Place, mut values: Vec<Expression>, span: Span) -> Option<Place> {
        let TypeKind::Schema { element, .. } = *self.types().kind(array.ty) else {
            return self.index(array, values, span);
        };
        let (low, high) = self.bounds_of_array(array.ty, span)?;
        let within = |distance: Expression| {
            let span = distance.span;
            Expression::new(
                ExpressionKind::Checked(Box::new(distance), (0, MAXINT), FaultKind::Bounds),
                Types::INTEGER,
                span,
            )
        };
        // The subscript is evaluated once, and measured from each end in turn.
        let last = difference(high, low.clone());
        let from_last = within(difference(last.clone(), within(difference(values.pop()?, low))));
        let steps = difference(last, from_last);
        let (value, width) = match self.is_schema(element) {
            true => (steps.binary(Binary::Multiply, self.size_of(element, span), Types::INTEGER, span), 1),
            false => (steps, self.types().size(element)),
        };
        let subscripts = vec![Subscript { value, low: 0, high: MAXINT, stride: 1 }];
        Some(Place { kind: PlaceKind::Element { array: Box::new(array), subscripts, width }, ty: element, span })
    }

    /// `a := b`, for two conformant arrays, which must turn out to have one size.
    pub(super) fn assign_schema(&mut self, target: Place, value: Operand) -> Option<()> {
        let span = self.body.span;
        let source = self.large(value, target.ty)?;
        let (size, other) = (self.size_of(target.ty, span), self.size_of(source.ty, span));
        let excess = Box::new(difference(size.clone(), other));
        self.kept(Expression::new(ExpressionKind::Checked(excess, (0, 0), FaultKind::Overrun), Types::INTEGER, span));
        self.emit_call(call!(span, "XBMOVE", target, source, size, 0));
        Some(())
    }

    /// The array to pass for a schema. A value parameter gets a copy, which the caller makes as it knows the size.
    pub(super) fn schema_argument(
        &mut self,
        written: &tree::Expression,
        passing: Passing,
        schema: TypeId,
        dope: &mut Dope,
    ) -> Option<Place> {
        let TypeKind::Schema { element, is_open, .. } = *self.types().kind(schema) else { return None };
        let span = written.span;
        let operand = match &written.kind {
            _ if passing == Passing::Var => Operand::Large(self.changed_by_callee(written)?),
            tree::ExpressionKind::Set(members) if is_open => {
                let (list, count) = self.listed(members, element, span)?;
                dope.bounds.push(Expression::integer(count - 1, span));
                return Some(list);
            }
            _ => self.operand(written)?,
        };
        let array = match operand.constant_text(self.types()) {
            Some(text) if !text.is_empty() && element == Types::CHAR => self.bare_text(Operand::Text(text, span))?,
            _ if let Operand::Large(place) = &operand => place.clone(),
            _ => return self.unfit(&operand, schema),
        };
        if self.conform(array.ty, schema, span, &mut dope.bounds).is_none() {
            return self.unfit(&Operand::Large(array), schema);
        }
        Some(match passing {
            Passing::Value if self.is_schema(array.ty) => self.copy_in_heap(array, dope),
            Passing::Value => self.computed(array.ty, span, |this, copy| this.emit(StatementKind::Copy(copy, array))),
            _ => array,
        })
    }

    /// Adds the bounds that an array passes for a schema, if it conforms to it.
    fn conform(&mut self, actual: TypeId, schema: TypeId, span: Span, bounds: &mut Vec<Expression>) -> Option<()> {
        let TypeKind::Schema { index, element, is_open } = *self.types().kind(schema) else {
            return self.types().same(actual, schema).then_some(());
        };
        let inner = match *self.types().kind(actual) {
            TypeKind::Schema { element, .. } => element,
            // The rows of an array in column-major order do not lie in one piece.
            _ => self.types().dimensions(actual).first()?.selects?,
        };
        let (low, high) = self.bounds_of_array(actual, span)?;
        if is_open {
            bounds.push(difference(high, low));
        } else if self.types().host(low.ty) == self.types().host(index) && !self.has_wide_subscript(actual) {
            bounds.extend([low, high].map(|bound| self.confined(bound, index, FaultKind::Range)));
        } else {
            return None;
        }
        self.conform(inner, element, span, bounds)
    }

    fn has_wide_subscript(&self, ty: TypeId) -> bool {
        matches!(*self.types().kind(ty), TypeKind::Array { index, .. } if self.is_wide(index))
    }

    /// A copy of an array whose size is known only as the program runs. It is disposed after the call.
    fn copy_in_heap(&mut self, array: Place, dope: &mut Dope) -> Place {
        let (ty, span) = (array.ty, array.span);
        let pointer = self.scratch(Types::POINTER, span);
        let block = Place { kind: PlaceKind::Target(Box::new(pointer.clone().load())), ty, span };
        let size = self.size_of(ty, span);
        dope.afterwards
            .extend(self.nested(|this| this.emit_call(call!(span, Primitive::Dispose, block.clone(), size.clone()))));
        self.bound_after(block.clone(), |this| {
            this.emit(StatementKind::Assign(pointer, call!(span, Primitive::New, size.clone()).giving(Types::POINTER)));
            this.emit_call(call!(span, "XBMOVE", block, array, size, 0));
        })
    }

    /// `[a, b, c]` as an array that counts from 0, and its length.
    pub(super) fn listed(&mut self, members: &[tree::Range], element: TypeId, span: Span) -> Option<(Place, i32)> {
        if let Some(last) = members.iter().find_map(|member| member.last.as_ref()) {
            return self.error(last.span, message!("range-in-list"));
        }
        let count = members.len() as i32;
        let index = self.shared_type(TypeKind::Subrange { host: Types::INTEGER, low: 0, high: (count - 1).max(0) });
        let ty = self.shared_type(TypeKind::Array { index, element });
        let mut is_right = true;
        let list = self.computed(ty, span, |this, list| {
            for (position, member) in (0..).zip(members) {
                let target = this.index(list.clone(), vec![Expression::integer(position, span)], span);
                let value = this.operand_for(&member.first, element);
                is_right &= target.zip(value).and_then(|(target, value)| this.store(target, value)).is_some();
            }
        });
        is_right.then_some((list, count))
    }
}

/// `a - b`, for ordinal values.
fn difference(a: Expression, b: Expression) -> Expression {
    let span = a.span;
    match (&a.kind, &b.kind) {
        (ExpressionKind::Word(a), ExpressionKind::Word(b)) => Expression::integer(a - b, span),
        (_, ExpressionKind::Word(0)) => a.retyped(Types::INTEGER),
        _ => a.binary(Binary::Subtract, b, Types::INTEGER, span),
    }
}
