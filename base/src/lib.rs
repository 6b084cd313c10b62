//! What all parts of sicpas share.
//!
//! | Module | Holds |
//! |---|---|
//! | [`text`] | the one way from a file's bytes to text, and back |
//! | [`lookalike`] | the signs that look like ASCII and are not |
//! | [`source`] | texts with names and lines, and the [`Span`] that points into one |
//! | [`mod@message`] | the catalogues from which every sentence comes |
//! | [`locale`] | the language that they are printed in |
//! | [`diagnostic`] | a mistake, with its place and its remedy |
//! | [`spelling`] | "did you mean" |
//! | [`word`] | the machine's 24-bit word |
//! | [`stack`] | room for deep recursion |

pub mod diagnostic;
pub mod locale;
pub mod lookalike;
pub mod message;
pub mod source;
pub mod spelling;
pub mod stack;
pub mod text;
pub mod word;

pub use diagnostic::{Diagnostic, Excerpt, Phase, Severity};
pub use locale::Locale;
pub use message::Message;
pub use source::{FileId, Source, Span};

catalogue!("base", "system");
