//! Exercises on chapters 1 to 4.

use super::Kind;

pub(super) const KINDS: &[Kind] = &[];
