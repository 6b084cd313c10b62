//! The names in declarations. A type as it was written is walked beside the type that the checker made of it, which is
//! how a field's declaration comes to be tied to its record.

use sicpas_compiler::check::types::{TypeId, TypeKind};
use sicpas_compiler::syntax::tree::{
    Block, Declaration, ExpressionKind, Fields, Heading, Initializer, Name, Parameters, Routine, Type,
    TypeKind as Written,
};

use super::resolver::{Resolver, Scope, Sense, key};
use crate::editor::index::{DefinitionId, Kind};

impl Resolver<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        self.declarations(&block.declarations);
        self.statements(&block.statements);
    }

    pub(super) fn declarations(&mut self, declarations: &[Declaration]) {
        for declaration in declarations {
            match declaration {
                Declaration::Labels(names) => {
                    for name in names {
                        self.declare(name, Kind::Label);
                    }
                }
                Declaration::Constant(name, value) => {
                    self.expression(value);
                    self.declare(name, Kind::Constant);
                }
                Declaration::TypedConstant(name, written, value) => {
                    self.with_type(std::slice::from_ref(name), Kind::Constant, Some(written), Some(value));
                }
                Declaration::Variables(it) => {
                    self.with_type(&it.names, Kind::Variable, it.ty.as_ref(), it.initializer.as_ref());
                }
                Declaration::Types(definitions) => {
                    self.targets = Some(Vec::new());
                    for (name, written) in definitions {
                        self.with_type(std::slice::from_ref(name), Kind::Type, Some(written), None);
                    }
                    for target in self.targets.take().unwrap_or_default() {
                        self.refer(&target);
                    }
                }
                Declaration::Routine(routine) => self.routine(routine),
            }
        }
    }

    /// Declares some names, which come into scope only after their type.
    fn with_type(&mut self, names: &[Name], kind: Kind, written: Option<&Type>, value: Option<&Initializer>) {
        let ids: Vec<_> = names.iter().map(|name| self.define(name, kind)).collect();
        let ty = ids.iter().find_map(|&id| self.type_of(id));
        if let (Some(written), Some(&last)) = (written, ids.last()) {
            self.index[last].extent = written.span;
            let outer = self.owner.replace(last);
            self.written_type(written, ty);
            self.owner = outer;
        }
        if let Some(value) = value {
            self.initializer(value, ty);
        }
        for (name, id) in names.iter().zip(ids) {
            self.bind(name, id);
        }
    }

    fn written_type(&mut self, written: &Type, ty: Option<TypeId>) {
        match &written.kind {
            Written::Named(name) => _ = self.refer(name),
            Written::Sized(name, size) => {
                self.refer(name);
                self.expression(size);
            }
            Written::Enumeration(names) => {
                for name in names {
                    self.declare(name, Kind::Constant);
                }
            }
            Written::Subrange(low, high) => {
                self.expression(low);
                self.expression(high);
            }
            Written::Array(indices, element) => {
                let mut ty = ty;
                for index in indices {
                    self.written_type(index, None);
                    ty = self.element_of(ty);
                }
                self.written_type(element, ty);
            }
            Written::Record(fields) => self.record(fields, ty),
            Written::Set(inner) | Written::Open(inner) => self.written_type(inner, None),
            Written::File(component) => self.written_type(component, self.target_of(ty)),
            Written::Pointer(target) => match &mut self.targets {
                Some(targets) => targets.push(target.clone()),
                None => _ = self.refer(target),
            },
            Written::Qualified(unit, name) => match self.refer(unit) {
                Some(unit) => _ = self.refer_in_unit(unit, name),
                None => self.index.mention(name.span, None),
            },
            Written::Conformant(subscripts, element) => {
                for (_, index_type) in subscripts {
                    self.refer(index_type);
                }
                self.written_type(element, None);
            }
            Written::Procedural(heading) => _ = self.parameters(heading, Scope::new()),
            Written::Error => {}
        }
    }

    fn record(&mut self, written: &Fields, record: Option<TypeId>) {
        for (names, written) in &written.fixed {
            self.fields_of_one_type(names, written, record);
        }
        let Some(variants) = &written.variants else { return };
        self.fields_of_one_type(variants.tag.as_slice(), &variants.ty, record);
        for (labels, fields) in &variants.arms {
            self.ranges(labels);
            self.record(fields, record);
        }
    }

    fn fields_of_one_type(&mut self, names: &[Name], written: &Type, record: Option<TypeId>) {
        let mut ty = None;
        for name in names {
            let id = self.define(name, Kind::Field);
            if let Some(record) = record
                && let TypeKind::Record(fields) = self.program.types.kind(record)
                && let Some(field) = fields.iter().find(|field| field.name == name.text)
            {
                ty = Some(field.ty);
                self.names.senses.insert(id, Sense::Field(field.clone()));
                self.fields.entry(record).or_default().insert(key(name), id);
            }
        }
        self.written_type(written, ty);
    }

    fn initializer(&mut self, initializer: &Initializer, ty: Option<TypeId>) {
        match initializer {
            Initializer::Value(value) => _ = self.expression(value),
            Initializer::Elements(elements, _) => {
                for element in elements {
                    self.initializer(element, self.element_of(ty));
                }
            }
            Initializer::Fields(fields, _) => {
                for (name, value) in fields {
                    let field = self.refer_to_field(ty, name);
                    self.initializer(value, field.and_then(|field| self.type_of(field)));
                }
            }
        }
    }

    /// A routine that was announced by `forward` or in an interface is one definition, which is said to be at its body.
    fn routine(&mut self, Routine { heading, block }: &Routine) {
        let earlier = self.scopes.last().and_then(|scope| scope.get(&key(&heading.name))).copied();
        let (id, announced) = match earlier.and_then(|id| self.announced.remove_entry(&id)) {
            Some((id, parameters)) => {
                self.repeat(id, &heading.name);
                (id, parameters)
            }
            None => {
                let id = self.define(&heading.name, Kind::Routine);
                self.bind(&heading.name, id);
                self.names.headings.insert(id, heading.name.span.to(last_span(heading)));
                (id, Scope::new())
            }
        };
        let outer = self.owner.replace(id);
        let parameters = self.parameters(heading, announced);
        match block {
            Some(block) => {
                self.index[id].extent = block.end;
                self.scopes.push(parameters);
                self.block(block);
                self.scopes.pop();
            }
            None => _ = self.announced.insert(id, parameters),
        }
        self.owner = outer;
    }

    /// Moves a definition to where it is written a second time.
    fn repeat(&mut self, id: DefinitionId, name: &Name) {
        self.index.mention(name.span, Some(id));
        self.index[id].span = name.span;
        self.learn(id, name);
    }

    /// Adds the parameters of a heading to those that were announced. Their types cannot see them.
    fn parameters(&mut self, heading: &Heading, mut scope: Scope) -> Scope {
        for group in &heading.parameters {
            let names = match group {
                Parameters::Data(_, names, written) => {
                    self.written_type(written, None);
                    names.iter().chain(bounds(written)).collect()
                }
                Parameters::Routine(inner) => {
                    self.parameters(inner, Scope::new());
                    vec![&inner.name]
                }
            };
            for name in names {
                match scope.get(&key(name)) {
                    Some(&id) => self.repeat(id, name),
                    None => _ = scope.insert(key(name), self.define(name, Kind::Parameter)),
                }
            }
        }
        if let Some(result) = &heading.result {
            self.written_type(result, None);
        }
        scope
    }
}

/// The names that a conformant array declares for its bounds.
fn bounds(mut written: &Type) -> Vec<&Name> {
    let mut names = Vec::new();
    while let Written::Conformant(subscripts, element) = &written.kind {
        for (range, _) in subscripts {
            if let Written::Subrange(low, high) = &range.kind
                && let (ExpressionKind::Name(low), ExpressionKind::Name(high)) = (&low.kind, &high.kind)
            {
                names.extend([low, high]);
            }
        }
        written = element;
    }
    names
}

/// The last part of a heading that the tree has kept.
fn last_span(heading: &Heading) -> sicpas_base::Span {
    match (&heading.result, heading.parameters.last()) {
        (Some(written), _) | (None, Some(Parameters::Data(_, _, written))) => written.span,
        (None, Some(Parameters::Routine(inner))) => last_span(inner),
        (None, None) => heading.name.span,
    }
}
