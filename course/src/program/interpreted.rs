//! A program for one of the two interpreters: Pascal, or a file of P-code.

use std::sync::atomic::AtomicBool;

use sicpas_base::{Source, message};
use sicpas_compiler::check::typed;
use sicpas_compiler::interpret::pcode::{Pcode, PcodeFile};
use sicpas_compiler::interpret::{self, Console, Ending, Host, Translation, tree};
use sicpas_compiler::primitive::DISK;
use sicpas_compiler::value::Value;
use sicpas_simulator::Devices;

use super::variables::Variables;
use super::{faults, values};
use crate::failure::{Failure, Outcome, Status};
use crate::session::Session;
use crate::settings::{Engine, Group, Setting};
use crate::source::Language;

/// The options that are about SIC/XE code, of which an interpreter makes none.
const MACHINE_CODE: Group =
    &[Setting::Optimise, Setting::Pass, Setting::Registers, Setting::Codegen, Setting::LoadAddress];

pub(crate) struct Interpreted {
    /// The Pascal text, which a file of P-code carries with it.
    pub(crate) source: Source,
    code: Code,
    translation: Translation,
    /// The address of each static variable.
    addresses: Vec<Option<u32>>,
    presets: Vec<(u32, Vec<u8>)>,
    seed: u32,
}

enum Code {
    Tree(typed::Program),
    Pcode(typed::Program, Pcode),
    Saved(Pcode),
}

impl Interpreted {
    /// Whether a session is for an interpreter.
    pub(crate) fn is_wanted(session: &Session) -> bool {
        matches!(session.settings.engine, Some(Engine::Tree | Engine::Pcode))
            || session.languages().contains(&Language::Pcode)
    }

    /// Loads a session for its engine, or else as P-code. `checks` says whether there are any if the user has not said.
    pub(crate) fn load(session: &Session, checks: bool) -> Outcome<Self> {
        let engine = session.settings.engine.unwrap_or(Engine::Pcode);
        let what = if engine == Engine::Tree { message!("tree-interpreter") } else { Language::Pcode.noun() };
        session.settings.allow(&what, |setting| !MACHINE_CODE.contains(&setting))?;
        match session.unit()?.language {
            Language::Pascal => Self::of_pascal(session, engine, checks),
            Language::Pcode if engine == Engine::Pcode => Self::of_file(session),
            Language::Pcode => Err(Failure::usage(message!("pcode-needs-its-engine"))),
            other => Err(Failure::usage(message!("not-for-interpreter", found = other.noun()))),
        }
    }

    /// Checks a Pascal program, and translates it unless the engine is the tree's.
    pub(crate) fn of_pascal(session: &Session, engine: Engine, checks: bool) -> Outcome<Self> {
        let (program, options) = (session.check_afresh()?, session.driver(checks));
        session.check_bindings(&program)?;
        let translation = Translation { checks: options.checks, static_storage: options.check.static_storage };
        let addresses = session.unless_failed(interpret::addresses(&program, translation))?.raw;
        let code = match engine {
            Engine::Tree => Code::Tree(program),
            _ => session.unless_failed(Pcode::new(&program, translation)).map(|code| Code::Pcode(program, code))?,
        };
        let (source, seed) = (session.source()?.clone(), session.settings.seed());
        Self { source, code, translation, addresses, presets: Vec::new(), seed }.with_presets(session)
    }

    fn of_file(session: &Session) -> Outcome<Self> {
        let unit = session.unit()?;
        let code = unit.pcode.clone().ok_or_else(|| Failure::usage(message!("pcode-from-text")))?;
        let source = unit.source.clone();
        let translation = Translation { checks: true, static_storage: false };
        let (addresses, presets, seed) = (Vec::new(), Vec::new(), session.settings.seed());
        Self { source, code: Code::Saved(code), translation, addresses, presets, seed }.with_presets(session)
    }

    fn with_presets(mut self, session: &Session) -> Outcome<Self> {
        if !session.settings.set.is_empty() {
            self.presets = self.variables()?.presets(&session.settings.set)?;
        }
        Ok(self)
    }

    pub(crate) fn pcode(&self) -> Option<&Pcode> {
        match &self.code {
            Code::Tree(_) => None,
            Code::Pcode(_, code) | Code::Saved(code) => Some(code),
        }
    }

    fn typed(&self) -> Option<&typed::Program> {
        match &self.code {
            Code::Tree(program) | Code::Pcode(program, _) => Some(program),
            Code::Saved(_) => None,
        }
    }

    /// The bytes of a file of P-code.
    pub(crate) fn saved(&self) -> Option<Vec<u8>> {
        Some(PcodeFile { code: self.pcode()?.clone(), source: self.source.clone() }.save())
    }

    /// What `--set` and `--print` can name.
    pub(crate) fn variables(&self) -> Outcome<Variables<'_>> {
        let program = self.typed().ok_or_else(|| {
            Failure::usage(message!("pcode-has-no-names")).with_help(message!("pcode-has-no-names.help"))
        })?;
        Ok(Variables::of_pascal(program, |variable| self.addresses[variable.index()]))
    }

    pub(crate) fn run(&self, devices: &mut dyn Devices, max_steps: u64, interrupt: &AtomicBool) -> interpret::Outcome {
        self.with_host(devices, max_steps, interrupt, |host| match &self.code {
            Code::Tree(program) => tree::run(program, self.translation, host).expect("its variables have addresses"),
            Code::Pcode(_, code) | Code::Saved(code) => code.run(host),
        })
    }

    /// Gives `run` what an interpreter needs around it.
    pub(crate) fn with_host<T>(
        &self,
        devices: &mut dyn Devices,
        max_steps: u64,
        interrupt: &AtomicBool,
        run: impl FnOnce(Host) -> T,
    ) -> T {
        let (first_values, seed) = (&self.presets, self.seed as i32);
        run(Host { console: &mut Standard(devices), first_values, seed, max_steps, interrupt })
    }

    /// What the end of a run means. `refusal` is the devices' own account of a transfer that failed.
    pub(crate) fn ending(&self, outcome: &interpret::Outcome, refusal: Option<Failure>) -> Outcome {
        let (mut failure, chain) = match &outcome.ending {
            Ending::Halted(status) => return faults::halted(*status),
            Ending::Fault(fault) => return Err(Failure::new(Status::Fault, faults::message(fault, &self.source))),
            Ending::StepLimit(chain) => (faults::step_limit(outcome.steps), chain),
            Ending::Interrupted(chain) => (faults::interrupted(), chain),
            Ending::Refused(chain) => (refusal.unwrap_or_else(|| faults::refused(0)), chain),
        };
        failure.diagnostics =
            failure.diagnostics.into_iter().map(|it| faults::located(it, chain, &self.source)).collect();
        Err(failure)
    }

    /// What a fragment has to show when it halts: its value, or else its variables.
    pub(crate) fn results(&self, outcome: &interpret::Outcome) -> Outcome<String> {
        let Some(program) = self.typed().filter(|program| program.fragment) else { return Ok(String::new()) };
        let value = match outcome.value {
            Some(Value::Word(word)) => values::of_fragment(program, word, 0.0),
            Some(Value::Real(real)) => values::of_fragment(program, 0, real),
            None => None,
        };
        let variables = self.variables()?;
        Ok(value.map_or_else(|| variables.report(&variables.all, &outcome.memory), |value| value + "\n"))
    }
}

/// The devices that compiled Pascal uses.
pub(crate) struct Standard<'a>(pub(crate) &'a mut dyn Devices);

impl Console for Standard<'_> {
    fn read(&mut self) -> Option<u8> {
        self.0.read(0).ok()
    }

    fn write(&mut self, byte: u8) -> Option<()> {
        self.0.write(1, byte).ok()
    }

    fn write_error(&mut self, byte: u8) -> Option<()> {
        self.0.write(2, byte).ok()
    }

    fn disk(&mut self, request: [u8; 7]) -> Option<[u8; 3]> {
        request.into_iter().try_for_each(|byte| self.0.write(DISK, byte)).ok()?;
        let mut next = || self.0.read(DISK).ok();
        Some([next()?, next()?, next()?])
    }
}
