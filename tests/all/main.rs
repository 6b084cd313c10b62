//! Tests of the `sicpas` command as its users run it.

mod grammars;
mod manual;
mod marking;
mod parsing;
mod storage;
mod support;
