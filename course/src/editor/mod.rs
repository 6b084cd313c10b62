//! What an editor asks about a file as it is typed: its mistakes, and what the names in it mean.
//!
//! An [`Analysis`] translates the file as far as it goes, errors or not, and makes an `index` of its names. `pascal`,
//! `assembly` and `grammar` each know how, and what to say of a word. Whatever follows from the index alone is written
//! once, in `navigation` and `rename`.
//!
//! A cursor is an offset in the bytes of the file. The protocol that editors speak, and the way that they count
//! columns, are the business of the caller.

mod answers;
mod assembly;
mod grammar;
mod index;
mod location;
mod navigation;
mod pascal;
mod rename;
#[cfg(test)]
mod tests;
mod workspace;

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use sicpas_base::{Diagnostic, Excerpt, Source, Span};

pub use self::answers::{Completion, Heading, Hover, LineHint, Problem};
pub use self::index::Kind;
use self::index::{Index, Mention};
pub use self::location::Location;
pub use self::rename::{Refusal, Renaming};
pub use self::workspace::{Syntax, Workspace};
use crate::{failure, fixes, source};

/// All that is known about one file.
pub struct Analysis {
    file: Source,
    /// The text that spans point into: the file with those that it uses, or a program that uses it.
    whole: Source,
    diagnostics: Vec<Diagnostic>,
    index: Index,
    translation: Translation,
}

/// What the translator of the file's language made of it.
enum Translation {
    Pascal(Box<pascal::Pascal>),
    Assembly(Box<assembly::Assembled>),
    Grammar(Box<grammar::Rules>),
}

impl Analysis {
    /// Analyses a file, unless it cannot be read or is in none of the languages.
    pub fn new(path: &Path, workspace: &dyn Workspace) -> Option<Self> {
        let file = workspace.read(path)?.ok().filter(|file| file.text().len() <= source::MAX_BYTES)?;
        let mut analysis = match workspace.syntax(path).or_else(|| Syntax::of(&file))? {
            Syntax::Pascal => pascal::analyse(file, workspace, None)?,
            Syntax::Assembly => assembly::analyse(file, workspace),
            Syntax::Grammar => grammar::analyse(file, workspace),
        };
        analysis.index.sort();
        Some(analysis)
    }

    /// The file's mistakes, and the errors of the files that it uses.
    pub fn problems(&self) -> Vec<Problem> {
        let is_wanted = |diagnostic: &&Diagnostic| diagnostic.is_error() || self.is_own(self.marked(diagnostic));
        let shown = failure::first_of(self.diagnostics.iter().filter(is_wanted).cloned());
        shown.into_iter().filter_map(|diagnostic| self.problem(diagnostic)).collect()
    }

    fn problem(&self, diagnostic: Diagnostic) -> Option<Problem> {
        let span = self.marked(&diagnostic);
        let location = Location::of(&self.whole, span);
        if diagnostic.span.is_none() {
            return Some(Problem { diagnostic, bytes: 0..0, elsewhere: None, fix: None });
        }
        if location.file.name == self.file.name {
            let fix = fixes::fix(&diagnostic, location.file.written(), location.bytes.clone());
            return Some(Problem { diagnostic, bytes: location.bytes, elsewhere: None, fix });
        }
        if workspace::is_included(self.file.name.as_ref()) {
            return None;
        }
        let (line, elsewhere) = if self.whole.name == self.file.name {
            (self.whole.line(span), Some(location))
        } else if location.file.name == self.whole.name {
            // A unit that lacks its end runs on into the program that was made up to use it.
            (self.file.last_line(), None)
        } else {
            (1, Some(location))
        };
        Some(Problem { diagnostic, bytes: self.file.line_range(line), elsewhere, fix: None })
    }

    /// What a terminal would underline.
    fn marked(&self, diagnostic: &Diagnostic) -> Span {
        let bytes = diagnostic.span.unwrap_or_default().range();
        let start = bytes.start.min(self.whole.text().trim_ascii_end().len());
        Span::new(start..start + Excerpt::new(&self.whole, bytes).marked.len())
    }

    /// What there is to say about the word at a cursor.
    pub fn hover(&self, cursor: usize) -> Option<Hover> {
        match &self.translation {
            Translation::Pascal(pascal) => pascal.hover(self, self.mention_at(cursor)?),
            Translation::Assembly(assembled) => assembled.hover(self, cursor),
            Translation::Grammar(rules) => rules.hover(self, self.mention_at(cursor)?),
        }
    }

    /// The words that could stand at a cursor, the nearest first, and the part of one that has been typed.
    pub fn completions(&self, cursor: usize, workspace: &dyn Workspace) -> (Range<usize>, Vec<Completion>) {
        let text = self.file.written();
        let cursor = text.floor_char_boundary(cursor);
        let (signs, mut completions) = match &self.translation {
            Translation::Pascal(_) => ("_", pascal::completions(&self.file, cursor, workspace)),
            Translation::Assembly(assembled) => ("_$&", assembled.completions(self, cursor)),
            Translation::Grammar(_) => ("_<-", grammar::completions(&self.index)),
        };
        let mut seen = HashSet::new();
        completions.retain(|completion| seen.insert(completion.word.clone()));
        let before = text[..cursor].trim_end_matches(|last: char| last.is_alphanumeric() || signs.contains(last));
        (before.len()..cursor, completions)
    }

    /// The location and object code of each line of assembly that has them.
    pub fn line_hints(&self) -> Vec<LineHint> {
        match &self.translation {
            Translation::Assembly(assembled) => assembled.line_hints(&self.diagnostics),
            Translation::Pascal(_) | Translation::Grammar(_) => Vec::new(),
        }
    }

    fn locate(&self, span: Span) -> Location {
        Location::of(&self.whole, span)
    }

    /// Whether a span was written in the file itself.
    fn is_own(&self, span: Span) -> bool {
        self.whole.origin(span.start).0.name == self.file.name
    }

    /// The name at a cursor. Between two names it is the second, and on the `&` of a parameter it is the parameter.
    fn mention_at(&self, cursor: usize) -> Option<Mention> {
        let cursor = cursor + usize::from(self.file.written().as_bytes().get(cursor) == Some(&b'&'));
        self.index.mentions.iter().rfind(|it| self.locate(it.span).has_cursor(&self.file.name, cursor)).copied()
    }
}
