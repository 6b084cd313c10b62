//! Declaring names and finding out what they mean.

use sicpas_base::{Message, message};

use super::Checker;
use super::predefined::{self, Predefined};
use super::scope::{Meaning, Symbol, key};
use super::typed::{Place, Storage, Variable};
use super::types::{TypeId, TypeKind, Types};
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::primitive::Primitive;
use crate::syntax::tree::{Expression, ExpressionKind, Name};

/// What a name turned out to be.
pub(super) enum Found {
    Declared(Meaning),
    /// A field of the record of a WITH.
    Field(Place),
    Predefined(Predefined),
    /// Only the library sees these.
    Primitive(Primitive),
}

/// What a name is needed as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Type,
    Label,
    Routine,
    Value,
    /// A variable with parts: a subscript, a field or `^` follows.
    Structure,
    /// A procedure or a value: the name stands alone at the end of a fragment.
    Last,
}

/// The meaning of a name that has had its message.
pub(super) const UNKNOWN: Meaning = Meaning::Type(Types::UNKNOWN);

impl Checker {
    pub(super) fn declare(&mut self, name: &Name, meaning: Meaning) {
        self.declare_in(self.here, name, meaning);
    }

    fn declare_in(&mut self, block: RoutineId, name: &Name, meaning: Meaning) {
        let scope = self.program.scope_mut(block, self.here);
        match scope.get_mut(&key(&name.text)) {
            _ if name.text.is_empty() => self.failed = true,
            Some(earlier) if earlier.meaning != UNKNOWN => {
                let help = if earlier.name == name.text {
                    message!("duplicate-name.help")
                } else {
                    message!("duplicate-name.letter-case", earlier = earlier.name)
                };
                // Uses that were meant for the second declaration would look wrong for the first.
                earlier.meaning = UNKNOWN;
                self.error_with::<()>(name.span, message!("duplicate-name", name = name.text), Some(help));
            }
            _ => {
                let symbol = Symbol { name: name.text.clone(), span: name.span, meaning, uses: Vec::new() };
                scope.insert(key(&name.text), symbol);
            }
        }
    }

    /// Makes a variable of the block being checked, which no name leads to yet.
    pub(super) fn new_variable(&mut self, name: &Name, ty: TypeId, storage: Storage) -> VariableId {
        let Name { text, span } = name.clone();
        self.program.variables.push(Variable { name: text, span, ty, owner: self.here, storage, hidden: false })
    }

    /// Searches the records of WITH statements, then the blocks from the inside out, then the units, and last the
    /// predefined names.
    pub(super) fn meaning(&self, name: &Name) -> Option<Found> {
        self.search(name).map(|(found, _)| found)
    }

    /// The same, with the block that declares it and its position there, if one does.
    fn search(&self, name: &Name) -> Option<(Found, Option<(RoutineId, usize)>)> {
        if let Some(field) = self.body.withs.iter().rev().find_map(|record| self.select_field(record, name)) {
            return Some((Found::Field(field), None));
        }
        let entry = self.program.entry_of(self.here, &name.text);
        let result = self.result_named(name, entry.map(|(block, _)| block));
        if let Some((block, position)) = entry.filter(|_| result.is_none()) {
            let meaning = self.program.scope(block, self.here)[position].meaning.clone();
            return Some((Found::Declared(meaning), Some((block, position))));
        }
        let found = if let Some(result) = result {
            Found::Declared(Meaning::Variable(result))
        } else {
            let imported = self.imports().find_map(|(_, import)| self.exported(import, &name.text));
            imported.or_else(|| self.primitive_named(&name.text).map(Found::Primitive))?
        };
        Some((found, None))
    }

    /// The nearest function's result, if the name is `Result` and means that. `declarer` is the block that declares it.
    fn result_named(&self, name: &Name, declarer: Option<RoutineId>) -> Option<VariableId> {
        if !name.text.eq_ignore_ascii_case("result") || declarer.is_some() && !self.switches.at(name.span).own_result {
            return None;
        }
        let mut within_declarer = self.program.surroundings(self.here).take_while(|&block| Some(block) != declarer);
        within_declarer.find_map(|block| self.result_of(block))
    }

    /// The meaning of a name that is being used.
    pub(super) fn find(&mut self, name: &Name) -> Option<Found> {
        let (found, entry) = self.search(name)?;
        if let Some((block, position)) = entry {
            self.program.scope_mut(block, self.here)[position].uses.push(name.span);
        }
        Some(found)
    }

    /// The name that an expression is, with its unit if it is written `unit.name`.
    pub(super) fn as_name<'t>(&self, written: &'t Expression) -> Option<(Option<&'t Name>, &'t Name)> {
        match &written.kind {
            ExpressionKind::Name(name) => Some((None, name)),
            ExpressionKind::Field(unit, name) => match &unit.kind {
                ExpressionKind::Name(unit) if self.unit_named(unit).is_some() => Some((Some(unit), name)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The meaning of an expression that is a name. It does not count as a use.
    pub(super) fn named_by(&self, written: &Expression) -> Option<Found> {
        match self.as_name(written)? {
            (Some(unit), name) => self.exported(self.unit_named(unit)?, &name.text),
            (None, name) => self.meaning(name),
        }
    }

    /// The same as a use, which reports a name that is not declared.
    pub(super) fn lookup(&mut self, written: &Expression, wanted: Wanted) -> Option<Found> {
        match self.as_name(written)? {
            (Some(unit), name) => self.qualified(unit, name),
            (None, name) => self.resolve(name, wanted),
        }
    }

    fn select_field(&self, record: &Place, name: &Name) -> Option<Place> {
        let field = self.field_of(record.ty, &name.text)?;
        Some(record.clone().field(&field.name, field.offset, field.ty, name.span))
    }

    /// Finds a name, or reports that it is not declared.
    pub(super) fn resolve(&mut self, name: &Name, wanted: Wanted) -> Option<Found> {
        let found = self.find(name);
        let implicit = self.program.fragment && matches!(wanted, Wanted::Value | Wanted::Last) && !name.text.is_empty();
        match found {
            Some(Found::Declared(UNKNOWN)) => self.give_up(),
            Some(Found::Predefined(Predefined::Procedure(_))) if wanted == Wanted::Last => found,
            Some(Found::Predefined(predefined)) if implicit && !self.is_value_in_fragment(predefined, name) => {
                Some(self.declare_implicitly(name))
            }
            Some(found) => Some(found),
            None if implicit => Some(self.declare_implicitly(name)),
            None if name.text.is_empty() || self.skipped.contains(&key(&name.text)) => self.give_up(),
            None => {
                self.report_undeclared(name, wanted);
                self.declare(name, UNKNOWN);
                None
            }
        }
    }

    /// In `AREA := LENGTH * WIDTH` and `PI := 3`, an exercise means variables of its own.
    fn is_value_in_fragment(&self, predefined: Predefined, name: &Name) -> bool {
        use predefined::FileFunction::{Eof, Eoln};
        use predefined::Function::{File, Random};
        let is_value = matches!(
            predefined,
            Predefined::Word(..) | Predefined::Pi | Predefined::Function(File(Eof | Eoln) | Random)
        );
        is_value && !self.is_being_set(name)
    }

    /// A fragment's undeclared names are INTEGER variables.
    fn declare_implicitly(&mut self, name: &Name) -> Found {
        let variable = self.new_variable(name, Types::INTEGER, Storage::Static(None));
        self.program.variables[variable].owner = MAIN;
        self.declare_in(MAIN, name, Meaning::Variable(variable));
        self.program.routines[MAIN].scope[&key(&name.text)].uses.push(name.span);
        Found::Declared(Meaning::Variable(variable))
    }

    /// The type that a name stands for, if it stands for one.
    pub(super) fn as_type(&mut self, found: &Found, name: &Name) -> Option<TypeId> {
        match *found {
            Found::Declared(Meaning::Type(ty)) | Found::Predefined(Predefined::Type(ty)) => {
                self.found.has_wide_types |= self.is_wide(ty);
                Some(ty)
            }
            Found::Predefined(Predefined::Integers(low, high)) => {
                let ty = self.shared_type(TypeKind::Subrange { host: Types::INTEGER, low, high });
                self.program.types.name_if_anonymous(ty, &key(&name.text));
                Some(ty)
            }
            _ => None,
        }
    }

    /// Reports a name that means something else than is needed here.
    pub(super) fn misused<T>(&mut self, name: &Name, found: &Found, needed: Message) -> Option<T> {
        let is = match found {
            Found::Declared(Meaning::Constant(_))
            | Found::Predefined(Predefined::Word(..) | Predefined::Wide(_) | Predefined::Text(_) | Predefined::Pi) => {
                message!("a-constant")
            }
            Found::Declared(Meaning::Type(_)) | Found::Predefined(Predefined::Type(_) | Predefined::Integers(..)) => {
                message!("a-type")
            }
            Found::Declared(Meaning::Variable(_)) => message!("a-variable"),
            Found::Declared(Meaning::Label(_)) => message!("a-label"),
            Found::Field(_) => message!("a-field"),
            Found::Predefined(Predefined::File(_)) => message!("a-file"),
            Found::Predefined(Predefined::Function(_)) => message!("a-function"),
            Found::Declared(Meaning::Routine(routine)) if self.program.routines[*routine].returns.is_some() => {
                message!("a-function")
            }
            Found::Declared(Meaning::Routine(_))
            | Found::Predefined(Predefined::Procedure(_))
            | Found::Primitive(_) => message!("a-procedure"),
        };
        let hides = matches!(found, Found::Declared(_)) && predefined::find(predefined::SYSTEM, &name.text).is_some();
        let help = hides.then(|| message!("misused-name.help", name = name.text));
        self.error_with(name.span, message!("misused-name", needed, is, name = name.text), help)
    }
}
