//! How students say which question they are answering: in a heading, or in the name of a file.
//!
//! `Question 2` can be nothing else, but `Q2` may be a state of an automaton and `2.` the number of a row. So a heading
//! has a [`Certainty`], and a file is cut at those of the surest kind that it has.

use crate::answers::read::tidy;

/// The words that stand before the number of a question.
const WORDS: [&str; 12] =
    ["question", "problem", "exercise", "answer", "問題", "问题", "題目", "题目", "習題", "习题", "題", "题"];
const ABBREVIATIONS: [&str; 5] = ["ex", "prob", "ans", "no", "q"];
const ENGLISH_NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";
const CHINESE_DIGITS: &str = "一二三四五六七八九";

/// The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// `Question 2`, or `第2題`.
    Word,
    /// `Q2`.
    Abbreviation,
    /// `## 2`, `2.` or `(2)`.
    Number,
}

/// A line that starts the answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) number: usize,
    pub(super) certainty: Certainty,
    /// What follows a colon on the line, which may be a short answer.
    pub(super) rest: String,
}

pub(super) fn heading(line: &str) -> Option<Heading> {
    // No heading is long, and no word of one starts late.
    let line = tidy(line.get(..line.floor_char_boundary(400))?);
    let is_marked = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    let text = line.trim_start_matches(['#', '*', '_', '=', '-', '>', '|', '"', ',', ';', ' ', '\t', '【', '[']);
    let text = text.trim_end_matches(['#', '|', '"', ',', ';', ' ', '\t']);
    let (certainty, number, after) = match named_number(text) {
        Some(named) => named,
        None => {
            leading_number(text.trim_start_matches('(')).map(|(number, after)| (Certainty::Number, number, after))?
        }
    };
    let after = after.trim_start_matches(['*', '_', '\\']);
    let is_alone = !without_points(after).contains(char::is_alphanumeric);
    let is_closed = after.starts_with(['.', ')', ':', '、']);
    let is_heading = match certainty {
        // "Question 1 was hard" is a remark.
        Certainty::Word => is_marked || is_alone || !after.trim_start().starts_with(char::is_alphanumeric),
        Certainty::Abbreviation => is_marked || is_alone && !line.starts_with('|') && !line.ends_with([',', ';']),
        Certainty::Number => is_marked || is_alone && is_closed,
    };
    let is_decimal = after.strip_prefix('.').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    let rest = without_points(after).trim_start().strip_prefix(':').unwrap_or_default();
    (is_heading && !is_decimal).then(|| Heading {
        number,
        certainty,
        rest: rest.trim_start_matches("**").trim().to_owned(),
    })
}

/// The question that the name of a file, less the student's id, says that it answers: `q2`, `第2題`, or just `2`.
pub(super) fn number_in_name(name: &str) -> Option<usize> {
    let name = tidy(name);
    let starts_word = |&at: &usize| !name[..at].ends_with(|it: char| it.is_ascii_alphabetic());
    let starts = name.char_indices().map(|(at, _)| at).filter(starts_word);
    let named = starts.filter_map(|at| named_number(&name[at..])).min_by_key(|&(certainty, ..)| certainty);
    // A number in brackets counts the copies of a file.
    named.map(|(_, number, _)| number).or_else(|| name.trim_matches(['_', '-', '.', ' ']).parse().ok())
}

/// The number after the word that a text starts with, and the rest of the text.
fn named_number(text: &str) -> Option<(Certainty, usize, &str)> {
    if let Some((number, after)) = text.strip_prefix('第').and_then(|rest| leading_number(rest.trim_start())) {
        return Some((Certainty::Word, number, after.trim_start().strip_prefix(['題', '题'])?));
    }
    let words = WORDS.iter().map(|word| (Certainty::Word, word));
    words.chain(ABBREVIATIONS.iter().map(|word| (Certainty::Abbreviation, word))).find_map(|(certainty, word)| {
        let (_, rest) = text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word))?;
        let rest = rest.trim_start_matches([' ', '.', '#', '_', '-']);
        let (number, after) = leading_number(rest).or_else(|| spelt_number(rest))?;
        Some((certainty, number, after))
    })
}

/// The number below 1000 that a text starts with, in figures or in Chinese, and the rest of the text.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    if rest.len() < text.len() {
        let is_whole_word = !rest.starts_with(|it: char| it.is_ascii_alphabetic());
        return Some((text[..text.len() - rest.len()].parse().ok().filter(|&it| it < 1000 && is_whole_word)?, rest));
    }
    let rest = text.trim_start_matches(|it| it == '十' || CHINESE_DIGITS.contains(it));
    let digit = |text: &str| CHINESE_DIGITS.chars().position(|digit| text == digit.to_string()).map(|it| it + 1);
    let written = &text[..text.len() - rest.len()];
    let number = match written.split_once('十') {
        Some((tens, ones)) => 10 * digit(tens).unwrap_or(1) + digit(ones).unwrap_or(0),
        None => digit(written)?,
    };
    Some((number, rest))
}

/// The number that a text starts with as an English word, and the rest of the text.
fn spelt_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let word = &text[..text.len() - rest.len()];
    Some((1 + ENGLISH_NUMBERS.split(' ').position(|it| it.eq_ignore_ascii_case(word))?, rest))
}

/// A text without the `(5 points)` at its start.
fn without_points(text: &str) -> &str {
    text.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')')).map_or(text, |(_, after)| after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_is_known_however_it_is_typed() {
        for line in [
            "## Question 12 (2.5 points)",
            "**question 12:**",
            "\"Question 12 (1 point)\",,,",
            "Problem #12 - encoding",
            "\tＱ１２",
            "Q12.",
            "Question Twelve",
            "### 12. My answer",
            "12)",
            "(12)",
            "第 12 題",
            "第十二题：",
            "十二、",
        ] {
            assert_eq!(heading(line).map(|it| (it.number, it.rest)), Some((12, String::new())), "{line}");
        }
        assert_eq!(heading("Question 3 (5 points): A B + C *").unwrap().rest, "A B + C *");
    }

    #[test]
    fn a_row_is_no_heading() {
        for line in [
            "| q1 | q2 |",
            "| q1 |  |",
            "q1,,",
            "Q1 := 3",
            "12",
            "(1) (+, A, B, T1)",
            "#3",
            "1. LDA X",
            "Question 1 was hard",
            "Exercise 5.1.3",
        ] {
            assert_eq!(heading(line), None, "{line}");
        }
    }

    #[test]
    fn a_file_may_be_named_after_its_question() {
        for name in ["_q2", "hw3-Question 2", "王小明第二題", "_2", "2", "week3_Q2 (1)"] {
            assert_eq!(number_in_name(name), Some(2), "{name}");
        }
        for name in ["_hw2", " (2)", "week 2_", "seq2", ""] {
            assert_eq!(number_in_name(name), None, "{name}");
        }
    }
}
