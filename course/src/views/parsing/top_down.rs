//! The trace of a top-down parser that has an LL(1) table and a stack.

use sicpas_base::message;
use sicpas_grammar::parse::{self, Parse, TopDownStep};
use sicpas_grammar::{Symbol, Terminal};

use super::{Parsed, Sentence, top_first};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Growth, Table, row};

impl Sentence<'_> {
    /// Traces the table-driven parser. Its stack is written top first, so that it lines up with the input.
    pub(crate) fn predictive(&self, page: &mut Page) -> Outcome<Parsed> {
        let grammar = self.grammar;
        let Parse { steps, result } = parse::top_down(grammar, &self.terminals);
        page.table(Table::new(
            message!("predictive-title", grammar = self.grammar_name),
            ["step", "stack", "input", "action"],
        ))?;
        let mut stack: Vec<Symbol> = vec![Terminal::END.into(), grammar.start().into()];
        let show = |stack: &[Symbol]| top_first(stack.iter().map(|&symbol| grammar.name(symbol)));
        let (mut number, mut next) = (1, 0);
        for step in steps {
            let (action, pushed) = match step {
                TopDownStep::Expand(production) => {
                    (message!("step-expand", rule = self.rule(production)), &grammar[production].right[..])
                }
                TopDownStep::Match => (message!("step-match", terminal = grammar.name(self.terminals[next])), &[][..]),
                TopDownStep::Return(_) => continue,
            };
            page.row(row![number, show(&stack), self.input(next), action])?;
            page.grow(|| {
                let start = (number == 1).then(|| Growth::Expand(vec![grammar.name(grammar.start()).to_owned()]));
                let own = match step {
                    TopDownStep::Match => Growth::Match(self.spellings[next].clone()),
                    _ => Growth::Expand(pushed.iter().map(|&symbol| grammar.name(symbol).to_owned()).collect()),
                };
                start.into_iter().chain([own]).collect()
            });
            stack.pop();
            stack.extend(pushed.iter().rev());
            (number, next) = (number + 1, next + usize::from(step == TopDownStep::Match));
        }
        page.row(row![number, show(&stack), self.input(next), self.verdict(&result)])?;
        Ok(result)
    }
}
