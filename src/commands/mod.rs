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

use clap::{CommandFactory, Parser, Subcommand};
use sicpas_base::text::Encoding;

use crate::failure::Outcome;
use crate::files::Files;

// With `defer`, only the chosen command's arguments are built. A doc comment on a struct of arguments would then replace
// that command's description, so those have plain comments.
/// A Pascal compiler, assembler and simulator for SIC/XE that shows every step
#[derive(Parser)]
#[command(name = "sicpas", version, max_term_width = 110, after_help = AFTER_HELP)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    /// The encoding of the files that are not UTF-8, such as big5, gbk or windows-1252 [default: guessed]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding, display_order = 900)]
    encoding: Option<Encoding>,
}

fn encoding(name: &str) -> Result<Encoding, &'static str> {
    Encoding::named(name).ok_or("the usual names are big5, gbk, shift_jis, windows-1252 and utf-16")
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Run Pascal, a fragment, quadruples, P-code, or assembly and object files linked together
    Run(run::Run),
    /// Compile Pascal or quadruples to SIC/XE assembly, an object program or P-code
    Compile(compile::Compile),
    /// Assemble SIC or SIC/XE source to an object program
    Asm(assemble::Asm),
    /// Link object programs, or assembly files, into one object program
    Link(assemble::Link),
    /// Turn an object program back into assembly
    Disasm(assemble::Disasm),
    /// Step through a program, forwards and backwards; `help` at the prompt lists the commands
    Debug(debug::Debug),
    /// Show one table or picture of a program; alone, list the views
    Show(show::Show),
    /// Put several views of a program into one HTML, Markdown or LaTeX document
    Report(report::Report),
    /// Mark a folder of Pascal or assembly submissions against a folder of tests
    Grade(grade::Grade),
    /// Analyse a grammar in BNF, EBNF, arrow or YACC notation, or parse a sentence by it
    Grammar(grammar::GrammarCommand),
    /// Build, run or compare automata: regular expressions, state tables, LEX patterns
    Automaton(automaton::AutomatonCommand),
    /// Open the workbench: an editor, every view and the debugger, in a browser
    Serve(serve::Serve),
    /// List the sample programs, print one, or write them into a folder
    Samples(samples::Samples),
    /// Print a completion script for a shell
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
    let CommandLine { command, encoding } = CommandLine::parse();
    let files = &Files::new(encoding);
    match command {
        Command::Run(command) => command.run(files),
        Command::Compile(command) => command.run(files),
        Command::Asm(command) => command.run(files),
        Command::Link(command) => command.run(files),
        Command::Disasm(command) => command.run(files),
        Command::Debug(command) => command.run(files),
        Command::Show(command) => command.run(files),
        Command::Report(command) => command.run(files),
        Command::Grade(command) => command.run(files),
        Command::Grammar(command) => command.run(files),
        Command::Automaton(command) => command.run(files),
        Command::Serve(command) => command.run(files),
        Command::Samples(command) => command.run(files),
        Command::Completions(command) => command.run(files, CommandLine::command()),
    }
}
