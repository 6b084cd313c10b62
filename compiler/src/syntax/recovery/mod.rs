//! Error recovery: changes the tokens as little as possible, until they are a program.
//!
//! An LR parser stops at the first token that no program could have there, but the mistake may lie a little earlier.
//! So, after Burke and Fisher, we try many small repairs at and before that token, and keep the one that lets
//! the parser get furthest. A good repair is also a good message: it says what the student should have written.
//!
//! The mended tokens are then parsed in the ordinary way. Where a repair was only a guess, its place is noted as a
//! *doubt*, and later phases keep quiet about the phrase around it.

mod advice;
mod candidates;
mod explain;
mod nesting;
mod recogniser;
mod repairs;
mod unsupported;

use std::ops::Range;

use recogniser::{Recogniser, Stack};
use repairs::{Reason, Repair};
use sicpas_base::{Diagnostic, Phase, Source, Span, message};

use super::MAX_ERRORS;
use super::kind::Kind;
use super::scanner::Token;
use super::tree::{Form, Name};

/// What recovery made of a faulty text.
#[derive(Default)]
pub(super) struct Mended {
    /// A program, unless the text was past mending.
    pub tokens: Option<Vec<Token>>,
    pub diagnostics: Vec<Diagnostic>,
    /// The places at which the tokens are a guess.
    pub doubts: Vec<Span>,
    /// The names near those places.
    pub skipped: Vec<Name>,
}

/// `lexical` holds the places of the lexical errors, in order. A syntax error beside one is taken to follow from it.
pub(super) fn mend(source: &Source, tokens: Vec<Token>, form: Form, lexical: &[Span]) -> Mended {
    let mut recovery = Recovery {
        source: source.bytes(),
        lines: source,
        form,
        lexical,
        recogniser: Recogniser::new(super::parser::has_labels(&tokens)),
        tokens,
        stacks: vec![Recogniser::EMPTY],
        repaired: 0,
        misused: Vec::new(),
        mended: Mended::default(),
    };
    if recovery.run() {
        recovery.doubt_lexical_errors();
        recovery.mended.tokens = Some(recovery.tokens);
    }
    recovery.mended
}

struct Recovery<'a> {
    source: &'a [u8],
    lines: &'a Source,
    form: Form,
    lexical: &'a [Span],
    tokens: Vec<Token>,
    recogniser: Recogniser,
    /// The stack before each token, up to the one at which the parser is stuck.
    stacks: Vec<Stack>,
    /// The tokens before this one have been repaired already.
    repaired: usize,
    /// The reserved words that the program uses as names.
    misused: Vec<Kind>,
    mended: Mended,
}

impl Recovery<'_> {
    /// Whether the tokens could be made into a program.
    fn run(&mut self) -> bool {
        // Leave out what follows the program, so that a trial can succeed by reaching the end.
        if let Some(period) = super::completion::final_period(&self.tokens) {
            self.tokens.truncate(period + 1);
            self.tokens.push(Token::supplied(Kind::EndOfText, self.tokens[period].span.end));
        }
        for _ in 0..10 * MAX_ERRORS {
            if self.advance() {
                return true;
            }
            let feature = self.unsupported();
            if let Some(feature) = feature.as_ref().filter(|feature| feature.is_fatal) {
                self.mended.diagnostics.push(feature.diagnostic.clone());
                return false;
            }
            let mut repair = match &feature {
                Some(_) => self.skip(),
                None if self.quotes_are_out_of_step() => self.skip(),
                None => self.best_repair(),
            };
            if let Some(feature) = feature {
                self.mended.diagnostics.push(feature.diagnostic);
            } else if !self.is_follow_on(repair.as_ref()) {
                let diagnostic = self.explain(repair.as_mut());
                self.mended.diagnostics.push(diagnostic);
            }
            match repair {
                Some(repair) if self.mended.diagnostics.len() <= MAX_ERRORS => self.apply(repair),
                _ => return false,
            }
        }
        let span = self.tokens[self.stuck()].span;
        self.mended.diagnostics.push(Diagnostic::error(Phase::Syntax, span, message!("too-many-mistakes")));
        false
    }

    /// Parses as far as possible, and says whether that was to the end of the program.
    fn advance(&mut self) -> bool {
        while let Some(stack) = self.recogniser.shift(self.stacks[self.stuck()], self.kind(self.stuck())) {
            let finished = self.kind(self.stuck()) == Kind::Dot && self.recogniser.accepts(stack, &[Kind::EndOfText]);
            self.stacks.push(stack);
            if finished {
                return true;
            }
        }
        false
    }

    /// The token that the parser cannot take.
    fn stuck(&self) -> usize {
        self.stacks.len() - 1
    }

    fn kind(&self, at: usize) -> Kind {
        self.tokens.get(at).map_or(Kind::EndOfText, |token| token.kind)
    }

    fn is(&self, at: usize, word: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is(self.source, word))
    }

    /// Whether `kinds` could come where the parser is stuck.
    fn expects(&mut self, kinds: &[Kind]) -> bool {
        self.recogniser.accepts(self.stacks[self.stuck()], kinds)
    }

    /// The tokens on the same line as the one at `at`, up to a modest number on either side.
    fn line_of(&self, at: usize) -> Range<usize> {
        const SIDE: usize = 60;
        let (first, last) = (at.saturating_sub(SIDE), (at + SIDE).min(self.tokens.len() - 1));
        let start = (first..=at).rfind(|&at| self.tokens[at].starts_line).unwrap_or(first);
        start..(at + 1..last).find(|&at| self.tokens[at].starts_line).unwrap_or(last)
    }

    /// Whether the parser is stuck on a line with an unclosed string, where nothing means what it says.
    fn quotes_are_out_of_step(&self) -> bool {
        let unclosed = |token: &Token| token.kind == Kind::Error && self.source[token.span.range()].starts_with(b"'");
        self.tokens[self.line_of(self.stuck())].iter().any(unclosed)
    }

    /// Whether the error at hand is explained by one that has been reported.
    fn is_follow_on(&self, repair: Option<&Repair>) -> bool {
        if self.quotes_are_out_of_step() {
            return true;
        }
        if let Some(repair @ Repair { reason: Reason::Reserved, .. }) = repair {
            return self.misused.contains(&self.kind(repair.remove.start));
        }
        let stuck = self.stuck();
        let from = self.tokens[self.line_of(stuck.saturating_sub(1)).start].span.start;
        let to = match self.tokens[self.line_of(stuck).end] {
            Token { kind: Kind::EndOfText, .. } => u32::MAX,
            _ => self.tokens[self.line_of(stuck).end - 1].span.end,
        };
        let before = self.tokens[stuck.saturating_sub(1)];
        let near = match repair {
            // A plain slip is a mistake of its own, unless it concerns the very text that was no token.
            Some(repair) if repair.is_certain() && self.kind(stuck) != Kind::EndOfText => {
                before.span.start..self.tokens[stuck].span.end
            }
            _ if before.kind == Kind::Semicolon && self.tokens[stuck].starts_line => before.span.start..to,
            _ => from..to,
        };
        let next = self.lexical.partition_point(|span| span.start < near.start);
        self.lexical.get(next).is_some_and(|span| span.start < near.end)
    }

    fn apply(&mut self, repair: Repair) {
        let Range { start, end } = repair.remove;
        let at = self.tokens[start.saturating_sub(1)].span.end.min(self.tokens[start].span.start);
        let mut inserted: Vec<_> = repair.insert.iter().map(|&kind| Token::supplied(kind, at)).collect();
        if let Some(first) = inserted.first_mut().filter(|_| start < end) {
            *first =
                Token { kind: first.kind, span: self.span(start..end), starts_line: self.tokens[start].starts_line };
        }
        if repair.reason == Reason::Reserved {
            self.misused.push(self.kind(start));
        }
        // What looks like `x : y` for `x := y` may as well be a declaration in the wrong place.
        if !repair.is_certain()
            || repair.insert == [Kind::Assign] && end == start + 1 && self.kind(start) == Kind::Colon
        {
            self.doubt(start..end);
        }
        if self.guesses_nesting(&repair) {
            let first = self.block_start();
            self.mended.doubts.push(self.tokens[first].span.to(self.tokens[self.stuck()].span));
            self.skip_names(first..self.stuck());
        }
        self.repaired = self.repaired.max(start) + inserted.len();
        self.tokens.splice(start..end, inserted);
        self.repaired = self.repaired.min(self.tokens.len() - 1);
        self.stacks.truncate(start + 1);
    }

    fn span(&self, tokens: Range<usize>) -> Span {
        self.tokens[tokens.start].span.to(self.tokens[tokens.end - 1].span)
    }

    /// Notes that these tokens are about to be replaced by a guess.
    fn doubt(&mut self, tokens: Range<usize>) {
        // The phrase on either side may be part of the mistake, unless a semicolon or a new line sets it apart.
        let (before, after) = (tokens.start.saturating_sub(1), tokens.end);
        let joins_before = !matches!(self.kind(before), Kind::Semicolon | Kind::Begin);
        let joins_after = tokens.is_empty() && !joins_before || !self.tokens[after].starts_line;
        let first = if joins_before { before } else { tokens.start };
        let last = if joins_after { after } else { after.saturating_sub(1).max(first) };
        let start = if joins_before { self.tokens[first].span.end } else { self.tokens[first].span.start };
        self.mended.doubts.push(Span::new(start as usize..self.tokens[last].span.start.max(start) as usize));
        self.skip_names(self.line_of(first).start..self.line_of(last).end);
    }

    fn doubt_lexical_errors(&mut self) {
        for at in 0..self.tokens.len() {
            if self.kind(at) == Kind::Error {
                self.mended.doubts.push(self.tokens[at].span);
                self.skip_names(self.line_of(at));
            }
        }
    }

    fn skip_names(&mut self, tokens: Range<usize>) {
        let names = self.tokens[tokens].iter().filter(|token| token.kind == Kind::Identifier);
        self.mended
            .skipped
            .extend(names.map(|name| Name { text: name.text(self.source).into_owned(), span: name.span }));
    }
}
