//! The object program as the book prints it, and what each field of each record says.

use sicpas_assembler::Assembly;
use sicpas_assembler::object::{Field, Record, RecordKind, Section, Sign, Text};
use sicpas_base::{Message, message};

use super::assembler::{source_lines, statement, with_compiled};
use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::program::linked;
use crate::settings::{COMPILING, PARSING, STORAGE, Setting};
use crate::source::Language;
use crate::table::{Table, row};

pub(super) const OBJECT: View = View {
    name: "object",
    reads: &[Language::Assembly, Language::Object, Language::Pascal, Language::Quadruples],
    takes: &[PARSING, STORAGE, COMPILING, &[Setting::Machine, Setting::Passes, Setting::RelocationBits]],
    show: object,
};

fn object(session: &Session, page: &mut Page) -> Outcome {
    let mut show_assembled = |assembly: &Assembly| {
        let records: Vec<Record> = (0..assembly.object.len()).flat_map(|section| assembly.records(section)).collect();
        show(&records, Some(assembly), page)
    };
    match session.unit()?.language {
        Language::Assembly => show_assembled(&linked::assemble(session, session.source()?)?),
        Language::Object => {
            let sections = linked::read_object(session.source()?)?;
            show(&sections.iter().flat_map(Section::records).collect::<Vec<_>>(), None, page)
        }
        _ => with_compiled(session, show_assembled),
    }
}

/// `assembly` is what the records were made from, if that is known.
fn show(records: &[Record], assembly: Option<&Assembly>, page: &mut Page) -> Outcome {
    let rows = (1_usize..).zip(records).map(|(number, record)| row![number, record.with_carets()]);
    let table = Table::new(message!("object-title"), ["number", "record"]).with_rows(rows);
    page.table(table.with_note(message!("carets-note")))?;
    if assembly.is_none() {
        page.note(message!("records-rewritten-note"));
    }

    let listing = assembly.map(|assembly| (assembly, source_lines(assembly)));
    page.table(Table::new(message!("object-fields-title"), ["record", "columns", "field", "meaning"]))?;
    for (number, record) in (1_usize..).zip(records) {
        page.row(row![number, "1", record.kind.letter(), purpose(record)])?;
        let mut next_column = 2;
        for &field in &record.fields {
            let text = field.to_string();
            let columns = format!("{next_column}-{}", next_column + text.len() - 1);
            next_column += text.len();
            let meaning = match (field, &listing) {
                (Field::Code(_, address, Some(piece)), Some((assembly, read_at))) => {
                    let address = format!("{address:06X}");
                    let line = &assembly.lines[piece.line];
                    let (statement, line) = (statement(assembly, line), line.number());
                    match piece.patched_at {
                        None => message!("field-statement", address, statement, line),
                        Some(now) => message!("field-patch", address, statement, line, now = read_at[now]),
                    }
                }
                _ => meaning(field, record),
            };
            page.row(row!["", columns, text.trim_end(), meaning])?;
        }
    }
    Ok(())
}

fn purpose(record: &Record) -> Message {
    match (record.kind, record.fields.as_slice()) {
        (RecordKind::Header, _) => message!("record-header"),
        (RecordKind::Define, _) => message!("record-define"),
        (RecordKind::Refer, _) => message!("record-refer"),
        (RecordKind::Text, _) => message!("record-text"),
        (RecordKind::Modification, [.., Field::Term(..)]) => message!("record-modification"),
        (RecordKind::Modification, _) => message!("record-relocation"),
        (RecordKind::End, []) => message!("record-bare-end"),
        (RecordKind::End, _) => message!("record-end"),
    }
}

fn meaning(field: Field, record: &Record) -> Message {
    match field {
        Field::Name(_) => message!("field-name"),
        Field::Start(_) => message!("field-start"),
        Field::Length(count) => message!("field-length", count),
        Field::Defined(_) => message!("field-defined"),
        Field::DefinedAt(_) => message!("field-defined-at"),
        Field::Referred(_) => message!("field-referred"),
        Field::TextAddress(_) => message!("field-text-address"),
        Field::Count(count) => message!("field-count", count),
        Field::Mask(mask) => relocation_bits(mask, record),
        Field::Code(..) => message!("field-code"),
        Field::FieldAddress(_) => message!("field-modified"),
        Field::HalfBytes(count) if count % 2 == 1 => message!("field-odd-half-bytes", count),
        Field::HalfBytes(count) => message!("field-half-bytes", count),
        Field::Term(Sign::Plus, name) => message!("field-add", name),
        Field::Term(Sign::Minus, name) => message!("field-subtract", name),
        Field::Entry(_) => message!("field-entry"),
    }
}

fn relocation_bits(mask: u16, record: &Record) -> Message {
    let bits = format!("{mask:012b}");
    match record.fields.first() {
        Some(&Field::TextAddress(address)) if mask != 0 => {
            let words = Text { address, bytes: Vec::new(), mask: Some(mask) }.relocations().collect::<Vec<_>>();
            let addresses = Message::list(words.iter().map(|word| format!("{:04X}", word.address)));
            message!("field-mask", bits, addresses)
        }
        _ => message!("field-empty-mask", bits),
    }
}
