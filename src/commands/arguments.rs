//! The arguments that say where a command's program comes from and where its tables go.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::Args;
use sicpas_base::message;
use sicpas_course::answers::Practice;
use sicpas_course::engine::{Product, Request};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::page::{Figure, Page};
use sicpas_course::render::{Document, FontList, Fonts, Format};
use sicpas_course::source::{Language, Unit};
use sicpas_course::{engine, source};

use super::options;
use crate::clock::clock;
use crate::files::Files;
use crate::{diagnostics, files, terminal};

// A program: files, or text on the command line.
#[derive(Args, Debug)]
pub(crate) struct ProgramArguments {
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    #[arg(short = 'e', long = "text", value_name = "TEXT", conflicts_with = "files", allow_hyphen_values = true)]
    pub(crate) text: Option<OsString>,

    #[arg(long, value_parser = options::choice::<Language>())]
    pub(super) lang: Option<Language>,
}

impl ProgramArguments {
    /// Reads the program, if one was named.
    pub(crate) fn read(&self, files: &Files) -> Outcome<Vec<Unit>> {
        self.read_in(files, None)
    }

    /// `usual` is the language of a command that has one, for input whose language nothing else names.
    pub(super) fn read_in(&self, files: &Files, usual: Option<Language>) -> Outcome<Vec<Unit>> {
        let lang = self.lang.or(usual);
        if let Some(text) = &self.text {
            let source = source::decode("<text>", text.as_encoded_bytes(), &files.hint)?;
            return Ok(vec![files.unit(lang.unwrap_or(Language::Pascal), source)]);
        }
        let units = self.files.iter().map(|file| files.read_unit(file, lang)).collect::<Outcome<Vec<_>>>()?;
        match (self.lang, units.first()) {
            (Some(lang), Some(first)) if units.iter().all(|unit| unit.language != lang) => {
                let (name, noun) = (&first.source.name, first.language.noun());
                Err(Failure::usage(message!("language-contradicted", name, noun, asked = lang.noun())))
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
            return Err(Failure::usage(message!("no-program")).with_help(message!("no-program.help")));
        }
        Ok(units)
    }
}

// What a student does with a question, other than to see its working.
#[derive(Args, Debug)]
pub(super) struct Practising {
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    #[arg(long, conflicts_with = "answer")]
    blank: bool,
}

impl Practising {
    pub(super) fn read(&self, files: &Files) -> Outcome<Option<Practice>> {
        match &self.answer {
            Some(path) => Ok(Some(Practice::Check(files.read_answer(path)?))),
            None => Ok(self.blank.then_some(Practice::Blank)),
        }
    }
}

// Where tables and pictures go, and in what format.
#[derive(Args, Debug)]
pub(crate) struct Destination {
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[arg(short, long, ignore_case = true, value_parser = options::choice::<Format>())]
    pub(super) format: Option<Format>,
}

impl Destination {
    /// The format that the user asked for, by either means.
    pub(crate) fn format(&self) -> Outcome<Option<Format>> {
        let Some(output) = self.output.as_deref().filter(|output| !files::is_standard(output)) else {
            return match self.format {
                Some(format) if format.is_binary() && io::stdout().is_terminal() => {
                    Err(Failure::usage(message!("binary-on-terminal", extension = format.extension()))
                        .with_help(message!("binary-on-terminal.help", extension = format.extension())))
                }
                format => Ok(format),
            };
        };
        files::refuse_pdf(output)?;
        // A table of quadruples is read back as it is printed.
        let of_quadruples = (Language::of(output) == Some(Language::Quadruples)).then_some(Format::Text);
        match (self.format, Format::of(output).or(of_quadruples)) {
            // A `.txt` file may hold text of any format.
            (Some(asked), Some(named)) if asked != named && (named != Format::Text || asked.is_binary()) => {
                Err(Failure::usage(message!("format-contradicted", file = output.display())))
            }
            (None, None) if output.extension().is_some() => {
                Err(Failure::usage(message!("format-unclear", file = output.display()))
                    .with_help(message!("format-unclear.help")))
            }
            (asked, named) => Ok(asked.or(named)),
        }
    }

    /// Puts a request to the engine, and writes its tables and pictures as they come.
    pub(crate) fn write(&self, files: &Files, request: Request) -> Outcome {
        self.write_as(self.format()?.unwrap_or_default(), "", files, request)
    }

    /// The same, for a document with a title.
    pub(crate) fn write_as(&self, format: Format, title: &str, files: &Files, request: Request) -> Outcome {
        let output = self.output.as_deref();
        let mut warnings = Vec::new();
        let written = files.write(output, |out| {
            let mut document = self.document(out, format).titled(title);
            let page = Page::streaming(format.medium(), &mut document);
            let response = engine::respond(Request { clock: Some(clock), ..request }, page);
            warnings = response.warnings;
            document.close(response.outcome.map(drop))
        });
        diagnostics::print(&warnings);
        written
    }

    /// Writes figures that have been made already.
    pub(crate) fn write_figures(&self, format: Format, title: &str, files: &Files, figures: &[Figure]) -> Outcome {
        files.write(self.output.as_deref(), |out| self.document(out, format).titled(title).write(figures))
    }

    fn document<'a>(&self, out: &'a mut dyn Write, format: Format) -> Document<'a> {
        let width = self.output.as_deref().is_none_or(files::is_standard).then(terminal::width).flatten();
        Document::new(out, format, width).with_fonts(fonts())
    }
}

/// The machine's fonts, for any [`Document`] that may have to draw. They are looked for once, and only when needed.
pub(crate) fn fonts() -> Fonts {
    static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(FontList::load_system_fonts));
    FONTS.clone()
}

/// Puts a request to the engine, and writes the file that it makes.
pub(super) fn deliver(files: &Files, output: Option<&Path>, request: Request) -> Outcome {
    let response = engine::respond(request, Page::default());
    diagnostics::print(&response.warnings);
    match response.outcome? {
        Product::File(bytes) => files.write(output, |out| Ok(out.write_all(&bytes)?)),
        Product::Nothing | Product::Loaded(_) | Product::Handouts(_) | Product::Marked(_) => Ok(()),
    }
}
