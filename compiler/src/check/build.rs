//! Building the typed tree: constructors for its nodes, and hidden variables for values that need a place.

use sicpas_base::Span;

use super::Checker;
use super::expressions::Operand;
use super::typed::{
    Argument, Call, Callee, Expression, ExpressionKind, Place, PlaceKind, Statement, StatementKind, Storage, Variable,
};
use super::types::{TypeId, Types};
use crate::ids::{MAIN, VariableId};
use crate::operator::{Binary, Relation, Unary};
use crate::primitive::Primitive;

/// `call!(span, "XSTORE", target, 255, source)`: a call of the library or of a primitive. A place is passed by its
/// address, and an expression or a number by its value.
macro_rules! call {
    ($span:expr, $callee:expr $(, $argument:expr)*) => {{
        let span = $span;
        let arguments = vec![$($crate::check::build::Pass::pass($argument, span)),*];
        $crate::check::typed::Call { callee: $callee.into(), arguments, span }
    }};
}

/// What [`call!`] can pass.
pub(super) trait Pass {
    fn pass(self, span: Span) -> Argument;
}

impl Pass for Place {
    fn pass(self, _: Span) -> Argument {
        Argument::Address(self)
    }
}

impl Pass for Expression {
    fn pass(self, _: Span) -> Argument {
        Argument::Value(self)
    }
}

impl Pass for i32 {
    fn pass(self, span: Span) -> Argument {
        Argument::Value(Expression::integer(self, span))
    }
}

impl From<&'static str> for Callee {
    fn from(name: &'static str) -> Self {
        Self::Library(name)
    }
}

impl From<Primitive> for Callee {
    fn from(primitive: Primitive) -> Self {
        Self::Primitive(primitive)
    }
}

impl Call {
    /// The call with a first argument that says where to leave its large result.
    pub(super) fn into_place(mut self, result: Place) -> Self {
        self.arguments.insert(0, Argument::Address(result));
        self
    }

    /// The call as an expression.
    pub(super) fn giving(self, ty: TypeId) -> Expression {
        let span = self.span;
        Expression::new(ExpressionKind::Call(Box::new(self)), ty, span)
    }
}

impl Expression {
    pub(super) fn new(kind: ExpressionKind, ty: TypeId, span: Span) -> Self {
        use ExpressionKind::*;
        let calls = match &kind {
            Word(_) | Real(_) | Checking => false,
            Load(place) | Address(place) => place.calls(),
            Unary(_, a) | Not(a) | Among(a, _) | Checked(a, ..) => a.calls,
            Binary(_, a, b) | Compare(_, a, b) | And(a, b) | Or(a, b) => a.calls || b.calls,
            Call(_) => true,
        };
        Self { kind, ty, span, calls }
    }

    pub(super) fn word(value: i32, ty: TypeId, span: Span) -> Self {
        Self::new(ExpressionKind::Word(value), ty, span)
    }

    pub(super) fn integer(value: i32, span: Span) -> Self {
        Self::word(value, Types::INTEGER, span)
    }

    pub(super) fn real(value: f64, span: Span) -> Self {
        Self::new(ExpressionKind::Real(value), Types::REAL, span)
    }

    /// The same bits, seen as another ordinal type.
    pub(super) fn retyped(self, ty: TypeId) -> Self {
        Self { ty, ..self }
    }

    pub(super) fn unary(self, operation: Unary, ty: TypeId, span: Span) -> Self {
        Self::new(ExpressionKind::Unary(operation, Box::new(self)), ty, span)
    }

    pub(super) fn binary(self, operation: Binary, right: Self, ty: TypeId, span: Span) -> Self {
        Self::new(ExpressionKind::Binary(operation, Box::new(self), Box::new(right)), ty, span)
    }

    /// An operation with a number as its right operand.
    pub(super) fn with(self, operation: Binary, right: i32, span: Span) -> Self {
        self.binary(operation, Self::integer(right, span), Types::INTEGER, span)
    }

    pub(super) fn compare(self, relation: Relation, right: Self, span: Span) -> Self {
        Self::new(ExpressionKind::Compare(relation, Box::new(self), Box::new(right)), Types::BOOLEAN, span)
    }

    pub(super) fn compare_with_zero(self, relation: Relation, span: Span) -> Self {
        self.compare(relation, Self::integer(0, span), span)
    }

    pub(super) fn and(self, right: Self, span: Span) -> Self {
        Self::new(ExpressionKind::And(Box::new(self), Box::new(right)), Types::BOOLEAN, span)
    }

    pub(super) fn negated(self, span: Span) -> Self {
        Self::new(ExpressionKind::Not(Box::new(self)), Types::BOOLEAN, span)
    }
}

impl Place {
    pub(super) fn constant(bytes: Vec<u8>, ty: TypeId, span: Span) -> Self {
        Self { kind: PlaceKind::Constant(bytes), ty, span }
    }

    pub(super) fn field(self, name: &str, offset: u32, ty: TypeId, span: Span) -> Self {
        Self { kind: PlaceKind::Field { record: Box::new(self), offset, name: name.to_owned() }, ty, span }
    }

    pub(super) fn load(self) -> Expression {
        let (ty, span) = (self.ty, self.span);
        Expression::new(ExpressionKind::Load(Box::new(self)), ty, span)
    }

    /// Whether finding it runs any statements.
    pub(super) fn calls(&self) -> bool {
        match &self.kind {
            PlaceKind::Variable(_) | PlaceKind::Constant(_) => false,
            PlaceKind::Element { array, subscripts, .. } => array.calls() || subscripts.iter().any(|s| s.value.calls),
            PlaceKind::Field { record, .. } => record.calls(),
            PlaceKind::Target(pointer) | PlaceKind::At(pointer) => pointer.calls,
            PlaceKind::Computed(..) => true,
        }
    }

    /// Whether nothing that a statement does can make it another place.
    pub(super) fn is_fixed(&self) -> bool {
        match &self.kind {
            PlaceKind::Variable(_) => true,
            PlaceKind::Field { record, .. } => record.is_fixed(),
            _ => false,
        }
    }

    /// The place that it is a part of, and that is a part of no other.
    pub(super) fn whole(&self) -> &Self {
        match &self.kind {
            PlaceKind::Element { array: outer, .. } | PlaceKind::Field { record: outer, .. } => outer.whole(),
            _ => self,
        }
    }
}

impl Checker {
    /// Adds a statement to the list being built.
    pub(super) fn emit(&mut self, kind: StatementKind) {
        self.body.statements.push(Statement { kind, span: self.body.span });
    }

    pub(super) fn emit_call(&mut self, call: Call) {
        self.emit(StatementKind::Call(call));
    }

    /// Emits an IF with no ELSE.
    pub(super) fn emit_if(&mut self, condition: Expression, then: impl FnOnce(&mut Self)) {
        let then = self.nested(then);
        self.emit(StatementKind::If(condition, then, Vec::new()));
    }

    /// Evaluates an expression now, so that its value can be used several times.
    pub(super) fn kept(&mut self, value: Expression) -> Expression {
        if let ExpressionKind::Word(_) | ExpressionKind::Real(_) = value.kind {
            return value;
        }
        let place = self.scratch(value.ty, value.span);
        self.emit(StatementKind::Assign(place.clone(), value));
        place.load()
    }

    /// The same for a large value.
    pub(super) fn kept_copy(&mut self, source: Place) -> Place {
        let copy = self.scratch(source.ty, source.span);
        self.copy(copy.clone(), source);
        copy
    }

    /// The same for any value.
    pub(super) fn kept_operand(&mut self, operand: Operand) -> Operand {
        match operand {
            Operand::Scalar(value) => self.kept(value).into(),
            Operand::Wide(wide) => self.kept_wide(*wide).into(),
            Operand::Large(place) => Operand::Large(self.evaluate_once(place)),
            Operand::Text(..) => operand,
        }
    }

    /// A place that is found only once some statements have run: `fill` emits them.
    pub(super) fn bound_after(&mut self, place: Place, fill: impl FnOnce(&mut Self)) -> Place {
        let (ty, span, reference) = (place.ty, place.span, self.borrow(place.ty, Storage::Reference));
        let statements = self.nested(|this| {
            fill(this);
            this.emit(StatementKind::Bind(reference, place));
        });
        Place { kind: PlaceKind::Computed(statements, reference), ty, span }
    }

    /// What `fill` emits, as a list of its own.
    pub(super) fn nested(&mut self, fill: impl FnOnce(&mut Self)) -> Vec<Statement> {
        let outer = std::mem::take(&mut self.body.statements);
        fill(self);
        std::mem::replace(&mut self.body.statements, outer)
    }

    pub(super) fn place_of(&self, variable: VariableId, span: Span) -> Place {
        Place { kind: PlaceKind::Variable(variable), ty: self.program.variables[variable].ty, span }
    }

    /// How the block being checked stores its variables.
    pub(super) fn ordinary_storage(&self) -> Storage {
        if self.here == MAIN { Storage::Static(None) } else { Storage::Automatic }
    }

    /// A hidden variable that is free until [`Self::releasing`] ends.
    pub(super) fn borrow(&mut self, ty: TypeId, storage: Storage) -> VariableId {
        let spare = self.body.spare.get_mut(&(ty, storage == Storage::Reference)).and_then(Vec::pop);
        let variable = spare.unwrap_or_else(|| {
            self.body.hidden += 1;
            let name = format!("tmp{}", self.body.hidden);
            self.program.variables.push(Variable {
                name,
                span: self.body.span,
                ty,
                owner: self.here,
                storage,
                hidden: true,
            })
        });
        self.body.borrowed.push(variable);
        variable
    }

    /// Checks something that is evaluated by itself. Afterwards the hidden variables that it borrowed are spare again.
    pub(super) fn releasing<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.body.borrowed.len();
        let mark = self.order.mark();
        let done = work(self);
        self.order.end_expression(mark);
        for variable in self.body.borrowed.drain(kept..) {
            let Variable { ty, storage, .. } = &self.program.variables[variable];
            self.body.spare.entry((*ty, *storage == Storage::Reference)).or_default().push(variable);
        }
        done
    }

    /// Builds what surrounds a loop's body, which has been checked already. The hidden variables that the body has
    /// given back are in use again at each iteration, so none of them may hold the loop's counter or limit.
    pub(super) fn around_body<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let of_the_body = std::mem::take(&mut self.body.spare);
        let done = work(self);
        self.body.spare = of_the_body;
        done
    }

    /// A hidden variable for the rest of the statement.
    pub(super) fn scratch(&mut self, ty: TypeId, span: Span) -> Place {
        let variable = self.borrow(ty, self.ordinary_storage());
        self.place_of(variable, span)
    }

    /// A value that statements compute: `fill` emits them, and they leave it in the place given.
    pub(super) fn computed(&mut self, ty: TypeId, span: Span, fill: impl FnOnce(&mut Self, Place)) -> Place {
        let variable = self.borrow(ty, self.ordinary_storage());
        let statements = self.nested(|this| fill(this, this.place_of(variable, span)));
        Place { kind: PlaceKind::Computed(statements, variable), ty, span }
    }

    /// The value that one call leaves in the place given.
    pub(super) fn computed_by(&mut self, ty: TypeId, span: Span, call: impl FnOnce(Place) -> Call) -> Place {
        self.computed(ty, span, |this, place| this.emit_call(call(place)))
    }

    /// Finds a place now, so that it can be used several times.
    pub(super) fn evaluate_once(&mut self, place: Place) -> Place {
        if place.is_fixed() {
            return place;
        }
        let reference = self.borrow(place.ty, Storage::Reference);
        let bound = self.place_of(reference, place.span);
        self.note_alias(reference, &place);
        if self.is_in_variant(&place) {
            self.body.references_into_variants.insert(reference);
        } else {
            self.body.references_into_variants.remove(&reference);
        }
        self.emit(StatementKind::Bind(reference, place));
        bound
    }
}
