//! Finding an object program in an answer.
//!
//! The loader's own reader takes the records apart. But it refuses a program whose lengths do not add up, and in an
//! answer that is a mistake to be marked. So the lengths are taken out and noted first.

use std::collections::HashMap;

use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_assembler::object::{self, Section};
use sicpas_base::{Source, message};

use crate::answers::Answer;
use crate::answers::read::tidy;
use crate::answers::verdict::Mistake;
use crate::failure::Outcome;

/// An object program as a student wrote it.
#[derive(Default)]
pub(super) struct Written {
    pub(super) sections: Vec<Section>,
    /// The rows of the records of each kind in each section.
    rows: HashMap<(usize, char), Vec<usize>>,
    /// What is wrong with the records by themselves.
    pub(super) mistakes: Vec<Mistake>,
}

impl Written {
    /// The row of the nth record of a kind in a section.
    pub(super) fn row(&self, section: usize, letter: char, nth: usize) -> Option<usize> {
        self.rows.get(&(section, letter))?.get(nth).copied()
    }
}

/// A line without what a table has round a record: bars, quotes, escapes and the number of its row.
fn bare(line: &str) -> String {
    let line = tidy(line).replace(['\\', '`', '"'], "").replace(['|', ',', ';', '\t', '˄', 'ˆ', '∧'], " ");
    line.trim_start_matches(|it: char| it.is_ascii_digit() || " .()".contains(it)).trim_end().to_ascii_uppercase()
}

/// The first number of at most `width` digits in a text, and the rest.
fn field(text: &str, width: usize) -> Option<(u32, &str)> {
    let text = text.trim_start_matches([' ', '^']);
    let (digits, rest) = text.split_at(text.bytes().take(width).take_while(u8::is_ascii_hexdigit).count());
    Some((u32::from_str_radix(digits, 16).ok()?, rest))
}

/// The last such number, and what is before it.
fn last_field(text: &str) -> Option<(&str, u32)> {
    let text = text.trim_end_matches([' ', '^']);
    let (rest, digits) =
        text.split_at(text.len() - text.bytes().rev().take(6).take_while(u8::is_ascii_hexdigit).count());
    Some((rest, u32::from_str_radix(digits, 16).ok()?))
}

/// The name, start and length in a Header record.
fn header(record: &str) -> Option<(&str, u32, u32)> {
    let (rest, length) = last_field(record.strip_prefix('H')?)?;
    let (name, start) = last_field(rest)?;
    // A title may start with an H and end in a number, but has not so many digits.
    let is_record = record.bytes().filter(u8::is_ascii_digit).count() >= 5 || record.contains('^');
    is_record.then_some((name, start, length))
}

pub(super) fn read(answer: &Answer) -> Outcome<Written> {
    let mut written = Written::default();
    let (mut records, mut lengths): (Vec<(u32, String)>, Vec<u32>) = Default::default();
    let (mut is_open, mut row) = (false, 1);
    for (line, text) in answer.lines() {
        let mut record = bare(text);

        if let Some((name, start, length)) = header(&record) {
            if is_open {
                written.mistakes.push(Mistake::in_row(row, message!("end-record-missing")));
                records.push((line, "E".to_owned()));
            }
            lengths.push(length);
            record = format!("H{name} {start:06X} {:06X}", MEMORY_SIZE.saturating_sub(start));
        } else if !is_open
            && record
                .strip_prefix('T')
                .and_then(|rest| field(rest, 6))
                .is_some_and(|(_, rest)| rest.len() > 4 && is_code(rest))
        {
            return Err(answer.unreadable(line, message!("header-record-missing")));
        } else if !is_open || record.is_empty() {
            continue;
        } else if let Some((address, rest)) = record.strip_prefix('T').and_then(|rest| field(rest, 6))
            && let Some((count, code)) = field(rest, 2).filter(|(_, code)| is_code(code))
        {
            // Three digits over are relocation bits.
            let digits = code.bytes().filter(u8::is_ascii_hexdigit).count() as u32;
            if digits.is_multiple_of(2) && digits != 2 * count {
                let reason = message!("text-record-length");
                written.mistakes.push(Mistake::in_row(row, reason));
                record = format!("T{address:06X}{:02X}{code}", digits / 2);
            }
        }
        is_open = !record.starts_with('E');
        written.rows.entry((lengths.len() - 1, record.chars().next().unwrap_or_default())).or_default().push(row);
        row += 1;
        records.push((line, record));
    }
    let Some(&(last, _)) = records.last() else { return Ok(written) };
    if is_open {
        written.mistakes.push(Mistake::new(message!("end-record-missing")));
        records.push((last, "E".to_owned()));
    }
    let text: String = records.iter().flat_map(|(_, record)| [record, "\n"]).collect();
    written.sections = object::read(&Source::new("", text)).map_err(|mut errors| {
        let error = errors.swap_remove(0);
        let record = error.excerpt.and_then(|excerpt| records.get(excerpt.line as usize - 1));
        answer.unreadable(record.map_or(last, |&(line, _)| line), error.message)
    })?;
    written.sections.iter_mut().zip(lengths).for_each(|(section, length)| section.length = length);
    Ok(written)
}

fn is_code(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit() || b" ^".contains(&byte))
}
