//! The language in which messages are printed.
//!
//! A [`Message`](crate::Message) has no language until it becomes text. It then takes the one that is *current* on its
//! thread, which is English unless the work runs inside [`Locale::during`]. So no phase has to pass a language along.
//!
//! Only English is compiled into the libraries. Whoever uses them [installs](Locale::install) the translations: the
//! command has them inside, and the page fetches one when it is wanted. What is not translated is printed in English.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

/// A language that the messages are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Locale {
    /// The original.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Chinese in traditional characters, with the terms of Taiwan.
    #[serde(rename = "zh-TW")]
    Traditional,
    /// Chinese in simplified characters, with the terms of the mainland.
    #[serde(rename = "zh-CN")]
    Simplified,
}

/// One file of a crate's catalogue, in another language.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Translation {
    /// The crate's name in its manifest.
    pub package: Cow<'static, str>,
    /// The file's name, without `.ftl`.
    pub file: Cow<'static, str>,
    /// Its entries.
    pub text: Cow<'static, str>,
}

/// A [`Translation`] as it lies in the program, with its language.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are those of a translation")]
pub struct Embedded {
    pub locale: Locale,
    pub package: &'static str,
    pub file: &'static str,
    pub text: &'static str,
}

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::English) };
}

static INSTALLED: [OnceLock<Vec<Translation>>; Locale::ALL.len()] = [const { OnceLock::new() }; Locale::ALL.len()];

impl Locale {
    /// Every one, English first.
    pub const ALL: [Self; 3] = [Self::English, Self::Traditional, Self::Simplified];

    /// Its name in options, in HTML, and as a folder of `messages/`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Traditional => "zh-TW",
            Self::Simplified => "zh-CN",
        }
    }

    /// The one that serves a system's or a browser's language, such as `zh_HK.UTF-8` or `zh-Hans-SG`, if one does.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        match parts[..] {
            ["en", ..] => Some(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Traditional),
            ["zh", ..] => Some(Self::Simplified),
            _ => None,
        }
    }

    /// The one that messages are printed in, on this thread.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does some work with this as the current locale.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        /// Puts the earlier locale back, however the work ends.
        struct Earlier(Locale);

        impl Drop for Earlier {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }

        let _earlier = Earlier(CURRENT.replace(self));
        work()
    }

    /// Gives every crate its translations. Only the first call for a locale counts, and nothing is parsed yet.
    pub fn install(self, translations: Vec<Translation>) {
        INSTALLED[self as usize].get_or_init(|| translations);
    }

    /// What has been installed.
    pub fn translations(self) -> &'static [Translation] {
        INSTALLED[self as usize].get().map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::Locale::{self, English, Simplified, Traditional};

    #[test]
    fn a_script_outranks_a_region() {
        for tag in ["zh-TW", "zh_HK.UTF-8", "zh-Hant-CN", "ZH-mo"] {
            assert_eq!(Locale::of_tag(tag), Some(Traditional), "{tag}");
        }
        for tag in ["zh", "zh_CN.utf8", "zh-SG", "zh-Hans-HK"] {
            assert_eq!(Locale::of_tag(tag), Some(Simplified), "{tag}");
        }
        assert_eq!(["en_GB", "C", "de-TW", ""].map(Locale::of_tag), [Some(English), None, None, None]);
    }

    #[test]
    fn a_locale_lasts_as_long_as_its_work() {
        let inside = Traditional.during(|| [Simplified.during(Locale::current), Locale::current()]);
        assert_eq!((inside, Locale::current()), ([Simplified, Traditional], English));
    }
}
