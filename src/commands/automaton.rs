//! `sicpas automaton`: one view of a finite automaton.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{self, Request};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::views::automaton::{Definition, Question, View};

use super::arguments::{Destination, Practising};
use super::options;
use crate::files::{self, Files};

#[derive(Args)]
pub(super) struct AutomatonCommand {
    #[arg(ignore_case = true, value_parser = options::described(View::about))]
    view: View,
    #[arg(required_unless_present = "regex")]
    file: Option<PathBuf>,
    #[arg(short = 'e', long = "text", value_name = "REGEX", conflicts_with = "file", allow_hyphen_values = true)]
    regex: Option<String>,
    #[arg(long, value_name = "STRING", allow_hyphen_values = true, required_if_eq("view", "run"))]
    on: Vec<String>,
    #[arg(long, value_name = "FILE-OR-REGEX", allow_hyphen_values = true, required_if_eq("view", "equal"))]
    against: Option<String>,
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    state: Vec<String>,
    #[command(flatten)]
    practising: Practising,
    #[command(flatten)]
    destination: Destination,
}

impl AutomatonCommand {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let automaton = match &self.file {
            Some(path) => from_file(files, path)?,
            None => Definition::Expression(self.regex.unwrap_or_default()),
        };
        let against = match self.against {
            Some(name) if Path::new(&name).is_file() || Definition::is_file_name(&name) => {
                Some(from_file(files, name.as_ref())?)
            }
            other => other.map(Definition::Expression),
        };
        let question = Question { view: self.view, automaton, strings: self.on, against, states: self.state };
        let task = engine::Question::Automaton(Box::new(question)).task(self.practising.read(files)?);
        self.destination.write(files, Request::new(task))
    }
}

fn from_file(files: &Files, path: &Path) -> Outcome<Definition> {
    if files::has_extension(path, &["y", "yy", "bnf", "ebnf", "abnf", "g4"]) {
        return Err(Failure::usage(message!("grammar-for-automaton", file = path.display()))
            .with_help(message!("grammar-for-automaton.help")));
    }
    let source = match files.read(path) {
        Err(failure) if !path.exists() => return Err(failure.with_help(message!("cannot-read.regular-expression"))),
        read => read?,
    };
    Ok(Definition::of_file(path, source))
}
