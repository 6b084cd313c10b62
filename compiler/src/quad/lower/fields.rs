//! What the quadruples keep of a record's type: the fields that the optimiser could treat as variables.

use std::sync::Arc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use crate::check::typed::{Program, Storage};
use crate::check::types::{TypeId, TypeKind, Types};
use crate::ids::VariableId;
use crate::quad::{Field, NameId};

/// Records within records can have very many, so a record with more than this is left whole.
const MOST_FIELDS: usize = 40;

pub(super) fn of_variables(program: &Program, names: &IndexVec<VariableId, NameId>) -> FxHashMap<NameId, Arc<[Field]>> {
    let mut of_type = FxHashMap::default();
    let records = program.variables.iter_enumerated().filter(|(_, variable)| {
        variable.storage != Storage::Reference && matches!(program.types.kind(variable.ty), TypeKind::Record(_))
    });
    let with_fields = records.filter_map(|(id, variable)| {
        let fields = of_type.entry(variable.ty).or_insert_with(|| of_record(variable.ty, &program.types));
        Some((names[id], fields.clone()?))
    });
    with_fields.collect()
}

fn of_record(record: TypeId, types: &Types) -> Option<Arc<[Field]>> {
    let mut fields = Vec::new();
    let mut parts = vec![(Vec::new(), 0, record)];
    for _ in 0..=MOST_FIELDS {
        let Some((path, offset, ty)) = parts.pop() else { return Some(fields.into()) };
        if let Some(scalar) = types.scalar(ty) {
            fields.push(Field { spelling: path.join("_"), offset, scalar });
        } else if let TypeKind::Record(inner) = types.kind(ty) {
            let fixed = inner.iter().filter(|field| !field.is_in_variant);
            parts.extend(fixed.map(|it| ([&path[..], &[it.name.as_str()]].concat(), offset + it.offset as i32, it.ty)));
        }
    }
    None
}
