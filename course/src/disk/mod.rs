//! The disk: the device of SIC/XE on which a Pascal program keeps its files.
//!
//! ```text
//! reset, read, seek ... ──► files.pas ──► XDISK ──► device FD ──► Port ──► Disk ──► Storage
//!                           in the machine          WD and RD              in memory   a folder, or memory again
//! ```
//!
//! A request is seven bytes: a [command](files::Command), the address of the file variable, and an argument. The reply is a word. The
//! [`Disk`] works on copies of the files, so that a view or a debugger can run a program any number of times, and a file
//! is only ever replaced as a whole. The [`Storage`] decides which files there are to reach.

mod drive;
mod files;
mod storage;

pub(crate) use self::drive::{Drive, Mounted, Port};
pub(crate) use self::files::{Disk, Request};
pub(crate) use self::storage::Volume;
pub use self::storage::{Denial, MOST_BYTES, MemoryFiles, Storage, within_folder};
