//! The arguments that say where a command's program comes from and where its tables go.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::files::Files;
use crate::render::{Format, Page};
use crate::source::{Language, Unit};

// A program: files, or text on the command line.
#[derive(Args, Debug)]
pub(crate) struct Program {
    /// Pascal (.pas), quadruples (.quad), assembly (.asm) or object code (.obj); - is standard input
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// A program or a fragment, instead of a file
    #[arg(short = 'e', long = "text", value_name = "TEXT", conflicts_with = "files", allow_hyphen_values = true)]
    text: Option<OsString>,
    /// The language of -e, of standard input, or of a file whose extension does not say
    #[arg(long)]
    lang: Option<Language>,
}

impl Program {
    /// Reads the program, if one was named.
    pub(crate) fn read(&self, files: &Files) -> Outcome<Vec<Unit>> {
        self.read_in(files, None)
    }

    /// `usual` is the language of a command that has one, for input whose language nothing else names.
    fn read_in(&self, files: &Files, usual: Option<Language>) -> Outcome<Vec<Unit>> {
        let lang = self.lang.or(usual);
        if let Some(text) = &self.text {
            let source = files::decode("<text>", text.as_encoded_bytes(), &files.hint)?;
            return Ok(vec![files.unit(lang.unwrap_or(Language::Pascal), source)]);
        }
        let units = self.files.iter().map(|file| files.read_unit(file, lang)).collect::<Outcome<Vec<_>>>()?;
        match (self.lang, units.first()) {
            (Some(lang), Some(first)) if units.iter().all(|unit| unit.language != lang) => {
                let (name, noun) = (&first.source.name, first.language.noun());
                Err(Failure::usage(format!("`--lang` says {}, but the name {name} says {noun}", lang.noun())))
            }
            _ => Ok(units),
        }
    }

    /// Reads the program, which must be named.
    pub(crate) fn require(&self, files: &Files) -> Outcome<Vec<Unit>> {
        self.require_in(files, None)
    }

    /// The same, for a command that has a usual language.
    pub(crate) fn require_in(&self, files: &Files, usual: Option<Language>) -> Outcome<Vec<Unit>> {
        let units = self.read_in(files, usual)?;
        if units.is_empty() {
            return Err(Failure::usage("there is no program").with_help("name a FILE, or give `-e TEXT`"));
        }
        Ok(units)
    }
}

// Where tables and pictures go, and in what format.
#[derive(Args, Debug)]
pub(crate) struct Destination {
    /// Write to this file, in the format that its extension names
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// The format; svg and dot hold pictures only [default: text]
    #[arg(short, long, ignore_case = true)]
    pub(super) format: Option<Format>,
}

impl Destination {
    /// The format that the user asked for, by either means.
    pub(crate) fn format(&self) -> Outcome<Option<Format>> {
        let Some(output) = &self.output else { return Ok(self.format) };
        match (self.format, Format::of(output)) {
            // A `.txt` file may hold text of any format.
            (Some(asked), Some(named)) if asked != named && named != Format::Text => Err(Failure::usage(format!(
                "`--format` contradicts the extension of {}; one of the two is enough",
                output.display()
            ))),
            (None, None) if output.extension().is_some() => {
                Err(Failure::usage(format!("the name {} does not say what format to write", output.display()))
                    .with_help(
                        "add `--format`, or end the name with .txt, .md, .csv, .json, .tex, .html, .svg or .dot",
                    ))
            }
            (asked, named) => Ok(asked.or(named)),
        }
    }

    /// Lets `fill` put tables and pictures on a page.
    pub(crate) fn write(&self, files: &Files, fill: impl FnOnce(&mut Page) -> Outcome) -> Outcome {
        self.write_as(self.format()?.unwrap_or_default(), "", files, fill)
    }

    /// The same, for a document with a title.
    pub(crate) fn write_as(
        &self,
        format: Format,
        title: &str,
        files: &Files,
        fill: impl FnOnce(&mut Page) -> Outcome,
    ) -> Outcome {
        let output = self.output.as_deref();
        let width = output.is_none_or(files::is_standard).then(terminal_width).flatten();
        files.write(output, |out| Page::new(out, format, width).titled(title).fill(fill))
    }
}

/// The width of standard output, if it is a terminal.
pub(crate) fn terminal_width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// Refuses an option that does not apply to a view. Each has its name, whether it was given, and whether it applies.
pub(super) fn refuse_unheeded(view: &impl ValueEnum, options: &[(&str, bool, bool)]) -> Outcome {
    let Some((option, ..)) = options.iter().find(|&&(_, given, applies)| given && !applies) else { return Ok(()) };
    let view = view.to_possible_value().map(|view| view.get_name().to_owned()).unwrap_or_default();
    Err(Failure::usage(format!("`{option}` does not apply to the view `{view}`")))
}
