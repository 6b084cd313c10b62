//! Tests of the compiler-compiler, from text to tables and trees.

mod tables;
