//! Units: declarations in files of their own, compiled with the program that uses them.
//!
//! Their variables and routines all belong to the program's own block, and only the names are kept apart. Each unit has a
//! scope that stands in for the program's while it is checked. A name that is in no surrounding block is looked for among
//! those that the units after USES export, the last unit first.
//!
//! Every interface is checked before any implementation, so two units may use each other, if one does so privately.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_base::{Span, message};

use super::Checker;
use super::names::Found;
use super::predefined::{self, Table};
use super::scope::key;
use super::typed::{self, Callee, Expression, StatementKind};
use super::types::Types;
use crate::ids::{MAIN, RoutineId, UnitId};
use crate::syntax::tree::{self, Block, Name, SyntaxTree};

/// What is known about the units.
#[derive(Default)]
pub(super) struct Units {
    /// What each unit has named after USES so far, in order; and what the program has.
    imports: FxHashMap<Option<UnitId>, Vec<(String, Import)>>,
    progress: IndexVec<UnitId, Progress>,
    /// The routines that each unit runs before the program, and after it.
    rites: IndexVec<UnitId, [Option<RoutineId>; 2]>,
}

/// Where the names of a unit come from.
#[derive(Clone, Copy)]
pub(super) enum Import {
    Declared(UnitId),
    Predefined(Table),
}

/// How far the interface of a unit has been checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    Started,
    Done,
}

impl Checker {
    /// The unit whose text is being checked, if it is not the program's.
    pub(super) fn unit(&self) -> Option<UnitId> {
        self.program.routines[self.here].unit
    }

    /// Checks every unit, and then lets the program see those that it uses.
    pub(super) fn check_units(&mut self, tree: &SyntaxTree) {
        for unit in &tree.units {
            let id = self.program.units.push(typed::Unit {
                name: unit.name.text.clone(),
                span: unit.span,
                ..Default::default()
            });
            self.number_routines(&unit.implementation.declarations, MAIN, Some(id));
            let rites = [("start", &unit.initialization), ("finish", &unit.finalization)].map(|(role, block)| {
                let block = block.as_ref()?;
                let name = Name { text: format!("{}_{role}", unit.name.text), span: block.begin };
                Some(self.number_blocks(&name, block, Some(MAIN), Some(id)))
            });
            self.units.rites.push(rites);
            self.units.progress.push(Progress::Waiting);
        }
        for id in self.program.units.indices() {
            self.interface(id, tree);
        }
        for (id, unit) in self.program.units.indices().zip(&tree.units) {
            self.within_unit(id, |this| this.implementation(id, unit));
        }
        self.import(&tree.uses);
    }

    fn within_unit(&mut self, unit: UnitId, check: impl FnOnce(&mut Self)) {
        let outer = self.program.routines[MAIN].unit.replace(unit);
        let first = self.program.variables.len();
        check(self);
        let declared = self.program.variables.indices().skip(first);
        self.program.units[unit].variables.extend(declared);
        self.program.routines[MAIN].unit = outer;
        self.usage.reached = 0;
    }

    fn interface(&mut self, id: UnitId, tree: &SyntaxTree) {
        if self.units.progress[id] != Progress::Waiting {
            return;
        }
        self.units.progress[id] = Progress::Started;
        let tree::UnitPart { uses, declarations } = &tree.units[id.index()].interface;
        for used in uses.iter().filter_map(|name| self.unit_called(name)).collect::<Vec<_>>() {
            self.interface(used, tree);
        }
        self.within_unit(id, |this| {
            this.import(uses);
            this.declarations(declarations);
        });
        self.program.units[id].exported = self.program.units[id].scope.len();
        self.units.progress[id] = Progress::Done;
    }

    fn implementation(&mut self, id: UnitId, unit: &tree::Unit) {
        self.import(&unit.implementation.uses);
        self.declarations(&unit.implementation.declarations);
        for (routine, block) in self.units.rites[id].into_iter().zip([&unit.initialization, &unit.finalization]) {
            if let Some((routine, block)) = routine.zip(block.as_ref()) {
                self.rite(routine, block);
            }
        }
    }

    fn rite(&mut self, routine: RoutineId, block: &Block) {
        let outer = (std::mem::replace(&mut self.here, routine), std::mem::take(&mut self.body));
        self.block(block, &[]);
        (self.here, self.body) = outer;
    }

    fn unit_called(&self, name: &Name) -> Option<UnitId> {
        self.program.units.position(|unit| unit.name.eq_ignore_ascii_case(&name.text))
    }

    /// The units after USES.
    fn import(&mut self, names: &[Name]) {
        for name in names.iter().filter(|name| !name.text.is_empty()) {
            let unit = &name.text;
            let import = match (self.unit_called(name), predefined::unit(unit)) {
                (Some(id), _) if self.units.progress[id] == Progress::Done => Import::Declared(id),
                (None, Some(table)) => Import::Predefined(table),
                (found, _) => {
                    let (message, help) = match found {
                        Some(_) => (message!("units-in-a-circle", unit), message!("units-in-a-circle.help")),
                        None => (message!("unknown-unit", unit), message!("unknown-unit.help", unit)),
                    };
                    self.refuse::<()>(name.span, message, help);
                    self.usage.lacks_unit = true;
                    continue;
                }
            };
            self.units.imports.entry(self.unit()).or_default().push((key(unit), import));
        }
    }

    /// The units that the text being checked can see, in the order in which they are searched.
    pub(super) fn imports(&self) -> impl Iterator<Item = (&str, Import)> {
        let used = self.units.imports.get(&self.unit()).into_iter().flatten().rev();
        used.map(|(name, import)| (name.as_str(), *import)).chain([("system", Import::Predefined(predefined::SYSTEM))])
    }

    /// What a unit exports under a name. The text of a unit sees all of its own.
    pub(super) fn exported(&self, import: Import, name: &str) -> Option<Found> {
        match import {
            Import::Predefined(table) => predefined::find(table, name).map(Found::Predefined),
            Import::Declared(id) => {
                let unit = &self.program.units[id];
                let (position, _, symbol) = unit.scope.get_full(&key(name))?;
                (position < unit.exported || self.unit() == Some(id)).then(|| Found::Declared(symbol.meaning.clone()))
            }
        }
    }

    /// The unit that a name stands for, unless the program has declared the name as something else.
    pub(super) fn unit_named(&self, name: &Name) -> Option<Import> {
        let own = self.unit().filter(|&id| self.program.units[id].name.eq_ignore_ascii_case(&name.text));
        let used = || self.imports().find(|(unit, _)| unit.eq_ignore_ascii_case(&name.text)).map(|(_, import)| import);
        let import = own.map(Import::Declared).or_else(used)?;
        matches!(self.meaning(name), None | Some(Found::Predefined(_))).then_some(import)
    }

    /// `unit.name`.
    pub(super) fn qualified(&mut self, unit: &Name, name: &Name) -> Option<Found> {
        let Some(import) = self.unit_named(unit) else {
            return self.error(unit.span, message!("not-a-unit", name = unit.text));
        };
        match self.exported(import, &name.text) {
            Some(Found::Declared(super::names::UNKNOWN)) => self.give_up(),
            None => self.error(name.span, message!("not-exported", unit = unit.text, name = name.text)),
            found => found,
        }
    }

    /// The calls with which the program starts.
    pub(super) fn start_units(&mut self) {
        let span = self.body.span;
        for (id, [start, finish]) in self.units.rites.clone().into_iter_enumerated() {
            if let Some(routine) = start {
                self.call_rite(routine, span);
            }
            if finish.is_some() {
                let is_running = self.is_running(id, span);
                self.emit(StatementKind::Assign(is_running, Expression::word(1, Types::BOOLEAN, span)));
            }
        }
    }

    /// The calls with which it ends, even by `halt`. A unit finishes only once, and only if it has started.
    pub(super) fn finish_units(&mut self) {
        let span = self.body.span;
        for (id, [_, finish]) in self.units.rites.clone().into_iter_enumerated().rev() {
            let Some(routine) = finish else { continue };
            let is_running = self.is_running(id, span);
            self.emit_if(is_running.clone().load(), |this| {
                this.emit(StatementKind::Assign(is_running, Expression::word(0, Types::BOOLEAN, span)));
                this.call_rite(routine, span);
            });
        }
    }

    /// Whether any unit has something to do at the end.
    pub(super) fn has_finalization(&self) -> bool {
        self.units.rites.iter().any(|[_, finish]| finish.is_some())
    }

    fn is_running(&mut self, unit: UnitId, span: Span) -> typed::Place {
        self.hidden_global(&format!("{}_running", self.program.units[unit].name), Types::BOOLEAN, None, span)
    }

    fn call_rite(&mut self, routine: RoutineId, span: Span) {
        self.note_call(Callee::Routine(routine), span);
        self.emit_call(typed::Call { callee: Callee::Routine(routine), arguments: Vec::new(), span });
    }
}
