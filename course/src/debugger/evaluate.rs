//! What a name means where the program has stopped, and what it holds.
//!
//! An expression goes through the compiler's own parser and checker, as if it stood in the chosen frame, and the tree
//! interpreter works it out. The debug information says whether each variable is in memory, in a register, or nowhere.

use sicpas_assembler::isa::Register;
use sicpas_base::{Source, Span, message, word};
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::{self, Storage};
use sicpas_compiler::check::types::{TypeId, TypeKind};
use sicpas_compiler::check::watch::{Watch, check_watch};
use sicpas_compiler::executable::{Activation, Location};
use sicpas_compiler::ids::{MAIN, RoutineId, VariableId};
use sicpas_compiler::interpret::tree::watch::{self, Refusal, Whereabouts};
use sicpas_compiler::syntax::tree::{Dialect, Statement, StatementKind};
use sicpas_compiler::syntax::{self, Scanned};
use sicpas_simulator::Machine;

use super::points::register_bytes;
use super::{Answer, Debugger};
use crate::program::variables::ValueShape;
use crate::program::{Compiled, state, values};

/// What an expression stands for.
pub(super) struct Value {
    pub(super) shape: ValueShape,
    pub(super) location: ValueLocation,
}

pub(super) enum ValueLocation {
    /// With the routine and the record that it is part of, if it is local.
    Memory(u32, Option<(RoutineId, u32)>),
    Register(Register),
    /// A constant, or the result of arithmetic.
    Nowhere(Vec<u8>),
    /// The same, of a type that the program does not have, and so already written out.
    Written(String),
    OptimisedOut,
}

/// One frame of a Pascal program.
pub(super) struct Scope<'d> {
    pub(super) program: &'d typed::Program,
    compiled: &'d Compiled,
    machine: &'d Machine,
    chain: Vec<Activation>,
    frame: usize,
}

impl Debugger {
    /// `None` unless the program is in Pascal.
    pub(super) fn scope(&self, frame: usize) -> Option<Scope<'_>> {
        let compiled = self.program.compiled()?;
        let program = compiled.typed.as_ref()?;
        Some(Scope { program, compiled, machine: self.machine(), chain: self.activations(), frame })
    }
}

impl Value {
    /// Its `size` bytes.
    pub(super) fn bytes(&self, size: u32, machine: &Machine) -> Answer<Vec<u8>> {
        match &self.location {
            ValueLocation::Memory(address, _) => {
                let bytes = machine.memory().get(*address as usize..*address as usize + size as usize);
                bytes.map(<[u8]>::to_vec).ok_or(message!("address-outside-memory", address = format!("{address:06X}")))
            }
            ValueLocation::Register(register) => {
                let mut bytes = register_bytes(machine, *register);
                Ok(bytes.split_off(bytes.len().saturating_sub(size as usize)))
            }
            ValueLocation::Nowhere(bytes) => Ok(bytes.clone()),
            ValueLocation::Written(text) => Err(message!("unsuitable-value", text)),
            ValueLocation::OptimisedOut => Err(message!("needs-optimised-out")),
        }
    }
}

impl Scope<'_> {
    pub(super) fn routine(&self) -> RoutineId {
        self.chain.get(self.frame).map_or(MAIN, |activation| activation.routine)
    }

    /// The variables that hold the arguments, as they were declared. A large value arrives as a hidden address, and is
    /// found there until the routine has made its own copy.
    pub(super) fn arguments(&self) -> impl Iterator<Item = VariableId> {
        let (routine, variables) = (&self.program.routines[self.routine()], &self.program.variables);
        let site = self.compiled.executable.site(self.machine.pc());
        let is_copying = self.frame == 0 && site.is_some_and(|site| site.span == routine.begin);
        let has_large_result = routine.returns.is_some() && routine.result.is_none();
        routine.parameters.iter().skip(has_large_result.into()).filter_map(move |&id| {
            if !variables[id].hidden {
                return Some(id);
            }
            let is_copy = |&other: &VariableId| {
                variables[other].span == variables[id].span && !routine.parameters.contains(&other)
            };
            self.visible().find(is_copy).map(|copy| if is_copying { id } else { copy })
        })
    }

    pub(super) fn evaluate(&self, text: &str) -> Answer<Value> {
        self.value_of(&self.check(text)?)
    }

    /// The first frame, from this one outwards, in which the variables of an expression exist.
    pub(super) fn first_to_see(mut self, watch: &Watch) -> Option<Self> {
        while !watch.is_in_scope(self.routine()) {
            self.frame = Some(self.frame + 1).filter(|&caller| caller < self.chain.len())?;
        }
        Some(self)
    }

    pub(super) fn value_of(&self, watch: &Watch) -> Answer<Value> {
        let evaluated = watch::evaluate(watch, self.machine.memory(), &|id| self.whereabouts(id));
        let (ty, whereabouts) = evaluated.map_err(|refusal| match refusal {
            Refusal::Fault(fault) => fault.diagnostic(&Default::default()).message,
            Refusal::Lost => message!("needs-optimised-out"),
            Refusal::HasEffects => message!("expression-has-effects"),
        })?;
        let whole = watch
            .variable()
            .filter(|id| id.index() < self.program.variables.len())
            .map(|id| self.variable(id).location);
        let schema = ty.filter(|&ty| matches!(watch.program.types.kind(ty), TypeKind::Schema { .. }));
        let location = match (whereabouts, whole) {
            (Whereabouts::At(address), Some(ValueLocation::Memory(_, record))) => {
                ValueLocation::Memory(address, record)
            }
            (Whereabouts::At(address), _)
                if let Some(elements) = schema.and_then(|ty| self.array_argument(ty, address)) =>
            {
                ValueLocation::Written(elements)
            }
            (Whereabouts::At(address), _) => ValueLocation::Memory(address, None),
            (Whereabouts::Known(_), Some(ValueLocation::Register(register))) => ValueLocation::Register(register),
            (Whereabouts::Known(bytes), _) => ValueLocation::Nowhere(bytes),
            (Whereabouts::Lost, _) => ValueLocation::OptimisedOut,
        };
        let value = Value { shape: ValueShape::Bytes(0), location };
        match ty {
            Some(ty) if self.program.types.has(ty) => Ok(Value { shape: ValueShape::Typed(ty), ..value }),
            Some(ty) => {
                let bytes = value.bytes(watch.program.types.size(ty), self.machine)?;
                Ok(Value { location: ValueLocation::Written(values::show(&watch.program.types, ty, &bytes)), ..value })
            }
            None => Ok(value),
        }
    }

    pub(super) fn check(&self, text: &str) -> Answer<Watch> {
        let at = self.chain.get(self.frame).map(|activation| activation.span).unwrap_or_default();
        self.check_at(text, self.routine(), at)
    }

    /// Checks an expression as if it stood at the place `at` in `routine`, which need not be active.
    pub(super) fn check_at(&self, text: &str, routine: RoutineId, at: Span) -> Answer<Watch> {
        // As the right side of an assignment, a name by itself is not taken for a call.
        let assignment =
            Source::new("", format!("it := {text}")).with_encoding(self.compiled.unit.source.encoding.clone());
        let options = syntax::Options { dialect: Some(Dialect::Standard), ..Default::default() };
        let (typed, diagnostics) = syntax::parse(&Scanned::alone(assignment), &options);
        let ([Statement { kind: StatementKind::Assign(_, expression), .. }], []) =
            (&typed.block.statements[..], &diagnostics[..])
        else {
            return Err(message!("not-an-expression", text));
        };
        let Compiled { unit, options, .. } = self.compiled;
        let (tree, _) = syntax::parse(unit.scanned(), &options.syntax);
        check_watch((&tree, &options.check), routine, at, expression).map_err(|error| match error.help {
            Some(help) => message!("error-with-help", help, error = error.message),
            None => error.message,
        })
    }

    /// Where a variable's own bytes are. For a reference, those are an address.
    fn whereabouts(&self, id: VariableId) -> Whereabouts {
        let variable = &self.program.variables[id];
        if !self.program.surroundings(self.routine()).any(|block| block == variable.owner) {
            return Whereabouts::Lost;
        }
        match self.location(id) {
            Location::Memory(address) => Whereabouts::At(address),
            Location::Register(register) => {
                let size =
                    if variable.storage == Storage::Reference { 3 } else { self.program.types.size(variable.ty) };
                let value =
                    Value { shape: ValueShape::Typed(variable.ty), location: ValueLocation::Register(register) };
                value.bytes(size, self.machine).map_or(Whereabouts::Lost, Whereabouts::Known)
            }
            Location::OptimisedOut => Whereabouts::Lost,
        }
    }

    fn location(&self, id: VariableId) -> Location {
        self.compiled.executable.location(id, &self.chain, self.frame, &state(self.machine))
    }

    /// The variables that can be named from the frame, those of the innermost block first.
    pub(super) fn visible(&self) -> impl Iterator<Item = VariableId> {
        let (program, here) = (self.program, self.routine());
        let declared = program
            .surroundings(here)
            .flat_map(move |block| program.scope(block, here).values().map(move |it| (block, it)));
        declared.filter_map(move |(block, symbol)| match symbol.meaning {
            Meaning::Variable(variable) if program.look_up(here, &symbol.name)?.0 == block => Some(variable),
            _ => None,
        })
    }

    pub(super) fn variable(&self, id: VariableId) -> Value {
        let variable = &self.program.variables[id];
        let owner = self.chain.iter().skip(self.frame).find(|activation| activation.routine == variable.owner);
        let record =
            owner.filter(|_| variable.storage == Storage::Automatic).and_then(|it| Some((it.routine, it.record?)));
        let location = match self.location(id) {
            Location::Memory(address) => ValueLocation::Memory(address, record),
            Location::Register(register) => ValueLocation::Register(register),
            Location::OptimisedOut => ValueLocation::OptimisedOut,
        };
        let value = Value { shape: ValueShape::Typed(variable.ty), location };
        if variable.storage != Storage::Reference {
            return value;
        }
        let address = value.bytes(3, self.machine).map(|word| values::number(&word) as u32 & word::MASK);
        let at = |address| match self.array_argument(self.program.variables[id].ty, address) {
            Some(elements) => ValueLocation::Written(elements),
            None => ValueLocation::Memory(address, None),
        };
        Value { location: address.map_or(ValueLocation::OptimisedOut, at), ..value }
    }

    /// The elements of an open or conformant array, or of one of its rows. The bounds are the parameters after the array.
    fn array_argument(&self, ty: TypeId, address: u32) -> Option<String> {
        let types = &self.program.types;
        let element_of = |ty: &TypeId| match *types.kind(*ty) {
            TypeKind::Schema { element, .. } => Some(element),
            _ => None,
        };
        element_of(&ty)?;
        let levels = |array: TypeId| std::iter::successors(Some(array), element_of);
        // Each such parameter has types of its own.
        let (id, array) =
            self.program.variables.iter_enumerated().find(|(_, array)| levels(array.ty).any(|it| it == ty))?;
        let mut later = self.program.routines[array.owner].parameters.iter().skip_while(|&&it| it != id).skip(1);
        let mut bound = || {
            let bound = *later.next()?;
            let bytes = self.variable(bound).bytes(types.size(self.program.variables[bound].ty), self.machine);
            Some(values::number(&bytes.ok()?))
        };
        let mut counts = Vec::new();
        for level in levels(array.ty) {
            let TypeKind::Schema { is_open, .. } = *types.kind(level) else { break };
            if level == ty {
                counts.clear();
            }
            let low = if is_open { 0 } else { bound()? };
            counts.push(usize::try_from(bound()? - low + 1).ok()?);
        }
        Some(values::show_rows(types, levels(ty).last()?, &counts, self.machine.memory().get(address as usize..)?))
    }

    /// The registers that must change along with a variable, because the code will look for its value there.
    pub(super) fn copies(&self, name: &str) -> Answer<Vec<Register>> {
        let meaning = self.program.look_up(self.routine(), name).map(|(_, symbol)| &symbol.meaning);
        let Some(&Meaning::Variable(variable)) = meaning else { return Ok(Vec::new()) };
        let is_hidden =
            |running: &Activation| self.frame > 0 && running.routine == self.program.variables[variable].owner;
        match self.chain.first().filter(|running| !is_hidden(running)) {
            Some(_) if self.program.variables[variable].storage != Storage::Reference => {
                let copies = self.compiled.executable.copies(variable, &self.chain);
                copies.ok_or(message!("shared-register", name))
            }
            _ => Ok(Vec::new()),
        }
    }
}
