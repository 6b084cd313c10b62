//! What can be wrong with an input, and how large an input may be.

use std::ops::Range;

/// The most states that a parser or an automaton may have.
pub(crate) const STATE_LIMIT: usize = 100_000;

/// How deep the brackets of a grammar or a regular expression may nest.
pub(crate) const NESTING_LIMIT: usize = 1_000;

/// A mistake in a grammar, an automaton or a sentence, or a limit that it passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The bytes of the text that are at fault, if the fault has a place.
    pub span: Option<Range<usize>>,
    /// What is wrong.
    pub message: String,
    /// How to mend it, where that is known.
    pub help: Option<String>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { span: None, message: message.into(), help: None }
    }

    pub(crate) fn at(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span: Some(span), ..Self::new(message) }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Refuses a piece of `text` that has a control character, which is what a byte of another encoding arrives as.
    pub(crate) fn check_text(text: &str, piece: Range<usize>) -> Result<(), Self> {
        let is_foreign = |it: char| it.is_control() && !it.is_whitespace() || it == char::REPLACEMENT_CHARACTER;
        let private = |it: char| ('\u{E000}'..='\u{F8FF}').contains(&it);
        if let Some((at, sign)) = text[piece.clone()].char_indices().find(|&(_, it)| private(it)) {
            let start = piece.start + at;
            let message = format!("U+{:04X} is a character only in some special font", u32::from(sign));
            return Err(Self::at(start..start + sign.len_utf8(), message).with_help("type it again, in a plain font"));
        }
        let Some((at, foreign)) = text[piece.clone()].match_indices(is_foreign).next() else { return Ok(()) };
        let start = piece.start + at;
        Err(Self::at(start..start + foreign.len(), "this is not text")
            .with_help("save the file as plain text, in UTF-8"))
    }

    /// A character that is not the one that it looks like.
    pub(crate) fn look_alike(span: Range<usize>, sign: char, meant: &str) -> Self {
        let code = u32::from(sign);
        match meant {
            "" => Self::at(span, format!("there is an invisible character here, U+{code:04X}")).with_help("delete it"),
            _ => Self::at(span, format!("`{sign}` (U+{code:04X}) only looks like `{meant}`"))
                .with_help(format!("type `{meant}`; or, for the character itself, write \"{sign}\"")),
        }
    }

    pub(crate) fn too_deep(span: Range<usize>) -> Self {
        Self::at(span, "this passes the limit of 1,000 levels of nesting")
    }

    pub(crate) fn too_large() -> Self {
        Self::new("the grammar passes the limit of 100,000 symbols in its productions")
    }

    pub(crate) fn too_many_states(what: &str) -> Self {
        Self::new(format!("{what} would pass the limit of 100,000 states"))
    }
}
