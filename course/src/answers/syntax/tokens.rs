//! The scanner's output, as in Fig. 5.6: a code for each token, and a specifier for each name and number.

use sicpas_base::{Message, Source, message};

use super::parts::written_lines;
use crate::answers::meaning::{self, Meaning};
use crate::answers::verdict::Verdict;
use crate::answers::worksheet::{Attempt, Finding, Role, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::table::Table;

/// The codes of `id` and `int` in Fig. 5.5.
const ID: i64 = 22;
const INT: i64 = 23;

pub(super) struct Tokens {
    with_text: Worksheet,
    /// For an answer that has only the codes and the specifiers, as the book's figure has.
    without_text: Worksheet,
    table: Table,
}

impl Tokens {
    pub(super) fn new(table: Table) -> Self {
        let worksheet = |token| {
            let code = ("code", Role::Asked(Meaning::Number));
            let specifier = ("specifier", Role::Asked(Meaning::Spelt(specifier)));
            Worksheet::new(
                table.clone(),
                &[("line", Role::Optional(Meaning::Number)), ("token", token), code, specifier],
            )
        };
        let with_text = worksheet(Role::Asked(Meaning::Words));
        Self { with_text, without_text: worksheet(Role::Optional(Meaning::Words)), table }
    }

    /// Reads lines such as `SUM 22 ^SUM` and `:= 15`, which have no headings and not all the same number of words.
    fn listed(&self, answer: &Answer) -> Option<Answer> {
        let mut table = "line\ttoken\tcode\tspecifier\n".to_owned();
        let is_code = |word: &str| word.parse::<i8>().is_ok();
        let lines: Vec<_> = written_lines(answer).collect();
        let is_row_number = |(number, (_, text)): (i64, &(u32, String))| {
            text.split_once(' ').is_some_and(|(first, _)| meaning::number(first) == Some(number))
        };
        let is_numbered = lines.len() > 2 && (1..).zip(&lines).all(is_row_number);
        let rows: Vec<Vec<&str>> =
            lines.iter().map(|(_, text)| words_in(text).split_off(usize::from(is_numbered))).collect();
        let has_only_codes = rows.iter().all(|words| match words[..] {
            [code] => is_code(code),
            [code, rest] => {
                is_code(code) && (matches!(meaning::number(code), Some(ID | INT)) || meaning::says_nothing(rest))
            }
            _ => false,
        });
        for (index, words) in rows.iter().enumerate() {
            let [line, token, code, specifier] = match words[..] {
                [code] if has_only_codes => ["", "", code, ""],
                [code, specifier] if has_only_codes => ["", "", code, specifier],
                [token, code] if is_code(code) => ["", token, code, ""],
                [token, code, specifier] if is_code(code) && meaning::number(token) == meaning::number(specifier) => {
                    ["", token, code, specifier]
                }
                [line, token, code] if is_code(code) && meaning::number(line).is_some() => [line, token, code, ""],
                [token, code, specifier] if is_code(code) => ["", token, code, specifier],
                [line, token, code, specifier] if is_code(code) => [line, token, code, specifier],
                _ if index == 0 && lines.len() > 1 => continue,
                _ => return None,
            };
            table += &format!("{line}\t{token}\t{code}\t{specifier}\n");
        }
        Answer::of_source(Source::new("", table)).ok()
    }

    fn examine(&self, attempt: &Attempt, row: usize, column: &str) -> Option<Message> {
        let expected = |column| self.with_text.expected(row, column);
        let (token, written) = (expected("token"), attempt.written(row, column));
        let (code, written_code) = (meaning::number(expected("code")), meaning::number(attempt.written(row, "code")));
        let is_word = token.starts_with(char::is_alphabetic);
        Some(match column {
            _ if written_code.is_none() => return None,
            "token" if !written.is_empty() && meaning::words(token).contains(&meaning::words(written)) => {
                message!("token-cut-short", written)
            }
            "token" if meaning::words(written).starts_with(&meaning::words(token)) => {
                message!("tokens-run-together", written)
            }
            "code" if written_code == Some(ID) && is_word => message!("keyword-as-name", token),
            "code" if code == Some(ID) && written_code != Some(INT) => {
                message!("name-as-keyword", token)
            }
            "code" => message!("token-code-wrong", written, token),
            "specifier" if written.is_empty() => {
                message!("specifier-missing", token)
            }
            "specifier" if expected("specifier").is_empty() => {
                message!("specifier-not-wanted", token)
            }
            _ => return None,
        })
    }
}

/// The words of a line, or the two halves of a pair such as `(22, ^SUM)`.
fn words_in(line: &str) -> Vec<&str> {
    let pair = line.strip_prefix(['(', '<']).and_then(|rest| rest.strip_suffix([')', '>'])?.split_once(','));
    pair.map_or_else(|| line.split_whitespace().collect(), |(code, specifier)| vec![code.trim(), specifier.trim()])
}

/// A name with or without the mark of a pointer, or a number with or without its `#`.
fn specifier(text: &str) -> String {
    let bare = meaning::words(text.trim_start_matches(['^', '↑', '→', '#', ' ']));
    meaning::number(&bare).map_or(bare, |number| number.to_string())
}

impl Checker for Tokens {
    fn key(&self) -> Table {
        self.with_text.key()
    }

    fn blank(&self) -> Table {
        self.with_text.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let is_headed = answer.headed_table(&self.table, &["code"]).is_some();
        let listed = if is_headed { None } else { self.listed(answer) };
        let mut attempt = self.with_text.read(listed.as_ref().unwrap_or(answer))?;
        if attempt.filled.rows.iter().all(|row| attempt.filled.cell(row, "token").is_empty()) {
            attempt = self.without_text.attempt(attempt.filled);
        }
        Ok(attempt.judge(|row, column| {
            let kind = (meaning::words(attempt.written(row, column)), meaning::number(attempt.expected(row, "code")));
            match (column, kind.0.as_str(), kind.1) {
                ("token", "ID", Some(ID)) | ("token", "INT", Some(INT)) => Finding::Right,
                _ => self.examine(&attempt, row, column).map_or(Finding::Unexplained, Finding::Slip),
            }
        }))
    }
}
