//! Values that a user chooses by a word, such as a format or an engine.

use sicpas_base::Message;

/// A type with a few values, each of which has a name.
pub trait Choice: Copy + Send + Sync + 'static {
    /// Every value, in the order to offer them.
    fn all() -> Vec<Self>;

    /// The usual word for it.
    fn name(self) -> &'static str;

    /// Other words that are understood.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// The value that a word names, in any letter case.
    fn named(word: &str) -> Option<Self> {
        let matches = |known: &str| known.eq_ignore_ascii_case(word);
        Self::all().into_iter().find(|value| matches(value.name()) || value.aliases().iter().any(|it| matches(it)))
    }

    /// The usual word for each value.
    fn names() -> Vec<&'static str> {
        Self::all().into_iter().map(Self::name).collect()
    }
}

/// Implements [`Choice`] for an enum from lines `Variant => "name" | "alias"`.
macro_rules! choice {
    ($type:ty { $($variant:ident => $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        impl $crate::choice::Choice for $type {
            fn all() -> Vec<Self> {
                vec![$(Self::$variant),+]
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($alias),*]),+
                }
            }
        }
    };
}
pub(crate) use choice;

/// The description of a value, a view or a command, which is the catalogue's entry `about-KIND-NAME`.
pub(crate) fn about(kind: &str, name: &str) -> Message {
    let about = crate::CATALOGUE.look_up(format!("about-{kind}-{name}"));
    debug_assert!(about.is_some(), "the {kind} `{name}` has no description");
    about.unwrap_or_else(|| Message::verbatim(name))
}
