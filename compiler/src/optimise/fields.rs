//! Scalar replacement: the fields of a record become variables of their own.
//!
//! The other passes know far more of a name than of a place in memory: its range, its copies and whether it is live. And
//! only a name can keep a register. A field can be given one if nothing can reach it but by its own offset, so the address
//! of its record must not be taken. After `inline` that is so of many a record that was passed as a VAR parameter.
//!
//! ```text
//! before                     after
//! +    S[#300]  #1  i1       +    S_TOP  #1  i1
//! :=   i1           S[#300]  :=   i1         S_TOP
//! ```

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use sicpas_base::message;

use super::work::Whole;
use crate::flow::{Set, overlap};
use crate::ids::MAIN;
use crate::quad::{
    Address, Binary, Block, DataType, ENTRY, Expression, Field, NameId, Names, Operand, Origin, Quad, QuadKind,
    Quadruples, Role,
};
use crate::value::Scalar;

pub(super) fn run(whole: &mut Whole) {
    let program = &mut *whole.program;
    let mut variables = FxHashMap::default();
    let mut first_values: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (place, Found { record, field, origin }) in separate_fields(program) {
        let variable = add_variable(&mut program.names, record, &field);
        let name = program.names[variable].spelling.as_str();
        whole.notes.add(origin, |row| message!("pass-field", row, name));
        variables.insert(place, variable);
        // A local record may be cleared on entry, and any other may have been given a value from outside.
        let (routine, value) = match &program.names[record] {
            record if record.is_static => (MAIN, place),
            record if field.scalar == Scalar::Real => (record.owner, Operand::real(0.0)),
            record => (record.owner, Operand::Word(0)),
        };
        let origin = program.routines[routine].blocks[ENTRY].origin();
        first_values.entry(routine).or_default().push(Quad::assign(variable, Expression::Copy(value), origin));
    }
    if variables.is_empty() {
        return;
    }
    for routine in &mut program.routines {
        routine.blocks.iter_mut().for_each(|block| replace(block, &variables, &program.names));
        if let Some(quads) = first_values.remove(&routine.id) {
            routine.blocks[ENTRY].quads.splice(..0, quads);
            routine.normalise();
        }
    }
}

/// A field, and where it is first mentioned.
struct Found {
    record: NameId,
    field: Field,
    origin: Origin,
}

/// The fields that are mentioned, and only as themselves.
fn separate_fields(program: &Quadruples) -> IndexMap<Operand, Found> {
    let names = &program.names;
    let mut found = IndexMap::new();
    if names.fields.is_empty() {
        return found;
    }
    let (mut reachable_records, mut shared_places) = (Set::default(), Vec::new());
    let blocks = program.routines.iter().flat_map(|routine| &routine.blocks);
    for (origin, operand) in blocks.flat_map(Block::operands_with_origins) {
        let Some((address, record)) = operand.address().and_then(|it| Some((it, it.name()?))) else { continue };
        let Some(fields) = names.fields.get(&record) else { continue };
        let place_of = |field: &Field| Operand::Memory(Address::of(record, field.offset), field.scalar);
        match operand {
            _ if let Some(field) = fields.iter().find(|field| place_of(field) == operand) => {
                found.entry(operand).or_insert_with(|| Found { record, field: field.clone(), origin });
            }
            // A word of a copy may straddle two fields.
            Operand::Memory(..) if address.index.is_none() => {
                shared_places.extend(fields.iter().map(place_of).filter(|&place| overlap(place, operand)));
            }
            // A subscript stays within its array, but an index that starts from a field is no subscript.
            Operand::Memory(..) => {
                let start = Operand::Memory(Address::of(record, address.offset), Scalar::Byte);
                reachable_records.extend(fields.iter().any(|field| overlap(place_of(field), start)).then_some(record));
            }
            _ => reachable_records.insert(record),
        }
    }
    let shared_places: rustc_hash::FxHashSet<_> = shared_places.into_iter().collect();
    let is_seen = |record| names[record].is_static && (program.keeps_variables || program.section_of_name(record) > 0);
    found.retain(|place, it| {
        !reachable_records.contains(it.record) && !shared_places.contains(place) && !is_seen(it.record)
    });
    found
}

fn add_variable(names: &mut Names, record: NameId, field: &Field) -> NameId {
    let mut spelling = format!("{}_{}", names[record].spelling, field.spelling);
    while names.taken.contains(&spelling.to_ascii_lowercase()) {
        spelling.push('_');
    }
    let variable = names.add(spelling, Role::Variable(None), DataType::of(field.scalar), names[record].owner);
    names.all[variable].is_static = names[record].is_static;
    names.taken_apart.insert(record);
    variable
}

fn replace(block: &mut Block, variables: &FxHashMap<Operand, NameId>, names: &Names) {
    let rename = |operand: &mut Operand| {
        if let Some(&variable) = Some(&*operand).filter(|it| it.is_memory()).and_then(|it| variables.get(it)) {
            *operand = Operand::Name(variable);
        }
    };
    for quad in &mut block.quads {
        quad.operands_mut().for_each(rename);
        if let QuadKind::Store { to: Operand::Name(to), from } = quad.kind {
            // A store into a byte keeps only a part of a word.
            let value = match names[to].data_type {
                DataType::Byte if !is_a_byte(from, names) => Expression::Binary(Binary::And, from, Operand::Word(255)),
                _ => Expression::Copy(from),
            };
            *quad = Quad::assign(to, value, quad.origin);
        }
    }
    block.exit.operands_mut().for_each(rename);
}

fn is_a_byte(value: Operand, names: &Names) -> bool {
    match value {
        Operand::Name(name) => names[name].data_type == DataType::Byte,
        _ => matches!(value, Operand::Word(0..=255) | Operand::Memory(_, Scalar::Byte)),
    }
}
