//! Tests of the compiler through its public interface.

mod interpreters;
mod observe;
mod random;
mod passes;
mod syntax;
