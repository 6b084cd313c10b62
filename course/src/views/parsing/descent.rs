//! The trace of recursive descent, and its tree of calls (Figs. 5.16 and 5.17).

use std::collections::HashMap;

use sicpas_base::message;
use sicpas_grammar::descent::{Procedures, Step};
use sicpas_grammar::parse::Parse;
use sicpas_grammar::{Grammar, Nonterminal};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::table::{Growth, Table, row};

/// What the procedure of each nonterminal is called.
pub(crate) struct ProcedureNames(HashMap<Nonterminal, String>);

impl ProcedureNames {
    /// The book calls the procedure for `<id-list>` IDLIST. Where two would be alike, they keep the grammar's names.
    pub(crate) fn new(grammar: &Grammar) -> Self {
        let plain = |nonterminal| grammar.name(nonterminal).replace(['<', '>', '-', ' '], "").to_uppercase();
        let mut counts: HashMap<String, usize> = HashMap::new();
        for nonterminal in grammar.nonterminals() {
            *counts.entry(plain(nonterminal)).or_default() += 1;
        }
        let name = |nonterminal| match plain(nonterminal) {
            unique if counts[&unique] == 1 => unique,
            _ => grammar.name(nonterminal).to_owned(),
        };
        Self(grammar.nonterminals().map(|nonterminal| (nonterminal, name(nonterminal))).collect())
    }

    pub(crate) fn of(&self, nonterminal: Nonterminal) -> &str {
        &self.0[&nonterminal]
    }
}

impl Sentence<'_> {
    /// Traces the procedures of the sentence's grammar, and draws who called whom and who examined which token.
    pub(crate) fn descent(&self, procedures: &Procedures, page: &mut Page) -> Outcome<Parsed> {
        let Parse { steps, result } = procedures.parse(self.grammar, &self.terminals);
        let title = message!("descent-title", grammar = self.grammar_name);
        page.table(Table::new(title, ["step", "calls/stack", "input", "action"]))?;
        let mut tree = Graph::new(message!("descent-tree-title", grammar = self.grammar_name), Kind::Tree);
        let names = ProcedureNames::new(self.grammar);
        // The calls that have not returned, by name and as nodes of the tree.
        let mut calls: Vec<&str> = Vec::new();
        let mut nodes = Vec::new();
        let mut next = 0;
        for (number, &step) in (1..).zip(&steps) {
            let mut row = row![number, top_of(&calls), self.input(next)];
            let caller = nodes.last().copied();
            let action = match step {
                Step::Call(nonterminal) => {
                    let procedure = names.of(nonterminal);
                    let node = tree.add(Node::boxed(procedure));
                    if let Some(caller) = caller {
                        tree.connect(caller, node);
                    }
                    nodes.push(node);
                    calls.push(procedure);
                    message!("step-call", procedure)
                }
                Step::Match => {
                    let leaf = tree.add(self.leaf(next));
                    tree.connect(caller.expect("a procedure is running"), leaf).dashed = true;
                    next += 1;
                    message!("step-match", terminal = self.grammar.name(self.terminals[next - 1]))
                }
                Step::Succeed | Step::Fail => {
                    nodes.pop();
                    let procedure = calls.pop().unwrap_or_default();
                    match step {
                        Step::Succeed => message!("step-return", procedure),
                        _ => message!("step-fail", procedure),
                    }
                }
            };
            row.push(action.into());
            page.row(row)?;
            page.grow(|| match step {
                Step::Call(nonterminal) => vec![Growth::Open { name: names.of(nonterminal).to_owned(), adopts: 0 }],
                Step::Match => self.taken(next - 1),
                Step::Succeed | Step::Fail => vec![Growth::Close],
            });
        }
        page.row(row![steps.len() + 1, top_of(&calls), self.input(next), self.verdict(&result)])?;
        page.picture(&tree)?;
        Ok(result)
    }
}
