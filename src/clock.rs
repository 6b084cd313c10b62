//! The clock that the engine is lent.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The time since it was first asked for.
pub(crate) fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
