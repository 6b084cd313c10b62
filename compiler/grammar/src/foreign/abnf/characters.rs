//! The terminals of a grammar that has no scanner.
//!
//! A terminal for each character would be too many, and `%x00-10FFFF` may overlap `"a"`. So characters that the rules never
//! tell apart make one *class*, as in the columns of a state table, and each class is a terminal.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, message};

use crate::automaton::{Alphabet, CharSet};
use crate::foreign::{Lexicon, is_sentence};
use crate::parse::Token;
use crate::write::Layout;
use crate::{Grammar, Symbol, errors};

pub(super) struct Characters {
    alphabet: Alphabet,
    /// The name of each class's terminal.
    names: IndexSet<String>,
}

impl Characters {
    /// The classes, and those that make up each of `sets`.
    pub(super) fn new(sets: &IndexSet<CharSet>) -> Result<(Self, Vec<Vec<usize>>), Diagnostic> {
        let (alphabet, classes) =
            Alphabet::new(sets, &[]).map_err(|_| Diagnostic::new(message!("too-many-classes")))?;
        Ok((Self { names: alphabet.sets().iter().map(class_name).collect(), alphabet }, classes))
    }

    pub(super) fn name(&self, class: usize) -> &str {
        &self.names[class]
    }
}

impl Lexicon for Characters {
    fn scan(&self, grammar: &Grammar, sentence: &str) -> Result<Vec<Token>, Diagnostic> {
        let terminals: FxHashMap<_, _> = grammar.terminals().map(|it| (grammar.name(it), it)).collect();
        let token = |(at, character): (usize, char)| {
            let span = at..at + character.len_utf8();
            match self.alphabet.symbol(character).and_then(|class| terminals.get(self.name(class))) {
                Some(&terminal) => Ok(Token { terminal, span }),
                None => Err(errors::at(span, message!("character-in-no-rule", character = format!("{character:?}")))),
            }
        };
        let scan = |text: &str| text.char_indices().map(token).collect::<Result<Vec<_>, _>>();
        let Some(line) = sentence.strip_suffix("\r\n").or(sentence.strip_suffix('\n')) else { return scan(sentence) };
        // An editor ends the last line of a file, whether or not that is meant.
        match scan(sentence) {
            Ok(tokens) if is_sentence(grammar, &tokens) => Ok(tokens),
            _ => scan(line),
        }
    }

    fn write(&self, grammar: &Grammar, comment: &str) -> String {
        let names = grammar.names_made_of(|name| name.replace('\'', "-tail").replace('_', "-"), "-");
        let spell = |symbol: Symbol| match symbol {
            Symbol::Nonterminal(nonterminal) => names[nonterminal].clone(),
            Symbol::Terminal(terminal) => match self.names.get_index_of(grammar.name(terminal)) {
                Some(class) => element(&self.alphabet.sets()[class]),
                None => grammar.name(terminal).to_owned(),
            },
        };
        let layout = Layout { definer: "=", bar: "/", empty: "\"\"", end: "" };
        format!("; {comment}\n{}", grammar.write_rules(&layout, &spell))
    }
}

/// `+`, `[0-9]`, `[Nn]` or `\x20`, as a regular expression would have it.
fn class_name(class: &CharSet) -> String {
    let spell = |code: u32| match char::from_u32(code) {
        Some(visible) if visible.is_ascii_graphic() => visible.to_string(),
        Some(control @ ('\n' | '\r' | '\t')) => control.escape_default().to_string(),
        _ if code < 0x100 => format!("\\x{code:02X}"),
        _ => format!("\\u{{{code:X}}}"),
    };
    let range = |(start, stop): (u32, u32)| match stop - start {
        1 | 2 => (start..stop).map(spell).collect(),
        _ => format!("{}-{}", spell(start), spell(stop - 1)),
    };
    let ranges: String = class.ranges().map(range).collect();
    if class.size() == 1 { ranges } else { format!("[{ranges}]") }
}

/// A class in ABNF.
fn element(class: &CharSet) -> String {
    let last = class.characters().take(2).last().filter(|&last| last.is_ascii_graphic() && last != '"');
    if let Some(last) = last.filter(|&last| *class == CharSet::one(last).in_both_cases()) {
        return format!("\"{last}\"");
    }
    let value = |(start, stop): (u32, u32)| match stop - start {
        1 => format!("%x{start:02X}"),
        _ => format!("%x{start:02X}-{:02X}", stop - 1),
    };
    let values: Vec<_> = class.ranges().map(value).collect();
    if values.len() == 1 { values.concat() } else { format!("( {} )", values.join(" / ")) }
}
