//! The small repairs that are worth a trial, likeliest first.

use super::Recovery;
use super::repairs::{HORIZON, Reason, Repair};
use crate::syntax::kind::Kind::{self, *};

/// How many tokens before the one that the parser refused may be changed.
const LOOK_BACK: usize = 4;

/// What students type, and what they mean.
const SLIPS: &[(&[&str], &[Kind])] = &[
    (&["="], &[Assign]),
    (&[":", "="], &[Assign]),
    (&[";", "="], &[Assign]),
    (&["=", ":"], &[Assign]),
    (&[":"], &[Assign]),
    (&[":="], &[Equal]),
    (&[":"], &[Equal]),
    (&["="], &[Colon]),
    (&[":="], &[Colon]),
    (&[";"], &[Colon]),
    (&[":"], &[Semicolon]),
    (&[","], &[Semicolon]),
    (&["."], &[Semicolon]),
    (&[";"], &[Comma]),
    (&["."], &[Comma]),
    (&[";"], &[Dot]),
    (&["<", ">"], &[NotEqual]),
    (&["<", "="], &[LessOrEqual]),
    (&[">", "="], &[GreaterOrEqual]),
    (&["..", "."], &[DotDot]),
    (&[":"], &[DotDot]),
    (&["-"], &[DotDot]),
    (&["to"], &[DotDot]),
    (&[".."], &[To]),
    (&["do"], &[Then]),
    (&["then"], &[Do]),
    (&["do"], &[Of]),
    (&["down", "to"], &[Downto]),
    (&["go", "to"], &[Goto]),
    (&["elseif"], &[Else, If]),
    (&["elsif"], &[Else, If]),
    (&["elif"], &[Else, If]),
    (&["end", "if"], &[End]),
    (&["end", "for"], &[End]),
    (&["end", "while"], &[End]),
    (&["end", "case"], &[End]),
];

/// The tokens that are most often left out. To supply one is to be sure of what was meant.
const PUNCTUATION: &[Kind] = &[Then, Do, Of, To, Begin, End, Dot, Var, Const, Type, Colon];
/// Other tokens that may be missing, or for which another may have been typed.
const GUESSES: &[Kind] = &[
    Error,
    RightParen,
    RightBracket,
    Comma,
    Star,
    Semicolon,
    Assign,
    Equal,
    DotDot,
    LeftParen,
    LeftBracket,
    If,
    Until,
    Procedure,
    Function,
    Program,
    Array,
    Record,
];
/// What may be missing in pairs, as at the end of a line that was cut short.
const CLOSERS: &[Kind] = &[RightParen, RightBracket, Semicolon, End, Dot, Colon, Error, Then, Do, Begin];

impl Recovery<'_> {
    pub(super) fn candidates(&mut self) -> Vec<Repair> {
        let (likely, unlikely) = self.misspellings().into_iter().partition(|it| self.is_no_name(it.remove.start));
        let mut candidates = [likely, self.slips(), unlikely, self.unbalanced_ends(), self.small_changes()].concat();
        candidates.retain(|repair| !self.recogniser.is_spent() && self.is_plausible(repair));
        candidates
    }

    /// Some repairs parse, but are hardly ever what was meant. A period or a colon, for one, can join almost any two
    /// operands, as a field or a width.
    fn is_plausible(&mut self, repair: &Repair) -> bool {
        let stack = self.stacks[repair.remove.start];
        match repair.insert[..] {
            [Comma] if self.kind(repair.remove.start) == Semicolon && !repair.remove.is_empty() => {
                !(self.tokens[repair.remove.end].starts_line
                    && self.recogniser.accepts(stack, &[RightParen, Semicolon, While]))
            }
            [Dot] => self.kind(repair.remove.end) == EndOfText,
            [Colon] => {
                self.recogniser.accepts(stack, &[Colon, Array]) || self.recogniser.accepts(stack, &[Colon, While])
            }
            [Equal] if self.kind(repair.remove.start) == Colon => !self.recogniser.accepts(stack, &[NotEqual]),
            [_, ..] if self.kind(repair.remove.start) == Uses => repair.remove.is_empty(),
            _ => true,
        }
    }

    /// The places at which a small repair may start, latest first.
    fn places(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.stuck().saturating_sub(LOOK_BACK).max(self.repaired.min(self.stuck()))..=self.stuck()).rev()
    }

    fn slips(&self) -> Vec<Repair> {
        let stuck = self.stuck();
        let mut repairs = Vec::new();
        let after_semicolon = stuck > 0 && self.kind(stuck - 1) == Semicolon;
        if after_semicolon && matches!(self.kind(stuck), Else | Then | Do | Of) {
            repairs.push(Repair::new(stuck - 1..stuck, &[], Reason::Slip));
        }
        // Within a line, two phrases side by side are seldom two statements.
        let next = self.tokens[stuck];
        if next.starts_line || next.kind.is_keyword() || matches!(self.kind(stuck + 1), Assign | Colon | LeftParen) {
            repairs.push(Repair::new(stuck..stuck, &[Semicolon], Reason::Slip));
        }
        // Another mark at the end of a line, or a colon after a call, is a semicolon.
        let after_call = stuck > 0 && self.kind(stuck - 1) == RightParen && self.kind(stuck + 2) != Semicolon;
        if matches!(next.kind, Colon | Comma | Dot)
            && (self.tokens[stuck + 1].starts_line || next.kind == Colon && after_call)
        {
            repairs.push(Repair::new(stuck..stuck + 1, &[Semicolon], Reason::Slip));
        }
        // After a TYPE section, `x : t` is likelier to lack its VAR than to have the wrong sign.
        if stuck > 0 && next.kind == Colon && !matches!(self.kind(stuck + 1), Record | LeftParen | Caret) {
            repairs.push(Repair::new(stuck - 1..stuck - 1, &[Var], Reason::Slip));
        }
        // Inside a CASE, such an ELSE passes for that of the CASE, until the next arm.
        let earlier =
            (stuck.saturating_sub(HORIZON)..stuck).rfind(|&at| self.kind(at) == Semicolon && self.kind(at + 1) == Else);
        repairs.extend(earlier.map(|at| Repair::new(at..at + 1, &[], Reason::Slip)));
        for at in self.places() {
            if self.misused.contains(&self.kind(at)) {
                repairs.push(Repair::new(at..at + 1, &[Identifier], Reason::Reserved));
            }
            let typed = SLIPS.iter().filter(|(typed, _)| (at..).zip(*typed).all(|(at, word)| self.is(at, word)));
            repairs.extend(typed.map(|(typed, meant)| Repair::new(at..at + typed.len(), meant, Reason::Slip)));
        }
        repairs
    }

    /// A misspelt keyword may pass for a name for a while, and a misspelt END for the call of a procedure.
    fn misspellings(&self) -> Vec<Repair> {
        let stuck = self.stuck();
        let mut repairs = Vec::new();
        let near = self.line_of(stuck.saturating_sub(LOOK_BACK)).start;
        for at in (stuck.saturating_sub(HORIZON)..=stuck).rev().filter(|&at| self.kind(at) == Identifier) {
            let word = self.tokens[at].text(self.source).to_uppercase();
            let keywords = if at >= near { Kind::ALL } else { &[End] };
            let resembled =
                keywords.iter().filter(|keyword| keyword.is_keyword() && resembles(&word, keyword.terminal()));
            for &keyword in resembled {
                repairs.push(Repair::new(at..at + 1, &[keyword], Reason::Misspelt));
                // The book's style leaves out the semicolon before BEGIN, which was not supplied for a misspelt one.
                if keyword == Begin {
                    repairs.push(Repair::new(at..at + 1, &[Semicolon, Begin], Reason::Misspelt));
                }
            }
        }
        repairs
    }

    /// Whether a word is unlikely to resemble a keyword by chance, and has not been used before.
    fn is_no_name(&self, at: usize) -> bool {
        let word = self.tokens[at].text(self.source);
        let stands_alone = self.tokens[at].starts_line && self.kind(at + 1) == Semicolon;
        (word.len() > 3 || stands_alone) && !(at.saturating_sub(HORIZON)..at).any(|other| self.is(other, &word))
    }

    fn small_changes(&self) -> Vec<Repair> {
        let mut repairs = Vec::new();
        let written = self.places().filter(|&at| self.tokens[at].is_written());
        for at in self.places() {
            repairs.extend(PUNCTUATION.iter().map(|&kind| Repair::new(at..at, &[kind], Reason::Slip)));
            repairs.extend(GUESSES.iter().map(|&kind| Repair::new(at..at, &[kind], Reason::Guess)));
            if self.tokens[at].is_written() {
                repairs.push(Repair::new(at..at + 1, &[], Reason::Guess));
            }
        }
        for at in written {
            if self.kind(at).is_keyword() {
                repairs.push(Repair::new(at..at + 1, &[Identifier], Reason::Reserved));
            }
            repairs
                .extend(GUESSES.iter().chain(PUNCTUATION).map(|&kind| Repair::new(at..at + 1, &[kind], Reason::Guess)));
        }
        let stuck = self.stuck();
        for &first in CLOSERS {
            repairs.extend(CLOSERS.iter().map(|&second| Repair::new(stuck..stuck, &[first, second], Reason::Guess)));
        }
        repairs
    }
}

/// Whether a word in capitals is within a slip of the finger of a keyword.
fn resembles(word: &str, keyword: &str) -> bool {
    let allowed = if keyword.len() > 5 { 2 } else { 1 };
    word.len() > 1 && word.len().abs_diff(keyword.len()) <= allowed && strsim::osa_distance(word, keyword) <= allowed
}
