//! Type syntax: from a type as it was written to a [`TypeId`] with a layout.

use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::word::MAXINT;
use sicpas_base::{Message, Span, message};

use super::advice::in_pascal;
use super::names::{Found, Wanted};
use super::scope::{Constant, Meaning, key};
use super::types::{Field, Interval, TypeId, TypeKind, Types};
use super::wide::WORD;
use super::{ArrayOrder, Checker};
use crate::ids::{RoutineId, VariableId};
use crate::syntax::tree::{self, Name};
use crate::value::Scalar;

/// How deep arrays and records may lie within each other.
const DEEPEST: u32 = 1000;
/// How many variables are named for one type that is too large.
const MOST_BLAMED: usize = 5;

/// What is known about the types made so far.
#[derive(Default)]
pub(super) struct Made {
    /// Types that the checker makes for itself, each once.
    shared: FxHashMap<TypeKind, TypeId>,
    /// The types of expressions that are sets, by the type of the members and the size.
    pub(super) sets: FxHashMap<(TypeId, u32), TypeId>,
    /// Where in its record's list each field is, by its name in lower case.
    fields: FxHashMap<(TypeId, String), usize>,
    depths: FxHashMap<TypeId, u32>,
    /// In a TYPE section, the pointers whose targets are looked up at its end.
    pending: Option<Vec<(TypeId, Name)>>,
    /// For each enumeration that is written, a static array of its names.
    pub(super) spellings: FxHashMap<TypeId, VariableId>,
    /// The other hidden variables that there is one of, such as `input`.
    pub(super) globals: FxHashMap<String, VariableId>,
    /// The arrays and records that have a file among their parts.
    pub(super) with_files: FxHashSet<TypeId>,
    /// The name whose type is being defined, in lower case.
    defining: Option<String>,
    /// The place among the diagnostics of the error that the latest type, or a part of it, is too large.
    oversize: Option<usize>,
    /// The same for each type that has a name, by its block and that name in lower case.
    oversize_by_name: FxHashMap<(RoutineId, String), Option<usize>>,
}

impl Checker {
    pub(super) fn type_section(&mut self, definitions: &[(Name, tree::Type)]) {
        self.made.pending = Some(Vec::new());
        for (name, definition) in definitions {
            self.made.defining = Some(key(&name.text));
            self.made.oversize = None;
            let ty = self.denoted(definition);
            self.made.defining = None;
            self.made.oversize_by_name.insert((self.here, key(&name.text)), self.made.oversize);
            self.program.types.name_if_anonymous(ty, &name.text);
            self.declare(name, Meaning::Type(ty));
        }
        for (pointer, name) in self.made.pending.take().unwrap_or_default() {
            let target = self.named_type(&name).unwrap_or(Types::UNKNOWN);
            self.program.types.point(pointer, target);
        }
    }

    /// The type of some variables. If it is too large, the error that says so is given their names.
    pub(super) fn type_of_declared(&mut self, names: &[Name], written: &tree::Type) -> TypeId {
        self.made.oversize = None;
        let ty = self.denoted(written);
        if let Some(error) = self.made.oversize.and_then(|position| self.diagnostics.get_mut(position)) {
            for name in names.iter().take(MOST_BLAMED.saturating_sub(error.notes.len())) {
                error.notes.push(message!("variable-of-large-type", name = name.text));
            }
        }
        ty
    }

    /// The type that is written, or the unknown type after a mistake.
    pub(super) fn denoted(&mut self, written: &tree::Type) -> TypeId {
        let ty = match &written.kind {
            // A name's scope is the whole of its block, so this cannot mean a type of a surrounding one.
            tree::TypeKind::Named(name) if self.made.defining == Some(key(&name.text)) => {
                let help = message!("type-within-itself.help", name = name.text);
                self.error_with(name.span, message!("type-within-itself", name = name.text), Some(help))
            }
            tree::TypeKind::Named(name) => {
                let ty = self.named_type(name);
                self.recall_oversize(name, ty)
            }
            tree::TypeKind::Qualified(unit, name) => {
                let ty = self.qualified(unit, name).and_then(|found| self.found_type(found, name));
                self.recall_oversize(name, ty)
            }
            tree::TypeKind::File(component) => self.file_type(component),
            tree::TypeKind::Procedural(heading) => Some(self.procedural_type(heading)),
            tree::TypeKind::Open(_) => {
                self.refuse(written.span, message!("no-dynamic-arrays"), message!("no-dynamic-arrays.help"))
            }
            tree::TypeKind::Conformant(..) => self.error(written.span, message!("conformant-not-parameter")),
            tree::TypeKind::Sized(name, room) => self.sized_string(name, room),
            tree::TypeKind::Enumeration(names) => Some(self.enumeration(names)),
            tree::TypeKind::Subrange(low, high) => self.subrange(low, high, written.span),
            tree::TypeKind::Array(indices, element) => self.array(indices, element, written.span),
            tree::TypeKind::Record(fields) => self.record(fields, written.span),
            tree::TypeKind::Set(member) => self.set(member),
            tree::TypeKind::Pointer(target) => self.pointer(target),
            tree::TypeKind::Error => self.give_up(),
        };
        ty.unwrap_or(Types::UNKNOWN)
    }

    /// Passes on the type that a name stands for, and notes whether its definition was too large.
    fn recall_oversize(&mut self, name: &Name, ty: Option<TypeId>) -> Option<TypeId> {
        let defined = |block| self.made.oversize_by_name.get(&(block, key(&name.text))).copied();
        let nearest = self.program.surroundings(self.here).find_map(defined);
        if let Some(error) = nearest.flatten() {
            self.made.oversize = Some(error);
        }
        ty
    }

    pub(super) fn shared_type(&mut self, kind: TypeKind) -> TypeId {
        *self.made.shared.entry(kind).or_insert_with_key(|kind| self.program.types.add(kind.clone()))
    }

    fn named_type(&mut self, name: &Name) -> Option<TypeId> {
        let found = self.resolve(name, Wanted::Type)?;
        self.found_type(found, name)
    }

    fn found_type(&mut self, found: Found, name: &Name) -> Option<TypeId> {
        match (self.as_type(&found, name), in_pascal(&name.text, Wanted::Type)) {
            (Some(ty), _) => Some(ty),
            (None, Some(meant)) => self.error_with(
                name.span,
                message!("not-a-type", name = name.text),
                Some(message!("name-meant", meant)),
            ),
            (None, None) => self.misused(name, &found, message!("a-type")),
        }
    }

    pub(super) fn ordinal_type(&mut self, written: &tree::Type, misfit: fn(String) -> Message) -> Option<TypeId> {
        let ty = self.denoted(written);
        if ty == Types::UNKNOWN {
            return self.give_up();
        }
        if self.types().bounds(ty).is_none() && !self.is_wide(ty) {
            let message = misfit(self.types().describe(ty));
            return self.error_with(written.span, message, Some(message!("subscript-not-ordinal.help")));
        }
        Some(ty)
    }

    fn sized_string(&mut self, name: &Name, room: &tree::Expression) -> Option<TypeId> {
        if self.named_type(name)? != Types::STRING {
            let help = message!("sized-type.help", name = name.text);
            return self.error_with(name.span, message!("sized-type"), Some(help));
        }
        match self.constant_of(room, Types::INTEGER)? {
            room @ 1..=255 => Some(self.program.types.add(TypeKind::String(room as u8))),
            other => self.error(room.span, message!("string-size", other)),
        }
    }

    fn enumeration(&mut self, names: &[Name]) -> TypeId {
        let ty = self.program.types.add(TypeKind::Enumeration(names.iter().map(|name| name.text.clone()).collect()));
        for (value, name) in (0..).zip(names) {
            self.declare(name, Meaning::Constant(Constant::Word(value, ty)));
        }
        ty
    }

    fn subrange(&mut self, first: &tree::Expression, last: &tree::Expression, span: Span) -> Option<TypeId> {
        let (low, host) = self.any_ordinal_constant(first)?;
        let high = self.constant_like(last, host)?;
        let values = Interval { low, high };
        let ty = self.program.types.add(match WORD.covers(values) && WORD.covers(Interval { low: high, high: low }) {
            true => TypeKind::Subrange { host, low: low as i32, high: high as i32 },
            false => TypeKind::Wide(values),
        });
        self.found.has_wide_types |= self.is_wide(ty);
        if low > high {
            let message = message!("empty-subrange", ty = self.types().describe(ty));
            return self.error_with(span, message, Some(message!("empty-subrange.help")));
        }
        Some(ty)
    }

    fn array(&mut self, indices: &[tree::Type], element: &tree::Type, span: Span) -> Option<TypeId> {
        let indices: Vec<_> = indices.iter().map(|index| self.subscript_type(index)).collect();
        let mut ty = self.denoted(element);
        for (later, index) in indices.into_iter().rev().enumerate() {
            ty = self.structured(TypeKind::Array { index: index?, element: ty }, span)?;
            if later > 0 && self.options.array_order == ArrayOrder::Column {
                self.program.types.interleave(ty);
            }
        }
        Some(ty)
    }

    fn subscript_type(&mut self, written: &tree::Type) -> Option<TypeId> {
        match self.symbolic_bounds(written) {
            Some(bounds) => self.symbolic_subrange(bounds, written.span),
            None => self.ordinal_type(written, |ty| message!("subscript-not-ordinal", ty)),
        }
    }

    /// Makes an array or record type that is within the limits.
    fn structured(&mut self, kind: TypeKind, span: Span) -> Option<TypeId> {
        let depth_of = |ty| self.made.depths.get(ty).copied().unwrap_or(0);
        let depth = 1 + match &kind {
            TypeKind::Array { element, .. } => depth_of(element),
            TypeKind::Record(fields) => fields.iter().map(|field| depth_of(&field.ty)).max().unwrap_or(0),
            _ => 0,
        };
        if depth > DEEPEST {
            return self.error(span, message!("types-too-deep", deepest = DEEPEST));
        }
        let has_file = match &kind {
            TypeKind::Array { element, .. } => self.holds_a_file(*element),
            TypeKind::Record(fields) => fields.iter().any(|field| self.holds_a_file(field.ty)),
            _ => false,
        };
        let ty = self.program.types.add(kind);
        if has_file {
            self.made.with_files.insert(ty);
        }
        if self.types().size(ty) > MAXINT as u32 {
            self.made.oversize = Some(self.diagnostics.len());
            return self.error_with(span, message!("type-too-large"), Some(message!("variables-too-large.help")));
        }
        self.made.depths.insert(ty, depth);
        Some(ty)
    }

    fn record(&mut self, written: &tree::Fields, span: Span) -> Option<TypeId> {
        let mut laid = Vec::new();
        self.lay_out(written, 0, &mut laid);
        let ty = self.structured(TypeKind::Record(laid.iter().map(|(field, _)| field.clone()).collect()), span)?;
        for (position, (field, span)) in laid.into_iter().enumerate() {
            if self.made.fields.insert((ty, key(&field.name)), position).is_some() && !field.name.is_empty() {
                self.error::<()>(span, message!("duplicate-field", name = field.name));
            }
        }
        Some(ty)
    }

    /// Puts fields one after another from `offset`; every variant starts where they end.
    fn lay_out(&mut self, written: &tree::Fields, mut offset: u32, laid: &mut Vec<(Field, Span)>) {
        let mut place = |this: &Self, name: &Name, ty| {
            laid.push((Field { name: name.text.clone(), ty, offset, is_in_variant: false }, name.span));
            offset = offset.saturating_add(this.types().size(ty));
        };
        for (names, written) in &written.fixed {
            let ty = self.denoted(written);
            self.refuse_symbolic(ty, written.span);
            names.iter().for_each(|name| place(self, name, ty));
        }
        let Some(variants) = &written.variants else { return };
        let tag = self.ordinal_type(&variants.ty, |ty| message!("tag-not-ordinal", ty));
        if let Some(name) = &variants.tag {
            place(self, name, tag.unwrap_or(Types::UNKNOWN));
        }
        let mut taken = Default::default();
        let mut arms = Vec::new();
        for (labels, fields) in &variants.arms {
            if let Some(tag) = tag {
                self.case_labels(labels, if self.is_wide(tag) { Types::INTEGER } else { tag }, &mut taken);
            }
            let mut arm = Vec::new();
            self.lay_out(fields, offset, &mut arm);
            arms.push(arm);
        }
        if variants.tag.is_none() {
            self.warn_of_overlaid_bytes(&arms);
        }
        self.align_lone_bytes(&mut arms);
        for (field, span) in arms.into_iter().flatten() {
            laid.push((Field { is_in_variant: true, ..field }, span));
        }
    }

    /// A word's low byte is its last. A variant that is one byte lies there if another starts with an ordinal word, so
    /// that each reads as the other's value, as in Free Pascal.
    fn align_lone_bytes(&self, variants: &mut [Vec<(Field, Span)>]) {
        let types = self.types();
        let is_ordinal =
            |field: &Field, scalar| types.bounds(field.ty).is_some() && types.scalar(field.ty) == Some(scalar);
        if !variants.iter().filter_map(|fields| fields.first()).any(|(field, _)| is_ordinal(field, Scalar::Word)) {
            return;
        }
        for fields in variants {
            if let [(field, _)] = fields.as_mut_slice()
                && is_ordinal(field, Scalar::Byte)
            {
                field.offset = field.offset.saturating_add(types.word_size() - 1);
            }
        }
    }

    pub(super) fn field_of(&self, record: TypeId, name: &str) -> Option<&Field> {
        let TypeKind::Record(fields) = self.types().kind(record) else { return None };
        self.made.fields.get(&(record, key(name))).map(|&position| &fields[position])
    }

    /// Whether any record has a field of this name.
    pub(super) fn is_field_name(&self, name: &str) -> bool {
        self.made.fields.keys().any(|(_, field)| field.eq_ignore_ascii_case(name))
    }

    fn set(&mut self, written: &tree::Type) -> Option<TypeId> {
        let member = self.ordinal_type(written, |ty| message!("member-not-ordinal", ty))?;
        if !matches!(self.types().bounds(member), Some((0.., ..=255))) {
            let message = message!("set-type-too-large", ty = self.types().describe(member));
            return self.error_with(written.span, message, Some(message!("set-type-too-large.help")));
        }
        Some(self.program.types.add(TypeKind::Set(member)))
    }

    fn pointer(&mut self, target: &Name) -> Option<TypeId> {
        let pointer = self.program.types.add(TypeKind::Pointer(Types::UNKNOWN));
        match &mut self.made.pending {
            Some(pending) => pending.push((pointer, target.clone())),
            None => {
                let target = self.named_type(target)?;
                self.program.types.point(pointer, target);
            }
        }
        Some(pointer)
    }
}
