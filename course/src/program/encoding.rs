//! An instruction taken apart as in the book's Fig. 1.1: its fields, and the sum that gives its target address.

use sicpas_assembler::isa::{Address, Fields, Instruction, Mode};
use sicpas_base::{Message, message, word};

/// `1`, `2`, `3`, `4` or `SIC`.
pub(crate) fn format(instruction: Instruction) -> String {
    match instruction.fields {
        Fields::Memory { address: Address::Sic(_), .. } => "SIC".to_owned(),
        _ => instruction.length().to_string(),
    }
}

/// The name and the bits of each field, from the left.
pub(crate) fn fields(instruction: Instruction) -> Vec<(&'static str, String)> {
    let flags = [("op", 6), ("n", 1), ("i", 1), ("x", 1), ("b", 1), ("p", 1), ("e", 1)];
    let widths = match instruction.fields {
        Fields::None => vec![("op", 8)],
        Fields::Memory { address: Address::Sic(_), .. } => vec![("op", 8), ("x", 1), ("address", 15)],
        Fields::Memory { address: Address::Extended(_), .. } => [&flags[..], &[("address", 20)]].concat(),
        Fields::Memory { .. } => [&flags[..], &[("disp", 12)]].concat(),
        _ => vec![("op", 8), ("r1", 4), ("r2", 4)],
    };
    let mut code = Vec::new();
    instruction.encode(&mut code);
    let mut bits = code.into_iter().flat_map(|byte| format!("{byte:08b}").into_bytes()).map(char::from);
    widths.into_iter().map(|(name, width)| (name, bits.by_ref().take(width).collect())).collect()
}

/// The addressing mode in words, if the instruction has one.
pub(crate) fn addressing(instruction: Instruction) -> Option<Message> {
    let Fields::Memory { mode, indexed, address } = instruction.fields else { return None };
    let usage = match mode {
        Mode::Simple => message!("addressing-simple"),
        Mode::Immediate => message!("addressing-immediate"),
        Mode::Indirect => message!("addressing-indirect"),
    };
    let calculation = match address {
        Address::PcRelative(_) => message!("addressing-pc-relative"),
        Address::BaseRelative(_) => message!("addressing-base-relative"),
        _ => message!("addressing-direct"),
    };
    Some(Message::list([usage, calculation].into_iter().chain(indexed.then(|| message!("addressing-indexed")))))
}

/// The sum that gives the target address of the instruction at `at`, in hexadecimal. `x` is register X, if it is known.
pub(crate) fn target_sum(instruction: Instruction, at: u32, base: u32, x: Option<u32>) -> Option<String> {
    let Fields::Memory { indexed, address, .. } = instruction.fields else { return None };
    let (pc, field) = (at.wrapping_add(instruction.length()), address.field());
    let mut sum = match address {
        Address::PcRelative(disp @ ..0) => format!("(PC) {pc:04X} - {:03X}", -disp),
        Address::PcRelative(_) => format!("(PC) {pc:04X} + {field:03X}"),
        Address::BaseRelative(_) => format!("(B) {:04X} + {field:03X}", base & word::MASK),
        _ => format!("{field:04X}"),
    };
    let mut target = address.target(pc, base);
    if let Some(x) = x.filter(|_| indexed) {
        sum += &format!(" + (X) {:04X}", x & word::MASK);
        target = target.wrapping_add(x) & word::MASK;
    }
    let unknown = if indexed && x.is_none() { " + (X)" } else { "" };
    Some(if sum.contains(' ') { format!("{sum}{unknown} = {target:04X}{unknown}") } else { sum + unknown })
}
