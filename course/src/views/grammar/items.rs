//! The sets of items of an LR parser, and the automaton that they are the states of.

use indexmap::IndexSet;
use sicpas_base::{Message, message};
use sicpas_grammar::lr::{self, Automaton, State};
use sicpas_grammar::{Production, TerminalSet};

use super::{Method, Subject};
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::{Medium, Page};
use crate::table::{Table, row};

/// All states, or those that are `chosen`.
pub(crate) fn items(subject: &Subject, method: Method, chosen: &[usize], page: &mut Page) -> Outcome {
    let no_items = || {
        Failure::usage(message!("method-without-items", method = method.title()))
            .with_help(message!("method-without-items.help"))
    };
    let automaton = subject.automaton(method.lr().ok_or_else(no_items)?)?;
    let count = automaton.states().len();
    if let Some(missing) = chosen.iter().find(|&&state| state >= count) {
        return Err(Failure::usage(message!("unknown-lr-state", missing, last = count - 1)));
    }
    let states: IndexSet<_> =
        automaton.states().filter(|it| chosen.is_empty() || chosen.contains(&it.index())).collect();
    let (title, grammar) = (method.title(), &subject.source.name);
    if !page.is_picture() {
        let title = message!("items-title", grammar, method = title);
        table(subject, &automaton, &states, title, matches!(method, Method::Lalr | Method::Lr1), page)?;
    }
    // Without a drawing, a picture would only repeat the table.
    if matches!(page.medium(), Medium::Text | Medium::Data) {
        return Ok(());
    }
    page.picture(&picture(subject, &automaton, &states, message!("lr-automaton-title", grammar, method = title)))
}

fn table(
    subject: &Subject,
    automaton: &Automaton,
    states: &IndexSet<State>,
    title: Message,
    with_lookaheads: bool,
    page: &mut Page,
) -> Outcome {
    let grammar = &subject.grammar;
    let columns = ["state", "item", "goto"].into_iter().chain(with_lookaheads.then_some("lookahead"));
    page.table(Table::new(title, columns))?;
    for &state in states {
        for (item, lookaheads) in automaton.items(state) {
            let target = item.next(grammar).and_then(|symbol| automaton.target(state, symbol));
            let mut row = row![state.index(), item.show(grammar), target.map(State::index)];
            if with_lookaheads {
                row.push(subject.names(lookaheads.iter()).into());
            }
            page.row(row)?;
        }
    }
    Ok(())
}

/// The `states` with their items and moves. The start, and the other states that those moves reach, have names only.
fn picture(subject: &Subject, automaton: &Automaton, states: &IndexSet<State>, title: Message) -> Graph {
    let mut graph = Graph::new(title, Kind::Automaton);
    graph.smaller = Some(message!("some-states.help"));
    let targets = states.iter().flat_map(|&state| automaton.moves(state)).map(|&(_, target)| target);
    let drawn: IndexSet<_> = [State::START].into_iter().chain(states.iter().copied()).chain(targets).collect();
    let line = |(item, lookaheads): &(lr::Item, TerminalSet)| match subject.names(lookaheads.iter()) {
        none if none.is_empty() => item.show(&subject.grammar),
        lookaheads => format!("{}  [{lookaheads}]", item.show(&subject.grammar)),
    };
    for &state in &drawn {
        let items = if states.contains(&state) { automaton.items(state) } else { Vec::new() };
        let accepting = items.iter().any(|(item, _)| item.production == Production::ACCEPT && item.dot == 1);
        graph.add(Node { accepting, ..Node::boxed(format!("I{}", state.index())).with_lines(items.iter().map(line)) });
    }
    for (from, &state) in drawn.iter().enumerate().filter(|(_, state)| states.contains(*state)) {
        for &(symbol, target) in automaton.moves(state) {
            let to = drawn.get_index_of(&target).expect("every target is drawn");
            graph.connect(from, to).label = subject.grammar.name(symbol).into();
        }
    }
    graph
}
