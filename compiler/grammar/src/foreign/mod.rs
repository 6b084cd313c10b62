//! The notations of other tools and standards: ANTLR 4, ABNF, ISO EBNF and JFLAP's files.
//!
//! BNF has no standard, so its reader has to judge each sign. These have one each, and their readers follow it and guess
//! nothing. The three that are text describe a right side by a regular expression, which [`ebnf`] makes into productions.
//! Two also say how a sentence is cut into terminals, and so their grammars come with a [`Lexicon`].

mod abnf;
mod antlr;
mod cursor;
mod ebnf;
mod iso;
pub mod jflap;

use std::path::Path;
use std::sync::Arc;

use sicpas_base::stack::with_room;
use sicpas_base::{Diagnostic, Source, Span, message};

pub use antlr::imports;

use crate::parse::{Token, earley};
use crate::plain::PlainText;
use crate::{Grammar, Terminal};

/// A notation that shows in a file's name or in its first words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A grammar of ANTLR 4.
    Antlr,
    /// The Augmented BNF of RFC 5234.
    Abnf,
    /// The XML that JFLAP saves.
    Jflap,
    /// A parsing expression grammar. Its choices are ordered, so it is no context-free grammar, and is refused.
    ParsingExpressions,
}

impl Notation {
    /// The notation of a source, if it is one of these. The text counts for more than the name.
    pub fn of(source: &Source) -> Option<Self> {
        let text = source.text().trim_start();
        // Notepad adds `.txt` to any name.
        let name = source.name.to_ascii_lowercase();
        let extension = Path::new(name.strip_suffix(".txt").unwrap_or(&name)).extension().and_then(|it| it.to_str());
        match extension {
            _ if jflap::is_xml(text) => Some(Self::Jflap),
            _ if antlr::has_heading(text) => Some(Self::Antlr),
            _ if text.starts_with(';') => Some(Self::Abnf),
            Some("jff") => Some(Self::Jflap),
            Some("g4") => Some(Self::Antlr),
            Some("abnf") => Some(Self::Abnf),
            Some("peg" | "pegjs" | "peggy" | "pest" | "ohm") => Some(Self::ParsingExpressions),
            _ => None,
        }
    }
}

/// What a notation says about terminals, beyond their names.
pub trait Lexicon: Send + Sync {
    /// Cuts a sentence into the terminals of `grammar`.
    fn scan(&self, grammar: &Grammar, sentence: &str) -> Result<Vec<Token>, Diagnostic>;

    /// The rules of a grammar with the same terminals, in the same notation, under a line of `comment`.
    fn write(&self, grammar: &Grammar, comment: &str) -> String;
}

/// A grammar, with all that its text says.
pub struct Reading {
    /// The rules.
    pub grammar: Grammar,
    /// With none, a terminal is written as its name.
    pub lexicon: Option<Arc<dyn Lexicon>>,
}

impl From<Grammar> for Reading {
    fn from(grammar: Grammar) -> Self {
        Self { grammar, lexicon: None }
    }
}

/// Reads a grammar in any notation. The first of `sources` has it, and the others are its [`imports`].
///
/// The places of errors and warnings run on from each source to the next; see [`locate`].
pub fn read(sources: &[Source]) -> Result<Reading, Diagnostic> {
    let text = sources[0].text();
    match Notation::of(&sources[0]) {
        Some(Notation::Antlr) => with_room(|| antlr::read(sources)),
        Some(Notation::Abnf) => plainly(text, |text| abnf::read(text).map(|(reading, _)| reading)),
        Some(Notation::Jflap) => jflap::read_grammar(text).map(Reading::from),
        Some(Notation::ParsingExpressions) => {
            Err(Diagnostic::new(message!("parsing-expressions")).with_help(message!("parsing-expressions.help")))
        }
        None => Grammar::read(text).map(Reading::from).or_else(|refusal| read_by_standard(text, refusal)),
    }
}

/// Whether a text that [`Grammar::read`] refuses could be in ABNF or ISO EBNF, which both define a name with `=`.
pub fn may_follow_standard(text: &str) -> bool {
    text.match_indices('=').any(|(at, _)| !text[..at].ends_with(':'))
}

/// Tries ISO EBNF and ABNF on a text that is not BNF. If neither fits, the reader that got furthest says what is wrong.
fn read_by_standard(text: &str, refusal: Diagnostic) -> Result<Reading, Diagnostic> {
    if !may_follow_standard(text) {
        return Err(refusal);
    }
    let certain_abnf = |text: &str| match abnf::read(text)? {
        (reading, abnf::Evidence::Certain) => Ok(reading),
        (_, abnf::Evidence::Doubtful) => Err(Diagnostic::new(refusal.message.clone())),
    };
    let not_iso = match plainly(text, |text| iso::read(text).map(Reading::from)) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    let not_abnf = match plainly(text, certain_abnf) {
        Ok(reading) => return Ok(reading),
        Err(error) if error.message == refusal.message => return Err(refusal),
        Err(error) => error,
    };
    // An error that is not of syntax was found after the whole text had been read.
    let reach =
        |error: &Diagnostic| if error.code() == Some("expected-in-notation") { error.start() } else { u32::MAX };
    let furthest = if reach(&not_abnf) > reach(&not_iso) { not_abnf } else { not_iso };
    Err(if refusal.span.is_some() && reach(&furthest) > refusal.start() { furthest } else { refusal })
}

/// Reads a text with its look-alike signs replaced, as they are in BNF.
fn plainly(text: &str, read: impl FnOnce(&str) -> Result<Reading, Diagnostic>) -> Result<Reading, Diagnostic> {
    let plain = PlainText::new(text);
    let mut reading = with_room(|| read(&plain.text)).map_err(|error| plain.restore(error))?;
    let warnings = std::mem::take(&mut reading.grammar.warnings);
    reading.grammar.warnings = warnings.into_iter().map(|warning| plain.restore(warning)).collect();
    Ok(reading)
}

/// Each source with the place at which it starts, were they one text with a line end after each.
fn placed(sources: &[Source]) -> Vec<(&Source, usize)> {
    let mut placed = Vec::new();
    let mut start = 0;
    for source in sources {
        placed.push((source, start));
        start += source.text().len() + 1;
    }
    placed
}

/// The source that an error or warning of [`read`] is about, and the same diagnostic with its place in that one.
pub fn locate(sources: &[Source], diagnostic: Diagnostic) -> (&Source, Diagnostic) {
    let Some(bytes) = diagnostic.span.map(|span| span.range()) else { return (&sources[0], diagnostic) };
    let (source, start) = placed(sources).into_iter().rfind(|&(_, start)| start <= bytes.start).expect("one is at 0");
    (source, diagnostic.at(Span::new(bytes.start - start..bytes.end - start)))
}

/// Whether some tokens are a sentence.
fn is_sentence(grammar: &Grammar, tokens: &[Token]) -> bool {
    let terminals: Vec<Terminal> = tokens.iter().map(|token| token.terminal).collect();
    earley(grammar, &terminals).is_ok()
}
