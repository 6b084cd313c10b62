//! The views of a finite automaton: a state table as in Fig. 5.10b with its diagram, a run, a comparison.

mod question;

pub use self::question::{Definition, Question, View};
use indexmap::{IndexMap, IndexSet};
use sicpas_base::{Diagnostic, Message, Phase, Source, message};
use sicpas_grammar::automaton::{self, Alphabet, Dfa, Difference, Scanner, Yield};
use sicpas_grammar::foreign::jflap;

use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::{Page, not_for_jflap};
use crate::table::{Cell, Column, Table, row};

/// An automaton, and the text that it was read from.
pub(crate) struct Subject {
    /// What titles call it.
    name: String,
    automaton: automaton::Source,
    source: Source,
}

/// A state, of whichever kind of automaton.
struct Listed {
    name: String,
    /// A symbol, and the place of a state that it leads to. ε is the symbol after the last of the alphabet.
    moves: Vec<(usize, usize)>,
    accepts: Option<usize>,
    /// The states that it was made from.
    members: String,
}

/// What the table and the diagram of an automaton are made from.
struct Listing<'a> {
    /// `nfa`, `dfa` or `minimal`.
    kind: &'static str,
    alphabet: &'a Alphabet,
    states: Vec<Listed>,
    /// The heading over the members, if the states have any.
    members: Option<&'static str>,
}

impl Subject {
    /// Each of these three shows every state, or only those that are `chosen`.
    fn nfa(&self, chosen: &[String], page: &mut Page) -> Outcome {
        let nfa = self.automaton.nfa();
        let empty = nfa.alphabet.labels().len();
        let states = nfa.states.iter().map(|state| Listed {
            name: state.name.clone(),
            moves: state.moves.iter().copied().chain(state.empty_moves.iter().map(|&target| (empty, target))).collect(),
            accepts: state.accepts,
            members: String::new(),
        });
        let listing = Listing { kind: "nfa", alphabet: &nfa.alphabet, states: states.collect(), members: None };
        self.show(&listing, chosen, page)
    }

    fn dfa(&self, chosen: &[String], page: &mut Page) -> Outcome {
        let dfa = self.subsets()?;
        let name = |member: usize| self.automaton.nfa().states[member].name.clone();
        self.show(&listing("dfa", &dfa, "subset", name), chosen, page)
    }

    fn minimal(&self, chosen: &[String], page: &mut Page) -> Outcome {
        let dfa = self.subsets()?;
        let name = |member| self.own_name(&dfa, member).unwrap_or_else(|| number(member));
        self.show(&listing("minimal", &dfa.minimal(), "merges", name), chosen, page)
    }

    /// A state table runs as it is written. Anything else runs as its minimal DFA.
    fn run(&self, strings: &[String], page: &mut Page) -> Outcome {
        let (dfa, title) = match &self.automaton {
            automaton::Source::Lex(scanner) => return page.table(self.scan(scanner, strings)),
            automaton::Source::Table(nfa) => {
                (self.built(Dfa::with_dead_states(nfa))?, message!("runs-title", name = self.name))
            }
            automaton::Source::Expression(..) => {
                (self.subsets()?.minimal(), message!("minimal-runs-title", name = self.name))
            }
        };
        let name = |state| self.own_name(&dfa, state).unwrap_or_else(|| number(state));
        let rows = strings.iter().map(|string| {
            let automaton::Run { states, accepted } = dfa.run(string);
            let last = name(states[states.len() - 1]);
            let why = match string.chars().nth(states.len() - 1) {
                Some(next) => message!("run-stuck", last, next = format!("{next:?}")),
                None => message!("run-ends", accepted, last),
            };
            let passed: Vec<_> = states.into_iter().map(name).collect();
            row![visible(string), passed.join(" "), Cell::yes_or_no(accepted), why]
        });
        page.table(Table::new(title, ["string", "states", "accepted", "why"]).with_rows(rows))
    }

    fn equal(&self, other: &Subject, page: &mut Page) -> Outcome {
        let row = match self.built(self.subsets()?.minimal().difference(&other.subsets()?.minimal()))? {
            None => row![Cell::yes_or_no(true)],
            Some(Difference { string, first_accepts }) => {
                let (accepts, rejects) = if first_accepts { (self, other) } else { (other, self) };
                row![Cell::yes_or_no(false), visible(&string), &accepts.name, &rejects.name]
            }
        };
        let title = message!("equivalence-title", first = self.name, second = other.name);
        page.table(Table::new(title, ["equal", "string", "accepted_by", "rejected_by"]).with_rows([row]))
    }

    fn source(&self, page: &mut Page) -> Outcome {
        let lines = (1..=self.source.last_line()).map(|line| row![line, self.source.line_text(line)]);
        page.table(Table::new(Message::verbatim(&self.name), ["line", "text"]).with_rows(lines))
    }

    fn for_jflap(&self, view: View, page: &mut Page) -> Outcome {
        let xml = match view {
            View::Source => jflap::write_automaton(&self.automaton),
            View::Nfa => jflap::write_nfa(self.automaton.nfa()),
            View::Dfa => jflap::write_dfa(&self.subsets()?),
            View::Minimal => jflap::write_dfa(&self.subsets()?.minimal()),
            View::Run | View::Equal => return Err(not_for_jflap()),
        };
        page.jflap_file(self.built(xml)?)
    }

    pub(crate) fn is_state_table(&self) -> bool {
        matches!(self.automaton, automaton::Source::Table(_))
    }

    pub(crate) fn subsets(&self) -> Outcome<Dfa> {
        self.built(Dfa::new(self.automaton.nfa()))
    }

    fn built<T>(&self, result: Result<T, Diagnostic>) -> Outcome<T> {
        result.map_err(|error| Failure::in_source(&self.source, Phase::Automaton, error))
    }

    /// What a state table calls a state of its DFA: one name, or a set of them.
    fn own_name(&self, dfa: &Dfa, state: usize) -> Option<String> {
        let automaton::Source::Table(nfa) = &self.automaton else { return None };
        let names: Vec<_> = dfa.states[state].members.iter().map(|&member| nfa.states[member].name.clone()).collect();
        Some(if names.len() == 1 { names.concat() } else { set(&names) })
    }

    fn scan(&self, scanner: &Scanner, strings: &[String]) -> Table {
        let lexemes = strings.iter().flat_map(|string| scanner.scan(string).into_iter().map(move |it| (string, it)));
        let rows = lexemes.map(|(string, lexeme)| {
            let text = &string[lexeme.span.clone()];
            let Some(rule) = lexeme.rule else { return row![visible(text), message!("token-unmatched")] };
            let states: Vec<_> = scanner.states(string, &lexeme).into_iter().map(number).collect();
            row![visible(text), token(scanner, rule, text), rule + 1, &scanner.rules()[rule].pattern, states.join(" ")]
        });
        Table::new(message!("scanned-tokens-title", name = self.name), ["text", "token", "rule", "pattern", "states"])
            .with_rows(rows)
            .with_note(message!("minimal-states-note"))
    }

    fn show(&self, listing: &Listing, chosen: &[String], page: &mut Page) -> Outcome {
        let states = &listing.states;
        if let Some(missing) = chosen.iter().find(|&name| states.iter().all(|state| state.name != *name)) {
            return Err(Failure::usage(message!("unknown-state", missing)));
        }
        let shown: IndexSet<_> =
            (0..states.len()).filter(|&it| chosen.is_empty() || chosen.contains(&states[it].name)).collect();
        let scanner = if let automaton::Source::Lex(scanner) = &self.automaton { Some(scanner) } else { None };
        let (kind, name) = (listing.kind, &self.name);
        if !page.is_picture() {
            listing.table(message!("automaton-title", kind, name), &shown, scanner, page)?;
        }
        page.picture(&listing.diagram(message!("diagram-title", kind, name), &shown))
    }
}

fn listing<'a>(kind: &'static str, dfa: &'a Dfa, members: &'static str, name: impl Fn(usize) -> String) -> Listing<'a> {
    let states = dfa.states.iter().enumerate().map(|(place, state)| Listed {
        name: number(place),
        moves: state.moves.iter().enumerate().filter_map(|(symbol, target)| Some((symbol, (*target)?))).collect(),
        accepts: state.accepts,
        members: set(&state.members.iter().map(|&member| name(member)).collect::<Vec<_>>()),
    });
    Listing { kind, alphabet: &dfa.alphabet, states: states.collect(), members: Some(members) }
}

impl Listing<'_> {
    fn table(&self, title: Message, shown: &IndexSet<usize>, scanner: Option<&Scanner>, page: &mut Page) -> Outcome {
        let after = ["final"].into_iter().chain(scanner.map(|_| "token")).chain(self.members);
        let mut symbols: Vec<_> = self.alphabet.labels().iter().map(String::as_str).collect();
        if self.states.iter().flat_map(|state| &state.moves).any(|&(symbol, _)| symbol == symbols.len()) {
            symbols.push("ε");
        }
        // An empty column for the `x` of `[^x]` says that it is not among the others.
        let left_out = self.alphabet.left_out();
        symbols.extend(left_out.as_deref());
        let headings = [Column::from("state")]
            .into_iter()
            .chain(symbols.iter().copied().map(Column::verbatim))
            .chain(after.into_iter().map(Column::from));
        page.table(Table::with_distinct_columns(title, headings))?;
        for state in shown.iter().map(|&place| &self.states[place]) {
            let mut targets = vec![Vec::new(); symbols.len()];
            state.moves.iter().for_each(|&(symbol, target)| targets[symbol].push(self.states[target].name.clone()));
            let mut row = vec![cell(&state.name)];
            row.extend(
                targets.iter().map(|names| if names.len() > 1 { set(names).into() } else { cell(&names.concat()) }),
            );
            row.push(Cell::yes_if(state.accepts.is_some()));
            row.extend(scanner.map(|scanner| {
                state.accepts.map(|rule| token(scanner, rule, &message!("token-itself").to_string())).into()
            }));
            row.extend(self.members.map(|_| Cell::from(&state.members)));
            page.row(row)?;
        }
        Ok(())
    }

    /// The `shown` states and their moves, with one arrow for all the symbols between two states.
    fn diagram(&self, title: Message, shown: &IndexSet<usize>) -> Graph {
        let mut arrows: IndexMap<(usize, usize), Vec<usize>> = IndexMap::new();
        for &from in shown {
            for &(symbol, to) in &self.states[from].moves {
                arrows.entry((from, to)).or_default().push(symbol);
            }
        }
        let drawn: IndexSet<_> =
            [0].into_iter().chain(shown.iter().copied()).chain(arrows.keys().map(|&(_, to)| to)).collect();
        let mut graph = Graph::new(title, Kind::Automaton);
        graph.smaller = Some(message!("some-states.help"));
        graph
            .nodes
            .extend(drawn.iter().map(|&it| Node::state(&self.states[it].name, self.states[it].accepts.is_some())));
        let place = |state| drawn.get_index_of(&state).expect("both ends of an arrow are drawn");
        for (&(from, to), symbols) in &arrows {
            let read = symbols.strip_suffix(&[self.alphabet.labels().len()]).unwrap_or(symbols);
            let empty = if read.len() < symbols.len() { "ε" } else { "" };
            graph.connect(place(from), place(to)).label =
                format!("{} {empty}", self.alphabet.label(read)).trim().into();
        }
        graph
    }
}

/// The states of a DFA are numbered from 1.
fn number(place: usize) -> String {
    (place + 1).to_string()
}

fn set(names: &[String]) -> String {
    format!("{{{}}}", names.join(","))
}

/// A state's name, as a number if it is one.
fn cell(name: &str) -> Cell {
    name.parse::<u32>().ok().filter(|number| number.to_string() == name).map_or(name.into(), Cell::from)
}

fn token(scanner: &Scanner, rule: usize, text: &str) -> String {
    match &scanner.rules()[rule].yields {
        Yield::Token(name) => visible(name),
        Yield::Itself => visible(text),
        Yield::Nothing => message!("token-skipped").into(),
    }
}

/// A string in quotes if it would otherwise be hard to see.
pub(crate) fn visible(string: &str) -> String {
    match string {
        "" => "ε".into(),
        _ if string.trim() != string || string.contains(char::is_control) => format!("{string:?}"),
        _ => string.into(),
    }
}
