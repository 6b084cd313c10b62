//! Each piece of EBNF becomes a *helper*: a nonterminal named after the rule that it first stands in.
//!
//! ```text
//! ( a | b )       H ::= a | b
//! [ a ]    a?     H ::= a | ε
//! { a }    a*     H ::= a H | ε        right recursion suits top-down parsers too
//! a+              a H, with H as for a*
//! ```

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::{DraftRule, Look, Name};
use crate::grammar::suffixed;

pub(crate) type Alternatives = Vec<Vec<Name>>;

/// An alternative without its place in the text.
type Spelling = Vec<(String, Look)>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Times {
    Once,
    AtMostOnce,
    Any,
}

#[derive(Default)]
pub(crate) struct Helpers {
    pub rules: Vec<DraftRule>,
    /// The names that are in use.
    pub taken: FxHashSet<String>,
    /// How many alternatives have been asked for, new or not.
    pub asked: usize,
    /// Equal pieces share a helper, or an LR parser would have to choose between them before it can.
    known: FxHashMap<(Times, Vec<Spelling>), Name>,
    counts: FxHashMap<String, usize>,
}

impl Helpers {
    pub(crate) fn new(taken: impl IntoIterator<Item = String>) -> Self {
        Self { taken: taken.into_iter().collect(), ..Self::default() }
    }

    /// The symbols that stand for a piece of the rule for `owner`: a helper, unless the piece is a short sequence.
    pub(crate) fn symbols(&mut self, owner: &Name, times: Times, mut alternatives: Alternatives) -> Vec<Name> {
        // Copying a long group, as `+` does, could double the grammar at each level of nesting.
        if times == Times::Once && alternatives.len() == 1 && alternatives[0].len() <= 20 {
            return alternatives.remove(0);
        }
        vec![self.helper(owner, times, alternatives)]
    }

    fn helper(&mut self, owner: &Name, times: Times, alternatives: Alternatives) -> Name {
        self.asked += alternatives.len();
        let spelt = alternatives.iter().map(|names| names.iter().map(|it| (it.text.clone(), it.look)).collect());
        let key = (times, spelt.collect());
        if let Some(name) = self.known.get(&key) {
            return name.clone();
        }
        let name = Name { text: self.fresh(&owner.text), look: Look::Helper, span: owner.span.clone() };
        for mut right in alternatives.into_iter().filter(|right| times == Times::Once || !right.is_empty()) {
            if times == Times::Any {
                right.push(name.clone());
            }
            self.rules.push(DraftRule::new(name.clone(), right));
        }
        if times != Times::Once {
            self.rules.push(DraftRule::new(name.clone(), Vec::new()));
        }
        self.known.insert(key, name.clone());
        name
    }

    fn fresh(&mut self, owner: &str) -> String {
        let count = self.counts.entry(owner.into()).or_default();
        loop {
            *count += 1;
            let name = suffixed(&owner.replace([' ', '\''], "_"), &format!("_{count}"));
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}
