//! A picture of memory as the book draws it (Fig. 3.2): sixteen bytes to a row, in groups of four.

use std::collections::BTreeMap;

use sicpas_assembler::object::hex;
use sicpas_base::{Message, message};

use super::assembler::location;
use crate::table::{Table, row};

const ROW_BYTES: u32 = 16;
const GROUP_BYTES: usize = 4;

/// What is known of one byte.
#[derive(Clone, Copy, Default)]
pub(super) enum Byte {
    /// Nothing was put there.
    #[default]
    Untouched,
    /// It is part of a field that waits for a symbol.
    Blank,
    Holds(u8),
}

/// The rows in which something has been put, by address.
#[derive(Default)]
pub(super) struct Picture(BTreeMap<u32, [Byte; ROW_BYTES as usize]>);

impl Picture {
    pub(super) fn put(&mut self, address: u32, byte: Byte) {
        let offset = address % ROW_BYTES;
        self.0.entry(address - offset).or_default()[offset as usize] = byte;
    }

    pub(super) fn put_all(&mut self, start: u32, bytes: &[u8]) {
        for (address, &byte) in (start..).zip(bytes) {
            self.put(address, Byte::Holds(byte));
        }
    }

    pub(super) fn into_table(self, title: Message) -> Table {
        let digits = |byte: &Byte| match *byte {
            Byte::Untouched => "xx".to_owned(),
            Byte::Blank => "--".to_owned(),
            Byte::Holds(value) => hex(&[value]),
        };
        let mut table = Table::new(title, ["address", "contents"]);
        for (address, bytes) in self.0 {
            let groups: Vec<String> =
                bytes.chunks(GROUP_BYTES).map(|group| group.iter().map(digits).collect()).collect();
            table.push(row![location(address), groups.join(" ")]);
        }
        table.with_note(message!("memory-note"))
    }
}
