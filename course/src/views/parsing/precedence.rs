//! The precedence matrix (Fig. 5.11), and the trace and tree of an operator-precedence parser (Figs. 5.12 and 5.13).

use sicpas_base::message::ToArgument;
use sicpas_base::{Message, message};
use sicpas_grammar::parse::{self, Cause, Parse, PrecedenceStep, Stuck};
use sicpas_grammar::precedence::{Matrix, Relation};
use sicpas_grammar::{Grammar, Terminal};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::table::{Cell, Column, Row, Table, row};

pub(super) const COLUMNS: [&str; 7] = ["step", "stack", "relation", "input", "action", "node", "handle"];

/// The matrix without the end marker, and without the rows and columns that would be blank.
pub(crate) fn matrix(grammar: &Grammar, grammar_name: impl ToArgument) -> Table {
    let matrix = Matrix::new(grammar);
    let signs = |left, right| matrix.relations(left, right).map(Relation::sign).collect::<String>();
    let related = |left, right| matrix.relations(left, right).next().is_some();
    let rows = grammar.terminals().filter(|&left| grammar.terminals().any(|right| related(left, right)));
    let columns: Vec<_> =
        grammar.terminals().filter(|&right| grammar.terminals().any(|left| related(left, right))).collect();
    let headings = [Column::from("left")]
        .into_iter()
        .chain(columns.iter().map(|&terminal| Column::verbatim(grammar.name(terminal))));
    let rows = rows.map(|left| {
        [grammar.name(left).into()]
            .into_iter()
            .chain(columns.iter().map(|&right| Cell::from(signs(left, right))))
            .collect()
    });
    let with_end = |is_related: &dyn Fn(Terminal) -> bool| {
        grammar.terminals().filter(|&it| is_related(it)).map(|it| grammar.name(it)).collect::<Vec<_>>().join(" ")
    };
    Table::with_distinct_columns(message!("precedence-matrix-title", grammar = grammar_name), headings)
        .with_rows(rows)
        .with_note(message!("precedence-matrix-start", terminals = with_end(&|it| related(Terminal::END, it))))
        .with_note(message!("precedence-matrix-end", terminals = with_end(&|it| related(it, Terminal::END))))
}

impl Sentence<'_> {
    /// Traces the parser, and draws the tree of the nonterminals N1, N2, ... that it made.
    pub(crate) fn precedence(&self, page: &mut Page) -> Outcome<Parsed> {
        let Parse { steps, result } = parse::precedence(self.grammar, &self.terminals);
        page.table(Table::new(message!("precedence-parse-title", grammar = self.grammar_name), COLUMNS))?;
        let mut stack = Stack::new(message!("precedence-tree-title", grammar = self.grammar_name));
        let mut next = 0;
        for (number, &step) in (1..).zip(&steps) {
            page.row(stack.row(number, self, next, step))?;
            if let PrecedenceStep::Shift(_) = step {
                next += 1;
            }
        }
        let unfit = if let Err(Stuck { cause: Cause::Handle(length), .. }) = result {
            Some(stack.handle(length))
        } else {
            None
        };
        let (relation, verdict) = (unfit.as_ref().map(|_| ">"), self.verdict(&result));
        page.row(row![steps.len() + 1, stack.shown(), relation, self.input(next), verdict, "", unfit])?;
        page.picture(&stack.trees)?;
        Ok(result)
    }
}

/// The parser's stack as the book draws it, with the trees built so far.
pub(super) struct Stack {
    /// Each symbol, after the relation that was found before it.
    shown: Vec<String>,
    /// Each symbol alone, and its node.
    symbols: Vec<(String, usize)>,
    just_reduced: bool,
    reductions: usize,
    pub(super) trees: Graph,
}

impl Stack {
    pub(super) fn new(title: Message) -> Self {
        let trees = Graph::new(title, Kind::Tree);
        Self { shown: vec!["$".into()], symbols: Vec::new(), just_reduced: false, reductions: 0, trees }
    }

    pub(super) fn shown(&self) -> String {
        top_of(&self.shown)
    }

    /// Takes a step, and returns its row.
    pub(super) fn row(&mut self, number: usize, sentence: &Sentence, next: usize, step: PrecedenceStep) -> Row {
        let before = self.shown();
        match step {
            PrecedenceStep::Shift(relation) => {
                self.shift(sentence, next, relation);
                row![number, before, relation.sign(), sentence.input(next), message!("step-shift")]
            }
            PrecedenceStep::Reduce(length) => {
                let handle = self.handle(length);
                row![number, before, ">", sentence.input(next), message!("step-reduce"), self.reduce(length), handle]
            }
        }
    }

    pub(super) fn shift(&mut self, sentence: &Sentence, token: usize, relation: Relation) {
        let spelling = &sentence.spellings[token];
        // A `<` marks the start of a handle, and a nonterminal just before the token is part of that.
        match self.shown.last_mut().filter(|_| self.just_reduced && relation == Relation::Less) {
            Some(nonterminal) => {
                nonterminal.insert_str(0, "< ");
                self.shown.push(spelling.into());
            }
            None => self.shown.push(format!("{} {spelling}", relation.sign())),
        }
        self.just_reduced = false;
        self.symbols.push((spelling.into(), self.trees.add(sentence.leaf(token))));
    }

    pub(super) fn handle(&self, length: usize) -> String {
        let handle = &self.symbols[self.symbols.len() - length..];
        handle.iter().map(|(symbol, _)| symbol.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Replaces the handle by a new nonterminal, and returns its name.
    pub(super) fn reduce(&mut self, length: usize) -> String {
        self.reductions += 1;
        let name = format!("N{}", self.reductions);
        let parent = self.trees.add(Node::plain(format!("<{name}>")));
        for (_, child) in self.symbols.drain(self.symbols.len() - length..) {
            self.trees.connect(parent, child);
        }
        self.shown.truncate(self.shown.len() - length);
        self.shown.push(name.clone());
        self.symbols.push((name.clone(), parent));
        self.just_reduced = true;
        name
    }
}
