//! The loops that the typed tree has no statement for, in terms of those that it has: a FOR that counts with a wide
//! integer, and `for ... in`.

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::names::Wanted;
use super::typed::{Expression, ExpressionKind, For, Place, PlaceKind, Statement, StatementKind};
use super::types::{TypeId, TypeKind, Types};
use super::wide::Wide;
use crate::operator::{Binary, Relation};
use crate::syntax::tree::{self, Name, Operator};

impl Checker {
    /// `if first <= last then begin i := first - 1; repeat i := i + 1; body until i >= last end`.
    pub(super) fn wide_for(
        &mut self,
        counter: Place,
        first: Wide,
        last: Wide,
        down: bool,
        body: Vec<Statement>,
    ) -> Option<()> {
        let span = self.body.span;
        let (first, last) = (self.kept_wide(first), self.kept_wide(last));
        let in_order = if down { Relation::GreaterOrEqual } else { Relation::LessOrEqual };
        let runs = self.wide_comparison(in_order, first.clone(), last.clone(), span);
        let mut checked = None;
        self.emit_if(runs, |this| {
            let steps = match this.types().scalar(counter.ty) {
                Some(_) => Some(this.count_with_real(counter, first, last, down)),
                None => this.count_with_pair(counter, first, last, down),
            };
            checked = steps.map(|(mut iteration, is_done)| {
                iteration.extend(body);
                this.emit(StatementKind::Repeat(iteration, is_done));
            });
        });
        checked
    }

    /// Emits what comes before the loop. Gives what starts each iteration, and the test that ends the last.
    fn count_with_real(&mut self, counter: Place, first: Wide, last: Wide, down: bool) -> (Vec<Statement>, Expression) {
        let (ty, span) = (counter.ty, self.body.span);
        let (first, last) = (self.in_32_bits(first, ty), self.in_32_bits(last, ty));
        let last = if last.calls { self.kept(last) } else { last };
        let step = Expression::real(if down { -1.0 } else { 1.0 }, span);
        self.emit(StatementKind::Assign(counter.clone(), first.binary(Binary::Subtract, step.clone(), ty, span)));
        let next = counter.clone().load().binary(Binary::Add, step, ty, span);
        let advance = self.nested(|this| this.emit(StatementKind::Assign(counter.clone(), next)));
        (advance, counter.load().compare(reached(down), last, span))
    }

    /// A pair has no room for the value before the first, so a hidden one runs a step ahead of the variable.
    fn count_with_pair(
        &mut self,
        counter: Place,
        first: Wide,
        last: Wide,
        down: bool,
    ) -> Option<(Vec<Statement>, Expression)> {
        let span = self.body.span;
        let next = self.scratch(counter.ty, span);
        // Both bounds must fit the variable.
        self.store(next.clone(), last.clone().into())?;
        self.store(next.clone(), first.into())?;
        let value = self.pair_in(counter.clone());
        let is_last = self.wide_comparison(reached(down), value.clone(), last.clone(), span);
        let following =
            self.wide_binary(Binary::Add, value.clone(), Wide::number(if down { -1 } else { 1 }, span), span)?;
        let advance = self.nested(|this| {
            this.emit(StatementKind::Copy(counter, next.clone()));
            this.emit_if(is_last.negated(span), |this| _ = this.store(next, following.into()));
        });
        Some((advance, self.wide_comparison(reached(down), value, last, span)))
    }

    /// `for variable in values do body`.
    pub(super) fn for_in(&mut self, name: &Name, values: &tree::Expression, body: &tree::Statement) -> Option<()> {
        let variable =
            self.changed(&tree::Expression { kind: tree::ExpressionKind::Name(name.clone()), span: name.span });
        let collection = variable.as_ref().and_then(|variable| self.collection(values, variable.ty));
        let protected = variable.as_ref().and_then(|variable| self.variable_of(variable));
        self.body.counters.extend(protected);
        let body = self.loop_body(std::slice::from_ref(body));
        self.body.counters.pop_if(|last| Some(*last) == protected);

        self.around_body(|this| this.go_through(variable?, collection?, body, values.span))
    }

    fn go_through(&mut self, variable: Place, collection: Collection, body: Vec<Statement>, span: Span) -> Option<()> {
        let (first, last, source) = collection;
        let index = self.scratch(self.types().host(first.ty), span);
        let value = match &source {
            Source::Elements(array) => {
                let element = self.element_at(array.clone(), vec![index.clone().load()], span)?;
                self.fetch(element)?
            }
            Source::Values | Source::Members(_) => index.clone().load().into(),
        };
        let mut stored = None;
        let mut iteration = self.nested(|this| stored = this.store(variable, value));
        iteration.extend(body);
        if let Source::Members(set) = source {
            let is_member = self.combine(Operator::In, span, index.clone().load().into(), Operand::Large(set))?;
            let is_member = self.convert(is_member, Types::BOOLEAN)?;
            iteration = self.nested(|this| this.emit(StatementKind::If(is_member, iteration, Vec::new())));
        }
        let PlaceKind::Variable(variable) = index.kind else { return None };
        let counting = For { variable, from: first, to: last, down: false, check: None, body: iteration };
        self.emit(StatementKind::For(Box::new(counting)));
        stored
    }

    fn collection(&mut self, written: &tree::Expression, wanted: TypeId) -> Option<Collection> {
        let span = written.span;
        let operand = match &written.kind {
            tree::ExpressionKind::Name(name)
                if let Some(ty) = self.resolve(name, Wanted::Structure).map(|found| self.as_type(&found, name))? =>
            {
                let (first, last) = self.all_values(ty, span)?;
                return Some((first, last, Source::Values));
            }
            // A list that no set could hold is an array.
            tree::ExpressionKind::Set(members) if self.types().bounds(wanted).is_none() => {
                let (list, count) = self.listed(members, wanted, span)?;
                let list = self.evaluate_once(list);
                return Some((
                    Expression::integer(0, span),
                    Expression::integer(count - 1, span),
                    Source::Elements(list),
                ));
            }
            _ => self.operand(written)?,
        };
        match *self.types().kind(self.types().host(operand.ty())) {
            TypeKind::String(_) | TypeKind::Char => {
                let text = self.string(operand)?;
                let copy = self.scratch(Types::STRING, span);
                self.copy(copy.clone(), text);
                let length = copy.clone().length_byte().load().retyped(Types::INTEGER);
                Some((Expression::integer(1, span), length, Source::Elements(copy)))
            }
            TypeKind::Set(member) => {
                let member = if operand.ty() == Types::EMPTY_SET { wanted } else { member };
                let (low, high) = self.types().bounds(member).unwrap_or_default();
                let [first, last] = [low.max(0), high.min(self.most_in(operand.ty()))]
                    .map(|bound| Expression::word(bound, member, span));
                let set = self.kept_copy(operand.into_place()?);
                Some((first, last, Source::Members(set)))
            }
            TypeKind::Array { .. } | TypeKind::Schema { .. } => {
                let array = self.evaluate_once(operand.into_place()?);
                let (first, last) = self.bounds_of_array(array.ty, span)?;
                Some((first, last, Source::Elements(array)))
            }
            _ => self.mismatch(&operand, message!("a-collection")),
        }
    }

    fn all_values(&mut self, ty: TypeId, span: Span) -> Option<(Expression, Expression)> {
        let Some((low, high)) = self.types().bounds(ty) else {
            return self.error(span, message!("no-bounds", ty = self.types().describe(ty)));
        };
        let word = |value| Expression::new(ExpressionKind::Word(value), ty, span);
        Some((word(low), word(high)))
    }
}

/// The first and the last value of the hidden counter, and what each stands for.
type Collection = (Expression, Expression, Source);

/// What the hidden counter of `for ... in` goes through.
enum Source {
    /// The values themselves.
    Values,
    /// The values that are in this set.
    Members(Place),
    /// The subscripts of this array or string.
    Elements(Place),
}

/// How a counter compares with its limit once it is done.
fn reached(down: bool) -> Relation {
    if down { Relation::LessOrEqual } else { Relation::GreaterOrEqual }
}
