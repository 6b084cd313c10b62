//! Exercises on scanning and parsing.

use super::Kind;

pub(super) const KINDS: &[Kind] = &[];
