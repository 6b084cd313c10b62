//! An address formula multiplied out, and what its coefficients tell of a mistake in it.

use indexmap::IndexSet;
use sicpas_base::{Message, message};
use sicpas_compiler::operator::{Binary, Unary};

use crate::answers::code::formula::Formula;
use crate::answers::code::polynomial::Polynomial;
use crate::answers::meaning::words;

/// The unknowns of a formula start with its subscripts, of which it has at most this many.
pub(super) const SUBSCRIPTS: usize = 32;

/// The letters in some formulas, other than their subscripts.
#[derive(Default)]
pub(super) struct Letters(pub(super) IndexSet<String>);

impl Letters {
    /// What a cell comes to. In `3*(2*6+4) = 48` that is the last part. Subscripts are `s1`, `s2`, ... or `subscripts`.
    pub(super) fn value(&mut self, text: &str, subscripts: &[String]) -> Option<Polynomial> {
        let text = text.rsplit('=').next()?;
        let mut value = |text: &str| self.multiply_out(&Formula::read(text)?, subscripts);
        // On paper `x` may be the sign for times, and square brackets are only larger round ones.
        value(text).or_else(|| value(&text.replace(['x', 'X'], "*").replace('[', "(").replace(']', ")")))
    }

    fn multiply_out(&mut self, formula: &Formula, subscripts: &[String]) -> Option<Polynomial> {
        match formula {
            Formula::Whole(number) => Some(Polynomial::constant(*number)),
            Formula::Name(name) => {
                let name = words(name);
                let numbered = name.strip_prefix('S').and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
                let subscript = subscripts.iter().position(|it| *it == name).or(numbered).filter(|&it| it < SUBSCRIPTS);
                Some(Polynomial::unknown(subscript.unwrap_or_else(|| SUBSCRIPTS + self.0.insert_full(name).0)))
            }
            Formula::Address(_) => Some(Polynomial::default()),
            Formula::Unary(Unary::Negate, operand) => {
                Some(Polynomial::default().minus(&self.multiply_out(operand, subscripts)?))
            }
            Formula::Binary(operator, left, right) => {
                let (left, right) = (self.multiply_out(left, subscripts)?, self.multiply_out(right, subscripts)?);
                match operator {
                    Binary::Add => Some(left.plus(1, &right)),
                    Binary::Subtract => Some(left.minus(&right)),
                    Binary::Multiply => left.times(&right),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

/// The coefficient of each subscript.
pub(super) fn steps(formula: &Polynomial) -> Vec<i64> {
    let step = |at| formula.terms().find(|(monomial, _)| **monomial == [at]).map(|(_, coefficient)| coefficient);
    (0..SUBSCRIPTS).map_while(step).collect()
}

/// The offset that a formula with no other letters gives an element.
pub(super) fn applied(formula: &Polynomial, subscripts: &[String]) -> Option<i64> {
    let steps = steps(formula);
    let is_linear = formula.terms().filter(|(monomial, _)| !monomial.is_empty()).count() == subscripts.len()
        && steps.len() == subscripts.len();
    let mut terms = steps.iter().zip(subscripts);
    terms
        .try_fold(formula.constant_term(), |sum, (step, it)| sum.checked_add(step.checked_mul(it.parse().ok()?)?))
        .filter(|_| is_linear)
}

pub(super) fn lower_bound() -> Message {
    message!("layout-lower-bound")
}

pub(super) fn element_size() -> Message {
    message!("layout-element-size")
}

pub(super) fn formula_slip(expected: &Polynomial, found: &Polynomial) -> Message {
    let (wanted, written) = (steps(expected), steps(found));
    let fastest = |steps: &[i64]| (0..steps.len()).min_by_key(|&at| steps[at]);
    if wanted == written && !wanted.is_empty() {
        lower_bound()
    } else if wanted.len() != written.len() || wanted.is_empty() {
        message!("layout-wrong-formula")
    } else if fastest(&wanted) != fastest(&written) {
        message!("layout-order")
    } else if wanted.iter().min() != written.iter().min() {
        element_size()
    } else {
        message!("layout-stride")
    }
}
