//! Finds a missing BEGIN or END by the indentation.
//!
//! The parser notices such a mistake only at the end of the routine, which may be far away. But students indent, and
//! the first END that does not line up with its BEGIN is usually the place.

use std::ops::Range;

use super::Recovery;
use super::repairs::{Reason, Repair};
use crate::syntax::kind::Kind::*;

/// How many ENDs that are out of line are tried.
const SUSPECTS: usize = 8;

impl Recovery<'_> {
    pub(super) fn unbalanced_ends(&self) -> Vec<Repair> {
        let mut repairs = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for at in 0..=self.stuck() {
            match self.kind(at) {
                Case if open.last().is_some_and(|&opener| self.kind(opener) == Record) => {}
                Begin | Case | Record | Repeat => open.push(at),
                End | Until => repairs.extend(open.pop().and_then(|opener| self.misaligned(opener, at))),
                _ => {}
            }
        }
        repairs.split_off(repairs.len().saturating_sub(SUSPECTS))
    }

    fn misaligned(&self, opener: usize, closer: usize) -> Option<Repair> {
        let reason = Reason::Unbalanced(opener);
        if !self.tokens[closer].starts_line {
            return None;
        }
        match self.indentation(closer).cmp(&self.indentation(opener)) {
            std::cmp::Ordering::Less => Some(Repair::new(closer..closer, &[End], reason)),
            std::cmp::Ordering::Greater if self.kind(closer) == End => {
                // An ELSE after it needs an IF to belong to.
                let stand_in = if self.kind(closer + 1) == Else { &[Semicolon, If, Error, Then][..] } else { &[] };
                Some(Repair::new(closer..closer + 1, stand_in, reason))
            }
            _ => None,
        }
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
