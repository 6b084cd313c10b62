//! What to say about a line that cannot be read, or that reads differently from how it was meant.

use sicpas_base::lookalike;

use super::lexeme::{folded, is_symbol_byte};
use super::{Control, Operation, Parts, Takes};
use crate::diagnostic::{Mistake, nearest, shown};

/// Mnemonics of other machines, with what SIC/XE has instead.
const FOREIGN: &[(&[&str], &str)] = &[
    (&["JNE", "JNZ", "JNEQ", "BNE"], "SIC/XE has only JEQ, JLT and JGT: write JLT and then JGT to the same label"),
    (&["JGE", "JGTE", "JGEQ", "BGE"], "SIC/XE has only JEQ, JLT and JGT: write JGT and then JEQ to the same label"),
    (&["JLE", "JLTE", "JLEQ", "BLE"], "SIC/XE has only JEQ, JLT and JGT: write JLT and then JEQ to the same label"),
    (&["JE", "JZ", "BEQ", "JL", "BLT", "JG", "BGT"], "the conditional jumps are JEQ, JLT and JGT, after a COMP"),
    (&["JMP", "JUMP", "GOTO", "BR"], "the plain jump is J"),
    (&["CALL", "JSR"], "JSUB calls a subroutine"),
    (&["RET", "RETURN", "RTS"], "RSUB returns from a subroutine"),
    (&["CMP"], "COMP compares A with memory, and COMPR compares two registers"),
    (&["MOV", "MOVE", "LOAD", "STORE", "LD", "ST"], "LDA loads, STA stores, and RMO copies one register to another"),
    (&["HALT", "HLT", "STOP"], "a program stops at a jump to itself, `HALT J HALT`, or returns with RSUB"),
    (&["INC", "DEC"], "write `ADD #1` or `SUB #1`; TIX adds 1 to X"),
    (&["PUSH", "POP"], "SIC/XE has no stack: keep a pointer in a word, and use `STA @TOP` and `LDA @TOP`"),
    (&["MOD", "REM"], "DIV keeps no remainder: compute a - (a / b) * b"),
    (
        &["NOT", "NEG", "XOR"],
        "there are only AND and OR: -a is 0 - a, not a is -1 - a, and xor is (a or b) - (a and b)",
    ),
    (&["DB", "DW", "DC", "DS"], "BYTE and WORD make constants; RESB and RESW reserve space"),
    (&["ENDM"], "a macro definition ends with MEND"),
];

fn instead_of(name: &str) -> Option<&'static str> {
    FOREIGN.iter().find(|(names, _)| names.contains(&name)).map(|&(_, advice)| advice)
}

/// When neither of a line's first two words is an operation: whether the first is more likely a label than a slip.
pub(super) fn starts_with_label([first, second]: [&[u8]; 2], is_indented: bool, has_third: bool) -> bool {
    let is_slip = |word| {
        let name = folded(word);
        let name = name.trim_start_matches('+');
        instead_of(name).is_some() || nearest(name, Operation::built_in_names()).is_some()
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
    } else if is_address(parts.label) || is_address(parts.operation) {
        Some("this looks like a listing: take away the columns of locations and object code".to_owned())
    } else if name.is_empty() {
        Some("write `+` directly before the mnemonic".to_owned())
    } else if Control::named(name).is_some() {
        Some(format!("{name} works only between MACRO and MEND"))
    } else if let Some(advice) = instead_of(name) {
        Some(advice.to_owned())
    } else if let Some(guess) = nearest(name, Operation::built_in_names().map(|name| name as &'m str).chain(macros)) {
        Some(if guess == name {
            "only an instruction can have a `+`".to_owned()
        } else {
            format!("did you mean {guess}?")
        })
    } else if let Some((mnemonic, _)) = name.split_once(['#', '@', '=']) {
        Some(format!("put a blank between {} and its operand", shown(mnemonic.as_bytes())))
    } else if parts.label.is_empty() && parts.operand.is_empty() && name.bytes().all(is_symbol_byte) {
        Some("a label on a line by itself must start in the first column".to_owned())
    } else {
        Some("a comment starts with a dot, and a macro must be defined before it is used".to_owned())
    };
    let message = format!("`{}` is not an instruction, a directive or a macro", shown(parts.operation));
    Mistake::new(parts.operation, message).maybe_help(help)
}

/// A warning about a line that assembles, if it probably does not mean what it says.
pub(crate) fn suspicion(parts: Parts<'_>, operation: Option<Operation>) -> Option<Mistake<'_>> {
    if operation.is_none() {
        let needs_no_operand = |name: &&str| Operation::built_in(name).is_some_and(|it| it.takes() == Takes::Nothing);
        let candidates = Operation::built_in_names().filter(|name| name.len() > 3).filter(needs_no_operand);
        let guess = nearest(&folded(parts.label), candidates)?;
        let message = format!("`{}` is taken as a label", shown(parts.label));
        return Some(Mistake::warning(parts.label, message).help(format!("did you mean {guess}?")));
    }
    // Pass 2 looks at the comments of all other statements.
    let is_call = matches!(operation, Some(Operation::Call { .. }));
    match parts.comment {
        [b'+' | b'-' | b'*' | b'/', next, ..] if is_symbol_byte(*next) && !parts.operand.is_empty() && is_call => Some(
            Mistake::warning(parts.comment, "this is taken as a comment, not as part of the operand")
                .help("leave out the blank before it; or, if it is a comment, start it with a dot"),
        ),
        _ => None,
    }
}

/// What to type instead of the first character in `text` that only looks like ASCII.
pub(crate) fn retype(text: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(text);
    let (character, meant) = text.chars().find_map(|character| Some((character, lookalike::meant(character)?)))?;
    let code = u32::from(character);
    Some(match meant {
        "" => format!("there is an invisible character here, U+{code:04X}: delete it"),
        " " => format!("there is an unusual blank here, U+{code:04X}: type a plain one"),
        _ => format!("`{character}` (U+{code:04X}) only looks like `{meant}`: type that instead"),
    })
}
