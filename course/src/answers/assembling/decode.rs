//! Reading an instruction's bytes (Fig. 1.1): its flags, its target address, and the value that it takes from there.

use sicpas_base::message;

use super::{main_table, value};
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::{Entry, Filled};
use crate::answers::worksheet::Role::{Asked, Given, Optional};
use crate::answers::worksheet::{Attempt, Finding, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::{Column, Table};

/// Six bits, with or without their letters. A spreadsheet drops the zeros before them.
const FLAGS: Meaning = Meaning::Spelt(|text| {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    if digits.is_empty() { meaning::words(text) } else { format!("{digits:0>6}") }
});

/// A mode is known by those of these words that it has. Simple and direct addressing have none.
const ADDRESSING: Meaning = Meaning::Spelt(|text| {
    let text = meaning::words(text).replace("PROGRAM", "PC");
    let modes: [&[&str]; 5] = [
        &["IMMEDIATE", "立即"],
        &["INDIRECT", "間接", "间接"],
        &["PC", "程式", "程序"],
        &["BASE", "基底", "基址"],
        &["INDEX", "索引", "变址"],
    ];
    modes.iter().filter(|names| names.iter().any(|name| text.contains(name))).map(|names| names[0]).collect()
});

pub(crate) fn decode(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles = [
        ("code", Given),
        ("format", Optional(Meaning::Words)),
        ("flags", Asked(FLAGS)),
        ("addressing", Optional(ADDRESSING)),
        ("target", Asked(Meaning::Hexadecimal)),
        ("value", Asked(Meaning::Hexadecimal)),
    ];
    let given: Vec<(String, i64)> =
        session.settings.set.iter().filter_map(|(name, word)| Some((name.to_uppercase(), value(word)?))).collect();
    let sheet = Worksheet::new(main_table("decode", session)?, &roles).also_read_by(with_a_column_for_each_flag);
    Ok(sheet.examined_by(move |attempt, row, column| examine(&given, attempt, row, column)))
}

/// Reads a table that is laid out as Fig. 1.1 is.
fn with_a_column_for_each_flag(sheet: &Worksheet, answer: &Answer) -> Option<Filled> {
    const BITS: [&str; 6] = ["n", "i", "x", "b", "p", "e"];
    let wide = Table::untitled(sheet.table().columns.iter().cloned().chain(BITS.map(Column::verbatim)));
    let orders = [&["code"][..], &[]].map(|given| [given, &BITS, &["target", "value"]].concat());
    let table = answer.table(&wide, &BITS, &orders).ok().filter(|table| BITS.iter().all(|bit| table.has(bit)))?;
    let has_bits = |row: &Entry| BITS.iter().all(|bit| table.cell(row, bit).len() <= 1);
    table.rows.iter().all(has_bits).then(|| table.with_last_joined(BITS.len(), "flags"))
}

/// `given` has the registers by name, and the words of memory by address.
fn examine(given: &[(String, i64)], attempt: &Attempt, row: usize, column: &str) -> Finding {
    let register = |wanted: &str| given.iter().find(|(name, _)| name == wanted).map_or(0, |&(_, word)| word);
    let word_at = |address: i64| {
        given.iter().find(|(name, _)| name != "B" && value(name) == Some(address)).map(|&(_, word)| word)
    };
    if column == "flags" && !attempt.written(row, column).is_empty() {
        return Finding::Slip(message!("flags-wrong"));
    }
    let flags = attempt.expected(row, "flags");
    let (Some(written), [n, i, x, b, p, _]) = (value(attempt.written(row, column)), flags.as_bytes()) else {
        return Finding::Unexplained;
    };
    let [n, i, x, b, p] = [n, i, x, b, p].map(|&bit| bit == b'1');
    let (target, own_target) = (value(attempt.expected(row, "target")), value(attempt.written(row, "target")));
    let is_off_by = |amount: i64| amount != 0 && target.map(|target| written - target) == Some(amount);
    let operand_at = |target: i64| match (n, i) {
        (false, true) => Some(target),
        (true, false) => word_at(word_at(target)?),
        _ => word_at(target),
    };
    Finding::Slip(match column {
        "target" if x && is_off_by(-register("X")) => message!("index-forgotten"),
        "target" if !n && !i => message!("sic-address"),
        "target" if p && is_off_by(0x1000) => message!("displacement-is-signed"),
        "target" if b && is_off_by(-0x1000) => message!("displacement-is-unsigned"),
        "target" if p && is_off_by(3) => message!("pc-advanced-twice"),
        "target" if p && is_off_by(-register("PC")) => message!("pc-forgotten"),
        "target" if b && is_off_by(-register("B")) => message!("base-forgotten"),
        "target" if n && !i && target.and_then(word_at) == Some(written) => {
            message!("target-of-indirect")
        }
        "value" if own_target != target && own_target.and_then(operand_at) == Some(written) => {
            return Finding::CarriedForward;
        }
        "value" if !n && i => message!("immediate-value"),
        "value" if n && !i => message!("indirect-value"),
        "value" if Some(written) == target => message!("simple-value"),
        _ => return Finding::Unexplained,
    })
}
