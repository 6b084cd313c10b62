//! When two cells say the same: each is brought to one spelling, and the spellings are compared.

use std::collections::BTreeSet;

/// What the cells of a column stand for.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    /// A number in hexadecimal, with or without its leading zeros, `0x` or `H`.
    Hexadecimal,
    /// A number in decimal, perhaps as `#3` or `(3)`.
    Number,
    /// Text in which neither letter case nor blanks matter.
    Words,
    /// Names in any order and letter case, with commas or blanks between them and perhaps braces round them.
    Set,
    /// Anything else. The function gives the one spelling of all that mean the same.
    Spelt(fn(&str) -> String),
}

impl Meaning {
    /// Whether what a student wrote says what the key does.
    pub(crate) fn agree(self, written: &str, key: &str) -> bool {
        if written == key || key.is_empty() && says_nothing(written) {
            return true;
        }
        match self {
            Self::Hexadecimal if is_power_of(written, key) => true,
            _ => self.spell(written) == self.spell(key),
        }
    }

    /// The one spelling of a cell.
    pub(crate) fn spell(self, text: &str) -> String {
        match self {
            Self::Hexadecimal => hexadecimal_digits(text).unwrap_or_else(|| words(text)),
            Self::Number => number(text).map_or_else(|| words(text), |number| number.to_string()),
            Self::Words => words(text),
            Self::Set => set(text).into_iter().collect::<Vec<_>>().join(" "),
            Self::Spelt(spell) => spell(text),
        }
    }
}

/// Whether a cell is empty, or has a mark that people put in a cell to show that they left it empty on purpose.
pub(crate) fn says_nothing(text: &str) -> bool {
    text.chars().all(|character| character == '-')
        || matches!(words(text).as_str(), "NONE" | "N/A" | "{}" | "∅" | "Ø" | "無" | "无")
}

/// A text in capitals, without its blanks.
pub(crate) fn words(text: &str) -> String {
    text.chars().filter(|character| !character.is_whitespace()).flat_map(char::to_uppercase).collect()
}

/// The members of a set of names, in capitals.
pub(crate) fn set(text: &str) -> BTreeSet<String> {
    if says_nothing(text) {
        return BTreeSet::new();
    }
    let members = text.split(|character: char| character.is_whitespace() || ",;{}、".contains(character));
    members.filter(|member| !member.is_empty()).map(words).collect()
}

/// A whole number in decimal.
pub(crate) fn number(text: &str) -> Option<i64> {
    let text = words(text);
    let bare = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&text);
    let bare = bare.strip_prefix('#').unwrap_or(bare);
    bare.strip_suffix(".0").or(bare.strip_suffix('.')).unwrap_or(bare).parse().ok()
}

/// A number in hexadecimal that fits in 64 bits.
pub(crate) fn hexadecimal(text: &str) -> Option<u64> {
    u64::from_str_radix(&hexadecimal_digits(text)?, 16).ok()
}

/// The digits of a number in hexadecimal, without leading zeros.
fn hexadecimal_digits(text: &str) -> Option<String> {
    let text = words(text).replace('^', "");
    let text = text.strip_prefix('\'').unwrap_or(&text);
    let quoted = text.strip_prefix("X'").and_then(|rest| rest.strip_suffix('\''));
    let marked = text.strip_prefix("0X").or(text.strip_suffix('H')).or(text.strip_suffix("(16)"));
    let digits = quoted.or(marked).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let significant = digits.trim_start_matches('0');
    Some(if significant.is_empty() { "0" } else { significant }.to_owned())
}

/// A spreadsheet takes the address `001E03` for 1 × 10³, and saves `1000` or `1.00E+03`.
fn is_power_of(written: &str, key: &str) -> bool {
    let value = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite());
    let is_saved_number = written.contains("E+") || written.parse::<u64>().is_ok_and(|it| it.to_string() == written);
    is_saved_number && key.contains('E') && value(key).is_some_and(|key| value(written) == Some(key))
}

#[cfg(test)]
mod tests {
    use super::Meaning::{Hexadecimal, Number, Set, Words};

    #[test]
    fn a_cell_may_be_spelt_in_many_ways() {
        for written in ["32006", "03 20 06", "0x032006", "032006h", "X'032006'", "'032006"] {
            assert!(Hexadecimal.agree(written, "032006"), "{written}");
        }
        assert!(Hexadecimal.agree("1.00E+03", "001E03") && Hexadecimal.agree("1000", "001E03"));
        assert!(Number.agree("#3", "3") && Number.agree("(3)", "3") && Number.agree("3.0", "3"));
        assert!(Words.agree("buffer , x", "BUFFER,X") && Words.agree("-", ""));
        assert!(Set.agree("{b, A}", "A B") && Set.agree("∅", ""));
    }

    #[test]
    fn what_differs_is_not_taken_for_the_same() {
        assert!(!Hexadecimal.agree("", "0000") && !Hexadecimal.agree("0", "") && !Hexadecimal.agree("0000", "00E0"));
        assert!(!Hexadecimal.agree("320060", "032006") && !Number.agree("-3", "3"));
        assert!(!Words.agree("", "-") && !Set.agree("A", "A B"));
    }
}
