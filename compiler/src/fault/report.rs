//! A run-time error in a student's words: what went wrong, with which value, and what to do about it.

use sicpas_assembler::float;
use sicpas_base::text::{self, Hint};
use sicpas_base::{Diagnostic, Message, Phase, lookalike, message};

use super::{Fault, FaultKind, Offender};

impl Fault {
    /// The error, as yet without its place. The hint is for the encoding of the program's input.
    pub fn diagnostic(&self, hint: &Hint) -> Diagnostic {
        let diagnostic = match self.offender {
            Offender::Input(bytes) => not_a_number(bytes, hint),
            offender => Diagnostic::new(describe(self.kind, offender)).with_help(remedy(self.kind, offender)),
        };
        diagnostic.found_by(Phase::RunTime)
    }
}

fn describe(kind: FaultKind, offender: Offender) -> Message {
    match (kind, offender) {
        (FaultKind::Bounds, _) => message!("index-outside-parameter"),
        (FaultKind::Overrun, _) => message!("bytes-past-variable"),
        (FaultKind::Index, Offender::Outside { value, low, high }) => message!("index-out-of-range", value, low, high),
        (FaultKind::Chr, Offender::Outside { value, low, high }) => message!("chr-out-of-range", value, low, high),
        (_, Offender::Outside { value, low, high }) => message!("value-out-of-range", value, low, high),
        (FaultKind::Index | FaultKind::Range | FaultKind::Chr, _) => message!("out-of-range"),
        (FaultKind::Overflow, Offender::Integer(value)) => message!("integer-overflow-to", value),
        (FaultKind::Overflow, Offender::Real(value)) => message!("integer-overflow-to", value = float::text(value)),
        (FaultKind::Overflow, _) => message!("integer-overflow"),
        (FaultKind::Sqrt, _) => message!("sqrt-of-negative", value = float::text(offender.real())),
        (FaultKind::Ln, _) => message!("ln-of-non-positive", value = float::text(offender.real())),
        (FaultKind::Nil, _) => message!("nil-pointer"),
        (FaultKind::DivisionByZero, _) => message!("program-divides-by-zero"),
        (FaultKind::RealOverflow, _) => message!("real-overflow"),
        (FaultKind::NotANumber, _) => message!("input-number-unfinished"),
        (FaultKind::EndOfInput, _) => message!("input-has-run-out"),
        (FaultKind::NumberTooLarge, _) => message!("input-number-too-large"),
        (FaultKind::Stack, _) => message!("stack-exhausted"),
        (FaultKind::Heap, _) => message!("heap-exhausted"),
        (FaultKind::WildAddress, _) => message!("wild-address"),
        (FaultKind::Disposed, _) => message!("disposed-block"),
        (FaultKind::StringTooLong, _) => message!("string-too-long"),
        (FaultKind::File, Offender::Integer(code)) => file_error(code),
        (FaultKind::File, _) => file_error(0),
        (FaultKind::WideOverflow, _) => message!("wide-overflow"),
        (FaultKind::WideRange, Offender::Integer(value)) => message!("wide-value-out-of-range", value),
        (FaultKind::WideRange, _) => message!("out-of-range"),
        (FaultKind::NotAName, _) => message!("input-not-a-name"),
        (FaultKind::Argument, _) => message!("invalid-argument"),
    }
}

/// The codes are Turbo Pascal's.
fn file_error(code: i64) -> Message {
    match code {
        2 => message!("file-not-found"),
        4 => message!("file-one-too-many"),
        5 => message!("file-denied"),
        100 => message!("file-ended"),
        101 => message!("file-full"),
        102 => message!("file-not-assigned"),
        103 => message!("file-not-open"),
        104 => message!("file-not-for-reading"),
        105 => message!("file-not-for-writing"),
        156 => message!("file-position"),
        _ => message!("file-error"),
    }
}

fn remedy(kind: FaultKind, offender: Offender) -> Option<Message> {
    Some(match kind {
        FaultKind::File => match offender {
            Offender::Integer(5) => message!("file-denied.help"),
            Offender::Integer(102) => message!("file-not-assigned.help"),
            Offender::Integer(103..=105) => message!("file-not-open.help"),
            _ => return None,
        },
        FaultKind::Overrun => message!("bytes-past-variable.help"),
        FaultKind::WideRange => message!("wide-value-out-of-range.help"),
        FaultKind::Overflow => message!("integer-overflow.help"),
        FaultKind::Stack => message!("stack-exhausted.help"),
        FaultKind::Heap => message!("heap-exhausted.help"),
        FaultKind::WildAddress => message!("wild-address.help"),
        FaultKind::Disposed => message!("disposed-block.help"),
        FaultKind::StringTooLong => message!("string-too-long.help"),
        _ => return None,
    })
}

/// Shows the character at which a number in the input goes wrong, and what to type if it only looks right.
fn not_a_number(bytes: [u8; 4], hint: &Hint) -> Diagnostic {
    if bytes[0] <= b' ' {
        return Diagnostic::new(message!("input-number-unfinished"));
    }
    let Some(character) = first_character(bytes, hint).filter(|character| !character.is_control()) else {
        return Diagnostic::new(message!("input-byte-in-number", code = bytes[0]));
    };
    let code = format!("U+{:04X}", u32::from(character));
    let (error, help) = match lookalike::meant(character) {
        Some("") => (message!("input-invisible-in-number", code), message!("input-invisible-in-number.help")),
        Some(" ") => (message!("input-blank-in-number", code), message!("input-blank-in-number.help")),
        Some(meant) if meant.chars().all(|it| it.is_ascii_digit() || "+-.eE".contains(it)) => {
            (message!("input-not-a-number", character), message!("input-not-a-number.look-alike", character, meant))
        }
        _ => (message!("input-not-a-number", character), message!("input-not-a-number.help")),
    };
    Diagnostic::new(error).with_help(help)
}

/// The bytes may end within a later character, so only those of the first are decoded. Outside UTF-8 it has two at most.
fn first_character(bytes: [u8; 4], hint: &Hint) -> Option<char> {
    let in_utf_8 = bytes.utf8_chunks().next()?.valid().chars().next();
    let length = in_utf_8.map_or(2, char::len_utf8);
    let (decoded, _) = text::decode(&bytes[..length], hint).ok()?;
    // A byte-order mark is not kept.
    Some(decoded.chars().next().unwrap_or('\u{FEFF}'))
}
