//! From quadruples to SIC/XE assembly (section 5.2.2 of the book).
//!
//! | Step | Module | Decides |
//! |---|---|---|
//! | 1 | `frames` | where each name lives, and what each call must set up |
//! | 2 | `expand`, `differences`, `sinking`, `returns`, `schedule`, `pointers`, `indirect` | how to say a quadruple that the machine has no instruction for, and when to compute a subscript |
//! | 3 | `allocation` | from `-O1`, which values stay in which registers from block to block |
//! | 4 | `blocks`, `select`, `compare`, `calls`, `pushes` | the instructions, from `descriptors` and `next_use` |
//! | 5 | `spills` | the working variables T1, T2, ... |
//! | 6 | `jumps`, `peephole` | from `-O1`, the order of the code, jump tables, and small savings |
//! | 7 | `emit`, `data`, `labels`, `targets`, `sections`, `traps` | formats, room for the data, what units export, the table of overflow traps, and the text |
//!
//! `checker` replays the result to confirm that every instruction finds the value that it was meant to.
//! `debug_info` keeps the decisions for the views and the debugger.

mod allocation;
mod assembly;
mod blocks;
mod calls;
mod checker;
mod coder;
mod compare;
mod data;
mod debug_info;
mod descriptors;
mod differences;
mod emit;
mod expand;
mod frames;
mod indirect;
mod instruction;
mod jumps;
mod labels;
mod live_ranges;
mod next_use;
mod peephole;
mod pointers;
mod pushes;
mod returns;
mod schedule;
mod sections;
mod select;
mod sinking;
mod spills;
mod targets;
mod traps;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Register;

pub use self::assembly::{Assembly, Part, Site, Statement};
use self::blocks::Generator;
use self::coder::Context;
use self::debug_info::RoutineInfo;
pub(crate) use self::debug_info::{DebugInfo, Whereabouts};
pub use self::debug_info::{FieldRole, Frame, FrameField, RegisterContents};
pub use self::frames::FrameKind;
use self::frames::Layout;
use self::instruction::{Item, REGISTERS, Registers};
pub(crate) use self::labels::Labels;
pub use self::live_ranges::{Candidate, Choice};
pub use self::traps::{Trap, read_trap_table};
pub(crate) use self::traps::{trap_statement_size, write_trap_table};
use crate::flow::{Effects, Frequencies, Graph, Liveness, Shape};
use crate::ids::RoutineId;
use crate::quad::{QuadKind, Quadruples};
use sicpas_base::Diagnostic;

/// How hard the code generator tries, and what it may use.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// Registers across blocks and calls, records without links, fewer jumps and the peephole pass. Without it, the code
    /// is the book's.
    pub(crate) lean: bool,
    pub(crate) checks: bool,
    pub(crate) static_storage: bool,
    /// The registers that may keep values, if not all of them.
    pub(crate) registers: Option<Vec<Register>>,
    /// The routine to make a control section of the runtime from, in place of a whole program.
    pub(crate) section: Option<RoutineId>,
    /// Whether to run the checker.
    pub(crate) verify: bool,
}

/// Fails if the program does not fit the machine, or if the checker finds a fault in the compiler itself.
pub(crate) fn generate(
    program: &Quadruples,
    source: &sicpas_base::Source,
    settings: &Settings,
) -> Result<Assembly, Diagnostic> {
    let effects = Effects::of(program);
    let mut steps = program.clone();
    let mut layout = Layout::plan(program, &effects, settings, &mut steps.names);
    for &id in &layout.routines {
        expand::expand(&mut steps.routines[id], &layout, settings, &mut steps.names);
        if settings.lean {
            differences::turn_into_sums(&mut steps.routines[id], &steps.names);
            let scope = effects.within(&steps.routines[id], &steps.names);
            sinking::sink(&mut steps.routines[id], scope);
            returns::return_directly(&mut steps.routines[id], scope);
            schedule::schedule(&mut steps.routines[id], scope);
            compare::turn_alike(&mut steps.routines[id]);
            if layout.records[id].has_second_index {
                pointers::from_offsets(&mut steps.routines[id], &layout, &steps.names);
            }
        }
    }
    // A routine is coded after those that it calls, so that it knows which registers they change.
    let mut changes = index_vec![Registers::from_iter(REGISTERS); program.routines.len()];
    let mut routines = FxHashMap::default();
    let mut texts = FxHashMap::default();
    let has_code: crate::flow::Set<RoutineId> = layout.routines.iter().copied().collect();
    for id in effects.call_groups().into_iter().flatten().filter(|&id| has_code.contains(id)) {
        let (info, text) = routine(id, &mut steps, &effects, &mut layout, settings, &mut changes)?;
        routines.insert(id, info);
        texts.insert(id, text);
    }
    let texts: Vec<_> = layout.routines.iter().filter_map(|id| texts.remove_entry(id)).collect();
    let (statements, labels) = emit::emit(&steps, &layout, texts, source, settings)?;

    let is_literal = !settings.lean && !program.is_optimised;
    let debug_info = Some(Box::new(DebugInfo { steps, layout, effects, routines, labels, is_literal }));
    Ok(Assembly {
        statements,
        routines: program.routines.iter().map(|routine| routine.name.clone()).collect(),
        debug_info,
        words: Vec::new(),
    })
}

/// Steps 3 to 6 for one routine. Notes in `changes` the registers that a call of it may change.
fn routine(
    id: RoutineId,
    steps: &mut Quadruples,
    effects: &Effects,
    layout: &mut Layout,
    settings: &Settings,
    changes: &mut IndexVec<RoutineId, Registers>,
) -> Result<(RoutineInfo, Vec<Item>), Diagnostic> {
    let routine = &mut steps.routines[id];
    let shape = settings.lean.then(|| Shape::of(routine));
    let frequencies = shape.as_ref().map(|shape| Frequencies::of(routine, shape, &steps.names));
    let across_blocks = shape.as_ref().zip(frequencies.as_ref());
    if let Some(known) = across_blocks {
        indirect::for_steady_elements(routine, known, effects, layout, &mut steps.names);
        layout.records[id].is_pushed_late = pushes::can_wait(routine, &layout.records[id], &steps.names);
        if layout.records[id].is_pushed_late {
            sinking::sink_first_values(routine, &known.0.loops, effects.within(routine, &steps.names));
        }
    }
    let routine = &steps.routines[id];
    let scope = effects.within(routine, &steps.names);
    let graph = if let Some(shape) = &shape { &shape.graph } else { &Graph::of(routine) };
    let liveness = Liveness::of(routine, graph, scope);
    let pool = pool(id, settings, layout);

    let context = Context::new(routine, scope, layout, settings, &pool, changes);
    let (code, blocks, ranges) = Generator::new(&context, graph, &liveness, across_blocks).routine();
    if settings.verify {
        checker::check(&context, &code, &blocks, &liveness)
            .map_err(|fault| crate::internal_error(routine.begin, &fault))?;
    }
    let labels = context.labels;
    let mut text = spills::place(id, (code.items, code.aside), &blocks, &liveness, layout, &mut steps.names);

    let scope = effects.within(routine, &steps.names);
    let context = Context { labels, ..Context::new(routine, scope, layout, settings, &pool, changes) };
    if let Some(frequencies) = &frequencies {
        text = jumps::improve(text, &context, frequencies);
        peephole::count_and_compare(&mut text);
        peephole::clear_for_zero(&mut text);
    }
    peephole::keep_from_halting(&mut text);

    if settings.lean {
        changes[id] = changed_by(&text, &context);
    }
    Ok((RoutineInfo { snapshots: code.snapshots, liveness, ranges }, text))
}

/// The registers that a routine's code may change, with those of the routines that it calls.
fn changed_by(text: &[Item], context: &Context) -> Registers {
    let mut changed: Registers = text.iter().filter_map(|item| item.kind.changes()).chain([Register::L]).collect();
    for step in context.routine.quads() {
        if let QuadKind::Call { callee, .. } = step.kind {
            changed |= context.changed_by(callee);
        }
    }
    changed
}

/// The registers that may keep words in a routine. L and B are free only where the calls of `-O1` leave them so.
fn pool(routine: RoutineId, settings: &Settings, layout: &Layout) -> Vec<Register> {
    let is_free = |register: &Register| match register {
        Register::L => settings.lean,
        Register::B => layout.records[routine].frees_base,
        _ => true,
    };
    let allowed = |register: &Register| {
        *register == Register::A || settings.registers.as_ref().is_none_or(|allowed| allowed.contains(register))
    };
    [Register::A, Register::S, Register::T, Register::B, Register::L, Register::X]
        .into_iter()
        .filter(is_free)
        .filter(allowed)
        .collect()
}
