//! Two bottom-up parsers share the work (section 5.1.3).
//!
//! A shift-reduce parser reads the program. Wherever its table says that an `<expression>` starts, an
//! operator-precedence parser takes over, and gives back one finished phrase. Both run on tables that were computed
//! from the same grammar, and both add their reductions to one [`ParseTree`].
//!
//! Neither knows anything about errors: they just stop. Mending the tokens is the job of [`super::recovery`].

use std::ops::Range;

use sicpas_grammar::{Terminal, lr, precedence};

use super::kind::Kind;
use super::parse_tree::{NodeId, ParseTree};
use super::scanner::Token;
use super::tables::{AGGREGATE, EXPRESSION, PRECEDENCE, SHIFT_REDUCE, action, terminal};

/// The tree of the program that `tokens` start with, if they do. They end with [`Kind::EndOfText`].
pub(super) fn parse(tokens: &[Token], has_labels: bool) -> Option<ParseTree> {
    let mut parser = Parser::new(tokens);
    parser.program(has_labels).map(|_| parser.tree)
}

/// Whether a name before a colon may be a label.
pub(super) fn has_labels(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Kind::Label)
}

/// The tokens of each expression that is handed over. A faulty one ends with the token that could not be taken.
pub(super) fn expressions(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut parser = Parser::new(tokens);
    parser.program(has_labels(tokens));
    parser.expressions
}

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    tree: ParseTree,
    operators: precedence::Parser<'static, NodeId>,
    expressions: Vec<Range<usize>>,
}

impl<'a> Parser<'a> {
    fn new(tokens: &'a [Token]) -> Self {
        let operators = precedence::Parser::new(&PRECEDENCE);
        Self { tokens, at: 0, tree: ParseTree::for_tokens(tokens.len()), operators, expressions: Vec::new() }
    }

    fn program(&mut self, has_labels: bool) -> Option<NodeId> {
        let mut stack = lr::Parser::new(&SHIFT_REDUCE);
        loop {
            // Whatever follows the final period is ignored.
            let finished = stack.action(Terminal::END) != lr::Action::Error;
            let next = self.tokens[self.at];
            match action(stack.state(), if finished { Kind::EndOfText } else { next.kind }, has_labels) {
                lr::Action::Shift(_) if self.hands_over(stack.state()) => {
                    let (start, expression) = (self.at, self.expression());
                    self.expressions.push(start..self.at + usize::from(expression.is_none()));
                    stack.push(EXPRESSION, expression?);
                }
                lr::Action::Shift(state) => stack.shift(state, self.take()),
                lr::Action::Reduce(production) => {
                    stack.reduce(production, |handle| self.tree.reduce(production, handle, next.span.start));
                }
                lr::Action::Accept => return stack.pop(),
                lr::Action::Error => return None,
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
                    self.operators
                        .reduce(|production, handle| self.tree.reduce(production, handle, token.span.start))
                        .then_some(())?;
                }
                precedence::Action::Accept => return self.operators.finish(),
                precedence::Action::Error => return None,
            }
        }
    }

    fn take(&mut self) -> NodeId {
        self.at += 1;
        self.tree.leaf(self.tokens[self.at - 1])
    }
}

/// Outside brackets, an expression goes on for as long as the matrix relates `$` to the next token.
fn continues_expression(kind: Kind) -> bool {
    PRECEDENCE.relation(Terminal::END, terminal(kind)).is_some()
}
