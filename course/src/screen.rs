//! Memory-mapped devices: the text screen, the colour screen and the keyboard, as SicTools has them.
//!
//! No instruction knows of them. A screen is a stretch of ordinary memory, which something outside the machine looks at
//! now and then; the keyboard is a byte that something outside stores into.
//!
//! | Addresses | Hold |
//! |---|---|
//! | A000 to AFFF | 64 by 64 pixels, row by row. Each is a byte `iirrggbb`: an intensity, and the three colours |
//! | B000 | 1, once the colour screen has been redrawn |
//! | B800 to BFCF | 80 by 25 characters, row by row |
//! | C000 | the latest key, in upper case |

use std::ops::Range;

use sicpas_base::{Message, message};
use sicpas_simulator::Machine;

/// How many instructions are executed in a second while someone watches, unless they choose another speed.
pub const USUAL_SPEED: u64 = 1_000_000;

/// What the keyboard's byte gets for a key that has no character, such as an arrow.
pub const OTHER_KEY: u8 = 0xFF;

/// What the keyboard's byte gets for a character.
pub fn key_code(character: char) -> u8 {
    character.to_uppercase().next().map_or(OTHER_KEY, |upper| upper as u8)
}

/// The red, green and blue of a pixel, each from 0 to 240.
pub fn colour_of(pixel: u8) -> [u8; 3] {
    let intensity = 20 * ((pixel >> 6) + 1);
    [4, 2, 0].map(|shift| (pixel >> shift & 3) * intensity)
}

/// Where a screen is, and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) address: u32,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl Area {
    pub(crate) const TEXT: Self = Self { address: 0xB800, columns: 80, rows: 25 };
    pub(crate) const COLOUR: Self = Self { address: 0xA000, columns: 64, rows: 64 };

    pub(crate) fn addresses(self) -> Range<u32> {
        self.address..self.address + self.columns * self.rows
    }

    fn overlaps(self, other: Self) -> bool {
        self.address < other.addresses().end && other.address < self.addresses().end
    }
}

/// Where the three devices are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wiring {
    pub(crate) text: Option<Area>,
    pub(crate) colour: Option<Area>,
    pub(crate) keyboard: u32,
}

impl Wiring {
    /// The usual places, for whatever has not been given another. A screen that is moved or enlarged may cover the other.
    pub(crate) fn new(text: Option<Area>, colour: Option<Area>, keyboard: Option<u32>) -> Self {
        let unless_covered =
            |usual: Area, other: Option<Area>| other.is_none_or(|it| !it.overlaps(usual)).then_some(usual);
        Self {
            text: text.or(unless_covered(Area::TEXT, colour)),
            colour: colour.or(unless_covered(Area::COLOUR, text)),
            keyboard: keyboard.unwrap_or(0xC000),
        }
    }

    pub(crate) fn areas(&self) -> impl Iterator<Item = Area> {
        self.colour.into_iter().chain(self.text)
    }

    /// Stores a key in the keyboard's byte.
    pub(crate) fn press(&self, machine: &mut Machine, key: u8) {
        machine.write(self.keyboard, &[key]).expect("the keyboard's address is in memory");
    }

    /// What the screens show now, the colour screen first.
    pub(crate) fn screens(&self, memory: &[u8]) -> Vec<Screen> {
        let screen = |kind, area: Area| {
            let Range { start, end } = area.addresses();
            Screen { kind, columns: area.columns as usize, bytes: memory[start as usize..end as usize].to_vec() }
        };
        let colour = self.colour.map(|area| screen(Kind::Colour, area));
        colour.into_iter().chain(self.text.map(|area| screen(Kind::Text, area))).collect()
    }

    /// Those of them that are not blank.
    pub(crate) fn drawn(&self, memory: &[u8]) -> Vec<Screen> {
        self.screens(memory).into_iter().filter(|screen| !screen.is_blank()).collect()
    }
}

/// Which screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A byte is a pixel.
    Colour,
    /// A byte is a character.
    Text,
}

impl Kind {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Colour => message!("colour-screen-title"),
            Self::Text => message!("text-screen-title"),
        }
    }

    /// What stands on either side of each row, when a screen is written as text.
    pub(crate) fn border(self) -> char {
        match self {
            Self::Colour => '║',
            Self::Text => '│',
        }
    }
}

/// What one screen shows at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Which it is.
    pub kind: Kind,
    /// How many bytes make a row.
    pub columns: usize,
    /// Row by row, from the top left.
    pub bytes: Vec<u8>,
}

impl Screen {
    /// The bytes of each row.
    pub fn rows(&self) -> std::slice::Chunks<'_, u8> {
        self.bytes.chunks(self.columns)
    }

    /// Whether there is nothing to see.
    pub fn is_blank(&self) -> bool {
        match self.kind {
            Kind::Colour => self.bytes.iter().all(|&pixel| is_black(pixel)),
            Kind::Text => self.bytes.iter().all(|&byte| character(byte) == ' '),
        }
    }

    /// Each row as text. A pixel is two hexadecimal digits, which are about square, or two dots if it is black.
    pub fn lines(&self) -> Vec<String> {
        let pixel = |&pixel: &u8| if is_black(pixel) { "..".to_owned() } else { format!("{pixel:02X}") };
        let line = |row: &[u8]| match self.kind {
            Kind::Colour => row.iter().map(pixel).collect(),
            Kind::Text => row.iter().copied().map(character).collect(),
        };
        self.rows().map(line).collect()
    }
}

fn is_black(pixel: u8) -> bool {
    pixel & 0x3F == 0
}

/// A byte as Latin-1, or a blank if that would print nothing.
fn character(byte: u8) -> char {
    match byte {
        ..0x20 | 0x7F..=0xA0 | 0xAD => ' ',
        _ => char::from(byte),
    }
}
