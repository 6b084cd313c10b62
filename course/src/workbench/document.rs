//! The text in the editor, and the file that it came from.
//!
//! A browser's editor knows only Unicode and line feeds. So a document carries its file's [`Form`] with it, and saving
//! puts the text back into that form: a file that is opened and saved has the bytes that it had.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sicpas_base::text::{Encoding, Hint};
use sicpas_base::{Source, message};

use super::protocol::LANGUAGES;
use crate::failure::{Failure, Outcome};
use crate::source;
use crate::source::{Language, Unit};

/// A text with its name and its language.
#[derive(Debug, Deserialize, Serialize)]
pub struct Document {
    name: String,
    language: Language,
    text: String,
    /// A text that came from no file has none, and is saved as UTF-8.
    form: Option<Form>,
}

/// All that there is to a file besides its text.
#[derive(Debug, Deserialize, Serialize)]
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
    /// A file that was named on the command line.
    pub fn of(Unit { language, source, .. }: &Unit) -> Outcome<Self> {
        if !LANGUAGES.contains(language) {
            let problem = message!("not-editable", name = source.name, found = language.noun());
            return Err(Failure::usage(problem));
        }
        let name = Path::new(&source.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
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
        Ok(Self { name, language: *language, text, form: Some(form) })
    }

    /// A file that the user chose in the browser.
    pub fn open(name: &str, bytes: &[u8], hint: &Hint) -> Outcome<Self> {
        let language = Language::of(name.as_ref()).unwrap_or(Language::Pascal);
        Self::of(&Unit::new(language, source::decode(name, bytes, hint)?))
    }

    /// The bytes of its file.
    pub fn save(&self) -> Outcome<Vec<u8>> {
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

    pub(super) fn unit(self) -> Outcome<Unit> {
        let encoding = self.encoding()?;
        Ok(Unit::new(self.language, Source::new(self.name, self.text).with_encoding(encoding)))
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
