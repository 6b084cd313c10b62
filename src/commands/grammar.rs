//! `sicpas grammar`: one view of a grammar.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::{Source, message};
use sicpas_course::engine::{self, Request};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::render::Format;
use sicpas_course::views::grammar::{self, Method, Question, View};

use super::arguments::{Destination, Practising, deliver};
use super::options;
use crate::files::{self, Files};

#[derive(Args)]
pub(super) struct GrammarCommand {
    #[arg(ignore_case = true, value_parser = options::described(View::about))]
    view: View,
    #[arg(value_name = "FILE")]
    grammar: PathBuf,
    #[arg(short, long, ignore_case = true, value_parser = options::described(Method::about))]
    method: Option<Method>,
    #[arg(long, value_name = "NONTERMINAL")]
    start: Option<String>,
    #[arg(short = 'e', long = "text", value_name = "SENTENCE", allow_hyphen_values = true)]
    sentence: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "sentence")]
    input: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    lex: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    state: Vec<usize>,
    #[command(flatten)]
    practising: Practising,
    #[command(flatten)]
    destination: Destination,
}

impl GrammarCommand {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let inputs = [&self.grammar].into_iter().chain(&self.input).chain(&self.lex).chain(&self.against);
        if inputs.filter(|path| files::is_standard(path)).count() > 1 {
            return Err(Failure::usage(message!("standard-input-twice")));
        }
        let grammar = read_grammar(files, &self.grammar)?;
        let sentence = match (self.sentence, &self.input) {
            (Some(text), _) => Some((Source::new("<text>", text), "-e")),
            (None, Some(path)) => Some((files.read(path)?, "--input")),
            (None, None) => None,
        };
        let lex = self.lex.map(|path| files.read(&path)).transpose()?;
        let beside = |name: &str| {
            let path = self.grammar.with_file_name(name);
            path.is_file().then(|| files.read(&path)).transpose()
        };
        let question = Question {
            view: self.view,
            imports: grammar::imports(&grammar, beside)?,
            grammar,
            method: self.method,
            start: self.start,
            sentence,
            lex,
            against: self.against.map(|path| read_grammar(files, &path)).transpose()?,
            states: self.state,
        };
        let practice = self.practising.read(files)?;
        let gives_text = practice.is_none() && matches!(self.view, View::Procedures | View::Rewrite | View::Source);
        let request = Request::new(engine::Question::Grammar(Box::new(question)).task(practice));
        // A grammar as text may go to a file of any name that is not another format's.
        let Destination { output, format } = &self.destination;
        let is_text = format.or(output.as_deref().and_then(Format::of)).unwrap_or_default() == Format::Text;
        if is_text && gives_text {
            return deliver(files, output.as_deref(), request);
        }
        self.destination.write(files, request)
    }
}

/// A file, or else a grammar that is built in.
fn read_grammar(files: &Files, path: &Path) -> Outcome<Source> {
    match path.to_str().and_then(grammar::built_in).filter(|_| !path.is_file()) {
        Some(source) => Ok(source),
        None if files::has_extension(path, &["l", "ll", "lex"]) => {
            Err(Failure::usage(message!("lex-for-grammar", file = path.display()))
                .with_help(message!("lex-for-grammar.help")))
        }
        None if path.exists() || files::is_standard(path) => files.read(path),
        None => files.read(path).map_err(|it| it.with_help(message!("cannot-read.built-in-grammars"))),
    }
}
