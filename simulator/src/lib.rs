//! An instruction-level simulator of SIC/XE.
//!
//! A [`Machine`] is registers and a megabyte of memory. Write a program into it, connect some [`Devices`], and run it
//! on an [`Engine`] until there is a reason to [`Stop`]:
//!
//! ```
//! use sicpas_simulator::{Buffers, Engine, Machine, Stop};
//!
//! let mut machine = Machine::new();
//! // RD #0;  ADD #1;  WD #1;  RSUB
//! machine.write(0, &[0xD9, 0, 0, 0x19, 0, 1, 0xDD, 0, 1, 0x4F, 0, 0])?;
//! let mut devices = Buffers::new(b"a");
//! assert_eq!(machine.run(Engine::default(), &mut devices, 1000), Stop::Halted { status: 0 });
//! assert_eq!((&devices.output[..], machine.steps()), (&b"b"[..], 4));
//! # Ok::<(), sicpas_simulator::Fault>(())
//! ```
//!
//! A debugger also has [`Machine::step`] and [`Machine::observe`], stop addresses, watches and [`Checkpoint`]s.
//!
//! # Reading the source
//!
//! | Module | Holds |
//! |---|---|
//! | `registers`, `memory` | the state |
//! | `decode`, `semantics` | what each instruction means, said once for all engines |
//! | `interpreter` | the datapath that computes it |
//! | `translate` | the rules for executing code from a translation |
//! | `fast` | threaded code with superinstructions |
//! | `jit` | native code, with the feature of that name |
//! | `machine` | the state and its translations, kept true to each other |
//! | `step` | the plain way to execute an instruction |
//! | `run` | the loop that passes from one engine to another |
//! | `surroundings`, `sictools` | what differs for a program that has a screen, or was written for SicTools |

mod checkpoint;
#[cfg(test)]
mod comparison;
mod counts;
mod decode;
mod devices;
mod fast;
mod intent;
mod interpreter;
#[cfg(feature = "jit")]
mod jit;
mod machine;
mod memory;
mod registers;
mod run;
mod semantics;
mod sictools;
mod step;
mod stop;
mod surroundings;
mod translate;

pub use checkpoint::Checkpoint;
pub use counts::Counts;
pub use devices::{Buffers, Devices, Refused, Stream};
pub use interpreter::Store;
pub use machine::Machine;
pub use registers::Registers;
pub use run::Engine;
pub use step::Executed;
pub use stop::{Fault, Stop};
pub use surroundings::FRAME;
pub use translate::{Clock, Translated};

sicpas_base::catalogue!("simulator");

/// The files of the catalogue that word mistakes, for whoever wants a list of their codes.
pub const MISTAKES: &[&str] = &[include_str!("../messages/en/simulator.ftl")];

/// An entry of the catalogue, with the names of its arguments in their places.
pub fn wording(entry: &str) -> Option<sicpas_base::Message> {
    CATALOGUE.look_up(entry.to_owned())
}
