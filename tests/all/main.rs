//! Tests of the `sicpas` command as its users run it.

mod assembler;
mod assignments;
mod command_line;
mod debugger;
mod directives;
mod documents;
mod engines;
mod figures;
mod fuzz;
mod grammars;
mod intermediate;
mod limits;
mod llvm;
mod manual;
mod marking;
mod own_grammars;
mod parsing;
mod programs;
mod quadruples;
mod slips;
mod storage;
mod support;
mod text;
mod workbench;
mod working;
