//! The symbols of a grammar, as students write them.
//!
//! `<exp> + <term>`, `exp+term` and `EXP '+' TERM` are one string of symbols. A token may go by its kind, `id`, by its
//! spelling, `ALPHA`, or by both, `id {ALPHA}`. So a text is scanned as a program is, by the longest match, and where
//! two readings are equally long the grammar's own name wins.

use std::collections::{BTreeSet, HashMap};

use sicpas_base::{Message, message};
use sicpas_grammar::{Grammar, Nonterminal, Symbol, Terminal};

use crate::answers::meaning::says_nothing;
use crate::answers::read::tidy;
use crate::views::parsing::Sentence;

const EMPTY_STRING: [&str; 11] = ["ε", "ϵ", "ɛ", "є", "∈", "λ", "eps", "epsilon", "lambda", "empty", "''"];
const END_MARKER: [&str; 7] = ["$", "#", "⊣", "⊢", "⊥", "eof", "<eof>"];
const ELLIPSIS: [&str; 2] = ["...", "…"];

/// What a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Sense {
    Symbol(Symbol),
    /// ε.
    Empty,
    /// Some symbols that are not shown.
    Ellipsis,
    Unknown,
}

impl Sense {
    pub(super) const END: Self = Self::Symbol(Symbol::Terminal(Terminal::END));
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) sense: Sense,
    /// As it was written.
    pub(super) text: String,
    /// Which token of its kind it is, if it says so.
    pub(super) spelling: Option<String>,
}

impl Word {
    pub(super) fn symbol(&self) -> Option<Symbol> {
        if let Sense::Symbol(symbol) = self.sense { Some(symbol) } else { None }
    }

    pub(super) fn terminal(&self) -> Option<Terminal> {
        self.symbol()?.terminal()
    }

    pub(super) fn nonterminal(&self) -> Option<Nonterminal> {
        self.symbol()?.nonterminal()
    }

    pub(super) fn is_numeral(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether two words can be the same thing: `id` can be `ALPHA`, but `BETA` cannot.
    pub(super) fn agrees(&self, other: &Word) -> bool {
        match (&self.spelling, &other.spelling) {
            _ if self.sense != other.sense => false,
            _ if self.sense == Sense::Unknown => self.text.eq_ignore_ascii_case(&other.text),
            (Some(one), Some(other)) => one.eq_ignore_ascii_case(other),
            _ => true,
        }
    }
}

/// Whether two strings of words can be the same. Either may have an ellipsis for its start or its end.
pub(super) fn agree(written: &[Word], expected: &[Word]) -> bool {
    let is_ellipsis = |word: Option<&Word>| word.is_some_and(|word| word.sense == Sense::Ellipsis);
    let same = |(one, other): (&Word, &Word)| one.agrees(other);
    let is_shown = |(one, other): &(&Word, &Word)| one.sense != Sense::Ellipsis && other.sense != Sense::Ellipsis;
    if written.len() == expected.len() && written.iter().zip(expected).all(same) {
        return true;
    }
    // An ellipsis stands beside something, and for something.
    let abridges = |short: &[Word], long: &[Word], end: fn(&[Word]) -> Option<&Word>| {
        is_ellipsis(end(short)) && short.len() > 1 && (long.len() >= short.len() || is_ellipsis(end(long)))
    };
    let either_abridges = |end| abridges(written, expected, end) || abridges(expected, written, end);
    match (either_abridges(<[Word]>::first), either_abridges(<[Word]>::last)) {
        (false, false) => false,
        (false, true) => written.iter().zip(expected).take_while(is_shown).all(same),
        (true, false) => written.iter().rev().zip(expected.iter().rev()).take_while(is_shown).all(same),
        (true, true) => {
            let middle = expected.get(1..expected.len() - 1).filter(|middle| !middle.is_empty());
            middle.is_some_and(|middle| written.windows(middle.len()).any(|it| it.iter().zip(middle).all(same)))
        }
    }
}

/// What a name stands for, and whether it is the spelling of a token.
#[derive(Clone, Copy)]
struct Name {
    sense: Sense,
    is_spelling: bool,
}

/// A grammar, perhaps a sentence, and every name for their symbols.
pub(super) struct Vocabulary {
    pub(super) grammar: Grammar,
    pub(super) terminals: Vec<Terminal>,
    pub(super) spellings: Vec<String>,
    exact: HashMap<String, Name>,
    /// In small letters.
    loose: HashMap<String, Name>,
    /// The lengths that names have.
    lengths: BTreeSet<usize>,
}

impl Vocabulary {
    pub(super) fn of_grammar(grammar: &Grammar) -> Self {
        Self::new(grammar, &[], &[])
    }

    pub(super) fn of_sentence(sentence: &Sentence) -> Self {
        Self::new(sentence.grammar, &sentence.terminals, &sentence.spellings)
    }

    fn new(grammar: &Grammar, terminals: &[Terminal], spellings: &[String]) -> Self {
        let mut vocabulary = Self {
            grammar: grammar.clone(),
            terminals: terminals.to_vec(),
            spellings: spellings.iter().map(|spelling| tidy(spelling)).collect(),
            exact: HashMap::new(),
            loose: HashMap::new(),
            lengths: BTreeSet::new(),
        };
        // The first meaning that a name is given is the one that it keeps.
        for symbol in grammar.terminals().map(Symbol::from).chain(grammar.nonterminals().map(Symbol::from)) {
            vocabulary.add(grammar.name(symbol), Sense::Symbol(symbol), false);
        }
        for (&terminal, spelling) in terminals.iter().zip(spellings) {
            let says_more = !spelling.eq_ignore_ascii_case(grammar.name(terminal));
            vocabulary.add(spelling, Sense::Symbol(terminal.into()), says_more);
        }
        for nonterminal in grammar.nonterminals() {
            let bare = grammar.name(nonterminal).trim_matches(['<', '>']);
            for name in [bare.to_owned(), format!("<{bare}>"), bare.replace('-', ""), bare.replace('-', "_")] {
                vocabulary.add(&name, Sense::Symbol(nonterminal.into()), false);
            }
        }
        for terminal in grammar.terminals() {
            for quote in ['\'', '"'] {
                let quoted = format!("{quote}{}{quote}", grammar.name(terminal));
                vocabulary.add(&quoted, Sense::Symbol(terminal.into()), false);
            }
        }
        for (names, sense) in
            [(&EMPTY_STRING[..], Sense::Empty), (&END_MARKER, Sense::END), (&ELLIPSIS, Sense::Ellipsis)]
        {
            for name in names {
                vocabulary.add(name, sense, false);
            }
        }
        vocabulary
    }

    fn add(&mut self, text: &str, sense: Sense, is_spelling: bool) {
        let text = tidy(text);
        if !text.is_empty() {
            self.lengths.insert(text.len());
            self.loose.entry(text.to_ascii_lowercase()).or_insert(Name { sense, is_spelling });
            self.exact.entry(text).or_insert(Name { sense, is_spelling });
        }
    }

    /// The word that all of a text is, if it is a name.
    pub(super) fn word(&self, text: &str) -> Option<Word> {
        let name = self.exact.get(text).or_else(|| self.loose.get(&text.to_ascii_lowercase()))?;
        Some(Word { sense: name.sense, text: text.to_owned(), spelling: name.is_spelling.then(|| text.to_owned()) })
    }

    pub(super) fn terminal(&self, text: &str) -> Option<Terminal> {
        self.word(text)?.terminal()
    }

    /// The nonterminal of a name, even where a terminal has it too, as the procedure READ has.
    pub(super) fn nonterminal(&self, text: &str) -> Option<Nonterminal> {
        self.word(text).and_then(|word| word.nonterminal()).or_else(|| self.word(&format!("<{text}>"))?.nonterminal())
    }

    /// A symbol's name, for a message.
    pub(super) fn name(&self, symbol: impl Into<Symbol>) -> &str {
        self.grammar.name(symbol)
    }

    /// Cuts a text into words.
    pub(super) fn words(&self, text: &str) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            if let Some(last) = words.last_mut()
                && let Some(spelling) = self.spelling_after(last, rest)
            {
                rest = rest[spelling.len() + "{}".len()..].trim_start();
                last.spelling = Some(spelling.trim().to_owned());
                continue;
            }
            let found = match self.whole_word(rest) {
                Some(word) => vec![word],
                None => self.run_together(rest).unwrap_or_else(|| vec![unknown(rest)]),
            };
            rest = rest[found.iter().map(|word| word.text.len()).sum()..].trim_start();
            words.extend(found);
        }
        words
    }

    /// The symbols of a text that has nothing else but ε.
    pub(super) fn symbols(&self, text: &str) -> Option<Vec<Symbol>> {
        self.words(text).iter().filter(|word| word.sense != Sense::Empty).map(Word::symbol).collect()
    }

    /// The names that a text starts with, the longest first.
    fn prefixes<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Word> {
        self.lengths.range(..=text.len()).rev().filter_map(|&length| self.word(text.get(..length)?))
    }

    fn whole_word(&self, text: &str) -> Option<Word> {
        let is_whole =
            |word: &Word| !(word.text.ends_with(is_in_name) && text[word.text.len()..].starts_with(is_in_name));
        // In `<N1>` the bracket is no operator.
        let is_bracket = |word: &Word| {
            word.text == "<" && in_angle_brackets(text).is_some_and(|it| self.word(&it[1..it.len() - 1]).is_none())
        };
        self.prefixes(text).find(is_whole).filter(|word| !is_bracket(word))
    }

    /// Symbols with no blanks between them, as in `aBc`, and perhaps states, as in `0E1`.
    fn run_together(&self, text: &str) -> Option<Vec<Word>> {
        let end = text.find(|it| !is_in_name(it)).unwrap_or(text.len());
        let is_own_name = |word: &Word| word.symbol().is_some_and(|symbol| self.name(symbol) == word.text);
        let mut words = Vec::new();
        let mut done = 0;
        while done < end {
            let rest = &text[done..];
            let numeral =
                || rest.split(|it: char| !it.is_ascii_digit()).next().filter(|it| !it.is_empty()).map(unknown);
            let word = self.prefixes(rest).find(is_own_name).or_else(numeral)?;
            done += word.text.len();
            words.push(word);
        }
        (!words.is_empty()).then_some(words)
    }

    /// The `ALPHA` of `id {ALPHA}`, where `text` follows the `id`.
    fn spelling_after<'t>(&self, token: &Word, text: &'t str) -> Option<&'t str> {
        let inside = text.strip_prefix('{').filter(|_| token.terminal().is_some() && !self.terminals.is_empty())?;
        let is_spelling = |word: &Word| {
            word.sense == token.sense && word.spelling.is_some() && inside[word.text.len()..].starts_with('}')
        };
        match self.prefixes(inside).find(is_spelling) {
            Some(word) => Some(&inside[..word.text.len()]),
            None if self.word("{").is_some() => None,
            None => Some(&inside[..inside.find(['{', '}']).filter(|&end| inside[end..].starts_with('}'))?]),
        }
    }

    /// The members of a set. Where a comma can be a member or can part two, the reading that `is_right` is taken.
    pub(super) fn members(&self, text: &str, is_right: impl Fn(&[Word]) -> bool) -> Vec<Word> {
        if let Some(listed) = text.split_whitespace().map(|name| self.word(name)).collect() {
            return listed;
        } else if says_nothing(text) || ["φ", "ϕ", "Φ"].contains(&text) {
            return Vec::new();
        }
        let within = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
        let mut words = self.words([('{', '}'), ('[', ']')].into_iter().find_map(within).unwrap_or(text));
        let is_separator = |word: &Word| [",", "、", ";", "/", "|"].contains(&word.text.as_str());
        let alternates = words.len() % 2 == 1 && words.iter().skip(1).step_by(2).all(is_separator);
        let every_other: Vec<Word> = words.iter().step_by(2).cloned().collect();
        words.retain(|word| !is_separator(word) || word.sense != Sense::Unknown);
        let could_be_listed = text.contains(" , ") && is_right(&words);
        if alternates && !could_be_listed { every_other } else { words }
    }
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The `<name>` that a text starts with.
fn in_angle_brackets(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('<').filter(|inside| inside.starts_with(char::is_alphabetic))?;
    let length = inside.find(|it| !is_in_name(it) && it != '-')?;
    inside[length..].starts_with('>').then(|| &text[..length + "<>".len()])
}

/// The first word of a text, which is no name that we know.
fn unknown(text: &str) -> Word {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let name = &text[..text.find(|it| !is_in_name(it)).unwrap_or(text.len()).max(first)];
    Word { sense: Sense::Unknown, text: in_angle_brackets(text).unwrap_or(name).to_owned(), spelling: None }
}

/// Why a word cannot be read.
pub(super) fn no_such_symbol(name: &str) -> Message {
    message!("no-such-symbol", name)
}
