//! The linking loader: control sections in, one memory image out.
//!
//! It needs two passes for the same reason as the assembler. Pass 1 gives each section its place and enters every
//! external symbol in ESTAB. Pass 2 copies the Text records and carries out the Modification records.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use sicpas_base::{Message, message, word};

use crate::isa::{MEMORY_SIZE, SIC_MEMORY_SIZE};
use crate::object::{Modification, Section, Sign, TEXT_RECORD_SIZE, Text};

/// A program ready to run.
#[derive(Clone, Debug)]
pub struct Image {
    /// Where execution starts.
    pub entry: u32,
    /// The load map: where each section went, in the order in which they were given.
    pub map: Vec<Placement>,
    /// The addresses from the first section's start to the last one's end.
    pub extent: Range<u32>,
    /// Every change that pass 2 made to a field, in order.
    pub adjustments: Vec<Adjustment>,
    bytes: Vec<u8>,
    /// The stretches that records filled, in order, and none touching the next.
    filled: Vec<Range<u32>>,
    /// How many times the load address is in each field, by the field's address and length. `None` if some section
    /// is absolute.
    relocations: Option<BTreeMap<(u32, u8), i32>>,
}

/// One section in the load map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The section's name.
    pub name: String,
    /// The book's CSADDR: where it starts.
    pub address: u32,
    /// Its length in bytes.
    pub length: u32,
    /// What to add to one of its addresses as assembled, to get the address as loaded.
    pub shift: u32,
    /// The symbols that it defines for others, with their addresses as loaded.
    pub symbols: Vec<(String, u32)>,
}

/// One Modification record or relocation bit, as it was carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adjustment {
    /// The index of its section.
    pub section: usize,
    /// What was asked for. Its address is as assembled.
    pub modification: Modification,
    /// Whether a relocation bit asked for it.
    pub is_by_bit: bool,
    /// The field's address as loaded.
    pub address: u32,
    /// What the field held.
    pub old: u32,
    /// What was added or subtracted.
    pub amount: u32,
    /// What the field holds now.
    pub new: u32,
}

/// Why sections cannot be linked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    /// The index of the section at fault.
    pub section: usize,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a section.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It uses a symbol that is not in ESTAB.
    Undefined(String),
    /// It defines a symbol that the section with this index has defined.
    Duplicate(String, usize),
    /// It is absolute, and was to be loaded somewhere else.
    Immovable(u32),
    /// It would share memory with the section with this index.
    Overlap(usize),
    /// It would go past the end of memory.
    TooLarge(u64),
    /// It has relocation bits, and would go past what the 15 bits of a plain SIC address can reach.
    TooHighForSic(u64),
    /// One of its records is for an address that it does not have.
    Outside(u32),
    /// The direct address of 12 bits at this address, as assembled, is too short for where the section goes.
    ShortField(u32),
}

impl Problem {
    /// What went wrong, in words.
    pub fn message(&self) -> Message {
        match self {
            Self::Undefined(name) => message!("undefined-external", name),
            Self::Duplicate(name, _) => message!("external-defined-twice", name),
            Self::Immovable(address) => message!("immovable", address = format!("{address:X}")),
            Self::Overlap(_) => message!("sections-overlap"),
            Self::TooLarge(end) => message!("image-too-large", end = format!("{end:X}")),
            Self::TooHighForSic(end) => message!("too-high-for-sic", end = format!("{end:X}")),
            Self::ShortField(address) => {
                message!("short-field", address = format!("{:06X}", address.saturating_sub(1)))
            }
            Self::Outside(address) => message!("outside-section", address = format!("{address:06X}")),
        }
    }
}

/// The names that `sections` refer to and do not define, in order of first mention: what a library search looks for.
pub fn unresolved(sections: &[Section]) -> Vec<&str> {
    let definitions = sections.iter().flat_map(|section| &section.definitions).map(|(name, _)| name);
    let defined: FxHashSet<_> = sections.iter().map(|section| &section.name).chain(definitions).collect();
    let wanted: IndexSet<_, FxBuildHasher> = sections.iter().flat_map(|section| &section.references).collect();
    wanted.into_iter().filter(|name| !defined.contains(name)).map(String::as_str).collect()
}

/// Loads `sections` one after another from `load_address`, or else from 0. An absolute section goes where it must.
/// Execution starts at the last End record that has an address, or else at the first section.
///
/// # Errors
/// All that stands in the way.
pub fn link(sections: &[Section], load_address: Option<u32>) -> Result<Image, Vec<LinkError>> {
    let map = place(sections, load_address).map_err(|error| vec![error])?;
    let mut errors = Vec::new();
    let estab = external_symbols(&map, &mut errors);
    let mut image = Image::empty(sections, map);
    for (index, section) in sections.iter().enumerate() {
        let problems = image.load(index, section, &estab);
        errors.extend(problems.into_iter().map(|problem| LinkError { section: index, problem }));
    }
    image.join_filled();
    if errors.is_empty() { Ok(image) } else { Err(errors) }
}

fn place(sections: &[Section], load_address: Option<u32>) -> Result<Vec<Placement>, LinkError> {
    let mut map: Vec<Placement> = Vec::new();
    let mut next = load_address.unwrap_or(0);
    for (index, section) in sections.iter().enumerate() {
        let error = |problem| Err(LinkError { section: index, problem });
        let address = if section.is_absolute { section.start } else { next };
        let end = u64::from(address) + u64::from(section.length);
        if index == 0 && load_address.is_some_and(|asked| asked != address) {
            return error(Problem::Immovable(address));
        }
        if end > MEMORY_SIZE.into() {
            return error(Problem::TooLarge(end));
        }
        if end > SIC_MEMORY_SIZE.into() && section.has_relocation_bits() {
            return error(Problem::TooHighForSic(end));
        }
        let overlaps = |other: &Placement| address.max(other.address) < (end as u32).min(other.address + other.length);
        if address < next
            && let Some(other) = map.iter().position(overlaps)
        {
            return error(Problem::Overlap(other));
        }
        let shift = address.wrapping_sub(section.start);
        let loaded = |(name, address): &(String, u32)| (name.clone(), address.wrapping_add(shift) & word::MASK);
        let symbols = section.definitions.iter().map(loaded).collect();
        map.push(Placement { name: section.name.clone(), address, length: section.length, shift, symbols });
        next = next.max(end as u32);
    }
    Ok(map)
}

/// ESTAB: the address of each external symbol, and the section that defines it.
type Estab = FxHashMap<String, (u32, usize)>;

fn external_symbols(map: &[Placement], errors: &mut Vec<LinkError>) -> Estab {
    let mut estab = Estab::default();
    for (section, placement) in map.iter().enumerate() {
        let own_name = (placement.name.clone(), placement.address);
        // Where a label repeats the section's name, the label wins, as it does in the assembler.
        let is_hidden = own_name.0.is_empty() || placement.symbols.iter().any(|(name, _)| *name == own_name.0);
        for (name, address) in placement.symbols.iter().cloned().chain((!is_hidden).then_some(own_name)) {
            let earlier = *estab.entry(name.clone()).or_insert((address, section));
            if earlier != (address, section) {
                errors.push(LinkError { section, problem: Problem::Duplicate(name, earlier.1) });
            }
        }
    }
    estab
}

impl Image {
    fn empty(sections: &[Section], map: Vec<Placement>) -> Self {
        let start = map.iter().map(|placement| placement.address).min().unwrap_or(0);
        let end = map.iter().map(|placement| placement.address + placement.length).max().unwrap_or(0);
        let entry = map.first().map_or(0, |first| first.address);
        let relocations = sections.iter().all(|section| !section.is_absolute).then(BTreeMap::new);
        let bytes = vec![0; (end - start) as usize];
        Self { entry, map, extent: start..end, adjustments: Vec::new(), bytes, filled: Vec::new(), relocations }
    }

    fn load(&mut self, index: usize, section: &Section, estab: &Estab) -> Vec<Problem> {
        let shift = self.map[index].shift;
        let text = section.text.iter().map(|text| (text.address, text.bytes.len() as u32));
        let mut touched = text.chain(section.all_modifications().map(|field| (field.address, field.length())));
        if let Some((address, _)) = touched.find(|&(address, length)| !section.holds(address, length)) {
            return vec![Problem::Outside(address)];
        }
        for Text { address, bytes, .. } in &section.text {
            self.fill(address.wrapping_add(shift), bytes.len() as u32).copy_from_slice(bytes);
        }
        for word in section.text.iter().flat_map(Text::relocations) {
            self.modify(index, word, shift).is_by_bit = true;
        }
        let mut undefined = IndexSet::new();
        let mut problems = Vec::new();
        for modification in &section.modifications {
            let amount = match modification.symbol.as_ref().filter(|&name| *name != section.name) {
                None => shift,
                Some(name) => match estab.get(name) {
                    Some(&(address, _)) => address,
                    None => {
                        undefined.insert(name);
                        continue;
                    }
                },
            };
            let Adjustment { old, .. } = *self.modify(index, modification.clone(), amount);
            let is_direct_address = modification.half_bytes == 3 && modification.is_relocation_of(section);
            if is_direct_address && old.saturating_add(amount) >= 1 << 12 {
                problems.push(Problem::ShortField(modification.address));
            }
        }
        self.entry = section.entry.map_or(self.entry, |entry| entry.wrapping_add(shift));
        problems.extend(undefined.into_iter().cloned().map(Problem::Undefined));
        problems
    }

    fn fill(&mut self, address: u32, length: u32) -> &mut [u8] {
        self.filled.push(address..address + length);
        &mut self.bytes[(address - self.extent.start) as usize..][..length as usize]
    }

    /// Adds `amount` to a field of the section with this index, or subtracts it. What does not fit the field is lost.
    fn modify(&mut self, section: usize, modification: Modification, amount: u32) -> &mut Adjustment {
        let address = modification.address.wrapping_add(self.map[section].shift);
        let sign = if modification.sign == Sign::Plus { 1 } else { -1 };
        let bytes = self.fill(address, modification.length());
        let whole = bytes.iter().fold(0, |word, &byte| word << 8 | u32::from(byte));
        let mask = (1 << (4 * modification.half_bytes)) - 1;
        let old = whole & mask;
        let new = old.wrapping_add_signed(sign * amount as i32) & mask;
        let length = bytes.len();
        bytes.copy_from_slice(&(whole & !mask | new).to_be_bytes()[4 - length..]);
        if let Some(relocations) = &mut self.relocations {
            *relocations.entry((address, modification.half_bytes)).or_default() += sign;
        }
        self.adjustments.push_mut(Adjustment { section, modification, is_by_bit: false, address, old, amount, new })
    }

    fn join_filled(&mut self) {
        self.filled.retain(|stretch| !stretch.is_empty());
        self.filled.sort_by_key(|stretch| stretch.start);
        self.filled.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
    }

    /// The address and bytes of each stretch of memory that the program fills, in order. The rest is reserved.
    pub fn segments(&self) -> impl Iterator<Item = (u32, &[u8])> {
        let bytes = |stretch: &Range<u32>| &self.bytes[(stretch.start - self.extent.start) as usize..][..stretch.len()];
        self.filled.iter().map(move |stretch| (stretch.start, bytes(stretch)))
    }

    /// The address of a section or of a symbol in a Define record.
    pub fn address_of(&self, name: &str) -> Option<u32> {
        let symbol = self.map.iter().flat_map(|section| &section.symbols).find(|symbol| symbol.0 == name);
        let section = || self.map.iter().find(|section| section.name == name).map(|section| section.address);
        symbol.map(|symbol| symbol.1).or_else(section)
    }

    /// The whole program as one section with full Text records, as a linkage editor writes it. Linked at address 0
    /// from relocatable sections, it keeps the Modification records that let a loader move it again.
    pub fn to_section(&self) -> Section {
        let records = |(address, bytes): (u32, &[u8])| {
            let pieces = (address..).step_by(TEXT_RECORD_SIZE).zip(bytes.chunks(TEXT_RECORD_SIZE));
            pieces.map(|(address, piece)| Text::new(address, piece.to_vec())).collect::<Vec<_>>()
        };
        let modifications = |(&(address, half_bytes), &count): (&(u32, u8), &i32)| {
            let sign = if count > 0 { Sign::Plus } else { Sign::Minus };
            std::iter::repeat_n(Modification { address, half_bytes, sign, symbol: None }, count.unsigned_abs() as usize)
        };
        let relocations = self.relocations.as_ref().filter(|_| self.extent.start == 0);
        Section {
            name: self.map.first().map(|first| first.name.clone()).unwrap_or_default(),
            start: self.extent.start,
            length: self.extent.len() as u32,
            is_absolute: relocations.is_none(),
            text: self.segments().flat_map(records).collect(),
            modifications: relocations.into_iter().flatten().flat_map(modifications).collect(),
            entry: Some(self.entry),
            ..Section::default()
        }
    }
}
