//! Constant arguments: what every call of a routine passes need not be passed.
//!
//! That is most often an array that goes down a recursion as a VAR parameter. The routine then starts by setting the
//! parameter itself, and after `propagate` it names the array directly. So do the routines inside it.
//!
//! ```text
//! before                  after
//! CALL   SORT             CALL   SORT
//! PARAM  DATA             PARAM  N
//! PARAM  N                ...
//! ...                     :=     DATA   A     (the first row of SORT)
//! ```

use rustc_hash::FxHashMap;
use sicpas_base::message;

use super::references;
use super::work::Whole;
use crate::flow::Set;
use crate::ids::RoutineId;
use crate::quad::{
    Address, Base, Callee, ENTRY, Expression, NameId, Names, Operand, Quad, QuadKind, Quadruples, Routine,
};

/// What a parameter is given. One that has not been given anything yet is not listed.
#[derive(Clone, Copy, PartialEq)]
enum Given {
    Always(Operand),
    Various,
}

pub(super) fn run(whole: &mut Whole) {
    let effects = whole.effects();
    let reachable = effects.reachable();
    let recursive = effects.recursive();
    let program = &mut *whole.program;
    let assigned: Set<_> = program.routines.iter().flat_map(Routine::quads).flat_map(changed_by).collect();

    // An argument that is itself a parameter hands on whatever that is given.
    let mut handed_on: FxHashMap<NameId, Vec<NameId>> = FxHashMap::default();
    let mut worklist = Vec::new();
    for routine in program.routines.iter().filter(|routine| reachable[routine.id]) {
        if effects.passed.contains(routine.id) {
            worklist.extend(routine.parameters.iter().map(|&parameter| (parameter, Given::Various)));
        }
        // A result is cleared through its parameter before the routine's first quadruple.
        worklist.extend(routine.cleared.iter().filter_map(|(address, _)| Some((address.index?, Given::Various))));
        for quad in routine.quads() {
            let QuadKind::Call { callee: Callee::Routine(callee), ref arguments, .. } = quad.kind else { continue };
            for (&parameter, &argument) in program.routines[callee].parameters.iter().zip(arguments) {
                let is_parameter = |&name: &NameId| {
                    program.routines[program.names[name].owner].parameters.contains(&name) && !assigned.contains(name)
                };
                match passed_whole(argument).filter(is_parameter) {
                    Some(source) => handed_on.entry(source).or_default().push(parameter),
                    None if is_constant(argument, &program.names, &recursive) => {
                        worklist.push((parameter, Given::Always(argument)))
                    }
                    None => worklist.push((parameter, Given::Various)),
                }
            }
        }
    }
    let mut given = FxHashMap::default();
    while let Some((parameter, arriving)) = worklist.pop() {
        let known = given.get(&parameter).copied();
        let joined = if known.is_none_or(|known| known == arriving) { arriving } else { Given::Various };
        if given.insert(parameter, joined) != Some(joined) {
            worklist.extend(handed_on.get(&parameter).into_iter().flatten().map(|&next| (next, joined)));
        }
    }

    given.retain(|&parameter, given| match *given {
        Given::Always(value) => is_in_scope(value, program.names[parameter].owner, program),
        Given::Various => false,
    });
    let constant =
        |parameter: &NameId| if let Some(&Given::Always(value)) = given.get(parameter) { Some(value) } else { None };
    let dropped: FxHashMap<_, Vec<_>> = (program.routines.iter())
        .filter(|routine| routine.parameters.iter().any(|parameter| constant(parameter).is_some()))
        .map(|routine| (routine.id, routine.parameters.iter().map(|it| constant(it).is_some()).collect()))
        .collect();
    for routine in program.routines.iter_mut().filter(|_| !dropped.is_empty()) {
        for quad in routine.blocks.iter_mut().flat_map(|block| &mut block.quads) {
            if let QuadKind::Call { callee: Callee::Routine(callee), arguments, .. } = &mut quad.kind
                && let Some(mut is_dropped) = dropped.get(callee).map(|dropped| dropped.iter())
            {
                arguments.retain(|_| is_dropped.next() != Some(&true));
            }
        }
        let origin = routine.blocks[ENTRY].origin();
        // A temporary stands for an address, and for a parameter of a surrounding routine; but a GOTO out of an inner
        // routine would arrive without it.
        let needs_copy = |&name: &NameId| {
            let is_outer = program.names[name].owner != routine.id;
            constant(&name).is_some_and(|value| is_outer || value.address().is_some()) && !assigned.contains(name)
        };
        let copied: Set<_> =
            routine.mentioned_names().filter(needs_copy).filter(|_| routine.landings.is_empty()).collect();
        for (parameter, value) in copied.iter().filter_map(|name| Some((name, constant(&name)?))) {
            let copy = program.names.temporary(program.names[parameter].data_type, routine.id);
            routine
                .blocks
                .iter_mut()
                .for_each(|block| block.rename(|name| if name == parameter { copy } else { name }));
            let value = references::bind(&mut routine.blocks, copy, value, &program.names);
            routine.blocks[ENTRY].quads.insert(0, Quad::assign(copy, Expression::Copy(value), origin));
        }
        for parameter in
            routine.parameters.extract_if(.., |parameter| constant(parameter).is_some()).collect::<Vec<_>>()
        {
            let name = program.names[parameter].spelling.as_str();
            whole.notes.add(origin, |row| message!("pass-argument", row, name));
            let first = constant(&parameter).map(|value| Quad::assign(parameter, Expression::Copy(value), origin));
            routine.blocks[ENTRY].quads.splice(0..0, first);
        }
        routine.normalise();
    }
}

/// The names that a quadruple sets, or lets something else set.
fn changed_by(quad: &Quad) -> impl Iterator<Item = NameId> {
    let pointed_at = |operand| if let Operand::Address(address) = operand { address.name() } else { None };
    quad.result().into_iter().chain(quad.operands().filter_map(pointed_at))
}

/// The name whose value the argument is. A VAR parameter is passed on as the address that it holds.
fn passed_whole(argument: Operand) -> Option<NameId> {
    match argument {
        Operand::Address(Address { base: Base::Unknown, index, offset: 0 }) => index,
        _ => argument.name(),
    }
}

/// A routine that cannot be active twice has only one of each variable.
fn is_constant(argument: Operand, names: &Names, recursive: &Set<RoutineId>) -> bool {
    match argument {
        Operand::Word(_) | Operand::Real(_) => true,
        Operand::Address(Address { base: Base::Name(name), index: None, .. }) => {
            names[name].is_static || !recursive.contains(names[name].owner)
        }
        _ => false,
    }
}

/// Whether the routine could have named the variable that the value leads to, if there is one.
fn is_in_scope(value: Operand, routine: RoutineId, program: &Quadruples) -> bool {
    let variable = value.address().and_then(Address::name).map(|name| &program.names[name]);
    let mut surrounding = std::iter::successors(Some(routine), |&inner| program.routines[inner].parent);
    variable.is_none_or(|variable| variable.is_static || surrounding.any(|outer| outer == variable.owner))
}
