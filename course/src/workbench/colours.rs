//! The colours of a source, by the same scanners that the compiler and the assembler use.

use std::ops::Range;

use sicpas_base::Source;
use sicpas_compiler::syntax::{self, Class};

use crate::source::{Language, Unit};

/// A class of the style sheet, and the text that has it.
pub(super) type Piece = (&'static str, String);

/// A class, and the bytes of the source that have it.
type Stretch = (&'static str, Range<usize>);

/// Where each coloured stretch starts and ends, and its class. A browser counts in the units of UTF-16.
pub(super) fn colours(unit: &Unit) -> Vec<(usize, usize, &'static str)> {
    let stretches = match unit.language {
        Language::Pascal | Language::Quadruples => pascal(unit),
        Language::Assembly => assembly(&unit.source),
        _ => Vec::new(),
    };
    let (text, mut colours) = (unit.source.text(), Vec::new());
    let (mut bytes_done, mut units_done) = (0, 0);
    for (class, bytes) in stretches {
        if let (Some(before), Some(own)) = (text.get(bytes_done..bytes.start), text.get(bytes.clone())) {
            let start = units_done + before.encode_utf16().count();
            (bytes_done, units_done) = (bytes.end, start + own.encode_utf16().count());
            colours.extend((!class.is_empty()).then_some((start, units_done, class)));
        }
    }
    colours
}

/// Quadruples are near enough to Pascal, though not all their signs are legal in it.
fn pascal(unit: &Unit) -> Vec<Stretch> {
    let language = unit.language;
    let class = |class| match class {
        Class::Keyword => Some("keyword"),
        Class::Integer(_) | Class::Real => Some("constant"),
        Class::Text if language == Language::Pascal => Some("string"),
        Class::Illegal if language == Language::Pascal => Some("illegal"),
        Class::Comment => Some("comment"),
        _ => None,
    };
    let (lexemes, _) = syntax::lexemes(unit.scanned());
    lexemes.into_iter().filter_map(|lexeme| Some((class(lexeme.class)?, lexeme.span.range()))).collect()
}

fn assembly(source: &Source) -> Vec<Stretch> {
    let fields = sicpas_assembler::outline(source).into_iter().flat_map(|parts| {
        let operand = operand_class(&String::from_utf8_lossy(parts.operand));
        [("label", parts.label), ("operation", parts.operation), (operand, parts.operand), ("comment", parts.comment)]
    });
    let stretch = |(class, field): (_, &[u8])| {
        let start = source.bytes().element_offset(field.first()?)?;
        Some((class, start..start + field.len()))
    };
    fields.filter_map(stretch).collect()
}

/// The class of an operand of a quadruple or an instruction.
pub(super) fn operand_class(operand: &str) -> &'static str {
    match operand.as_bytes() {
        [b'#', b'0'..=b'9' | b'(', ..] | [b'=' | b'0'..=b'9', ..] => "constant",
        [_, b'\'', ..] => "string",
        [b'(', ..] => "label",
        _ => "",
    }
}
