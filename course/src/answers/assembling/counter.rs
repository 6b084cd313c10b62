//! Mistakes in stepping LOCCTR.
//!
//! A wrong location is nearly always the fault of a line above it, to which the student gave the wrong length. The
//! step from the student's last location says which length that was. If the step is right, the mistake is an older one.

use sicpas_assembler::{Assembly, Line, Role};
use sicpas_base::{Message, message};

use super::misread;
use crate::answers::worksheet::Finding;
use crate::views::assembler::statement;

/// A line of the listing, and the location that a student gave it.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) line: usize,
    pub(super) location: i64,
}

/// Explains a wrong location. `earlier` has the student's locations above it, the nearest first.
pub(super) fn examine(assembly: &Assembly, here: Placed, mut earlier: impl Iterator<Item = Placed>) -> Finding {
    let line = &assembly.lines[here.line];
    let shares_counter = |other: &Line| (other.section, other.block) == (line.section, line.block);
    let Some(last) = earlier.find(|it| it.line < here.line && shares_counter(&assembly.lines[it.line])) else {
        return Finding::Unexplained;
    };
    let step = i64::from(line.address) - i64::from(assembly.lines[last.line].address);
    let excess = here.location - last.location - step;
    if excess == 0 {
        return Finding::CarriedForward;
    }
    let in_decimal = |location: i64| format!("{location:X}").parse::<i64>().ok();
    if in_decimal(here.location).zip(in_decimal(last.location)).is_some_and(|(here, last)| here - last == step) {
        // Whoever counts in decimal goes wrong at every carry, and that is one mistake.
        let was_right = last.location == i64::from(assembly.lines[last.line].address);
        let reason = message!("counted-in-decimal");
        return if was_right { Finding::Slip(reason) } else { Finding::CarriedForward };
    }
    let between: Vec<&Line> = assembly.lines[last.line..here.line].iter().filter(|it| shares_counter(it)).collect();
    if let Some(reason) = between.iter().rev().find_map(|it| usual_length(assembly, it, i64::from(it.length) + excess))
    {
        return Finding::Slip(reason);
    }
    match between.iter().filter(|it| it.length > 0).collect::<Vec<_>>()[..] {
        [only] => Finding::Slip(message!("length-wrong", statement = statement(assembly, only))),
        _ => Finding::Unexplained,
    }
}

/// The slip that gives a line this length, if there is a usual one.
fn usual_length(assembly: &Assembly, line: &Line, length: i64) -> Option<Message> {
    let parts = assembly.parts(line);
    let (right, statement) = (i64::from(line.length), statement(assembly, line));
    let is = |operation: &str| parts.operation.eq_ignore_ascii_case(operation.as_bytes());
    let constant = if line.role == Role::Literal { &parts.operation[1..] } else { parts.operand }.to_ascii_uppercase();
    Some(match line.role {
        Role::Words if is("RESW") && length * 3 == right => message!("resw-not-times-three", statement),
        Role::Words
            if is("RESW") && [misread(right), misread(right / 3).map(|words| 3 * words)].contains(&Some(length)) =>
        {
            message!("count-added-as-hexadecimal", statement)
        }
        Role::Bytes if is("RESB") && misread(right) == Some(length) => {
            message!("count-added-as-hexadecimal", statement)
        }
        Role::Bytes if is("RESB") && length == 3 * right => message!("resb-times-three", statement),
        Role::Bytes | Role::Literal if constant.starts_with(b"X'") && [2 * right, 3].contains(&length) => {
            message!("hexadecimal-constant-length", statement)
        }
        Role::Bytes | Role::Literal
            if constant.starts_with(b"C'") && [1, 3, 2 * right, 3 * right].contains(&length) =>
        {
            message!("character-constant-length", statement)
        }
        Role::Words if is("WORD") && (length == 1 || line.value.map(i64::from) == Some(length)) => {
            message!("word-length", statement)
        }
        Role::Instruction if right == 4 && length == 3 => message!("extended-length", statement),
        Role::Instruction if (1..=4).contains(&length) => message!("instruction-length", statement),
        Role::Directive | Role::Equate | Role::Marker if length == 3 => message!("directive-length", statement),
        _ => return None,
    })
}
