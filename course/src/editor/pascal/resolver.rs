//! Finds the declaration of every name in a syntax tree, by the rule of Fig. 5.31: the innermost scope that has it.
//!
//! The checker does this too, but it leaves a statement at its first mistake, and has no need to remember where a field
//! was declared. An editor must know every mention, in a text that is seldom right. So this walk keeps a stack of scopes
//! of its own, and takes from the checker only what each declaration means, such as the type whose fields follow a dot.

use std::collections::HashMap;

use indexmap::IndexMap;
use sicpas_base::{Span, stack};
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::Program;
use sicpas_compiler::check::types::{Field, TypeId};
use sicpas_compiler::syntax::tree::{Name, SwitchesAt, SyntaxTree, Unit};

use crate::editor::index::{DefinitionId, Index, Kind};

/// Some names, in lower case.
pub(super) type Scope = IndexMap<String, DefinitionId>;

/// What the checker made of a definition.
pub(super) enum Sense {
    Declared(Meaning),
    Field(Field),
}

/// What is learnt besides the index.
#[derive(Default)]
pub(super) struct Names {
    pub(super) senses: HashMap<DefinitionId, Sense>,
    /// The name, parameters and result of each routine.
    pub(super) headings: HashMap<DefinitionId, Span>,
    /// What could have stood at the probe.
    pub(super) offered: Vec<DefinitionId>,
    /// Whether the probe is in the tree, and not in text that the parser has passed over.
    pub(super) is_probe_reached: bool,
}

impl Names {
    /// The type of a variable, a field, a constant or a function's result; or the type that a name is.
    pub(super) fn type_of(&self, id: DefinitionId, program: &Program) -> Option<TypeId> {
        match self.senses.get(&id)? {
            Sense::Field(field) => Some(field.ty),
            Sense::Declared(Meaning::Constant(constant)) => Some(constant.ty()),
            Sense::Declared(Meaning::Type(ty)) => Some(*ty),
            Sense::Declared(Meaning::Variable(variable)) => Some(program.variables[*variable].ty),
            Sense::Declared(Meaning::Routine(routine)) => program.routines[*routine].returns,
            Sense::Declared(Meaning::Label(_)) => None,
        }
    }
}

pub(super) struct Resolver<'a> {
    pub(super) program: &'a Program,
    switches: SwitchesAt,
    /// The checker's symbols, by where they are declared.
    meanings: HashMap<Span, &'a Meaning>,
    pub(super) index: Index,
    pub(super) names: Names,
    /// From the outermost to the innermost. A WITH adds one, with the fields of its record.
    pub(super) scopes: Vec<Scope>,
    /// What is being declared.
    pub(super) owner: Option<DefinitionId>,
    /// The fields of each record type.
    pub(super) fields: HashMap<TypeId, Scope>,
    /// The parameters of each routine whose body is still to come.
    pub(super) announced: HashMap<DefinitionId, Scope>,
    /// In a TYPE section, the targets of pointers, which are looked up at its end.
    pub(super) targets: Option<Vec<Name>>,
    units: Scope,
    /// What the interface of each unit declares. It is empty while that is being walked.
    exports: HashMap<DefinitionId, Scope>,
    /// The name for which completions are wanted.
    probe: Option<Span>,
}

pub(super) fn key(name: &Name) -> String {
    name.text.to_ascii_lowercase()
}

impl<'a> Resolver<'a> {
    pub(super) fn resolve(tree: &SyntaxTree, program: &'a Program, probe: Option<Span>) -> (Index, Names) {
        let scopes = program.routines.iter().map(|it| &it.scope).chain(program.units.iter().map(|it| &it.scope));
        let mut resolver = Self {
            program,
            switches: tree.switches.clone(),
            meanings: scopes.flat_map(|scope| scope.values()).map(|symbol| (symbol.span, &symbol.meaning)).collect(),
            index: Index::default(),
            names: Names::default(),
            scopes: Vec::new(),
            owner: None,
            fields: HashMap::new(),
            announced: HashMap::new(),
            targets: None,
            units: Scope::new(),
            exports: HashMap::new(),
            probe,
        };
        stack::with_room(|| resolver.tree(tree));
        (resolver.index, resolver.names)
    }

    fn tree(&mut self, tree: &SyntaxTree) {
        for unit in &tree.units {
            let id = self.define(&unit.name, Kind::Unit);
            self.index[id].extent = unit.span;
            self.units.insert(key(&unit.name), id);
        }
        for unit in &tree.units {
            self.interface(unit, tree);
        }
        for unit in &tree.units {
            self.implementation(unit);
        }
        self.owner = None;
        self.open(&tree.uses, Scope::new());
        if let Some(name) = &tree.name {
            self.index.mention(name.span, None);
        }
        self.block(&tree.block);
        for file in &tree.files {
            self.refer(file);
        }
        self.names.is_probe_reached = self.index.mentions.iter().any(|mention| Some(mention.span) == self.probe);
        if !self.names.is_probe_reached {
            // The global names are the best guess.
            self.offer_all_in_scope();
        }
    }

    /// An interface needs those of the units that it uses, wherever they are in the text.
    fn interface(&mut self, unit: &Unit, tree: &SyntaxTree) {
        let id = self.units[&key(&unit.name)];
        if self.exports.contains_key(&id) {
            return;
        }
        self.exports.insert(id, Scope::new());
        for name in &unit.interface.uses {
            if let Some(used) = tree.units.iter().find(|other| key(&other.name) == key(name)) {
                self.interface(used, tree);
            }
        }
        self.owner = Some(id);
        self.open(&unit.interface.uses, Scope::new());
        self.declarations(&unit.interface.declarations);
        self.exports.insert(id, self.scopes.pop().unwrap_or_default());
    }

    fn implementation(&mut self, unit: &Unit) {
        let id = self.units[&key(&unit.name)];
        self.owner = Some(id);
        self.open(&[unit.interface.uses.as_slice(), &unit.implementation.uses].concat(), self.exports[&id].clone());
        self.scopes[0].insert(key(&unit.name), id);
        self.declarations(&unit.implementation.declarations);
        for block in unit.initialization.iter().chain(&unit.finalization) {
            self.block(block);
        }
    }

    /// Starts a file: its own scope lies within those of the units after USES, and they within the units' names.
    fn open(&mut self, uses: &[Name], own: Scope) {
        self.scopes = vec![Scope::new()];
        for name in uses {
            let unit = self.units.get(&key(name)).copied();
            self.index.mention(name.span, unit);
            if let Some(unit) = unit {
                self.scopes[0].insert(key(name), unit);
                self.scopes.extend(self.exports.get(&unit).cloned());
            }
        }
        self.scopes.push(own);
    }

    /// Makes a definition, which no scope has yet.
    pub(super) fn define(&mut self, name: &Name, kind: Kind) -> DefinitionId {
        let id = self.index.define(&name.text, kind, name.span, self.owner);
        self.learn(id, name);
        id
    }

    /// Notes what the checker has for the declaration at `name`.
    pub(super) fn learn(&mut self, id: DefinitionId, name: &Name) {
        if let Some(&meaning) = self.meanings.get(&name.span) {
            self.names.senses.insert(id, Sense::Declared(meaning.clone()));
        }
    }

    /// Puts a definition into the innermost scope.
    pub(super) fn bind(&mut self, name: &Name, id: DefinitionId) {
        if let Some(scope) = self.scopes.last_mut().filter(|_| !name.text.is_empty()) {
            scope.insert(key(name), id);
        }
    }

    pub(super) fn declare(&mut self, name: &Name, kind: Kind) {
        let id = self.define(name, kind);
        self.bind(name, id);
    }

    pub(super) fn type_of(&self, id: DefinitionId) -> Option<TypeId> {
        self.names.type_of(id, self.program)
    }

    fn offer_all_in_scope(&mut self) {
        self.names.offered = self.scopes.iter().rev().flat_map(|scope| scope.values().copied()).collect();
    }

    /// A name that is used by itself.
    pub(super) fn refer(&mut self, name: &Name) -> Option<DefinitionId> {
        if self.probe == Some(name.span) {
            self.offer_all_in_scope();
        }
        let key = key(name);
        let found = self.scopes.iter().rev().find_map(|scope| scope.get(&key)).copied();
        let found = found.filter(|&id| key != "result" || !self.is_hidden_by_result(id, name));
        // A fragment declares a variable by using it.
        if found.is_none() && matches!(self.meanings.get(&name.span), Some(Meaning::Variable(_))) {
            let id = self.define(name, Kind::Variable);
            self.index[id].owner = None;
            self.scopes[0].insert(key, id);
            return Some(id);
        }
        self.index.mention(name.span, found);
        found
    }

    /// Whether a declared `result` lies outside the nearest function, in a mode where that has a `Result` of its own.
    fn is_hidden_by_result(&self, id: DefinitionId, name: &Name) -> bool {
        let owners = std::iter::successors(self.owner, |&inner| self.index[inner].owner);
        let mut within = owners.take_while(|&owner| Some(owner) != self.index[id].owner);
        self.switches.at(name.span).own_result
            && self.index[id].kind != Kind::Field
            && within.any(|owner| self.index[owner].kind == Kind::Routine && self.type_of(owner).is_some())
    }

    /// A name after the dot that follows a unit's. A unit can also reach its private names so.
    pub(super) fn refer_in_unit(&mut self, unit: DefinitionId, name: &Name) -> Option<DefinitionId> {
        let mut scope = self.exports.get(&unit).cloned().unwrap_or_default();
        for (key, &id) in self.scopes.iter().flatten() {
            if self.index[id].owner == Some(unit) {
                scope.insert(key.clone(), id);
            }
        }
        self.refer_within(&scope, name)
    }

    /// A field of a record whose type may be unknown.
    pub(super) fn refer_to_field(&mut self, record: Option<TypeId>, name: &Name) -> Option<DefinitionId> {
        let Some(fields) = record.and_then(|record| self.fields.get(&record)).cloned() else {
            self.index.mention(name.span, None);
            self.index.unread.push(name.span);
            return None;
        };
        self.refer_within(&fields, name)
    }

    fn refer_within(&mut self, scope: &Scope, name: &Name) -> Option<DefinitionId> {
        if self.probe == Some(name.span) {
            self.names.offered = scope.values().copied().collect();
        }
        let found = scope.get(&key(name)).copied();
        self.index.mention(name.span, found);
        found
    }
}
