//! `sicpas grammar`: one view of a grammar.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Phase, Source, message};
use sicpas_compiler::syntax::grammars::{BOOK, BOOK_DESCENT, PASCAL};
use sicpas_grammar::Grammar;

use super::arguments::Destination;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::render::{Format, Page};
use crate::table::{Table, row};
use crate::views::grammar::{self as views, Method, Subject};
use crate::{diagnostics, failure, files};

const BUILT_IN: [(&str, &str); 3] = [("book", BOOK), ("book-descent", BOOK_DESCENT), ("pascal", PASCAL)];

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas grammar source book -o mine.bnf
  sicpas grammar summary mine.bnf
  sicpas grammar parse mine.bnf --start exp -e 'ALPHA - BETA * GAMMA'
  sicpas grammar items samples/expression.bnf --method slr -o states.svg")]
pub(super) struct GrammarCommand {
    /// What to show
    #[arg(ignore_case = true)]
    view: View,
    /// A file, - for standard input, or one of the names book, book-descent and pascal
    #[arg(value_name = "FILE")]
    grammar: PathBuf,
    /// The method of parsing [default: lalr; for a summary, all; to parse where lalr has conflicts, Earley's]
    #[arg(short, long, ignore_case = true)]
    method: Option<Method>,
    /// The start symbol, instead of the grammar's own
    #[arg(long, value_name = "NONTERMINAL")]
    start: Option<String>,
    /// The sentence to parse
    #[arg(short = 'e', long = "text", value_name = "SENTENCE", allow_hyphen_values = true)]
    sentence: Option<String>,
    /// A file that holds the sentence to parse
    #[arg(long, value_name = "FILE", conflicts_with = "sentence")]
    input: Option<PathBuf>,
    /// Scan the sentence by the rules of this LEX file
    #[arg(long, value_name = "FILE")]
    lex: Option<PathBuf>,
    /// Show only the items of these states
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    state: Vec<usize>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum View {
    /// States and conflicts by each method; undefined and useless symbols
    Summary,
    /// Nullable, FIRST, FOLLOW, LEADING and TRAILING
    Sets,
    /// The sets of LR items; as a picture, the automaton
    #[value(alias = "automaton")]
    Items,
    /// The parse table or the precedence matrix
    Table,
    /// Each conflict, with its items and a shortest input that reaches it
    Conflicts,
    /// The trace, derivation and tree of a sentence
    Parse,
    /// The grammar without left recursion and common prefixes
    Rewrite,
    /// The text of the grammar, to save and edit
    Source,
}

impl GrammarCommand {
    pub(super) fn run(self, files: &Files) -> Outcome {
        self.check_options()?;
        let subject = self.subject(files)?;
        let method = self.method.unwrap_or_default();
        let write = |fill: &dyn Fn(&mut Page) -> Outcome| self.destination.write(files, fill);
        match self.view {
            View::Summary => write(&|page| views::summary(&subject, self.method, page)),
            View::Sets => write(&|page| views::sets(&subject, page)),
            View::Items => write(&|page| views::items(&subject, method, &self.state, page)),
            View::Table => write(&|page| views::table(&subject, method, page)),
            View::Conflicts => write(&|page| views::conflicts(&subject, method, page)),
            View::Parse => {
                let (sentence, lex) =
                    (self.sentence(files)?, self.lex.as_deref().map(|path| files.read(path)).transpose()?);
                let warn = |warning| diagnostics::print(&[warning]);
                write(&|page| views::parse(&subject, self.method, &sentence, lex.as_ref(), warn, page))
            }
            View::Rewrite => views::rewrite(&subject).and_then(|(text, table)| self.write_grammar(files, &text, table)),
            View::Source => {
                let source = &subject.source;
                let lines = (1..=source.last_line()).map(|line| row![line, source.line_text(line)]);
                self.write_grammar(files, source.text(), Table::new(&source.name, ["line", "text"]).with_rows(lines))
            }
        }
    }

    fn check_options(&self) -> Outcome {
        let (view, parses) = (self.view, self.view == View::Parse);
        let inputs = [&self.grammar].into_iter().chain(&self.input).chain(&self.lex);
        let standard_inputs = inputs.filter(|path| files::is_standard(path)).count();
        if standard_inputs > 1 {
            return Err(Failure::usage("only one of the inputs can be standard input"));
        }
        super::arguments::refuse_unheeded(
            &view,
            &[
                ("--method", self.method.is_some(), !matches!(view, View::Sets | View::Rewrite | View::Source)),
                ("--start", self.start.is_some(), view != View::Source),
                ("-e", self.sentence.is_some(), parses),
                ("--input", self.input.is_some(), parses),
                ("--lex", self.lex.is_some(), parses),
                ("--state", !self.state.is_empty(), view == View::Items),
            ],
        )
    }

    fn subject(&self, files: &Files) -> Outcome<Subject> {
        let source = read_grammar(files, &self.grammar)?;
        let mut grammar =
            Grammar::read(source.text()).map_err(|error| Failure::in_source(&source, Phase::Grammar, error))?;
        diagnostics::print(&failure::quoted(
            &source,
            grammar.warnings().iter().map(|it| it.clone().into_warning().found_by(Phase::Grammar)),
        ));
        if let Some(wanted) = &self.start {
            let bare = |name: &str| name.trim_matches(['<', '>']).to_lowercase();
            let loosely = || grammar.nonterminals().find(|&it| bare(grammar.name(it)) == bare(wanted));
            let Some(start) = grammar.nonterminal(wanted).or_else(loosely) else {
                let help = guess_and_advise(
                    wanted,
                    grammar.nonterminals().map(|it| grammar.name(it)),
                    message!("unknown-start.help"),
                );
                return Err(Failure::usage(format!("the grammar has no rule for `{wanted}`")).with_help(help));
            };
            grammar = grammar.with_start(start);
        }
        Ok(Subject { grammar, source })
    }

    fn sentence(&self, files: &Files) -> Outcome<Source> {
        match (&self.sentence, &self.input) {
            (Some(text), _) => Ok(Source::new("<text>", text.as_str())),
            (None, Some(path)) => files.read(path),
            (None, None) => {
                Err(Failure::usage("there is no sentence to parse").with_help("give `-e SENTENCE` or `--input FILE`"))
            }
        }
    }

    /// As text a grammar is written bare, so that it can be read again. It may go to a file of any other name.
    fn write_grammar(&self, files: &Files, text: &str, table: Table) -> Outcome {
        let Destination { output, format } = &self.destination;
        if format.or(output.as_deref().and_then(Format::of)).is_some_and(|format| format != Format::Text) {
            return self.destination.write(files, |page| page.table(table));
        }
        files.write(output.as_deref(), |out| Ok(out.write_all(text.as_bytes())?))
    }
}

/// A file, or else a grammar that is built in.
fn read_grammar(files: &Files, path: &Path) -> Outcome<Source> {
    match BUILT_IN.iter().find(|(name, _)| path == Path::new(name) && !path.is_file()) {
        Some((name, text)) => Ok(Source::new(*name, *text)),
        None if files::has_extension(path, &["l", "ll", "lex"]) => {
            Err(Failure::usage(format!("{} is a LEX file", path.display()))
                .with_help("it goes after `--lex`, or to `sicpas automaton`"))
        }
        None if path.exists() || files::is_standard(path) => files.read(path),
        None => files
            .read(path)
            .map_err(|it| it.with_help("the grammars that are built in are book, book-descent and pascal")),
    }
}
