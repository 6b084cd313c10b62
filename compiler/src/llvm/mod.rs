//! A second back end: quadruples to LLVM IR, from which `clang` makes a program for the computer that you sit at.
//!
//! Nothing before this point knows which machine it serves. That is the reason for an intermediate form: with one, M
//! languages on N machines need M front ends and N back ends, and not M times N compilers.
//!
//! ```text
//!                                           +--> codegen --> SIC/XE assembly
//! Pascal --> typed tree --> quadruples -----+
//!                                           +--> llvm -----> LLVM IR --> clang --> x86-64, ARM, ...
//! ```
//!
//! The program must mean the same on both. LLVM has integers of any width, so a word is an `i24`. A real is a `double`
//! that is rounded to the machine's 36 bits after each operation. The quadruples count offsets in SIC/XE's bytes, so
//! whatever has an address lives in an array of bytes that stands for the memory: see [`storage`].
//!
//! The library's routines are Pascal, and are translated like the program. The primitives are in `runtime/native.ll`.
//! Pointer types are spelt as LLVM 14 needs them, which later versions still read.

mod calls;
mod function;
mod operations;
mod storage;

use indexmap::IndexMap;
use sicpas_base::Source;

use self::calls::Signature;
use self::function::Function;
use self::storage::{Data, Storage};
use crate::check;
use crate::fault::FaultKind;
use crate::ids::{MAIN, RoutineId};
use crate::quad::{self, Callee, Exit, Operand, QuadKind, Quadruples, Routine};

const RUNTIME: &str = include_str!("../../runtime/native.ll");

/// Whether a program works on files other than the standard ones. They are a device of SIC/XE, which LLVM's runtime lacks.
pub fn needs_disk(program: &Quadruples) -> bool {
    runtime_calls(program).iter().any(|name| ["XFOPEN", "XFNAME", "XFPATH"].contains(name))
}

/// Whether a program uses the unit `sicscreen`. Its screens are SIC/XE's too.
pub fn needs_screens(program: &Quadruples) -> bool {
    let screens = check::library_source("XPIXEL");
    runtime_calls(program).iter().any(|name| check::library_source(name) == screens)
}

/// The text of a module that holds the program and as much of the library as it needs. Its variables must fit SIC/XE.
pub fn generate(program: &Quadruples, source: &Source) -> String {
    let library = library_for(program);
    let signatures =
        library.iter().map(|(&name, (code, id))| (name, Signature::of(code, &code.routines[*id]))).collect();
    let mut data = Data::new();
    let mut code = String::new();

    let routines: Vec<_> = program.in_order().collect();
    let unit = Unit::new(program, &routines, Some(source), &signatures, &mut data);
    for routine in routines {
        code += &Function::translate(&unit, routine);
    }
    let main = unit.function_name(MAIN);
    let main_returns = unit.signatures[MAIN].result_type();

    code += "; ----- The library, which is written in Pascal\n\n";
    for (quadruples, id) in library.values() {
        let routine = &quadruples.routines[*id];
        code += &Function::translate(&Unit::new(quadruples, &[routine], None, &signatures, &mut data), routine);
    }

    let Data { globals, placements, end } = data;
    format!(
        "; Made by sicpas. To build it: clang -O2 -Wno-override-module FILE.ll\n\n\
         {code}\
         ; ----- Variables and constants\n\n\
         {globals}\
         @rt.data.end = internal constant i24 {end}\n\n\
         define internal void @rt.program() {{\n{placements}  call {main_returns} {main}()\n  ret void\n}}\n\n\
         {}\n{RUNTIME}",
        reasons()
    )
}

/// The program, or one routine of the library: quadruples, with room for their names.
struct Unit<'a> {
    code: &'a Quadruples,
    /// The library has none.
    source: Option<&'a Source>,
    storage: Storage,
    signatures: index_vec::IndexVec<RoutineId, Signature>,
    library: &'a IndexMap<&'static str, Signature>,
    /// The routines that are passed as arguments.
    passed: Vec<RoutineId>,
    /// Whether any routine can be left by a GOTO.
    has_escapes: bool,
}

impl<'a> Unit<'a> {
    fn new(
        code: &'a Quadruples,
        routines: &[&Routine],
        source: Option<&'a Source>,
        library: &'a IndexMap<&'static str, Signature>,
        data: &mut Data,
    ) -> Self {
        let blocks = || routines.iter().flat_map(|routine| &routine.blocks);
        let mut passed: Vec<_> = blocks().flat_map(|block| block.operands()).filter_map(Operand::routine).collect();
        passed.sort_unstable();
        passed.dedup();
        Self {
            code,
            source,
            storage: Storage::plan(code, routines, source.is_none(), data),
            signatures: code.routines.iter().map(|routine| Signature::of(code, routine)).collect(),
            library,
            passed,
            has_escapes: blocks().any(|block| matches!(block.exit, Exit::Escape(..))),
        }
    }

    fn is_library(&self) -> bool {
        self.source.is_none()
    }

    /// A number keeps the program's routines apart from each other, and from the C library's.
    fn function_name(&self, routine: RoutineId) -> String {
        match self.code.routine_name(routine) {
            name if self.is_library() => format!("@{name}"),
            "" => "@main.r0".to_owned(),
            name => format!("@{}.r{}", identifier(name), routine.raw()),
        }
    }
}

/// The quadruples of each routine of the library that the program calls, or that those call in their turn.
fn library_for(program: &Quadruples) -> IndexMap<&'static str, (Quadruples, RoutineId)> {
    let mut library = IndexMap::new();
    let mut worklist = runtime_calls(program);
    while let Some(name) = worklist.pop() {
        if !library.contains_key(name)
            && let Some((checked, routine)) = check::library(name)
        {
            let quadruples = quad::lower(checked, false, false, |wanted| wanted == routine);
            worklist.extend(runtime_calls(&quadruples));
            library.insert(name, (quadruples, routine));
        }
    }
    library
}

fn runtime_calls(program: &Quadruples) -> Vec<&'static str> {
    let mut names = indexmap::IndexSet::new();
    for quad in program.routines.iter().flat_map(Routine::quads) {
        if let QuadKind::Call { callee: Callee::Runtime(name), .. } = quad.kind {
            names.insert(name);
        }
    }
    names.into_iter().collect()
}

/// The function that gives the description of a run-time error from its code.
fn reasons() -> String {
    let mut texts = String::new();
    let mut pointers = Vec::new();
    for kind in FaultKind::ALL {
        let text = format!("{}\0", kind.description());
        let name = format!("@rt.reason-{}", kind as u32);
        texts += &constant(&name, text.as_bytes());
        pointers.push(format!("  {}", pointer_to(&name, text.len())));
    }
    let table = format!("[{} x i8*]", pointers.len());
    format!(
        "{texts}@rt.reasons = private constant {table} [\n{}\n]\n\n\
         define internal i8* @rt.reason(i24 %code) {{\n  \
           %entry = getelementptr {table}, {table}* @rt.reasons, i24 0, i24 %code\n  \
           %text = load i8*, i8** %entry\n  \
           ret i8* %text\n\
         }}\n",
        pointers.join(",\n")
    )
}

/// The definition of some constant bytes.
fn constant(name: &str, bytes: &[u8]) -> String {
    let mut text = String::new();
    for &byte in bytes {
        match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => text.push(byte.into()),
            _ => text += &format!("\\{byte:02X}"),
        }
    }
    format!("{name} = private constant [{} x i8] c\"{text}\"\n", bytes.len())
}

/// The address of such a constant, as an argument.
fn pointer_to(name: &str, length: usize) -> String {
    format!("i8* bitcast ([{length} x i8]* {name} to i8*)")
}

/// As much of a name as LLVM takes without quotes.
fn identifier(name: &str) -> String {
    let plain: String = name.chars().map(|it| if it.is_ascii_alphanumeric() { it } else { '_' }).collect();
    if plain.starts_with(|first: char| !first.is_ascii_digit()) { plain } else { format!("_{plain}") }
}
