//! Object programs: the records that an assembler writes and a loader reads.
//!
//! | Record | Holds |
//! |---|---|
//! | Header | the section's name, starting address and length |
//! | Define | symbols that other sections may use, with their addresses |
//! | Refer | symbols of other sections that this one uses |
//! | Text | an address, a count, and that many bytes |
//! | Modification | a field to which the loader adds, or from which it subtracts, the address of a symbol |
//! | End | where execution starts |
//!
//! In plain SIC nearly every instruction holds an address, and would need a Modification record. So a Text record may
//! have *relocation bits* instead: one for each of its words, from the left, set if the loader is to add the section's
//! address to that word.

mod read;
mod write;

use std::fmt;

pub use read::read;
pub use write::{Field, Piece, Record, RecordKind, write};

use crate::isa::{Address, Fields, Instruction};

/// The most bytes that a Text record is written with.
pub(crate) const TEXT_RECORD_SIZE: usize = 30;
const NAME_LENGTH: usize = 6;
/// How many relocation bits a Text record has.
const MASK_BITS: u32 = 12;

/// The object program of one control section. Its addresses are as assembled: they count from `start`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// Its name. Like every name here, it has at most six characters.
    pub name: String,
    /// The address for which it was assembled.
    pub start: u32,
    /// Its length in bytes.
    pub length: u32,
    /// Whether it works only at `start`.
    pub is_absolute: bool,
    /// The names and addresses in its Define records.
    pub definitions: Vec<(String, u32)>,
    /// The names in its Refer records.
    pub references: Vec<String>,
    /// Its Text records.
    pub text: Vec<Text>,
    /// Its Modification records.
    pub modifications: Vec<Modification>,
    /// The address in its End record.
    pub entry: Option<u32>,
}

/// A Text record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Where the bytes go.
    pub address: u32,
    /// The object code.
    pub bytes: Vec<u8>,
    /// Its relocation bits, if it has them.
    pub mask: Option<u16>,
}

impl Text {
    /// A record without relocation bits.
    pub fn new(address: u32, bytes: Vec<u8>) -> Self {
        Self { address, bytes, mask: None }
    }

    /// The relocation bit of its word number `word`, counted from 0.
    fn bit(word: u32) -> u16 {
        1 << (MASK_BITS - 1 - word)
    }

    /// Sets the relocation bit of the word at `address`.
    pub(crate) fn mark(&mut self, address: u32) {
        *self.mask.get_or_insert(0) |= Self::bit((address - self.address) / 3);
    }

    /// The Modification record that each of its relocation bits stands for.
    pub fn relocations(&self) -> impl Iterator<Item = Modification> {
        let (start, mask) = (self.address, self.mask.unwrap_or(0));
        let words = (0..MASK_BITS).filter(move |&word| mask & Self::bit(word) != 0);
        words.map(move |word| Modification { address: start + 3 * word, half_bytes: 6, sign: Sign::Plus, symbol: None })
    }
}

/// A Modification record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modification {
    /// The byte in which the field starts. A field of odd length starts in its low half.
    pub address: u32,
    /// The length of the field, 1 to 6.
    pub half_bytes: u8,
    /// Whether to add or subtract.
    pub sign: Sign,
    /// The symbol whose address is used; `None` for the section itself.
    pub symbol: Option<String>,
}

/// The sign of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Add.
    Plus,
    /// Subtract.
    Minus,
}

impl Sign {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Plus { Self::Minus } else { Self::Plus }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(if *self == Self::Plus { "+" } else { "-" })
    }
}

impl Modification {
    /// Whether it adds the address of `section`, the one that it belongs to.
    pub(crate) fn is_relocation_of(&self, section: &Section) -> bool {
        self.sign == Sign::Plus && self.symbol.as_ref().is_none_or(|name| *name == section.name)
    }

    /// The number of bytes that the field touches.
    pub(crate) fn length(&self) -> u32 {
        self.half_bytes.div_ceil(2).into()
    }
}

impl Section {
    /// Whether its Text records have relocation bits.
    pub fn has_relocation_bits(&self) -> bool {
        self.text.iter().any(|text| text.mask.is_some())
    }

    /// All that the loader is to modify, whether a relocation bit or a Modification record asks for it.
    pub fn all_modifications(&self) -> impl Iterator<Item = Modification> {
        self.text.iter().flat_map(Text::relocations).chain(self.modifications.iter().cloned())
    }

    /// Puts all its names in upper case, as they are when an object program has been read.
    pub fn fold_names(&mut self) {
        let defined = self.definitions.iter_mut().map(|(name, _)| name);
        let used = self.modifications.iter_mut().filter_map(|modification| modification.symbol.as_mut());
        for name in [&mut self.name].into_iter().chain(defined).chain(&mut self.references).chain(used) {
            name.make_ascii_uppercase();
        }
    }

    /// The same section with Modification records in place of any relocation bits.
    pub(crate) fn without_relocation_bits(&self) -> Self {
        let text = self.text.iter().map(|text| Text::new(text.address, text.bytes.clone())).collect();
        Self { text, modifications: self.all_modifications().collect(), ..self.clone() }
    }

    /// No record says that a program is plain SIC. Its first instruction does, if it has no use for a linking loader.
    pub(crate) fn starts_as_plain_sic(&self) -> bool {
        let first = |text: &Text| {
            let offset = self.entry?.checked_sub(text.address)?;
            Instruction::decode(text.bytes.get(offset as usize..)?).ok()
        };
        let is_sic = |first: Instruction| matches!(first.fields, Fields::Memory { address: Address::Sic(_), .. });
        let stands_alone = self.modifications.is_empty() && self.definitions.is_empty() && self.references.is_empty();
        stands_alone && self.text.iter().find_map(first).is_some_and(is_sic)
    }

    /// Whether the `length` bytes from `address` on are all the section's.
    pub(crate) fn holds(&self, address: u32, length: u32) -> bool {
        address >= self.start && u64::from(address - self.start) + u64::from(length) <= self.length.into()
    }
}

/// As much of a name as a record has room for.
pub fn record_name(name: &str) -> String {
    name.chars().take(NAME_LENGTH).collect()
}

/// Bytes as upper-case hexadecimal digits, the way records and listings show them.
pub fn hex(bytes: &[u8]) -> String {
    let digit = |value: u8| char::from(b"0123456789ABCDEF"[usize::from(value)]);
    bytes.iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]).collect()
}
