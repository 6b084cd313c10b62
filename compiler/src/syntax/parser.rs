//! Two bottom-up parsers share the work (section 5.1.3).
//!
//! A shift-reduce parser reads the program. Wherever its table says that an `<expression>` starts, an
//! operator-precedence parser takes over, and gives back one finished phrase. Both run on tables that were computed
//! from the same grammar, and both add their reductions to one [`ParseTree`]. On request they keep
//! each [`Step`], from which [`super::trace()`] shows the parse.
//!
//! Neither knows anything about errors: they just stop. Mending the tokens is the job of [`super::recovery`].

use sicpas_grammar::parse::Cause;
use sicpas_grammar::precedence::Relation;
use sicpas_grammar::{Production, Terminal, lr, precedence};

use super::kind::Kind;
use super::parse_tree::{NodeId, ParseTree};
use super::scanner::Token;
use super::tables::{AGGREGATE, EXPRESSION, PRECEDENCE, SHIFT_REDUCE, action, terminal};

/// One step of the parser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The place of the first token that was still unread before it.
    pub next: usize,
    /// What was done.
    pub event: Event,
}

/// What the parser does in a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The shift-reduce parser pushes the token, and enters this state.
    Shift(lr::State),
    /// It replaces the right side of this production by the left side, and enters this state.
    Reduce(Production, lr::State),
    /// An expression starts, so the operator-precedence parser takes over with an empty stack of its own.
    HandOver,
    /// That parser pushes the token, because its topmost terminal is `<` or `=` to it.
    OperatorShift(Relation),
    /// It replaces a handle by a nonterminal, because its topmost terminal is `>` to the token.
    OperatorReduce {
        /// The number of symbols in the handle.
        length: usize,
        /// The productions that fit the handle, and then the chain rules that lead to those.
        productions: Vec<Production>,
    },
    /// The expression has ended. The shift-reduce parser pushes `<expression>`, and enters this state.
    HandBack(lr::State),
    /// The tokens are a program. This is the last step.
    Accept,
    /// Whichever parser is at work cannot go on. This is the last step.
    Stuck(Cause),
}

/// The tree of the program that `tokens` start with, if they do. They end with [`Kind::EndOfText`].
pub(super) fn parse(tokens: &[Token], has_labels: bool) -> Option<ParseTree> {
    let mut parser = Parser::<false>::new(tokens);
    parser.program(has_labels).map(|_| parser.tree)
}

/// Parses just as [`parse`] does, and keeps the steps.
pub(super) fn steps(tokens: &[Token]) -> Vec<Step> {
    let mut parser = Parser::<true>::new(tokens);
    parser.program(has_labels(tokens));
    parser.steps
}

/// Whether a name before a colon may be a label.
pub(super) fn has_labels(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Kind::Label)
}

/// Unless `TRACED`, the code that records steps is compiled away.
struct Parser<'a, const TRACED: bool> {
    tokens: &'a [Token],
    at: usize,
    tree: ParseTree,
    operators: precedence::Parser<'static, NodeId>,
    steps: Vec<Step>,
}

impl<'a, const TRACED: bool> Parser<'a, TRACED> {
    fn new(tokens: &'a [Token]) -> Self {
        let operators = precedence::Parser::new(&PRECEDENCE);
        Self { tokens, at: 0, tree: ParseTree::for_tokens(tokens.len()), operators, steps: Vec::new() }
    }

    fn program(&mut self, has_labels: bool) -> Option<NodeId> {
        let mut stack = lr::Parser::new(&SHIFT_REDUCE);
        loop {
            // Whatever follows the final period is ignored.
            let finished = stack.action(Terminal::END) != lr::Action::Error;
            let next = self.tokens[self.at];
            match action(stack.state(), if finished { Kind::EndOfText } else { next.kind }, has_labels) {
                lr::Action::Shift(_) if self.hands_over(stack.state()) => {
                    self.record(|_| Event::HandOver);
                    stack.push(EXPRESSION, self.expression()?);
                    self.record(|_| Event::HandBack(stack.state()));
                }
                lr::Action::Shift(state) => {
                    self.record(|_| Event::Shift(state));
                    stack.shift(state, self.take());
                }
                lr::Action::Reduce(production) => {
                    stack.reduce(production, |handle| self.tree.reduce(production, handle, next.span.start));
                    self.record(|_| Event::Reduce(production, stack.state()));
                }
                lr::Action::Accept => {
                    self.record(|_| Event::Accept);
                    return stack.pop();
                }
                lr::Action::Error => {
                    self.record(|_| expected(|it| it != terminal(next.kind) && stack.accepts(&[it])));
                    return None;
                }
            }
        }
    }

    /// Whether an expression starts here. The first value of a typed constant is not handed over, because its `(` may
    /// as well open a list.
    fn hands_over(&self, state: lr::State) -> bool {
        SHIFT_REDUCE.goto(state, EXPRESSION).is_some()
            && SHIFT_REDUCE.goto(state, AGGREGATE).is_none()
            && continues_expression(self.tokens[self.at].kind)
    }

    fn expression(&mut self) -> Option<NodeId> {
        let mut previous = None;
        let mut open_brackets = 0;
        loop {
            let token = self.tokens[self.at];
            let inside = open_brackets > 0 || continues_expression(token.kind);
            let next = if inside { terminal(token.kind.after(previous)) } else { Terminal::END };
            match self.operators.action(next) {
                precedence::Action::Shift => {
                    let relation = |top| PRECEDENCE.relation(top, next).expect("a shift has a relation");
                    self.record(|parser| Event::OperatorShift(relation(parser.operators.top())));
                    match token.kind {
                        Kind::LeftParen | Kind::LeftBracket => open_brackets += 1,
                        Kind::RightParen | Kind::RightBracket => open_brackets -= 1,
                        _ => {}
                    }
                    previous = Some(token.kind);
                    let leaf = self.take();
                    self.operators.shift(next, leaf);
                }
                precedence::Action::Reduce => {
                    let length = self.operators.handle_length();
                    let offset = token.span.start;
                    if !self.operators.reduce(|production, handle| self.tree.reduce(production, handle, offset)) {
                        self.record(|_| Event::Stuck(Cause::Handle(length)));
                        return None;
                    }
                    self.record(|it| Event::OperatorReduce {
                        length,
                        productions: it.operators.productions().collect(),
                    });
                }
                precedence::Action::Accept => return self.operators.finish(),
                precedence::Action::Error => {
                    self.record(|parser| expected(|it| parser.operators.action(it) != precedence::Action::Error));
                    return None;
                }
            }
        }
    }

    fn record(&mut self, event: impl FnOnce(&Self) -> Event) {
        if TRACED {
            self.steps.push(Step { next: self.at, event: event(self) });
        }
    }

    fn take(&mut self) -> NodeId {
        self.at += 1;
        self.tree.leaf(self.tokens[self.at - 1])
    }
}

/// Being stuck where the terminals that `fit` would have done.
fn expected(fits: impl Fn(Terminal) -> bool) -> Event {
    let terminals = (1..Kind::ALL.len()).map(Terminal::new).chain([Terminal::END]);
    Event::Stuck(Cause::Expected(terminals.filter(|&it| fits(it)).collect()))
}

/// Outside brackets, an expression goes on for as long as the matrix relates `$` to the next token.
fn continues_expression(kind: Kind) -> bool {
    PRECEDENCE.relation(Terminal::END, terminal(kind)).is_some()
}
