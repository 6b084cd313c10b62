//! Interpreters (sections 5.4.2 and 5.4.3): running a program without making machine code for it.
//!
//! [`tree`] walks the typed tree. [`pcode`] first translates it for a stack machine, and interprets that. They differ
//! only in how they find the next thing to do, and share the rest:
//!
//! | Module | Holds |
//! |---|---|
//! | [`value`](crate::value) | 24-bit integers, 48-bit reals, and the operators |
//! | `memory` | the bytes of the variables, and the stack of activation records |
//! | `heap` | the blocks of `new` and `dispose` |
//! | `layout` | where each variable lives |
//! | `runtime` | the primitives, text input and output among them, and the count of steps |
//!
//! Neither uses the quadruples or the code generator, so each is an independent check on those. [`quadruples`] runs
//! the intermediate form itself.

mod heap;
mod layout;
mod memory;
pub mod pcode;
pub mod quadruples;
mod runtime;
pub mod tree;

use std::sync::atomic::AtomicBool;

pub use layout::addresses;

use crate::fault::{Caller, Fault, FaultKind, Offender};
use crate::value::Value;

/// The choices that a compiler makes before the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Translation {
    /// Whether subscripts, ranges, pointers and overflow are checked.
    pub checks: bool,
    /// Whether all activations of a routine share one set of variables.
    pub static_storage: bool,
}

impl Translation {
    /// The library relies on arithmetic that wraps.
    const LIBRARY: Self = Self { checks: false, static_storage: false };
}

/// What a run is given.
pub struct Host<'a> {
    /// The program's input and output.
    pub console: &'a mut dyn Console,
    /// Bytes to store before it starts, each run at one of the [`addresses`] or within that variable.
    pub first_values: &'a [(u32, Vec<u8>)],
    /// The seed that `randomize` takes.
    pub seed: i32,
    /// How many steps it may take.
    pub max_steps: u64,
    /// Ends the run soon after it is set.
    pub interrupt: &'a AtomicBool,
}

/// Standard input and output. A transfer that fails gives `None`, and ends the run; the reason stays with the console.
pub trait Console {
    /// The next byte of the input, or 0 at its end.
    fn read(&mut self) -> Option<u8>;

    /// Writes one byte.
    fn write(&mut self, byte: u8) -> Option<()>;

    /// Writes one byte on the standard error stream, if there is one.
    fn write_error(&mut self, _: u8) -> Option<()> {
        None
    }

    /// Sends a request to the [disk](crate::primitive::DISK), if there is one, and gives its reply.
    fn disk(&mut self, _request: [u8; 7]) -> Option<[u8; 3]> {
        None
    }
}

/// What a run leaves.
#[derive(Debug)]
pub struct Outcome {
    /// Why it ended.
    pub ending: Ending,
    /// How many steps it took: nodes of the tree or P-code instructions, characters read or written, and words copied or cleared.
    pub steps: u64,
    /// The value of a fragment that is an expression.
    pub value: Option<Value>,
    /// The memory as it was at the end.
    pub memory: Vec<u8>,
}

/// Why a run ended.
#[derive(Debug)]
pub enum Ending {
    /// The program was done, with this exit status.
    Halted(i32),
    /// A run-time error.
    Fault(Fault),
    /// It had taken all its steps, and these routines were active, innermost first.
    StepLimit(Vec<Caller>),
    /// It was interrupted while these routines were active.
    Interrupted(Vec<Caller>),
    /// The console failed while these routines were active.
    Refused(Vec<Caller>),
}

/// An [`Ending`] as the shared parts see it, which do not know where the program is.
#[derive(Debug)]
enum Stop {
    Halt(i32),
    Fault(FaultKind, Offender),
    StepLimit,
    Interrupted,
    Refused,
}

/// The box keeps the result of every operation small.
type Run<T> = Result<T, Box<Stop>>;

impl Stop {
    fn at(self, chain: Vec<Caller>) -> Ending {
        match self {
            Self::Halt(status) => Ending::Halted(status),
            Self::Fault(kind, offender) => Ending::Fault(Fault { kind, offender, chain }),
            Self::StepLimit => Ending::StepLimit(chain),
            Self::Interrupted => Ending::Interrupted(chain),
            Self::Refused => Ending::Refused(chain),
        }
    }
}

impl From<Box<(FaultKind, Offender)>> for Box<Stop> {
    #[cold]
    fn from(trap: Box<(FaultKind, Offender)>) -> Self {
        Box::new(Stop::Fault(trap.0, trap.1))
    }
}

#[cold]
fn fault<T>(kind: FaultKind, offender: Offender) -> Run<T> {
    Err(Box::new(Stop::Fault(kind, offender)))
}
