//! A P-code system (section 5.4.3): a compiler for a machine that was designed to suit Pascal, and its interpreter.
//!
//! The machine has no registers. An instruction takes its operands from the top of a stack and leaves its result there,
//! so the code for an expression is its tree in postfix order. `SUM := SUM + 1` is
//!
//! ```text
//! LDOI SUM    LDC 1    ADD    SROI SUM
//! ```
//!
//! The translation is done once, and what it makes is smaller than SIC/XE code and can be saved for any computer that
//! has the interpreter. The price is that every instruction is decoded each time it runs.

mod execute;
mod file;
mod instruction;
mod translate;

pub use execute::Step;
pub use file::{LoadError, PcodeFile};
use instruction::{Field, Instruction, Op};
use sicpas_base::Span;

use crate::primitive::Primitive;

/// A program in P-code, with the library routines that it uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Pcode {
    instructions: Vec<Instruction>,
    /// What each instruction was made for. It is empty for the library's.
    spans: Vec<Span>,
    /// The first is the program's own block.
    routines: Vec<Routine>,
    /// The first values of the static variables and constants, which end where the memory does.
    data: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
struct Routine {
    name: String,
    /// Its first instruction.
    entry: i32,
    record_size: i32,
    /// How many values it takes from the stack.
    arguments: i32,
    /// Whether integer overflow is a fault.
    traps: bool,
    is_library: bool,
}

/// One instruction, as a listing shows it.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// The routine that it belongs to.
    pub routine: &'a str,
    /// The text that it was made for, unless it is the library's.
    pub span: Option<Span>,
    /// Its name.
    pub mnemonic: &'static str,
    /// Its operands.
    pub operands: String,
    /// What it does.
    pub meaning: sicpas_base::Message,
}

impl Pcode {
    /// Every instruction; a jump names one by its place in this order.
    pub fn listing(&self) -> Vec<Row<'_>> {
        let mut by_entry: Vec<_> = self.routines.iter().collect();
        by_entry.sort_by_key(|routine| routine.entry);
        let rows = self.instructions.iter().zip(&self.spans).zip(0..).map(|((instruction, &span), at)| {
            let routine = by_entry[by_entry.partition_point(|routine| routine.entry <= at).saturating_sub(1)];
            let definition = instruction.op.definition();
            Row {
                routine: &routine.name,
                span: (!routine.is_library).then_some(span),
                mnemonic: definition.mnemonic,
                operands: self.operands(instruction),
                meaning: (definition.meaning)(),
            }
        });
        rows.collect()
    }

    fn operands(&self, instruction: &Instruction) -> String {
        if instruction.op == Op::Real {
            return instruction.real().to_string();
        }
        let shown = instruction.fields().map(|(field, value)| match field {
            Field::Routine => self.routines[value as usize].name.clone(),
            Field::Primitive => Primitive::ALL[value as usize].name().to_owned(),
            Field::Fault => format!("{:?}", instruction.fault_kind()).to_lowercase(),
            _ => value.to_string(),
        });
        shown.collect::<Vec<_>>().join(", ")
    }
}
