//! Where commands come from: a file, a pipe, or a prompt with history and completion.
//!
//! A line that was not typed is echoed after its prompt, so that the output reads the same either way.

use std::collections::BTreeSet;
use std::io::{self, BufRead, IsTerminal, Write};
use std::vec;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use sicpas_base::Source;

use super::commands::{COMMANDS, TOPICS};
use crate::debugger::Debugger;
use crate::failure::{Failure, Outcome};
use crate::files;

const PROMPT: &str = "(sicpas) ";

pub(crate) struct Keyboard {
    script: vec::IntoIter<String>,
    rest: Rest,
}

/// What follows the script.
enum Rest {
    Prompt(Box<Editor<Names, DefaultHistory>>),
    Pipe(Box<dyn BufRead>),
    Nothing,
}

pub(super) enum Typed {
    Line(String),
    Interrupt,
    End,
}

impl Keyboard {
    pub(crate) fn new(script: Option<Source>, debugger: &Debugger) -> Outcome<Self> {
        let rest = if io::stdin().is_terminal() && io::stdout().is_terminal() {
            let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
            // Lines that are pasted count as typed, one after another.
            let mut editor = Editor::with_config(config.bracketed_paste(false).build()).map_err(unreadable)?;
            editor.set_helper(Some(Names(debugger.names())));
            Rest::Prompt(Box::new(editor))
        } else if script.is_none() {
            Rest::Pipe(Box::new(io::BufReader::new(files::decoded(io::stdin()))))
        } else {
            Rest::Nothing
        };
        let text = script.map(|script| String::from_utf8_lossy(script.bytes()).into_owned()).unwrap_or_default();
        let lines: Vec<_> =
            text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
        Ok(Self { script: lines.into_iter(), rest })
    }

    /// Whether standard input is taken, so that the program's input must be asked for.
    pub(crate) fn reads_stdin(&self) -> bool {
        !matches!(self.rest, Rest::Nothing)
    }

    pub(super) fn command(&mut self) -> Outcome<Typed> {
        self.script.next().map_or_else(|| self.ask(PROMPT), |line| echo(PROMPT, line))
    }

    pub(super) fn ask(&mut self, prompt: &str) -> Outcome<Typed> {
        match &mut self.rest {
            Rest::Prompt(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(Typed::Line(line)),
                Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
                Err(ReadlineError::Eof) => Ok(Typed::End),
                Err(error) => Err(unreadable(error)),
            },
            Rest::Pipe(pipe) => match pipe.split(b'\n').next().transpose().map_err(unreadable)? {
                Some(line) => echo(prompt, String::from_utf8_lossy(&line).trim_end_matches('\r').to_owned()),
                None => Ok(Typed::End),
            },
            Rest::Nothing => Ok(Typed::End),
        }
    }
}

fn echo(prompt: &str, line: String) -> Outcome<Typed> {
    writeln!(io::stdout(), "{}", format!("{prompt}{line}").trim_end())?;
    Ok(Typed::Line(line))
}

fn unreadable(error: impl std::fmt::Display) -> Failure {
    Failure::input(format!("cannot read a command: {error}"))
}

/// Completes commands, and after them the program's own names.
struct Names(BTreeSet<String>);

impl Completer for Names {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let command = typed.trim_start().split_once(' ').map(|(command, _)| command);
        let (start, candidates): (&str, Vec<&str>) = match command {
            None | Some("h" | "help") => {
                (typed.trim_end_matches(|c| c != ' '), COMMANDS.iter().map(|it| it.names[0]).collect())
            }
            Some("i" | "info") => (typed.trim_end_matches(|c| c != ' '), TOPICS.to_vec()),
            Some(_) => (
                typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'),
                self.0.iter().map(String::as_str).collect(),
            ),
        };
        let word = typed[start.len()..].to_lowercase();
        let matching = candidates.into_iter().filter(|name| name.to_lowercase().starts_with(&word));
        Ok((start.len(), matching.map(str::to_owned).collect()))
    }
}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}
impl rustyline::Helper for Names {}
