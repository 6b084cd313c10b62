//! Declarations of procedures and functions.
//!
//! Blocks are numbered before any is checked, in the order in which their bodies open (Fig. 5.31). So a `forward`
//! declaration knows the number of a body that is still to come.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::{Span, message};

use super::Checker;
use super::names::UNKNOWN;
use super::scope::{Meaning, key};
use super::typed::{Routine, Storage};
use super::types::{TypeId, Types};
use crate::ids::{MAIN, RoutineId, UnitId, VariableId};
use crate::syntax::tree::{self, Block, Declaration, Name, Passing};

/// What a caller must know about a routine.
#[derive(Debug, Default)]
pub(super) struct Signature {
    pub(super) parameters: Vec<(Name, Formal)>,
    pub(super) returns: Option<TypeId>,
}

/// What a parameter takes.
#[derive(Debug)]
pub(super) enum Formal {
    Data(Passing, TypeId),
    Routine(Rc<Signature>),
}

/// What is known about the routines met so far.
#[derive(Default)]
pub(super) struct Headings {
    /// The number of each body, by the place of the name in its heading.
    numbers: FxHashMap<Span, RoutineId>,
    /// The first body of each name, in lower case, within a block.
    bodies: FxHashMap<(RoutineId, Option<UnitId>, String), RoutineId>,
    /// The names that each block declares, in lower case, whether or not their declarations have been reached.
    pub(super) all_names: FxHashSet<(RoutineId, Option<UnitId>, String)>,
    pub(super) signatures: FxHashMap<RoutineId, Rc<Signature>>,
    pub(super) of_parameters: FxHashMap<VariableId, Rc<Signature>>,
    /// Where each function keeps its result.
    pub(super) results: FxHashMap<RoutineId, VariableId>,
}

/// The routines with a body that a block declares.
fn bodies(declarations: &[Declaration]) -> impl Iterator<Item = (&Name, &Block)> {
    declarations.iter().filter_map(|declaration| match declaration {
        Declaration::Routine(routine) => Some((&routine.heading.name, routine.block.as_ref()?)),
        _ => None,
    })
}

fn declared_names(declaration: &Declaration) -> Vec<&Name> {
    match declaration {
        Declaration::Labels(names) | Declaration::Variables(tree::Variables { names, .. }) => names.iter().collect(),
        Declaration::Constant(name, _) | Declaration::TypedConstant(name, ..) => vec![name],
        Declaration::Types(definitions) => definitions.iter().map(|(name, _)| name).collect(),
        Declaration::Routine(routine) => vec![&routine.heading.name],
    }
}

impl Checker {
    pub(super) fn number_blocks(
        &mut self,
        name: &Name,
        block: &Block,
        parent: Option<RoutineId>,
        unit: Option<UnitId>,
    ) -> RoutineId {
        let level = parent.map_or(1, |parent| self.program.routines[parent].level + 1);
        let (Name { text, span }, Block { begin, end, .. }) = (name.clone(), block);
        let routine = Routine { name: text, span, parent, unit, level, begin: *begin, end: *end, ..Routine::default() };
        let outer = self.program.routines.push(routine);
        self.number_routines(&block.declarations, outer, unit);
        outer
    }

    pub(super) fn number_routines(&mut self, declarations: &[Declaration], outer: RoutineId, unit: Option<UnitId>) {
        let names = declarations.iter().flat_map(declared_names);
        self.routines.all_names.extend(names.map(|name| (outer, unit, key(&name.text))));
        for (name, block) in bodies(declarations) {
            let inner = self.number_blocks(name, block, Some(outer), unit);
            self.routines.numbers.insert(name.span, inner);
            self.routines.bodies.entry((outer, unit, key(&name.text))).or_insert(inner);
        }
    }

    pub(super) fn routine(&mut self, routine: &tree::Routine) {
        let heading = &routine.heading;
        let Some(block) = &routine.block else { return self.forward(heading) };
        let id = self.routines.numbers[&heading.name.span];
        let signature = match self.routines.signatures.get(&id).cloned() {
            Some(announced) => self.repeated_heading(heading, announced),
            None => self.declare_routine(heading, id),
        };
        let outer = (std::mem::replace(&mut self.here, id), std::mem::take(&mut self.body));
        self.body.span = block.begin;
        self.program.routines[id].returns = signature.returns;
        if let Some(ty) = signature.returns {
            self.declare_result(&heading.name, ty);
        }
        let mut previous = None;
        for (name, formal) in &signature.parameters {
            let ty = if let Formal::Data(_, ty) = *formal { Some(ty) } else { None };
            self.declare_parameter(name, formal, std::mem::replace(&mut previous, ty) != ty);
        }
        self.block(block, &[]);
        (self.here, self.body) = outer;
    }

    fn declare_routine(&mut self, heading: &tree::Heading, id: RoutineId) -> Rc<Signature> {
        let signature = self.signature(heading);
        self.program.routines[id].returns = signature.returns;
        self.routines.signatures.insert(id, Rc::clone(&signature));
        self.declare(&heading.name, Meaning::Routine(id));
        signature
    }

    fn forward(&mut self, heading: &tree::Heading) {
        let name = &heading.name;
        match self.routines.bodies.get(&(self.here, self.unit(), key(&name.text))) {
            Some(&id) => drop(self.declare_routine(heading, id)),
            None if self.skipped.contains(&key(&name.text)) => self.declare_unknown(name),
            None => {
                let message = match self.unit().filter(|_| self.here == MAIN) {
                    Some(_) => message!("export-without-body", name = name.text),
                    None => message!("forward-without-body", name = name.text),
                };
                self.error::<()>(name.span, message);
                self.declare_unknown(name);
            }
        }
    }

    fn declare_unknown(&mut self, name: &Name) {
        self.failed = true;
        self.declare(name, UNKNOWN);
    }

    /// After `forward`, ISO Pascal leaves the parameters out and Free Pascal repeats them.
    fn repeated_heading(&mut self, heading: &tree::Heading, announced: Rc<Signature>) -> Rc<Signature> {
        let is_bare = heading.parameters.is_empty() && heading.result.is_none();
        if is_bare && heading.is_function == announced.returns.is_some() {
            return announced;
        }
        let repeated = self.signature(heading);
        if !self.congruent(&repeated, &announced) {
            let message = message!("forward-heading-differs", name = heading.name.text);
            self.error_with::<()>(heading.name.span, message, Some(message!("forward-heading-differs.help")));
        }
        repeated
    }

    pub(super) fn signature(&mut self, heading: &tree::Heading) -> Rc<Signature> {
        let mut parameters = Vec::new();
        for group in &heading.parameters {
            match group {
                tree::Parameters::Data(passing, names, written) => {
                    let mut ty = self.parameter_type(written);
                    if *passing == Passing::Value && self.refuse_file(ty, written.span).is_none() {
                        ty = Types::UNKNOWN;
                    }
                    parameters.extend(names.iter().map(|name| (name.clone(), Formal::Data(*passing, ty))));
                }
                tree::Parameters::Routine(inner) => {
                    parameters.push((inner.name.clone(), Formal::Routine(self.signature(inner))))
                }
            }
        }
        let name = &heading.name.text;
        let span = heading.name.span;
        let returns = match (&heading.result, heading.is_function) {
            (Some(written), true) => {
                let ty = self.denoted(written);
                Some(self.refuse_file(ty, written.span).map_or(Types::UNKNOWN, |()| ty))
            }
            (None, false) => None,
            (None, true) => {
                let help = message!("no-result-type.help", name);
                self.error_with::<()>(span, message!("no-result-type", name), Some(help));
                Some(Types::UNKNOWN)
            }
            (Some(ty), false) => {
                let message = message!("procedure-with-result", name);
                self.error_with::<()>(ty.span, message, Some(message!("procedure-with-result.help")));
                Some(self.denoted(ty))
            }
        };
        Rc::new(Signature { parameters, returns })
    }

    /// Whether two routines are called in the same way.
    pub(super) fn congruent(&self, a: &Signature, b: &Signature) -> bool {
        let same_result = match (a.returns, b.returns) {
            (Some(x), Some(y)) => self.types().same(x, y),
            (x, y) => x == y,
        };
        let same_parameter = |pair: (&(Name, Formal), &(Name, Formal))| match (&pair.0.1, &pair.1.1) {
            (Formal::Data(p, x), Formal::Data(q, y)) => p == q && self.types().same(*x, *y),
            (Formal::Routine(x), Formal::Routine(y)) => self.congruent(x, y),
            _ => false,
        };
        same_result
            && a.parameters.len() == b.parameters.len()
            && a.parameters.iter().zip(&b.parameters).all(same_parameter)
    }

    /// A result that fits a register is a local variable. A larger one is where the caller says, in a first parameter.
    pub(super) fn declare_result(&mut self, name: &Name, ty: TypeId) {
        let variable = if self.types().scalar(ty).is_some() {
            let variable = self.new_variable(name, ty, Storage::Automatic);
            self.program.routines[self.here].result = Some(variable);
            variable
        } else {
            self.new_parameter(name, ty, Storage::Reference)
        };
        self.routines.results.insert(self.here, variable);
    }

    /// Where a function whose body has opened keeps its result.
    pub(super) fn result_of(&self, routine: RoutineId) -> Option<VariableId> {
        self.routines.results.get(&routine).copied()
    }

    pub(super) fn new_parameter(&mut self, name: &Name, ty: TypeId, storage: Storage) -> VariableId {
        let variable = self.new_variable(name, ty, storage);
        self.program.routines[self.here].parameters.push(variable);
        variable
    }

    fn declare_parameter(&mut self, name: &Name, formal: &Formal, opens_group: bool) {
        let variable = match *formal {
            Formal::Data(_, ty) if self.is_schema(ty) => self.schema_parameter(name, ty, opens_group),
            Formal::Routine(ref signature) => {
                let variable = self.new_parameter(name, Types::ROUTINE, Storage::Automatic);
                self.routines.of_parameters.insert(variable, Rc::clone(signature));
                variable
            }
            Formal::Data(Passing::Value | Passing::Const, ty) if self.types().scalar(ty).is_some() => {
                self.new_parameter(name, ty, Storage::Automatic)
            }
            Formal::Data(Passing::Const, ty) if self.is_wide(ty) => self.copied_parameter(name, ty),
            Formal::Data(Passing::Var | Passing::Const, ty) => self.new_parameter(name, ty, Storage::Reference),
            Formal::Data(Passing::Value, ty) => self.copied_parameter(name, ty),
        };
        if let Formal::Data(Passing::Const, _) = formal {
            self.read_only.insert(variable);
        }
        self.note_set(&self.place_of(variable, name.span));
        self.declare(name, Meaning::Variable(variable));
    }

    /// A large value arrives as an address, and the routine starts by making its own copy.
    fn copied_parameter(&mut self, name: &Name, ty: TypeId) -> VariableId {
        let original = self.new_parameter(name, ty, Storage::Reference);
        self.program.variables[original].hidden = true;
        self.reserve(name, ty, false);
        let copy = self.new_variable(name, ty, Storage::Automatic);
        self.copy(self.place_of(copy, name.span), self.place_of(original, name.span));
        copy
    }
}
