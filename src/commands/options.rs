//! The engine's settings as options of the command line. Each [`Setting`] says how it is written, so none is listed twice.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use sicpas_base::Message;
use sicpas_course::choice::Choice;
use sicpas_course::settings::{
    ASSEMBLING, Arity, COMPILING, Group, LINKING, PARSING, RUNNING, SCREENS, STORAGE, Setting, Settings,
};

/// The settings that say how to translate a program.
pub(super) const TRANSLATING: &[Group] = &[COMPILING, PARSING, STORAGE, ASSEMBLING];

/// The settings that say how to run it.
pub(super) const EXECUTING: &[Group] = &[LINKING, RUNNING, SCREENS, &[Setting::Engine]];

/// The settings that a command was given. It declares the ones that it takes with [`arguments`].
#[derive(Default)]
pub(super) struct Options {
    pub(super) settings: Settings,
    /// The file of `--input`, which the engine does not open itself.
    pub(super) input: Option<PathBuf>,
    /// The files and folders of `--library`, likewise.
    pub(super) libraries: Vec<PathBuf>,
}

/// An option for each of some settings.
pub(super) fn arguments(offered: &[&[Group]]) -> impl Iterator<Item = Arg> {
    let offered = offered.concat().concat();
    Setting::all().into_iter().filter(move |setting| offered.contains(setting)).map(argument)
}

fn argument(setting: Setting) -> Arg {
    let option = Arg::new(setting.name()).long(setting.name()).short((setting == Setting::Optimise).then_some('O'));
    let option = match setting.arity() {
        Arity::Flag => return option.action(ArgAction::SetTrue),
        Arity::One => option,
        Arity::List => option.action(ArgAction::Append).value_delimiter(','),
        Arity::Repeated => option.action(ArgAction::Append),
    };
    let option = option.value_name(setting.placeholder());
    let words = setting.words();
    if matches!(setting, Setting::Input | Setting::Library) {
        option.value_parser(value_parser!(PathBuf))
    } else if words.is_empty() {
        option.value_parser(move |text: &str| match Settings::default().give(setting, vec![text.to_owned()]) {
            Ok(()) => Ok(text.to_owned()),
            Err(reason) => Err(reason.to_string()),
        })
    } else {
        option.value_parser(PossibleValuesParser::new(
            words.into_iter().map(|(name, aliases)| PossibleValue::new(name).aliases(aliases)),
        ))
    }
}

/// Parses one of the words of a type.
pub(super) fn choice<T: Choice>() -> impl TypedValueParser<Value = T> {
    words(|_, word| word)
}

/// The same, where the help says what each word means.
pub(super) fn described<T: Choice>(about: fn(T) -> Message) -> impl TypedValueParser<Value = T> {
    words(move |value, word| word.help(about(value).to_string()))
}

fn words<T: Choice>(describe: impl Fn(T, PossibleValue) -> PossibleValue) -> impl TypedValueParser<Value = T> {
    let words =
        T::all().into_iter().map(|value| describe(value, PossibleValue::new(value.name()).aliases(value.aliases())));
    PossibleValuesParser::new(words).map(|word| T::named(&word).expect("clap passes only the possible values"))
}

impl FromArgMatches for Options {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut options = Self::default();
        for setting in Setting::all() {
            // The command may have no such option.
            let Ok(Some(values)) = matches.try_get_raw(setting.name()) else { continue };
            let texts = match setting.arity() {
                Arity::Flag if matches.get_flag(setting.name()) => Vec::new(),
                Arity::Flag => continue,
                _ => values.map(|value| value.to_string_lossy().into_owned()).collect(),
            };
            options
                .settings
                .give(setting, texts)
                .map_err(|reason| clap::Error::raw(ErrorKind::InvalidValue, reason))?;
            if setting == Setting::Input {
                options.input = matches.get_one(setting.name()).cloned();
            }
            if setting == Setting::Library {
                options.libraries = matches.get_many(setting.name()).into_iter().flatten().cloned().collect();
            }
        }
        Ok(options)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

/// It adds no option of its own.
impl Args for Options {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
