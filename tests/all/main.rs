//! Tests of the `sicpas` command as its users run it.

mod assembler;
mod command_line;
mod debugger;
mod figures;
mod grammars;
mod manual;
mod marking;
mod parsing;
mod programs;
mod quadruples;
mod storage;
mod support;
mod workbench;
