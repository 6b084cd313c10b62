//! The repairs that are tried, likeliest first.

use std::ops::Range;

use super::Recovery;
use crate::syntax::kind::Kind::{self, *};

/// How many tokens before the one that the parser refused may be changed.
const LOOK_BACK: usize = 4;
/// How far back a misspelt keyword is looked for, and how far on a trial goes.
const HORIZON: usize = 1000;
/// How many tokens a repair must let the parser take, from the one that it refused, to be better than nothing.
const ENOUGH: usize = 3;

/// After how many tokens a repair is taken to be right.
const CONVINCING: usize = 20;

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

/// A change to the tokens.
#[derive(Clone, Debug)]
pub(super) struct Repair {
    pub remove: Range<usize>,
    pub insert: Vec<Kind>,
    pub reason: Reason,
}

/// Why a repair was worth trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// One of the usual slips, or a missing piece of punctuation.
    Slip,
    /// A name is nearly a keyword.
    Misspelt,
    /// A keyword is used as a name.
    Reserved,
    /// The indentation shows an END too few or too many. This is the token that the END fails to line up with.
    Unbalanced(usize),
    /// It is small.
    Guess,
    /// Nothing small would do, so a stretch of text is passed over.
    Skip,
}

impl Repair {
    pub(super) fn new(remove: Range<usize>, insert: &[Kind], reason: Reason) -> Self {
        Self { remove, insert: insert.to_vec(), reason }
    }

    pub(super) fn is_certain(&self) -> bool {
        !matches!(self.reason, Reason::Guess | Reason::Skip)
    }
}

impl Recovery<'_> {
    /// The repair that gets furthest, and of those the likeliest.
    pub(super) fn best_repair(&mut self) -> Option<Repair> {
        let (mut candidates, other_misspellings): (Vec<_>, Vec<_>) =
            self.misspellings().into_iter().partition(|repair| self.is_no_name(repair.remove.start));
        candidates.extend(self.slips());
        candidates.extend(other_misspellings);
        candidates.extend(self.unbalanced_ends());
        candidates.extend(self.small_changes());
        candidates.retain(|repair| !self.recogniser.is_spent() && self.is_plausible(repair));
        let mut best: Option<(usize, Repair)> = None;
        for repair in candidates {
            let progress = self.progress(&repair);
            // A repair that only does better far away is probably making up for another mistake.
            let to_beat = best.as_ref().map_or(0, |best| best.0);
            if progress > to_beat && (to_beat < CONVINCING || repair.reason == Reason::Misspelt) {
                best = Some((progress, repair));
            }
        }
        match best {
            Some((progress, repair)) if progress >= HORIZON || repair.is_certain() && progress >= ENOUGH => {
                Some(repair)
            }
            // The next error may be a mistake of its own, or show that the guess was wrong.
            Some((progress, repair)) => match self.skip() {
                Some(skip) if self.is_better(&skip, progress) => Some(skip),
                skip => {
                    if progress >= ENOUGH || repair.is_certain() {
                        Some(repair)
                    } else {
                        skip
                    }
                }
            },
            None => self.skip(),
        }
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

    /// Whether passing over some text beats a small repair. It does if the small one fails again on the same line.
    fn is_better(&mut self, skip: &Repair, progress: usize) -> bool {
        let stuck = self.stuck();
        (progress < ENOUGH || stuck + progress < self.line_of(stuck).end) && self.progress(skip) > progress
    }

    /// How many tokens the parser gets past after a repair, counting from the one that it refused.
    fn progress(&mut self, repair: &Repair) -> usize {
        if self.recogniser.is_spent() {
            return 0;
        }
        let (stuck, Range { start, end }) = (self.stuck(), repair.remove.clone());
        let horizon = (stuck + HORIZON).clamp(end, self.tokens.len());
        let rest = self.tokens[end..horizon].iter().map(|token| token.kind);
        let shifted = self.recogniser.reach(self.stacks[start], repair.insert.iter().copied().chain(rest));
        match shifted.checked_sub(repair.insert.len()) {
            Some(taken) if end + taken == horizon => HORIZON,
            Some(taken) if taken > 0 => (end + taken).saturating_sub(stuck),
            _ => 0,
        }
    }

    /// The places at which a small repair may start, latest first.
    fn places(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.stuck().saturating_sub(LOOK_BACK).max(self.settled.min(self.stuck()))..=self.stuck()).rev()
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
        let (stuck, mut repairs) = (self.stuck(), Vec::new());
        let near = self.line_of(stuck.saturating_sub(LOOK_BACK)).start;
        for at in (stuck.saturating_sub(HORIZON)..=stuck).rev().filter(|&at| self.kind(at) == Identifier) {
            let word = self.tokens[at].text(self.source).to_uppercase();
            let keywords = if at >= near { Kind::ALL } else { &[End] };
            let resembled =
                keywords.iter().filter(|keyword| keyword.is_keyword() && resembles(&word, keyword.terminal()));
            for &keyword in resembled {
                repairs.push(Repair::new(at..at + 1, &[keyword], Reason::Misspelt));
                // The book's style leaves out the semicolon before BEGIN, which was not supplied for a misspelt one.
                repairs
                    .extend((keyword == Begin).then(|| Repair::new(at..at + 1, &[Semicolon, Begin], Reason::Misspelt)));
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

    /// Panic mode: the shortest stretch around the error that the parser can do without, or take as one phrase.
    pub(super) fn skip(&mut self) -> Option<Repair> {
        const STAND_INS: [&[Kind]; 7] = [
            &[Error],
            &[],
            &[Error, Semicolon],
            &[Error, Then],
            &[Error, Do],
            &[Error, Colon, Error],
            &[Error, Equal, Error],
        ];
        let (stuck, last) = (self.stuck(), self.tokens.len() - 1);
        let (line, mut best) = (self.line_of(stuck), None);
        let first = self.line_of(stuck.saturating_sub(1)).start;
        for length in 1..200 {
            for start in (first.max(stuck.saturating_sub(length))..=stuck).rev() {
                if start + length > last || !self.is_balanced(start..start + length) {
                    continue;
                }
                for stand_in in STAND_INS {
                    let repair = Repair::new(start..start + length, stand_in, Reason::Skip);
                    let progress = self.progress(&repair);
                    let beyond = (stuck + progress).saturating_sub(line.end.max(start + length));
                    if progress >= HORIZON || beyond >= ENOUGH {
                        return Some(repair);
                    }
                    if (stuck + progress).saturating_sub(start + length) >= ENOUGH && best.is_none() {
                        best = Some(repair);
                    }
                }
            }
        }
        best
    }
}

/// Whether a word in capitals is within a slip of the finger of a keyword.
fn resembles(word: &str, keyword: &str) -> bool {
    let allowed = if keyword.len() > 5 { 2 } else { 1 };
    word.len() > 1 && word.len().abs_diff(keyword.len()) <= allowed && strsim::osa_distance(word, keyword) <= allowed
}
