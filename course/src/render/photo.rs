//! Which way up a photograph is.
//!
//! A phone saves the pixels as its sensor saw them, and says in the Exif segment of the JPEG file how to turn them. A
//! browser heeds that, and LaTeX does not.

use std::ops::Range;

/// The markers of the segment that holds Exif, and of the one at which the pixels start.
const EXIF: u8 = 0xE1;
const SCAN: u8 = 0xDA;
const ORIENTATION: usize = 0x0112;
/// The bytes in an entry of Exif's directory: its tag, type, count and value.
const ENTRY: usize = 12;

/// How a photograph has to be turned.
pub(super) struct Turn {
    /// Clockwise.
    pub(super) degrees: u32,
    /// The bytes of the segment that says so.
    #[cfg_attr(not(feature = "office"), expect(dead_code, reason = "only Word's copy is made without it"))]
    pub(super) segment: Range<usize>,
}

/// Nothing, if the file is upright already or is no JPEG.
pub(super) fn turn(file: &[u8]) -> Option<Turn> {
    let mut at = file.starts_with(b"\xFF\xD8").then_some(2)?;
    loop {
        let &[0xFF, marker, high, low] = file.get(at..at + 4)? else { return None };
        let segment = at..at + 2 + usize::from(u16::from_be_bytes([high, low]));
        match (marker, file.get(at + 4..segment.end)?.strip_prefix(b"Exif\0\0")) {
            (SCAN, _) => return None,
            (EXIF, Some(exif)) => return degrees(exif).map(|degrees| Turn { degrees, segment }),
            _ => at = segment.end,
        }
    }
}

fn degrees(exif: &[u8]) -> Option<u32> {
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let shift_in = |number: usize, byte: &u8| number << 8 | usize::from(*byte);
        Some(if exif.starts_with(b"II") { bytes.rev().fold(0, shift_in) } else { bytes.fold(0, shift_in) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + ENTRY * index);
    match number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION))? + 8, 2)? {
        3 => Some(180),
        6 => Some(90),
        8 => Some(270),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turn_is_read_in_either_byte_order_and_not_from_a_part_of_a_file() {
        let start = b"\xFF\xD8\xFF\xE0\0\x04ab\xFF\xE1\0\x1EExif\0\0";
        let big = [&start[..], b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"].concat();
        let little = [&start[..], b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x08\0\0\0"].concat();
        assert_eq!(turn(&big).map(|turn| (turn.degrees, turn.segment)), Some((90, 8..40)));
        assert_eq!(turn(&little).map(|turn| turn.degrees), Some(270));
        assert!((0..big.len()).all(|length| turn(&big[..length]).is_none()));
    }
}
