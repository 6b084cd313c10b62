//! Two traces of the same top-down parse: by an LL(1) table and a stack, and by recursive descent (Figs. 5.16, 5.17).

use sicpas_base::message;
use sicpas_grammar::parse::{self, Parse, TopDownStep};
use sicpas_grammar::{Production, Symbol, Terminal};

use super::{Parsed, Sentence, top_first, top_of};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::table::{Table, row};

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
            stack.pop();
            stack.extend(pushed.iter().rev());
            (number, next) = (number + 1, next + usize::from(step == TopDownStep::Match));
        }
        page.row(row![number, show(&stack), self.input(next), self.verdict(&result)])?;
        Ok(result)
    }

    /// Traces the procedures of recursive descent, and draws who called whom and who examined which token.
    pub(crate) fn descent(&self, page: &mut Page) -> Outcome<Parsed> {
        let Parse { steps, result } = parse::top_down(self.grammar, &self.terminals);
        page.table(Table::new(
            message!("descent-title", grammar = self.grammar_name),
            ["step", "calls", "input", "action"],
        ))?;
        let mut tree = Graph::new(message!("descent-tree-title", grammar = self.grammar_name), Kind::Tree);
        let (mut names, mut nodes, mut next) = (Vec::new(), Vec::new(), 0);
        // A repetition is a loop within a procedure, not a call.
        let is_loop = |step: &TopDownStep| match *step {
            TopDownStep::Expand(it) | TopDownStep::Return(it) => self.grammar.is_helper(self.grammar[it].left),
            TopDownStep::Match => false,
        };
        let steps: Vec<_> = steps.into_iter().filter(|step| !is_loop(step)).collect();
        for (number, &step) in (1..).zip(&steps) {
            let (calls, input, caller) = (top_of(&names), self.input(next), nodes.last().copied());
            let action = match step {
                TopDownStep::Expand(production) => {
                    let name = self.procedure(production);
                    let node = tree.add(Node::boxed(&name));
                    if let Some(caller) = caller {
                        tree.connect(caller, node);
                    }
                    nodes.push(node);
                    message!("step-call", procedure = *names.push_mut(name))
                }
                TopDownStep::Match => {
                    let leaf = tree.add(self.leaf(next));
                    tree.connect(caller.expect("a procedure is running"), leaf).dashed = true;
                    next += 1;
                    message!("step-match", terminal = self.grammar.name(self.terminals[next - 1]))
                }
                TopDownStep::Return(_) => {
                    nodes.pop();
                    message!("step-return", procedure = names.pop().unwrap_or_default())
                }
            };
            page.row(row![number, calls, input, action])?;
        }
        page.row(row![steps.len() + 1, top_of(&names), self.input(next), self.verdict(&result)])?;
        page.picture(&tree)?;
        Ok(result)
    }

    /// The book calls the procedure for `<id-list>` IDLIST.
    fn procedure(&self, production: Production) -> String {
        self.grammar.name(self.grammar[production].left).replace(['<', '>', '-'], "").to_uppercase()
    }
}
