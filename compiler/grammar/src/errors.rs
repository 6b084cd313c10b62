//! What can be wrong with an input, and how large an input may be.

use std::ops::Range;

use sicpas_base::{Diagnostic, Message, Span, message};

/// The most states that a parser or an automaton may have.
pub(crate) const STATE_LIMIT: usize = 100_000;

/// How deep the brackets of a grammar or a regular expression may nest.
pub(crate) const NESTING_LIMIT: usize = 1_000;

/// A mistake in some bytes of the text. The caller knows the file, and names the phase.
pub(crate) fn at(bytes: Range<usize>, message: Message) -> Diagnostic {
    Diagnostic::new(message).at(Span::new(bytes))
}

/// Refuses a piece of `text` that has a control character, which is what a byte of another encoding arrives as.
pub(crate) fn check_text(text: &str, piece: Range<usize>) -> Result<(), Diagnostic> {
    let is_foreign = |it: char| it.is_control() && !it.is_whitespace() || it == char::REPLACEMENT_CHARACTER;
    let private = |it: char| ('\u{E000}'..='\u{F8FF}').contains(&it);
    if let Some((offset, sign)) = text[piece.clone()].char_indices().find(|&(_, it)| private(it)) {
        let start = piece.start + offset;
        let message = message!("private-character", code = format!("{:04X}", u32::from(sign)));
        return Err(at(start..start + sign.len_utf8(), message).with_help(message!("private-character.help")));
    }
    let Some((offset, foreign)) = text[piece.clone()].match_indices(is_foreign).next() else { return Ok(()) };
    let start = piece.start + offset;
    Err(at(start..start + foreign.len(), message!("not-text")).with_help(message!("not-text.help")))
}

/// A character that is not the one that it looks like.
pub(crate) fn look_alike(span: Range<usize>, sign: char, meant: &str) -> Diagnostic {
    let code = format!("{:04X}", u32::from(sign));
    match meant {
        "" => at(span, message!("invisible-sign", code)).with_help(message!("invisible-sign.help")),
        _ => at(span, message!("look-alike-sign", sign, code, meant)).with_help(message!(
            "look-alike-sign.help",
            meant,
            sign
        )),
    }
}

pub(crate) fn too_deep(span: Range<usize>) -> Diagnostic {
    at(span, message!("nested-too-deeply"))
}

pub(crate) fn too_large() -> Diagnostic {
    Diagnostic::new(message!("grammar-too-large"))
}
