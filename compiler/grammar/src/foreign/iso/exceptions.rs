//! An *exception* `a - b` is any `a` that is not a `b`.
//!
//! Context-free languages are not closed under difference, so in general no productions say that. But where both sides
//! have few enough strings to list, as in `letter - "x"`, the difference is a choice of those that remain.

use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::{Diagnostic, message};

use super::{Atom, Right};
use crate::errors::{self, NESTING_LIMIT};
use crate::foreign::ebnf::Expression;
use crate::read::draft::{Look, Name, SIZE_LIMIT};

/// Strings of terminals.
type Strings<'r> = Vec<Vec<&'r Name>>;

/// Lists all the strings of an expression, if they are few enough.
pub(super) struct Lister<'r> {
    rules: FxHashMap<&'r str, Vec<&'r Right>>,
    /// How much has been listed, for all exceptions together.
    listed: usize,
}

impl<'r> Lister<'r> {
    pub(super) fn new(written: &'r [(Name, Right)]) -> Self {
        let mut rules: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (left, right) in written {
            rules.entry(left.text.as_str()).or_default().push(right);
        }
        Self { rules, listed: 0 }
    }

    /// The symbol, or else a choice of the strings that the exception leaves.
    pub(super) fn without_exception(&mut self, atom: &'r Atom) -> Result<Expression<Name>, Diagnostic> {
        let sign = match atom {
            Atom::Symbol(name) => return Ok(Expression::Atom(name.clone())),
            Atom::Exception(.., sign) => sign.clone(),
        };
        let Some(strings) = self.of_atom(atom, 0) else {
            let error = errors::at(sign, message!("exception-not-listed"));
            return Err(error.with_help(message!("exception-not-listed.help")));
        };
        if strings.is_empty() {
            return Err(errors::at(sign, message!("nothing-is-left")));
        }
        let sequence = |string: Vec<&Name>| string.into_iter().cloned().map(Expression::Atom).collect();
        Ok(Expression::choice(strings.into_iter().map(sequence).map(Expression::sequence).collect()))
    }

    fn of_atom(&mut self, atom: &'r Atom, depth: usize) -> Option<Strings<'r>> {
        match atom {
            Atom::Symbol(name) => match self.rules.get(name.text.as_str()).filter(|_| name.look != Look::Quoted) {
                Some(rights) => self.of_any(rights.clone(), depth),
                None => Some(vec![vec![name]]),
            },
            Atom::Exception(allowed, excepted, _) => {
                // `"a", "b"` and `"ab"` are the same string.
                let spelling = |string: &[&Name]| string.iter().map(|name| name.text.as_str()).collect::<String>();
                let mut seen: FxHashSet<_> = self.of(excepted, depth)?.iter().map(|it| spelling(it)).collect();
                Some(self.of(allowed, depth)?.into_iter().filter(|it| seen.insert(spelling(it))).collect())
            }
        }
    }

    fn of(&mut self, expression: &'r Right, depth: usize) -> Option<Strings<'r>> {
        // A recursive rule ends here too.
        self.spend(1).filter(|()| depth < NESTING_LIMIT)?;
        match expression {
            Expression::Atom(atom) => self.of_atom(atom, depth + 1),
            Expression::Choice(alternatives) => self.of_any(alternatives.iter().collect(), depth + 1),
            Expression::Sequence(parts) => {
                let mut strings = vec![Vec::new()];
                for part in parts {
                    let ends = self.of(part, depth + 1)?;
                    strings = self.concatenate(&strings, &ends)?;
                }
                Some(strings)
            }
            Expression::Repeat(part, count) => {
                let once = self.of(part, depth + 1)?;
                let mut power = vec![Vec::new()];
                let mut strings = Vec::new();
                for times in 0..count.most? {
                    if times >= count.least {
                        strings.extend_from_slice(&power);
                    }
                    power = self.concatenate(&power, &once)?;
                }
                Some([strings, power].concat())
            }
        }
    }

    fn of_any(&mut self, alternatives: Vec<&'r Right>, depth: usize) -> Option<Strings<'r>> {
        let mut strings = Vec::new();
        for alternative in alternatives {
            strings.append(&mut self.of(alternative, depth)?);
        }
        Some(strings)
    }

    fn concatenate(&mut self, starts: &Strings<'r>, ends: &Strings<'r>) -> Option<Strings<'r>> {
        self.spend(1)?;
        let mut strings = Vec::new();
        for start in starts {
            for end in ends {
                self.spend(1 + start.len() + end.len())?;
                strings.push([&start[..], end].concat());
            }
        }
        Some(strings)
    }

    fn spend(&mut self, symbols: usize) -> Option<()> {
        self.listed += symbols;
        (self.listed <= 5 * SIZE_LIMIT).then_some(())
    }
}
