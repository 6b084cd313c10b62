//! An input held in memory: its bytes, its language, and the places in it that messages point at.

use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::OnceLock;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use sicpas_base::{Diagnostic, Excerpt, Severity};
use sicpas_compiler::interpret::pcode::Pcode;
use sicpas_compiler::syntax::Scanned;

use crate::failure::{Failure, Outcome};
use crate::message::{self, Message, Place};

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[value(alias = "pas")]
    Pascal,
    #[value(name = "quad", alias = "quads")]
    #[serde(rename = "quad")]
    Quadruples,
    #[value(name = "asm", alias = "assembly", alias = "sic")]
    #[serde(rename = "asm")]
    Assembly,
    #[value(name = "obj", alias = "object")]
    Object,
    Pcode,
}

impl Language {
    /// The language that a file's extension names.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "pp" | "p" => Some(Self::Pascal),
            "s" | "xe" | "sicxe" => Some(Self::Assembly),
            extension => Self::from_str(extension, false).ok(),
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Pascal => "pas",
            Self::Quadruples => "quad",
            Self::Assembly => "asm",
            Self::Object => "obj",
            Self::Pcode => "pcode",
        }
    }

    /// Its name in a sentence.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Pascal => "Pascal",
            Self::Quadruples => "quadruples",
            Self::Assembly => "assembly",
            Self::Object => "an object program",
            Self::Pcode => "P-code",
        }
    }
}

/// A file, or the text of `-e`.
#[derive(Clone, Debug)]
pub(crate) struct Source(pub(crate) sicpas_base::Source);

impl Deref for Source {
    type Target = sicpas_base::Source;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// A source whose language is known.
#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub(crate) language: Language,
    /// For P-code, the Pascal that it was compiled from.
    pub(crate) source: Source,
    scanned: OnceLock<Scanned>,
    pub(crate) pcode: Option<Pcode>,
}

impl Unit {
    /// A text that includes no other.
    pub(crate) fn new(language: Language, source: Source) -> Self {
        Self { language, source, scanned: OnceLock::new(), pcode: None }
    }

    /// A text with the files that its `{$I name}` ask for, each from the folder of the file that asks. `read` gives
    /// nothing for a file that does not exist.
    pub(crate) fn including(
        language: Language,
        source: Source,
        read: &dyn Fn(&Path) -> Option<Outcome<Source>>,
    ) -> Self {
        if language != Language::Pascal {
            return Self::new(language, source);
        }
        let include = |outer: &sicpas_base::Source, name: &str| {
            let path = Path::new(&outer.name).with_file_name("").join(name.replace('\\', "/"));
            let completed = ["inc", "pp", "pas"].map(|extension| path.with_added_extension(extension));
            match [&path].into_iter().chain(&completed).find_map(|path| read(path)) {
                Some(Ok(source)) => Ok(source.0),
                Some(Err(failure)) => Err(failure.messages[0].text.clone().into()),
                None => Err(format!("there is no file {} to include", path.display()).into()),
            }
        };
        let scanned = Scanned::new(source.0, &include);
        Self { scanned: scanned.clone().into(), ..Self::new(language, Source(scanned.source)) }
    }

    /// Its tokens, as Pascal.
    pub(crate) fn scanned(&self) -> &Scanned {
        self.scanned.get_or_init(|| Scanned::alone(self.source.0.clone()))
    }
}

impl From<Excerpt> for Place {
    fn from(Excerpt { file, line, text, marked }: Excerpt) -> Self {
        Self { file, line, quoted: text, marked }
    }
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self(sicpas_base::Source::new(name, text.into()))
    }

    /// The place of some bytes of the source, cut short at the end of their first line.
    pub(crate) fn place(&self, bytes: Range<usize>) -> Place {
        Excerpt::new(self, bytes).into()
    }

    /// The place of some bytes of one line.
    pub(crate) fn place_in_line(&self, line: u32, bytes: Range<usize>) -> Place {
        let start = self.line_range(line).start;
        self.place(start + bytes.start..start + bytes.end)
    }

    /// The place of all that is written on a line.
    pub(crate) fn whole_line(&self, line: u32) -> Place {
        Excerpt::whole_line(self, line).into()
    }

    /// The compiler's diagnostics about this source: the warnings, then the errors.
    pub(crate) fn messages(&self, diagnostics: &[Diagnostic]) -> Vec<Message> {
        let of = |severity| diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity);
        [Severity::Warning, Severity::Error]
            .into_iter()
            .flat_map(|severity| message::first_of(of(severity), |diagnostic| self.message(diagnostic)))
            .collect()
    }

    /// What the compiler-compiler found in this source.
    fn message_of(&self, phase: &'static str, error: &sicpas_grammar::Error) -> Message {
        let message = match &error.span {
            Some(span) => Message::error(&error.message).at(self.place(span.clone())),
            None => Message::error(format!("{}: {}", self.name, error.message)),
        };
        message.found_by(phase).with_help(error.help.clone())
    }

    pub(crate) fn warnings_of(&self, phase: &'static str, warnings: &[sicpas_grammar::Error]) -> Vec<Message> {
        message::first_of(warnings, |warning| Message { is_warning: true, ..self.message_of(phase, warning) })
    }

    pub(crate) fn failure(&self, phase: &'static str, error: &sicpas_grammar::Error) -> Failure {
        vec![self.message_of(phase, error)].into()
    }

    pub(crate) fn message(&self, diagnostic: &Diagnostic) -> Message {
        Message {
            is_warning: !diagnostic.is_error(),
            phase: diagnostic.phase.map(sicpas_base::Phase::name),
            text: diagnostic.message.to_string(),
            place: diagnostic.span.map(|span| Box::new(self.place(span.range()))),
            notes: diagnostic.notes.iter().map(ToString::to_string).collect(),
            help: diagnostic.help.as_ref().map(ToString::to_string),
        }
    }
}
