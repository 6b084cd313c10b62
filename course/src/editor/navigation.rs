//! From a name to its definition and to its other mentions, which may be in other files, and the outline of a file.

use std::collections::HashMap;

use sicpas_base::Source;

use super::index::{DefinitionId, Kind};
use super::workspace::{Workspace, neighbours, spells};
use super::{Analysis, Heading, Location, Translation};
use crate::source::Language;

/// How deep an outline goes. Editors refuse a reply that is nested without limit.
const DEEPEST: usize = 20;

impl Analysis {
    /// Where the name at a cursor is defined. Several files may offer one external symbol.
    pub fn definitions(&self, cursor: usize, workspace: &dyn Workspace) -> Vec<Location> {
        let Some(id) = self.definition_at(cursor) else { return Vec::new() };
        let mut found = Vec::new();
        if self.index[id].kind == Kind::External {
            for (other, id) in self.linked_with(id, workspace) {
                if other.index[id].kind != Kind::External {
                    found.push(other.locate(other.index[id].span));
                }
            }
        }
        if found.is_empty() {
            found.push(self.locate(self.index[id].span));
        }
        found
    }

    /// Everywhere that the name at a cursor is written with the same meaning, its definition included.
    pub fn references(&self, cursor: usize, workspace: &dyn Workspace) -> Vec<Location> {
        let Some(id) = self.definition_at(cursor) else { return Vec::new() };
        let mut others = self.sharing(id, None, workspace);
        others.extend(self.linked_with(id, workspace));
        self.all_mentions(id, &others)
    }

    pub(super) fn definition_at(&self, cursor: usize) -> Option<DefinitionId> {
        self.mention_at(cursor)?.definition
    }

    /// The mentions of a definition here and in some other analyses, in order and each once.
    pub(super) fn all_mentions(&self, id: DefinitionId, others: &[(Analysis, DefinitionId)]) -> Vec<Location> {
        let mut found: Vec<Location> = self.index.mentions_of(id).map(|span| self.locate(span)).collect();
        for (other, id) in others {
            found.extend(other.index.mentions_of(*id).map(|span| other.locate(span)));
        }
        found.sort_by(|a, b| (&a.file.name, a.bytes.start).cmp(&(&b.file.name, b.bytes.start)));
        found.dedup();
        found
    }

    /// The other programs and units that have the very same definition, as it is in a unit or an included file.
    /// Only those count that spell its name, or the name that it is to get.
    pub(super) fn sharing(
        &self,
        id: DefinitionId,
        new_name: Option<&str>,
        workspace: &dyn Workspace,
    ) -> Vec<(Analysis, DefinitionId)> {
        let home = self.locate(self.index[id].span);
        if !matches!(self.translation, Translation::Pascal(_)) || home.file.name == self.whole.name {
            return Vec::new();
        }
        let same = |other: &Analysis| other.index.ids().find(|&id| other.locate(other.index[id].span) == home);
        let mut files = neighbours(workspace, &self.file, Language::Pascal);
        files.retain(|file| spells(file, home.text()) || new_name.is_some_and(|name| spells(file, name)));
        among(&files, workspace, same)
    }

    /// The assembly files beside this one that have an external symbol of the same name.
    pub(super) fn linked_with(&self, id: DefinitionId, workspace: &dyn Workspace) -> Vec<(Analysis, DefinitionId)> {
        let name = &self.index[id].name;
        if self.external_named(name) != Some(id) {
            return Vec::new();
        }
        // Two files that both define it are two programs, and not parts of one.
        let is_defined_here = self.index[id].kind != Kind::External;
        let partner = |other: &Analysis| {
            other.external_named(name).filter(|&id| !is_defined_here || other.index[id].kind == Kind::External)
        };
        let mut files = neighbours(workspace, &self.file, Language::Assembly);
        files.retain(|file| spells(file, name));
        among(&files, workspace, partner)
    }

    fn external_named(&self, name: &str) -> Option<DefinitionId> {
        let Translation::Assembly(assembled) = &self.translation else { return None };
        assembled.external_named(name)
    }

    /// The file's own definitions, each within its owner.
    pub fn outline(&self) -> Vec<Heading> {
        let mut parts: HashMap<Option<DefinitionId>, Vec<DefinitionId>> = HashMap::new();
        for id in self.index.ids() {
            let definition = &self.index[id];
            if self.is_own(definition.span)
                && !definition.span.is_empty()
                && !definition.name.is_empty()
                && definition.kind != Kind::External
            {
                let owner = definition.owner.filter(|&owner| self.is_own(self.index[owner].span));
                parts.entry(owner).or_default().push(id);
            }
        }
        self.headings(None, &parts, DEEPEST)
    }

    fn headings(
        &self,
        owner: Option<DefinitionId>,
        parts: &HashMap<Option<DefinitionId>, Vec<DefinitionId>>,
        depth: usize,
    ) -> Vec<Heading> {
        let mut headings = Vec::new();
        for &id in parts.get(&owner).into_iter().flatten() {
            let definition = &self.index[id];
            let bytes = self.locate(definition.span).bytes;
            let extent = self.locate(definition.span.to(definition.extent)).bytes;
            headings.push(Heading {
                name: definition.name.clone(),
                kind: definition.kind,
                extent: bytes.start..extent.end.max(bytes.end),
                bytes,
                parts: if depth > 1 { self.headings(Some(id), parts, depth - 1) } else { Vec::new() },
            });
        }
        headings.sort_by_key(|heading| heading.bytes.start);
        headings
    }
}

/// Analyses some files, and keeps those in which `find` finds a definition.
fn among(
    files: &[Source],
    workspace: &dyn Workspace,
    find: impl Fn(&Analysis) -> Option<DefinitionId>,
) -> Vec<(Analysis, DefinitionId)> {
    let mut found = Vec::new();
    for file in files {
        if let Some(analysis) = Analysis::new(file.name.as_ref(), workspace)
            && let Some(id) = find(&analysis)
        {
            found.push((analysis, id));
        }
    }
    found
}
