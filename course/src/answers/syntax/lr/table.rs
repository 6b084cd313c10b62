//! The ACTION and GOTO table.
//!
//! The two start states are the same state. From there each shift and each goto leads to another pair, so a right
//! table is paired throughout. A wrong target would pair two states that have nothing to do with each other, and spoil
//! all that follows, so a move is trusted first where the two rows look alike.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use indexmap::IndexMap;
use sicpas_base::{Message, message};
use sicpas_grammar::lr::{self, Action, Automaton};
use sicpas_grammar::{Grammar, Production, Symbol};

use super::{is_state_name, state_name};
use crate::answers::read::grid::Axes;
use crate::answers::syntax::cells::says_error;
use crate::answers::syntax::rules::Citation;
use crate::answers::syntax::vocabulary::Vocabulary;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::table::Table;

/// What a cell tells the parser to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Entry {
    /// A shift or a goto, to the state of this place in the table.
    Move(usize),
    /// By the production of this number.
    Reduce(usize),
    Accept,
}

type Row = BTreeMap<Symbol, BTreeSet<Entry>>;

/// A row as it looks without the numbers of states.
fn outline(row: &Row) -> Vec<(Symbol, Entry)> {
    let blurred = |entry| if let Entry::Move(_) = entry { Entry::Move(0) } else { entry };
    row.iter().flat_map(|(&symbol, entries)| entries.iter().map(move |&entry| (symbol, blurred(entry)))).collect()
}

fn target(row: &Row, symbol: Symbol) -> Option<usize> {
    row.get(&symbol)?.iter().find_map(|&entry| if let Entry::Move(target) = entry { Some(target) } else { None })
}

/// A state of the student's. One that is only a target has no row.
#[derive(Default)]
struct Written {
    number: Option<usize>,
    row: Row,
}

pub(crate) struct LrTable {
    vocabulary: Vocabulary,
    method: lr::Method,
    rows: Vec<Row>,
    key: Table,
}

impl LrTable {
    pub(crate) fn new(grammar: &Grammar, automaton: &Automaton, method: lr::Method, key: Table) -> Self {
        let entry = |action| match action {
            Action::Shift(state) => Some(Entry::Move(state.index())),
            Action::Reduce(production) => Some(Entry::Reduce(production.index())),
            Action::Accept => Some(Entry::Accept),
            Action::Error => None,
        };
        let row = |state| {
            let mut row = Row::new();
            for (terminal, action) in automaton.actions(state) {
                row.entry(terminal.into()).or_default().extend(entry(action));
            }
            for &(symbol, target) in automaton.moves(state).iter().filter(|(symbol, _)| symbol.nonterminal().is_some())
            {
                row.insert(symbol, BTreeSet::from([Entry::Move(target.index())]));
            }
            row
        };
        let rows = automaton.states().map(row).collect();
        Self { vocabulary: Vocabulary::of_grammar(grammar), method, rows, key: Table { notes: Vec::new(), ..key } }
    }

    /// Reads `s5`, `shift 5`, `r2`, `reduce E -> T`, `acc` or the `5` of a goto.
    fn entry(&self, text: &str, column: Symbol, states: &mut IndexMap<String, Written>) -> Option<Entry> {
        let lower = text.to_ascii_lowercase();
        let after =
            |verbs: &[&str]| verbs.iter().find(|verb| lower.starts_with(**verb)).map(|verb| text[verb.len()..].trim());
        let is_goto = column.nonterminal().is_some();
        let reduced = after(&["reduce by", "reduce", "r"]).filter(|_| !is_goto);
        if !is_goto && ["acc", "accept", "a", "r0", "接受"].contains(&lower.as_str()) {
            return Some(Entry::Accept);
        } else if let Some(number) = reduced.and_then(|rest| rest.trim_matches(['(', ')']).parse().ok()) {
            return Some(Entry::Reduce(number));
        } else if text.contains(['>', '→', '=']) {
            let grammar = &self.vocabulary.grammar;
            let citations = reduced.into_iter().chain([text]).map(|text| Citation::read(&self.vocabulary, text));
            let named = |citation: Citation| grammar.productions().find(|&it| citation.names(grammar, it));
            return citations.filter_map(named).map(|production| Entry::Reduce(production.index())).next();
        }
        let is_known = |name: &&str| states.contains_key(&state_name(name));
        let marked = after(if is_goto { &["goto", "go to", "g"] } else { &["shift", "s"] });
        let name = marked.filter(is_known).or(Some(text).filter(is_known)).or(marked).unwrap_or(text);
        let state = states.entry(Some(name).filter(|name| is_state_name(name)).map(state_name)?);
        let place = state.index();
        state.or_default();
        Some(Entry::Move(place))
    }

    fn read(&self, answer: &Answer) -> Outcome<IndexMap<String, Written>> {
        let column = |name: &str| self.vocabulary.word(name)?.symbol();
        let grid = answer.grid(&Axes { key: &self.key, column: &column, is_row: &is_state_name })?;
        let mut states: IndexMap<String, Written> = IndexMap::new();
        for (number, row) in (1..).zip(&grid.rows).filter(|(_, row)| !row.cells.is_empty()) {
            states.entry(state_name(&row.name)).or_default().number.get_or_insert(number);
        }
        for row in &grid.rows {
            for (column, cell) in row.cells.iter().filter(|(_, cell)| !says_error(cell)) {
                let mut entries = |texts: Vec<&str>| -> Option<Vec<Entry>> {
                    texts
                        .into_iter()
                        .map(str::trim)
                        .filter(|it| !it.is_empty())
                        .map(|it| self.entry(it, *column, &mut states))
                        .collect()
                };
                let parted = |separators: &[char]| cell.split(separators).collect();
                let found = entries(parted(&['\n', '/', ',', ';']))
                    .or_else(|| entries(parted(&['\n'])))
                    .or_else(|| entries(parted(&[' '])));
                let problem = || message!("no-such-entry", cell);
                let found = found.ok_or_else(|| answer.unreadable(row.line, problem()))?;
                states[&state_name(&row.name)].row.entry(*column).or_default().extend(found);
            }
        }
        Ok(states)
    }

    /// For each state of the key, which of the student's it is.
    fn pair(&self, written: &[&Row]) -> Vec<Option<usize>> {
        let targets: BTreeSet<usize> =
            written.iter().flat_map(|row| row.keys().filter_map(|&it| target(row, it))).collect();
        let is_like = |ours: usize, theirs: usize| outline(&self.rows[ours]) == outline(written[theirs]);
        let start = (0..written.len()).min_by_key(|&it| (targets.contains(&it), !is_like(0, it))).unwrap_or(0);
        let mut by_outline: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (theirs, row) in written.iter().enumerate() {
            by_outline.entry(outline(row)).or_default().push_back(theirs);
        }
        let mut pairs: Vec<Option<usize>> = vec![None; self.rows.len()];
        let mut is_taken = vec![false; written.len()];
        let (mut likely, mut doubtful) = (VecDeque::from([(0, start)]), VecDeque::new());
        // A state that no move leads to is looked for by its outline, once all else has been tried.
        let mut lost = 0..self.rows.len();
        loop {
            let mut look_for = |ours: usize| {
                let alike = by_outline.get(&outline(&self.rows[ours])).filter(|_| pairs[ours].is_none())?;
                Some((ours, *alike.iter().find(|&&theirs| !is_taken[theirs])?))
            };
            let next = likely.pop_front().or_else(|| lost.find_map(&mut look_for)).or_else(|| doubtful.pop_front());
            let Some((ours, theirs)) = next else { return pairs };
            if pairs[ours].is_some() || is_taken[theirs] {
                continue;
            }
            pairs[ours] = Some(theirs);
            is_taken[theirs] = true;
            for &symbol in self.rows[ours].keys() {
                if let Some(pair) = target(&self.rows[ours], symbol).zip(target(written[theirs], symbol)) {
                    if is_like(pair.0, pair.1) { likely.push_back(pair) } else { doubtful.push_back(pair) }
                }
            }
        }
    }

    /// `expected` has the student's numbers for states.
    fn explain(&self, state: &str, column: Symbol, written: &BTreeSet<Entry>, expected: &BTreeSet<Entry>) -> Message {
        let grammar = &self.vocabulary.grammar;
        let symbol = grammar.name(column);
        let rule = |number: usize| grammar.productions().find(|production: &Production| production.index() == number);
        match (written.difference(expected).next(), expected.difference(written).next()) {
            (Some(Entry::Move(_)), Some(Entry::Move(_))) => message!("lr-wrong-target", state, symbol),
            (Some(Entry::Reduce(_)), Some(Entry::Reduce(_))) => {
                message!("lr-wrong-production", state)
            }
            (Some(Entry::Move(_)), _) => message!("lr-move-not-wanted", state, symbol),
            (Some(&Entry::Reduce(number)), _) => match rule(number).filter(|_| self.method == lr::Method::Slr) {
                Some(production) => message!(
                    "lr-reduce-not-follow",
                    state,
                    symbol,
                    rule = grammar.show(production),
                    left = grammar.name(grammar[production].left)
                ),
                None => message!("lr-reduce-not-wanted", state, symbol),
            },
            (Some(Entry::Accept), _) => message!("lr-accept-not-wanted"),
            (None, Some(Entry::Move(_))) => message!("lr-move-missing", state, symbol),
            (None, Some(Entry::Accept)) => message!("lr-accept-missing", state),
            (None, _) => message!("lr-reduce-missing", state, symbol),
        }
    }
}

impl Checker for LrTable {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let states = self.read(answer)?;
        if states.is_empty() {
            return Ok(Verdict::untouched());
        }
        let pairs = self.pair(&states.values().map(|state| &state.row).collect::<Vec<_>>());
        let renamed = |&entry: &Entry| match entry {
            Entry::Move(target) => Entry::Move(pairs[target].unwrap_or(usize::MAX)),
            other => other,
        };
        let mut verdict = Verdict::right();
        for (row, theirs) in self.rows.iter().zip(&pairs).filter_map(|(row, pair)| Some((row, (*pair)?))) {
            let (name, state) = states.get_index(theirs).expect("a pair has a state of the student's");
            for &column in row.keys().chain(state.row.keys()).collect::<BTreeSet<_>>() {
                let expected = row.get(&column).into_iter().flatten().map(renamed).collect();
                let written = state.row.get(&column).cloned().unwrap_or_default();
                if written == expected {
                    verdict.credit();
                } else {
                    let reason = self.explain(name, column, &written, &expected);
                    verdict.fault(Mistake {
                        row: state.number,
                        column: Some(self.vocabulary.name(column).to_owned()),
                        reason,
                    });
                }
            }
        }
        for _ in self.rows.iter().zip(&pairs).filter(|(_, pair)| pair.is_none()).flat_map(|(row, _)| row) {
            verdict.fault(Mistake::new(message!("lr-state-missing")));
        }
        let paired: BTreeSet<usize> = pairs.iter().flatten().copied().collect();
        for (_, (name, state)) in states.iter().enumerate().filter(|(place, _)| !paired.contains(place)) {
            if let Some(row) = state.number {
                verdict.fault(Mistake::in_row(row, message!("lr-state-not-wanted", name)));
            }
        }
        Ok(verdict)
    }
}
