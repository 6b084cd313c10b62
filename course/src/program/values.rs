//! Values in the machine's memory, as Pascal would write them: for `--set`, `--print`, fragments and the debugger.

use std::cmp::Ordering;

use sicpas_assembler::Dialect;
use sicpas_assembler::float;
use sicpas_base::text::Encoding;
use sicpas_base::{Message, message, word};
use sicpas_compiler::check::set_ranges;
use sicpas_compiler::check::typed::{self, StatementKind};
use sicpas_compiler::check::types::{Dimension, Interval, TypeId, TypeKind, Types};
use sicpas_compiler::ids::MAIN;
use sicpas_compiler::value::{wide_from_bytes, wide_to_bytes};

/// How many parts of one value are shown before `...` stands for the rest.
const MOST_PARTS: usize = 400;

/// The value of type `ty` that `bytes` start with. It is `?` if they are too few.
pub(crate) fn show(types: &Types, ty: TypeId, bytes: &[u8]) -> String {
    Shower { types, room: MOST_PARTS }.value(ty, bytes)
}

/// Values of one type that lie row after row, with so many in each dimension.
pub(crate) fn show_rows(types: &Types, ty: TypeId, counts: &[usize], bytes: &[u8]) -> String {
    Shower { types, room: MOST_PARTS }.rows(ty, counts, bytes)
}

/// The value of a fragment that is an expression, given the word and the real that it may have left.
pub(crate) fn of_fragment(program: &typed::Program, word: i32, float: f64) -> Option<String> {
    let StatementKind::Yield(value) = &program.routines[MAIN].body.last()?.kind else { return None };
    Some(if value.ty == Types::REAL { real(float) } else { program.types.ordinal_text(value.ty, word) })
}

struct Shower<'a> {
    types: &'a Types,
    room: usize,
}

impl Shower<'_> {
    fn value(&mut self, ty: TypeId, bytes: &[u8]) -> String {
        let types = self.types;
        let Some(bytes) = bytes.get(..types.size(ty) as usize) else { return "?".to_owned() };
        self.room = self.room.saturating_sub(1);
        match *types.kind(ty) {
            TypeKind::Real => float(bytes),
            TypeKind::Wide(_) => wide_from_bytes(bytes).to_string(),
            TypeKind::File(_) => message!("file-state", mode = number(&bytes[..3])).into(),
            // Only a routine's record has its bounds: see `show_rows`.
            TypeKind::Schema { .. } => "(...)".to_owned(),
            TypeKind::Array { element, .. } if *types.kind(element) == TypeKind::Char => quoted(bytes, &types.encoding),
            TypeKind::Array { .. } => self.elements(&types.dimensions(ty), bytes),
            TypeKind::Record(ref fields) => {
                let fields = self.list(fields, "; ", |shower, field| {
                    format!("{}: {}", field.name, shower.value(field.ty, &bytes[field.offset as usize..]))
                });
                format!("({fields})")
            }
            TypeKind::Set(member) => set(types, member, bytes),
            TypeKind::String(capacity) => quoted(&bytes[1..=usize::from(bytes[0].min(capacity))], &types.encoding),
            TypeKind::Pointer(_) if number(bytes) == 0 => "nil".to_owned(),
            TypeKind::Pointer(_) | TypeKind::Routine => format!("^{:06X}", number(&bytes[..3]) as u32 & word::MASK),
            _ => types.ordinal_text(ty, number(bytes)),
        }
    }

    /// The elements by their subscripts, in whatever order they are stored.
    fn elements(&mut self, dimensions: &[Dimension], bytes: &[u8]) -> String {
        let [first, later @ ..] = dimensions else { return "?".to_owned() };
        let element = |shower: &mut Self, offset: usize| match first.selects {
            Some(ty) => shower.value(ty, &bytes[offset..]),
            None => shower.elements(later, &bytes[offset..]),
        };
        format!("({})", self.list(offsets(first), ", ", element))
    }

    fn rows(&mut self, ty: TypeId, counts: &[usize], bytes: &[u8]) -> String {
        let [count, later @ ..] = counts else { return self.value(ty, bytes) };
        self.room = self.room.saturating_sub(1);
        let step = later.iter().fold(self.types.size(ty) as usize, |size, &count| size.saturating_mul(count));
        let row = |shower: &mut Self, n: usize| {
            shower.rows(ty, later, bytes.get(n.saturating_mul(step)..).unwrap_or_default())
        };
        format!("({})", self.list(0..*count, ", ", row))
    }

    fn list<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        separator: &str,
        show: impl Fn(&mut Self, T) -> String,
    ) -> String {
        let mut shown = Vec::new();
        for part in parts {
            if self.room == 0 {
                shown.push("...".to_owned());
                break;
            }
            shown.push(show(self, part));
        }
        shown.join(separator)
    }
}

fn offsets(dimension: &Dimension) -> impl Iterator<Item = usize> {
    (0..=dimension.high.abs_diff(dimension.low) as usize).map(|place| place * dimension.step as usize)
}

/// An unsigned byte, or a signed word.
pub(crate) fn number(bytes: &[u8]) -> i32 {
    match *bytes {
        [high, middle, low] => i32::from_be_bytes([high, middle, low, 0]) >> 8,
        _ => bytes.first().copied().map_or(0, i32::from),
    }
}

/// The condition code, as the book writes it.
pub(crate) fn condition_code(cc: Ordering) -> &'static str {
    match cc {
        Ordering::Less => "<",
        Ordering::Equal => "=",
        Ordering::Greater => ">",
    }
}

/// The real in six bytes.
pub(crate) fn float(bytes: &[u8]) -> String {
    float_in(Dialect::Book, bytes)
}

/// The same, where they may be a float of SicTools.
pub(crate) fn float_in(dialect: Dialect, bytes: &[u8]) -> String {
    real(dialect.float_from_bytes(bytes.try_into().unwrap_or_default()))
}

/// A real, to the ten digits that the machine has.
pub(crate) fn real(value: f64) -> String {
    format!("{:?}", format!("{value:.9e}").parse().unwrap_or(value))
}

/// A string literal, with `#10` and its like for what cannot be printed.
pub(crate) fn quoted(bytes: &[u8], encoding: &Encoding) -> String {
    let mut literal = String::new();
    let mut is_open = false;
    let mut position = 0;
    while position < bytes.len().min(MOST_PARTS) {
        let printable = encoding.first_character(&bytes[position..]).filter(|(character, _)| !character.is_control());
        if is_open != printable.is_some() {
            literal.push('\'');
            is_open = !is_open;
        }
        match printable {
            Some(('\'', _)) => literal += "''",
            Some((character, _)) => literal.push(character),
            None => literal += &format!("#{}", bytes[position]),
        }
        position += printable.map_or(1, |(_, length)| length);
    }
    let end = if is_open {
        "'"
    } else if bytes.is_empty() {
        "''"
    } else {
        ""
    };
    format!("{literal}{end}{}", if position < bytes.len() { "..." } else { "" })
}
fn set(types: &Types, member: TypeId, bytes: &[u8]) -> String {
    let name = |value| types.ordinal_text(member, value);
    let run = |(first, last)| match last - first {
        0 => name(first),
        1 => format!("{}, {}", name(first), name(last)),
        _ => format!("{}..{}", name(first), name(last)),
    };
    format!("[{}]", set_ranges(bytes).into_iter().map(run).collect::<Vec<_>>().join(", "))
}

/// The bytes of a value typed as `text`. A string may get fewer bytes than it has room for.
pub(crate) fn parse(types: &Types, ty: TypeId, text: &str) -> Result<Vec<u8>, Message> {
    let size = types.size(ty) as usize;
    let bytes = match *types.kind(ty) {
        TypeKind::Real => parse_real(text)?.to_vec(),
        TypeKind::Wide(Interval { low, high }) => {
            let value = text.trim().parse().ok().or(parse_integer(text).map(i128::from));
            let (first, last) = (low.to_string(), high.to_string());
            let value = value.filter(|value| (low..=high).contains(value));
            wide_to_bytes(value.ok_or_else(|| message!("value-out-of-range", text, first, last))?, size as u32)
        }
        TypeKind::File(_) | TypeKind::Schema { .. } => {
            return Err(message!("no-value-to-type", ty = types.describe(ty)));
        }
        TypeKind::String(_) => {
            let characters = encoded(&unquoted(text), &types.encoding)?;
            [vec![characters.len() as u8], characters].concat()
        }
        TypeKind::Array { element, .. } if *types.kind(element) == TypeKind::Char => {
            let mut characters = encoded(&unquoted(text), &types.encoding)?;
            characters.resize(size.max(characters.len()), b' ');
            characters
        }
        TypeKind::Array { .. } => parse_elements(types, ty, text)?,
        TypeKind::Pointer(_) if text.trim().eq_ignore_ascii_case("nil") => vec![0; size],
        TypeKind::Pointer(_) => return Err(message!("pointer-not-nil")),
        TypeKind::Record(_) => return Err(message!("whole-record")),
        TypeKind::Set(member) => {
            let mut bits = vec![0; size];
            for item in text.trim().trim_matches(['[', ']']).split(',').map(str::trim).filter(|item| !item.is_empty()) {
                let (first, last) = item.split_once("..").unwrap_or((item, item));
                let members =
                    parse_ordinal(types, member, first)?.max(0)..=parse_ordinal(types, member, last)?.min(255);
                members.for_each(|m| bits[m as usize / 8] |= 1 << (m % 8));
            }
            bits
        }
        _ => parse_ordinal(types, ty, text)?.to_be_bytes()[4 - size..].to_vec(),
    };
    if bytes.len() > size { Err(message!("value-too-long", text)) } else { Ok(bytes) }
}

/// A list of an array's first elements, row by row. The rest are zero.
fn parse_elements(types: &Types, ty: TypeId, text: &str) -> Result<Vec<u8>, Message> {
    let dimensions = types.dimensions(ty);
    let element = dimensions.last().and_then(|last| last.selects).unwrap_or(Types::INTEGER);
    let mut bytes = vec![0; types.size(ty) as usize];
    for (mut place, item) in text.split(',').enumerate() {
        let mut offset = 0;
        for dimension in dimensions.iter().rev() {
            let count = dimension.high.abs_diff(dimension.low) as usize + 1;
            offset += place % count * dimension.step as usize;
            place /= count;
        }
        if place > 0 {
            return Err(message!("too-many-elements"));
        }
        let value = parse(types, element, item.trim_matches([' ', '(', ')', '[', ']']))?;
        bytes[offset..][..value.len()].copy_from_slice(&value);
    }
    Ok(bytes)
}

pub(crate) fn parse_real(text: &str) -> Result<[u8; float::SIZE], Message> {
    parse_unrounded(text).map(float::to_bytes)
}

/// A number that a float can hold.
pub(crate) fn parse_unrounded(text: &str) -> Result<f64, Message> {
    let value = text.trim().parse::<f64>().ok().filter(|&value| float::round(value).is_ok());
    value.ok_or_else(|| message!("invalid-real", text))
}

/// A decimal integer, or a hexadecimal one written as `$FF`, `0xFF` or `X'FF'`.
pub(crate) fn parse_integer(text: &str) -> Option<i64> {
    let text = text.trim().to_ascii_uppercase();
    match ["$", "0X", "X'"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
        Some(digits) => i64::from_str_radix(digits.trim_end_matches('\''), 16).ok(),
        None => text.parse().ok(),
    }
}

fn parse_ordinal(types: &Types, ty: TypeId, text: &str) -> Result<i32, Message> {
    let (low, high) = types.bounds(ty).ok_or(message!("routine-as-variable"))?;
    let host = types.host(ty);
    let value = match (types.kind(host), unquoted(text.trim()).as_bytes()) {
        (TypeKind::Integer, _) => parse_integer(text).and_then(|value| i32::try_from(value).ok()),
        (TypeKind::Char, &[character]) => Some(character.into()),
        _ => (low..=high).find(|&value| types.ordinal_text(host, value).eq_ignore_ascii_case(text.trim())),
    };
    let (first, last) = (types.ordinal_text(ty, low), types.ordinal_text(ty, high));
    value.filter(|value| (low..=high).contains(value)).ok_or_else(|| message!("value-out-of-range", text, first, last))
}

/// The bytes that some typed text has in a program.
pub fn encoded(text: &str, encoding: &Encoding) -> Result<Vec<u8>, Message> {
    encoding.encode(text).map_err(|lacking| message!("unencodable-input", lacking, encoding = encoding.name()))
}

fn unquoted(text: &str) -> String {
    let inside = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
    inside.map_or_else(|| text.to_owned(), |inside| inside.replace("''", "'"))
}

/// Splits `A[2].x` into the name and the selectors after it.
pub(crate) fn split_name(text: &str) -> (&str, &str) {
    let (name, selectors) = text.split_at(text.find(['[', '.', '^']).unwrap_or(text.len()));
    (name.trim(), selectors)
}

/// Follows subscripts and fields, such as `[2,3].next`, to the offset and the type of a part of a value.
pub(crate) fn select(types: &Types, mut ty: TypeId, selectors: &str) -> Result<(u32, TypeId), Message> {
    let joined = selectors.replace("][", ",");
    let (mut selectors, mut offset) = (joined.trim(), 0);
    while !selectors.is_empty() {
        if let Some((subscripts, rest)) = selectors.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            let mut dimensions = types.dimensions(ty).into_iter();
            let mut selected = None;
            for subscript in subscripts.split(',') {
                if let TypeKind::String(capacity) = *types.kind(selected.unwrap_or(ty)) {
                    let position = parse_integer(subscript).filter(|position| (0..=capacity.into()).contains(position));
                    offset += position
                        .ok_or_else(|| message!("value-out-of-range", text = subscript, first = 1, last = capacity))?
                        as u32;
                    selected = Some(Types::CHAR);
                    continue;
                }
                let dimension = dimensions.next().ok_or_else(|| message!("subscript-without-array", subscript))?;
                offset += parse_ordinal(types, dimension.index, subscript)?.abs_diff(dimension.low) * dimension.step;
                selected = dimension.selects;
            }
            (ty, selectors) = (selected.ok_or(message!("partial-subscripts"))?, rest.trim());
        } else if let (Some(rest), TypeKind::Record(fields)) = (selectors.strip_prefix('.'), types.kind(ty)) {
            let (name, rest) = split_name(rest);
            let field = fields.iter().find(|field| field.name.eq_ignore_ascii_case(name));
            let field = field.ok_or_else(|| message!("unknown-field", name))?;
            (offset, ty, selectors) = (offset + field.offset, field.ty, rest);
        } else {
            return Err(message!("invalid-selector", selectors));
        }
    }
    Ok((offset, ty))
}
