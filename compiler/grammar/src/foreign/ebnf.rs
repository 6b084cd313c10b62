//! A right side as a regular expression over symbols, and the plain productions that say the same.
//!
//! A choice or a repetition within a sequence becomes a [helper](crate::read::helpers). A counted repetition is written
//! out, with each optional copy inside the one before it, so that no string has two trees:
//!
//! ```text
//! two to four of x      x x H2      H2 ::= x H1 | ε      H1 ::= x | ε
//! ```

use std::ops::Range;

use sicpas_base::Diagnostic;

use crate::errors;
use crate::read::draft::{Draft, DraftRule, Name, SIZE_LIMIT};
use crate::read::helpers::{Alternatives, Helpers, Times};

/// What an atom is depends on the notation.
#[derive(Clone, Debug)]
pub(super) enum Expression<Atom> {
    Atom(Atom),
    /// Of no parts, it is the empty string.
    Sequence(Vec<Self>),
    /// It has at least one alternative.
    Choice(Vec<Self>),
    Repeat(Box<Self>, Count),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Count {
    pub least: usize,
    pub most: Option<usize>,
    /// A scanner is to stop repeating as soon as it can. The language is the same either way.
    pub is_lazy: bool,
}

impl Count {
    pub(super) const OPTIONAL: Self = Self::between(0, Some(1));
    pub(super) const ANY: Self = Self::between(0, None);
    pub(super) const SOME: Self = Self::between(1, None);

    pub(super) const fn between(least: usize, most: Option<usize>) -> Self {
        Self { least, most, is_lazy: false }
    }
}

impl<Atom> Expression<Atom> {
    pub(super) const EMPTY: Self = Self::Sequence(Vec::new());

    pub(super) fn sequence(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Sequence(parts) }
    }

    pub(super) fn choice(mut alternatives: Vec<Self>) -> Self {
        if alternatives.len() == 1 { alternatives.remove(0) } else { Self::Choice(alternatives) }
    }

    pub(super) fn repeated(self, count: Count) -> Self {
        Self::Repeat(Box::new(self), count)
    }

    /// The atoms, from left to right.
    pub(super) fn atoms(&self) -> Vec<&Atom> {
        let mut atoms = Vec::new();
        let mut pending = vec![self];
        while let Some(expression) = pending.pop() {
            match expression {
                Self::Atom(atom) => atoms.push(atom),
                Self::Sequence(parts) | Self::Choice(parts) => pending.extend(parts.iter().rev()),
                Self::Repeat(part, _) => pending.push(part),
            }
        }
        atoms
    }

    /// The same expression with a `replacement` for each atom.
    pub(super) fn substitute<'e, Other>(
        &'e self,
        replacement: &mut dyn FnMut(&'e Atom) -> Result<Expression<Other>, Diagnostic>,
    ) -> Result<Expression<Other>, Diagnostic> {
        let mut each =
            |parts: &'e [Self]| parts.iter().map(|part| part.substitute(replacement)).collect::<Result<_, _>>();
        match self {
            Self::Sequence(parts) => each(parts).map(Expression::Sequence),
            Self::Choice(alternatives) => each(alternatives).map(Expression::Choice),
            Self::Repeat(part, count) => Ok(part.substitute(replacement)?.repeated(*count)),
            Self::Atom(atom) => replacement(atom),
        }
    }
}

/// A grammar that is being made of such expressions.
pub(super) struct Lowering {
    pub draft: Draft,
    helpers: Helpers,
    /// How many symbols have been written.
    size: usize,
}

impl Lowering {
    /// No helper is given one of the names that are `taken`.
    pub(super) fn new(start: &Name, taken: impl IntoIterator<Item = String>) -> Self {
        Self { draft: Draft { start: Some(start.clone()), ..Draft::default() }, helpers: Helpers::new(taken), size: 0 }
    }

    /// Adds productions for `left`, and returns their numbers.
    pub(super) fn rule(&mut self, left: &Name, right: &Expression<Name>) -> Result<Range<usize>, Diagnostic> {
        let first = self.draft.rules.len() + 1;
        for alternative in self.alternatives(left, right)? {
            self.draft.rules.push(DraftRule::new(left.clone(), alternative));
        }
        Ok(first..self.draft.rules.len() + 1)
    }

    pub(super) fn finish(mut self) -> Result<crate::Grammar, Diagnostic> {
        self.draft.rules.append(&mut self.helpers.rules);
        self.draft.finish("->")
    }

    fn alternatives(&mut self, owner: &Name, expression: &Expression<Name>) -> Result<Alternatives, Diagnostic> {
        let Expression::Choice(parts) = expression else { return Ok(vec![self.symbols(owner, expression)?]) };
        let mut alternatives = Vec::new();
        for part in parts {
            alternatives.append(&mut self.alternatives(owner, part)?);
        }
        Ok(alternatives)
    }

    fn symbols(&mut self, owner: &Name, expression: &Expression<Name>) -> Result<Vec<Name>, Diagnostic> {
        self.charge(1)?;
        match expression {
            Expression::Atom(name) => Ok(vec![name.clone()]),
            Expression::Sequence(parts) => {
                let mut symbols = Vec::new();
                for part in parts {
                    symbols.append(&mut self.symbols(owner, part)?);
                }
                Ok(symbols)
            }
            Expression::Choice(_) => {
                let alternatives = self.alternatives(owner, expression)?;
                Ok(self.helpers.symbols(owner, Times::Once, alternatives))
            }
            Expression::Repeat(_, Count { most: Some(0), .. }) => Ok(Vec::new()),
            Expression::Repeat(part, count) => {
                let alternatives = self.alternatives(owner, part)?;
                self.repeat(owner, alternatives, *count)
            }
        }
    }

    fn repeat(&mut self, owner: &Name, alternatives: Alternatives, count: Count) -> Result<Vec<Name>, Diagnostic> {
        let mut once = Vec::new();
        if count.least > 0 || count.most > Some(1) {
            once = self.helpers.symbols(owner, Times::Once, alternatives.clone());
        }
        self.charge(count.most.unwrap_or(count.least).saturating_mul(1 + once.len()))?;
        let mut symbols = vec![once.clone(); count.least].concat();
        match count.most.map(|most| most - count.least) {
            None => symbols.append(&mut self.helpers.symbols(owner, Times::Any, alternatives)),
            Some(0) => {}
            Some(optional) => {
                let mut rest = self.helpers.symbols(owner, Times::AtMostOnce, alternatives);
                for _ in 1..optional {
                    rest = self.helpers.symbols(owner, Times::AtMostOnce, vec![[&once[..], &rest].concat()]);
                }
                symbols.append(&mut rest);
            }
        }
        Ok(symbols)
    }

    /// Equal pieces share a helper, so somewhat more may be written than a grammar can hold.
    fn charge(&mut self, symbols: usize) -> Result<(), Diagnostic> {
        self.size = self.size.saturating_add(symbols);
        if self.size > 5 * SIZE_LIMIT { Err(errors::too_large()) } else { Ok(()) }
    }
}

/// Counts the atoms that a substitution makes, since each old one may stand for thousands.
#[derive(Default)]
pub(super) struct Budget {
    spent: usize,
}

impl Budget {
    /// A choice of one of `symbols`.
    pub(super) fn one_of(&mut self, symbols: impl Iterator<Item = Name>) -> Result<Expression<Name>, Diagnostic> {
        let alternatives: Vec<_> = symbols.map(Expression::Atom).collect();
        self.spent += alternatives.len();
        if self.spent > 5 * SIZE_LIMIT { Err(errors::too_large()) } else { Ok(Expression::choice(alternatives)) }
    }
}
