//! Whether two object programs are the same program.
//!
//! Two right assemblers need not write the same records. One starts a new Text record where the other goes on, and
//! they may sort Modification records differently. What counts is what a loader makes of the records: the byte at each
//! address, what is added to each field, the external symbols, and where execution starts. The rest is *layout*.

use std::collections::{BTreeMap, BTreeSet};

use sicpas_assembler::disassemble;
use sicpas_assembler::isa::{Address, Fields, Instruction};
use sicpas_assembler::object::{self, Section, Sign};
use sicpas_base::message::ToArgument;
use sicpas_base::{Message, message};

/// How an object program stands to the expected one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    /// Record for record, however each is spelt.
    Identical,
    /// It loads the same, from other records. This is the first that differs, counted from 1.
    OtherLayout { record: usize },
    /// It loads something else. The section is named if there are several.
    Different { section: Option<String>, difference: Difference },
}

/// The first thing that loads differently. `None` stands for what is not there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    /// The names of the control sections, in order.
    Sections {
        expected: Vec<String>,
        actual: Vec<String>,
    },
    Start {
        expected: u32,
        actual: u32,
    },
    /// The bytes of one instruction, or of at most a word of data.
    Code {
        address: u32,
        field: Field,
        expected: Vec<u8>,
        actual: Vec<Option<u8>>,
    },
    /// A byte is loaded where none should be.
    Surplus {
        address: u32,
        actual: u8,
    },
    Length {
        expected: u32,
        actual: u32,
    },
    Definition {
        name: String,
        expected: Option<u32>,
        actual: Option<u32>,
    },
    Reference {
        name: String,
        is_missing: bool,
    },
    /// What the loader adds to the field at an address.
    Modification {
        address: u32,
        expected: Vec<Term>,
        actual: Vec<Term>,
    },
    Entry {
        expected: u32,
        actual: u32,
    },
}

/// The part of a statement's code that has the first wrong bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Opcode,
    Registers,
    /// One of n, i, x, b, p and e.
    Flag(char),
    Displacement,
    Address,
    Data,
}

/// The sum of the Modification records for one field and one symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    half_bytes: u8,
    symbol: String,
    /// How many more times it is added than subtracted.
    times: i64,
}

pub(crate) fn compare(expected: &[Section], actual: &[Section]) -> Comparison {
    let names = |sections: &[Section]| sections.iter().map(|section| section.name.clone()).collect::<Vec<_>>();
    if names(expected) != names(actual) {
        let difference = Difference::Sections { expected: names(expected), actual: names(actual) };
        return Comparison::Different { section: None, difference };
    }
    for (right, given) in expected.iter().zip(actual) {
        if let Some(difference) = section_difference(right, given) {
            return Comparison::Different { section: (expected.len() > 1).then(|| right.name.clone()), difference };
        }
    }
    if entry(expected) != entry(actual) {
        let difference = Difference::Entry { expected: entry(expected), actual: entry(actual) };
        return Comparison::Different { section: None, difference };
    }
    let (expected, actual) = (object::write(expected), object::write(actual));
    match expected.lines().zip(actual.lines()).position(|(right, given)| right != given) {
        Some(index) => Comparison::OtherLayout { record: index + 1 },
        None => Comparison::Identical,
    }
}

/// The code comes before the length, since one instruction of the wrong size explains both.
fn section_difference(expected: &Section, actual: &Section) -> Option<Difference> {
    if expected.start != actual.start {
        return Some(Difference::Start { expected: expected.start, actual: actual.start });
    }
    let length = Difference::Length { expected: expected.length, actual: actual.length };
    code_difference(expected, actual)
        .or((expected.length != actual.length).then_some(length))
        .or_else(|| symbol_difference(expected, actual))
        .or_else(|| modification_difference(expected, actual))
}

/// The least key at which two maps disagree.
fn first_unequal<K: Ord + Clone, V: PartialEq>(a: &BTreeMap<K, V>, b: &BTreeMap<K, V>) -> Option<K> {
    a.keys().chain(b.keys()).filter(|key| a.get(key) != b.get(key)).min().cloned()
}

/// The byte at each address. A later record overwrites an earlier one, as after ORG.
fn loaded(section: &Section) -> BTreeMap<u32, u8> {
    let mut bytes = BTreeMap::new();
    for text in &section.text {
        bytes.extend((text.address..).zip(text.bytes.iter().copied()));
    }
    bytes
}

fn code_difference(expected: &Section, actual: &Section) -> Option<Difference> {
    let (right, given) = (loaded(expected), loaded(actual));
    let wrong = first_unequal(&right, &given)?;
    let Some(&right_byte) = right.get(&wrong) else {
        return Some(Difference::Surplus { address: wrong, actual: given[&wrong] });
    };
    let wrong_bits = given.get(&wrong).map_or(0xFF, |byte| byte ^ right_byte);
    let instructions = disassemble::instructions(expected);
    let (address, length, field) = match instructions.range(..=wrong).next_back() {
        Some((&start, &instruction)) if wrong < start + instruction.length() => {
            (start, instruction.length(), field_of(instruction, 8 * (wrong - start) + wrong_bits.leading_zeros()))
        }
        _ => (wrong, 3, Field::Data),
    };
    let expected: Vec<u8> = (address..address + length).map_while(|at| right.get(&at).copied()).collect();
    let actual = (address..).take(expected.len()).map(|at| given.get(&at).copied()).collect();
    Some(Difference::Code { address, field, expected, actual })
}

/// The field that has a bit of an instruction, counted from 0 at the left.
fn field_of(instruction: Instruction, bit: u32) -> Field {
    let Fields::Memory { address, .. } = instruction.fields else {
        return if bit < 8 { Field::Opcode } else { Field::Registers };
    };
    match (address, bit) {
        (_, 0..6) => Field::Opcode,
        (Address::Sic(_), 9..) | (Address::Extended(_), 12..) => Field::Address,
        (_, 6..12) => Field::Flag(['n', 'i', 'x', 'b', 'p', 'e'][bit as usize - 6]),
        _ => Field::Displacement,
    }
}

fn symbol_difference(expected: &Section, actual: &Section) -> Option<Difference> {
    // A name that is defined at two addresses must not pass for the right one of them.
    let definitions = |section: &Section| section.definitions.iter().cloned().collect::<BTreeSet<_>>();
    let (right, given) = (definitions(expected), definitions(actual));
    if let Some((name, _)) = right.symmetric_difference(&given).next() {
        let is_named = |definition: &&(String, u32)| definition.0 == *name;
        let expected = right.iter().find(is_named).map(|definition| definition.1);
        let actual = given.difference(&right).find(is_named).map(|definition| definition.1);
        return Some(Difference::Definition { name: name.clone(), expected, actual });
    }
    let references = |section: &Section| section.references.iter().cloned().collect::<BTreeSet<_>>();
    let (right, given) = (references(expected), references(actual));
    let name = right.symmetric_difference(&given).next()?;
    Some(Difference::Reference { name: name.clone(), is_missing: right.contains(name) })
}

/// What the loader adds at each address.
fn terms(section: &Section) -> BTreeMap<u32, Vec<Term>> {
    let mut sums = BTreeMap::new();
    let modifications: Vec<_> = section.all_modifications().collect();
    for record in &modifications {
        let symbol = record.symbol.as_ref().unwrap_or(&section.name);
        // A program that does not start at 0 is never moved, so its relocation adds nothing.
        if section.start == 0 || *symbol != section.name {
            let sign = if record.sign == Sign::Plus { 1 } else { -1 };
            *sums.entry((record.address, record.half_bytes, symbol)).or_insert(0) += sign;
        }
    }
    let mut terms: BTreeMap<u32, Vec<Term>> = BTreeMap::new();
    for ((address, half_bytes, symbol), times) in sums {
        if times != 0 {
            terms.entry(address).or_default().push(Term { half_bytes, symbol: symbol.clone(), times });
        }
    }
    terms
}

fn modification_difference(expected: &Section, actual: &Section) -> Option<Difference> {
    let (mut right, mut given) = (terms(expected), terms(actual));
    let address = first_unequal(&right, &given)?;
    let expected = right.remove(&address).unwrap_or_default();
    let actual = given.remove(&address).unwrap_or_default();
    Some(Difference::Modification { address, expected, actual })
}

/// Where execution starts when the sections lie one after another: at the last End record that has an address, or else
/// at the first section.
fn entry(sections: &[Section]) -> u32 {
    let mut address = sections.first().map_or(0, |first| first.start);
    let mut entry = address;
    for section in sections {
        if let Some(own) = section.entry {
            entry = address.wrapping_add(own.wrapping_sub(section.start));
        }
        address = address.wrapping_add(section.length);
    }
    entry
}

impl Difference {
    pub(crate) fn message(&self) -> Message {
        let hex = |address: &u32| format!("{address:06X}");
        match self {
            Self::Sections { expected, actual } => {
                let [expected, actual] =
                    [expected, actual].map(|names| listed(names.iter().map(|name| format!("'{name}'"))));
                message!("wrong-section-names", expected, actual)
            }
            Self::Start { expected, actual } => message!("wrong-start", expected = hex(expected), actual = hex(actual)),
            Self::Code { address, field, expected, actual } if actual.iter().any(Option::is_some) => {
                let actual: String =
                    actual.iter().map(|byte| byte.map_or("xx".to_owned(), |byte| format!("{byte:02X}"))).collect();
                let (address, expected) = (hex(address), object::hex(expected));
                message!("wrong-code", address, expected, actual, field = field.name())
            }
            Self::Code { address, expected, .. } => {
                message!("missing-code", address = hex(address), expected = object::hex(expected))
            }
            Self::Surplus { address, actual } => {
                message!("surplus-code", address = hex(address), actual = format!("{actual:02X}"))
            }
            Self::Length { expected, actual } => {
                message!("wrong-length", expected = hex(expected), actual = hex(actual))
            }
            Self::Definition { name, expected, actual } => {
                let [expected, actual] = [expected, actual].map(|address| listed(address.iter().map(hex)));
                message!("wrong-definition", name, expected, actual)
            }
            Self::Reference { name, is_missing: true } => message!("missing-reference", name),
            Self::Reference { name, is_missing: false } => message!("surplus-reference", name),
            Self::Modification { address, expected, actual } => {
                let [expected, actual] = [expected, actual].map(|terms| listed(terms.iter().map(Term::message)));
                message!("wrong-modification", expected, actual, address = hex(address))
            }
            Self::Entry { expected, actual } => message!("wrong-entry", expected = hex(expected), actual = hex(actual)),
        }
    }
}

fn listed(items: impl ExactSizeIterator<Item = impl ToArgument>) -> Message {
    if items.len() == 0 { message!("nothing") } else { Message::list(items) }
}

impl Field {
    fn name(self) -> Message {
        match self {
            Self::Opcode => message!("field-opcode"),
            Self::Registers => message!("field-registers"),
            Self::Flag(name) => message!("field-flag", name),
            Self::Displacement => message!("field-displacement"),
            Self::Address => message!("field-address"),
            Self::Data => message!("field-data"),
        }
    }
}

impl Term {
    fn message(&self) -> Message {
        let Self { half_bytes, symbol, times } = self;
        let term = format!("{half_bytes:02X}{}{symbol}", if *times > 0 { '+' } else { '-' });
        message!("modification-term", term, times = times.abs())
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// CLEAR X, LDA N, +JSUB OUT, +STA N, RSUB; N is a word of 5, and one more word is reserved.
    const RIGHT: &str = "HP     000000000016 DN     000010 ROUT T00000013B41003200B4B1000000F1000104F0000000005 \
        M00000605+OUT M00000A05 E000000";

    fn read(records: &str) -> Vec<Section> {
        let lines = records.replace("     ", "^").replace(' ', "\n");
        object::read(&sicpas_base::Source::new("t", lines)).unwrap()
    }

    fn after(old: &str, new: &str) -> Comparison {
        assert!(RIGHT.contains(old), "{old}");
        compare(&read(RIGHT), &read(&RIGHT.replace(old, new)))
    }

    #[test]
    fn layout_does_not_count() {
        assert_eq!(after("T00000013B410", "t^000000^13^b410^"), Comparison::Identical);
        for (old, new, record) in [
            ("T00000013B410", "T00000002B410 T00000211", 4),
            ("T00000013B410", "T00000002FFFF T00000013B410", 4),
            ("M00000605+OUT M00000A05", "M00000A05 M00000605+OUT", 5),
            ("M00000A05", "M00000A05+P", 6),
            ("M00000A05", "M00000A05 M00001006+OUT M00001006-OUT", 7),
            ("E000000", "E", 7),
        ] {
            assert_eq!(after(old, new), Comparison::OtherLayout { record }, "{new}");
        }
    }

    #[test]
    fn the_first_difference_is_named() {
        for (old, new, reason) in [
            ("HP", "HQ", "names in H records: expected 'P', got 'Q'"),
            ("000016", "000013", "length: expected 000016, got 000013"),
            ("B410", "B400", "address 000000, r1 and r2: expected B410, got B400"),
            ("03200B", "07200B", "address 000002, opcode: expected 03200B, got 07200B"),
            ("03200B", "01200B", "address 000002, bit n: expected 03200B, got 01200B"),
            ("03200B", "030010", "address 000002, bit p: expected 03200B, got 030010"),
            ("03200B", "03200E", "address 000002, displacement: expected 03200B, got 03200E"),
            ("0F100010", "0F100016", "address 000009, address field: expected 0F100010, got 0F100016"),
            ("000005 ", "000006 ", "address 000012, data: expected 05, got 06"),
            ("T00000013B410", "T00000211", "address 000000: expected B410, got nothing"),
            (" E", " T0000130100 E", "address 000013: expected nothing, got 00"),
            ("DN     000010", "DN     000016", "N in D records: expected 000010, got 000016"),
            ("ROUT", "ROUT DN     000016", "N in D records: expected 000010, got 000016"),
            ("ROUT ", "", "no R record names OUT"),
            ("M00000A05 ", "", "M records for address 00000A: expected 05+P, got nothing"),
            ("M00000A05", "M00000A05 M00000A05", "M records for address 00000A: expected 05+P, got 05+P 2 times"),
            ("05+OUT", "06-OUT", "M records for address 000006: expected 05+OUT, got 06-OUT"),
            ("E000000", "E000002", "entry point: expected 000000, got 000002"),
        ] {
            let Comparison::Different { difference, .. } = after(old, new) else { panic!("{new} passes") };
            assert_eq!(difference.message().to_string(), reason);
        }
    }
}
