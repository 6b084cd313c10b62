//! Where each name lives in the native program.
//!
//! A name whose address is never needed is left to LLVM, which will keep it in a register if it can. The rest are in
//! the array of bytes that stands for SIC/XE's memory, so that a pointer or a VAR parameter is still a word:
//!
//! ```text
//! 0 | static data | ...room... <- heap | 1 MiB | activation records -> ...room... | 8 MiB
//! ```
//!
//! A record has a static link, its level, and those variables that have an address or that an inner routine names.

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_assembler::float;
use sicpas_base::word::{MAXINT, Word};

use super::operations::{Type, literal};
use super::{constant, identifier, pointer_to};
use crate::flow::{Effects, Graph, Liveness};
use crate::ids::{MAIN, RoutineId};
use crate::quad::{Address, Callee, DataType, ENTRY, Name, NameId, Operand, QuadKind, Quadruples, Routine};
use crate::value::Value;

/// The bytes of a record before its variables. The first so many of memory stay zero, as the main program's record.
const LINKS: u32 = 6;

/// Where a name lives.
pub(super) enum Location {
    /// It is this value of LLVM's. Those are in SSA form, so it suits only a temporary that is set once.
    Value(String),
    /// This `alloca` points at it. LLVM's own pass `mem2reg` puts such names into SSA form.
    Local(String),
    /// This global points at it.
    Global(String),
    /// In memory, at this address.
    Static(u32),
    /// In memory, this far into the record of its owner.
    Record(u32),
}

/// The static data of the program and the library together.
pub(super) struct Data {
    /// The definitions of the globals.
    pub(super) globals: String,
    /// The instructions that put the first values in memory.
    pub(super) placements: String,
    /// The first address that is free.
    pub(super) end: u32,
}

impl Data {
    pub(super) fn new() -> Self {
        Self { globals: String::new(), placements: String::new(), end: LINKS }
    }

    fn reserve(&mut self, name: &Name) -> Location {
        let address = self.end;
        self.end += name.data_type.size();
        if name.initial.iter().any(|&byte| byte != 0) {
            let (bytes, size) = (format!("@bytes-{address}"), name.initial.len());
            self.globals += &constant(&bytes, &name.initial);
            self.placements +=
                &format!("  call void @rt.place(i24 {address}, {}, i24 {size})\n", pointer_to(&bytes, size));
        }
        Location::Static(address)
    }

    fn global(&mut self, name: &Name, spelling: String) -> Location {
        let first = match (name.data_type, &name.initial[..]) {
            (DataType::Real, bytes) => Value::Real(float::from_bytes(bytes.try_into().unwrap_or_default())),
            (_, &[high, middle, low]) => Value::Word(Word::read(&[high, middle, low]).signed()),
            _ => Value::Word(0),
        };
        self.globals += &format!("{spelling} = internal global {} {}\n", Type::of(name.data_type), literal(first));
        Location::Global(spelling)
    }
}

pub(super) struct Storage {
    pub(super) locations: FxHashMap<NameId, Location>,
    /// The size of each routine's record. The main program and the library have none.
    pub(super) record_sizes: IndexVec<RoutineId, Option<u32>>,
    /// The characters and truth values in each record. A VAR parameter sets only the last byte of one, so the others
    /// must start as zeros.
    pub(super) characters: IndexVec<RoutineId, Vec<NameId>>,
}

impl Storage {
    pub(super) fn plan(code: &Quadruples, routines: &[&Routine], is_library: bool, data: &mut Data) -> Self {
        let mut storage = Self {
            locations: FxHashMap::default(),
            record_sizes: index_vec![None; code.routines.len()],
            characters: index_vec![Vec::new(); code.routines.len()],
        };
        for routine in routines.iter().filter(|routine| routine.id != MAIN && !is_library) {
            storage.record_sizes[routine.id] = Some(LINKS);
        }
        let in_memory = in_memory(code, routines);
        let effects = Effects::of(code);
        for routine in routines {
            let values = set_once(code, routine, &effects);
            for id in names_of(routine) {
                if storage.locations.contains_key(&id) {
                    continue;
                }
                let name = &code.names[id];
                let spelling = format!("{}.{}", identifier(&name.spelling), id.raw());
                let location = match &mut storage.record_sizes[name.owner] {
                    Some(size) if in_memory.contains(&id) && !name.is_static => {
                        let offset = *size;
                        *size = size.saturating_add(name.data_type.size()).min(MAXINT as u32);
                        if name.data_type == DataType::Byte {
                            storage.characters[name.owner].push(id);
                        }
                        Location::Record(offset)
                    }
                    _ if in_memory.contains(&id) => data.reserve(name),
                    _ if name.is_static && is_library => data.global(name, format!("@{}.{spelling}", routine.name)),
                    _ if name.is_static => data.global(name, format!("@{spelling}")),
                    _ if values.contains(&id) => Location::Value(format!("%{}", identifier(&name.spelling))),
                    _ => Location::Local(format!("%{spelling}")),
                };
                storage.locations.insert(id, location);
            }
        }
        storage
    }
}

/// Every name that a routine needs room for, perhaps more than once.
pub(super) fn names_of(routine: &Routine) -> impl Iterator<Item = NameId> {
    let cleared = routine.cleared.iter().flat_map(|(address, _)| [address.name(), address.index]).flatten();
    routine.parameters.iter().copied().chain(routine.mentioned_names()).chain(cleared)
}

/// The names that must have an address.
fn in_memory(code: &Quadruples, routines: &[&Routine]) -> FxHashSet<NameId> {
    let mut names = FxHashSet::default();
    for routine in routines {
        let addresses = routine.blocks.iter().flat_map(|block| block.operands()).filter_map(Operand::address);
        names.extend(addresses.chain(routine.cleared.iter().map(|cleared| cleared.0)).filter_map(Address::name));
        names.extend(names_of(routine).filter(|&id| !code.names[id].is_static && code.names[id].owner != routine.id));
    }
    names
}

/// The temporaries that one instruction sets, which every path to their uses goes through.
fn set_once(code: &Quadruples, routine: &Routine, effects: &Effects) -> FxHashSet<NameId> {
    if !routine.landings.is_empty() {
        return FxHashSet::default();
    }
    let mut assignments: FxHashMap<NameId, u32> = FxHashMap::default();
    for quad in routine.quads() {
        if let Some(result) = quad.result().filter(|&result| code.names.is_temporary(result)) {
            // A call of a routine parameter becomes several calls.
            let is_indirect = matches!(quad.kind, QuadKind::Call { callee: Callee::Indirect, .. });
            *assignments.entry(result).or_default() += if is_indirect { 2 } else { 1 };
        }
    }
    let liveness = Liveness::of(routine, &Graph::of(routine), effects.within(routine, &code.names));
    assignments.retain(|&name, &mut count| count == 1 && !liveness.before[ENTRY].contains(name));
    assignments.into_keys().collect()
}
