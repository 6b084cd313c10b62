//! Exercises on quadruples, code and storage.

use super::Kind;

pub(super) const KINDS: &[Kind] = &[];
