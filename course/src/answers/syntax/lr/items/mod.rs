//! The canonical collection of sets of items. A state is known by its items, whatever it is called.
//!
//! An item that is left out of a closure is usually left out of every closure that should have it, and that costs once.

mod read;

use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexMap;
use sicpas_base::{Message, message};
use sicpas_grammar::lr::{Automaton, Item};
use sicpas_grammar::{Grammar, Production, Symbol};

use self::read::{Items, Reader, Written};
use crate::answers::syntax::vocabulary::{Sense, Vocabulary};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::table::Table;

/// A state that is not right is compared with so many others at most.
const MOST_COMPARED: usize = 200;

struct State {
    items: Items,
    moves: Vec<(Symbol, usize)>,
    is_asked: bool,
}

pub(crate) struct ItemSets {
    vocabulary: Vocabulary,
    states: Vec<State>,
    /// Whether an answer without any lookahead is wrong.
    needs_lookaheads: bool,
    key: Table,
}

fn is_kernel(item: &Item) -> bool {
    item.dot > 0 || item.production == Production::ACCEPT
}

impl ItemSets {
    /// `chosen` are the states that are asked for, unless all are.
    pub(crate) fn new(
        grammar: &Grammar,
        automaton: &Automaton,
        chosen: &[usize],
        needs_lookaheads: bool,
        key: Table,
    ) -> Self {
        let state = |state| State {
            items: (automaton.items(state).into_iter())
                .map(|(item, lookaheads)| (item, lookaheads.iter().map(|it| Sense::Symbol(it.into())).collect()))
                .collect(),
            moves: automaton.moves(state).iter().map(|&(symbol, target)| (symbol, target.index())).collect(),
            is_asked: chosen.is_empty() || chosen.contains(&state.index()),
        };
        let states = automaton.states().map(state).collect();
        Self { vocabulary: Vocabulary::of_grammar(grammar), states, needs_lookaheads, key }
    }

    /// For each state of the key, which of the student's it is: one with the same items, or else the most alike.
    fn pair(&self, written: &IndexMap<String, Written>) -> Vec<Option<usize>> {
        let mut unpaired: BTreeSet<usize> = (0..written.len()).collect();
        let mut same: HashMap<&Items, usize> = (0..written.len()).rev().map(|it| (&written[it].items, it)).collect();
        let mut pairs: Vec<Option<usize>> = self.states.iter().map(|state| same.remove(&state.items)).collect();
        for theirs in pairs.iter().flatten() {
            unpaired.remove(theirs);
        }
        let mut by_kernel: HashMap<Item, Vec<usize>> = HashMap::new();
        for &theirs in &unpaired {
            for &item in written[theirs].items.keys().filter(|item| is_kernel(item)) {
                by_kernel.entry(item).or_default().push(theirs);
            }
        }
        let mut candidates = Vec::new();
        for (ours, state) in self.states.iter().enumerate().filter(|&(ours, _)| pairs[ours].is_none()) {
            for &theirs in state.items.keys().filter_map(|item| by_kernel.get(item)).flatten().take(MOST_COMPARED) {
                candidates.push((distance(&state.items, &written[theirs].items), ours, theirs));
            }
        }
        candidates.sort_unstable();
        for (_, ours, theirs) in candidates {
            if pairs[ours].is_none() && unpaired.remove(&theirs) {
                pairs[ours] = Some(theirs);
            }
        }
        pairs
    }

    fn lacks(&self, name: &str, item: Item) -> Message {
        let grammar = &self.vocabulary.grammar;
        if is_kernel(&item) {
            message!("kernel-lacks", name)
        } else {
            let nonterminal = grammar.name(grammar[item.production].left);
            message!("closure-lacks", name, nonterminal)
        }
    }

    /// Judges the items of one state. `met` has the items that have been wrong in a closure before.
    fn judge(
        &self,
        name: &str,
        written: &Written,
        expected: &Items,
        with_lookaheads: bool,
        met: &mut HashSet<Item>,
        verdict: &mut Verdict,
    ) {
        let grammar = &self.vocabulary.grammar;
        for (row, text) in &written.strays {
            verdict.fault(Mistake::in_cell(*row, "item", message!("item-of-no-production", text)));
        }
        for (&item, lookaheads) in &written.items {
            let (row, text) = (written.rows[&item], item.show(grammar));
            match expected.get(&item) {
                Some(own) if !with_lookaheads || own == lookaheads => verdict.credit(),
                Some(own) if lookaheads.is_subset(own) => {
                    verdict.fault(Mistake::in_cell(row, "lookahead", message!("lookahead-missing", text, name)));
                }
                Some(_) => {
                    verdict.fault(Mistake::in_cell(row, "lookahead", message!("lookahead-not-wanted", text, name)))
                }
                None if is_kernel(&item) || met.insert(item) => {
                    verdict.fault(Mistake::in_cell(row, "item", message!("item-not-wanted", text, name)));
                }
                None => {}
            }
        }
        for &item in expected.keys().filter(|item| !written.items.contains_key(item)) {
            if is_kernel(&item) || met.insert(item) {
                verdict.fault(Mistake {
                    row: written.rows.values().min().copied(),
                    column: None,
                    reason: self.lacks(name, item),
                });
            }
        }
    }

    /// Says how one gets to a state that the answer lacks.
    fn missing(&self, ours: usize, pairs: &[Option<usize>], written: &IndexMap<String, Written>) -> Message {
        let way = |(state, pair): (&State, &Option<usize>)| {
            let &(symbol, _) = state.moves.iter().find(|&&(_, target)| target == ours)?;
            Some((written.get_index((*pair)?)?.0, self.vocabulary.name(symbol)))
        };
        match self.states.iter().zip(pairs).find_map(way) {
            Some((name, symbol)) => message!("goto-missing", symbol, name),
            None => message!("lr-state-missing"),
        }
    }
}

/// How unlike two states are: in their kernels, then in their other items, and then in their lookaheads.
fn distance(one: &Items, other: &Items) -> (usize, usize, usize) {
    let only =
        |one: &Items, other: &Items| one.keys().filter(|item| !other.contains_key(item)).copied().collect::<Vec<_>>();
    let unshared = [only(one, other), only(other, one)].concat();
    let lookaheads = one.iter().filter(|&(item, own)| other.get(item) != Some(own)).count();
    (unshared.iter().filter(|item| is_kernel(item)).count(), unshared.len(), lookaheads)
}

impl Checker for ItemSets {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let written = Reader::read(&self.vocabulary, answer)?;
        if written.is_empty() {
            return Ok(Verdict::untouched());
        }
        let has_lookaheads = |items: &Items| items.values().any(|lookaheads| !lookaheads.is_empty());
        let with_lookaheads = has_lookaheads(&self.states[0].items)
            && (self.needs_lookaheads || written.values().any(|state| has_lookaheads(&state.items)));
        let pairs = self.pair(&written);
        let is_complete = self.states.iter().all(|state| state.is_asked);
        let (mut verdict, mut met) = (Verdict::right(), HashSet::new());
        for (ours, state) in self.states.iter().enumerate() {
            let Some((name, own)) = pairs[ours].and_then(|theirs| written.get_index(theirs)) else {
                if state.is_asked {
                    let mistake = Mistake::new(self.missing(ours, &pairs, &written));
                    for _ in &state.items {
                        verdict.fault(mistake.clone());
                    }
                }
                continue;
            };
            self.judge(name, own, &state.items, with_lookaheads, &mut met, &mut verdict);
            for (row, symbol, target) in &own.moves {
                let expected = state.moves.iter().find(|&&(on, _)| Some(on) == *symbol).map(|&(_, to)| pairs[to]);
                // A move to a state that is missing has been counted with that state.
                if expected.is_none_or(|pair| pair.is_some() && pair != written.get_index_of(target)) {
                    verdict.fault(Mistake::in_cell(*row, "goto", message!("goto-wrong", name, target)));
                }
            }
        }
        let paired: HashSet<usize> = pairs.iter().flatten().copied().collect();
        for (_, (name, state)) in written.iter().enumerate().filter(|(theirs, _)| !paired.contains(theirs)) {
            let row = state.rows.values().chain(state.strays.iter().map(|(row, _)| row)).min().copied();
            if row.is_some() || is_complete {
                verdict.fault(Mistake { row, column: None, reason: message!("lr-state-not-wanted", name) });
            }
        }
        Ok(verdict)
    }
}
