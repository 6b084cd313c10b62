//! Gathering object code into Text records.
//!
//! A record holds bytes that follow each other in memory, at most 30 of them. So a new one starts when the next line's
//! code would not fit, and after anything that moves the location counter without making code.

use std::mem;

use super::addressing::Base;
use crate::assembly::Line;
use crate::object::{Piece, Section, TEXT_RECORD_SIZE, Text};
use crate::source::{Directive, Operation};

/// SicTools ends a record when it has more bytes than this, however many that is.
const FULL_FOR_SICTOOLS: usize = 28;

/// What the making of code carries from line to line.
#[derive(Default)]
pub(crate) struct Output {
    /// The object code of all lines, end to end.
    pub(super) code: Vec<u8>,
    pub(super) object: Vec<Section>,
    /// For each section, what its Text records are made of.
    pub(super) pieces: Vec<Vec<Piece>>,
    pub(super) base: Base,
    /// Whether the next bytes follow on from the last Text record.
    pub(super) record_is_open: bool,
}

impl Output {
    pub(super) fn add_section(&mut self, section: Section) {
        self.object.push(section);
        self.pieces.push(Vec::new());
    }

    /// Puts the code of the line with this index into Text records. It is split only if no record could hold it.
    pub(super) fn add_text(&mut self, index: usize, line: &Line) {
        self.add(line, 0, Piece { line: index, patched_at: None, length: 0 }, TEXT_RECORD_SIZE);
    }

    /// The same, with a relocation bit in place of each Modification record that the line has just asked for.
    pub(super) fn add_text_with_bits(&mut self, index: usize, line: &Line) {
        let section = &mut self.object[line.section];
        let words = mem::take(&mut section.modifications);
        // A bit stands for three bytes, counted from the record's start. After a byte constant they may be out of step.
        if !words.is_empty() && section.text.last().is_some_and(|last| last.bytes.len() % 3 != 0) {
            self.record_is_open = false;
        }
        let known = section.text.len();
        self.add_text(index, line);
        let records = &mut self.object[line.section].text;
        for record in &mut records[known..] {
            record.mask = Some(0);
        }
        // The line's code starts in the first new record, or else it has joined the last one.
        let first = if records.len() > known { known } else { known.saturating_sub(1) };
        for word in words {
            records[first + (word.address - line.address) as usize / TEXT_RECORD_SIZE].mark(word.address);
        }
    }

    /// Puts the code of all lines into Text records as SicTools does: a block at a time, and never splitting a line
    /// whose length the two digits of a record can hold.
    pub(super) fn add_text_by_blocks(&mut self, lines: &[Line]) {
        let mut order: Vec<usize> = (0..lines.len()).collect();
        order.sort_by_key(|&index| (lines[index].section, lines[index].block));
        for index in order {
            let line = &lines[index];
            if line.statement.operation == Some(Operation::Directive(Directive::Org)) {
                self.record_is_open = false;
            }
            self.add(line, 0, Piece { line: index, patched_at: None, length: 0 }, u8::MAX.into());
            if self.object[line.section].text.last().is_some_and(|last| last.bytes.len() > FULL_FOR_SICTOOLS) {
                self.record_is_open = false;
            }
        }
    }

    /// Writes a line's code again, from its byte `offset` on, in a record of its own. The line with the index `now` has
    /// supplied what it lacked.
    pub(super) fn add_patch(&mut self, index: usize, line: &Line, offset: u32, now: usize) {
        self.record_is_open = false;
        self.add(line, offset, Piece { line: index, patched_at: Some(now), length: 0 }, TEXT_RECORD_SIZE);
        self.record_is_open = false;
    }

    /// `room` is the most bytes in a record.
    fn add(&mut self, line: &Line, offset: u32, origin: Piece, room: usize) {
        let records = &mut self.object[line.section].text;
        let mut address = line.address + offset;
        for bytes in self.code[(line.code.start + offset) as usize..line.code.end as usize].chunks(room) {
            match records.last_mut() {
                Some(last)
                    if self.record_is_open && follows(last, address) && last.bytes.len() + bytes.len() <= room =>
                {
                    last.bytes.extend_from_slice(bytes);
                }
                _ => records.push_mut(Text::new(address, Vec::with_capacity(TEXT_RECORD_SIZE))).bytes.extend(bytes),
            }
            self.pieces[line.section].push(Piece { length: bytes.len(), ..origin });
            self.record_is_open = true;
            address += bytes.len() as u32;
        }
    }
}

/// Whether `address` is the one after a record's last. It is not if a line with an error has made no code.
fn follows(record: &Text, address: u32) -> bool {
    record.address + record.bytes.len() as u32 == address
}
