//! The `sicpas` command.

fn main() {}
