//! The checkers of chapters 1 to 4: the machine, assemblers, loaders and macro processors.

use super::OfView;

/// The views that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[];
