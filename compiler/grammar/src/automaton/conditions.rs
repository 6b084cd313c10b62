//! The start conditions of a LEX file: `<COMMENT>.` is a rule only after an action has said `BEGIN(COMMENT)`.
//!
//! Each condition has its own set of rules, and `^` adds some at the start of a line. One automaton serves for them all.
//! Its first move is not on a character, but on an *entry*, which leads to the rules that are then in force.

use std::ops::Range;

use indexmap::IndexMap;
use nom::combinator::iterator;
use sicpas_base::{Diagnostic, message};

use super::nfa::Entry;
use super::span_of;
use crate::errors;
use crate::read::c::{blanks, piece};

const CONDITION_LIMIT: usize = 100;

/// Whether the rules that name no condition hold in one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// `%s`
    Inclusive,
    /// `%x`
    Exclusive,
}

/// When a rule holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Guard {
    /// The conditions that it names, if any.
    pub conditions: Vec<usize>,
    /// Its pattern starts with `^`.
    pub is_anchored: bool,
}

/// What an action does to the condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Begin(usize),
    Push(usize),
    Pop,
}

impl Switch {
    /// The current condition is the last of `stack`, or with none `INITIAL`.
    pub(super) fn apply(self, stack: &mut Vec<usize>) {
        if !matches!(self, Self::Push(_)) {
            stack.pop();
        }
        if let Self::Begin(condition) | Self::Push(condition) = self {
            stack.push(condition);
        }
    }
}

/// The conditions of a file, by name. Number 0 is `INITIAL`.
pub(super) struct Conditions<'a> {
    text: &'a str,
    kinds: IndexMap<&'a str, Kind>,
}

impl<'a> Conditions<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, kinds: IndexMap::from([("INITIAL", Kind::Inclusive)]) }
    }

    /// Carries out a line such as `%x COMMENT STRING`. Any other directive is about the C code.
    pub(super) fn declare(&mut self, line: &'a str) -> Result<(), Diagnostic> {
        let line = line.split_once('/').map_or(line, |(before_comment, _)| before_comment);
        let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let kind = match words.next().unwrap_or_default().to_ascii_lowercase().as_str() {
            "%s" | "%start" | "%state" => Kind::Inclusive,
            "%x" | "%xstate" => Kind::Exclusive,
            _ => return Ok(()),
        };
        for name in words {
            self.kinds.entry(name).or_insert(kind);
            if self.kinds.len() > CONDITION_LIMIT {
                return Err(errors::at(span_of(self.text, name), message!("too-many-conditions")));
            }
        }
        Ok(())
    }

    fn number(&self, name: &str) -> Result<usize, Diagnostic> {
        self.kinds.get_index_of(name).ok_or_else(|| {
            errors::at(span_of(self.text, name), message!("unknown-condition", name))
                .with_help(message!("unknown-condition.help", name))
        })
    }

    /// Reads the `<A,B>` or `<*>` that `rule` may start with, and returns those conditions and the rest.
    pub(super) fn prefix(&self, rule: &'a str) -> Result<(Vec<usize>, &'a str), Diagnostic> {
        let inside = rule.strip_prefix('<').unwrap_or_default();
        let after = inside.trim_start_matches(|it: char| it.is_alphanumeric() || "_-,*".contains(it));
        let names = &inside[..inside.len() - after.len()];
        match after.strip_prefix('>') {
            Some(rest) if names == "*" => Ok(((0..self.kinds.len()).collect(), rest)),
            Some(rest) if names.starts_with(|it: char| it.is_alphabetic() || it == '_') => {
                Ok((names.split(',').map(|name| self.number(name)).collect::<Result<_, _>>()?, rest))
            }
            _ => Ok((Vec::new(), rule)),
        }
    }

    /// What an action does to the condition, and the place of the first `BEGIN` in it that only the C code could decide.
    pub(super) fn switches(&self, action: &'a str) -> (Vec<Switch>, Option<Range<usize>>) {
        let pieces: Vec<_> = iterator(action, piece).collect();
        let pieces: Vec<_> = pieces.into_iter().filter(|piece| !blanks(piece).is_empty() && *piece != "(").collect();
        let mut switches = Vec::new();
        let mut undecided = None;
        let mut has_branched = false;
        for (at, &word) in pieces.iter().enumerate() {
            has_branched |= ["if", "switch"].contains(&word);
            let named =
                pieces.get(at + 1).and_then(|&name| if name == "0" { Some(0) } else { self.kinds.get_index_of(name) });
            let switch = match word {
                "BEGIN" if pieces.get(at + 1) == Some(&"YY_START") => continue,
                // A token may be called BEGIN too.
                "BEGIN" if pieces.get(at + 1).is_none_or(|next| !next.starts_with(char::is_alphanumeric)) => continue,
                "BEGIN" => named.map(Switch::Begin),
                "yy_push_state" => named.map(Switch::Push),
                "yy_pop_state" => Some(Switch::Pop),
                _ => continue,
            };
            if has_branched || switch.is_none() {
                undecided.get_or_insert(span_of(self.text, word));
            }
            switches.extend(switch);
        }
        (switches, undecided)
    }

    /// An entry for each condition, and after it one for the start of a line if any rule is anchored. There are none if
    /// every rule always holds.
    pub(super) fn entries(&self, guards: &[Guard]) -> Vec<Entry> {
        let has_anchors = guards.iter().any(|guard| guard.is_anchored);
        let mut entries = Vec::new();
        if self.kinds.len() == 1 && !has_anchors {
            return entries;
        }
        for (condition, (name, &kind)) in self.kinds.iter().enumerate() {
            let holds = |&rule: &usize| {
                let named = &guards[rule].conditions;
                if named.is_empty() { kind == Kind::Inclusive } else { named.contains(&condition) }
            };
            let all: Vec<_> = (0..guards.len()).filter(holds).collect();
            let unanchored = all.iter().copied().filter(|&rule| !guards[rule].is_anchored).collect();
            entries.push(Entry { label: format!("<{name}>"), patterns: unanchored });
            if has_anchors {
                entries.push(Entry { label: format!("<{name}>^"), patterns: all });
            }
        }
        entries
    }
}
