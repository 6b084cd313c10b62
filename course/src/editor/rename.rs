//! Giving a name another spelling, without changing what the program means.
//!
//! The danger is *capture*: the new name may hide an outer one, or be hidden by an inner one. No rule of any language is
//! repeated here to foresee that. The edit is tried on a copy, which is analysed again, and it is refused unless every
//! name still stands for the definition that it stood for, and nothing new is wrong.

use std::ops::Range;

use sicpas_base::{Diagnostic, Message, Source};

use super::index::{DefinitionId, Kind};
use super::workspace::{Edited, Workspace, is_included, neighbours, rewritten, spells};
use super::{Analysis, Location, Translation};
use crate::codes;
use crate::source::Language;

/// The edits that rename something.
#[derive(Debug)]
pub struct Renaming {
    /// Where the old name is written.
    pub places: Vec<Location>,
    /// What is to be written there.
    pub text: String,
}

/// Why something is not renamed.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The cursor is not on a name that the user has defined.
    NoDefinition,
    /// A unit has the name of its file.
    Unit,
    /// Another file defines the symbol, or the file of this name may be linked to it.
    Linked(Option<String>),
    /// A mistake hides what the name means at this place.
    Unread(Location),
    /// The new text would not be read as one name.
    NotAName,
    /// The name at this place would come to stand for something else.
    Capture(Location),
    /// The file would have this new error.
    Error(Message),
    /// The object code or the productions would change.
    Meaning,
}

impl Analysis {
    /// The name at a cursor, if it is of a kind that can be renamed.
    pub fn renamable(&self, cursor: usize) -> Result<Range<usize>, Refusal> {
        let mention = self.mention_at(cursor).ok_or(Refusal::NoDefinition)?;
        match self.index[mention.definition.ok_or(Refusal::NoDefinition)?].kind {
            Kind::Unit => Err(Refusal::Unit),
            Kind::External => Err(Refusal::Linked(None)),
            _ => Ok(self.locate(mention.span).bytes),
        }
    }

    /// Renames what is at a cursor, here and in the files that share its definition.
    pub fn rename(&self, cursor: usize, typed: &str, workspace: &dyn Workspace) -> Result<Renaming, Refusal> {
        self.renamable(cursor)?;
        let id = self.definition_at(cursor).ok_or(Refusal::NoDefinition)?;
        if let Some((other, _)) = self.linked_with(id, workspace).first() {
            return Err(Refusal::Linked(Some(other.file.name.clone())));
        }
        let others = self.sharing(id, Some(typed.trim()), workspace);
        let renaming = Renaming { places: self.all_mentions(id, &others), text: self.spelling(id, typed.trim()) };
        if let Some(place) = self.meant_otherwise(&renaming.places, &others, workspace) {
            return Err(Refusal::Capture(place.clone()));
        }
        let edited = Edited { before: workspace, changed: renaming.applied() };
        self.check_renaming(id, &renaming.text, &edited)?;
        for (other, id) in &others {
            other.check_renaming(*id, &renaming.text, &edited)?;
        }
        Ok(renaming)
    }

    /// A place in an included file, at which another program that includes it means a definition of its own.
    fn meant_otherwise<'p>(
        &self,
        places: &'p [Location],
        sharers: &[(Analysis, DefinitionId)],
        workspace: &dyn Workspace,
    ) -> Option<&'p Location> {
        let place = places.iter().find(|place| is_included(place.file.name.as_ref()))?;
        let is_sharer =
            |file: &Source| file.name == self.whole.name || sharers.iter().any(|(it, _)| it.file.name == file.name);
        let mut strangers = neighbours(workspace, &self.file, Language::Pascal);
        strangers.retain(|file| !is_sharer(file) && !is_included(file.name.as_ref()) && spells(file, place.text()));
        let mut analyses = strangers.iter().filter_map(|file| Analysis::new(file.name.as_ref(), workspace));
        analyses.find_map(|other| {
            other
                .index
                .mentions
                .iter()
                .find_map(|mention| places.iter().find(|&place| *place == other.locate(mention.span)))
        })
    }

    /// The user need not mind the `&` of a parameter, which stays, or the brackets of a nonterminal.
    fn spelling(&self, id: DefinitionId, typed: &str) -> String {
        match self.index[id].name.chars().next() {
            Some('&') => typed.trim_start_matches('&').to_owned(),
            Some('<') if !typed.starts_with('<') => format!("<{typed}>"),
            _ => typed.to_owned(),
        }
    }

    fn check_renaming(&self, id: DefinitionId, text: &str, edited: &Edited) -> Result<(), Refusal> {
        let old = self.whole.text_of(self.index[id].span);
        if let Some(&span) = self.index.unread.iter().find(|&&span| self.whole.text_of(span).eq_ignore_ascii_case(old))
        {
            return Err(Refusal::Unread(self.locate(span)));
        }
        let after = Analysis::new(self.file.name.as_ref(), edited).ok_or(Refusal::NotAName)?;
        let pairs = || self.index.mentions.iter().zip(&after.index.mentions);
        let is_read_whole =
            pairs().all(|(old, new)| old.definition != Some(id) || after.whole.text_of(new.span) == text);
        if !is_read_whole || self.index.mentions.len() != after.index.mentions.len() {
            return Err(Refusal::NotAName);
        }
        if let Some(error) = new_error(&self.diagnostics, &after.diagnostics) {
            return Err(Refusal::Error(codes::message_of(error).clone()));
        }
        if let Some((mention, _)) = pairs().find(|(old, new)| old.definition != new.definition) {
            return Err(Refusal::Capture(self.locate(mention.span)));
        }
        let is_same = match (&self.translation, &after.translation) {
            (Translation::Assembly(old), Translation::Assembly(new)) => old.has_code_of(new),
            (Translation::Grammar(old), Translation::Grammar(new)) => old.has_productions_of(new),
            _ => true,
        };
        let has_errors = self.diagnostics.iter().any(Diagnostic::is_error);
        if is_same || has_errors { Ok(()) } else { Err(Refusal::Meaning) }
    }
}

/// An error of a kind of which there are more than there were.
fn new_error<'a>(before: &[Diagnostic], after: &'a [Diagnostic]) -> Option<&'a Diagnostic> {
    let count = |all: &[Diagnostic], one: &Diagnostic| all.iter().filter(|other| other.code() == one.code()).count();
    after.iter().find(|error| error.is_error() && count(after, error) > count(before, error))
}

impl Renaming {
    /// The files that it changes, as they would be.
    pub(super) fn applied(&self) -> Vec<Source> {
        let mut files = Vec::new();
        for places in self.places.chunk_by(|a, b| a.file.name == b.file.name) {
            let file = &places[0].file;
            let mut text = String::new();
            let mut copied = 0;
            for place in places {
                text.push_str(file.written().get(copied..place.bytes.start).unwrap_or_default());
                text.push_str(&self.text);
                copied = place.bytes.end;
            }
            text.push_str(&file.written()[copied..]);
            files.push(rewritten(file, text));
        }
        files
    }
}
