//! Sums of products, multiplied out. Two formulas of `+`, `-` and `*` are equal exactly when these are.

use std::collections::BTreeMap;

/// A product with more terms or factors than this is not multiplied out.
const MOST_TERMS: usize = 256;
const MOST_FACTORS: usize = 32;

/// The numbers of the unknowns that are multiplied, in ascending order. A constant term has none.
pub(super) type Monomial = Vec<usize>;

/// The coefficient of each monomial, none of which is zero. Coefficients wrap, as a machine's integers do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Polynomial(BTreeMap<Monomial, i64>);

impl Polynomial {
    pub(super) fn constant(value: i64) -> Self {
        Self::of_terms([(Vec::new(), value)])
    }

    pub(super) fn unknown(number: usize) -> Self {
        Self::of_terms([(vec![number], 1)])
    }

    pub(super) fn of_terms(terms: impl IntoIterator<Item = (Monomial, i64)>) -> Self {
        let mut sum = BTreeMap::<Monomial, i64>::new();
        for (monomial, coefficient) in terms {
            let total = sum.entry(monomial).or_default();
            *total = total.wrapping_add(coefficient);
        }
        sum.retain(|_, coefficient| *coefficient != 0);
        Self(sum)
    }

    pub(super) fn terms(&self) -> impl ExactSizeIterator<Item = (&Monomial, i64)> {
        self.0.iter().map(|(monomial, &coefficient)| (monomial, coefficient))
    }

    pub(super) fn constant_term(&self) -> i64 {
        self.0.get(&Vec::new()).copied().unwrap_or(0)
    }

    /// Its value, if it has no unknown.
    pub(super) fn value(&self) -> Option<i64> {
        self.0.keys().all(Vec::is_empty).then(|| self.constant_term())
    }

    /// Its unknown, if it is nothing more.
    pub(super) fn lone_unknown(&self) -> Option<usize> {
        let (monomial, coefficient) = self.terms().next()?;
        (self.0.len() == 1 && monomial.len() == 1 && coefficient == 1).then(|| monomial[0])
    }

    /// `self + factor * other`
    pub(super) fn plus(&self, factor: i64, other: &Self) -> Self {
        let scaled = other.terms().map(|(monomial, coefficient)| (monomial, coefficient.wrapping_mul(factor)));
        Self::of_terms(self.terms().chain(scaled).map(|(monomial, coefficient)| (monomial.clone(), coefficient)))
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        self.plus(-1, other)
    }

    /// The product, unless it is too long.
    pub(super) fn times(&self, other: &Self) -> Option<Self> {
        let degree = |it: &Self| it.0.keys().map(Vec::len).max().unwrap_or(0);
        if self.0.len() * other.0.len() > MOST_TERMS || degree(self) + degree(other) > MOST_FACTORS {
            return None;
        }
        let mut products = Vec::new();
        for (left, a) in self.terms() {
            for (right, b) in other.terms() {
                let mut monomial = [left.as_slice(), right].concat();
                monomial.sort_unstable();
                products.push((monomial, a.wrapping_mul(b)));
            }
        }
        Some(Self::of_terms(products))
    }
}
