//! Sets, as calls of the library's `sets.pas`. Operations on constant sets are done here, and IN with a constant set
//! becomes comparisons.

use super::Checker;
use super::expressions::Operand;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, StatementKind};
use super::types::{SET_SIZE, TypeId, TypeKind, Types};
use crate::diagnostic::Span;
use crate::fault::FaultKind;
use crate::syntax::tree::{self, Operator};

/// What stands between the brackets of a set.
#[derive(Default)]
struct Members {
    /// The type of them all.
    host: Option<TypeId>,
    constant: Vec<((i32, i32), Span)>,
    computed: Vec<(Expression, Option<Expression>)>,
}

/// The members of a set, as runs from first to last.
pub fn set_ranges(bytes: &[u8]) -> Vec<(i32, i32)> {
    let has = |&member: &i32| bytes.get(member as usize / 8).is_some_and(|byte| byte >> (member % 8) & 1 == 1);
    let members: Vec<i32> = (0..=255).filter(has).collect();
    members.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1])).collect()
}

impl Checker {
    fn members(&mut self, written: &[tree::Range]) -> Option<Members> {
        let mut members = Members::default();
        for range in written {
            let first = match members.host {
                Some(host) => self.scalar(&range.first, host)?,
                None => self.ordinal(&range.first)?,
            };
            let host = *members.host.get_or_insert(self.types().host(first.ty));
            let last = match &range.last {
                Some(last) => Some(self.scalar(last, host)?),
                None => None,
            };
            let end = last.as_ref().unwrap_or(&first);
            match self.known_word(&first).zip(self.known_word(end)) {
                Some((low, high)) if low > high => {}
                Some(bounds) => members.constant.push((bounds, first.span.to(end.span))),
                None => members.computed.push((first, last)),
            }
        }
        Some(members)
    }

    pub(super) fn set_constructor(&mut self, written: &[tree::Range], span: Span) -> Option<Operand> {
        let members = self.members(written)?;
        self.build_set(members, span).map(Operand::Large)
    }

    fn build_set(&mut self, members: Members, span: Span) -> Option<Place> {
        let ty = members.host.map_or(Types::EMPTY_SET, |host| self.shared_type(TypeKind::Set(host)));
        let mut bytes = vec![0; SET_SIZE];
        for ((low, high), span) in members.constant {
            if low < 0 || high > 255 {
                return self.error(span, "the members of a set must lie in 0..255");
            }
            (low..=high).for_each(|member| bytes[member as usize / 8] |= 1 << (member % 8));
        }
        let constant = Place::constant(bytes, ty, span);
        if members.computed.is_empty() {
            return Some(constant);
        }
        Some(self.computed(ty, span, |this, set| {
            this.emit(StatementKind::Copy(set.clone(), constant));
            for (first, last) in members.computed {
                this.add_members(set.clone(), first, last);
            }
        }))
    }

    fn add_members(&mut self, set: Place, first: Expression, last: Option<Expression>) {
        let (span, possible) =
            (first.span, self.shared_type(TypeKind::Subrange { host: Types::INTEGER, low: 0, high: 255 }));
        let call = match last {
            Some(last) => call!(span, "XSETUP", set, first, last),
            None => call!(span, "XSETON", set, self.confined(first, possible, FaultKind::Range)),
        };
        self.emit_call(call);
    }

    /// `value in [...]`. If the members are constants they may be any integers.
    pub(super) fn membership_in_list(
        &mut self,
        value: &tree::Expression,
        list: &[tree::Range],
        at: Span,
        span: Span,
    ) -> Option<Operand> {
        let (value, members) = (self.operand(value), self.members(list));
        match (value?, members?) {
            (Operand::Scalar(value), members)
                if members.computed.is_empty() && members.host == Some(self.types().host(value.ty)) =>
            {
                let mut ranges: Vec<_> = members.constant.into_iter().map(|(range, _)| range).collect();
                ranges.sort_unstable();
                ranges.dedup_by(|next, run| {
                    let adjoins = next.0 <= run.1 + 1;
                    run.1 = if adjoins { run.1.max(next.1) } else { run.1 };
                    adjoins
                });
                Some(among(value, ranges, span))
            }
            (value, members) => {
                let set = self.build_set(members, span)?;
                self.membership(value, Operand::Large(set), at)
            }
        }
    }

    pub(super) fn membership(&mut self, value: Operand, set: Operand, at: Span) -> Option<Operand> {
        let (member, ty) = (self.types().host(value.ty()), set.ty());
        let fits = matches!(*self.types().kind(ty), TypeKind::Set(of) if self.types().host(of) == member || ty == Types::EMPTY_SET);
        match (value, set) {
            (Operand::Scalar(value), Operand::Large(set)) if fits && self.types().bounds(member).is_some() => {
                Some(match &set.kind {
                    PlaceKind::Constant(bytes) => among(value, set_ranges(bytes), set.span),
                    _ => call!(value.span.to(set.span), "XSETIN", value, set).giving(Types::BOOLEAN).into(),
                })
            }
            _ => self.misapplied(Operator::In, at, member, ty),
        }
    }

    /// The operation on two sets of one type, if there is one. Nothing is reported.
    pub(super) fn set_operation(
        &mut self,
        operator: Operator,
        left: Place,
        right: Place,
        span: Span,
    ) -> Option<Operand> {
        let test = |routine: &'static str, a, b| call!(span, routine, a, b).giving(Types::BOOLEAN);
        let (routine, on_bytes): (&'static str, fn(u8, u8) -> u8) = match operator {
            Operator::Add => ("XUNION", |a, b| a | b),
            Operator::Multiply => ("XINTER", |a, b| a & b),
            Operator::Subtract => ("XMINUS", |a, b| a & !b),
            Operator::Equal => return Some(test("XSETEQ", left, right).into()),
            Operator::NotEqual => return Some(test("XSETEQ", left, right).negated(span).into()),
            Operator::LessOrEqual => return Some(test("XSETLE", left, right).into()),
            Operator::GreaterOrEqual => return Some(test("XSETGE", left, right).into()),
            _ => return None,
        };
        let ty = if left.ty == Types::EMPTY_SET { right.ty } else { left.ty };
        Some(Operand::Large(match (&left.kind, &right.kind) {
            (PlaceKind::Constant(a), PlaceKind::Constant(b)) => {
                Place::constant(a.iter().zip(b).map(|(&a, &b)| on_bytes(a, b)).collect(), ty, span)
            }
            _ => self.computed_by(ty, span, |result| call!(span, routine, result, left, right)),
        }))
    }

    /// `include(set, member)` for `+`, and `exclude` for `-`.
    pub(super) fn include(
        &mut self,
        operator: Operator,
        set: &tree::Expression,
        member: &tree::Expression,
    ) -> Option<()> {
        let set = self.changed(set)?;
        let TypeKind::Set(of) = *self.types().kind(set.ty) else {
            return self.mismatch(&Operand::Large(set), "a set variable");
        };
        let (host, span) = (self.types().host(of), member.span);
        let members =
            Members { host: Some(host), computed: vec![(self.scalar(member, host)?, None)], ..Members::default() };
        let single = self.build_set(members, span)?;
        self.update(set, operator, span, Operand::Large(single))
    }
}

fn among(value: Expression, ranges: Vec<(i32, i32)>, set: Span) -> Operand {
    let span = value.span.to(set);
    Expression::new(ExpressionKind::Among(Box::new(value), ranges), Types::BOOLEAN, span).into()
}
