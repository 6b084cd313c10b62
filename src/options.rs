//! The options that commands share, and the rule that none is ever ignored.
//!
//! A command or a view names the options that it heeds, and each option applies to certain languages. Any other that
//! the user gives is wrong usage.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum, value_parser};
use sicpas_assembler::Machine;
use sicpas_assembler::isa::Register;
use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Message, message};
use sicpas_compiler::check::{self, ArrayOrder};
use sicpas_compiler::driver;
use sicpas_compiler::optimise::{Level, Pass};
use sicpas_compiler::syntax::tree::Dialect;
use sicpas_compiler::syntax::{self, Parser};

use crate::failure::{Failure, Outcome};
use crate::source::Language;

/// Some options, by their long names.
pub(crate) type Group = &'static [&'static str];

/// The options of whatever parses Pascal.
pub(crate) const PARSING: Group = &["dialect", "parser", "start", "strict"];
/// The options of whatever lays out data or makes quadruples.
pub(crate) const STORAGE: Group = &["array-order", "storage"];
/// The options of whatever optimises or makes code.
pub(crate) const COMPILING: Group = &["optimise", "pass", "checks", "no-checks", "registers", "codegen"];
/// The options of whatever assembles and loads.
pub(crate) const ASSEMBLING: Group = &["machine", "load-address"];
/// The options of whatever executes a program.
pub(crate) const RUNNING: Group = &["input", "set", "max-steps", "seed", "overflow"];

// How to translate a program and how to run it.
#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Options {
    #[command(flatten, next_help_heading = "Compiling")]
    pub(crate) compile: CompileOptions,
    #[command(flatten, next_help_heading = "Running")]
    pub(crate) run: RunOptions,
    /// Whether the variables will be looked at after the run, so that their last stores must stay.
    #[arg(skip)]
    pub(crate) keeps_variables: bool,
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct CompileOptions {
    // clap forgets an option once it has filled that option's field, so this comes before all that it is to know of.
    #[command(flatten)]
    pub(crate) given: Given,
    /// How hard to optimise, from 0 (the default) to 3
    #[arg(short = 'O', long, value_name = "LEVEL", value_parser = value_parser!(u8).range(0..=3))]
    pub(crate) optimise: Option<u8>,
    /// Run exactly these passes, in this order
    #[arg(long, value_name = "PASS,...", value_delimiter = ',', conflicts_with = "optimise", value_parser = pass())]
    pub(crate) pass: Vec<Pass>,
    /// Check subscripts, ranges, pointers and overflow [default, except in views that neither run the program nor show addresses]
    #[arg(long, conflicts_with = "no_checks")]
    pub(crate) checks: bool,
    /// Leave the checks out
    #[arg(long)]
    pub(crate) no_checks: bool,
    /// The registers that may hold values, such as A for the accumulator alone
    #[arg(long, value_name = "A,X,S,T", value_parser = registers)]
    pub(crate) registers: Option<Registers>,
    /// Read the program in this style, whatever its heading suggests
    #[arg(long, value_parser = one_of(&[("book", Dialect::Book), ("standard", Dialect::Standard)]))]
    pub(crate) dialect: Option<Dialect>,
    /// Parse a program of the book's grammar by this method alone
    #[arg(long, value_parser = one_of(&[("precedence", Parser::Precedence), ("shift-reduce", Parser::ShiftReduce), ("descent", Parser::Descent)]))]
    pub(crate) parser: Option<Parser>,
    /// Parse a fragment as this nonterminal, such as id-list, exp or stmt
    #[arg(long, value_name = "NONTERMINAL", value_parser = nonterminal)]
    pub(crate) start: Option<String>,
    /// Accept only the grammar of Fig. 5.2
    #[arg(long)]
    pub(crate) strict: bool,
    /// Make code from quadruples (the default), or in one pass as in Figs. 5.18 to 5.20
    #[arg(long)]
    pub(crate) codegen: Option<Codegen>,
    /// Store arrays by rows (the default) or by columns
    #[arg(long, value_name = "ORDER", value_parser = one_of(&[("row", ArrayOrder::Row), ("column", ArrayOrder::Column)]))]
    pub(crate) array_order: Option<ArrayOrder>,
    /// Keep a routine's variables on the stack (the default), or in one fixed record as in Fig. 5.29
    #[arg(long)]
    pub(crate) storage: Option<Storage>,
    /// Assemble for this machine, whatever the source suggests
    #[arg(long, value_parser = machine())]
    pub(crate) machine: Option<Machine>,
    /// Load a relocatable program at this hexadecimal address
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    pub(crate) load_address: Option<u32>,
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct RunOptions {
    /// Read the program's input from this file instead of standard input
    #[arg(long, value_name = "FILE")]
    pub(crate) input: Option<PathBuf>,
    /// Give a variable or a labelled word its first value
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub(crate) set: Vec<(String, String)>,
    /// Stop with status 4 after this many steps
    #[arg(long, value_name = "N")]
    pub(crate) max_steps: Option<u64>,
    /// Make `randomize` repeatable
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..1 << 24))]
    pub(crate) seed: Option<u32>,
    /// What integer overflow does in an assembly or object program [default: wrap, unless it was compiled with checks]
    #[arg(long)]
    pub(crate) overflow: Option<Overflow>,
    /// What executes the program: one of three simulators, or an interpreter of the tree or of P-code
    #[arg(long)]
    pub(crate) engine: Option<Engine>,
}

impl Options {
    /// Refuses any option that means nothing for a program in these languages, or beside another that was given.
    pub(crate) fn suit(&self, languages: &[Language]) -> Outcome {
        let given = &self.compile.given;
        let what = languages.first().map_or("no program", |language| language.noun());
        given.allow::<Self>(what, |option| languages.iter().any(|&language| applies(option, language)))?;
        if self.compile.codegen == Some(Codegen::OnePass) {
            let needs_quadruples = ["optimise", "pass", "checks", "registers", "array-order", "storage"];
            given.allow::<Self>("one-pass code", |option| !needs_quadruples.contains(&option))?;
        }
        if self.compile.dialect == Some(Dialect::Standard) {
            given.allow::<Self>("`--dialect standard`", |option| option != "strict")?;
        }
        Ok(())
    }

    /// The simulator's engine.
    pub(crate) fn simulator(&self) -> Outcome<sicpas_simulator::Engine> {
        match self.run.engine {
            None => Ok(sicpas_simulator::Engine::default()),
            Some(Engine::Step) => Ok(sicpas_simulator::Engine::Step),
            Some(Engine::Fast) => Ok(sicpas_simulator::Engine::Fast),
            #[cfg(feature = "jit")]
            Some(Engine::Jit) => Ok(sicpas_simulator::Engine::Jit),
            #[cfg(not(feature = "jit"))]
            Some(Engine::Jit) => Err(Failure::usage("this build of sicpas has no `jit` engine")
                .with_help("install it again with `cargo install --features jit`")),
            Some(Engine::Tree | Engine::Pcode) => {
                Err(Failure::usage("this needs the simulator, so the engine must be `step`, `fast` or `jit`"))
            }
        }
    }

    /// What `randomize` finds.
    pub(crate) fn seed(&self) -> u32 {
        self.run.seed.unwrap_or(0)
    }

    pub(crate) fn syntax(&self) -> syntax::Options {
        let CompileOptions { dialect, parser, ref start, strict, .. } = self.compile;
        syntax::Options { dialect, parser, start: start.clone(), strict }
    }

    /// `checks` says whether there are any when the user has not said.
    pub(crate) fn driver(&self, checks: bool) -> driver::Options {
        let (given, mut options) = (&self.compile, driver::Options::default());
        (options.syntax, options.check) = (self.syntax(), self.check());
        options.checks = given.checks || checks && !given.no_checks;
        options.level = Level::ALL[usize::from(given.optimise.unwrap_or(0))];
        options.passes = Some(given.pass.clone()).filter(|passes| !passes.is_empty());
        options.keeps_variables = self.keeps_variables;
        options.registers = given.registers.clone();
        options.one_pass = given.codegen == Some(Codegen::OnePass);
        options
    }

    pub(crate) fn check(&self) -> check::Options {
        let array_order = self.compile.array_order.unwrap_or_default();
        check::Options {
            array_order,
            static_storage: self.compile.storage == Some(Storage::Static),
            ..Default::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Storage {
    Automatic,
    Static,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Codegen {
    Quadruples,
    OnePass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Overflow {
    Wrap,
    Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Engine {
    Step,
    Fast,
    Jit,
    Tree,
    Pcode,
}

/// Parses one of some words into the value beside it.
pub(crate) fn one_of<T>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Send + Sync,
{
    PossibleValuesParser::new(choices.iter().map(|(word, _)| word)).map(|typed| {
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&typed));
        chosen.expect("clap passes only the possible values").1.clone()
    })
}

fn pass() -> impl TypedValueParser<Value = Pass> {
    let named =
        |name: String| Pass::all().find(|pass| pass.name() == name).expect("clap passes only the possible values");
    PossibleValuesParser::new(Pass::all().map(Pass::name)).map(named)
}

/// The value of one option, though it is a list.
type Registers = Vec<Register>;

/// Parses `A,S,T` or `AST`.
fn registers(text: &str) -> Result<Registers, String> {
    use Register::*;
    let named = |letter: char| {
        [A, X, L, B, S, T, F]
            .into_iter()
            .find(|register| register.to_string() == letter.to_ascii_uppercase().to_string())
    };
    let registers: Option<Vec<_>> = text.chars().filter(|letter| !matches!(letter, ',' | ' ')).map(named).collect();
    match registers {
        Some(registers) if registers.contains(&A) => Ok(registers),
        Some(_) => Err("A must be among them, since most instructions work only on A".to_owned()),
        None => Err("the registers are A, X, L, B, S, T and F".to_owned()),
    }
}

/// Parses an address of the machine.
pub(crate) fn address(text: &str) -> Result<u32, String> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let address = u32::from_str_radix(digits, 16).ok().filter(|&address| address < 1 << 20);
    address.ok_or_else(|| "an address is hexadecimal, from 0 to FFFFF".to_owned())
}

pub(crate) fn machine() -> impl TypedValueParser<Value = Machine> {
    one_of(&[("sic", Machine::Sic), ("xe", Machine::Xe)])
}

/// Parses `FIRST..LAST`, either of which may be left out. Steps count from 1.
pub(crate) fn steps(text: &str) -> Result<(u64, Option<u64>), String> {
    let bound = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    let (first, last) = text.split_once("..").or(text.split_once(['-', ':'])).unwrap_or((text, text));
    let range = bound(first).zip(bound(last)).map(|(first, last)| (first.unwrap_or(1), last));
    let range = range.filter(|&(first, last)| first > 0 && last.is_none_or(|last| last >= first));
    range.ok_or_else(|| "a range of steps is written 20..50, 20.. or ..50, and they count from 1".to_owned())
}

/// Parses the name of a nonterminal, with or without its angle brackets.
fn nonterminal(text: &str) -> Result<String, String> {
    let (name, known) = (text.trim_matches(['<', '>']).to_lowercase(), syntax::start_symbols());
    if known.contains(&name) {
        return Ok(name);
    }
    let advice = message!("unknown-nonterminal.help", names = Message::list(&known));
    Err(guess_and_advise(&name, known.iter().map(String::as_str), advice).to_string())
}

/// Parses `NAME=VALUE`.
pub(crate) fn assignment(text: &str) -> Result<(String, String), String> {
    let sides = text.split_once('=').filter(|(name, _)| !name.trim().is_empty());
    let (name, value) = sides.ok_or("it should be a name, `=` and a value")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// The long names of the options that the user gave to a command.
#[derive(Clone, Debug, Default)]
pub(crate) struct Given(Vec<String>);

impl Given {
    pub(crate) fn has(&self, option: &str) -> bool {
        self.0.iter().any(|given| given == option)
    }

    /// Refuses any option of `T` for which `heeded` is false. `what` is the command or view that would ignore it.
    pub(crate) fn allow<T: Args>(&self, what: &str, heeded: impl Fn(&str) -> bool) -> Outcome {
        let known = T::augment_args(Command::new(""));
        let mut options = known.get_arguments().filter_map(|option| option.get_long());
        match options.find(|option| self.has(option) && !heeded(option)) {
            Some(option) => Err(Failure::usage(format!("`{}` does not apply to {what}", spelt(option)))),
            None => Ok(()),
        }
    }
}

/// Whether an option means anything for a program in some language.
pub(crate) fn applies(option: &str, language: Language) -> bool {
    use Language::*;
    match option {
        "machine" => language == Assembly,
        "load-address" => language != Pcode,
        "overflow" => matches!(language, Assembly | Object),
        "seed" => matches!(language, Pascal | Pcode),
        "codegen" => language == Pascal,
        _ if PARSING.contains(&option) || STORAGE.contains(&option) => language == Pascal,
        _ if COMPILING.contains(&option) => matches!(language, Pascal | Quadruples),
        _ => true,
    }
}

/// An option as people type it.
pub(crate) fn spelt(option: &str) -> String {
    if option == "optimise" { "-O".to_owned() } else { format!("--{option}") }
}

impl FromArgMatches for Given {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let ids = matches.ids().map(|id| id.as_str());
        let given = ids.filter(|id| matches.value_source(id) == Some(ValueSource::CommandLine));
        Ok(Self(given.map(|id| id.replace('_', "-")).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

/// It adds no option of its own.
impl Args for Given {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
