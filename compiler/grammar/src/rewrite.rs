//! Prepares a grammar for top-down parsing. The language stays the same, but the trees change.
//!
//! ```text
//! left recursion    A ::= A x | y      becomes   A ::= y A'    A' ::= x A' | ε
//! common prefix     A ::= x y | x z    becomes   A ::= x A'    A' ::= y | z
//! ```
//!
//! Recursion through other nonterminals is first made direct, by writing their alternatives in their place.

use index_vec::{IndexVec, index_vec};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, message};

use crate::grammar::primed;
use crate::read::draft::{Draft, DraftRule, Look, Name, SIZE_LIMIT};
use crate::{Grammar, Nonterminal, Symbol, errors};

type Alternatives = Vec<Vec<Symbol>>;

impl Grammar {
    /// An equivalent grammar with no left recursion, and no two alternatives that start with the same symbol.
    pub fn rewritten(&self) -> Result<Grammar, Diagnostic> {
        if !self.deriving(true)[self.start()] {
            return Err(Diagnostic::new(message!("start-derives-nothing", name = self.name(self.start()))));
        }
        let mut rules = Rules::new(self);
        rules.remove_left_recursion()?;
        // Recursion can hide behind what derives ε, or go round through chain rules. Then those must go first.
        if rules.grammar()?.left_recursive().next().is_some() {
            rules = Rules::new(self);
            rules.remove_empty_alternatives()?;
            rules.remove_chain_rules()?;
            rules.remove_left_recursion()?;
        }
        rules.factor()?;
        let mut rewritten = rules.grammar()?;
        for entry in &mut rewritten.terminals {
            entry.spelling = self.terminal(&entry.name).and_then(|it| self.terminals[it].spelling.clone());
        }
        Ok(rewritten)
    }

    /// The nonterminals that can derive a string that starts with themselves.
    pub fn left_recursive(&self) -> impl Iterator<Item = Nonterminal> + use<> {
        let nullable = self.deriving(false);
        let mut corners = index_vec![Vec::new(); self.nonterminals.len()];
        for rule in &self.rules {
            let solid = rule.right.iter().position(|it| !it.nonterminal().is_some_and(|it| nullable[it]));
            let start = &rule.right[..solid.map_or(rule.right.len(), |at| at + 1)];
            corners[rule.left].extend(start.iter().filter_map(|symbol| symbol.nonterminal()));
        }
        let circle = circles(&corners);
        self.nonterminals().filter(move |&it| corners[it].iter().any(|&corner| circle[corner] == circle[it]))
    }
}

/// For each nonterminal, a representative of those that it both leads to and is led to from (Kosaraju's algorithm).
fn circles(leads_to: &IndexVec<Nonterminal, Vec<Nonterminal>>) -> IndexVec<Nonterminal, Option<Nonterminal>> {
    let mut led_from = index_vec![Vec::new(); leads_to.len()];
    let (mut finished, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending: Vec<_> = leads_to.indices().map(|nonterminal| (nonterminal, false)).collect();
    while let Some((nonterminal, is_finished)) = pending.pop() {
        if is_finished {
            finished.push(nonterminal);
        } else if seen.insert(nonterminal) {
            pending.push((nonterminal, true));
            pending.extend(leads_to[nonterminal].iter().map(|&next| (next, false)));
            leads_to[nonterminal].iter().for_each(|&next| led_from[next].push(nonterminal));
        }
    }
    let mut circle = index_vec![None; leads_to.len()];
    let mut pending: Vec<_> = finished.into_iter().map(|nonterminal| (nonterminal, nonterminal)).collect();
    while let Some((nonterminal, root)) = pending.pop() {
        circle[nonterminal].get_or_insert(root);
        pending.extend(std::mem::take(&mut led_from[nonterminal]).into_iter().map(|before| (before, root)));
    }
    circle
}

/// A grammar in a form that is easy to change.
struct Rules<'g> {
    original: &'g Grammar,
    start: Nonterminal,
    alternatives: IndexVec<Nonterminal, Alternatives>,
    /// For each nonterminal, the original one that it was made for.
    parents: IndexVec<Nonterminal, Nonterminal>,
    names: IndexSet<String>,
    /// How many symbols substitution has written.
    written: usize,
}

impl<'g> Rules<'g> {
    fn new(original: &'g Grammar) -> Self {
        let is_action = |symbol: &Symbol| original.name(*symbol).starts_with("$@");
        let right = |&production| original[production].right.iter().copied().filter(|it| !is_action(it)).collect();
        let alternatives = original.productive_alternatives().iter().map(|it| it.iter().map(right).collect()).collect();
        let names = original.nonterminals.iter().skip(1).map(|entry| entry.name.clone());
        Self {
            original,
            start: original.start(),
            alternatives,
            parents: original.nonterminals.indices().collect(),
            names: std::iter::once(String::new()).chain(names).collect(),
            written: 0,
        }
    }

    fn add(&mut self, parent: Nonterminal) -> Nonterminal {
        let taken = |name: &str| self.names.contains(name) || self.original.terminal(name).is_some();
        self.names.insert(primed(&self.names[self.parents[parent].index()], taken));
        self.parents.push(self.parents[parent]);
        self.alternatives.push(Vec::new())
    }

    /// `start` and `end` as one right side.
    fn join(&mut self, start: &[Symbol], end: &[Symbol]) -> Result<Vec<Symbol>, Diagnostic> {
        self.written += 1 + start.len() + end.len();
        if self.written > 10 * SIZE_LIMIT { Err(errors::too_large()) } else { Ok([start, end].concat()) }
    }

    fn remove_left_recursion(&mut self) -> Result<(), Diagnostic> {
        let first = |right: &Vec<Symbol>| right.first()?.nonterminal();
        let circle = circles(&self.alternatives.iter().map(|it| it.iter().filter_map(first).collect()).collect());
        for nonterminal in circle.indices() {
            let is_earlier = |&other: &Nonterminal| other < nonterminal && circle[other] == circle[nonterminal];
            let mut done = None;
            while let Some(earlier) = self.alternatives[nonterminal]
                .iter()
                .filter_map(first)
                .filter(|it| is_earlier(it) && Some(*it) > done)
                .min()
            {
                self.substitute(nonterminal, earlier)?;
                done = Some(earlier);
            }
            self.remove_direct_recursion(nonterminal);
        }
        Ok(())
    }

    /// Writes out `earlier` where an alternative of `nonterminal` starts with it.
    fn substitute(&mut self, nonterminal: Nonterminal, earlier: Nonterminal) -> Result<(), Diagnostic> {
        for right in std::mem::take(&mut self.alternatives[nonterminal]) {
            let (starts, rest) = match right.strip_prefix(&[earlier.into()]) {
                Some(rest) => (self.alternatives[earlier].clone(), rest),
                None => (vec![Vec::new()], &right[..]),
            };
            for start in starts {
                let right = self.join(&start, rest)?;
                self.alternatives[nonterminal].push(right);
            }
        }
        Ok(())
    }

    fn remove_direct_recursion(&mut self, nonterminal: Nonterminal) {
        let itself = [Symbol::from(nonterminal)];
        let useful = std::mem::take(&mut self.alternatives[nonterminal]).into_iter().filter(|right| *right != itself);
        let (recursive, mut others): (Alternatives, Alternatives) = useful.partition(|it| it.starts_with(&itself));
        if !recursive.is_empty() {
            let tail = self.add(nonterminal);
            let repeated = recursive.iter().map(|right| [&right[1..], &[tail.into()]].concat());
            self.alternatives[tail] = repeated.chain([Vec::new()]).collect();
            others.iter_mut().for_each(|right| right.push(tail.into()));
        }
        self.alternatives[nonterminal] = others;
    }

    /// Gives each alternative a copy without each of its nullable symbols. Only a new start symbol keeps an ε.
    fn remove_empty_alternatives(&mut self) -> Result<(), Diagnostic> {
        let nullable = self.original.deriving(false);
        for nonterminal in self.original.nonterminals() {
            for right in std::mem::take(&mut self.alternatives[nonterminal]) {
                let mut copies = vec![Vec::new()];
                for symbol in right {
                    let with = copies.iter().map(|start| self.join(start, &[symbol])).collect::<Result<_, _>>()?;
                    let without = std::mem::replace(&mut copies, with);
                    copies.extend(without.into_iter().filter(|_| symbol.nonterminal().is_some_and(|it| nullable[it])));
                }
                self.alternatives[nonterminal].extend(copies.into_iter().filter(|copy| !copy.is_empty()));
            }
        }
        if nullable[self.start] {
            let start = self.add(self.start);
            self.alternatives[start] = vec![vec![self.start.into()], Vec::new()];
            self.start = start;
        }
        self.remove_unproductive()
    }

    /// Drops the alternatives that need a nonterminal which derived nothing but ε.
    fn remove_unproductive(&mut self) -> Result<(), Diagnostic> {
        let grammar = self.draft(self.alternatives.indices().skip(1)).finish("")?;
        let productive = grammar.deriving(true);
        let alive = grammar.nonterminals().filter(|&it| productive[it]).map(|it| grammar.name(it));
        let alive: FxHashSet<_> = alive.filter_map(|name| self.names.get_index_of(name)).collect();
        let is_alive = |symbol: &Symbol| symbol.nonterminal().is_none_or(|it| alive.contains(&it.index()));
        self.alternatives.iter_mut().for_each(|alternatives| alternatives.retain(|right| right.iter().all(is_alive)));
        Ok(())
    }

    /// Replaces `A ::= B` by the alternatives of `B`.
    fn remove_chain_rules(&mut self) -> Result<(), Diagnostic> {
        let before = self.alternatives.clone();
        for nonterminal in self.original.nonterminals() {
            let mut chained = IndexSet::from([nonterminal]);
            self.alternatives[nonterminal].clear();
            let mut done = 0;
            while let Some(&source) = chained.get_index(done) {
                for right in &before[source] {
                    match self.join(right, &[])?[..] {
                        [Symbol::Nonterminal(only)] => _ = chained.insert(only),
                        _ => self.alternatives[nonterminal].push(right.clone()),
                    }
                }
                done += 1;
            }
        }
        Ok(())
    }

    /// Factors every rule, and then the rules that this adds.
    fn factor(&mut self) -> Result<(), Diagnostic> {
        let mut nonterminal = Nonterminal::new(1);
        while nonterminal.index() < self.alternatives.len() {
            let mut groups: IndexMap<Option<Symbol>, IndexSet<Vec<Symbol>>> = IndexMap::new();
            for right in std::mem::take(&mut self.alternatives[nonterminal]) {
                groups.entry(right.first().copied()).or_default().insert(right);
            }
            for group in groups.into_values() {
                let shared = |&at: &usize| group.iter().all(|right| right.get(at) == Some(&group[0][at]));
                let mut prefix = group[0][..(0..group[0].len()).take_while(shared).count()].to_vec();
                if group.len() > 1 {
                    let rest = self.add(nonterminal);
                    let mut ends: Alternatives =
                        group.iter().map(|it| self.join(&it[prefix.len()..], &[])).collect::<Result<_, _>>()?;
                    ends.sort_by_key(Vec::is_empty);
                    self.alternatives[rest] = ends;
                    prefix.push(rest.into());
                }
                self.alternatives[nonterminal].push(prefix);
            }
            nonterminal += 1;
        }
        Ok(())
    }

    /// The rules that can be reached: the start symbol's first, and each new one after the one that it was made for.
    fn grammar(&self) -> Result<Grammar, Diagnostic> {
        let mut reached = IndexSet::from([self.start]);
        let mut done = 0;
        while let Some(&nonterminal) = reached.get_index(done) {
            reached.extend(self.alternatives[nonterminal].iter().flatten().filter_map(|symbol| symbol.nonterminal()));
            done += 1;
        }
        reached
            .sort_by_key(|&it| (it != self.start, self.parents[it] != self.parents[self.start], self.parents[it], it));
        self.draft(reached.into_iter()).finish(self.original.arrow)
    }

    fn draft(&self, nonterminals: impl Iterator<Item = Nonterminal>) -> Draft {
        let name = |symbol: Symbol| match symbol {
            Symbol::Terminal(terminal) => {
                Name { text: self.original.name(terminal).into(), look: Look::Quoted, span: 0..0 }
            }
            Symbol::Nonterminal(it) => Name { text: self.names[it.index()].clone(), look: Look::Construct, span: 0..0 },
        };
        let rules = nonterminals.flat_map(|left| self.alternatives[left].iter().map(move |right| (left, right)));
        let rules =
            rules.map(|(left, right)| DraftRule::new(name(left.into()), right.iter().copied().map(name).collect()));
        Draft { rules: rules.collect(), start: Some(name(self.start.into())), ..Draft::default() }
    }
}
