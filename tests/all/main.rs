//! Tests of the `sicpas` command as its users run it.

mod assembler;
mod assignments;
mod command_line;
mod debugger;
mod directives;
mod documents;
mod editor;
mod engines;
mod figures;
mod files;
mod fuzz;
mod grammars;
mod intermediate;
mod limits;
mod llvm;
mod locale;
mod manual;
mod marking;
mod own_grammars;
mod parsing;
mod programs;
mod quadruples;
mod sictools;
mod slips;
mod storage;
mod support;
#[cfg(unix)]
mod terminal;
mod text;
mod whole_language;
mod workbench;
mod working;
