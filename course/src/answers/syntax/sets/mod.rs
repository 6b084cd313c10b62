//! FIRST and FOLLOW, as a table or as lines such as `FOLLOW(E) = { ), $ }`.
//!
//! Each set is the union of some terminals and some other sets, and the rules say which. That tells which rule a
//! student has overlooked. It also tells a mistake from its consequences: a set that is the right union of the
//! student's own sets is wrong only because one of those is.

mod notation;
mod read;

use std::collections::{BTreeMap, BTreeSet};

use sicpas_base::{Message, message};
use sicpas_grammar::{Grammar, Nonterminal, Production, Sets, Symbol, Terminal};

use self::notation::{KINDS, Kind};
use super::rules::mention;
use super::vocabulary::{Sense, Vocabulary, Word};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::table::{Table, row};

/// Which set, of which nonterminal.
type Name = (Kind, Nonterminal);
type Members = BTreeSet<Sense>;

/// Something that a rule puts into a set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Terminal(Terminal),
    Set(Name),
}

/// The sets of an answer, each with its row.
type Written = BTreeMap<Name, (usize, Vec<Word>)>;

pub(super) struct FirstAndFollow {
    vocabulary: Vocabulary,
    title: Message,
    sets: Sets,
}

impl FirstAndFollow {
    pub(super) fn new(grammar: &Grammar, title: Message) -> Self {
        Self { vocabulary: Vocabulary::of_grammar(grammar), title, sets: Sets::new(grammar) }
    }

    /// The members of a set. FIRST has ε if the nonterminal derives it.
    fn expected(&self, (kind, nonterminal): Name) -> Members {
        let sets = match kind {
            Kind::Nullable => None,
            Kind::First => Some(&self.sets.first),
            Kind::Follow => Some(&self.sets.follow),
            Kind::Leading => Some(&self.sets.leading),
            Kind::Trailing => Some(&self.sets.trailing),
        };
        let terminals = sets.into_iter().flat_map(|sets| sets[nonterminal].iter()).map(|it| Sense::Symbol(it.into()));
        terminals.chain((kind <= Kind::First && self.sets.nullable[nonterminal]).then_some(Sense::Empty)).collect()
    }

    /// What a string of symbols can begin with, and whether it can vanish.
    fn beginnings(&self, symbols: &[Symbol], is_nullable: &impl Fn(Nonterminal) -> bool) -> (Vec<Part>, bool) {
        let mut parts = Vec::new();
        for &symbol in symbols {
            parts.push(match symbol {
                Symbol::Terminal(terminal) => Part::Terminal(terminal),
                Symbol::Nonterminal(nonterminal) => Part::Set((Kind::First, nonterminal)),
            });
            if !symbol.nonterminal().is_some_and(is_nullable) {
                return (parts, false);
            }
        }
        (parts, true)
    }

    /// What each rule puts into a FIRST or FOLLOW set, other than the set itself.
    fn parts(&self, name: Name, is_nullable: impl Fn(Nonterminal) -> bool) -> Vec<(Production, Part)> {
        let grammar = &self.vocabulary.grammar;
        let mut found = Vec::new();
        for production in grammar.productions() {
            let rule = &grammar[production];
            let mut parts = Vec::new();
            if name == (Kind::First, rule.left) {
                parts = self.beginnings(&rule.right, &is_nullable).0;
            }
            for place in (0..rule.right.len()).filter(|&it| name.0 == Kind::Follow && rule.right[it] == name.1.into()) {
                let (after, can_vanish) = self.beginnings(&rule.right[place + 1..], &is_nullable);
                parts.extend(after.into_iter().chain(can_vanish.then_some(Part::Set((Kind::Follow, rule.left)))));
            }
            found.extend(parts.into_iter().filter(|&part| part != Part::Set(name)).map(|part| (production, part)));
        }
        found
    }

    /// Whether a set is what the rules make of the student's own sets.
    fn is_carried_forward(&self, name: Name, written: &Written) -> bool {
        let own = |name: Name| written.get(&name).map(|(_, members)| senses(members)).unwrap_or_default();
        let is_nullable = |nonterminal| own((Kind::First, nonterminal)).contains(&Sense::Empty);
        let grammar = &self.vocabulary.grammar;
        let mut union = Members::new();
        for (_, part) in self.parts(name, is_nullable) {
            union.extend(match part {
                Part::Terminal(terminal) => Members::from([Sense::Symbol(terminal.into())]),
                Part::Set(other) => own(other),
            });
        }
        union.remove(&Sense::Empty);
        let can_vanish = |&production: &Production| self.beginnings(&grammar[production].right, &is_nullable).1;
        if name == (Kind::Follow, grammar.start()) {
            union.insert(Sense::END);
        } else if name.0 == Kind::First && grammar.alternatives(name.1).iter().any(can_vanish) {
            union.insert(Sense::Empty);
        }
        matches!(name.0, Kind::First | Kind::Follow) && !union.is_empty() && union == own(name)
    }

    fn explain(&self, name: Name, members: &[Word]) -> Message {
        let (grammar, expected) = (&self.vocabulary.grammar, self.expected(name));
        let nonterminal = grammar.name(name.1);
        let set = format!("{}({nonterminal})", name.0.column().to_uppercase());
        if let Some(word) = members.iter().find(|word| !expected.contains(&word.sense)) {
            let member = &word.text;
            return match (name.0, word.sense) {
                (Kind::Nullable | Kind::First, Sense::Empty) => message!("not-nullable", nonterminal),
                (_, Sense::Empty) => message!("epsilon-in-follow", set),
                _ if word.terminal().is_none() => message!("member-not-terminal", set, member),
                (Kind::First, _) => message!("first-has-extra", set, member, nonterminal),
                (Kind::Follow, _) => message!("follow-has-extra", set, member, nonterminal),
                _ => message!("set-has-extra", member, set),
            };
        }
        let lacking = expected.difference(&senses(members)).next().copied();
        let Some(Sense::Symbol(terminal)) = lacking else {
            return message!("first-lacks-epsilon", nonterminal);
        };
        let member = grammar.name(terminal);
        let gives = |(_, part): &(Production, Part)| match *part {
            Part::Terminal(own) => terminal == own.into(),
            Part::Set(other) => self.expected(other).contains(&Sense::Symbol(terminal)),
        };
        let source = self.parts(name, |it| self.sets.nullable[it]).into_iter().find(gives);
        match (name.0, source.map(|(production, _)| mention(grammar, production))) {
            (Kind::Follow, _) if name.1 == grammar.start() && lacking == Some(Sense::END) => {
                message!("follow-lacks-end", set)
            }
            (Kind::First, Some(rule)) => message!("first-lacks", set, member, rule),
            (Kind::Follow, Some(rule)) => message!("follow-lacks", set, member, rule),
            _ => message!("set-lacks", set, member),
        }
    }

    fn table(&self, cell: impl Fn(Name) -> String) -> Table {
        let grammar = &self.vocabulary.grammar;
        let rows =
            grammar.nonterminals().map(|it| row![grammar.name(it), cell((Kind::First, it)), cell((Kind::Follow, it))]);
        Table::new(self.title.clone(), ["nonterminal", "first", "follow"]).with_rows(rows)
    }
}

fn senses(words: &[Word]) -> Members {
    words.iter().map(|word| word.sense).collect()
}

impl Checker for FirstAndFollow {
    fn key(&self) -> Table {
        let spell = |member| if let Sense::Symbol(symbol) = member { self.vocabulary.name(symbol) } else { "ε" };
        self.table(|name| {
            let mut members = Vec::from_iter(self.expected(name));
            members.sort_by_key(|&member| member == Sense::END);
            members.into_iter().map(spell).collect::<Vec<_>>().join(" ")
        })
    }

    fn blank(&self) -> Table {
        self.table(|_| String::new())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let written = self.read(answer)?;
        if written.values().all(|(_, members)| members.is_empty()) {
            return Ok(Verdict::untouched());
        }
        let grammar = &self.vocabulary.grammar;
        let mut verdict = Verdict::right();
        let mut consequences = Vec::new();
        for name in KINDS.iter().flat_map(|&(kind, _)| grammar.nonterminals().map(move |it| (kind, it))) {
            // The sets of what the reader made for a piece of EBNF are not asked for.
            let is_asked = matches!(name.0, Kind::First | Kind::Follow) && !grammar.is_helper(name.1);
            match written.get(&name) {
                Some((_, members)) if senses(members) == self.expected(name) && is_asked => verdict.credit(),
                Some((_, members)) if senses(members) == self.expected(name) => {}
                Some((row, members)) => {
                    let mistake = Mistake::in_cell(*row, name.0.column(), self.explain(name, members));
                    if self.is_carried_forward(name, &written) {
                        consequences.push(mistake)
                    } else {
                        verdict.fault(mistake)
                    }
                }
                None if is_asked && !self.expected(name).is_empty() => {
                    let set = format!("{}({})", name.0.column().to_uppercase(), grammar.name(name.1));
                    verdict.fault(Mistake::new(message!("set-missing", set)));
                }
                None => {}
            }
        }
        // Sets that include each other may each seem to follow from another, and then the first is the mistake.
        for mistake in consequences {
            if verdict.is_right() { verdict.fault(mistake) } else { verdict.credit() }
        }
        Ok(verdict)
    }
}
