//! Tests of the compiler-compiler, from text to tables and trees.

mod automata;
mod foreign;
mod notations;
mod properties;
mod routines;
mod sentences;
mod tables;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}
