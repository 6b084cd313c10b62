//! Tests of the compiler through its public interface.

mod code;
mod disk;
mod interpreters;
mod observe;
mod passes;
mod random;
mod sets;
mod syntax;
