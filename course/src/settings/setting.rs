//! The name of each setting, how it is written, and what it applies to.

use sicpas_assembler::{Machine, Passes};
use sicpas_base::Message;
use sicpas_compiler::check::ArrayOrder;
use sicpas_compiler::optimise::Pass;
use sicpas_compiler::syntax::Parser;

use super::values::{Codegen, Dialect, Engine, Overflow, Storage, Stride};
use crate::choice::{self, Choice, choice};
use crate::source::Language;

/// One of the [`Settings`](super::Settings). On the command line it is an option of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each has its description in the catalogue")]
pub enum Setting {
    Optimise,
    Pass,
    Checks,
    NoChecks,
    Registers,
    Verify,
    Dialect,
    Parser,
    Start,
    Strict,
    Codegen,
    ArrayOrder,
    Storage,
    Machine,
    Passes,
    RelocationBits,
    Carets,
    LoadAddress,
    Library,
    Entry,
    Input,
    File,
    Set,
    MaxSteps,
    Seed,
    Overflow,
    Engine,
    TextScreen,
    ColourScreen,
    Keyboard,
    Keys,
    WordSize,
    BaseAddress,
    Routine,
    Block,
    Sequence,
    Event,
    Labels,
    Line,
    After,
    Range,
    By,
    Runtime,
    Decimal,
}

choice!(Setting {
    Optimise => "optimise",
    Pass => "pass",
    Checks => "checks",
    NoChecks => "no-checks",
    Registers => "registers",
    Verify => "verify",
    Dialect => "dialect",
    Parser => "parser",
    Start => "start",
    Strict => "strict",
    Codegen => "codegen",
    ArrayOrder => "array-order",
    Storage => "storage",
    Machine => "machine",
    Passes => "passes",
    RelocationBits => "relocation-bits",
    Carets => "carets",
    LoadAddress => "load-address",
    Library => "library",
    Entry => "entry",
    Input => "input",
    File => "file",
    Set => "set",
    MaxSteps => "max-steps",
    Seed => "seed",
    Overflow => "overflow",
    Engine => "engine",
    TextScreen => "text-screen",
    ColourScreen => "colour-screen",
    Keyboard => "keyboard",
    Keys => "keys",
    WordSize => "word-size",
    BaseAddress => "base-address",
    Routine => "routine",
    Block => "block",
    Sequence => "sequence",
    Event => "event",
    Labels => "labels",
    Line => "line",
    After => "after",
    Range => "range",
    By => "by",
    Runtime => "runtime",
    Decimal => "decimal",
});

/// Some settings.
pub type Group = &'static [Setting];

/// The settings of whatever parses Pascal.
pub const PARSING: Group = &[Setting::Dialect, Setting::Parser, Setting::Start, Setting::Strict];
/// The settings of whatever lays out data or makes quadruples.
pub const STORAGE: Group = &[Setting::ArrayOrder, Setting::Storage];
/// The settings of whatever optimises or makes code.
pub const COMPILING: Group = &[
    Setting::Optimise,
    Setting::Pass,
    Setting::Checks,
    Setting::NoChecks,
    Setting::Registers,
    Setting::Verify,
    Setting::Codegen,
];
/// The settings of whatever assembles and loads.
pub const ASSEMBLING: Group =
    &[Setting::Dialect, Setting::Machine, Setting::Passes, Setting::RelocationBits, Setting::LoadAddress];
/// The settings of whatever links files that the user names.
pub const LINKING: Group = &[Setting::Library, Setting::Entry];
/// The settings of whatever executes a program.
pub const RUNNING: Group =
    &[Setting::Input, Setting::File, Setting::Set, Setting::MaxSteps, Setting::Seed, Setting::Overflow];
/// The settings of whatever looks at the screens.
pub const SCREENS: Group = &[Setting::TextScreen, Setting::ColourScreen, Setting::Keyboard];
/// The settings that only views take.
pub const VIEWING: Group = &[
    Setting::Keys,
    Setting::WordSize,
    Setting::BaseAddress,
    Setting::Routine,
    Setting::Block,
    Setting::Sequence,
    Setting::Event,
    Setting::Labels,
    Setting::Line,
    Setting::After,
    Setting::Range,
    Setting::By,
    Setting::Runtime,
    Setting::Decimal,
];

/// How many values a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// None: it is on or off.
    Flag,
    /// Just one.
    One,
    /// A list, with commas between.
    List,
    /// One each time that it is given.
    Repeated,
}

impl Setting {
    /// What it does, in a line.
    pub fn about(self) -> Message {
        choice::about("setting", self.name())
    }

    /// How many values it takes.
    pub fn arity(self) -> Arity {
        match self {
            Self::Checks | Self::NoChecks | Self::Strict | Self::Labels | Self::Runtime | Self::Decimal => Arity::Flag,
            Self::RelocationBits | Self::Carets | Self::Verify => Arity::Flag,
            Self::Pass => Arity::List,
            Self::Set | Self::File | Self::Library => Arity::Repeated,
            _ => Arity::One,
        }
    }

    /// What stands for its value in a description.
    pub fn placeholder(self) -> String {
        let placeholder = match self {
            Self::Optimise => "LEVEL",
            Self::Pass => "PASS,...",
            Self::Registers => "A,X,S,T",
            Self::Start => "NONTERMINAL",
            Self::ArrayOrder => "ORDER",
            Self::LoadAddress | Self::Keyboard => "ADDRESS",
            Self::Entry => "NAME",
            Self::TextScreen | Self::ColourScreen => "WxH[,ADDRESS]",
            Self::Keys => "TEXT",
            Self::Library => "PATH",
            Self::After => "LINE",
            Self::Input => "FILE",
            Self::File => "NAME=PATH",
            Self::Set => "NAME=VALUE",
            Self::MaxSteps | Self::Seed | Self::Event | Self::Line => "N",
            Self::WordSize => "BYTES",
            Self::BaseAddress => "ADDRESS",
            Self::Routine => "NAME",
            Self::Block => "LETTER",
            Self::Sequence => "A,B,return",
            Self::Range => "FIRST..LAST",
            Self::By => "UNIT",
            _ => return self.name().to_uppercase(),
        };
        placeholder.to_owned()
    }

    /// The words that it takes, each with its aliases, if it takes only some words.
    pub fn words(self) -> Vec<(&'static str, &'static [&'static str])> {
        fn of<T: Choice>() -> Vec<(&'static str, &'static [&'static str])> {
            T::all().into_iter().map(|value| (value.name(), value.aliases())).collect()
        }
        match self {
            Self::Pass => of::<Pass>(),
            Self::Dialect => of::<Dialect>(),
            Self::Parser => of::<Parser>(),
            Self::Codegen => of::<Codegen>(),
            Self::ArrayOrder => of::<ArrayOrder>(),
            Self::Storage => of::<Storage>(),
            Self::Machine => of::<Machine>(),
            Self::Passes => of::<Passes>(),
            Self::Overflow => of::<Overflow>(),
            Self::Engine => of::<Engine>(),
            Self::By => of::<Stride>(),
            _ => Vec::new(),
        }
    }

    /// Whether it means anything for a program in some language.
    pub(crate) fn applies_to(self, language: Language) -> bool {
        use Language::*;
        match self {
            Self::Machine | Self::Passes | Self::RelocationBits | Self::Carets => language == Assembly,
            Self::LoadAddress => language != Pcode,
            Self::Overflow | Self::Library | Self::Entry => matches!(language, Assembly | Object),
            Self::TextScreen | Self::ColourScreen | Self::Keyboard => matches!(language, Assembly | Object),
            Self::Dialect => matches!(language, Pascal | Assembly | Object),
            Self::File => matches!(language, Pascal | Pcode | Assembly | Object),
            Self::Seed => matches!(language, Pascal | Pcode),
            Self::Codegen => language == Pascal,
            _ if PARSING.contains(&self) || STORAGE.contains(&self) => language == Pascal,
            _ if COMPILING.contains(&self) => matches!(language, Pascal | Quadruples),
            _ => true,
        }
    }

    /// As people type it.
    pub(crate) fn spelt(self) -> String {
        if self == Self::Optimise { "-O".to_owned() } else { format!("--{}", self.name()) }
    }
}
