//! What the workbench's page asks for, as types that travel as JSON. `api.js` in the page has the same types.
//!
//! Each question carries the whole program and becomes a [`Request`](crate::engine::Request), so nothing is remembered
//! between questions. Only a [`Machine`] that is being stepped has a state.

mod catalogue;
mod colours;
mod document;
mod machine;
mod protocol;
mod show;
mod snapshot;
mod transcript;
mod translate;

pub use self::catalogue::catalogue;
pub use self::document::Document;
pub use self::machine::{Machine, Order};
pub use self::protocol::{Draft, messages};
pub use self::show::{Question, show};
pub use self::translate::{Translation, translate};
