//! An input held in memory: its bytes, its language, and the places in it that messages point at.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use sicpas_assembler::is_operation;
use sicpas_base::text::{self, Hint, Malformed};
use sicpas_base::{Diagnostic, Message, Source, message};
use sicpas_compiler::interpret::pcode::{Pcode, PcodeFile};
use sicpas_compiler::syntax::{Scanned, is_reserved_word};

use crate::choice::{Choice, choice};
use crate::failure::{Failure, Outcome};

/// The most bytes in a source.
pub const MAX_BYTES: usize = 8 << 20;

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// A program, or a fragment of one.
    Pascal,
    /// A table of quadruples.
    #[serde(rename = "quad")]
    Quadruples,
    /// SIC or SIC/XE assembly.
    #[serde(rename = "asm")]
    Assembly,
    /// Header, Text and End records, and the rest.
    Object,
    /// The bytes of some instructions, in hexadecimal, to be decoded.
    Hex,
    /// Code for the P-machine.
    Pcode,
}

choice!(Language {
    Pascal => "pascal" | "pas",
    Quadruples => "quad" | "quads",
    Assembly => "asm" | "assembly" | "sic",
    Object => "obj" | "object",
    Hex => "hex",
    Pcode => "pcode",
});

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "pp" | "p" | "lpr" | "dpr" => Some(Self::Pascal),
            "s" | "xe" | "sicxe" => Some(Self::Assembly),
            extension => Self::named(extension),
        }
    }

    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pascal => "pas",
            Self::Quadruples => "quad",
            Self::Assembly => "asm",
            Self::Object => "obj",
            Self::Hex => "hex",
            Self::Pcode => "pcode",
        }
    }

    /// Its name in a sentence.
    pub fn noun(self) -> Message {
        message!("language", language = self.name())
    }
}

/// Whether a text starts with a statement of assembly that could not start a text of Pascal, which never has a name
/// just before another operand.
pub(crate) fn starts_like_assembly(text: &str) -> bool {
    let statement = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('.'));
    let mut words = statement.unwrap_or_default().split_whitespace();
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    if is_reserved_word(first) || is_reserved_word(second) {
        return false;
    }
    let is_label = first.chars().all(|character| character.is_ascii_alphanumeric());
    let is_literal = second.to_ascii_uppercase().starts_with("=C'") || second.to_ascii_uppercase().starts_with("=X'");
    let is_operand = is_literal || second.starts_with(|it: char| it.is_ascii_alphanumeric() || it == '#' || it == '@');
    is_operation(first) && is_operand || is_label && is_operation(second) && (is_operand || words.next().is_some())
}

/// Whether a text starts with a Header record, which ends in the program's length, and has an End record.
pub(crate) fn starts_like_object_program(text: &str) -> bool {
    let mut records = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_header =
        |line: &str| line.starts_with('H') && line.bytes().rev().take_while(u8::is_ascii_hexdigit).count() >= 6;
    !text.contains(":=") && records.next().is_some_and(is_header) && records.any(|line| line.starts_with('E'))
}

/// A source whose language is known.
#[derive(Clone, Debug)]
pub struct Unit {
    /// What it is written in.
    pub language: Language,
    /// For P-code, the Pascal that it was compiled from.
    pub source: Source,
    scanned: OnceLock<Scanned>,
    pub(crate) pcode: Option<Pcode>,
}

impl Unit {
    /// A text that includes no other.
    pub fn new(language: Language, source: Source) -> Self {
        Self { language, source, scanned: OnceLock::new(), pcode: None }
    }

    /// A text with the files that its `{$I name}` ask for, each from the folder of the file that asks. `read` gives
    /// nothing for a file that does not exist.
    pub fn including(language: Language, source: Source, read: &dyn Fn(&Path) -> Option<Outcome<Source>>) -> Self {
        if language != Language::Pascal {
            return Self::new(language, source);
        }
        let include = |outer: &Source, name: &str| {
            let path = Path::new(&outer.name).with_file_name("").join(name.replace('\\', "/"));
            let completed = ["inc", "pp", "pas"].map(|extension| path.with_added_extension(extension));
            // As for a unit, a program from DOS need not have the letter case of its files.
            let in_cases = |path: &PathBuf| {
                let file = path.file_name().unwrap_or_default();
                [
                    path.clone(),
                    path.with_file_name(file.to_ascii_lowercase()),
                    path.with_file_name(file.to_ascii_uppercase()),
                ]
            };
            match [&path].into_iter().chain(&completed).flat_map(in_cases).find_map(|path| read(&path)) {
                Some(Ok(source)) => Ok(source),
                Some(Err(failure)) => Err(failure.diagnostics[0].message.clone()),
                None => Err(message!("include-not-found", file = path.display())),
            }
        };
        let scanned = Scanned::new(source, &include);
        Self { scanned: scanned.clone().into(), ..Self::new(language, scanned.source) }
    }

    /// A file of P-code.
    pub fn of_pcode(name: &str, bytes: &[u8], hint: &Hint) -> Outcome<Self> {
        let PcodeFile { code, source } = PcodeFile::load(bytes, hint).map_err(|error| {
            Failure::input(message!("cannot-load-pcode", name, reason = error.message()))
                .with_help(message!("cannot-load-pcode.help"))
        })?;
        Ok(Self { pcode: Some(code), ..Self::new(Language::Pcode, source) })
    }

    /// Its tokens, as Pascal.
    pub(crate) fn scanned(&self) -> &Scanned {
        self.scanned.get_or_init(|| Scanned::alone(self.source.clone()))
    }
}

/// The least program that uses a unit, which is how a unit is checked by itself.
pub(crate) fn least_user(unit: &str) -> String {
    format!("program using_it; uses {unit}; begin end.")
}

/// Whether a file's extension is one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// The text of a file's bytes.
pub fn decode(name: &str, bytes: &[u8], hint: &Hint) -> Outcome<Source> {
    // TextEdit and WordPad save this under any name, and Pascal would take all of it for a comment.
    if bytes.starts_with(br"{\rtf") {
        return Err(Failure::input(message!("rich-text", name)).with_help(message!("rich-text.help")));
    }
    // Word's two formats, and PDF.
    if [&b"PK\x03\x04"[..], b"\xD0\xCF\x11\xE0", b"%PDF-"].iter().any(|signature| bytes.starts_with(signature)) {
        return Err(Failure::input(message!("document-for-text", name)).with_help(message!("rich-text.help")));
    }
    let (text, encoding) = text::decode(bytes, hint).map_err(|Malformed { encoding, line }| {
        Failure::input(message!("malformed-text", line, name, encoding)).with_help(message!("malformed-text.help"))
    })?;
    if let [Some(a), Some(b), Some(c)] = [0, 2, 4].map(|at| text.as_bytes().get(at..at + 2))
        && let Some(zero) =
            (0..2).find(|&zero| [a, b, c].iter().all(|pair| pair[zero] == 0 && matches!(pair[1 - zero], b'\t'..=b'~')))
    {
        let encoding = if zero == 0 { "utf-16be" } else { "utf-16le" };
        return Err(
            Failure::input(message!("unmarked-utf-16", name)).with_help(message!("unmarked-utf-16.help", encoding))
        );
    }
    // DOS editors end a file with a Ctrl-Z.
    let text = text.strip_suffix('\x1A').unwrap_or(&text);
    Ok(Source::new(name, text).with_encoding(encoding))
}

/// A warning about a grammar or an automaton whose few signs outside ASCII may have been read in the wrong encoding.
///
/// The `ε` of GBK is a Chinese character in Big5, and a file with nothing else is too little to guess from.
pub(crate) fn doubt_encoding(source: &Source) -> Option<Diagnostic> {
    const FEW: usize = 3;
    let characters = source.encoding.is_guessed.then(|| source.encoding.codes.keys())?;
    let is_usual = |character: &char| "εϵλΛ∈→∅Φφ×÷｜…·′’‘“”".contains(*character);
    let stands_alone = |&character: &char| {
        let is_apart = |next: Option<char>| next.is_none_or(|next| next.is_ascii() || is_usual(&next));
        let (before, after) = source.text().split_once(character).unwrap_or_default();
        is_apart(before.chars().next_back()) && is_apart(after.chars().next())
    };
    let character = *characters.clone().find(|it| characters.len() <= FEW && !is_usual(it) && stands_alone(it))?;
    let message = message!("doubtful-encoding", name = source.name, encoding = source.encoding.name(), character);
    Some(Diagnostic::new(message).into_warning().with_help(message!("doubtful-encoding.help")))
}

/// Refuses something of this size if it is too large to be read.
pub fn within_limit(name: Message, size: usize) -> Outcome {
    if size > MAX_BYTES {
        return Err(Failure::input(message!("source-too-large", name, limit = MAX_BYTES >> 20)));
    }
    Ok(())
}
