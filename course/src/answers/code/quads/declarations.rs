//! What the names in some quadruples stand for. A name that the source does not know is a temporary.

use std::collections::{HashMap, HashSet};

use sicpas_compiler::check::scope::{Constant, Meaning};
use sicpas_compiler::check::typed::{PlaceKind, Program, Statement, StatementKind, Storage};
use sicpas_compiler::check::types::Types;
use sicpas_compiler::ids::{MAIN, RoutineId, VariableId};
use sicpas_compiler::quad::listing::{Row, RowKind};
use sicpas_compiler::value::Value;

use crate::answers::code::formula::is_in_name;

/// What is known of a variable.
#[derive(Clone, Debug, Default)]
pub(super) struct Variable {
    pub(super) spelling: String,
    /// Whether it has parts, which are reached by their offsets.
    pub(super) is_array: bool,
    /// Whether it is real, or its elements are.
    pub(super) is_real: bool,
    /// The values that it can have, if it is ordinal.
    pub(super) range: Option<(i32, i32)>,
    /// Whether it keeps its value when its owner ends.
    pub(super) is_static: bool,
    /// Whether only FOR statements set it, so that Pascal leaves its last value undefined.
    pub(super) is_counter: bool,
    /// Whether a routine other than its owner names it, so that a call may read and change it.
    pub(super) is_shared: bool,
}

#[derive(Default)]
pub(super) struct Declarations {
    /// By the owner, and the name in capitals.
    variables: HashMap<(RoutineId, String), Variable>,
    constants: HashMap<(RoutineId, String), Value>,
    parents: HashMap<RoutineId, RoutineId>,
    /// The names of the program's own routines, in capitals.
    routines: HashSet<String>,
    /// Each callee, with the position of an argument whose address it takes.
    by_address: HashSet<(String, usize)>,
}

impl Declarations {
    /// `rows` are the plain quadruples. A file of quadruples has no program.
    pub(super) fn of(program: Option<&Program>, rows: &[Row]) -> Self {
        let mut all = Self::default();
        if let Some(program) = program {
            all.declare(program);
        }
        let mut call = (String::new(), 0);
        let mut set = HashSet::new();
        for row in rows {
            match row.kind {
                RowKind::Call => call = (row.op1.to_uppercase(), 0),
                RowKind::Parameter => {
                    if row.passes_address {
                        all.by_address.insert(call.clone());
                        set.insert(row.op1.as_str());
                    }
                    call.1 += 1;
                }
                _ => {}
            }
            set.insert(row.result.split('[').next().unwrap_or_default());
            for (name, is_array) in names_in(row) {
                let is_temporary = name.strip_prefix(['i', 't']).is_some_and(|digits| digits.parse::<u16>().is_ok());
                let is_made_up = set.contains(name);
                all.mention(row.routine, name, is_array, is_made_up && (is_temporary || program.is_some()));
            }
        }
        all
    }

    fn declare(&mut self, program: &Program) {
        let counters = counters(program);
        for (id, variable) in program.variables.iter_enumerated() {
            let owner = &program.routines[variable.owner];
            if variable.hidden && owner.result != Some(id) && !owner.parameters.contains(&id) {
                continue;
            }
            let is_reference = variable.storage == Storage::Reference;
            let types = &program.types;
            let element = types.dimensions(variable.ty).last().and_then(|last| last.selects).unwrap_or(variable.ty);
            let known = Variable {
                spelling: variable.name.clone(),
                is_array: !is_reference && types.scalar(variable.ty).is_none(),
                is_real: !is_reference && element == Types::REAL,
                range: types.bounds(element).filter(|_| !is_reference),
                is_static: matches!(variable.storage, Storage::Static(_)),
                is_counter: counters.contains(&id),
                is_shared: false,
            };
            self.variables.entry((variable.owner, variable.name.to_uppercase())).or_insert(known);
        }
        for (id, routine) in program.routines.iter_enumerated() {
            self.parents.extend(routine.parent.map(|parent| (id, parent)));
            self.routines.insert(routine.name.to_uppercase());
            for symbol in routine.scope.values() {
                let value = match symbol.meaning {
                    Meaning::Constant(Constant::Word(value, _)) => Value::Word(value),
                    Meaning::Constant(Constant::Real(value)) => Value::Real(value),
                    _ => continue,
                };
                self.constants.insert((id, symbol.name.to_uppercase()), value);
            }
        }
    }

    /// Notes a name in a row. One that is not declared, and that the compiler did not make up, has its value from outside.
    fn mention(&mut self, routine: RoutineId, name: &str, is_array: bool, is_made_up: bool) {
        let key = name.to_uppercase();
        match self.look_up(routine, &key).map(|(owner, _)| owner) {
            Some(owner) => {
                self.variables.entry((owner, key)).and_modify(|variable| variable.is_shared |= owner != routine);
            }
            None if is_made_up => {}
            None => {
                let variable = Variable { spelling: name.to_owned(), is_array, is_static: true, ..Variable::default() };
                self.variables.insert((routine, key), variable);
            }
        }
    }

    fn surroundings(&self, routine: RoutineId) -> impl Iterator<Item = RoutineId> {
        std::iter::successors(Some(routine), |inner| self.parents.get(inner).copied())
    }

    /// The variable that a name in capitals means in a routine, and its owner.
    pub(super) fn look_up(&self, routine: RoutineId, name: &str) -> Option<(RoutineId, &Variable)> {
        self.surroundings(routine).find_map(|owner| Some((owner, self.variables.get(&(owner, name.to_owned()))?)))
    }

    pub(super) fn constant(&self, routine: RoutineId, name: &str) -> Option<Value> {
        let declared = self.surroundings(routine).find_map(|owner| self.constants.get(&(owner, name.to_owned())));
        declared.copied().or(match name {
            "TRUE" => Some(Value::Word(1)),
            "FALSE" | "NIL" => Some(Value::Word(0)),
            _ => None,
        })
    }

    /// Whether some routine has an array of this name.
    pub(super) fn has_array(&self, name: &str) -> bool {
        let name = name.to_uppercase();
        let mut owners = self.parents.keys().copied().chain([MAIN]);
        owners.any(|owner| self.variables.get(&(owner, name.clone())).is_some_and(|variable| variable.is_array))
    }

    /// Whether a callee is the program's own, and not the runtime's.
    pub(super) fn is_own(&self, callee: &str) -> bool {
        self.routines.contains(callee) || callee.starts_with('@') || callee.starts_with("GOTO ")
    }

    pub(super) fn takes_address(&self, callee: &str, position: usize) -> bool {
        callee == "XREAD" || self.by_address.contains(&(callee.to_owned(), position))
    }
}

/// The names in the operands and the result of a row, and whether each has a subscript.
fn names_in(row: &Row) -> impl Iterator<Item = (&str, bool)> {
    let is_callee = row.kind == RowKind::Call || row.operation == "GOTO";
    let fields = [&row.op1, &row.op2, &row.result].into_iter().skip(usize::from(is_callee));
    let pieces =
        fields.filter(|field| !field.contains('\'')).flat_map(|field| field.split_inclusive(|it| !is_in_name(it)));
    let named = pieces.filter(|piece| piece.starts_with(|it: char| it.is_alphabetic() || it == '_'));
    named.map(|piece| (piece.trim_end_matches(|it| !is_in_name(it)), piece.ends_with('[')))
}

/// The variables that FOR statements count with, and that no assignment sets.
pub(in crate::answers::code) fn counters(program: &Program) -> HashSet<VariableId> {
    let (mut counted, mut assigned) = (HashSet::new(), HashSet::new());
    let mut worklist: Vec<&Statement> = program.routines.iter().flat_map(|routine| &routine.body).collect();
    while let Some(statement) = worklist.pop() {
        match &statement.kind {
            StatementKind::Assign(place, _) => {
                if let PlaceKind::Variable(variable) = place.kind {
                    assigned.insert(variable);
                }
            }
            StatementKind::For(heading) => {
                counted.insert(heading.variable);
                worklist.extend(&heading.body);
            }
            StatementKind::If(_, then, otherwise) => worklist.extend(then.iter().chain(otherwise)),
            StatementKind::Case(_, arms, otherwise) => {
                worklist.extend(arms.iter().flat_map(|arm| &arm.body).chain(otherwise));
            }
            StatementKind::While(_, body) | StatementKind::Repeat(body, _) => worklist.extend(body),
            _ => {}
        }
    }
    &counted - &assigned
}
