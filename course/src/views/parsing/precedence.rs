//! The precedence matrix (Fig. 5.11), and the trace and tree of an operator-precedence parser (Figs. 5.12 and 5.13).

use sicpas_base::message::ToArgument;
use sicpas_base::{Message, message};
use sicpas_grammar::parse::{self, Cause, Parse, PrecedenceStep, Stuck};
use sicpas_grammar::precedence::{Matrix, Relation};
use sicpas_grammar::{Grammar, Terminal};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::{Medium, Page};
use crate::table::{Cell, Column, Growth, Row, Table, row};

pub(super) const COLUMNS: [&str; 7] = ["step", "stack", "relation", "input", "action", "node", "handle"];

/// A relation as the book prints it. Data for other programs has the plain `<`, `=` and `>`.
pub(crate) fn sign(relation: Relation, medium: Medium) -> &'static str {
    match relation {
        _ if medium == Medium::Data => relation.sign(),
        Relation::Less => "⋖",
        Relation::Equal => "≐",
        Relation::Greater => "⋗",
    }
}

/// The matrix without the end marker, and without the rows and columns that would be blank.
pub(crate) fn matrix(grammar: &Grammar, grammar_name: impl ToArgument, medium: Medium) -> Table {
    marked_matrix(grammar, grammar_name, medium, |_, _| false)
}

/// The same, with brackets round the cells that are `marked`.
pub(crate) fn marked_matrix(
    grammar: &Grammar,
    grammar_name: impl ToArgument,
    medium: Medium,
    marked: impl Fn(Terminal, Terminal) -> bool,
) -> Table {
    let matrix = Matrix::new(grammar);
    let signs = |left, right| {
        let signs: String = matrix.relations(left, right).map(|relation| sign(relation, medium)).collect();
        if marked(left, right) { format!("[{signs}]") } else { signs }
    };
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
        .with_note(message!(
            "precedence-matrix-start",
            sign = sign(Relation::Less, medium),
            terminals = with_end(&|it| related(Terminal::END, it))
        ))
        .with_note(message!(
            "precedence-matrix-end",
            sign = sign(Relation::Greater, medium),
            terminals = with_end(&|it| related(it, Terminal::END))
        ))
}

impl Sentence<'_> {
    /// Traces the parser, and draws the tree of the nonterminals N1, N2, ... that it made.
    pub(crate) fn precedence(&self, page: &mut Page) -> Outcome<Parsed> {
        let Parse { steps, result } = parse::precedence(self.grammar, &self.terminals);
        page.table(Table::new(message!("precedence-parse-title", grammar = self.grammar_name), COLUMNS))?;
        let mut stack = Stack::new(message!("precedence-tree-title", grammar = self.grammar_name), page.medium());
        let mut next = 0;
        for (number, &step) in (1..).zip(&steps) {
            page.row(stack.row(number, self, next, step))?;
            page.grow(|| stack.growth(self, next, step));
            if let PrecedenceStep::Shift(_) = step {
                next += 1;
            }
        }
        let unfit = if let Err(Stuck { cause: Cause::Handle(length), .. }) = result {
            Some(stack.handle(length))
        } else {
            None
        };
        let (relation, verdict) = (unfit.as_ref().map(|_| stack.sign(Relation::Greater)), self.verdict(&result));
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
    medium: Medium,
    pub(super) trees: Graph,
}

impl Stack {
    pub(super) fn new(title: Message, medium: Medium) -> Self {
        let trees = Graph::new(title, Kind::Tree);
        Self { shown: vec!["$".into()], symbols: Vec::new(), just_reduced: false, reductions: 0, medium, trees }
    }

    pub(super) fn sign(&self, relation: Relation) -> &'static str {
        sign(relation, self.medium)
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
                row![number, before, self.sign(relation), sentence.input(next), message!("step-shift")]
            }
            PrecedenceStep::Reduce(length) => {
                let handle = self.handle(length);
                let sign = self.sign(Relation::Greater);
                row![number, before, sign, sentence.input(next), message!("step-reduce"), self.reduce(length), handle]
            }
        }
    }

    /// What the step that has just been taken did to the trees.
    pub(super) fn growth(&self, sentence: &Sentence, next: usize, step: PrecedenceStep) -> Vec<Growth> {
        match step {
            PrecedenceStep::Shift(_) => sentence.taken(next),
            PrecedenceStep::Reduce(length) => Growth::join(format!("<N{}>", self.reductions), length),
        }
    }

    pub(super) fn shift(&mut self, sentence: &Sentence, token: usize, relation: Relation) {
        let spelling = &sentence.spellings[token];
        let sign = self.sign(relation);
        // A `<` marks the start of a handle, and a nonterminal just before the token is part of that.
        match self.shown.last_mut().filter(|_| self.just_reduced && relation == Relation::Less) {
            Some(nonterminal) => {
                nonterminal.insert_str(0, &format!("{sign} "));
                self.shown.push(spelling.into());
            }
            None => self.shown.push(format!("{sign} {spelling}")),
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
