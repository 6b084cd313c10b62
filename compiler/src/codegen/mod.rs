//! From quadruples to SIC/XE assembly (section 5.2.2 of the book).
//!
//! | Step | Module | Decides |
//! |---|---|---|
//! | 1 | `frames` | where each name lives, and what each call must set up |
//! | 2 | `expand` | how to say a quadruple that the machine has no instruction for |
//! | 3 | `loop_allocation` | from `-O2`, which values stay in which registers round each loop |
//! | 4 | `blocks`, `select`, `compare`, `calls` | the instructions, from `descriptors` and `next_use` |
//! | 5 | `spills`, `peephole` | the working variables T1, T2, ..., and small savings |
//! | 6 | `emit`, `data`, `labels`, `sections`, `traps` | formats, room for the data, what units export, the table of overflow traps, and the text |
//!
//! `checker` replays the result to confirm that every instruction finds the value that it was meant to.
//! `debug_info` keeps the decisions for the views and the debugger.

mod assembly;
mod blocks;
mod calls;
mod checker;
mod coder;
mod compare;
mod data;
mod debug_info;
mod descriptors;
mod emit;
mod expand;
mod frames;
mod instruction;
mod labels;
mod loop_allocation;
mod next_use;
mod peephole;
mod sections;
mod select;
mod spills;
mod traps;

use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Register;

pub use self::assembly::{Assembly, Part, Site, Statement};
use self::blocks::Generator;
use self::coder::Context;
pub(crate) use self::debug_info::{DebugInfo, Whereabouts};
pub use self::debug_info::{FieldRole, Frame, FrameField, RegisterContents};
pub use self::frames::FrameKind;
use self::frames::Layout;
pub(crate) use self::labels::Labels;
pub use self::traps::{Trap, read_trap_table};
pub(crate) use self::traps::{trap_statement_size, write_trap_table};
use crate::flow::{Effects, Graph, Liveness, Loops};
use crate::ids::RoutineId;
use crate::quad::Quadruples;
use sicpas_base::Diagnostic;

/// How hard the code generator tries, and what it may use.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// The peephole pass, and TIX for counting.
    pub(crate) peephole: bool,
    /// Registers across blocks, and calls without links.
    pub(crate) global: bool,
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
    let pool = pool(settings, &layout);
    let mut routines = Vec::new();
    let mut livenesses = Vec::new();
    for id in layout.routines.clone() {
        expand::expand(&mut steps.routines[id], &layout, settings, &mut steps.names);
        let routine = &steps.routines[id];
        let graph = Graph::of(routine);
        let scope = effects.within(routine, &steps.names);
        let liveness = Liveness::of(routine, &graph, scope);
        let context = Context::new(routine, scope, &layout, settings, &pool);
        let loops = settings.global.then(|| Loops::of(routine, &graph));
        let mut generator = Generator::new(&context, &graph, &liveness, loops.as_ref());
        loop_allocation::choose(&mut generator);
        let mut code = generator.routine();
        if settings.verify {
            checker::check(&context, &code, &liveness).map_err(|fault| crate::internal_error(routine.begin, &fault))?;
        }
        spills::place(&mut code, &liveness, &mut layout, &mut steps.names);
        peephole::improve(&mut code, settings.peephole);
        routines.push(code);
        livenesses.push(liveness);
    }
    let (statements, labels) = emit::emit(&steps, &layout, &routines, source, settings)?;

    let routines: FxHashMap<_, _> =
        routines.into_iter().zip(livenesses).map(|routine| (routine.0.id, routine)).collect();
    let is_literal = !settings.global && !program.is_optimised;
    let debug_info = Some(Box::new(DebugInfo { steps, layout, effects, routines, labels, is_literal }));
    Ok(Assembly {
        statements,
        routines: program.routines.iter().map(|routine| routine.name.clone()).collect(),
        debug_info,
        words: Vec::new(),
    })
}

/// The registers that may keep words. L and B are free only where the calls of `-O2` leave them so.
fn pool(settings: &Settings, layout: &Layout) -> Vec<Register> {
    let is_free = |register: &Register| match register {
        Register::L => settings.global,
        Register::B => settings.global && layout.stack.is_none() && settings.section.is_none(),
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
