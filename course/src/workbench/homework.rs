//! A Markdown document with its blocks expanded. The files that it names are those in the other tabs.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sicpas_base::Source;
use sicpas_base::text::Hint;

use super::draft::Draft;
use super::messages;
use super::output::{self, Bounded};
use crate::document::Folder;
use crate::failure::Outcome;
use crate::manuscript::Manuscript;
use crate::render::{Document, Fonts, Format};

/// The tabs beside a draft, or with none an empty folder.
struct Tabs<'a>(Option<&'a Draft>, Hint);

impl Folder for Tabs<'_> {
    fn read(&self, path: &Path) -> Option<Outcome<Vec<u8>>> {
        self.0?.find(path).map(super::Document::contents)
    }

    fn list(&self, _: &Path) -> Option<Vec<PathBuf>> {
        None
    }

    fn seen_from_output(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    fn hint(&self) -> &Hint {
        &self.1
    }
}

pub(super) fn read(source: &Source, draft: Option<&Draft>) -> Outcome<Manuscript> {
    Manuscript::read(source, &Tabs(draft, Hint::default()))
}

fn written(draft: &Draft, format: Format, fonts: Fonts) -> Outcome<(Vec<u8>, Manuscript)> {
    let manuscript = read(&draft.document.source()?, Some(draft))?;
    let (mut out, title) = (Bounded::default(), manuscript.title.clone().unwrap_or_default());
    Document::new(&mut out, format, None).with_fonts(fonts).titled(title).write(&manuscript.figures()?)?;
    Ok((out.bytes, manuscript))
}

/// The document as a page of its own, which is also what is printed.
pub(super) fn preview(draft: &Draft) -> Outcome<Value> {
    let (html, manuscript) = written(draft, Format::Html, Fonts::default())?;
    Ok(json!({
        "html": String::from_utf8_lossy(&html),
        "messages": messages::of(&manuscript.warnings),
        "isAssignment": manuscript.seed.is_some() && manuscript.exercises().next().is_some(),
    }))
}

pub(super) fn report(draft: &Draft, format: Format, fonts: Fonts) -> Outcome<Value> {
    Ok(output::file(&written(draft, format, fonts)?.0, &[]))
}
