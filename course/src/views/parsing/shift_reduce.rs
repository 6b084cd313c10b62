//! The trace of a shift-reduce parser (Fig. 5.14). A row shows the stack before its action.

use sicpas_grammar::lr::Tables;
use sicpas_grammar::parse::{self, Parse};

use super::{Parsed, Sentence, top_of};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Table, row};

impl Sentence<'_> {
    /// Traces the parser with these tables, which were made from the sentence's grammar.
    pub(crate) fn shift_reduce(&self, tables: &Tables, page: &mut Page) -> Outcome<Parsed> {
        let grammar = self.grammar;
        let Parse { steps, result } = parse::shift_reduce(grammar, tables, &self.terminals);
        page.table(Table::new(self.title("Shift-reduce parse"), ["step", "states", "stack", "input", "action"]))?;
        let (mut states, mut symbols, mut next) = (vec!["0".to_owned()], Vec::<&str>::new(), 0);
        for (number, step) in (1..).zip(&steps) {
            let action = step.reduced.map_or("shift".into(), |production| format!("reduce {}", self.rule(production)));
            page.row(row![number, top_of(&states), top_of(&symbols), self.input(next), action])?;
            if let Some(production) = step.reduced {
                symbols.truncate(symbols.len() - grammar[production].right.len());
                symbols.push(grammar.name(grammar[production].left));
            } else {
                symbols.push(grammar.name(self.terminals[next]));
                next += 1;
            }
            states.truncate(symbols.len());
            states.push(step.state.index().to_string());
        }
        page.row(row![steps.len() + 1, top_of(&states), top_of(&symbols), self.input(next), self.verdict(&result)])?;
        Ok(result)
    }
}
