//! The pipeline: each phase is a function from plain data to plain data.
//!
//! ```text
//! source --analyse--> typed tree --translate--> quadruples --optimise--> quadruples --generate--> assembly
//! ```
//!
//! [`compile`] runs them all, and [`Executable::link`](crate::executable::Executable::link) takes it from there.

use sicpas_assembler::isa::Register;
use sicpas_base::{Diagnostic, Phase, Source, message};

use crate::check::Checked;
use crate::check::typed::Program;
use crate::codegen::{self, Assembly, Settings};
use crate::optimise::{self, Level, Pass, Plan, Stage};
use crate::quad::{self, Quadruples};
use crate::syntax::Scanned;
use crate::{check, one_pass, quad_reader, syntax};

/// How to compile.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How to parse.
    pub syntax: syntax::Options,
    /// How to lay out data.
    pub check: check::Options,
    /// Whether subscripts, ranges, pointers, overflow and the stack are checked.
    pub checks: bool,
    /// How hard to try.
    pub level: Level,
    /// Exactly these passes, in place of the level's.
    pub passes: Option<Vec<Pass>>,
    /// The registers that may keep values, if not all. A always may.
    pub registers: Option<Vec<Register>>,
    /// Whether the code comes from the semantic routines of [`one_pass`], and not from the quadruples.
    pub one_pass: bool,
    /// Whether the last values of the program's variables matter, as a fragment's do.
    pub keeps_variables: bool,
    /// Whether some will be given first values from outside, which even a typed constant may be.
    pub has_presets: bool,
    /// Whether the compiler checks its own work, after each pass and after allocating registers.
    pub verify: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            syntax: syntax::Options::default(),
            check: check::Options::default(),
            checks: true,
            level: Level::O0,
            passes: None,
            registers: None,
            one_pass: false,
            keeps_variables: false,
            has_presets: false,
            verify: false,
        }
    }
}

/// What each phase made of a program.
#[derive(Debug)]
#[non_exhaustive]
pub struct Compilation {
    /// The typed tree. A file of quadruples has none.
    pub program: Option<Program>,
    /// The quadruples, after the passes.
    pub quadruples: Quadruples,
    /// The code.
    pub assembly: Assembly,
    /// The level that made it, which is lower than the one asked for if that did not fit the machine.
    pub level: Level,
}

/// A result unless there were errors, and the errors and warnings in the order of the source.
pub type Diagnosed<T> = (Option<T>, Vec<Diagnostic>);

/// Compiles Pascal.
pub fn compile(source: &Scanned, options: &Options) -> Diagnosed<Compilation> {
    let compiled = then(analyse(source, options), |program| compile_checked(program, source, options));
    noting_level(compiled, options)
}

/// Compiles the typed tree of `source`.
pub fn compile_checked(program: Program, source: &Scanned, options: &Options) -> Result<Compilation, Diagnostic> {
    if options.one_pass {
        let quadruples = translate(&program, options);
        let assembly = one_pass::translate(source, &program, &options.syntax, options.checks)?.assembly;
        return Ok(Compilation { program: Some(program), quadruples, assembly, level: Level::O0 });
    }
    let compilation = finish(|| translate(&program, options), &source.source, options)?;
    Ok(Compilation { program: Some(program), ..compilation })
}

/// Compiles a text of the book's grammar by the book's semantic routines, and keeps what each of them did.
pub fn translate_in_one_pass(source: &Scanned, options: &Options) -> Diagnosed<one_pass::Translation> {
    then(analyse(source, options), |program| one_pass::translate(source, &program, &options.syntax, options.checks))
}

/// Compiles quadruples that were typed as the book prints them.
pub fn compile_quadruples(source: &Source, options: &Options) -> Diagnosed<Compilation> {
    let compiled = then(read_quadruples(source, options), |quadruples| {
        quad_reader::check_runnable(&quadruples)?;
        finish(|| quadruples.clone(), source, options)
    });
    noting_level(compiled, options)
}

fn noting_level((compilation, mut diagnostics): Diagnosed<Compilation>, options: &Options) -> Diagnosed<Compilation> {
    if options.level == Level::O3 && compilation.as_ref().is_some_and(|made| made.level == Level::O2) {
        let warning = message!("compiled-at-o2");
        diagnostics.push(Diagnostic::new(warning).found_by(Phase::Semantic).into_warning());
    }
    (compilation, diagnostics)
}

fn finish(plain: impl Fn() -> Quadruples, source: &Source, options: &Options) -> Result<Compilation, Diagnostic> {
    let attempt = |options: &Options| -> Result<Compilation, Diagnostic> {
        let mut quadruples = plain();
        optimise(&mut quadruples, options)?;
        let assembly = generate(&quadruples, source, options)?;
        Ok(Compilation { program: None, quadruples, assembly, level: options.level })
    };
    match attempt(options) {
        // Unrolling and inlining must not be what makes a program too large.
        Err(error) if options.level == Level::O3 && error.code() == Some("program-too-large") => {
            attempt(&Options { level: Level::O2, ..options.clone() })
        }
        result => result,
    }
}

fn then<A, B>((made, mut diagnostics): Diagnosed<A>, next: impl FnOnce(A) -> Result<B, Diagnostic>) -> Diagnosed<B> {
    (made.and_then(|made| next(made).map_err(|error| diagnostics.push(error)).ok()), diagnostics)
}

/// Scans, parses and checks, and gives the typed tree only if there is no error.
pub fn analyse(source: &Scanned, options: &Options) -> Diagnosed<Program> {
    let Checked { program, is_correct, diagnostics } = analyse_anyway(source, options);
    (is_correct.then_some(program), diagnostics)
}

/// Scans, parses and checks. The checker runs even after syntax errors, so that one run finds mistakes of every kind.
pub fn analyse_anyway(source: &Scanned, options: &Options) -> Checked {
    let (tree, mut diagnostics) = syntax::parse(source, &options.syntax);
    let mut checked = check::check(&tree, &options.check);
    checked.program.types.encoding = source.source.encoding.clone();
    diagnostics.extend(checked.diagnostics);
    diagnostics.sort_by_key(Diagnostic::start);
    Checked {
        program: checked.program,
        is_correct: checked.is_correct && !diagnostics.iter().any(Diagnostic::is_error),
        diagnostics,
    }
}

/// Makes the plain quadruples of a program.
pub fn translate(program: &Program, options: &Options) -> Quadruples {
    let mut quadruples = quad::lower(program, options.checks, options.keeps_variables, |_| true);
    if options.has_presets {
        quadruples.names.typed_constants.clear();
    }
    quadruples
}

/// Reads quadruples that were typed as the book prints them.
pub fn read_quadruples(source: &Source, options: &Options) -> Diagnosed<Quadruples> {
    quad_reader::read(source.bytes(), options.checks)
        .map_or_else(|errors| (None, errors), |quadruples| (Some(quadruples), Vec::new()))
}

/// Runs the passes. Fails only if [`Options::verify`] finds a fault in one.
pub fn optimise(quadruples: &mut Quadruples, options: &Options) -> Result<(), Diagnostic> {
    run_passes(quadruples, options, false).map(drop)
}

/// Runs the passes, and keeps what each one that changed anything did and left.
pub fn optimise_in_stages(quadruples: &mut Quadruples, options: &Options) -> Result<Vec<Stage>, Diagnostic> {
    run_passes(quadruples, options, true)
}

fn run_passes(quadruples: &mut Quadruples, options: &Options, keeps_stages: bool) -> Result<Vec<Stage>, Diagnostic> {
    let passes = options.passes.clone().unwrap_or_else(|| options.level.passes());
    let plan = Plan { passes, keeps_stages, verify: options.verify };
    optimise::optimise(quadruples, &plan)
}

/// Allocates storage and registers, and writes the code, with the lines of `source` as comments.
pub fn generate(quadruples: &Quadruples, source: &Source, options: &Options) -> Result<Assembly, Diagnostic> {
    codegen::generate(quadruples, source, &settings(options))
}

fn settings(options: &Options) -> Settings {
    Settings {
        lean: options.level >= Level::O1,
        checks: options.checks,
        static_storage: options.check.static_storage,
        registers: options.registers.clone(),
        section: None,
        verify: options.verify,
    }
}
