//! Which language each output is in, and the translations that are in the program.
//!
//! `--locale` or `SICPAS_LOCALE` chooses for every output. With neither, a terminal follows the system, and a pipe or
//! a file gets English, so that a script reads the same on every machine.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use sicpas_base::locale::{Embedded, Translation};
use sicpas_base::{Locale, message};
use sicpas_course::failure::{Failure, Outcome};

const VARIABLE: &str = "SICPAS_LOCALE";

static CHOSEN: OnceLock<Locale> = OnceLock::new();

/// Hands every translation to the libraries. An answer may be in any language, whichever is chosen.
pub(crate) fn install() {
    for locale in Locale::ALL {
        let own = sicpas_course::translations().chain(crate::TRANSLATIONS).filter(|it| it.locale == locale);
        let translations = own.map(|&Embedded { package, file, text, .. }| Translation {
            package: package.into(),
            file: file.into(),
            text: text.into(),
        });
        locale.install(translations.collect());
    }
}

/// Parses the value of `--locale`.
pub(crate) fn named(tag: &str) -> Result<Locale, String> {
    Locale::of_tag(tag).ok_or_else(|| message!("unknown-locale").to_string())
}

/// Settles the user's choice: the option's value, or else the variable's.
pub(crate) fn choose(option: Option<Locale>) -> Outcome {
    let variable = env::var_os(VARIABLE).unwrap_or_default();
    let value = variable.to_string_lossy();
    let locale = match option {
        Some(locale) => locale,
        None if value.is_empty() => return Ok(()),
        None => Locale::of_tag(&value).ok_or_else(|| {
            Failure::usage(message!("locale-variable-wrong", value)).with_help(message!("unknown-locale"))
        })?,
    };
    CHOSEN.get_or_init(|| locale);
    Ok(())
}

/// The language that the user has asked for, if any.
pub(crate) fn chosen() -> Option<Locale> {
    CHOSEN.get().copied()
}

pub(crate) fn of_files() -> Locale {
    chosen().unwrap_or(Locale::English)
}

pub(crate) fn of_stdout() -> Locale {
    of_stream(&io::stdout())
}

pub(crate) fn of_stderr() -> Locale {
    of_stream(&io::stderr())
}

fn of_stream(stream: &impl IsTerminal) -> Locale {
    match chosen() {
        Some(locale) => locale,
        None if stream.is_terminal() && takes_utf_8() => of_system().unwrap_or(Locale::English),
        None => Locale::English,
    }
}

fn of_system() -> Option<Locale> {
    Locale::of_tag(&sys_locale::get_locale()?)
}

/// We write UTF-8, of which a terminal that is set to `zh_TW.Big5` would make nonsense.
pub(crate) fn takes_utf_8() -> bool {
    let mut settings = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let setting = settings.find(|value| !value.is_empty()).unwrap_or_default().to_ascii_lowercase();
    setting.split_once('.').is_none_or(|(_, encoding)| encoding.starts_with("utf"))
}
