//! How to translate a program, run it and show it, and the rule that no setting is ever ignored.
//!
//! A command or a view names the settings that it heeds, and each setting applies to certain languages. Any other that
//! the user gives is wrong usage.

mod setting;
pub(crate) mod values;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use sicpas_assembler::isa::Register;
use sicpas_assembler::{Machine, Passes};
use sicpas_base::{Message, message};
use sicpas_compiler::check::{self, ArrayOrder};
use sicpas_compiler::driver;
use sicpas_compiler::optimise::{Level, Pass};
use sicpas_compiler::syntax::{self, Parser, tree};

pub use self::setting::{
    ASSEMBLING, Arity, COMPILING, Group, LINKING, PARSING, RUNNING, SCREENS, STORAGE, Setting, VIEWING,
};
pub(crate) use self::values::{Codegen, Dialect, Engine, Overflow, Storage, Stride};
use crate::choice::Choice;
use crate::failure::{Failure, Outcome};
use crate::screen::{Area, Wiring};
use crate::source::Language;

/// The pairs of settings that contradict each other.
const CONFLICTS: [(Setting, Setting); 3] =
    [(Setting::Pass, Setting::Optimise), (Setting::Checks, Setting::NoChecks), (Setting::Labels, Setting::WordSize)];

/// Settings as they are written: each name with its values, such as `{"pass": ["cse", "dead"], "checks": []}`.
pub type Written = IndexMap<String, Vec<String>>;

/// What the user has chosen. A field is named after its [`Setting`], and is empty if that was not given.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Settings {
    written: Written,

    pub(crate) optimise: Option<Level>,
    pub(crate) pass: Vec<Pass>,
    pub(crate) registers: Option<Vec<Register>>,
    pub(crate) dialect: Option<Dialect>,
    pub(crate) parser: Option<Parser>,
    pub(crate) start: Option<String>,
    pub(crate) codegen: Option<Codegen>,
    pub(crate) array_order: Option<ArrayOrder>,
    pub(crate) storage: Option<Storage>,
    pub(crate) machine: Option<Machine>,
    pub(crate) passes: Option<Passes>,
    pub(crate) load_address: Option<u32>,
    pub(crate) entry: Option<String>,

    pub(crate) file: Vec<(String, String)>,
    pub(crate) set: Vec<(String, String)>,
    pub(crate) max_steps: Option<u64>,
    pub(crate) seed: Option<u32>,
    pub(crate) overflow: Option<Overflow>,
    pub(crate) engine: Option<Engine>,
    text_screen: Option<Area>,
    colour_screen: Option<Area>,
    keyboard: Option<u32>,
    pub(crate) keys: Option<String>,

    pub(crate) word_size: Option<u32>,
    /// As it was written, since `--decimal` says how to read it.
    pub(crate) base_address: Option<String>,
    pub(crate) routine: Option<String>,
    pub(crate) block: Option<String>,
    pub(crate) sequence: Option<String>,
    pub(crate) event: Option<usize>,
    pub(crate) line: Option<u32>,
    pub(crate) after: Option<u32>,
    pub(crate) range: Option<(u64, Option<u64>)>,
    pub(crate) by: Option<Stride>,
}

impl Settings {
    /// Gives a setting its values, or for a flag none. The error says what a value should be.
    pub fn give(&mut self, setting: Setting, texts: Vec<String>) -> Result<(), Message> {
        for text in &texts {
            self.read(setting, text)?;
        }
        self.written.entry(setting.name().to_owned()).or_default().extend(texts);
        Ok(())
    }

    fn read(&mut self, setting: Setting, text: &str) -> Result<(), Message> {
        use values::{number, word};
        match setting {
            Setting::Optimise => self.optimise = Some(Level::ALL[number::<usize>(text, 0..=3)?]),
            Setting::Pass => self.pass.push(word(text)?),
            Setting::Registers => self.registers = Some(values::registers(text)?),
            Setting::Dialect => self.dialect = Some(word(text)?),
            Setting::Parser => self.parser = Some(word(text)?),
            Setting::Start => self.start = Some(values::nonterminal(text)?),
            Setting::Codegen => self.codegen = Some(word(text)?),
            Setting::ArrayOrder => self.array_order = Some(word(text)?),
            Setting::Storage => self.storage = Some(word(text)?),
            Setting::Machine => self.machine = Some(word(text)?),
            Setting::Passes => self.passes = Some(word(text)?),
            Setting::LoadAddress => self.load_address = Some(values::address(text)?),
            Setting::Entry => self.entry = Some(text.to_owned()),
            Setting::TextScreen => self.text_screen = Some(values::area(text, Area::TEXT)?),
            Setting::ColourScreen => self.colour_screen = Some(values::area(text, Area::COLOUR)?),
            Setting::Keyboard => self.keyboard = Some(values::address(text)?),
            Setting::Keys => self.keys = Some(text.to_owned()),
            // Whoever can read the file gives its contents with the request.
            Setting::Input | Setting::Library => {}
            Setting::File => self.file.push(values::binding(text)?),
            Setting::Set => self.set.push(values::assignment(text)?),
            Setting::MaxSteps => self.max_steps = Some(number(text, 0..=u64::MAX)?),
            Setting::Seed => self.seed = Some(number(text, 0..=0xFF_FFFF)?),
            Setting::Overflow => self.overflow = Some(word(text)?),
            Setting::Engine => self.engine = Some(word(text)?),
            Setting::WordSize => self.word_size = Some(number(text, 1..=16)?),
            Setting::BaseAddress => self.base_address = Some(text.to_owned()),
            Setting::Routine => self.routine = Some(text.to_owned()),
            Setting::Block => self.block = Some(text.to_owned()),
            Setting::Sequence => self.sequence = Some(text.to_owned()),
            Setting::Event => self.event = Some(number(text, 0..=u32::MAX.into())?),
            Setting::Line => self.line = Some(number(text, 0..=u32::MAX.into())?),
            Setting::After => self.after = Some(number(text, 1..=u32::MAX.into())?),
            Setting::Range => self.range = Some(values::steps(text)?),
            Setting::By => self.by = Some(word(text)?),
            Setting::Checks
            | Setting::NoChecks
            | Setting::Verify
            | Setting::Strict
            | Setting::RelocationBits
            | Setting::Carets
            | Setting::Labels
            | Setting::Runtime
            | Setting::Decimal => return Err(message!("expected-no-value")),
        }
        Ok(())
    }

    /// The paths that `--file` has given to the program.
    pub fn bound_paths(&self) -> Vec<String> {
        self.file.iter().map(|(_, path)| path.clone()).collect()
    }

    /// Whether a setting was given, which for a flag is all that there is to know.
    pub(crate) fn has(&self, setting: Setting) -> bool {
        self.written.contains_key(setting.name())
    }

    /// Refuses any setting that was given and is not `heeded`. `what` is the command or view that would ignore it.
    pub(crate) fn allow(&self, what: &Message, heeded: impl Fn(Setting) -> bool) -> Outcome {
        match Setting::all().into_iter().find(|&setting| self.has(setting) && !heeded(setting)) {
            Some(setting) => Err(Failure::usage(message!("unheeded", option = setting.spelt(), what))),
            None => Ok(()),
        }
    }

    /// Refuses any setting that means nothing for a program in these languages, or beside another that was given.
    pub(crate) fn suit(&self, languages: &[Language]) -> Outcome {
        if let Some((one, other)) = CONFLICTS.into_iter().find(|&(one, other)| self.has(one) && self.has(other)) {
            return Err(Failure::usage(message!("conflicting-settings", one = one.spelt(), other = other.spelt())));
        }
        let what = languages.first().map_or_else(|| message!("no-language"), |language| language.noun());
        self.allow(&what, |setting| languages.iter().any(|&language| setting.applies_to(language)))?;
        if self.codegen == Some(Codegen::OnePass) {
            let needs_quadruples = [
                Setting::Optimise,
                Setting::Pass,
                Setting::Checks,
                Setting::Registers,
                Setting::Verify,
                Setting::ArrayOrder,
                Setting::Storage,
            ];
            self.allow(&message!("one-pass-code"), |setting| !needs_quadruples.contains(&setting))?;
        }
        if self.machine == Some(Machine::Xe) {
            self.allow(&Message::code("--machine xe"), |setting| setting != Setting::RelocationBits)?;
        }
        if self.passes == Some(Passes::One) {
            self.allow(&Message::code("--passes one"), |setting| setting != Setting::RelocationBits)?;
        }
        let has_pascal = languages.contains(&Language::Pascal);
        let has_assembly = languages.iter().any(|language| matches!(language, Language::Assembly | Language::Object));
        match self.dialect {
            Some(Dialect::Standard) if has_pascal => {
                self.allow(&Message::code("--dialect standard"), |setting| setting != Setting::Strict)
            }
            Some(Dialect::SicTools) if has_assembly => {
                let of_the_book = [Setting::Machine, Setting::Passes, Setting::RelocationBits];
                self.allow(&Message::code("--dialect sictools"), |setting| !of_the_book.contains(&setting))
            }
            Some(Dialect::Book) | None => Ok(()),
            Some(other) => {
                Err(Failure::usage(message!("unheeded", option = format!("--dialect {}", other.name()), what)))
            }
        }
    }

    /// Whose rules assembly and object programs follow.
    pub fn assembly_dialect(&self) -> sicpas_assembler::Dialect {
        match self.dialect {
            Some(Dialect::SicTools) => sicpas_assembler::Dialect::SicTools,
            _ => sicpas_assembler::Dialect::Book,
        }
    }

    /// Where the screens and the keyboard are, for those programs.
    pub(crate) fn wiring(&self) -> Wiring {
        Wiring::new(self.text_screen, self.colour_screen, self.keyboard)
    }

    /// The simulator's engine.
    pub(crate) fn simulator(&self) -> Outcome<sicpas_simulator::Engine> {
        match self.engine {
            None => Ok(sicpas_simulator::Engine::default()),
            Some(Engine::Step) => Ok(sicpas_simulator::Engine::Step),
            Some(Engine::Fast) => Ok(sicpas_simulator::Engine::Fast),
            #[cfg(feature = "jit")]
            Some(Engine::Jit) => Ok(sicpas_simulator::Engine::Jit),
            #[cfg(not(feature = "jit"))]
            Some(Engine::Jit) => Err(Failure::usage(message!("no-jit")).with_help(message!("no-jit.help"))),
            Some(Engine::Tree | Engine::Pcode) => Err(Failure::usage(message!("needs-simulator"))),
        }
    }

    /// What `randomize` finds.
    pub(crate) fn seed(&self) -> u32 {
        self.seed.unwrap_or(0)
    }

    pub(crate) fn assembler(&self) -> sicpas_assembler::Options {
        sicpas_assembler::Options {
            machine: self.machine,
            passes: self.passes.unwrap_or_default(),
            relocation_bits: self.has(Setting::RelocationBits),
            dialect: self.assembly_dialect(),
        }
    }

    pub(crate) fn syntax(&self) -> syntax::Options {
        syntax::Options {
            dialect: match self.dialect {
                Some(Dialect::Book) => Some(tree::Dialect::Book),
                Some(Dialect::Standard) => Some(tree::Dialect::Standard),
                Some(Dialect::SicTools) | None => None,
            },
            parser: self.parser,
            start: self.start.clone(),
            strict: self.has(Setting::Strict),
        }
    }

    pub(crate) fn check(&self) -> check::Options {
        check::Options {
            array_order: self.array_order.unwrap_or_default(),
            static_storage: self.storage == Some(Storage::Static),
            word_size: self.word_size.unwrap_or(check::Options::default().word_size),
            symbolic_bounds: false,
        }
    }

    /// `checks` says whether there are any when the user has not said.
    pub(crate) fn driver(&self, checks: bool) -> driver::Options {
        let mut options = driver::Options::default();
        options.syntax = self.syntax();
        options.check = self.check();
        options.checks = self.has(Setting::Checks) || checks && !self.has(Setting::NoChecks);
        options.level = self.optimise.unwrap_or(Level::O0);
        options.passes = Some(self.pass.clone()).filter(|passes| !passes.is_empty());
        options.registers = self.registers.clone();
        options.verify = self.has(Setting::Verify);
        options.one_pass = self.codegen == Some(Codegen::OnePass);
        options
    }
}

impl TryFrom<Written> for Settings {
    type Error = Message;

    fn try_from(written: Written) -> Result<Self, Message> {
        let mut settings = Self::default();
        for (name, texts) in written {
            let setting = Setting::named(&name).ok_or_else(|| message!("unknown-setting", name))?;
            let value = texts.join(",");
            if texts.is_empty() && setting.arity() != Arity::Flag {
                return Err(message!("setting-without-value", option = setting.spelt()));
            }
            settings
                .give(setting, texts)
                .map_err(|reason| message!("invalid-setting", value, option = setting.spelt(), reason))?;
        }
        Ok(settings)
    }
}

impl From<Settings> for Written {
    fn from(settings: Settings) -> Self {
        settings.written
    }
}
