//! Blocks, and their declarations of labels, constants and variables.

use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::message;
use sicpas_base::word::MAXINT;

use super::Checker;
use super::names::UNKNOWN;
use super::scope::Meaning;
use super::typed::{Place, StatementKind, Storage, Variable};
use super::types::{TypeId, Types};
use crate::ids::MAIN;
use crate::syntax::tree::{Block, Declaration, Initializer, Name, Variables};

impl Checker {
    /// Checks the block of the routine `self.here`, whose body so far holds what its parameters need. `files` are those in
    /// the program's heading.
    pub(super) fn block(&mut self, block: &Block, files: &[Name]) {
        self.body.span = block.begin;
        self.declarations(&block.declarations);
        if self.here == MAIN {
            self.name_program_parameters(files);
            self.start_units();
        }
        self.statements_of_block(&block.statements);
        if self.here == MAIN {
            self.body.span = block.end;
            self.finish_units();
        }
        self.match_gotos();
        self.program.routines[self.here].body = std::mem::take(&mut self.body.statements);
    }

    pub(super) fn declarations(&mut self, declarations: &[Declaration]) {
        for declaration in declarations {
            match declaration {
                Declaration::Labels(names) => names.iter().for_each(|name| self.declare_label(name)),
                Declaration::Constant(name, value) => {
                    let meaning = self.constant(value).map_or(UNKNOWN, Meaning::Constant);
                    self.declare(name, meaning);
                }
                Declaration::TypedConstant(name, ty, initializer) => {
                    let ty = self.type_of_declared(std::slice::from_ref(name), ty);
                    let bytes = self.reserve(name, ty, true).and_then(|()| self.initial_bytes(initializer, ty));
                    self.program.typed_constants.push(self.program.variables.next_idx());
                    self.declare_variable(name, ty, Storage::Static(bytes), true);
                }
                Declaration::Types(definitions) => self.type_section(definitions),
                Declaration::Variables(variables) => self.variables(variables),
                Declaration::Routine(routine) => self.routine(routine),
            }
        }
    }

    fn variables(&mut self, variables: &Variables) {
        let ty = variables.ty.as_ref().map_or(Types::INTEGER, |ty| self.type_of_declared(&variables.names, ty));
        if let (Some(_), [_, second, ..]) = (&variables.initializer, variables.names.as_slice()) {
            let help = message!("shared-first-value.help");
            self.error_with::<()>(second.span, message!("shared-first-value"), Some(help));
        }
        let initializer = variables.initializer.as_ref().filter(|_| variables.names.len() == 1);
        for name in &variables.names {
            match (self.reserve(name, ty, initializer.is_some()), initializer) {
                (Some(()), Some(initializer)) => self.initialised_variable(name, ty, initializer),
                _ => {
                    let variable = self.declare_variable(name, ty, self.ordinary_storage(), false);
                    self.prepare_files(variable);
                }
            }
        }
    }

    /// The program's variable is loaded with its value; a routine's gets it again on each call.
    fn initialised_variable(&mut self, name: &Name, ty: TypeId, initializer: &Initializer) {
        let bytes = self.initial_bytes(initializer, ty);
        if self.here == MAIN {
            self.declare_variable(name, ty, Storage::Static(bytes), true);
        } else {
            let variable = self.declare_variable(name, ty, Storage::Automatic, true);
            self.emit(StatementKind::Copy(variable, Place::constant(bytes.unwrap_or_default(), ty, name.span)));
        }
    }

    fn declare_variable(&mut self, name: &Name, ty: TypeId, storage: Storage, is_set: bool) -> Place {
        let variable = self.new_variable(name, ty, storage);
        self.declare(name, Meaning::Variable(variable));
        let place = self.place_of(variable, name.span);
        if is_set {
            self.note_set(&place);
        }
        place
    }

    /// Counts a variable against the machine's memory; first values count as the program's. A fragment may exceed it,
    /// as an exercise on addresses need not run.
    pub(super) fn reserve(&mut self, name: &Name, ty: TypeId, has_first_value: bool) -> Option<()> {
        let limit = if self.program.fragment { MAXINT as u32 } else { MEMORY_SIZE };
        let size = self.types().size(ty);
        let block = if has_first_value { MAIN } else { self.here };
        let total = self.storage.entry(block).or_default();
        let before = *total;
        *total = before.saturating_add(size);
        match *total {
            total if total <= limit => Some(()),
            _ if before > limit => self.give_up(),
            total => {
                let message = message!("variables-too-large", total, name = name.text, memory_size = MEMORY_SIZE);
                self.overfull.push((self.diagnostics.len(), block));
                self.error_with(name.span, message, Some(message!("variables-too-large.help")))
            }
        }
    }

    /// Once all are declared, tells each block whose variables do not fit which of them are to blame.
    pub(super) fn name_largest_variables(&mut self) {
        for (position, block) in std::mem::take(&mut self.overfull) {
            let is_counted = |variable: &&Variable| match variable.storage {
                Storage::Static(_) => block == MAIN,
                Storage::Automatic => variable.owner == block,
                Storage::Reference => false,
            };
            let variables = self.program.variables.iter().filter(is_counted).filter(|variable| !variable.hidden);
            let note =
                crate::largest(variables.map(|variable| (variable.name.as_str(), self.types().size(variable.ty))));
            if let Some(error) = self.diagnostics.get_mut(position) {
                error.notes.push(note);
            }
        }
    }
}
