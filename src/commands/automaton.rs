//! `sicpas automaton`: one view of a finite automaton.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use sicpas_base::{Phase, Source};
use sicpas_grammar::automaton;

use super::arguments::{Destination, refuse_unheeded};
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::views::automaton::Subject;
use crate::{diagnostics, failure, files};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas automaton minimal -e '(a|b)*abb' -o minimal.svg
  sicpas automaton run samples/identifier.fsa --on SUM_1 --on SUM_
  sicpas automaton equal samples/identifier.fsa --against '[A-Z](_?[A-Z0-9])*'")]
pub(super) struct AutomatonCommand {
    /// What to show
    #[arg(ignore_case = true)]
    view: View,
    /// A state table, a LEX file or regular definitions; - is standard input
    #[arg(required_unless_present = "regex")]
    file: Option<PathBuf>,
    /// A regular expression, instead of a file
    #[arg(short = 'e', long = "text", value_name = "REGEX", conflicts_with = "file", allow_hyphen_values = true)]
    regex: Option<String>,
    /// A string to run on; may be repeated
    #[arg(long, value_name = "STRING", allow_hyphen_values = true, required_if_eq("view", "run"))]
    on: Vec<String>,
    /// The automaton to compare with
    #[arg(long, value_name = "FILE-OR-REGEX", allow_hyphen_values = true, required_if_eq("view", "equal"))]
    against: Option<String>,
    /// Show only these states and their moves
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    state: Vec<String>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum View {
    /// Thompson's construction; of a state table, the table as it was read
    Nfa,
    /// The subset construction
    Dfa,
    /// The DFA with the fewest states
    Minimal,
    /// The states passed on each string; for a LEX file, the tokens
    Run,
    /// Whether two automata accept the same strings, or a shortest string that tells them apart
    Equal,
}

impl AutomatonCommand {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let options = [
            ("--on", !self.on.is_empty(), self.view == View::Run),
            ("--against", self.against.is_some(), self.view == View::Equal),
            ("--state", !self.state.is_empty(), !matches!(self.view, View::Run | View::Equal)),
        ];
        refuse_unheeded(&self.view, &options)?;
        let subject = match &self.file {
            Some(path) => from_file(files, path)?,
            None => from_regex(self.regex.as_deref().unwrap_or_default())?,
        };
        let against = self.against.as_deref().unwrap_or_default();
        self.destination.write(files, |page| match self.view {
            View::Nfa => subject.nfa(&self.state, page),
            View::Dfa => subject.dfa(&self.state, page),
            View::Minimal => subject.minimal(&self.state, page),
            View::Run => subject.run(&self.on, page),
            View::Equal if names_file(against) => subject.equal(&from_file(files, against.as_ref())?, page),
            View::Equal => subject.equal(&from_regex(against)?, page),
        })
    }
}

/// A mistyped file name must not pass for a regular expression, so `mine.fsa` is a file even if there is none.
fn names_file(text: &str) -> bool {
    let path = Path::new(text);
    path.is_file() || files::has_extension(path, &["fsa", "dfa", "nfa", "txt", "csv", "tsv", "md", "l", "lex"])
}

fn from_file(files: &Files, path: &Path) -> Outcome<Subject> {
    if files::has_extension(path, &["y", "yy", "bnf", "ebnf"]) {
        return Err(Failure::usage(format!("{} is a grammar", path.display())).with_help("`sicpas grammar` reads it"));
    }
    let source = match files.read(path) {
        Err(failure) if !path.exists() => return Err(failure.with_help("a regular expression needs `-e` before it")),
        read => read?,
    };
    let read = if files::has_extension(path, &["l", "ll", "lex"]) {
        automaton::Scanner::read(source.text()).map(automaton::Source::Lex)
    } else {
        automaton::Source::file(source.text())
    };
    let automaton = read.map_err(|error| Failure::in_source(&source, Phase::Automaton, error))?;
    Ok(Subject { name: source.name.clone(), automaton, source })
}

fn from_regex(text: &str) -> Outcome<Subject> {
    let source = Source::new("<text>", text);
    let automaton =
        automaton::Source::expression(text).map_err(|error| Failure::in_source(&source, Phase::Automaton, error))?;
    diagnostics::print(&failure::quoted(
        &source,
        automaton::doubt(text).map(|it| it.into_warning().found_by(Phase::Automaton)),
    ));
    Ok(Subject { name: text.into(), automaton, source })
}
