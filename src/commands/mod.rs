//! The command line: a module for each subcommand, with its arguments and what it does with them.

mod arguments;
mod assemble;
mod automaton;
mod compile;
mod completions;
mod debug;
mod grade;
mod grammar;
mod report;
mod run;
mod samples;
mod serve;
mod show;

use clap::{CommandFactory, Parser};

use crate::failure::Outcome;

/// A Pascal compiler, assembler and simulator for SIC/XE that shows every step
#[derive(Parser)]
#[command(name = "sicpas", version, max_term_width = 110, after_help = AFTER_HELP)]
enum Command {
    Run(run::Run),
    Compile(compile::Compile),
    Asm(assemble::Asm),
    Link(assemble::Link),
    Disasm(assemble::Disasm),
    Debug(debug::Debug),
    Show(show::Show),
    Report(report::Report),
    Grade(grade::Grade),
    Grammar(grammar::GrammarCommand),
    Automaton(automaton::AutomatonCommand),
    Serve(serve::Serve),
    Samples(samples::Samples),
    Completions(completions::Completions),
}

const AFTER_HELP: &str = "\
Examples:
  sicpas samples -o .
  sicpas run stats.pas < stats.in
  sicpas show quads -e 'Z := 3*X - 5*Y'
  sicpas serve

Exit status: 0 done, 1 the input has errors, 2 wrong usage, 3 run-time error, 4 step limit.";

/// Does what the command line says.
pub(crate) fn run() -> Outcome {
    match Command::parse() {
        Command::Run(command) => command.run(),
        Command::Compile(command) => command.run(),
        Command::Asm(command) => command.run(),
        Command::Link(command) => command.run(),
        Command::Disasm(command) => command.run(),
        Command::Debug(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Report(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Grammar(command) => command.run(),
        Command::Automaton(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::Samples(command) => command.run(),
        Command::Completions(command) => command.run(Command::command()),
    }
}
