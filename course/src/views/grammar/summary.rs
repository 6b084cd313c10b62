//! The views that are of the grammar as a whole: which methods suit it, its sets, and its rewritten form.

use sicpas_base::{Message, message};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Grammar, Sets, ll1};

use super::{Method, Subject};
use crate::choice::Choice;
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Cell, Row, Table, row};

/// A row for `only` or for every method, then the symbols. A method that passes a limit ends the rows.
pub(crate) fn summary(subject: &Subject, only: Option<Method>, page: &mut Page) -> Outcome {
    let columns = ["method", "states/count", "conflicts", "shift_reduce", "reduce_reduce", "fits"];
    let mut table = Table::new(message!("methods-title", grammar = subject.source.name), columns);
    let mut methods = Method::TABLE_DRIVEN.into_iter().filter(|&method| only.is_none_or(|only| only == method));
    let counted = methods.try_for_each(|method| counts(subject, method).map(|row| table.push(row)));
    if !table.rows.is_empty() {
        page.table(table)?;
        page.table(symbols(subject))?;
    }
    counted
}

fn counts(subject: &Subject, method: Method) -> Outcome<Row> {
    let grammar = &subject.grammar;
    let fits = |conflicts: usize| Cell::yes_or_no(conflicts == 0);
    if let Some(lr_method) = method.lr() {
        let automaton = subject.automaton(lr_method)?;
        let (shift_reduce, reduce_reduce) = automaton.conflict_counts();
        let conflicts = shift_reduce + reduce_reduce;
        let states = automaton.states().len();
        return Ok(row![method.name(), states, conflicts, shift_reduce, reduce_reduce, fits(conflicts)]);
    }
    let (conflicts, obstacle) = if method == Method::Ll1 {
        let obstacle = grammar.left_recursive().next().map(|_| message!("unfit-left-recursion"));
        (ll1::Table::new(grammar).conflicts().count(), obstacle)
    } else {
        let matrix = Matrix::new(grammar);
        (matrix.conflicts().count(), matrix.obstacles().next().map(|_| message!("unfit-not-operator-grammar")))
    };
    Ok(row![method.name(), "", conflicts, "", "", obstacle.map_or(fits(conflicts), Cell::from)])
}

fn symbols(subject: &Subject) -> Table {
    let grammar = &subject.grammar;
    let written = || grammar.nonterminals().filter(|&it| !grammar.is_helper(it));
    let recursive: Vec<_> = grammar.left_recursive().collect();
    let (undefined, unreachable, unproductive) = (grammar.undefined(), grammar.unreachable(), grammar.unproductive());
    let rows = [
        ("start", 1, subject.names([grammar.start()])),
        ("terminals", grammar.terminals().count(), subject.names(grammar.terminals())),
        ("nonterminals", written().count(), subject.names(written())),
        ("left-recursive", recursive.len(), subject.names(recursive)),
        ("undefined", undefined.len(), subject.names(undefined)),
        ("unreachable", unreachable.len(), subject.names(unreachable)),
        ("unproductive", unproductive.len(), subject.names(unproductive)),
    ];
    let rows = rows
        .into_iter()
        .filter(|&(_, count, _)| count > 0)
        .map(|(kind, count, names)| row![Cell::term(kind), count, names]);
    Table::new(message!("grammar-symbols-title"), ["kind", "count", "symbols"]).with_rows(rows)
}

pub(crate) fn sets(subject: &Subject, page: &mut Page) -> Outcome {
    let grammar = &subject.grammar;
    let Sets { nullable, first, follow, leading, trailing } = Sets::new(grammar);
    let columns = ["nonterminal", "nullable", "first", "follow", "leading", "trailing"];
    page.table(Table::new(message!("sets-title", grammar = subject.source.name), columns))?;
    for it in grammar.nonterminals() {
        let [first, follow, leading, trailing] =
            [&first, &follow, &leading, &trailing].map(|sets| subject.names(sets[it].iter()));
        page.row(row![grammar.name(it), Cell::yes_if(nullable[it]), first, follow, leading, trailing])?;
    }
    if grammar.nonterminals().any(|it| nullable[it]) {
        page.note(message!("epsilon-in-first-note"));
    }
    helpers(grammar, page)
}

/// The rules that the reader made for EBNF, since the other tables name them.
pub(super) fn helpers(grammar: &Grammar, page: &mut Page) -> Outcome {
    let table = rules(grammar, message!("helper-rules-title"), true);
    if table.rows.is_empty() { Ok(()) } else { page.table(table) }
}

fn rules(grammar: &Grammar, title: Message, only_helpers: bool) -> Table {
    let rule = |nonterminal| {
        let rights: Vec<_> =
            grammar.alternatives(nonterminal).iter().map(|&it| grammar.spell(&grammar[it].right)).collect();
        row![grammar.name(nonterminal), rights.join(" | ")]
    };
    let listed = grammar.nonterminals().filter(|&it| !only_helpers || grammar.is_helper(it));
    Table::new(title, ["nonterminal", "alternatives"]).with_rows(listed.map(rule))
}

/// The grammar without left recursion and common prefixes: as a text to save and read again, and as a table.
pub(crate) fn rewrite(subject: &Subject) -> Outcome<(String, Table)> {
    let rewritten = subject.rewritten()?;
    let verdict = match ll1::Table::new(&rewritten).conflicts().next() {
        None => message!("ll1-note"),
        Some((nonterminal, terminal)) => {
            let (nonterminal, terminal) = (rewritten.name(nonterminal), rewritten.name(terminal));
            message!("not-ll1-note", nonterminal, terminal)
        }
    };
    let title = message!("rewritten-title", grammar = subject.source.name);
    let text = match &subject.lexicon {
        Some(lexicon) => lexicon.write(&rewritten, &verdict.to_string()),
        None => format!("{}\n// {verdict}\n", rewritten.to_text()),
    };
    Ok((text, rules(&rewritten, title, false).with_note(verdict)))
}
