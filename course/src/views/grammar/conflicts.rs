//! The conflicts of one method: where each is, what competes there, and a shortest input that gets there.

use sicpas_base::{Message, message};
use sicpas_grammar::lr::{self, Conflict};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Production, Shortest, Terminal, ll1};

use super::{Method, Subject, summary};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Cell, Row, Table, row};
use crate::views::parsing::sign;

const LISTED: usize = 1_000;

pub(crate) fn conflicts(subject: &Subject, method: Method, page: &mut Page) -> Outcome {
    let grammar = &subject.grammar;
    let title = message!("conflicts-title", method = method.title(), grammar = subject.source.name);
    match method.lr() {
        Some(method) => page.table(shift_reduce(subject, method, title)?)?,
        None if method == Method::Ll1 => page.table(predictive(subject, title))?,
        None => precedence(subject, title, page)?,
    }
    summary::helpers(grammar, page)
}

/// The table with a row for each of the first conflicts.
fn listed<C>(table: Table, mut conflicts: impl Iterator<Item = C>, row: impl Fn(C) -> Row) -> Table {
    let table = table.with_rows(conflicts.by_ref().take(LISTED).map(row));
    match conflicts.count() {
        _ if table.rows.is_empty() => table.with_note(message!("no-conflicts-note")),
        0 => table.with_note(message!("conflict-input-note")),
        more => table.with_note(message!("more-conflicts-note", more, listed = LISTED)),
    }
}

fn example(subject: &Subject, read: Option<Vec<Terminal>>, next: Terminal) -> String {
    let read = read.map_or("...".into(), |terminals| subject.names(terminals));
    format!("{read} • {}", subject.grammar.name(next)).trim_start().to_owned()
}

fn shift_reduce(subject: &Subject, method: lr::Method, title: Message) -> Outcome<Table> {
    let (grammar, automaton) = (&subject.grammar, subject.automaton(method)?);
    let shortest = Shortest::in_automaton(grammar, &automaton);
    let width = message!("step-reduce").to_string().chars().count();
    let row = |Conflict { state, terminal, shift, reductions }| {
        let role = |item: lr::Item| match item.next(grammar) {
            Some(next) => (shift && next == terminal.into()).then(|| message!("step-shift")),
            None if item.production == Production::ACCEPT => {
                (terminal == Terminal::END).then(|| message!("step-accept"))
            }
            None => reductions.contains(&item.production).then(|| message!("step-reduce")),
        };
        let items = automaton
            .items(state)
            .into_iter()
            .filter_map(|(it, _)| Some(format!("{:width$} {}", role(it)?, it.show(grammar))));
        let kind = match (shift, reductions.len()) {
            (true, 1) => "shift/reduce",
            (true, _) => "shift/reduce/reduce",
            (false, _) => "reduce/reduce",
        };
        let input = example(subject, shortest.to_state(state), terminal);
        row![state.index(), grammar.name(terminal), Cell::term(kind), items.collect::<Vec<_>>().join("\n"), input]
    };
    Ok(listed(Table::new(title, ["state", "token", "kind", "items", "input"]), automaton.conflicts(), row))
}

fn predictive(subject: &Subject, title: Message) -> Table {
    let grammar = &subject.grammar;
    let (table, shortest) = (ll1::Table::new(grammar), Shortest::in_grammar(grammar));
    let row = |(nonterminal, terminal)| {
        let items: Vec<_> = table.productions(nonterminal, terminal).map(|it| grammar.show(it)).collect();
        let kind = if table.all_begin(nonterminal, terminal) { "first/first" } else { "first/follow" };
        let input = example(subject, shortest.to_nonterminal(nonterminal), terminal);
        row![grammar.name(nonterminal), grammar.name(terminal), kind, items.join("\n"), input]
    };
    listed(Table::new(title, ["nonterminal", "token", "kind", "items/productions", "input"]), table.conflicts(), row)
}

fn precedence(subject: &Subject, title: Message, page: &mut Page) -> Outcome {
    let grammar = &subject.grammar;
    let (matrix, shortest) = (Matrix::new(grammar), Shortest::in_grammar(grammar));
    let medium = page.medium();
    let row = |(left, right)| {
        let kind: Vec<_> = matrix.relations(left, right).map(|relation| sign(relation, medium)).collect();
        let reasons = matrix.reasons(left, right).into_iter();
        let items: Vec<_> = reasons
            .map(|(relation, it)| {
                message!("relation-from", relation = sign(relation, medium), production = grammar.show(it)).to_string()
            })
            .collect();
        let input = example(subject, shortest.to_pair(left, right), right);
        row![grammar.name(left), grammar.name(right), kind.join("/"), items.join("\n"), input]
    };
    page.table(listed(
        Table::new(title, ["left", "token", "kind", "items/productions", "input"]),
        matrix.conflicts(),
        row,
    ))?;
    let why = |obstacle: Production| message!("obstacle", is_empty = grammar[obstacle].right.is_empty());
    let obstacles = matrix.obstacles().map(|production| row![grammar.show(production), why(production)]);
    let obstacles = Table::new(message!("obstacles-title"), ["production", "why"]).with_rows(obstacles);
    if obstacles.rows.is_empty() { Ok(()) } else { page.table(obstacles) }
}
