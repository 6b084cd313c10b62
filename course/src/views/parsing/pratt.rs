//! A Pratt parser's table of binding powers, and its trace.

use sicpas_base::message;
use sicpas_base::message::ToArgument;
use sicpas_grammar::parse::Parse;
use sicpas_grammar::pratt::{self, Step};
use sicpas_grammar::{Grammar, Production};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Growth, Table, row};

/// What each token does in each kind of phrase.
pub(crate) fn binding_powers(grammar: &Grammar, table: &pratt::Table, grammar_name: impl ToArgument) -> Table {
    let title = message!("binding-powers-title", grammar = grammar_name);
    let mut powers = Table::new(title, ["phrase", "token", "kind", "power", "production"]);
    for hierarchy in &table.hierarchies {
        for (kind, entries) in [("prefix", &hierarchy.prefix), ("infix", &hierarchy.infix)] {
            for (&token, &production) in entries {
                let phrase = grammar.name(hierarchy.levels[0]);
                let power = table.power(grammar[production].left);
                let kind = message!("binding-kind", kind);
                powers.push(row![phrase, grammar.name(token), kind, power, grammar.show(production)]);
            }
        }
    }
    powers.with_note(message!("binding-powers-note"))
}

impl Sentence<'_> {
    /// Traces the parser whose table was made from the sentence's grammar.
    pub(crate) fn pratt(&self, table: &pratt::Table, page: &mut Page) -> Outcome<Parsed> {
        let grammar = self.grammar;
        let Parse { steps, result } = table.parse(&self.terminals);
        let title = message!("pratt-title", grammar = self.grammar_name);
        page.table(Table::new(title, ["step", "calls/stack", "input", "action"]))?;
        let power_of = |production: Production| table.power(grammar[production].left);
        // The calls that have not returned: as they are shown, and the least power of each.
        let mut calls: Vec<String> = Vec::new();
        let mut powers = Vec::new();
        let mut next = 0;
        for (number, &step) in (1..).zip(&steps) {
            let mut row = row![number, top_of(&calls), self.input(next)];
            let least = powers.last().copied().unwrap_or_default();
            let token = self.found(next);
            let action = match step {
                Step::Call(wanted) => {
                    let power = table.power(wanted);
                    powers.push(power);
                    let call = calls.push_mut(format!("{}:{power}", grammar.name(wanted)));
                    message!("step-call", procedure = *call)
                }
                Step::Prefix(production) => message!("step-prefix", rule = grammar.show(production)),
                Step::Infix(production) => {
                    message!("step-infix", least, power = power_of(production), rule = grammar.show(production))
                }
                Step::Match => {
                    next += 1;
                    message!("step-match", terminal = grammar.name(self.terminals[next - 1]))
                }
                Step::Return(too_loose) => {
                    calls.pop();
                    powers.pop();
                    match too_loose {
                        Some(production) => {
                            message!("step-return-too-loose", least, token, power = power_of(production))
                        }
                        None => message!("step-return-no-operator"),
                    }
                }
            };
            row.push(action.into());
            page.row(row)?;
            let open = |production: Production, adopts| Growth::Open {
                name: grammar.name(grammar[production].left).to_owned(),
                adopts,
            };
            page.grow(|| match step {
                Step::Call(_) => Vec::new(),
                Step::Prefix(production) => vec![open(production, 0)],
                // What the call has parsed so far becomes the left operand.
                Step::Infix(production) => vec![Growth::Close, open(production, 1)],
                Step::Match => self.taken(next - 1),
                Step::Return(_) => vec![Growth::Close],
            });
        }
        page.row(row![steps.len() + 1, top_of(&calls), self.input(next), self.verdict(&result)])?;
        page.note(message!("pratt-note"));
        Ok(result)
    }
}
