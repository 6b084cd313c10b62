//! Writing an object program: each record as a row of fields.
//!
//! ```text
//! T^001000^06^141033^482039       as the book prints it, with `^` as a reading aid
//! T00100006141033482039           as it is in a file
//! ```
//!
//! A Text record does not say where one instruction ends and the next begins. Only the assembler knows that, so it
//! keeps a [`Piece`] for each.

use std::fmt;

use super::{Modification, Section, Sign, Text, hex};

const DEFINITIONS_IN_RECORD: usize = 6;
const REFERENCES_IN_RECORD: usize = 12;

/// One line of an object program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// What kind of record it is.
    pub kind: RecordKind,
    /// What follows the letter of its kind.
    pub fields: Vec<Field<'a>>,
}

/// The kinds of record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the module has a table of them")]
pub enum RecordKind {
    Header,
    Define,
    Refer,
    Text,
    Modification,
    End,
}

/// A field of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field<'a> {
    /// Header: the section's name.
    Name(&'a str),
    /// Header: the address for which it was assembled.
    Start(u32),
    /// Header: its length in bytes.
    Length(u32),
    /// Define: a symbol that other sections may use.
    Defined(&'a str),
    /// Define: that symbol's address.
    DefinedAt(u32),
    /// Refer: a symbol of another section.
    Referred(&'a str),
    /// Text: where the first byte goes.
    TextAddress(u32),
    /// Text: how many bytes there are.
    Count(usize),
    /// Text: the relocation bits.
    Mask(u16),
    /// Text: some object code, where it goes, and where it came from if that is known.
    Code(&'a [u8], u32, Option<Piece>),
    /// Modification: the byte in which the field starts.
    FieldAddress(u32),
    /// Modification: the field's length.
    HalfBytes(u8),
    /// Modification: the symbol to add or subtract.
    Term(Sign, &'a str),
    /// End: where execution starts.
    Entry(u32),
}

/// The bytes that one line of the listing put into a Text record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The index of that line.
    pub line: usize,
    /// If the piece fills in a forward reference: the index of the line at which the one-pass assembler could do so.
    pub patched_at: Option<usize>,
    pub(crate) length: usize,
}

/// The records of `sections`, one to a line, without separators.
pub fn write(sections: &[Section]) -> String {
    sections.iter().map(Section::to_string).collect()
}

impl Section {
    /// Its records, with the code of each Text record as one field.
    pub fn records(&self) -> Vec<Record<'_>> {
        self.records_in(&[])
    }

    /// The same, with the code cut into `pieces`.
    pub(crate) fn records_in(&self, mut pieces: &[Piece]) -> Vec<Record<'_>> {
        let mut records = Vec::new();
        let mut add = |kind, fields| records.push(Record { kind, fields });
        add(RecordKind::Header, vec![Field::Name(&self.name), Field::Start(self.start), Field::Length(self.length)]);
        for definitions in self.definitions.chunks(DEFINITIONS_IN_RECORD) {
            let pairs = definitions.iter().map(|(name, address)| [Field::Defined(name), Field::DefinedAt(*address)]);
            add(RecordKind::Define, pairs.flatten().collect());
        }
        for references in self.references.chunks(REFERENCES_IN_RECORD) {
            add(RecordKind::Refer, references.iter().map(|name| Field::Referred(name)).collect());
        }
        for text in &self.text {
            add(RecordKind::Text, text_fields(text, &mut pieces));
        }
        for modification in &self.modifications {
            add(RecordKind::Modification, modification.record(&self.name).fields);
        }
        add(RecordKind::End, self.entry.map(Field::Entry).into_iter().collect());
        records
    }
}

impl Modification {
    /// Its record, in the section of this name.
    pub fn record<'a>(&'a self, section: &'a str) -> Record<'a> {
        let mut fields = vec![Field::FieldAddress(self.address), Field::HalfBytes(self.half_bytes)];
        if self.symbol.is_some() || self.sign == Sign::Minus {
            fields.push(Field::Term(self.sign, self.symbol.as_deref().unwrap_or(section)));
        }
        Record { kind: RecordKind::Modification, fields }
    }
}

/// Takes from the front of `pieces` those that make up `text`.
fn text_fields<'a>(text: &'a Text, pieces: &mut &[Piece]) -> Vec<Field<'a>> {
    let mut fields = vec![Field::TextAddress(text.address), Field::Count(text.bytes.len())];
    if let Some(mask) = text.mask {
        fields.push(Field::Mask(mask));
    }
    let mut done = 0;
    while done < text.bytes.len() {
        let piece = pieces.split_off_first().copied();
        let end = piece.map_or(text.bytes.len(), |piece| done + piece.length);
        fields.push(Field::Code(&text.bytes[done..end], text.address + done as u32, piece));
        done = end;
    }
    fields
}

impl RecordKind {
    /// The letter in column 1.
    pub fn letter(self) -> char {
        match self {
            Self::Header => 'H',
            Self::Define => 'D',
            Self::Refer => 'R',
            Self::Text => 'T',
            Self::Modification => 'M',
            Self::End => 'E',
        }
    }
}

impl Record<'_> {
    /// The record as the book prints it.
    pub fn with_carets(&self) -> String {
        self.joined("^")
    }

    fn joined(&self, separator: &str) -> String {
        let mut line = self.kind.letter().to_string();
        for field in &self.fields {
            line += separator;
            line += &field.to_string();
        }
        line.truncate(line.trim_end().len());
        line
    }
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Name(name) | Self::Defined(name) | Self::Referred(name) => write!(f, "{name:6}"),
            Self::Start(number)
            | Self::Length(number)
            | Self::DefinedAt(number)
            | Self::TextAddress(number)
            | Self::FieldAddress(number)
            | Self::Entry(number) => write!(f, "{number:06X}"),
            Self::Count(count) => write!(f, "{count:02X}"),
            Self::Mask(mask) => write!(f, "{mask:03X}"),
            Self::Code(bytes, ..) => f.write_str(&hex(bytes)),
            Self::HalfBytes(count) => write!(f, "{count:02X}"),
            Self::Term(sign, name) => write!(f, "{sign}{name}"),
        }
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for record in self.records() {
            writeln!(f, "{}", record.joined(""))?;
        }
        Ok(())
    }
}
