//! Runs the procedures. What is left to do is kept in a list, so that deep calls need no deep stack of our own.

use rustc_hash::FxHashMap;

use super::{Procedures, Statement};
use crate::parse::{Cause, Node, Parse, Stuck, Tree, next_token, step_limit, unexpected};
use crate::{Grammar, Nonterminal, Production, Terminal};

/// A procedure that is called again before a token is read will be called for ever. This many calls show that.
const RUNAWAY_CALLS: usize = 4;

/// A step of recursive descent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The procedure of this nonterminal is called.
    Call(Nonterminal),
    /// TOKEN is what was wanted, and the parser advances.
    Match,
    /// The running procedure returns success.
    Succeed,
    /// It returns failure.
    Fail,
}

/// A call that has not returned.
struct Call {
    nonterminal: Nonterminal,
    /// The place of TOKEN when it was made.
    token: usize,
    production: Option<Production>,
    children: Vec<usize>,
}

enum Work<'p> {
    Run(&'p [Statement]),
    /// Return, and on success run these statements of the caller.
    Return(&'p [Statement]),
}

impl Procedures {
    /// Calls the procedure of the start symbol. `grammar` is the one that the procedures were written from.
    pub fn parse(&self, grammar: &Grammar, tokens: &[Terminal]) -> Parse<Step> {
        let mut parser = Parser {
            procedures: self,
            tokens,
            token: 0,
            found: false,
            tested: Vec::new(),
            work: Vec::new(),
            calls: Vec::new(),
            active: FxHashMap::default(),
            nodes: Vec::new(),
            steps: Vec::new(),
        };
        let result = match parser.run(grammar.start(), 2 * step_limit(grammar, tokens)) {
            Err(cause) => Err(Stuck { token: parser.token, cause }),
            Ok(()) => {
                let has_succeeded = parser.steps.last() == Some(&Step::Succeed);
                if has_succeeded && parser.is_at(&[Terminal::END]) {
                    Ok(Tree { nodes: parser.nodes })
                } else {
                    let was_tested = |terminal| parser.tested.iter().any(|tested| tested.contains(&terminal));
                    Err(unexpected(grammar, parser.token, was_tested))
                }
            }
        };
        Parse { steps: parser.steps, result }
    }
}

struct Parser<'p> {
    procedures: &'p Procedures,
    tokens: &'p [Terminal],
    /// The place of TOKEN.
    token: usize,
    /// FOUND of the running procedure. A caller's own is false during a call, so one variable serves them all.
    found: bool,
    /// What TOKEN has been compared with, for the message if nothing fits.
    tested: Vec<&'p [Terminal]>,
    work: Vec<Work<'p>>,
    calls: Vec<Call>,
    /// How many of those calls were made of each procedure at each token.
    active: FxHashMap<(Nonterminal, usize), usize>,
    nodes: Vec<Node>,
    steps: Vec<Step>,
}

impl<'p> Parser<'p> {
    fn run(&mut self, start: Nonterminal, limit: usize) -> Result<(), Cause> {
        self.call(start, &[])?;
        while let Some(work) = self.work.pop() {
            match work {
                Work::Run([]) => {}
                Work::Run(statements) => self.execute(statements)?,
                Work::Return(on_success) => self.leave(on_success),
            }
            if self.steps.len() > limit {
                let last_match = self.steps.iter().rposition(|step| *step == Step::Match);
                self.steps.truncate(last_match.map_or(0, |at| at + 1));
                return Err(Cause::Endless);
            }
        }
        Ok(())
    }

    /// Executes the first of some statements, and leaves the others for later.
    fn execute(&mut self, statements: &'p [Statement]) -> Result<(), Cause> {
        self.work.push(Work::Run(&statements[1..]));
        match &statements[0] {
            Statement::SetFound(value) => self.found = *value,
            Statement::Choose(production) => self.running().production = Some(*production),
            Statement::Advance => {
                self.add(Node::Leaf { terminal: self.tokens[self.token], token: self.token });
                self.token += 1;
                self.tested.clear();
                self.steps.push(Step::Match);
            }
            Statement::IfToken(arms, otherwise) => {
                let arm = arms.iter().find(|(terminals, _)| self.is_at(terminals));
                self.work.push(Work::Run(arm.map_or(otherwise, |(_, block)| block)));
            }
            Statement::IfCall(nonterminal, block) => self.call(*nonterminal, block)?,
            Statement::IfFound(block) => {
                if self.found {
                    self.work.push(Work::Run(block));
                }
            }
            Statement::While(terminals, body) => {
                if self.found && self.is_at(terminals) {
                    self.work.push(Work::Run(&statements[..1]));
                    self.work.push(Work::Run(body));
                }
            }
        }
        Ok(())
    }

    fn is_at(&mut self, terminals: &'p [Terminal]) -> bool {
        self.tested.push(terminals);
        terminals.contains(&next_token(self.tokens, self.token))
    }

    fn call(&mut self, nonterminal: Nonterminal, on_success: &'p [Statement]) -> Result<(), Cause> {
        self.steps.push(Step::Call(nonterminal));
        self.calls.push(Call { nonterminal, token: self.token, production: None, children: Vec::new() });
        self.work.push(Work::Return(on_success));
        self.work.push(Work::Run(&self.procedures.bodies[&nonterminal]));
        let active = self.active.entry((nonterminal, self.token)).or_default();
        *active += 1;
        if *active == RUNAWAY_CALLS { Err(Cause::LeftRecursion(nonterminal)) } else { Ok(()) }
    }

    fn leave(&mut self, on_success: &'p [Statement]) {
        let Call { nonterminal, token, production, children } = self.calls.pop().expect("a procedure is running");
        *self.active.entry((nonterminal, token)).or_default() -= 1;
        match production.filter(|_| self.found) {
            Some(production) => {
                self.add(Node::Inner { production, children });
                self.steps.push(Step::Succeed);
                self.work.push(Work::Run(on_success));
            }
            None => self.steps.push(Step::Fail),
        }
        self.found = false;
    }

    fn running(&mut self) -> &mut Call {
        self.calls.last_mut().expect("a procedure is running")
    }

    fn add(&mut self, node: Node) {
        if let Some(parent) = self.calls.last_mut() {
            parent.children.push(self.nodes.len());
        }
        self.nodes.push(node);
    }
}
