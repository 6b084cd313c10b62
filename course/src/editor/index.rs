//! A cross-reference table: every name that is written in a text, and the definition that it stands for.
//!
//! Each language has its own way to make one. Going to a definition, finding references, renaming and the outline then
//! need know nothing of the language.

use std::ops::{Index as IndexOf, IndexMut};

use sicpas_base::Span;

/// What a name is defined as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A constant, a value of an enumeration, an EQU or a terminal.
    Constant,
    /// A type.
    Type,
    /// A variable, or the label of some data.
    Variable,
    /// A parameter of a routine or a macro.
    Parameter,
    /// A field of a record.
    Field,
    /// A procedure, a function or a macro.
    Routine,
    /// The label of a statement.
    Label,
    /// A Pascal unit.
    Unit,
    /// A control section.
    Section,
    /// A name in EXTREF that another file defines.
    External,
    /// A nonterminal.
    Rule,
}

/// Which definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DefinitionId(usize);

pub(super) struct Definition {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// Its name, where it is defined.
    pub(super) span: Span,
    /// All of the text that defines it.
    pub(super) extent: Span,
    /// The routine, type, macro or section that it is a part of.
    pub(super) owner: Option<DefinitionId>,
}

/// One place where a name is written.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) span: Span,
    /// A name that is predefined or undefined has none.
    pub(super) definition: Option<DefinitionId>,
}

#[derive(Default)]
pub(super) struct Index {
    definitions: Vec<Definition>,
    pub(super) mentions: Vec<Mention>,
    /// The names whose meaning a mistake hides.
    pub(super) unread: Vec<Span>,
}

impl Index {
    /// Adds a definition, which is also the first mention of its name.
    pub(super) fn define(&mut self, name: &str, kind: Kind, span: Span, owner: Option<DefinitionId>) -> DefinitionId {
        let id = DefinitionId(self.definitions.len());
        self.definitions.push(Definition { name: name.to_owned(), kind, span, extent: span, owner });
        self.mention(span, Some(id));
        id
    }

    pub(super) fn mention(&mut self, span: Span, definition: Option<DefinitionId>) {
        if !span.is_empty() {
            self.mentions.push(Mention { span, definition });
        }
    }

    /// Puts the mentions in the order of the text, each once.
    pub(super) fn sort(&mut self) {
        self.mentions.sort_by_key(|mention| mention.span);
        self.mentions.dedup_by_key(|mention| mention.span);
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = DefinitionId> + use<> {
        (0..self.definitions.len()).map(DefinitionId)
    }

    pub(super) fn mentions_of(&self, id: DefinitionId) -> impl Iterator<Item = Span> {
        self.mentions.iter().filter(move |mention| mention.definition == Some(id)).map(|mention| mention.span)
    }
}

impl IndexOf<DefinitionId> for Index {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        &self.definitions[id.0]
    }
}

impl IndexMut<DefinitionId> for Index {
    fn index_mut(&mut self, id: DefinitionId) -> &mut Definition {
        &mut self.definitions[id.0]
    }
}
