//! An input held in memory: its bytes, its language, and the places in it that messages point at.

use std::path::Path;
use std::sync::OnceLock;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use sicpas_base::Source;
use sicpas_compiler::interpret::pcode::Pcode;
use sicpas_compiler::syntax::Scanned;

use crate::failure::Outcome;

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
        let include = |outer: &Source, name: &str| {
            let path = Path::new(&outer.name).with_file_name("").join(name.replace('\\', "/"));
            let completed = ["inc", "pp", "pas"].map(|extension| path.with_added_extension(extension));
            match [&path].into_iter().chain(&completed).find_map(|path| read(path)) {
                Some(Ok(source)) => Ok(source),
                Some(Err(failure)) => Err(failure.diagnostics[0].message.clone()),
                None => Err(format!("there is no file {} to include", path.display()).into()),
            }
        };
        let scanned = Scanned::new(source, &include);
        Self { scanned: scanned.clone().into(), ..Self::new(language, scanned.source) }
    }

    /// Its tokens, as Pascal.
    pub(crate) fn scanned(&self) -> &Scanned {
        self.scanned.get_or_init(|| Scanned::alone(self.source.clone()))
    }
}
