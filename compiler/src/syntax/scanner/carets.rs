//! `^M` is a character, `^t` a type and `p^` a variable. Only what comes before a caret can tell them apart, so that is
//! done once all the tokens are known.

use super::Token;
use crate::syntax::kind::Kind::{self, *};

/// Makes each caret that means Ctrl part of a string, with the key after it and any strings that it touches.
pub(super) fn join_control_characters(source: &[u8], tokens: &mut Vec<Token>) {
    if tokens.iter().all(|token| token.kind != Caret) {
        return;
    }
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut context = Context { section: Begin, depth: 0, is_in_value: false };
    let mut rest = tokens.as_slice();
    while let [first, later @ ..] = rest {
        let mut token = *first;
        rest = later;
        let follows_text = joined.last().is_some_and(|last| last.kind == Text && last.span.end == token.span.start);
        if let (Caret, [key, after @ ..]) = (token.kind, later)
            && key.span.start == token.span.end
            && matches!(source[key.span.range()], [b'@'..=b'_' | b'a'..=b'z'])
            && (follows_text || context.expects_value(joined.last(), after.first()))
        {
            token = Token { kind: Text, span: token.span.to(key.span), ..token };
            rest = after;
        }
        context.pass(token.kind);
        match joined.last_mut() {
            Some(last) if follows_text && token.kind == Text => last.span = last.span.to(token.span),
            _ => joined.push(token),
        }
    }
    *tokens = joined;
}

/// As much of the syntax as it takes to know where a type can stand.
struct Context {
    /// The latest keyword that opened a section.
    section: Kind,
    /// How many parentheses are open.
    depth: i32,
    /// Whether this is after the `=` of a constant or of a variable's first value.
    is_in_value: bool,
}

impl Context {
    fn pass(&mut self, kind: Kind) {
        match kind {
            LeftParen => self.depth += 1,
            RightParen => self.depth -= 1,
            Begin | Initialization | Finalization => *self = Self { section: Begin, depth: 0, is_in_value: false },
            Const | Type | Var if self.depth <= 0 => self.section = kind,
            Equal if matches!(self.section, Const | Var) => self.is_in_value = true,
            Semicolon if self.depth <= 0 => self.is_in_value = false,
            _ => {}
        }
    }

    /// Whether `^` and a letter are a value between these two tokens.
    fn expects_value(&self, before: Option<&Token>, after: Option<&Token>) -> bool {
        match before.map(|token| token.kind) {
            Some(Equal) => self.section != Type,
            Some(Colon) => self.is_in_value,
            // The first label of a CASE, and not the type of an array's elements.
            Some(Of) => after.is_some_and(|token| matches!(token.kind, Colon | Comma | DotDot)),
            before => !before.is_some_and(Kind::ends_operand),
        }
    }
}
