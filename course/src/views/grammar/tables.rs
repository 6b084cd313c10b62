//! The parse table of each method. A cell with a conflict shows all its entries, the one that is used first.

use sicpas_base::{Message, message};
use sicpas_grammar::lr::{self, Action};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Grammar, Production, Symbol, Terminal, ll1};

use super::{Method, Subject, summary};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Cell, Column, Row, Table, row};
use crate::views::parsing;

pub(crate) fn table(subject: &Subject, method: Method, page: &mut Page) -> Outcome {
    let grammar = &subject.grammar;
    let title = message!("parse-table-title", method = method.title(), grammar = subject.source.name);
    if let Some(method) = method.lr() {
        page.table(shift_reduce(subject, method, title)?)?;
        return page.table(productions(grammar));
    } else if method == Method::Pratt {
        page.table(parsing::binding_powers(grammar, &subject.pratt_table()?, &subject.source.name))?;
    } else if method == Method::Ll1 {
        subject.check_table_size(grammar.nonterminals().count())?;
        page.table(predictive(grammar, title))?;
    } else {
        page.table(parsing::matrix(grammar, &subject.source.name, page.medium()))?;
        if let Some(obstacle) = Matrix::new(grammar).obstacles().next() {
            page.note(message!("not-operator-grammar-note", production = grammar.show(obstacle)));
        }
    }
    summary::helpers(grammar, page)
}

fn tokens(grammar: &Grammar) -> impl Iterator<Item = Terminal> + Clone {
    grammar.terminals().chain([Terminal::END])
}

fn predictive(grammar: &Grammar, title: Message) -> Table {
    let table = ll1::Table::new(grammar);
    let headings = [Column::from("nonterminal")]
        .into_iter()
        .chain(tokens(grammar).map(|terminal| Column::verbatim(grammar.name(terminal))));
    let rows = grammar.nonterminals().map(|nonterminal| {
        let cell = |terminal| {
            let rights = table.productions(nonterminal, terminal).map(|it| grammar.spell(&grammar[it].right));
            Cell::from(rights.collect::<Vec<_>>().join("\n"))
        };
        [grammar.name(nonterminal).into()].into_iter().chain(tokens(grammar).map(cell)).collect()
    });
    Table::with_distinct_columns(title, headings).with_rows(rows).with_note(message!("predictive-table-note"))
}

fn shift_reduce(subject: &Subject, method: lr::Method, title: Message) -> Outcome<Table> {
    let (grammar, automaton) = (&subject.grammar, subject.automaton(method)?);
    subject.check_table_size(automaton.states().len())?;
    let symbols = tokens(grammar).map(Symbol::from).chain(grammar.nonterminals().map(Symbol::from));
    let headings: Vec<_> = [Column::from("state")]
        .into_iter()
        .chain(symbols.map(|symbol| Column::verbatim(grammar.name(symbol))))
        .collect();
    // Both kinds of symbol are numbered from 1, and `$` stands between them.
    let (width, end) = (headings.len(), tokens(grammar).count());
    let shifts: Vec<_> = automaton.states().map(|state| format!("s{}", state.index())).collect();
    let reductions: Vec<_> = (0..=grammar.productions().count()).map(|number| format!("r{number}")).collect();
    let rows = automaton.states().map(|state| {
        let mut row: Row = std::iter::repeat_with(Cell::default).take(width).collect();
        row[0] = state.index().into();
        for (terminal, action) in automaton.actions(state) {
            let entry = match action {
                Action::Shift(state) => &shifts[state.index()],
                Action::Reduce(production) => &reductions[production.index()],
                Action::Accept => "acc",
                Action::Error => continue,
            };
            match &mut row[if terminal == Terminal::END { end } else { terminal.index() }] {
                Cell::Text(earlier) => earlier.extend(["/", entry]),
                empty => *empty = entry.into(),
            }
        }
        for &(symbol, target) in automaton.moves(state) {
            if let Symbol::Nonterminal(nonterminal) = symbol {
                row[end + nonterminal.index()] = target.index().into();
            }
        }
        row
    });
    let key = message!("lr-table-note");
    Ok(Table::with_distinct_columns(title, headings).with_rows(rows).with_note(key))
}

fn productions(grammar: &Grammar) -> Table {
    let numbered = grammar.productions().any(|production| grammar[production].number.is_some());
    let columns = &["number", "production", "rule"][..2 + usize::from(numbered)];
    let rows = [Production::ACCEPT].into_iter().chain(grammar.productions()).map(|production| {
        let mut row = row![production.index(), grammar.show(production)];
        row.extend(grammar[production].number.as_ref().map(Cell::from));
        row
    });
    Table::new(message!("productions-title"), columns.iter().copied()).with_rows(rows)
}
