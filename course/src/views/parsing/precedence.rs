//! The precedence matrix (Fig. 5.11), and the trace and tree of an operator-precedence parser (Figs. 5.12 and 5.13).

use sicpas_grammar::parse::{self, Cause, Parse, PrecedenceStep, Stuck};
use sicpas_grammar::precedence::{Matrix, Relation};
use sicpas_grammar::{Grammar, Terminal};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::table::{Cell, Column, Table, row};

/// The matrix without the end marker, and without the rows and columns that would be blank.
pub(crate) fn matrix(grammar: &Grammar, grammar_name: &str) -> Table {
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
    Table::with_distinct_columns(format!("Precedence matrix of {grammar_name}"), headings)
        .with_rows(rows)
        .with_note(format!("The start of the input is < each of: {}", with_end(&|it| related(Terminal::END, it))))
        .with_note(format!("Each of these is > the end of the input: {}", with_end(&|it| related(it, Terminal::END))))
}

impl Sentence<'_> {
    /// Traces the parser, and draws the tree of the nonterminals N1, N2, ... that it made.
    pub(crate) fn precedence(&self, page: &mut Page) -> Outcome<Parsed> {
        let Parse { steps, result } = parse::precedence(self.grammar, &self.terminals);
        let columns = ["step", "stack", "relation", "input", "action", "node", "handle"];
        page.table(Table::new(self.title("Operator-precedence parse"), columns))?;
        let mut stack = Stack::new(self.title("Tree of the operator-precedence parse"));
        let (mut next, mut reductions) = (0, 0);
        for (number, &step) in (1..).zip(&steps) {
            let (before, input) = (top_of(&stack.shown), self.input(next));
            match step {
                PrecedenceStep::Shift(relation) => {
                    page.row(row![number, before, relation.sign(), input, "shift"])?;
                    stack.shift(relation, &self.spellings[next], self.leaf(next));
                    next += 1;
                }
                PrecedenceStep::Reduce(length) => {
                    reductions += 1;
                    let name = format!("N{reductions}");
                    page.row(row![number, before, ">", input, "reduce", &name, stack.handle(length)])?;
                    stack.reduce(length, name);
                }
            }
        }
        let unfit = if let Err(Stuck { cause: Cause::Handle(length), .. }) = result {
            Some(stack.handle(length))
        } else {
            None
        };
        let (relation, verdict) = (unfit.as_ref().map(|_| ">"), self.verdict(&result));
        page.row(row![steps.len() + 1, top_of(&stack.shown), relation, self.input(next), verdict, "", unfit])?;
        page.picture(&stack.trees)?;
        Ok(result)
    }
}

/// The parser's stack as the book draws it, with the trees built so far.
struct Stack {
    /// Each symbol, after the relation that was found before it.
    shown: Vec<String>,
    /// Each symbol alone, and its node.
    symbols: Vec<(String, usize)>,
    just_reduced: bool,
    trees: Graph,
}

impl Stack {
    fn new(title: String) -> Self {
        Self { shown: vec!["$".into()], symbols: Vec::new(), just_reduced: false, trees: Graph::new(title, Kind::Tree) }
    }

    fn shift(&mut self, relation: Relation, spelling: &str, leaf: Node) {
        // A `<` marks the start of a handle, and a nonterminal just before the token is part of that.
        match self.shown.last_mut().filter(|_| self.just_reduced && relation == Relation::Less) {
            Some(nonterminal) => {
                nonterminal.insert_str(0, "< ");
                self.shown.push(spelling.into());
            }
            None => self.shown.push(format!("{} {spelling}", relation.sign())),
        }
        self.just_reduced = false;
        self.symbols.push((spelling.into(), self.trees.add(leaf)));
    }

    fn handle(&self, length: usize) -> String {
        let handle = &self.symbols[self.symbols.len() - length..];
        handle.iter().map(|(symbol, _)| symbol.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn reduce(&mut self, length: usize, name: String) {
        let parent = self.trees.add(Node::plain(format!("<{name}>")));
        for (_, child) in self.symbols.drain(self.symbols.len() - length..) {
            self.trees.connect(parent, child);
        }
        self.shown.truncate(self.shown.len() - length);
        self.shown.push(name.clone());
        self.symbols.push((name, parent));
        self.just_reduced = true;
    }
}
