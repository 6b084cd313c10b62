//! Whether a table of quadruples says enough to be run.
//!
//! A table declares nothing, so every element is taken to be a word. That is right if each subscript is a multiple of 3.
//! In the table of a CHAR array it is not, and the words would overlap. Nor does a table say where a routine starts.

use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, message};

use super::{ARRAY_BYTES, error};
use crate::fault::FaultKind;
use crate::flow::Graph;
use crate::ids::MAIN;
use crate::quad::{
    Binary, Block, Check, Exit, Expression, NameId, Operand, Quad, QuadKind, Quadruples, Routine, Unary,
};

/// The reason why the table cannot be compiled to a program that does what its source did, if there is one.
pub(crate) fn check_runnable(program: &Quadruples) -> Result<(), Diagnostic> {
    let main = &program.routines[MAIN];
    let graph = Graph::of(main);
    for (id, block) in main.blocks.iter_enumerated() {
        let is_followed_by_rows = main.blocks.get(id + 1).is_some_and(|next| !next.quads.is_empty());
        if matches!(block.exit, Exit::Return(_)) && is_followed_by_rows && graph.predecessors[id + 1].is_empty() {
            let message = message!("quad-several-routines");
            let help = message!("quad-several-routines.help");
            return Err(error(block.exit_origin.span, message).with_help(help));
        }
    }

    let uneven = uneven_names(main);
    for block in &main.blocks {
        let in_quads = block.quads.iter().flat_map(|quad| quad.operands().map(|operand| (operand, quad.origin)));
        for (operand, origin) in in_quads.chain(block.exit.operands().map(|operand| (operand, block.exit_origin))) {
            if let Some(address) = operand.address()
                && (address.offset % 3 != 0 || address.index.is_some_and(|index| uneven.contains(&index)))
            {
                let message = message!("quad-not-words", element = program.spell(operand));
                let help = message!("quad-not-words.help");
                return Err(error(origin.span, message).with_help(help));
            }
        }
    }
    Ok(())
}

/// The names whose values may not be multiples of 3. Only arithmetic on multiples is known to give one.
fn uneven_names(main: &Routine) -> FxHashSet<NameId> {
    let assigned: FxHashSet<NameId> = main.quads().filter_map(Quad::result).collect();
    let read_into = main.quads().flat_map(Quad::operands).filter_map(|operand| operand.address()?.name());
    let mut uneven: FxHashSet<NameId> = read_into.collect();
    uneven.extend(main.mentioned_names().filter(|name| !assigned.contains(name)));
    loop {
        let before = uneven.len();
        for quad in main.quads() {
            let is_multiple = |operand| match operand {
                Operand::Word(value) => value % 3 == 0,
                Operand::Name(name) => !uneven.contains(&name),
                _ => false,
            };
            let gives_multiple = match quad.kind {
                QuadKind::Assign { value: Expression::Copy(a) | Expression::Unary(Unary::Negate, a), .. } => {
                    is_multiple(a)
                }
                QuadKind::Assign { value: Expression::Binary(operator, a, b), .. } => match operator {
                    Binary::Add | Binary::Subtract => is_multiple(a) && is_multiple(b),
                    Binary::Multiply => is_multiple(a) || is_multiple(b),
                    _ => false,
                },
                _ => false,
            };
            if !gives_multiple {
                uneven.extend(quad.result());
            }
        }
        if uneven.len() == before {
            return uneven;
        }
    }
}

/// Starts the block of one row with a check that its elements lie within the room that their arrays get.
pub(super) fn check_subscripts(block: &mut Block) {
    let addresses: Vec<_> = block.operands().filter_map(Operand::address).collect();
    for address in addresses {
        let (value, offset) = match address.index {
            Some(index) => (Operand::Name(index), address.offset),
            None if (0..ARRAY_BYTES as i32).contains(&address.offset) => continue,
            None => (Operand::Word(address.offset), 0),
        };
        let (low, high) = (-offset, ARRAY_BYTES as i32 - 3 - offset);
        let check = Check { value, low, high, kind: FaultKind::Index, tests_low: true, tests_high: true, scale: 1 };
        block.quads.insert(0, Quad { kind: QuadKind::Check(check), origin: block.exit_origin });
    }
}
