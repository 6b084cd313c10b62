//! Reading an object program, as other assemblers write it and as people copy it from the book.
//!
//! A field ends at its full width, or earlier at a separator: a blank, or the `^` that the book prints as a reading aid.

use std::collections::HashMap;

use nom::Parser;
use nom::bytes::complete::{take_while, take_while_m_n};
use sicpas_base::{Diagnostic, Message, Phase, Source, message};

use super::{Modification, NAME_LENGTH, Section, Sign, Text, record_name};
use crate::isa::MEMORY_SIZE;
use crate::mistake::{Checked, Mistake, shown};
use crate::report::Report;
use crate::source::constant::{hexadecimal, not_hexadecimal};
use crate::source::lexeme::{Scanned, before, folded, is_symbol_byte};
use crate::source::lines;

/// The control sections of an object file.
///
/// # Errors
/// Each damaged record, with its line.
pub fn read(source: &Source) -> Result<Vec<Section>, Vec<Diagnostic>> {
    // Slides and the book's PDF have other signs for the caret.
    let plain = source.text().replace(['∧', 'ˆ', '＾', '‸'], "^").replace(['\u{A0}', '\u{3000}'], " ");
    let source = &if plain == source.text() { source.clone() } else { Source::new(source.name.clone(), plain) };
    let file = source.bytes();
    let mut reader = Reader::default();
    let mut report = Report::new(source, Phase::Loader);
    let mut last = (1, &file[..0]);
    for (number, line) in lines(file) {
        let record = line.trim_ascii();
        if matches!(record, [] | [b'.', ..]) {
            continue;
        }
        last = (number, line);
        if let Err(mistake) = reader.record(record) {
            report.add_on_line(number, line, mistake);
        }
        // What does not even start like an object program gets one message, not one for each line.
        if reader.open.is_none() && reader.sections.is_empty() {
            break;
        }
    }
    let lack = match reader.open {
        _ if report.has_errors() => return Err(report.into_diagnostics()),
        Some(_) => Mistake::new(&[], message!("no-end-record")).help(message!("no-end-record.help")),
        None if reader.sections.is_empty() => Mistake::new(&[], message!("no-object-program")),
        None => return Ok(reader.sections),
    };
    report.add_on_line(last.0, last.1, lack);
    Err(report.into_diagnostics())
}

#[derive(Default)]
struct Reader {
    sections: Vec<Section>,
    /// The section whose End record is still to come.
    open: Option<Open>,
}

#[derive(Default)]
struct Open {
    section: Section,
    /// The symbols to which its Refer records give reference numbers.
    numbered: HashMap<u32, String>,
}

impl Reader {
    fn record<'a>(&mut self, record: &'a [u8]) -> Checked<'a, ()> {
        let (letter, rest) = record.split_at(1);
        let fields = Cursor { record, rest };
        match (letter[0].to_ascii_uppercase(), &mut self.open) {
            (b'H', _) => self.header(fields),
            (b'D', Some(open)) => open.define(fields),
            (b'R', Some(open)) => open.refer(fields),
            (b'T', Some(open)) => open.text(fields),
            (b'M', Some(open)) => open.modification(fields),
            (b'E', Some(open)) => {
                let ended = open.end(fields);
                self.sections.extend(self.open.take().map(|open| open.section));
                ended
            }
            (b'D' | b'R' | b'T' | b'M' | b'E', None) => {
                Err(Mistake::new(letter, message!("no-header-record")).help(message!("no-header-record.help")))
            }
            _ => Err(Mistake::new(record, message!("not-a-record")).help(message!("not-a-record.help"))),
        }
    }

    /// Read from the right, since the name may be blank, unpadded or too long.
    fn header<'a>(&mut self, mut fields: Cursor<'a>) -> Checked<'a, ()> {
        // If this record is damaged, the rest are checked against a section that holds everything.
        let everything = Section { length: u32::MAX, ..Section::default() };
        let unfinished = self.open.replace(Open { section: everything, ..Open::default() });
        let length = fields.last_number(Field::Length)?;
        let start = fields.last_number(Field::Start)?;
        let name = record_name(folded(fields.rest).trim_matches([' ', '\t', '^']));
        if start + length > MEMORY_SIZE {
            return Err(Mistake::new(fields.record, message!("section-too-large")));
        }
        self.open = Some(Open { section: Section { name, start, length, ..Section::default() }, ..Open::default() });
        match unfinished {
            Some(_) => Err(Mistake::new(fields.record, message!("section-without-end"))),
            None => Ok(()),
        }
    }
}

impl Open {
    fn define<'a>(&mut self, mut fields: Cursor<'a>) -> Checked<'a, ()> {
        while !fields.is_done() {
            self.section.definitions.push((fields.name()?, fields.number(6, Field::Address)?));
        }
        Ok(())
    }

    fn refer<'a>(&mut self, mut fields: Cursor<'a>) -> Checked<'a, ()> {
        while !fields.is_done() {
            let number = fields.reference_number()?;
            let name = fields.name()?;
            self.numbered.extend(number.map(|number| (number, name.clone())));
            self.section.references.push(name);
        }
        Ok(())
    }

    fn text<'a>(&mut self, mut fields: Cursor<'a>) -> Checked<'a, ()> {
        let (address, count) = (fields.number(6, Field::Address)?, fields.number(2, Field::Length)?);
        if let Some(at) = fields.rest.iter().position(|&byte| !is_separator(byte) && !byte.is_ascii_hexdigit()) {
            return Err(not_hexadecimal(&fields.rest[at..]));
        }
        let digits =
            |fields: &Cursor| fields.rest.iter().copied().filter(|&byte| !is_separator(byte)).collect::<Vec<_>>();
        // Plain SIC may have a relocation bit for each of the record's words, in three more digits.
        let has_mask = digits(&fields).len() as u32 == 2 * count + 3
            && fields
                .rest
                .split(|&byte| is_separator(byte))
                .find(|field| !field.is_empty())
                .is_some_and(|first| first.len() % 2 == 1);
        let mask = if has_mask { Some(fields.number(3, Field::Mask)? as u16) } else { None };
        let digits = digits(&fields);
        if digits.len() as u32 != 2 * count {
            let message =
                message!("wrong-text-length", count = format!("{count:02X}"), wanted = 2 * count, found = digits.len());
            return Err(Mistake::new(fields.record, message));
        }
        self.check_within(address, count, fields.record)?;
        let bytes = hexadecimal(&digits).map_err(|mistake| mistake.at(fields.record))?;
        let text = Text { address, bytes, mask };
        for word in text.relocations() {
            self.check_within(word.address, word.length(), fields.record)?;
        }
        self.section.text.push(text);
        Ok(())
    }

    fn modification<'a>(&mut self, mut fields: Cursor<'a>) -> Checked<'a, ()> {
        let (address, half_bytes) = (fields.number(6, Field::Address)?, fields.number(2, Field::Length)? as u8);
        if !(1..=6).contains(&half_bytes) {
            return Err(Mistake::new(fields.record, message!("bad-field-length", half_bytes)));
        }
        let (sign, symbol) =
            if fields.is_done() { (Sign::Plus, None) } else { (fields.sign()?, self.symbol(&mut fields)?) };
        fields.finish()?;
        let modification = Modification { address, half_bytes, sign, symbol };
        self.check_within(address, modification.length(), fields.record)?;
        self.section.modifications.push(modification);
        Ok(())
    }

    fn symbol<'a>(&self, fields: &mut Cursor<'a>) -> Checked<'a, Option<String>> {
        if fields.is_done() && self.section.name.is_empty() {
            return Ok(None);
        }
        match fields.reference_number()? {
            None => fields.last_name().map(Some),
            Some(number) if self.numbered.contains_key(&number) => Ok(self.numbered.get(&number).cloned()),
            Some(1) => Ok(None),
            Some(number) => {
                Err(Mistake::new(fields.record, message!("unknown-reference-number", number = format!("{number:02X}"))))
            }
        }
    }

    fn end<'a>(&mut self, mut fields: Cursor<'a>) -> Checked<'a, ()> {
        if !fields.is_done() {
            let entry = fields.number(6, Field::Address)?;
            self.check_within(entry, 0, fields.record)?;
            self.section.entry = Some(entry);
        }
        self.section.is_absolute =
            self.section.start != 0 || self.section.starts_as_plain_sic() && !self.section.has_relocation_bits();
        fields.finish()
    }

    fn check_within<'a>(&self, address: u32, length: u32, record: &'a [u8]) -> Checked<'a, ()> {
        let Section { start, length: size, .. } = self.section;
        if self.section.holds(address, length) {
            return Ok(());
        }
        Err(Mistake::new(record, message!("record-outside-section", address = format!("{address:06X}"))).help(
            message!("record-outside-section.help", start = format!("{start:06X}"), size = format!("{size:06X}")),
        ))
    }
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'^')
}

/// The fields of a record that have not been read.
struct Cursor<'a> {
    record: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    fn take(&mut self, mut parser: impl FnMut(&'a [u8]) -> Scanned<'a>) -> &'a [u8] {
        let (rest, taken) = parser(self.rest).unwrap_or((self.rest, &self.rest[..0]));
        self.rest = rest;
        taken
    }

    /// Skips separators, and says whether that was all.
    fn is_done(&mut self) -> bool {
        self.take(take_while(is_separator));
        self.rest.is_empty()
    }

    fn finish(&mut self) -> Checked<'a, ()> {
        if self.is_done() { Ok(()) } else { Err(Mistake::new(self.rest, message!("record-too-long"))) }
    }

    fn number(&mut self, width: usize, field: Field) -> Checked<'a, u32> {
        self.is_done();
        let digits = self.take(take_while_m_n(0, width, |byte: u8| byte.is_ascii_hexdigit()));
        match self.rest {
            [next, ..] if digits.len() < width && !is_separator(*next) => Err(not_hexadecimal(self.rest)),
            _ => self.value(digits, width, field),
        }
    }

    fn last_number(&mut self, field: Field) -> Checked<'a, u32> {
        let end = self.rest.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1);
        let count = self.rest[..end].iter().rev().take(6).take_while(|byte| byte.is_ascii_hexdigit()).count();
        let (rest, digits) = self.rest[..end].split_at(end - count);
        self.rest = rest;
        self.value(digits, 6, field)
    }

    /// The value of a field. It may lack leading zeros only if it, and the record's other fields, are set off.
    fn value(&self, digits: &'a [u8], width: usize, field: Field) -> Checked<'a, u32> {
        let head = before(self.record, digits);
        let neighbours = [head.last(), self.record.get(head.len() + digits.len())];
        let is_spaced = self.record.contains(&b'^') || self.record.get(1).is_some_and(|&byte| is_separator(byte));
        let is_whole =
            digits.len() == width || is_spaced && neighbours.into_iter().flatten().all(|&byte| is_separator(byte));
        u32::from_str_radix(&folded(digits), 16)
            .ok()
            .filter(|_| is_whole)
            .ok_or_else(|| Mistake::new(digits, field.too_short(width)))
    }

    fn reference_number(&mut self) -> Checked<'a, Option<u32>> {
        let is_number = !self.is_done() && self.rest[0].is_ascii_digit();
        is_number.then(|| self.number(2, Field::Reference)).transpose()
    }

    fn sign(&mut self) -> Checked<'a, Sign> {
        match self.take(take_while_m_n(0, 1, |byte| byte == b'+' || byte == b'-')) {
            b"+" => Ok(Sign::Plus),
            b"-" => Ok(Sign::Minus),
            _ => Err(Mistake::new(self.rest, message!("expected-sign", found = shown(self.rest)))),
        }
    }

    fn name(&mut self) -> Checked<'a, String> {
        self.name_of_at_most(NAME_LENGTH)
    }

    fn last_name(&mut self) -> Checked<'a, String> {
        self.name_of_at_most(usize::MAX)
    }

    fn name_of_at_most(&mut self, width: usize) -> Checked<'a, String> {
        self.is_done();
        match self.take(|rest| take_while_m_n(0, width, is_symbol_byte).parse(rest)) {
            [] => Err(Mistake::new(self.rest, message!("expected-name"))),
            name => Ok(record_name(&folded(name))),
        }
    }
}

/// The numbers that a record can hold.
#[derive(Clone, Copy)]
enum Field {
    Start,
    Length,
    Address,
    Mask,
    Reference,
}

impl Field {
    fn too_short(self, width: usize) -> Message {
        match self {
            Self::Start => message!("short-start", width),
            Self::Length => message!("short-length", width),
            Self::Address => message!("short-address", width),
            Self::Mask => message!("short-mask", width),
            Self::Reference => message!("short-reference", width),
        }
    }
}
