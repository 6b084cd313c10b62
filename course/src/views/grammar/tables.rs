//! The parse table of each method. A cell with a conflict shows all its entries, the one that is used first.

use indexmap::IndexSet;
use sicpas_base::{Message, message};
use sicpas_grammar::lr::{self, Action};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Grammar, Production, Symbol, Terminal, ll1};

use super::{Method, Subject, summary};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Cell, Column, Table, row};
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
    let symbols: IndexSet<_> =
        tokens(grammar).map(Symbol::from).chain(grammar.nonterminals().map(Symbol::from)).collect();
    let headings =
        [Column::from("state")].into_iter().chain(symbols.iter().map(|&symbol| Column::verbatim(grammar.name(symbol))));
    let rows = automaton.states().map(|state| {
        let mut row = vec![Cell::Empty; 1 + symbols.len()];
        row[0] = state.index().into();
        for (cell, terminal) in row[1..].iter_mut().zip(tokens(grammar)) {
            *cell = automaton.actions(state, terminal).map(entry).reduce(|all, next| format!("{all}/{next}")).into();
        }
        for (symbol, target) in automaton.moves(state).iter().filter(|(symbol, _)| symbol.nonterminal().is_some()) {
            row[1 + symbols.get_index_of(symbol).expect("every symbol has a column")] = target.index().into();
        }
        row
    });
    let key = message!("lr-table-note");
    Ok(Table::with_distinct_columns(title, headings).with_rows(rows).with_note(key))
}

fn entry(action: Action) -> String {
    match action {
        Action::Shift(state) => format!("s{}", state.index()),
        Action::Reduce(production) => format!("r{}", production.index()),
        Action::Accept => "acc".into(),
        Action::Error => String::new(),
    }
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
