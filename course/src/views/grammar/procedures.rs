//! The procedures of recursive descent, written out as the book writes them (Figs. 5.16 and 5.17).

use sicpas_base::{Message, message};
use sicpas_grammar::descent::{Procedures, Statement};
use sicpas_grammar::{Grammar, Nonterminal, Terminal};

use super::Subject;
use crate::failure::Outcome;
use crate::table::{Table, row};
use crate::views::parsing::ProcedureNames;

/// How many conflicts get a remark.
const CONFLICTS_LISTED: usize = 20;

/// The procedures as a text, and as a table of its lines.
pub(super) fn procedures(subject: &Subject) -> Outcome<(String, Table)> {
    let grammar = &subject.grammar;
    let procedures = subject.procedures()?;
    let mut printer = Printer { grammar, names: ProcedureNames::new(grammar), lines: Vec::new() };
    for (&nonterminal, body) in &procedures.bodies {
        if !printer.lines.is_empty() {
            printer.line(0, "");
        }
        printer.procedure(nonterminal, body);
    }
    let remarks = remarks(grammar, &procedures, &printer.names);
    let mut text = printer.lines.join("\n") + "\n\n";
    for remark in &remarks {
        text += &format!("{{ {remark} }}\n");
    }
    let title = message!("procedures-title", grammar = subject.source.name);
    let rows = (1..).zip(printer.lines).map(|(number, line)| row![number, line]);
    Ok((text, Table { notes: remarks, ..Table::new(title, ["line", "text"]).with_rows(rows) }))
}

/// How to read the procedures, and where they go wrong.
fn remarks(grammar: &Grammar, procedures: &Procedures, names: &ProcedureNames) -> Vec<Message> {
    let mut remarks = vec![message!("procedures-key", procedure = names.of(grammar.start()))];
    let recursive: Vec<_> = grammar.left_recursive().filter(|it| procedures.bodies.contains_key(it)).collect();
    for &nonterminal in recursive.iter().take(CONFLICTS_LISTED) {
        remarks.push(message!("procedure-left-recursive", procedure = names.of(nonterminal)));
    }
    let conflicts = procedures.conflicts.iter().filter(|(nonterminal, _)| !recursive.contains(nonterminal));
    for &(nonterminal, terminal) in conflicts.take(CONFLICTS_LISTED) {
        remarks.push(message!("procedure-conflict", procedure = names.of(nonterminal), token = grammar.name(terminal)));
    }
    remarks
}

struct Printer<'g> {
    grammar: &'g Grammar,
    names: ProcedureNames,
    lines: Vec<String>,
}

impl Printer<'_> {
    fn line(&mut self, depth: usize, text: impl std::fmt::Display) {
        self.lines.push(format!("{}{text}", "  ".repeat(depth)));
    }

    fn procedure(&mut self, nonterminal: Nonterminal, body: &[Statement]) {
        let name = self.names.of(nonterminal).to_owned();
        self.line(0, format!("procedure {name}"));
        self.line(1, "begin");
        self.line(2, "FOUND := FALSE");
        self.statements(2, body);
        self.line(2, message!("procedure-return"));
        self.line(1, format!("end {{{name}}}"));
    }

    fn statements(&mut self, depth: usize, block: &[Statement]) {
        for statement in block {
            match statement {
                Statement::Choose(_) => {}
                Statement::SetFound(true) => self.line(depth, "FOUND := TRUE"),
                Statement::SetFound(false) => self.line(depth, "FOUND := FALSE"),
                Statement::Advance => self.line(depth, message!("procedure-advance")),
                Statement::IfToken(arms, otherwise) => {
                    for (number, (terminals, block)) in arms.iter().enumerate() {
                        let keyword = if number == 0 { "if" } else { "else if" };
                        self.line(depth, format!("{keyword} {} then", self.test(terminals)));
                        self.body(depth + 1, block, arms.len() > 1 || !otherwise.is_empty());
                    }
                    if !otherwise.is_empty() {
                        self.line(depth, "else");
                        self.body(depth + 1, otherwise, false);
                    }
                }
                Statement::IfCall(called, block) => {
                    let procedure = self.names.of(*called);
                    self.line(depth, message!("procedure-call", procedure));
                    self.body(depth + 1, block, false);
                }
                Statement::IfFound(block) => {
                    self.line(depth, "if FOUND = TRUE then");
                    self.body(depth + 1, block, false);
                }
                Statement::While(terminals, block) => {
                    self.line(depth, format!("while ({}) and (FOUND = TRUE) do", self.test(terminals)));
                    self.body(depth + 1, block, false);
                }
            }
        }
    }

    /// One statement needs no `begin` and `end`, unless it could be taken to own an `else` that follows.
    fn body(&mut self, depth: usize, block: &[Statement], is_arm: bool) {
        let printed: Vec<_> = block.iter().filter(|it| !matches!(it, Statement::Choose(_))).collect();
        if matches!(printed[..], [Statement::SetFound(_)]) || printed.len() == 1 && !is_arm {
            self.statements(depth, block);
        } else {
            self.line(depth, "begin");
            self.statements(depth + 1, block);
            self.line(depth, "end");
        }
    }

    /// `TOKEN = 8 {READ}`. Terminals are numbered in the order of their first mention, which for the book's grammar
    /// gives the codes of Fig. 5.5.
    fn test(&self, terminals: &[Terminal]) -> String {
        let equals = |&terminal: &Terminal| match self.grammar.name(terminal) {
            word if word.starts_with(char::is_alphanumeric) => format!("TOKEN = {} {{{word}}}", terminal.index()),
            sign => format!("TOKEN = {} {{ {} }}", terminal.index(), sign.replace('\n', "\\n")),
        };
        terminals.iter().map(equals).collect::<Vec<_>>().join(" or ")
    }
}
