//! Where commands come from: a file, a pipe, or a prompt with history and completion.
//!
//! A line that was not typed is echoed after its prompt, so that the output reads the same either way.

use std::collections::BTreeSet;
use std::io::{self, BufRead, IsTerminal, Read, Stdout, Write};
use std::sync::atomic::AtomicBool;
use std::vec;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use sicpas_base::text::Encoding;
use sicpas_base::{Diagnostic, Source, message};
use sicpas_course::console::{self, Console, Typed};
use sicpas_course::failure::{Failure, Outcome};

use crate::transcoding::Transcoder;
use crate::{ctrl_c, diagnostics, files, terminal};

const PROMPT: &str = "(sicpas) ";

pub(crate) struct Keyboard {
    script: vec::IntoIter<String>,
    rest: Rest,
    /// The program's input, unless it is to be asked for.
    pub(crate) input: Option<Box<dyn Read + Send>>,
    screen: Stdout,
    transcoder: Transcoder,
}

/// What follows the script.
enum Rest {
    Prompt(Box<Editor<TabKey, DefaultHistory>>),
    Pipe(Box<dyn BufRead>),
    Nothing,
}

impl Keyboard {
    pub(crate) fn new(script: Option<Source>) -> Outcome<Self> {
        let rest = if io::stdin().is_terminal() && io::stdout().is_terminal() {
            let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
            // Lines that are pasted count as typed, one after another.
            let mut editor = Editor::with_config(config.bracketed_paste(false).build()).map_err(unreadable)?;
            editor.set_helper(Some(TabKey::Itself));
            Rest::Prompt(Box::new(editor))
        } else if script.is_none() {
            Rest::Pipe(Box::new(io::BufReader::new(files::decoded(io::stdin()))))
        } else {
            Rest::Nothing
        };
        let text = script.map(|script| String::from_utf8_lossy(script.bytes()).into_owned()).unwrap_or_default();
        let lines: Vec<_> =
            text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
        Ok(Self {
            script: lines.into_iter(),
            rest,
            input: None,
            screen: io::stdout(),
            transcoder: Transcoder::default(),
        })
    }

    /// Whether standard input is taken, so that the program's input must be asked for.
    pub(crate) fn reads_stdin(&self) -> bool {
        !matches!(self.rest, Rest::Nothing)
    }
}

impl Console for Keyboard {
    fn begin(&mut self, warnings: &[Diagnostic], names: BTreeSet<String>, encoding: &Encoding) {
        diagnostics::print(warnings);
        self.transcoder = Transcoder::new(encoding, &self.screen);
        if let Rest::Prompt(editor) = &mut self.rest {
            editor.set_helper(Some(TabKey::Completes(names)));
        }
    }

    fn input(&mut self) -> Option<&mut dyn Read> {
        Some(self.input.as_mut()?)
    }

    fn screen(&mut self) -> &mut dyn Write {
        &mut self.screen
    }

    fn show_output(&mut self, bytes: &[u8]) -> Outcome {
        self.screen.write_all(&self.transcoder.convert(bytes))?;
        Ok(self.screen.flush()?)
    }

    fn width(&self) -> Option<usize> {
        terminal::width()
    }

    fn interrupt(&self) -> &AtomicBool {
        ctrl_c::interrupt()
    }

    fn command(&mut self) -> Outcome<Typed> {
        self.script.next().map_or_else(|| self.ask(PROMPT), |line| echo(PROMPT, line))
    }

    fn ask(&mut self, prompt: &str) -> Outcome<Typed> {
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
    Failure::input(message!("cannot-read-command", error = error.to_string()))
}

/// What the Tab key does.
enum TabKey {
    /// It types a tab, as between cells that are pasted from a spreadsheet.
    Itself,
    /// It completes the debugger's commands, and after them these names of the program's own.
    Completes(BTreeSet<String>),
}

impl Completer for TabKey {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(match self {
            Self::Itself => (cursor, vec!["\t".to_owned()]),
            Self::Completes(names) => console::complete(&line[..cursor], names),
        })
    }
}

impl rustyline::hint::Hinter for TabKey {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for TabKey {}
impl rustyline::validate::Validator for TabKey {}
impl rustyline::Helper for TabKey {}
