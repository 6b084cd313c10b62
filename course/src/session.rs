//! A program on its way through the phases.
//!
//! A session holds the sources, the settings and the input. It runs a phase when a view first asks for the result,
//! keeps that result for the next view, and turns what the phase reports into messages.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use sicpas_base::{Diagnostic, Message, Source, message};
use sicpas_compiler::check::typed;
use sicpas_compiler::driver::{self, Compilation};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::quad::Quadruples;
use sicpas_simulator::Clock;

use crate::disk::{Storage, Volume};
use crate::failure;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::settings::Settings;
use crate::source::{Language, Unit};

/// How many steps a view runs a program for, unless `--max-steps` says otherwise.
const DEFAULT_STEPS: u64 = 100_000_000;

/// How many steps are traced, unless a range or `--max-steps` says otherwise.
const TRACED_STEPS: u64 = 1_000_000;

pub(crate) struct Session {
    /// The program: one unit as a rule, several to be linked, or none.
    pub(crate) units: Vec<Unit>,
    /// The files in which to look for what the program leaves undefined.
    pub(crate) libraries: Vec<Unit>,
    pub(crate) settings: Settings,
    /// Whether the variables will be looked at after the run, so that their last stores must stay.
    pub(crate) keeps_variables: bool,
    /// Whether a run will give first values to variables, beyond those of the settings.
    pub(crate) has_presets: bool,
    /// There is none unless the session has brought one.
    pub(crate) clock: Option<Clock>,
    /// Whether the process ends with it, so that nothing need be freed.
    pub(crate) is_last: bool,
    /// The files that the program can reach.
    pub(crate) storage: Arc<dyn Storage>,
    input: Input,
    checked: OnceCell<Outcome<typed::Program>>,
    quadruples: OnceCell<Outcome<Quadruples>>,
    /// Without checks and with them, as the default.
    compiled: [OnceCell<Outcome<Compilation>>; 2],
    warnings: RefCell<Vec<Diagnostic>>,
}

/// The result of a phase, which is run only the first time.
fn once<T>(result: &OnceCell<Outcome<T>>, phase: impl FnOnce() -> Outcome<T>) -> Outcome<&T> {
    result.get_or_init(phase).as_ref().map_err(Failure::clone)
}

impl Session {
    pub(crate) fn new(units: Vec<Unit>, settings: Settings) -> Self {
        Self {
            units,
            libraries: Vec::new(),
            settings,
            keeps_variables: false,
            has_presets: false,
            clock: None,
            is_last: false,
            storage: Volume::default().storage,
            input: Input::default(),
            checked: OnceCell::new(),
            quadruples: OnceCell::new(),
            compiled: Default::default(),
            warnings: RefCell::default(),
        }
    }

    pub(crate) fn with_input(self, input: Input) -> Self {
        Self { input, ..self }
    }

    pub(crate) fn languages(&self) -> Vec<Language> {
        self.units.iter().map(|unit| unit.language).collect()
    }

    /// The one unit of a view that does not link several.
    pub(crate) fn unit(&self) -> Outcome<&Unit> {
        match self.units.as_slice() {
            [unit] => Ok(unit),
            [] => Err(Failure::usage(message!("no-program-to-show")).with_help(message!("no-program-to-show.help"))),
            _ => Err(Failure::usage(message!("one-file-at-a-time"))),
        }
    }

    pub(crate) fn source(&self) -> Outcome<&Source> {
        Ok(&self.unit()?.source)
    }

    /// The typed tree.
    pub(crate) fn checked(&self) -> Outcome<&typed::Program> {
        once(&self.checked, || self.check_afresh())
    }

    /// The same, where the bounds of an array may be letters. No later phase can take it.
    pub(crate) fn check_with_symbolic_bounds(&self) -> Outcome<typed::Program> {
        let mut options = self.driver(false);
        options.check.symbolic_bounds = true;
        let (program, diagnostics) = driver::analyse(self.unit()?.scanned(), &options);
        self.accept(program, &diagnostics)
    }

    /// The typed tree, for a caller that keeps it, or times the phase.
    pub(crate) fn check_afresh(&self) -> Outcome<typed::Program> {
        let (program, diagnostics) = driver::analyse(self.unit()?.scanned(), &self.driver(false));
        self.accept(program, &diagnostics)
    }

    /// The quadruples before any pass.
    pub(crate) fn plain_quadruples(&self) -> Outcome<Quadruples> {
        if self.unit()?.language == Language::Pascal {
            return Ok(driver::translate(self.checked()?, &self.driver(false)));
        }
        let (quadruples, diagnostics) = driver::read_quadruples(self.source()?, &self.driver(false));
        self.accept(quadruples, &diagnostics)
    }

    /// The quadruples after the passes.
    pub(crate) fn quadruples(&self) -> Outcome<&Quadruples> {
        once(&self.quadruples, || {
            let mut quadruples = self.plain_quadruples()?;
            self.unless_failed(driver::optimise(&mut quadruples, &self.fitting_driver()))?;
            Ok(quadruples)
        })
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
    pub(crate) fn compiled(&self, checks: bool) -> Outcome<&Compilation> {
        once(&self.compiled[usize::from(checks)], || self.compiled_with(&self.driver(checks)))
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
        let mut options = self.settings.driver(checks);
        options.keeps_variables = self.keeps_variables;
        options.has_presets = self.has_presets || !self.settings.set.is_empty();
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

    /// The program's files, as they are before it runs.
    pub(crate) fn volume(&self) -> Volume {
        let encoding = self.units.first().map(|unit| unit.source.encoding.clone()).unwrap_or_default();
        Volume { storage: self.storage.clone(), bindings: self.settings.file.clone(), encoding }
    }

    /// Refuses a `--file` for a name that is not a file in the program's heading.
    pub(crate) fn check_bindings(&self, program: &typed::Program) -> Outcome {
        let is_parameter = |name: &str| program.files.iter().any(|file| file.eq_ignore_ascii_case(name));
        let Some((name, _)) = self.settings.file.iter().find(|(name, _)| !is_parameter(name)) else { return Ok(()) };
        let help = match program.files.as_slice() {
            [] => message!("unknown-program-parameter.none"),
            files => {
                message!("unknown-program-parameter.help", files = Message::all_of(files.iter().map(Message::code)))
            }
        };
        Err(Failure::usage(message!("unknown-program-parameter", name)).with_help(help))
    }

    pub(crate) fn max_steps(&self) -> u64 {
        self.settings.max_steps.unwrap_or(DEFAULT_STEPS)
    }

    /// The first step that a trace shows, the last if one was asked for, and how many the run may take.
    pub(crate) fn traced_steps(&self) -> (u64, Option<u64>, u64) {
        let (first, last) = self.settings.range.unwrap_or((1, None));
        let allowed = self.settings.max_steps.into_iter().chain(last).min();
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
