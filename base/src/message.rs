//! Texts for people, kept apart from the code.
//!
//! Code never spells out a sentence. It names an entry of a catalogue and gives the entry's arguments:
//!
//! ```text
//! message!("undeclared-name", name = "total")                 in the code
//! undeclared-name = `{ $name }` is not declared               in messages/en/check.ftl
//! ```
//!
//! The result is a [`Message`], which is plain data until someone prints it. A program can so tell one mistake from
//! another by its name, and a translator sees whole sentences. Catalogues are written in [Fluent], and each crate keeps
//! its own in `messages/`, with a folder for each [`Locale`].
//!
//! [Fluent]: https://projectfluent.org/fluent/guide/

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::{fmt, io};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Serialize, Serializer};

use crate::Locale;

/// Declares the catalogue of a crate, at its root, from the names of its files in `messages/en/`.
#[macro_export]
macro_rules! catalogue {
    ($($file:literal),+ $(,)?) => {
        static CATALOGUE: $crate::message::Catalogue = $crate::message::Catalogue::new(
            env!("CARGO_PKG_NAME"),
            &[$(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/en/", $file, ".ftl")))),+],
        );

        /// This crate's messages in the other languages. They take no room in a program that does not name them.
        pub const TRANSLATIONS: &[$crate::locale::Embedded] = &[
            $($crate::catalogue!(@file Traditional "zh-TW" $file), $crate::catalogue!(@file Simplified "zh-CN" $file)),+
        ];
    };
    (@file $locale:ident $tag:literal $file:literal) => {
        $crate::locale::Embedded {
            locale: $crate::Locale::$locale,
            package: env!("CARGO_PKG_NAME"),
            file: $file,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/", $tag, "/", $file, ".ftl")),
        }
    };
}

/// Makes a [`Message`] from an entry of the calling crate's catalogue. `"entry.help"` is an attribute of an entry.
///
/// An argument is written `name = value`, or `name` for a variable of that name. A test holds every use against the
/// catalogue.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "it is the caller's catalogue that is meant")]
macro_rules! message {
    ($entry:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(
            &crate::CATALOGUE,
            $entry,
            vec![$((stringify!($name), $crate::message!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::message::ToArgument::to_argument(&$name) };
    (@value $name:ident $value:expr) => { $crate::message::ToArgument::to_argument(&$value) };
}

/// The messages of one crate. Each file of them is parsed when the first of its messages is printed.
pub struct Catalogue {
    package: &'static str,
    /// The name and the English text of each file.
    files: &'static [(&'static str, &'static str)],
    /// For each locale, one for each file.
    bundles: [OnceLock<Vec<OnceLock<Bundle>>>; Locale::ALL.len()],
}

type Bundle = FluentBundle<FluentResource>;

impl Catalogue {
    /// A crate's catalogue, from the name and the Fluent text of each English file.
    pub const fn new(package: &'static str, files: &'static [(&'static str, &'static str)]) -> Self {
        Self { package, files, bundles: [const { OnceLock::new() }; Locale::ALL.len()] }
    }

    /// The entry of a name that is data, such as a column's key, if there is one. It takes no arguments.
    pub fn look_up(&'static self, entry: String) -> Option<Message> {
        self.format_in(Locale::English, &entry, &[])?;
        Some(Message(Arc::new(Content::Entry { catalogue: self, entry: entry.into(), arguments: Vec::new() })))
    }

    /// The names of all its entries.
    pub fn entries(&self) -> impl Iterator<Item = &'static str> {
        let lines = self.files.iter().flat_map(|(_, text)| text.lines());
        lines.filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| Some(line.split_once(" =")?.0))
    }

    /// The text of one of its files, if it has been installed.
    fn text(&self, locale: Locale, place: usize) -> Option<&'static str> {
        let (file, english) = self.files[place];
        if locale == Locale::English {
            return Some(english);
        }
        let translation = locale.translations().iter().find(|it| it.package == self.package && it.file == file)?;
        Some(&translation.text)
    }

    /// The messages of the file that has an entry. Looking for its name takes far less time than parsing.
    fn bundle(&self, locale: Locale, entry: &str) -> Option<&Bundle> {
        let bundles =
            self.bundles[locale as usize].get_or_init(|| self.files.iter().map(|_| OnceLock::new()).collect());
        if let Some(parsed) = bundles.iter().filter_map(OnceLock::get).find(|bundle| bundle.has_message(entry)) {
            return Some(parsed);
        }
        let start = format!("\n{entry} =");
        let place = self.files.iter().position(|(_, text)| text.starts_with(&start[1..]) || text.contains(&start))?;
        let text = self.text(locale, place)?;
        Some(bundles[place].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![locale.tag().parse().unwrap_or_default()]);
            // The marks that isolate right-to-left text would show in a terminal.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(text.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        }))
    }

    /// An entry in the current language, or else in English.
    fn format(&self, entry: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
        let translated = self.format_in(Locale::current(), entry, arguments);
        translated.or_else(|| self.format_in(Locale::English, entry, arguments))
    }

    fn format_in(&self, locale: Locale, entry: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
        let bundle = self.bundle(locale, entry.split_once('.').map_or(entry, |(entry, _)| entry))?;
        let pattern = match entry.split_once('.') {
            Some((entry, attribute)) => bundle.get_message(entry)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(entry)?.value()?,
        };
        let values: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.to_fluent())).collect();
        let mut text = bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned();
        for (name, argument) in arguments {
            if locale != Locale::English
                && argument.is_phrase()
                && let Some(FluentValue::String(phrase)) = values.get(*name)
            {
                text = close_up(&text, phrase);
            }
        }
        Some(text)
    }
}

/// Whether it is a Chinese character or punctuation mark.
fn is_chinese(character: char) -> bool {
    matches!(character, '\u{4E00}'..='\u{9FFF}' | '、'..='】' | '！'..='？' | '“' | '”')
}

/// Adds to a text. Where the two meet, a blank that would stand between Chinese characters is left out.
fn append(text: &mut String, more: &str) {
    let before = text.strip_suffix(' ').unwrap_or(text);
    let after = more.strip_prefix(' ').unwrap_or(more);
    if before.ends_with(is_chinese) && after.starts_with(is_chinese) {
        text.truncate(before.len());
        text.push_str(after);
    } else {
        text.push_str(more);
    }
}

/// A translation has blanks round each gap, as a name or a number needs. This takes them from round a Chinese phrase.
fn close_up(text: &str, phrase: &str) -> String {
    let mut closed = String::new();
    let mut rest = text;
    while !phrase.is_empty()
        && let Some((before, after)) = rest.split_once(phrase)
    {
        append(&mut closed, before);
        append(&mut closed, phrase);
        rest = after;
    }
    append(&mut closed, rest);
    closed
}

/// A catalogue is equal only to itself.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

/// A text that someone will read.
#[derive(Clone, PartialEq, Eq)]
pub struct Message(Arc<Content>);

#[derive(PartialEq, Eq)]
enum Content {
    Entry { catalogue: &'static Catalogue, entry: Cow<'static, str>, arguments: Vec<(&'static str, Argument)> },
    List { items: Vec<Argument>, last_joint: Joint },
    Verbatim(String),
}

/// What stands between two items of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    Comma,
    And,
    Or,
}

impl Message {
    /// What [`message!`](crate::message!) expands to.
    pub fn new(catalogue: &'static Catalogue, entry: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Arc::new(Content::Entry { catalogue, entry: entry.into(), arguments }))
    }

    /// A text that is the same in every language: the user's own words, code, or a formula.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Arc::new(Content::Verbatim(text.into())))
    }

    /// A piece of a program, in the quotes that a sentence puts round it.
    pub fn code(text: impl AsRef<str>) -> Self {
        Self::verbatim(format!("`{}`", text.as_ref()))
    }

    /// "a, b, c".
    pub fn list(items: impl IntoIterator<Item = impl ToArgument>) -> Self {
        Self::joined(items, Joint::Comma)
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = impl ToArgument>) -> Self {
        Self::joined(items, Joint::And)
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = impl ToArgument>) -> Self {
        Self::joined(items, Joint::Or)
    }

    fn joined(items: impl IntoIterator<Item = impl ToArgument>, last_joint: Joint) -> Self {
        let items = items.into_iter().map(|item| item.to_argument()).collect();
        Self(Arc::new(Content::List { items, last_joint }))
    }

    /// Its text in one language, whichever is current.
    pub fn in_locale(&self, locale: Locale) -> String {
        locale.during(|| self.to_string())
    }

    /// Its text in each language, by which to know it in a file that comes back.
    pub fn wordings(&self) -> [String; Locale::ALL.len()] {
        Locale::ALL.map(|locale| self.in_locale(locale))
    }

    /// The name of its entry in the catalogue, which stays when the wording changes.
    pub fn entry(&self) -> Option<&str> {
        match &*self.0 {
            Content::Entry { entry, .. } => Some(entry),
            Content::List { .. } | Content::Verbatim(_) => None,
        }
    }

    /// The arguments of its entry, by name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        match &*self.0 {
            Content::Entry { arguments, .. } => arguments,
            Content::List { .. } | Content::Verbatim(_) => &[],
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Content::Entry { catalogue, entry, arguments } => {
                f.pad(catalogue.format(entry, arguments).as_deref().unwrap_or(entry))
            }
            Content::List { items, last_joint } => {
                let mut text = String::new();
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        let joint = if index + 1 == items.len() { *last_joint } else { Joint::Comma };
                        append(&mut text, &joint.message().to_string());
                    }
                    append(&mut text, &item.to_string());
                }
                f.write_str(&text)
            }
            Content::Verbatim(text) => f.pad(text),
        }
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Joint {
    fn message(self) -> Message {
        match self {
            Self::Comma => crate::message!("list-comma"),
            Self::And => crate::message!("list-and"),
            Self::Or => crate::message!("list-or"),
        }
    }
}

/// What fills a gap in a message, or chooses between its variants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    /// A name, a piece of source or the like. A `bool` is the text `true` or `false`.
    Text(String),
    /// A number, which can choose a plural.
    Number(i64),
    /// Another message, such as the description of a type.
    Message(Message),
}

impl Argument {
    /// Whether it is in our own words, and not the user's.
    fn is_phrase(&self) -> bool {
        matches!(self, Self::Message(message) if !matches!(*message.0, Content::Verbatim(_)))
    }

    fn to_fluent(&self) -> FluentValue<'_> {
        /// Fluent keeps numbers as floats, which are exact up to here.
        const EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Number(number) if number.unsigned_abs() <= EXACT => (*number).into(),
            Self::Number(_) | Self::Message(_) => self.to_string().into(),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Message(message) => message.fmt(f),
        }
    }
}

/// A value that can be the argument of a message.
pub trait ToArgument {
    /// The value as an argument.
    fn to_argument(&self) -> Argument;
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! text_arguments {
    ($($text:ty),*) => {$(
        impl ToArgument for $text {
            fn to_argument(&self) -> Argument {
                Argument::Text(self.to_string())
            }
        }
    )*};
}
text_arguments!(str, String, Box<str>, Cow<'_, str>, char, bool, std::path::Display<'_>);

/// The system words its errors in English, so a translation has its own words for the common kinds.
impl ToArgument for io::Error {
    fn to_argument(&self) -> Argument {
        let kind = match self.kind() {
            io::ErrorKind::NotFound => "not-found",
            io::ErrorKind::PermissionDenied => "permission-denied",
            io::ErrorKind::IsADirectory => "is-a-folder",
            io::ErrorKind::NotADirectory => "not-a-folder",
            io::ErrorKind::StorageFull => "storage-full",
            io::ErrorKind::AddrInUse => "address-in-use",
            _ => "other",
        };
        Argument::Message(crate::message!("system-error", kind, error = self.to_string()))
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                i64::try_from(*self).map_or_else(|_| Argument::Text(self.to_string()), Argument::Number)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests {
    use super::*;

    static FRUIT: Catalogue = Catalogue::new(
        "orchard",
        &[(
            "fruit",
            "
pears = pears
apples = { $count ->
    [one] one apple for { $name }
   *[other] { $count } apples for { $name }
  }
  .help = count again
",
        )],
    );

    fn apples(count: i64, name: impl ToArgument) -> String {
        Message::new(&FRUIT, "apples", vec![("count", count.to_argument()), ("name", name.to_argument())]).to_string()
    }

    #[test]
    fn arguments_fill_gaps_and_choose_variants() {
        assert_eq!(apples(1, "{ $count }"), "one apple for { $count }");
        assert_eq!(apples(8388607, Message::all_of(["a", "b", "c"])), "8388607 apples for a, b and c");
        assert_eq!(apples(i64::MAX, Message::one_of(["a", "b"])), "9223372036854775807 apples for a or b");
        assert_eq!(Message::new(&FRUIT, "apples.help", Vec::new()).to_string(), "count again");
    }

    #[test]
    fn a_chinese_phrase_has_no_blanks_round_it() {
        assert_eq!(close_up("適用於 組合語言 的 檢視", "組合語言"), "適用於組合語言的 檢視");
        assert_eq!(close_up("適用於 Pascal 或組合語言 的檢視", "Pascal 或組合語言"), "適用於 Pascal 或組合語言的檢視");
        assert_eq!(close_up("含有 「區塊」 的 x", "「區塊」"), "含有「區塊」的 x");
        assert_eq!(close_up("王 小明", ""), "王 小明");
    }

    #[test]
    fn a_message_takes_its_language_when_it_is_printed() {
        let text = "apples = 給 { $name } 的 { $count } 個蘋果".into();
        let translation = crate::locale::Translation { package: "orchard".into(), file: "fruit".into(), text };
        Locale::Traditional.install(vec![translation]);
        let pears = Message::new(&FRUIT, "pears", Vec::new());
        let apples = Message::new(&FRUIT, "apples", vec![("count", 1.to_argument()), ("name", pears.to_argument())]);
        // What is not translated, or not installed, stays English.
        assert_eq!(apples.wordings(), ["one apple for pears", "給 pears 的 1 個蘋果", "one apple for pears"]);
        assert_eq!(FRUIT.entries().collect::<Vec<_>>(), ["pears", "apples"]);
    }
}
