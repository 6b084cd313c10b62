//! Bounds that are letters, as in `ARRAY[l..u]` or `ARRAY[0..n-1]`.
//!
//! Such an array cannot be compiled, but an exercise may ask for its address formula. If the options allow it, a bound
//! in a fragment may be a [`Sum`] of names. The subscript's type keeps those sums. For the rest of the checker it has a
//! small range that stands in for them, from which the order of the dimensions still follows.

use std::fmt;

use sicpas_base::word::MAXINT;
use sicpas_base::{Span, message};

use super::Checker;
use super::names::Found;
use super::predefined::Predefined;
use super::scope::{Constant, Meaning};
use super::types::{TypeId, TypeKind, Types};
use crate::syntax::tree::{self, ExpressionKind, Name, Operator, Prefix};

/// How many different names a bound may have.
const MOST_NAMES: usize = 16;

/// Multiples of some names, and a number: `2*n - k + 1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    /// Each name once, with a coefficient that is not 0.
    terms: Vec<(String, i64)>,
    constant: i64,
}

impl Sum {
    /// A number alone.
    pub fn number(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }

    /// A name alone.
    pub fn name(name: &str) -> Self {
        Self { terms: vec![(name.to_owned(), 1)], constant: 0 }
    }

    /// Its value, if it has no names.
    pub fn value(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// Whether it needs no parentheses as a factor.
    pub fn is_simple(&self) -> bool {
        matches!((self.terms.as_slice(), self.constant), ([], 0..) | ([(_, 1..)], 0))
    }

    /// This sum and `times` another.
    pub fn plus(mut self, times: i64, other: &Self) -> Self {
        for (name, coefficient) in &other.terms {
            match self.terms.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
                Some((_, own)) => *own += times * coefficient,
                None => self.terms.push((name.clone(), times * coefficient)),
            }
        }
        self.terms.retain(|&(_, coefficient)| coefficient != 0);
        self.constant += times * other.constant;
        self
    }

    fn is_small(&self) -> bool {
        let mut numbers = self.terms.iter().map(|&(_, coefficient)| coefficient).chain([self.constant]);
        self.terms.len() <= MOST_NAMES && numbers.all(|number| number.abs() <= i64::from(MAXINT))
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let multiple = |(name, coefficient): &(String, i64)| match coefficient.abs() {
            1 => (*coefficient < 0, name.clone()),
            size => (*coefficient < 0, format!("{size} * {name}")),
        };
        let mut parts: Vec<(bool, String)> = self.terms.iter().map(multiple).collect();
        if self.constant != 0 || parts.is_empty() {
            parts.push((self.constant < 0, self.constant.abs().to_string()));
        }
        // `3 - l` reads better than `-l + 3`.
        if let Some(positive) = parts.iter().position(|(is_negative, _)| !is_negative) {
            parts[..=positive].rotate_right(1);
        }
        for (position, (is_negative, text)) in parts.iter().enumerate() {
            let sign = match (position, is_negative) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            };
            write!(out, "{sign}{text}")?;
        }
        Ok(())
    }
}

/// The first and the last value of a subscript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The lower bound.
    pub low: Sum,
    /// The upper bound.
    pub high: Sum,
}

impl Bounds {
    /// How many values the subscript has: `high - low + 1`.
    pub fn count(&self) -> Sum {
        self.high.clone().plus(-1, &self.low).plus(1, &Sum::number(1))
    }
}

impl Checker {
    /// The bounds of a subscript's type, if one has a name in it that is no constant, and that is allowed.
    pub(super) fn symbolic_bounds(&mut self, written: &tree::Type) -> Option<Bounds> {
        let tree::TypeKind::Subrange(low, high) = &written.kind else { return None };
        if !self.options.symbolic_bounds || !self.program.fragment {
            return None;
        }
        let bounds = Bounds { low: self.sum(low)?, high: self.sum(high)? };
        (bounds.low.value().is_none() || bounds.high.value().is_none()).then_some(bounds)
    }

    /// The type of a subscript with those bounds.
    pub(super) fn symbolic_subrange(&mut self, bounds: Bounds, span: Span) -> Option<TypeId> {
        let count = bounds.count().value().unwrap_or(2);
        let ty = self.program.types.add(TypeKind::Subrange { host: Types::INTEGER, low: 1, high: count as i32 });
        self.program.types.make_symbolic(ty, bounds);
        if count < 1 {
            let message = message!("empty-subrange", ty = self.types().describe(ty));
            return self.error_with(span, message, Some(message!("empty-subrange.help")));
        }
        Some(ty)
    }

    /// Reports a use of a type that needs its size or its bounds as numbers, if they are not.
    pub(super) fn refuse_symbolic(&mut self, ty: TypeId, span: Span) -> Option<()> {
        if !self.types().is_symbolic(ty) {
            return Some(());
        }
        let problem = message!("needs-numeric-bounds", ty = self.types().describe(ty));
        self.error_with(span, problem, Some(message!("needs-numeric-bounds.help")))
    }

    /// `None` for anything but a sum, which is then checked like any other bound.
    fn sum(&mut self, written: &tree::Expression) -> Option<Sum> {
        let sum = match &written.kind {
            ExpressionKind::Integer(number) => Sum::number(*number),
            ExpressionKind::Name(name) => self.letter(name)?,
            ExpressionKind::Parenthesised(inner) | ExpressionKind::Unary(Prefix::Plus, inner) => self.sum(inner)?,
            ExpressionKind::Unary(Prefix::Minus, inner) => Sum::default().plus(-1, &self.sum(inner)?),
            ExpressionKind::Binary(operator, _, left, right) => {
                let left = self.sum(left)?;
                let right = self.sum(right)?;
                match (operator, left.value(), right.value()) {
                    (Operator::Add, ..) => left.plus(1, &right),
                    (Operator::Subtract, ..) => left.plus(-1, &right),
                    (Operator::Multiply, Some(times), _) => Sum::default().plus(times, &right),
                    (Operator::Multiply, _, Some(times)) => Sum::default().plus(times, &left),
                    _ => return None,
                }
            }
            _ => return None,
        };
        sum.is_small().then_some(sum)
    }

    /// An integer constant stands for its value. An integer variable stands for itself, as does an undeclared name,
    /// even `low` or `high`.
    fn letter(&mut self, name: &Name) -> Option<Sum> {
        let is_integer = match self.find(name) {
            Some(Found::Declared(Meaning::Constant(Constant::Word(value, Types::INTEGER)))) => {
                return Some(Sum::number(value.into()));
            }
            Some(Found::Declared(Meaning::Variable(variable))) => {
                self.types().host(self.program.variables[variable].ty) == Types::INTEGER
            }
            Some(Found::Predefined(Predefined::Function(_))) | None => !name.text.is_empty(),
            Some(_) => false,
        };
        is_integer.then(|| Sum::name(&name.text))
    }
}
