//! The text in the editor, and the file that it came from.
//!
//! A browser's editor knows only Unicode and line feeds. So a document carries its file's [`Form`] with it, and saving
//! puts the text back into that form: a file that is opened and saved has the bytes that it had.

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Serialize};
use sicpas_base::text::{Encoding, Hint};
use sicpas_base::{Message, Source, message};

use super::kind::{Kind, Other};
use crate::failure::{Failure, Outcome};
use crate::source::{self, Language};

/// A text with its name and its kind.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Document {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// Of a file that is not text, its bytes in base 64.
    text: String,
    /// A text that came from no file has none, and is saved as UTF-8.
    form: Option<Form>,
}

/// A file that the user has chosen in the browser.
#[derive(Deserialize)]
pub(super) struct Upload {
    pub(super) name: String,
    base64: String,
    /// The browser's language.
    pub(super) locale: String,
}

impl Upload {
    pub(super) fn bytes(&self) -> Outcome<Vec<u8>> {
        from_base64(&self.base64)
    }
}

fn from_base64(text: &str) -> Outcome<Vec<u8>> {
    let unreadable = |error: base64::DecodeError| message!("question-unreadable", error = error.to_string());
    BASE64_STANDARD.decode(text).map_err(unreadable).map_err(Failure::usage)
}

/// All that there is to a file besides its text.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Form {
    encoding: String,
    byte_order_mark: bool,
    codes: BTreeMap<char, Vec<u8>>,
    line_end: LineEnd,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum LineEnd {
    Lf,
    CrLf,
    Cr,
}

impl Document {
    /// The file with these bytes.
    pub fn open(path: &str, bytes: &[u8], hint: &Hint) -> Outcome<Self> {
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
        source::within_limit(Message::verbatim(&name), bytes.len())?;
        match Kind::of(&name, "") {
            Kind::Other(Other::Binary) => Ok(Self::of_bytes(name, bytes)),
            Kind::Other(Other::Text) => Ok(Self::of_data(&name, bytes, hint)),
            _ => Self::of_text(name, bytes, hint),
        }
    }

    /// A file that a program reads or has written, which may or may not be text.
    pub(super) fn of_data(name: &str, bytes: &[u8], hint: &Hint) -> Self {
        match Self::of_text(name.to_owned(), bytes, hint) {
            Ok(text) if Language::of(name.as_ref()).is_some() => text,
            Ok(text) => Self { kind: Kind::Other(Other::Text), ..text },
            Err(_) => Self::of_bytes(name.to_owned(), bytes),
        }
    }

    pub(super) fn of_pascal(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), kind: Kind::Program(Language::Pascal), text, form: None }
    }

    fn of_bytes(name: String, bytes: &[u8]) -> Self {
        Self { name, kind: Kind::Other(Other::Binary), text: BASE64_STANDARD.encode(bytes), form: None }
    }

    fn of_text(name: String, bytes: &[u8], hint: &Hint) -> Outcome<Self> {
        let source = source::decode(&name, bytes, hint)?;
        if source.text().contains('\0') {
            return Err(Failure::input(message!("not-editable", name)));
        }
        let written = source.written();
        let line_end = match written.find(['\r', '\n']).map(|end| &written.as_bytes()[end..]) {
            Some([b'\r', b'\n', ..]) => LineEnd::CrLf,
            Some([b'\r', ..]) => LineEnd::Cr,
            _ => LineEnd::Lf,
        };
        let form = Form {
            encoding: source.encoding.name().to_owned(),
            byte_order_mark: source.encoding.has_byte_order_mark,
            codes: BTreeMap::clone(&source.encoding.codes),
            line_end,
        };
        let text = written.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { kind: Kind::of(&name, &text), name, text, form: Some(form) })
    }

    /// The same text as a program in some language.
    pub fn written_in(self, language: Language) -> Self {
        Self { kind: Kind::Program(language), ..self }
    }

    /// The bytes of its file.
    pub(super) fn save(&self) -> Outcome<Vec<u8>> {
        if self.kind == Kind::Other(Other::Binary) {
            return from_base64(&self.text);
        }
        let line_end = match self.form.as_ref().map(|form| form.line_end) {
            Some(LineEnd::CrLf) => "\r\n",
            Some(LineEnd::Cr) => "\r",
            Some(LineEnd::Lf) | None => "\n",
        };
        let encoding = self.encoding()?;
        encoding.save(&self.text.replace('\n', line_end)).map_err(|lacking| {
            Failure::input(message!("unencodable-document", lacking, name = self.name, encoding = encoding.name()))
        })
    }

    /// Its bytes for another file to read. A text is then in UTF-8, about which there can be no doubt.
    pub(super) fn contents(&self) -> Outcome<Vec<u8>> {
        if self.kind == Kind::Other(Other::Binary) { self.save() } else { Ok(self.text.clone().into_bytes()) }
    }

    pub(super) fn source(&self) -> Outcome<Source> {
        if self.kind == Kind::Other(Other::Binary) {
            return Err(Failure::input(message!("not-editable", name = self.name)));
        }
        source::within_limit(Message::verbatim(&self.name), self.text.len())?;
        Ok(Source::new(&self.name, self.text.as_str()).with_encoding(self.encoding()?))
    }

    pub(super) fn language(&self) -> Outcome<Language> {
        match self.kind {
            Kind::Program(language) if language != Language::Pcode => Ok(language),
            _ => Err(Failure::usage(message!("not-a-program", name = self.name))),
        }
    }

    fn encoding(&self) -> Outcome<Encoding> {
        let Some(form) = &self.form else { return Ok(Encoding::default()) };
        let mut encoding = Encoding::named(&form.encoding)
            .ok_or_else(|| Failure::usage(message!("unknown-encoding", name = form.encoding)))?;
        encoding.has_byte_order_mark = form.byte_order_mark;
        encoding.codes = form.codes.clone().into();
        Ok(encoding)
    }
}
