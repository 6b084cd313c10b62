//! The command line: a module for each subcommand, with its arguments and what it does with them.

mod arguments;
mod assemble;
mod automaton;
mod compile;
mod completions;
mod debug;
mod exercise;
mod explain;
mod grade;
mod grammar;
mod help;
mod lsp;
mod options;
mod practise;
mod report;
mod run;
mod samples;
mod serve;
mod show;
mod site;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use sicpas_base::message;
use sicpas_base::text::Encoding;
use sicpas_course::failure::Outcome;

use crate::files::Files;

// With `defer`, only the chosen command's arguments are built. What each means is in `messages/en/help.ftl`.
#[derive(Parser)]
#[command(name = "sicpas", version, max_term_width = 110)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding, display_order = 900)]
    encoding: Option<Encoding>,
}

fn encoding(name: &str) -> Result<Encoding, String> {
    Encoding::named(name).ok_or_else(|| message!("unknown-encoding").to_string())
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Run(run::Run),
    Compile(compile::Compile),
    Asm(assemble::Asm),
    Link(assemble::Link),
    Disasm(assemble::Disasm),
    Debug(debug::Debug),
    Show(show::Show),
    Exercise(exercise::ExerciseCommand),
    #[command(visible_alias = "practice")]
    Practise(practise::Practise),
    Report(report::Report),
    Grade(grade::Grade),
    Grammar(grammar::GrammarCommand),
    Automaton(automaton::AutomatonCommand),
    Serve(serve::Serve),
    Site(site::Site),
    Explain(explain::Explain),
    Lsp(lsp::Lsp),
    Samples(samples::Samples),
    Completions(completions::Completions),
}

/// Does what the command line says.
pub(crate) fn run() -> Outcome {
    let CommandLine { command, encoding } = CommandLine::try_parse()
        .or_else(|_| {
            // The descriptions take time to look up, so they are added only when there is help or an error to print.
            CommandLine::from_arg_matches(&help::described(CommandLine::command()).get_matches())
        })
        .unwrap_or_else(|error| error.exit());
    let files = &Files::new(encoding);
    match command {
        Command::Run(command) => command.run(files),
        Command::Compile(command) => command.run(files),
        Command::Asm(command) => command.run(files),
        Command::Link(command) => command.run(files),
        Command::Disasm(command) => command.run(files),
        Command::Debug(command) => command.run(files),
        Command::Show(command) => command.run(files),
        Command::Exercise(command) => command.run(files),
        Command::Practise(command) => command.run(),
        Command::Report(command) => command.run(files),
        Command::Grade(command) => command.run(files),
        Command::Grammar(command) => command.run(files),
        Command::Automaton(command) => command.run(files),
        Command::Serve(command) => command.run(files),
        Command::Site(command) => command.run(files),
        Command::Explain(command) => command.run(files),
        Command::Lsp(command) => command.run(files),
        Command::Samples(command) => command.run(files),
        Command::Completions(command) => command.run(files, help::described(CommandLine::command())),
    }
}
