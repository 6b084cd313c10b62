//! What a command or a view is given: the sources, the options and the input. It calls the phases, and turns what they
//! report into messages.

use std::cell::RefCell;

use clap::{Args, value_parser};
use sicpas_base::{Diagnostic, Source};
use sicpas_compiler::check::typed;
use sicpas_compiler::driver::{self, Compilation};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::quad::Quadruples;

use crate::failure;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::options::Options;
use crate::program::places::Stride;
use crate::source::{Language, Unit};

/// How many steps a view runs a program for, unless `--max-steps` says otherwise.
const DEFAULT_STEPS: u64 = 100_000_000;

/// How many steps are traced, unless a range or `--max-steps` says otherwise.
const TRACED_STEPS: u64 = 1_000_000;

// The options that only views take. A field's name is its option's, and a view that heeds it lists it in `takes`.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Views")]
pub(crate) struct ViewOptions {
    /// The bytes in a word, for address arithmetic [default: 3]
    #[arg(long, value_name = "BYTES", value_parser = value_parser!(u32).range(1..=16))]
    pub(crate) word_size: Option<u32>,
    /// Show only this routine
    #[arg(long, value_name = "NAME")]
    pub(crate) routine: Option<String>,
    /// The calls and returns to play, in place of the program's statements
    #[arg(long, value_name = "A,B,return")]
    pub(crate) sequence: Option<String>,
    /// The row of the table of calls to draw [default: the deepest]
    #[arg(long, value_name = "N")]
    pub(crate) event: Option<usize>,
    /// Show the symbol table of the assembly that the Pascal compiles to
    #[arg(long, conflicts_with = "word_size")]
    pub(crate) labels: bool,
    /// Trace only this line of the source
    #[arg(long, value_name = "N")]
    pub(crate) line: Option<u32>,
    /// Trace only these steps
    #[arg(long, value_name = "FIRST..LAST", value_parser = crate::options::steps)]
    pub(crate) range: Option<(u64, Option<u64>)>,
    /// What a row of a trace stands for [default: instruction]
    #[arg(long, value_name = "UNIT")]
    pub(crate) by: Option<Stride>,
    /// Trace the runtime's instructions too
    #[arg(long)]
    pub(crate) runtime: bool,
    /// Give a trace's registers in decimal
    #[arg(long)]
    pub(crate) decimal: bool,
}

pub(crate) struct Request {
    /// The program: one unit as a rule, several to be linked, or none.
    pub(crate) units: Vec<Unit>,
    pub(crate) options: Options,
    pub(crate) view: ViewOptions,
    input: Input,
    warnings: RefCell<Vec<Diagnostic>>,
}

impl Request {
    pub(crate) fn new(units: Vec<Unit>, options: Options, view: ViewOptions, input: Input) -> Self {
        Self { units, options, view, input, warnings: RefCell::default() }
    }

    /// A request that is for no view, and whose input comes from elsewhere.
    pub(crate) fn of(units: Vec<Unit>, options: Options) -> Self {
        Self::new(units, options, ViewOptions::default(), Input::new(std::io::empty()))
    }

    pub(crate) fn languages(&self) -> Vec<Language> {
        self.units.iter().map(|unit| unit.language).collect()
    }

    /// The one unit of a view that does not link several.
    pub(crate) fn unit(&self) -> Outcome<&Unit> {
        match self.units.as_slice() {
            [unit] => Ok(unit),
            [] => Err(Failure::usage("there is no program to show").with_help("name a FILE, or give `-e TEXT`")),
            _ => Err(Failure::usage("this takes one file at a time")),
        }
    }

    pub(crate) fn source(&self) -> Outcome<&Source> {
        Ok(&self.unit()?.source)
    }

    /// The typed tree.
    pub(crate) fn checked(&self) -> Outcome<typed::Program> {
        let (program, diagnostics) = driver::analyse(self.unit()?.scanned(), &self.driver(false));
        self.accept(program, &diagnostics)
    }

    /// The quadruples before any pass.
    pub(crate) fn plain_quadruples(&self) -> Outcome<Quadruples> {
        if self.unit()?.language == Language::Pascal {
            return Ok(driver::translate(&self.checked()?, &self.driver(false)));
        }
        let (quadruples, diagnostics) = driver::read_quadruples(self.source()?, &self.driver(false));
        self.accept(quadruples, &diagnostics)
    }

    /// The quadruples after the passes.
    pub(crate) fn quadruples(&self) -> Outcome<Quadruples> {
        let mut quadruples = self.plain_quadruples()?;
        self.unless_failed(driver::optimise(&mut quadruples, &self.fitting_driver()))?;
        Ok(quadruples)
    }

    /// The options for a view of the passes, at the level that `run` would use: -O3 may make a program too large.
    pub(crate) fn fitting_driver(&self) -> driver::Options {
        let mut options = self.driver(false);
        if options.level == Level::O3
            && let Ok(compilation) = self.compiled(true)
        {
            options.level = compilation.level;
        }
        options
    }

    /// Every phase, down to assembly. `checks` says whether there are any when the user has not said.
    pub(crate) fn compiled(&self, checks: bool) -> Outcome<Compilation> {
        self.compiled_with(&self.driver(checks))
    }

    pub(crate) fn compiled_with(&self, options: &driver::Options) -> Outcome<Compilation> {
        let unit = self.unit()?;
        let (compilation, diagnostics) = match unit.language {
            Language::Pascal => driver::compile(unit.scanned(), options),
            _ => driver::compile_quadruples(&unit.source, options),
        };
        self.accept(compilation, &diagnostics)
    }

    pub(crate) fn driver(&self, checks: bool) -> driver::Options {
        let mut options = self.options.driver(checks);
        options.check.word_size = self.view.word_size.unwrap_or(options.check.word_size);
        options
    }

    pub(crate) fn unless_failed<T>(&self, result: Result<T, Diagnostic>) -> Outcome<T> {
        result.or_else(|error| self.accept(None, &[error]))
    }

    /// What a phase made, unless it found errors. Its warnings are kept.
    pub(crate) fn accept<T>(&self, made: Option<T>, diagnostics: &[Diagnostic]) -> Outcome<T> {
        self.accept_in(self.source()?, made, diagnostics)
    }

    /// The same, for one of several sources.
    pub(crate) fn accept_in<T>(&self, source: &Source, made: Option<T>, diagnostics: &[Diagnostic]) -> Outcome<T> {
        let messages = failure::quoted(source, diagnostics.to_vec());
        match made.filter(|_| messages.iter().all(|message| !message.is_error())) {
            Some(made) => {
                self.warn(messages);
                Ok(made)
            }
            None => Err(messages.into()),
        }
    }

    /// The program's input, from its start.
    pub(crate) fn input(&self) -> Input {
        self.input.clone()
    }

    pub(crate) fn max_steps(&self) -> u64 {
        self.options.run.max_steps.unwrap_or(DEFAULT_STEPS)
    }

    /// The first step that a trace shows, the last if one was asked for, and how many the run may take.
    pub(crate) fn traced_steps(&self) -> (u64, Option<u64>, u64) {
        let (first, last) = self.view.range.unwrap_or((1, None));
        let allowed = self.options.run.max_steps.into_iter().chain(last).min();
        (first, last, allowed.unwrap_or(first.saturating_add(TRACED_STEPS - 1)))
    }

    /// Keeps warnings to show beside the result. One that several views give is kept once.
    pub(crate) fn warn(&self, warnings: impl IntoIterator<Item = Diagnostic>) {
        for warning in warnings {
            if !self.warnings.borrow().contains(&warning) {
                self.warnings.borrow_mut().push(warning);
            }
        }
    }

    pub(crate) fn take_warnings(&self) -> Vec<Diagnostic> {
        self.warnings.take()
    }
}
