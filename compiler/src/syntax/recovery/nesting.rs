//! Finds a missing BEGIN or END by the indentation.
//!
//! The parser notices such a mistake only at the end of the routine, which may be far away. But students indent, and
//! the first END that does not line up with its BEGIN is usually the place.

use std::cmp::Ordering::{Greater, Less};
use std::ops::Range;

use super::Recovery;
use super::repairs::{Reason, Repair};
use crate::syntax::kind::Kind::*;

/// How many tokens back the search starts.
const REACH: usize = 5000;
/// How many places that are out of line are tried.
const SUSPECTS: usize = 12;

impl Recovery<'_> {
    pub(super) fn unbalanced_ends(&self) -> Vec<Repair> {
        let mut repairs: Vec<Repair> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for at in self.stuck().saturating_sub(REACH)..=self.stuck() {
            if let Some(&opener) = open.last().filter(|_| self.tokens[at].starts_line)
                && (self.kind(at) == End || repairs.last().is_none_or(|last| last.reason != Reason::Unbalanced(opener)))
            {
                repairs.extend(self.misaligned(opener, at));
            }
            match self.kind(at) {
                Case if open.last().is_some_and(|&opener| self.kind(opener) == Record) => {}
                Begin | Case | Record | Repeat => open.push(at),
                End | Until => drop(open.pop()),
                _ => {}
            }
        }
        repairs.split_off(repairs.len().saturating_sub(SUSPECTS))
    }

    /// What to try if the line that starts at `at` is not indented as a line after `opener` should be.
    fn misaligned(&self, opener: usize, at: usize) -> Option<Repair> {
        let reason = Reason::Unbalanced(opener);
        let indents = !self.tokens[opener + 1].starts_line || self.indentation(opener + 1) > self.indentation(opener);
        match (self.kind(at), self.indentation(at).cmp(&self.indentation(opener))) {
            (End | Until | Else, Less) => Some(Repair::new(at..at, &[End], reason)),
            (End, Greater) => {
                // An ELSE after it needs an IF to belong to.
                let stand_in = if self.kind(at + 1) == Else { &[Semicolon, If, Error, Then][..] } else { &[] };
                Some(Repair::new(at..at + 1, stand_in, reason))
            }
            (End | Until | Else | Otherwise | Integer, _) | (_, Greater) => None,
            (Semicolon, _) => Some(Repair::new(at..at, &[End], reason)),
            _ => (indents && self.kind(at - 1) == Semicolon).then(|| Repair::new(at..at, &[End, Semicolon], reason)),
        }
    }

    /// Whether a repair evens out BEGIN and END with no hint of where. Any statement before it may then be in the wrong
    /// loop.
    pub(super) fn guesses_nesting(&self, repair: &Repair) -> bool {
        let at_end = self.kind(repair.remove.start) == End;
        let nests = match repair.insert[..] {
            [End, ..] => repair.remove.is_empty(),
            [Begin] => repair.remove.is_empty() && at_end,
            [] => repair.remove.len() == 1 && at_end,
            _ => false,
        };
        nests && !matches!(repair.reason, Reason::Unbalanced(_))
    }

    /// The first token after the last declarations that the parser has passed.
    pub(super) fn block_start(&self) -> usize {
        let heading = (0..self.stuck()).rfind(|&at| matches!(self.kind(at), Procedure | Function | Var | Const | Type));
        (heading.unwrap_or(0)..self.stuck()).find(|&at| self.kind(at) == Begin).unwrap_or(self.stuck())
    }

    /// The width of the blanks that start a token's line.
    fn indentation(&self, at: usize) -> usize {
        let start = self.tokens[self.line_of(at).start].span.start as usize;
        let blanks = self.source[..start].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t'));
        blanks.map(|&byte| if byte == b'\t' { 4 } else { 1 }).sum()
    }

    /// Whether each BEGIN among some tokens has its END among them, and the other way round.
    pub(super) fn is_balanced(&self, tokens: Range<usize>) -> bool {
        let depth = self.tokens[tokens].iter().try_fold(0_usize, |depth, token| match token.kind {
            Begin | Case | Record | Repeat => Some(depth + 1),
            End | Until => depth.checked_sub(1),
            _ => Some(depth),
        });
        depth == Some(0)
    }
}
