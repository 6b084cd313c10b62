//! The one entry point: a [`Request`] goes in, and a [`Response`] comes out.
//!
//! A request is a task, a program and settings. Whatever the task needs from the world outside comes with it: the
//! program's input as a stream, a terminal for a run, threads for marking, a clock for a view that times.

mod monitor;
mod run;
mod translate;

use std::sync::Arc;

use sicpas_base::{Diagnostic, Locale};
use sicpas_simulator::Clock;

pub use self::monitor::{Monitor, Turn};
pub use self::run::{Detail, Run, Terminal};
pub use self::translate::Emit;
use crate::answers::{self, Checker, InEnglish, Practice};
use crate::console::{self, Console};
use crate::debugger::Debugger;
use crate::disk::{MemoryFiles, Storage};
use crate::exercises::practise::{self, Drill};
use crate::exercises::{self, Exercise};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::marking::assignment::Handouts;
use crate::marking::{self, Class, Handout, Marked};
use crate::page::{Figure, Page};
use crate::program::LoadedProgram;
pub use crate::program::values::encoded;
use crate::samples;
use crate::session::Session;
use crate::settings::Settings;
use crate::source::{Language, Unit};
use crate::views::{self, automaton, grammar};

/// What is asked of the engine.
pub struct Request<'a> {
    /// What to do.
    pub task: Task<'a>,
    /// One unit as a rule, several to be linked, or none for a task that is about no program.
    pub program: Vec<Unit>,
    /// The files that `--library` names, in order.
    pub libraries: Vec<Unit>,
    /// How to translate the program, run it and show it.
    pub settings: Settings,
    /// What the program reads, if a view runs it.
    pub input: Input,

    /// The files that the program can reach. By default there are none, and what it writes stays in memory. Only a run
    /// and the debugger change them: a view works on copies.
    pub files: Arc<dyn Storage>,
    /// The time, for a view that measures it.
    pub clock: Option<Clock>,
    /// Whether the process ends with this request. Freeing a compilation piece by piece takes a twentieth of the time of
    /// making it, and is then left out.
    pub is_last: bool,
}

/// What the engine can do.
pub enum Task<'a> {
    /// The table of the views.
    ListViews,
    /// The table of the samples.
    ListSamples,
    /// These views of the program, in order. With no names, the main ones that do not run it.
    Show(Vec<String>),
    /// One view of a grammar.
    Grammar(Box<grammar::Question>),
    /// One view of an automaton.
    Automaton(Box<automaton::Question>),
    /// The table of the kinds of exercise.
    ListExercises,
    /// The problem that a generator makes.
    Exercise(Exercise),
    /// A question's key, its blank, or the verdict on an answer to it.
    Practise(Question, Practice),
    /// Problems one after another, as a dialogue.
    Drill(Drill, Box<dyn Console>),
    /// Pascal or quadruples into this language.
    Compile(Language),
    /// Assembly into assembly without macros.
    Expand,
    /// Pascal or quadruples into LLVM IR.
    CompileToLlvm,
    /// Assembly into an object program.
    Assemble,
    /// Object programs and assembly into one object program.
    Link,
    /// An object program into assembly.
    Disassemble,
    /// The program, ready for a machine.
    Load,
    /// The program's run, on a terminal.
    Run(Run<'a>),
    /// A conversation with the debugger.
    Debug {
        /// Where it takes place.
        console: Box<dyn Console>,
        /// What some devices are to read.
        devices: Vec<(u8, Vec<u8>)>,
    },
    /// Each student's sheet, form and key.
    Set(Handouts<'a>),
    /// A class's marks.
    Mark(Class<'a>),
}

/// What a student may answer.
pub enum Question {
    /// The view of this name, of the program.
    Show(String),
    /// One view of a grammar.
    Grammar(Box<grammar::Question>),
    /// One view of an automaton.
    Automaton(Box<automaton::Question>),
    /// A generated problem.
    Exercise(Exercise),
}

impl Question {
    /// The task of showing it, or of doing `practice` with it.
    pub fn task(self, practice: Option<Practice>) -> Task<'static> {
        match (self, practice) {
            (question, Some(practice)) => Task::Practise(question, practice),
            (Self::Show(view), None) => Task::Show(vec![view]),
            (Self::Grammar(question), None) => Task::Grammar(question),
            (Self::Automaton(question), None) => Task::Automaton(question),
            (Self::Exercise(exercise), None) => Task::Exercise(exercise),
        }
    }

    fn checker(&self, session: &Session) -> Outcome<InEnglish> {
        let checker: Outcome<Box<dyn Checker>> = Locale::English.during(|| match self {
            Self::Show(view) => answers::of_view(view, session),
            Self::Grammar(question) => answers::syntax::of_grammar(question, session),
            Self::Automaton(question) => answers::syntax::of_automaton(question, session),
            Self::Exercise(exercise) => Ok(exercise.problem()?.checker),
        });
        checker.map(InEnglish)
    }
}

/// What came of a request.
pub struct Response {
    /// What the task made besides figures, or why it failed.
    pub outcome: Outcome<Product>,
    /// The page's figures, unless they went to a sink. A run that fails may still have some.
    pub figures: Vec<Figure>,
    /// The warnings that no terminal has shown.
    pub warnings: Vec<Diagnostic>,
}

/// What a task makes besides figures.
pub enum Product {
    /// There is nothing more.
    Nothing,
    /// The contents of a file.
    File(Vec<u8>),
    /// A program, for the workbench to list or to step.
    Loaded(Loaded),
    /// Some files for each student of a class.
    Handouts(Vec<Handout>),
    /// What the marker of a class is to be told, and the students.
    Marked(Marked),
}

/// A program that is ready for a machine.
pub struct Loaded(pub(crate) Box<LoadedProgram>);

impl<'a> Request<'a> {
    /// A request with no program, no settings and no input.
    pub fn new(task: Task<'a>) -> Self {
        Self {
            task,
            program: Vec::new(),
            libraries: Vec::new(),
            settings: Settings::default(),
            input: Input::default(),
            files: Arc::new(MemoryFiles::default()),
            clock: None,
            is_last: false,
        }
    }
}

/// Does what a request asks, and puts any tables and pictures on `page`.
pub fn respond(request: Request, page: Page) -> Response {
    let mut session = Session::new(request.program, request.settings).with_input(request.input);
    session.libraries = request.libraries;
    session.storage = request.files;
    session.clock = request.clock;
    session.is_last = request.is_last;
    let (figures, outcome) = page.fill(|page| perform(request.task, &mut session, page));
    let warnings = session.take_warnings();
    if session.is_last && matches!(outcome, Ok(Product::File(_))) {
        std::mem::forget(session);
    }
    Response { outcome, figures, warnings }
}

fn perform(task: Task, session: &mut Session, page: &mut Page) -> Outcome<Product> {
    match task {
        Task::ListViews => views::list(page)?,
        Task::ListSamples => page.table(samples::list())?,
        Task::Show(names) => views::show(&names, session, page)?,
        Task::Grammar(question) => {
            if let Some(text) = question.answer(session, page)? {
                return Ok(Product::File(text.into()));
            }
        }
        Task::Load => {
            session.settings.suit(&session.languages())?;
            return Ok(Product::Loaded(Loaded(Box::new(LoadedProgram::load(session)?))));
        }
        _ if !crate::IS_WHOLE => return Err(Failure::left_out()),
        Task::Automaton(question) => question.answer(session, page)?,
        Task::ListExercises => page.table(exercises::list())?,
        Task::Exercise(exercise) => exercise.problem()?.show(page)?,
        Task::Practise(question, practice) => practice.show(&question.checker(session)?, page)?,
        Task::Drill(drill, mut console) => practise::converse(&drill, console.as_mut())?,
        Task::Compile(language) => return translate::compile(session, language).map(Product::File),
        Task::Expand => return translate::expand(session).map(Product::File),
        Task::CompileToLlvm => return translate::compile_to_llvm(session).map(Product::File),
        Task::Assemble => return translate::assemble(session).map(Product::File),
        Task::Link => return translate::link(session).map(Product::File),
        Task::Disassemble => return translate::disassemble(session).map(Product::File),
        Task::Run(run) => run.perform(session, page)?,
        Task::Debug { console, devices } => debug(session, console, devices)?,
        Task::Set(handouts) => return handouts.make().map(Product::Handouts),
        Task::Mark(class) => return marking::mark_class(&class, &session.settings, page).map(Product::Marked),
    }
    Ok(Product::Nothing)
}

fn debug(session: &Session, mut console: Box<dyn Console>, devices: Vec<(u8, Vec<u8>)>) -> Outcome {
    session.settings.suit(&session.languages())?;
    let engine = session.settings.simulator()?;
    let mut debugger = Debugger::new(LoadedProgram::load(session)?, engine, devices);
    debugger.max_steps = session.settings.max_steps.unwrap_or(u64::MAX);
    console.begin(&session.take_warnings(), debugger.names(), debugger.program.encoding());
    console::converse(debugger, console)
}
