//! The checkers of what a compiler makes: quadruples, blocks, code and storage.

use super::OfView;

/// The views that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[];
