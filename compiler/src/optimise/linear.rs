//! Linear forms: a value as a constant plus multiples of names, such as `150*I + 3*K - 153`.
//!
//! The arithmetic of subscripts is all of this kind. It wraps, so the terms can be regrouped freely.

use smallvec::SmallVec;

use crate::flow::{Scope, Set};
use crate::quad::{Address, Base, Binary, Expression, NameId, Operand, Quad, QuadKind, wrap};

/// Both bound the work for one quadruple.
const MOST_TERMS: usize = 5;
const MOST_FORMS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Linear {
    /// Each name and its factor, in the order of the names.
    pub(super) terms: SmallVec<[(NameId, i32); 3]>,
    pub(super) constant: i32,
    /// The array whose address is one more term.
    pub(super) array: Option<NameId>,
}

impl Linear {
    pub(super) fn factor(&self, name: NameId) -> i32 {
        self.terms.iter().find(|term| term.0 == name).map_or(0, |term| term.1)
    }

    fn times(mut self, factor: i32) -> Option<Self> {
        let scale = |value: &mut i32| *value = wrap(i64::from(*value) * i64::from(factor));
        self.terms.iter_mut().map(|term| &mut term.1).chain([&mut self.constant]).for_each(scale);
        self.terms.retain(|term| term.1 != 0);
        self.array.is_none().then_some(self)
    }

    pub(super) fn minus(&self, other: &Self) -> Option<Self> {
        other.clone().times(-1)?.plus(self)
    }

    fn plus(mut self, other: &Self) -> Option<Self> {
        for &(name, factor) in &other.terms {
            match self.terms.binary_search_by_key(&name, |term| term.0) {
                Ok(at) => self.terms[at].1 = wrap((self.terms[at].1 + factor).into()),
                Err(at) => self.terms.insert(at, (name, factor)),
            }
        }
        self.terms.retain(|term| term.1 != 0);
        self.constant = wrap((self.constant + other.constant).into());
        let is_linear = self.terms.len() <= MOST_TERMS && self.array.and(other.array).is_none();
        is_linear.then(|| Self { array: self.array.or(other.array), ..self })
    }
}

/// The forms of the temporaries of a block, in terms of the present values of other names.
#[derive(Clone, Default)]
pub(super) struct Forms {
    /// The latest, in order.
    known: Vec<(NameId, Linear)>,
    /// The temporaries that a constant was added to on the way, even if it has since been taken off again.
    shifted: Set<NameId>,
}

impl Forms {
    /// What holds where some ways meet.
    pub(super) fn common<'a>(mut ways: impl Iterator<Item = &'a Self>) -> Self {
        let mut common = ways.next().cloned().unwrap_or_default();
        ways.for_each(|other| common.known.retain(|form| other.known.contains(form)));
        common
    }

    /// Those that are another name plus a constant, of the names that are wanted.
    pub(super) fn only_sums(mut self, is_wanted: impl Fn(NameId) -> bool) -> Self {
        self.known
            .retain(|(name, form)| is_wanted(*name) && matches!(form.terms[..], [(_, 1)]) && form.array.is_none());
        let shifted = self.known.iter().filter(|known| known.1.constant != 0).map(|known| known.0).collect();
        Self { shifted, ..self }
    }

    pub(super) fn of_name(&self, name: NameId) -> Linear {
        match self.known.iter().rfind(|known| known.0 == name) {
            Some((_, form)) => form.clone(),
            None => Linear { terms: smallvec::smallvec![(name, 1)], ..Linear::default() },
        }
    }

    pub(super) fn is_shifted(&self, name: NameId) -> bool {
        self.shifted.contains(name)
    }

    /// Keeps the forms that stay true for as long as the names that `is_steady` picks keep their values.
    pub(super) fn retain(&mut self, is_steady: impl Fn(NameId) -> bool) {
        self.known.retain(|(name, form)| is_steady(*name) && form.terms.iter().all(|term| is_steady(term.0)));
    }

    fn of(&self, operand: Operand, scope: Scope) -> Option<Linear> {
        match operand {
            Operand::Word(constant) => Some(Linear { constant, ..Linear::default() }),
            Operand::Name(name) if !scope.names.is_real(operand) => Some(self.of_name(name)),
            Operand::Address(Address { base: Base::Name(array), index: None, offset })
                if scope.names[array].data_type.scalar().is_none() =>
            {
                Some(Linear { constant: offset, array: Some(array), ..Linear::default() })
            }
            _ => None,
        }
    }

    pub(super) fn of_value(&self, value: Expression, scope: Scope) -> Option<Linear> {
        let of = |operand| self.of(operand, scope);
        match value {
            Expression::Copy(a) => of(a),
            Expression::Binary(Binary::Add, a, b) => of(a)?.plus(&of(b)?),
            Expression::Binary(Binary::Subtract, a, b) => of(a)?.minus(&of(b)?),
            Expression::Binary(Binary::Multiply, a, Operand::Word(factor)) => of(a)?.times(factor),
            Expression::Binary(Binary::Multiply, Operand::Word(factor), b) => of(b)?.times(factor),
            _ => None,
        }
    }

    /// Turns the forms before a quadruple into those after it.
    pub(super) fn step(&mut self, quad: &Quad, scope: Scope) {
        let new = match quad.kind {
            QuadKind::Assign { to, value, .. } if scope.names.is_temporary(to) => {
                self.of_value(value, scope).map(|form| (to, form))
            }
            _ => None,
        };
        if let Some((name, form)) = &new
            && (form.constant != 0 || quad.operands().filter_map(Operand::name).any(|it| self.is_shifted(it)))
        {
            self.shifted.insert(*name);
        }
        if self.known.len() == MOST_FORMS {
            self.known.drain(..MOST_FORMS / 4);
        }
        let survives = |form: &Linear| !form.terms.iter().any(|term| scope.may_write(quad, term.0));
        self.known.retain(|(name, form)| Some(*name) != quad.result() && survives(form));
        self.known.extend(new.filter(|new| survives(&new.1)));
    }
}
