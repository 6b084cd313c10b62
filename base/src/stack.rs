//! Room for deep recursion.
//!
//! A phase that walks a tree recurses as deeply as the tree is nested. The limits on nesting bound that, but at more than
//! a thread's usual stack. So each such phase starts by asking for room, and no caller has to know.

/// Does the work on a stack that is large enough for any input within the limits. Only the part that is used takes memory.
#[cfg(not(target_family = "wasm"))]
pub fn with_room<T>(work: impl FnOnce() -> T) -> T {
    const NEEDED: usize = 200 << 20;
    const GIVEN: usize = 256 << 20;
    stacker::maybe_grow(NEEDED, GIVEN, work)
}

/// Does the work. WebAssembly has one stack, whose overflow the host catches.
#[cfg(target_family = "wasm")]
pub fn with_room<T>(work: impl FnOnce() -> T) -> T {
    work()
}
