//! The checkers of scanning and parsing, of grammars and of automata.
//!
//! Nearly every answer here is made of a grammar's symbols, which the [`vocabulary`] reads, and of its [`rules`]. Each
//! checker then asks what the theory asks: whether a tree fits the rules, whether two automata accept the same strings.

mod automaton;
mod cells;
mod derivation;
mod lr;
mod matrix;
mod parts;
mod predictive;
mod rewrite;
mod rules;
mod sequence;
mod sets;
#[cfg(test)]
mod tests;
mod tokens;
mod trace;
mod tree;
mod vocabulary;

use sicpas_base::{Message, message};
use sicpas_compiler::syntax::Parser;

use self::automaton::{Automaton, Runs};
use self::derivation::Derivations;
use self::lr::{ItemSets, LrTable};
use self::matrix::PrecedenceMatrix;
use self::predictive::PredictiveTable;
use self::rewrite::Rewriting;
use self::sets::FirstAndFollow;
use self::tokens::Tokens;
use self::trace::Trace;
use self::tree::ParseTree;
use self::vocabulary::Vocabulary;
use super::verdict::Verdict;
use super::{Answer, Checker, OfView, no_checker};
use crate::choice::Choice;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::session::Session;
use crate::table::Table;
use crate::views::grammar::{self, Method, View};
use crate::views::{self, syntax};

/// The views of a program that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[
    ("tokens", |session| Ok(boxed(Tokens::new(main_table(views::tables("tokens", session)?))))),
    ("parse-tree", |session| {
        syntax::with_tree(session, |sentence, tree| Ok(boxed(ParseTree::new(sentence, tree, true))))?
            .ok_or_else(nothing_to_answer)
    }),
    ("derivation", |session| {
        syntax::with_tree(session, |sentence, tree| Derivations::new(sentence, tree, true).map(boxed))?
            .ok_or_else(nothing_to_answer)
    }),
    ("precedence", |session| {
        syntax::with_operator_grammar(session, |grammar, name| Ok(boxed(PrecedenceMatrix::new(grammar, name))))
    }),
    ("precedence-trace", |session| trace("precedence-trace", Parser::Precedence, session).map(boxed)),
    ("shift-reduce", |session| trace("shift-reduce", Parser::ShiftReduce, session).map(boxed)),
    ("descent", descent),
];

/// The views of a grammar that have a checker, and those of an automaton.
pub(crate) const CHECKED_OF_GRAMMAR: [View; 5] = [View::Sets, View::Items, View::Table, View::Parse, View::Rewrite];
pub(crate) const CHECKED_OF_AUTOMATON: [views::automaton::View; 4] = {
    use views::automaton::View::*;
    [Nfa, Dfa, Minimal, Run]
};

fn main_table(mut tables: Vec<Table>) -> Table {
    tables.swap_remove(0)
}

fn nothing_to_answer() -> Failure {
    Failure::usage(message!("nothing-to-answer"))
}

fn trace(view: &str, method: Parser, session: &Session) -> Outcome<Trace> {
    let tables = views::tables(view, session)?;
    let trace = syntax::with_reading(session, method, |sentence, _, _| {
        Ok(Trace::new(Vocabulary::of_sentence(sentence), tables))
    })?;
    trace.flatten().ok_or_else(nothing_to_answer)
}

/// Recursive descent may be shown by its steps, or by the tree of its calls, which has the shape of the parse tree.
fn descent(session: &Session) -> Outcome<Box<dyn Checker>> {
    let trace = Some(trace("descent", Parser::Descent, session)?);
    let tree =
        syntax::with_tree_by(session, Parser::Descent, |sentence, tree| Ok(ParseTree::new(sentence, tree, true)))?;
    Ok(boxed(Parse { trace, derivations: None, tree: tree.ok_or_else(nothing_to_answer)? }))
}

/// The checker of a view of a grammar.
pub(crate) fn of_grammar(question: &grammar::Question, session: &Session) -> Outcome<Box<dyn Checker>> {
    if !CHECKED_OF_GRAMMAR.contains(&question.view) {
        return Err(no_checker(question.view.name(), CHECKED_OF_GRAMMAR.map(View::name)));
    }
    let subject = &question.subject(session)?;
    let (grammar, name) = (&subject.grammar, &subject.source.name);
    let table = || Page::tables_of(|page| question.show(subject, session, page)).map(main_table);
    let method = question.tabled_method();
    Ok(match (question.view, method.lr()) {
        (View::Sets, _) => boxed(FirstAndFollow::new(grammar, message!("sets-title", grammar = name))),
        (View::Parse, _) => parse(question, subject, session)?,
        (View::Rewrite, _) => {
            let (text, table) = grammar::rewrite(subject)?;
            boxed(Rewriting::new(grammar, text, table))
        }
        (View::Items, lr_method) => {
            let key = table()?;
            let automaton = subject.automaton(lr_method.ok_or_else(nothing_to_answer)?)?;
            boxed(ItemSets::new(grammar, &automaton, &question.states, question.method.is_some(), key))
        }
        _ if question.against.is_some() || method == Method::Precedence => {
            table()?;
            boxed(PrecedenceMatrix::new(grammar, Message::verbatim(name)))
        }
        (_, Some(lr_method)) => boxed(LrTable::new(grammar, &subject.automaton(lr_method)?, lr_method, table()?)),
        _ if method == Method::Ll1 => boxed(PredictiveTable::new(grammar, table()?)),
        _ => return Err(no_checker("table --method pratt", CHECKED_OF_GRAMMAR.map(View::name))),
    })
}

/// A method that is named is to be traced. With none, or with Pratt's, whose steps have no usual form, a derivation or
/// a tree will do.
fn parse(question: &grammar::Question, subject: &grammar::Subject, session: &Session) -> Outcome<Box<dyn Checker>> {
    let mut parsed = None;
    let tables = Page::tables_of(|page| {
        question.parse(subject, session, page, |sentence, trees| {
            let is_only = trees.second.is_none();
            let derivations = Derivations::new(sentence, &trees.first, is_only)?;
            parsed =
                Some((Vocabulary::of_sentence(sentence), derivations, ParseTree::new(sentence, &trees.first, is_only)));
            Ok(())
        })
    })?;
    let (vocabulary, derivations, tree) = parsed.ok_or_else(nothing_to_answer)?;
    Ok(match Trace::new(vocabulary, tables).filter(|_| question.method != Some(Method::Pratt)) {
        Some(trace) if question.method.is_some_and(|method| method != Method::Descent) => boxed(trace),
        trace => boxed(Parse { trace, derivations: Some(derivations), tree }),
    })
}

/// The checker of the tree alone, of the sentence that a question has.
pub(crate) fn of_tree(question: &grammar::Question, session: &Session) -> Outcome<Box<dyn Checker>> {
    let mut checker = None;
    Page::tables_of(|page| {
        question.parse(&question.subject(session)?, session, page, |sentence, trees| {
            checker = Some(boxed(ParseTree::new(sentence, &trees.first, trees.second.is_none())));
            Ok(())
        })
    })?;
    checker.ok_or_else(nothing_to_answer)
}

/// The checker of a view of an automaton.
pub(crate) fn of_automaton(question: &views::automaton::Question, session: &Session) -> Outcome<Box<dyn Checker>> {
    use views::automaton::View;
    if !CHECKED_OF_AUTOMATON.contains(&question.view) {
        return Err(no_checker(question.view.name(), CHECKED_OF_AUTOMATON.map(View::name)));
    } else if !question.states.is_empty() {
        return Err(Failure::usage(message!("answer-of-some-states")));
    }
    let subject = question.subject(session)?;
    let table = main_table(Page::tables_of(|page| question.show(&subject, session, page))?);
    Ok(match question.view {
        View::Run if table.rows.is_empty() => return Err(nothing_to_answer()),
        View::Run => boxed(Runs::new(table, subject.is_state_table())),
        view => boxed(Automaton::new(view, subject.subsets()?.minimal(), table)),
    })
}

/// A parse that may be shown in more than one way. The first of them is the key.
struct Parse {
    trace: Option<Trace>,
    derivations: Option<Derivations>,
    tree: ParseTree,
}

impl Parse {
    fn usual(&self) -> &dyn Checker {
        match (&self.trace, &self.derivations) {
            (Some(trace), _) => trace,
            (None, Some(derivations)) => derivations,
            (None, None) => &self.tree,
        }
    }
}

impl Checker for Parse {
    fn key(&self) -> Table {
        self.usual().key()
    }

    fn blank(&self) -> Table {
        self.usual().blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        match (&self.trace, &self.derivations) {
            (Some(trace), _) if trace.is_in(answer) => trace.check(answer),
            (_, Some(derivations)) if derivations.is_in(answer) => derivations.check(answer),
            _ => self.tree.check(answer).or_else(|failure| self.usual().check(answer).or(Err(failure))),
        }
    }
}

/// A checker that passes over a form which a student has left empty, and has answered below.
struct BelowForm<C>(C);

fn boxed(checker: impl Checker + 'static) -> Box<dyn Checker> {
    Box::new(BelowForm(checker))
}

impl<C: Checker> Checker for BelowForm<C> {
    fn key(&self) -> Table {
        self.0.key()
    }

    fn blank(&self) -> Table {
        self.0.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        self.0.check(&parts::below_empty_form(answer))
    }
}
