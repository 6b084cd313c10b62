//! Tests of the assembler crate, a module for each topic.

mod float;
mod isa;
mod programs;

use proptest::test_runner::{Config, RngSeed};

/// Settings under which a property is tried on the same `cases` inputs in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
