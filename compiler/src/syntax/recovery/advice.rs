//! Advice for mistakes that no small repair explains: the ways of other languages, and keywords out of place.

use sicpas_base::{Message, message};

use super::Recovery;
use crate::syntax::kind::Kind::*;
use crate::syntax::scanner::Token;

const TYPE_NAMES: [&str; 10] =
    ["integer", "longint", "real", "double", "char", "boolean", "string", "int", "float", "bool"];

impl Recovery<'_> {
    /// Advice that is better than any repair.
    pub(super) fn common_mistake(&mut self) -> Option<Message> {
        let (in_loop_heading, in_condition) = (self.expects(&[Do]), self.expects(&[Then]));
        let stuck = self.stuck();
        let (in_repeat, in_declaration) = (self.expects(&[Until]), self.expects(&[Colon, Array]));
        let in_arguments = self.expects(&[Colon, Integer, RightParen]);
        let ends_heading = self.expects(&[Semicolon, Uses]) && self.tokens[stuck].kind.is_keyword();
        let before = stuck.checked_sub(1)?;
        let gap = &self.source[self.tokens[before].span.end as usize..];
        let gap = &gap[..self.tokens[stuck].span.start.saturating_sub(self.tokens[before].span.end) as usize];
        let follows = |words: &[&str]| self.is_among(before, words) && !self.tokens[stuck].starts_line;
        let after_write = before > 1 && self.is_among(before - 2, &["write", "writeln"]);
        Some(match (self.kind(before), self.kind(stuck), self.kind(stuck + 1)) {
            _ if (in_loop_heading || in_condition) && gap.contains(&b'{') && gap.contains(&b';') => {
                message!("expected.braces")
            }
            (Identifier | Integer | RightParen | RightBracket, ..) if is_divisor(gap) => {
                message!("expected.floor-division")
            }
            (_, While, _) if in_repeat && self.lacks_do() => message!("expected.repeat-while"),
            (_, Identifier | Integer | Text, next)
                if follows(&["write", "writeln", "read", "readln"]) && next != Assign =>
            {
                message!("expected.parentheses")
            }
            (_, Identifier | Integer | Minus | Text, _) if follows(&["return"]) => {
                message!("expected.return")
            }
            (Identifier, Identifier, Semicolon | Comma | Equal | Assign | RightParen) if follows(&TYPE_NAMES) => {
                message!("expected.type-first")
            }
            (Identifier, Identifier, _) if in_arguments && after_write => {
                message!("expected.quotes")
            }
            (Identifier, Identifier, _)
                if before > 0 && self.kind(before - 1) == Program && !self.tokens[stuck].starts_line =>
            {
                message!("expected.spaces-in-name")
            }
            (Identifier, Plus, Plus) | (Identifier, Minus, Minus) => {
                message!("expected.increment")
            }
            (_, Identifier, _) if in_loop_heading && self.is(stuck, "step") => {
                message!("expected.step")
            }
            (Integer, Identifier, _) if gap.is_empty() && self.source[self.tokens[before].span.range()] == *b"0" => {
                message!("expected.hexadecimal")
            }
            (_, Integer, Identifier) if self.tokens[stuck].span.end == self.tokens[stuck + 1].span.start => {
                message!("expected.digit-first")
            }
            (Caret, Integer | LeftParen, _) => {
                message!("expected.power")
            }
            (Integer, Comma, Integer) if gap.is_empty() => message!("expected.decimal-comma"),
            (before, Dot, Integer) if !before.ends_operand() && before != DotDot => {
                message!("expected.leading-point")
            }
            _ if ends_heading && self.tokens.iter().any(|token| token.is(self.source, "writeln")) => {
                message!("expected.heading")
            }
            (Identifier, Minus, Greater) => message!("expected.arrow"),
            (For, LeftParen, _) => message!("expected.for"),
            (Identifier, LeftBracket, _) if in_declaration => message!("expected.array-declaration"),
            (_, Identifier, Semicolon) if self.is_among(stuck, &["endif", "endwhile", "endfor", "fi", "wend"]) => {
                message!("expected.closing-word")
            }
            (Semicolon, Else, _) if self.is_else_of_outer_if() => message!("expected.outer-else"),
            (_, Not, In) => message!("expected.not-in"),
            _ => return None,
        })
    }

    /// Advice that is better than a guess.
    pub(super) fn misplaced(&mut self) -> Option<Message> {
        let stuck = self.stuck();
        let in_statements = self.expects(&[Semicolon, While]);
        let back = |places: usize| stuck.checked_sub(places).map(|at| self.kind(at));
        let before = back(1);
        let is_sized = stuck >= 4 && self.is(stuck - 4, "string") && back(3) == Some(LeftParen);
        Some(match self.kind(stuck) {
            Else if in_statements => {
                message!("expected.else")
            }
            Var | Const | Type | Label if in_statements => message!("expected.declare-earlier"),
            Procedure | Function if in_statements => message!("expected.routine"),
            Until if in_statements => message!("expected.until"),
            Do if in_statements && before == Some(Semicolon) => message!("expected.do-while"),
            Uses => message!("expected.uses"),
            LeftParen if before == Some(Array) => message!("expected.round-bounds"),
            RightBracket if self.expects(&[DotDot]) => message!("expected.one-bound"),
            Assign | Semicolon if self.expects(&[Colon, While]) && self.expects(&[DotDot]) => {
                message!("expected.case-arm")
            }
            _ if is_sized => message!("expected.string-length"),
            _ => return None,
        })
    }

    /// Whether the ELSE at which the parser is stuck stands further left than the IF of the statement before it.
    fn is_else_of_outer_if(&self) -> bool {
        let column = |token: &Token| {
            self.source[..token.span.start as usize].iter().rev().take_while(|&&byte| !b"\r\n".contains(&byte)).count()
        };
        let [earlier @ .., _semicolon, other] = &self.tokens[..=self.stuck()] else { return false };
        let statement =
            earlier.rsplit(|token| matches!(token.kind, Semicolon | Begin | End | Else)).next().unwrap_or_default();
        let mut ifs = statement.iter().filter(|token| token.kind == If);
        matches!((ifs.next(), ifs.next_back()), (Some(outer), Some(inner))
            if other.starts_line && column(outer) == column(other) && column(other) < column(inner))
    }

    /// Whether the statement at which the parser is stuck ends without a DO.
    fn lacks_do(&self) -> bool {
        self.tokens[self.stuck()..]
            .iter()
            .find(|token| matches!(token.kind, Do | Semicolon | End))
            .is_none_or(|token| token.kind != Do)
    }

    pub(super) fn names_a_type(&self, at: usize) -> bool {
        self.is_among(at, &TYPE_NAMES) && self.kind(at + 1) == Semicolon
    }

    fn is_among(&self, at: usize, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(at, word))
    }
}

/// Whether the text between two tokens is a comment such as `// 2;`, as Python divides.
fn is_divisor(gap: &[u8]) -> bool {
    let line = gap.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    let divisor = line.strip_prefix(b"//").and_then(|rest| rest.trim_ascii().strip_suffix(b";"));
    divisor
        .is_some_and(|divisor| divisor.len() == 1 || divisor.iter().all(|&byte| byte.is_ascii_digit() || byte == b')'))
}
