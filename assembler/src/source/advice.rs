//! What to say about a line that cannot be read, or that reads differently from how it was meant.

use sicpas_base::spelling::nearest;
use sicpas_base::{Message, lookalike, message, spelling};

use super::lexeme::{folded, is_symbol_byte};
use super::{Control, Operation, Parts, Takes};
use crate::mistake::{Mistake, shown};

/// What SIC/XE has in place of a mnemonic of other machines.
fn instead_of(name: &str) -> Option<Message> {
    Some(match name {
        "JNE" | "JNZ" | "JNEQ" | "BNE" => message!("unknown-operation.not-equal"),
        "JGE" | "JGTE" | "JGEQ" | "BGE" => message!("unknown-operation.at-least"),
        "JLE" | "JLTE" | "JLEQ" | "BLE" => message!("unknown-operation.at-most"),
        "JE" | "JZ" | "BEQ" | "JL" | "BLT" | "JG" | "BGT" => message!("unknown-operation.conditional-jump"),
        "JMP" | "JUMP" | "GOTO" | "BR" => message!("unknown-operation.jump"),
        "CALL" | "JSR" => message!("unknown-operation.call"),
        "RET" | "RETURN" | "RTS" => message!("unknown-operation.return"),
        "CMP" => message!("unknown-operation.compare"),
        "MOV" | "MOVE" | "LOAD" | "STORE" | "LD" | "ST" => message!("unknown-operation.move"),
        "HALT" | "HLT" | "STOP" => message!("unknown-operation.halt"),
        "INC" | "DEC" => message!("unknown-operation.increment"),
        "PUSH" | "POP" => message!("unknown-operation.stack"),
        "MOD" | "REM" => message!("unknown-operation.remainder"),
        "NOT" | "NEG" | "XOR" => message!("unknown-operation.logic"),
        "DB" | "DW" | "DC" | "DS" => message!("unknown-operation.data"),
        "ENDM" => message!("unknown-operation.endm"),
        _ => return None,
    })
}

/// A guess that is close enough to cast doubt on a word that could as well be a label.
fn surely_meant<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    nearest(word, known).filter(|guess| spelling::slips(word, guess) <= (word.len() / 3).min(2))
}

/// When neither of a line's first two words is an operation: whether the first is more likely a label than a slip.
pub(super) fn starts_with_label([first, second]: [&[u8]; 2], is_indented: bool, has_third: bool) -> bool {
    let is_slip = |word| {
        let name = folded(word);
        let name = name.trim_start_matches('+');
        instead_of(name).is_some() || surely_meant(name, Operation::built_in_names()).is_some()
    };
    match (is_indented, has_third) {
        _ if second.is_empty() => !is_indented,
        (false, true) => true,
        (false, false) => !is_slip(first) || is_slip(second),
        (true, true) => is_slip(second) && !is_slip(first),
        (true, false) => false,
    }
}

/// The mistake of an operation field that holds no operation.
pub(crate) fn unknown_operation<'a, 'm>(parts: Parts<'a>, macros: impl Iterator<Item = &'m str>) -> Mistake<'a> {
    let word = folded(parts.operation);
    let name = word.trim_start_matches('+');
    let is_address =
        |word: &[u8]| word.len() >= 4 && word[0].is_ascii_digit() && word.iter().all(u8::is_ascii_hexdigit);
    let help = if let Some(advice) = retype(parts.operation) {
        Some(advice)
    } else if parts.label.is_empty() && is_foreign_comment(parts.operation) {
        Some(message!("unknown-operation.comment"))
    } else if name.starts_with('=') {
        Some(message!("unknown-operation.equals"))
    } else if is_address(parts.label) || is_address(parts.operation) {
        Some(message!("unknown-operation.listing"))
    } else if name.is_empty() {
        Some(message!("unknown-operation.lone-plus"))
    } else if Control::named(name).is_some() {
        Some(message!("unknown-operation.outside-macro", name))
    } else if let Some(advice) = instead_of(name) {
        Some(advice)
    } else if let Some((mnemonic, _)) = name.split_once(['#', '@', '=']) {
        Some(message!("unknown-operation.no-blank", mnemonic = shown(mnemonic.as_bytes())))
    } else if let Some(guess) = nearest(name, Operation::built_in_names().map(|name| name as &'m str).chain(macros))
        // An instruction that needs an operand is not what a word by itself was meant for.
        .filter(|guess| {
            !parts.operand.is_empty()
                || !parts.label.is_empty()
                || Operation::built_in(guess).is_none_or(|it| it.takes() != Takes::Operand)
        })
    {
        Some(if guess == name { message!("unknown-operation.plus") } else { spelling::suggest(guess) })
    } else if parts.label.is_empty() && parts.operand.is_empty() && name.bytes().all(is_symbol_byte) {
        Some(message!("unknown-operation.indented-label"))
    } else {
        Some(message!("unknown-operation.help"))
    };
    let message = message!("unknown-operation", operation = shown(parts.operation));
    Mistake::new(parts.operation, message).maybe_help(help)
}

/// A warning about a label on a line of its own, if it was probably meant as an operation.
pub(crate) fn doubtful_label(parts: Parts<'_>) -> Option<Mistake<'_>> {
    let needs_no_operand = |name: &&str| Operation::built_in(name).is_some_and(|it| it.takes() == Takes::Nothing);
    let candidates = Operation::built_in_names().filter(|name| name.len() > 3).filter(needs_no_operand);
    let guess = surely_meant(&folded(parts.label), candidates)?;
    let message = message!("taken-as-label", label = shown(parts.label));
    let help = if guess == folded(parts.label) { message!("taken-as-label.indent") } else { spelling::suggest(guess) };
    Some(Mistake::warning(parts.label, message).help(help))
}

/// Whether a word starts a comment in another language.
pub(super) fn is_foreign_comment(word: &[u8]) -> bool {
    matches!(word, [b'/', b'/' | b'*', ..] | [b'-', b'-', ..] | [b'#' | b'*', ..])
}

/// What to type instead of the first character in `text` that only looks like ASCII.
pub(crate) fn retype(text: &[u8]) -> Option<Message> {
    let text = String::from_utf8_lossy(text);
    let (character, meant) = text.chars().find_map(|character| Some((character, lookalike::meant(character)?)))?;
    let code = format!("{:04X}", u32::from(character));
    Some(match meant {
        "" => message!("invisible-character", code),
        " " => message!("unusual-blank", code),
        _ => message!("look-alike", character, code, meant),
    })
}
