//! What a linking loader works out: ESTAB, each field that it modifies, and what memory then holds.

use sicpas_base::message;

use super::tables::follows_row_above;
use super::{main_table, value};
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::{Entry, Filled, tidy};
use crate::answers::worksheet::Role::{Asked, Given, Optional};
use crate::answers::worksheet::{Attempt, Finding, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;

const HEXADECIMAL: Meaning = Meaning::Hexadecimal;

pub(crate) fn load_map(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles =
        [("section", Given), ("symbol", Given), ("address", Asked(HEXADECIMAL)), ("length", Asked(HEXADECIMAL))];
    let sheet = Worksheet::new(main_table("load-map", session)?, &roles).in_any_order(&["symbol"]);
    Ok(sheet.examined_by(|attempt, row, column| {
        let section_above = (0..row).rev().find(|&above| attempt.expected(above, "symbol").is_empty());
        match (section_above, value(attempt.written(row, column))) {
            (_, None) => Finding::Unexplained,
            _ if column != "address" => Finding::Unexplained,
            (None, _) => Finding::Slip(message!("first-section-address")),
            (Some(section), _) if attempt.expected(row, "symbol").is_empty() => {
                match follows_row_above(attempt, row, section) {
                    true => Finding::CarriedForward,
                    false => Finding::Slip(message!("section-address")),
                }
            }
            (Some(section), _) if shift(attempt, row, column) == shift(attempt, section, column) => {
                Finding::CarriedForward
            }
            _ => Finding::Slip(message!("symbol-address")),
        }
    }))
}

/// By how much a cell differs from the key.
fn shift(attempt: &Attempt, row: usize, column: &str) -> Option<i64> {
    Some(value(attempt.written(row, column))? - value(attempt.expected(row, column))?)
}

/// An amount with its sign, of which `+` may be left out.
const SIGNED: Meaning = Meaning::Spelt(|text| {
    let text = meaning::words(text);
    let sign = if text.starts_with('-') { "-" } else { "" };
    format!("{sign}{}", HEXADECIMAL.spell(text.trim_start_matches(['+', '-'])))
});

pub(crate) fn relocation(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles = [
        ("section", Given),
        ("record", Given),
        ("address", Asked(HEXADECIMAL)),
        ("old", Asked(HEXADECIMAL)),
        ("value", Optional(SIGNED)),
        ("new", Asked(HEXADECIMAL)),
    ];
    Ok(Worksheet::new(main_table("relocation", session)?, &roles)
        .also_read_by(with_arrows)
        .examined_by(examine_relocation))
}

/// Reads lines such as `7EC4 0008E -> 07F4E`.
fn with_arrows(sheet: &Worksheet, answer: &Answer) -> Option<Filled> {
    let mut filled = sheet.nothing_filled();
    for (line, text) in answer.lines() {
        let text = tidy(text).replace('→', "->").replace([':', ','], " ");
        let Some((before, new)) = text.split_once("->") else { continue };
        let [.., address, old] = before.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let cell = |column| match column {
            "address" => address,
            "old" => old,
            "new" => new.trim(),
            _ => "",
        };
        filled.rows.push(Entry { line, cells: filled.keys().map(cell).map(str::to_owned).collect() });
    }
    (!filled.rows.is_empty()).then_some(filled)
}

fn examine_relocation(attempt: &Attempt, row: usize, column: &str) -> Finding {
    let Some(written) = value(attempt.written(row, column)) else { return Finding::Unexplained };
    let same = |other: usize, column: &str| attempt.expected(other, column) == attempt.expected(row, column);
    let earlier_change = (0..row).rev().find(|&above| same(above, "address"));
    let digits = attempt.expected(row, "new").len() as u32;
    let wrap = |field: i64| field.rem_euclid(1 << (4 * digits));
    // How far the student's own sum for a row is from the amount that the row really adds.
    let error_of_sum = |row: usize| Some(wrap(shift(attempt, row, "new")? - shift(attempt, row, "old")?));
    Finding::Slip(match column {
        "address"
            if (0..row).any(|above| {
                same(above, "section") && shift(attempt, above, column) == shift(attempt, row, column)
            }) =>
        {
            return Finding::CarriedForward;
        }
        "address" => message!("modified-field-address"),
        "old" | "new" if written != wrap(written) => message!("field-width", digits),
        "old" => match earlier_change {
            Some(above) if value(attempt.written(above, "new")) == Some(written) => return Finding::CarriedForward,
            Some(_) => message!("field-modified-again"),
            None => message!("field-before"),
        },
        "new" if error_of_sum(row) == Some(0) => return Finding::CarriedForward,
        "new" if (0..row).any(|above| same(above, "value") && error_of_sum(above) == error_of_sum(row)) => {
            return Finding::CarriedForward;
        }
        "new" if attempt.expected(row, "value").starts_with('-') => message!("field-after-subtraction"),
        "new" => message!("field-after-addition"),
        _ => return Finding::Unexplained,
    })
}

pub(crate) fn memory(session: &Session) -> Outcome<Box<dyn Checker>> {
    // The book marks a byte that was not loaded with `xx` in one figure and with dots in another.
    let contents =
        Meaning::Spelt(|text| meaning::words(text).replace(['.', '-', '?'], "X").trim_end_matches('X').to_owned());
    let roles = [("address", Given), ("contents", Asked(contents))];
    let sheet = Worksheet::new(main_table("memory", session)?, &roles).in_any_order(&["address"]);
    Ok(sheet.examined_by(move |attempt, row, column| {
        let (written, expected) =
            (contents.spell(attempt.written(row, column)), contents.spell(attempt.expected(row, column)));
        let agreeing =
            written.chars().zip(expected.chars()).take_while(|(written, expected)| written == expected).count();
        match value(attempt.expected(row, "address")).filter(|_| !written.is_empty()) {
            Some(start) => {
                Finding::Slip(message!("byte-wrong", address = format!("{:04X}", start + agreeing as i64 / 2)))
            }
            None => Finding::Unexplained,
        }
    }))
}
