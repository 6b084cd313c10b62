//! The address formula of an array (Fig. 5.25), written out with numbers or with letters.
//!
//! ```text
//! A : ARRAY[l1..u1, l2..u2]        w * ((s1 - l1) * (u2 - l2 + 1) + (s2 - l2))        by rows
//! ```
//!
//! Each subscript, counted from its lower bound, is multiplied by its *stride*: the number of elements that the
//! subscripts which vary faster run through. Whatever is a number is worked out, and the rest is left standing.

use std::cmp::Reverse;
use std::fmt;

use sicpas_compiler::check::symbolic::{Bounds, Sum};
use sicpas_compiler::check::types::{Dimension, Types};

/// A number times some sums that have names in them.
#[derive(Clone)]
struct Product {
    number: i64,
    sums: Vec<Sum>,
}

impl Product {
    fn of(number: i64) -> Self {
        Self { number, sums: Vec::new() }
    }

    fn times(mut self, factor: Sum) -> Self {
        match factor.value() {
            Some(number) => self.number *= number,
            None => self.sums.push(factor),
        }
        self
    }

    fn value(&self) -> Option<i64> {
        (self.sums.is_empty() || self.number == 0).then_some(self.number)
    }
}

impl fmt::Display for Product {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let number = (self.number != 1 || self.sums.is_empty()).then(|| self.number.to_string());
        let factors: Vec<String> = number.into_iter().chain(self.sums.iter().map(factor)).collect();
        out.write_str(&factors.join(" * "))
    }
}

fn factor(sum: &Sum) -> String {
    if sum.is_simple() { sum.to_string() } else { format!("({sum})") }
}

/// The formula for some subscripts of an array, which select a part of `width` bytes.
pub(super) struct Formula {
    /// As they are written.
    bounds: Vec<Bounds>,
    /// Their places in `bounds`, from the one that varies most slowly.
    pub(super) stored: Vec<usize>,
    width: Product,
}

impl Formula {
    /// The formula for the first `given` of an array's dimensions, whose elements have `width` bytes.
    pub(super) fn new(types: &Types, dimensions: &[Dimension], given: usize, width: u32) -> Self {
        let mut bounds: Vec<Bounds> = dimensions.iter().map(|dimension| types.bounds_as_sums(dimension)).collect();
        let width = bounds.drain(given..).fold(Product::of(width.into()), |width, rest| width.times(rest.count()));
        let mut stored: Vec<usize> = (0..given).collect();
        stored.sort_by_key(|&at| Reverse(dimensions[at].step));
        Self { bounds, stored, width }
    }

    /// The bytes of the whole array.
    pub(super) fn size(&self) -> String {
        self.bounds.iter().fold(self.width.clone(), |size, bounds| size.times(bounds.count())).to_string()
    }

    /// `3 * (s1 * 6 + (s2 - 1))`
    pub(super) fn offset(&self) -> String {
        let subscripts: Vec<String> = self.stored.iter().map(|at| format!("s{}", at + 1)).collect();
        self.offset_of(&subscripts)
    }

    /// The same for these subscripts, in the order of storage.
    pub(super) fn offset_of(&self, subscripts: &[String]) -> String {
        let term = |(&at, subscript): (&usize, &String)| {
            let low = &self.bounds[at].low;
            let from_zero = match low.value() {
                Some(0) => subscript.clone(),
                Some(low @ ..0) => format!("({subscript} + {})", -low),
                _ => format!("({subscript} - {})", factor(low)),
            };
            let stride = self.stride(at, Product::of(1));
            if stride.value() == Some(1) { from_zero } else { format!("{from_zero} * {stride}") }
        };
        match self.stored.iter().zip(subscripts).map(term).collect::<Vec<_>>().as_slice() {
            [only] => format!("{} * {only}", self.width),
            terms => format!("{} * ({})", self.width, terms.join(" + ")),
        }
    }

    /// The offset with the subscripts apart from the rest, which can be taken off the array's address once and for all.
    pub(super) fn multiplied_out(&self) -> String {
        let steps: Vec<Product> = (0..self.bounds.len()).map(|at| self.stride(at, self.width.clone())).collect();
        let terms: Vec<String> = (1..).zip(&steps).map(|(n, step)| format!("{step} * s{n}")).collect();
        let mut text = terms.join(" + ");
        let mut constant = 0;
        for (step, bounds) in steps.into_iter().zip(&self.bounds) {
            let shift = step.times(bounds.low.clone());
            match shift.value() {
                Some(number) => constant += number,
                None => text += &subtracted(shift),
            }
        }
        if constant != 0 {
            text += &subtracted(Product::of(constant));
        }
        text
    }

    /// `unit` times the stride of one subscript.
    fn stride(&self, at: usize, unit: Product) -> Product {
        let faster = self.stored.iter().skip_while(|&&slower| slower != at).skip(1);
        faster.fold(unit, |stride, &faster| stride.times(self.bounds[faster].count()))
    }
}

fn subtracted(product: Product) -> String {
    let sign = if product.number < 0 { '+' } else { '-' };
    format!(" {sign} {}", Product { number: product.number.abs(), ..product })
}
