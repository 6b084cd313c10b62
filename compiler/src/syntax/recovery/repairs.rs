//! Tries repairs, and chooses one.

use std::ops::Range;

use super::Recovery;
use crate::syntax::kind::Kind::{self, *};

/// How far back a misspelt keyword is looked for, and how far on a trial goes.
pub(super) const HORIZON: usize = 1000;
/// How many tokens a repair must let the parser take, from the one that it refused, to be better than nothing.
const ENOUGH: usize = 3;
/// After how many tokens a repair is taken to be right.
const CONVINCING: usize = 20;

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
    /// The indentation shows an END too few or too many. This is the BEGIN that fails to line up.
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
    /// The likeliest repair that convinces, or else the one that gets furthest.
    pub(super) fn best_repair(&mut self) -> Option<Repair> {
        let mut best: Option<(usize, Repair)> = None;
        for repair in self.candidates() {
            let progress = self.progress(&repair);
            if best.as_ref().map_or(progress > 0, |best| progress > best.0 && !self.withstands(best, &repair)) {
                best = Some((progress, repair));
            }
        }
        let Some((progress, repair)) = best else { return self.skip() };
        if progress >= HORIZON || repair.is_certain() && progress >= ENOUGH || self.ends_line(&repair) {
            return Some(repair);
        }
        // The next error may be a mistake of its own, or show that the guess was wrong.
        match self.skip() {
            Some(skip) if self.is_better(&skip, progress) => Some(skip),
            _ if progress >= ENOUGH || repair.is_certain() => Some(repair),
            skip => skip,
        }
    }

    /// Whether a repair stands even against a rival that gets further, which is probably making up for another mistake.
    fn withstands(&self, (progress, repair): &(usize, Repair), rival: &Repair) -> bool {
        let passes_line = self.stuck() + progress >= self.line_of(self.stuck()).end + ENOUGH;
        match rival.reason {
            Reason::Misspelt => false,
            Reason::Guess if self.ends_line(repair) || repair.is_certain() && passes_line => true,
            _ => *progress >= CONVINCING,
        }
    }

    /// Whether a repair is the commonest of all: a semicolon at the end of a line.
    fn ends_line(&self, repair: &Repair) -> bool {
        let at = self.stuck();
        repair.insert == [Semicolon] && repair.remove == (at..at) && self.tokens[at].starts_line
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
        let stuck = self.stuck();
        let Range { start, end } = repair.remove.clone();
        let horizon = (stuck + HORIZON).clamp(end, self.tokens.len());
        let rest = self.tokens[end..horizon].iter().map(|token| token.kind);
        let shifted = self.recogniser.reach(self.stacks[start], repair.insert.iter().copied().chain(rest));
        match shifted.checked_sub(repair.insert.len()) {
            Some(taken) if end + taken == horizon => HORIZON,
            Some(taken) if taken > 0 => (end + taken).saturating_sub(stuck),
            _ => 0,
        }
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
        let line = self.line_of(stuck);
        let mut best = None;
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
