//! Words that mean something only in the heading of a routine, or just after it. Elsewhere they are names like any other.

use super::Token;
use crate::syntax::kind::Kind::*;

/// Makes FORWARD a keyword, reads `out` as VAR and `constref` as CONST, and drops `inline;`, which is only a hint.
pub(super) fn mark_words(source: &[u8], tokens: &mut Vec<Token>) {
    let mut hints = Vec::new();
    let mut in_heading = false;
    let mut depth = 0;
    for at in 1..tokens.len() {
        let (before, token) = (tokens[at - 1].kind, tokens[at]);
        let after = tokens.get(at + 1).map(|next| next.kind);
        match before {
            Procedure | Function => in_heading = true,
            LeftParen | Record if in_heading => depth += 1,
            RightParen | End if in_heading => depth -= 1,
            Begin => (in_heading, depth) = (false, 0),
            Semicolon if in_heading && depth <= 0 && token.is(source, "inline") && after == Some(Semicolon) => {
                hints.extend([token.span.start, tokens[at + 1].span.start]);
            }
            Semicolon if in_heading && depth <= 0 => {
                (in_heading, depth) = (false, 0);
                if token.is(source, "forward") {
                    tokens[at].kind = Forward;
                }
            }
            _ => {}
        }
        if depth > 0 && matches!(before, LeftParen | Semicolon) && after == Some(Identifier) {
            if token.is(source, "out") {
                tokens[at].kind = Var;
            } else if token.is(source, "constref") {
                tokens[at].kind = Const;
            }
        }
    }
    if !hints.is_empty() {
        tokens.retain(|token| hints.binary_search(&token.span.start).is_err());
    }
}
