//! The conditions of IF and WHILE, and the values of SET.
//!
//! ```text
//! condition  = conjunction { OR conjunction }
//! conjunction = test { AND test }
//! test       = { NOT } ( side (EQ | NE | LT | LE | GT | GE) side | "(" condition ")" | side )
//! ```
//!
//! Two sides that are both numbers are compared as numbers, and otherwise as text. A condition is taken apart before
//! arguments are put in, so an argument may be empty, or be a word such as `EQ`.

use std::cmp::Ordering;

use sicpas_base::message;

use crate::MAX_NESTING;
use crate::expression::evaluate;
use crate::mistake::{Checked, Mistake, shown};
use crate::source::is_keyword;
use crate::source::lexeme::{before, bracketed_word as word, folded, quotation, skip_blanks};

/// Puts arguments in place of parameters.
type Substitute<'s, 'a> = &'s mut dyn FnMut(&'a [u8]) -> Checked<'a, Vec<u8>>;

pub(super) fn holds<'a>(condition: &'a [u8], substitute: Substitute<'_, 'a>) -> Checked<'a, bool> {
    Condition { rest: condition, substitute, depth: 0 }.whole()
}

/// The value of an expression made of numbers alone.
pub(super) fn number(text: &[u8]) -> Option<i64> {
    evaluate(text, &Default::default(), &mut |_| Err(Mistake::consequence())).ok().map(|value| value.number)
}

/// What SET stores: the value of arithmetic, the inside of a quotation, or else the text as it is.
pub(super) fn simplified(text: Vec<u8>) -> Vec<u8> {
    match quotation(&text) {
        Ok(([], inside)) => inside.to_vec(),
        _ if text.first().is_some_and(u8::is_ascii_alphabetic) => text,
        _ => number(&text).map_or(text, |number| number.to_string().into_bytes()),
    }
}

struct Condition<'s, 'a> {
    rest: &'a [u8],
    substitute: Substitute<'s, 'a>,
    depth: usize,
}

impl<'a> Condition<'_, 'a> {
    fn whole(&mut self) -> Checked<'a, bool> {
        let text = self.rest;
        let mut any = false;
        let mut all = self.test()?;
        loop {
            if self.take("AND") {
                all &= self.test()?;
            } else if self.take("OR") {
                (any, all) = (any || all, self.test()?);
            } else {
                return if skip_blanks(self.rest).is_empty() { Ok(any || all) } else { Err(not_a_condition(text)) };
            }
        }
    }

    fn test(&mut self) -> Checked<'a, bool> {
        let mut is_negated = false;
        while self.take("NOT") {
            is_negated = !is_negated;
        }
        let left = self.side();
        let (relation, rest) = word(self.rest);
        let truth = match (accepts(relation), left) {
            (Some(accepts), _) => {
                self.rest = rest;
                let right = self.side();
                accepts(self.compare(left, relation, right)?)
            }
            (None, [b'(', inside @ .., b')']) if self.depth < MAX_NESTING => {
                Condition { rest: inside, substitute: self.substitute, depth: self.depth + 1 }.whole()?
            }
            (None, _) => number(&(self.substitute)(left)?).ok_or_else(|| not_a_condition(left))? != 0,
        };
        Ok(truth != is_negated)
    }

    /// One word, and any more before the next keyword.
    fn side(&mut self) -> &'a [u8] {
        let start = skip_blanks(self.rest);
        self.rest = word(start).1;
        while let (next @ [_, ..], rest) = word(self.rest)
            && !is_keyword(next)
        {
            self.rest = rest;
        }
        before(start, self.rest)
    }

    fn compare(&mut self, left: &'a [u8], relation: &'a [u8], right: &'a [u8]) -> Checked<'a, Ordering> {
        let [left, right] = [self.value(left)?, self.value(right)?];
        match (number(&left), number(&right)) {
            (Some(left), Some(right)) => Ok(left.cmp(&right)),
            _ if matches!(&*folded(relation), "EQ" | "NE") => Ok(folded(&left).cmp(&folded(&right))),
            (known, _) => {
                let text = shown(if known.is_some() { &right } else { &left });
                Err(Mistake::new(relation, message!("comparison-of-text", text, relation = folded(relation)))
                    .help(message!("comparison-of-text.help")))
            }
        }
    }

    fn value(&mut self, side: &'a [u8]) -> Checked<'a, Vec<u8>> {
        if side.is_empty() {
            return Err(not_a_condition(side));
        }
        let value = (self.substitute)(side)?;
        if side.starts_with(b"&") && value == side {
            return Err(Mistake::new(side, message!("unset-variable", name = shown(side))));
        }
        Ok(simplified(value))
    }

    fn take(&mut self, keyword: &str) -> bool {
        let (next, rest) = word(self.rest);
        let is_there = next.eq_ignore_ascii_case(keyword.as_bytes());
        if is_there {
            self.rest = rest;
        }
        is_there
    }
}

/// The test that a relation makes.
fn accepts(relation: &[u8]) -> Option<fn(Ordering) -> bool> {
    Some(match &*folded(relation) {
        "EQ" => Ordering::is_eq,
        "NE" => Ordering::is_ne,
        "LT" => Ordering::is_lt,
        "LE" => Ordering::is_le,
        "GT" => Ordering::is_gt,
        "GE" => Ordering::is_ge,
        _ => return None,
    })
}

fn not_a_condition(text: &[u8]) -> Mistake<'_> {
    Mistake::new(text, message!("not-a-condition")).help(message!("not-a-condition.help"))
}
