//! Advice for mistakes that no small repair explains: habits from other languages, and keywords out of place.

use super::Recovery;
use crate::syntax::kind::Kind::*;

const TYPE_NAMES: [&str; 10] =
    ["integer", "longint", "real", "double", "char", "boolean", "string", "int", "float", "bool"];
const TYPE_FIRST: &str = "the type comes after the name, as in `x: integer`, and variables are declared before `begin`";
pub(super) const DECLARE_EARLIER: &str = "declarations come before the `begin` of their block";

impl Recovery<'_> {
    /// Advice that is better than any repair.
    pub(super) fn habit(&mut self) -> Option<&'static str> {
        let (in_loop_heading, in_condition) = (self.expects(&[Do]), self.expects(&[Then]));
        let (stuck, in_arguments) = (self.stuck(), self.expects(&[Colon, Integer, RightParen]));
        let ends_heading = self.expects(&[Semicolon, Uses]) && self.tokens[stuck].kind.is_keyword();
        let before = stuck.checked_sub(1)?;
        let gap = &self.source[self.tokens[before].span.end as usize..];
        let gap = &gap[..self.tokens[stuck].span.start.saturating_sub(self.tokens[before].span.end) as usize];
        let follows = |words: &[&str]| self.is_among(before, words) && !self.tokens[stuck].starts_line;
        let after_write = before > 1 && self.is_among(before - 2, &["write", "writeln"]);
        Some(match (self.kind(before), self.kind(stuck), self.kind(stuck + 1)) {
            _ if (in_loop_heading || in_condition) && gap.contains(&b'{') && gap.contains(&b';') => {
                "braces make a comment; statements are grouped with `begin` and `end`"
            }
            (_, Identifier | Integer | Text, next)
                if follows(&["write", "writeln", "read", "readln"]) && next != Assign =>
            {
                "the arguments go between parentheses"
            }
            (_, Identifier | Integer, _) if follows(&["return"]) => {
                "to give a function its result, assign to its name, or write `exit(value)`"
            }
            (Identifier, Identifier, Semicolon | Comma | Equal | Assign | RightParen) if follows(&TYPE_NAMES) => {
                TYPE_FIRST
            }
            (Identifier, Identifier, _) if in_arguments && after_write => {
                "text goes between single quotes, and a `,` separates one argument from the next"
            }
            (Identifier, Identifier, _)
                if before > 0 && self.kind(before - 1) == Program && !self.tokens[stuck].starts_line =>
            {
                "a name has no spaces; join its words, perhaps with `_`"
            }
            (Identifier, Plus, Plus) | (Identifier, Minus, Minus) => {
                "to count, write `inc(i)`, `dec(i)` or `i := i + 1`"
            }
            (_, Identifier, _) if in_loop_heading && self.is(stuck, "step") => {
                "a `for` loop counts by one; use `while` for another step"
            }
            (Integer, Identifier, _) if gap.is_empty() && self.source[self.tokens[before].span.range()] == *b"0" => {
                "a hexadecimal number starts with `$`, as in $1F"
            }
            (_, Integer, Identifier) if self.tokens[stuck].span.end == self.tokens[stuck + 1].span.start => {
                "a name cannot start with a digit"
            }
            (Caret, Integer | LeftParen, _) => {
                "`^` follows a pointer; for a power use sqr(x), a loop, or exp(y * ln(x))"
            }
            (Integer, Comma, Integer) if gap.is_empty() => "a real number has a point, not a comma, as in 1.5",
            (before, Dot, Integer) if !before.ends_operand() && before != DotDot => {
                "a real number starts with a digit, as in 0.5"
            }
            _ if ends_heading && self.tokens.iter().any(|token| token.is(self.source, "writeln")) => {
                "add the `;`: only the book's style does without it, and that has no `writeln`"
            }
            (_, Not, In) => "write `not (x in s)`",
            _ => return None,
        })
    }

    /// Advice that is better than a guess.
    pub(super) fn misplaced(&mut self) -> Option<&'static str> {
        let (stuck, in_statements) = (self.stuck(), self.expects(&[Semicolon, While]));
        let back = |places: usize| stuck.checked_sub(places).map(|at| self.kind(at));
        let (before, is_sized) = (back(1), stuck >= 4 && self.is(stuck - 4, "string") && back(3) == Some(LeftParen));
        Some(match self.kind(stuck) {
            Else if in_statements => {
                "this `else` has no `if`; several statements after `then` go between `begin` and `end`, with no `;` after it"
            }
            Var | Const | Type | Label if in_statements => DECLARE_EARLIER,
            Procedure | Function if in_statements => "an `end;` may be missing; routines come before the main `begin`",
            Until if in_statements => "either this `until` has no `repeat`, or a `begin` inside the loop has no `end`",
            Do if in_statements && before == Some(Semicolon) => "a loop that tests at its end is `repeat ... until`",
            Uses => "`uses` comes straight after the program's heading, and only once",
            LeftParen if before == Some(Array) => "bounds go between square brackets: `array[1..10]`",
            RightBracket if self.expects(&[DotDot]) => "an array has a lower and an upper bound, as in `array[1..10]`",
            Assign | Semicolon if self.expects(&[Colon, While]) && self.expects(&[DotDot]) => {
                "an arm of a `case` has one statement; put several between `begin` and `end`"
            }
            _ if is_sized => "the length goes between square brackets: `string[20]`",
            _ => return None,
        })
    }

    pub(super) fn names_a_type(&self, at: usize) -> bool {
        self.is_among(at, &TYPE_NAMES) && self.kind(at + 1) == Semicolon
    }

    fn is_among(&self, at: usize, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(at, word))
    }
}
