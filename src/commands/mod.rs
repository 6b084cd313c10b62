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
mod usage;

use std::env;
use std::path::PathBuf;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use sicpas_base::text::Encoding;
use sicpas_base::{Locale, message};
use sicpas_course::failure::Outcome;

use crate::files::{self, Files};
use crate::locale;

// With `defer`, only the chosen command's arguments are built. What each means is in `messages/en/help.ftl`.
#[derive(Parser)]
#[command(name = "sicpas", version, max_term_width = 110)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding, display_order = 900)]
    encoding: Option<Encoding>,
    #[arg(long, global = true, value_name = "TAG", value_parser = locale::named, display_order = 901)]
    locale: Option<Locale>,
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
    let (CommandLine { command, encoding, locale }, has_output_file) = match parse(CommandLine::command()) {
        Ok(parsed) => parsed,
        // The descriptions take time to look up, so they are added only when there is help or an error to print.
        Err(error) => {
            locale::choose(usage::locale_among(env::args_os()))?;
            usage::locale_of(&error)
                .during(|| parse(help::described(CommandLine::command())).unwrap_or_else(|error| usage::exit(&error)))
        }
    };
    locale::choose(locale)?;
    let of_result = if has_output_file { locale::of_files() } else { locale::of_stdout() };
    of_result.during(|| perform(command, &Files::new(encoding)))
}

/// The command line, and whether it sends a result to a file.
fn parse(mut command: clap::Command) -> Result<(CommandLine, bool), clap::Error> {
    let matches = command.try_get_matches_from_mut(env::args_os())?;
    let has_output_file = matches.subcommand().is_some_and(|(_, arguments)| names_output_file(arguments));
    Ok((CommandLine::from_arg_matches(&matches)?, has_output_file))
}

fn names_output_file(arguments: &ArgMatches) -> bool {
    let names_file =
        |option| matches!(arguments.try_get_one::<PathBuf>(option), Ok(Some(path)) if !files::is_standard(path));
    names_file("output") || names_file("feedback")
}

fn perform(command: Command, files: &Files) -> Outcome {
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
