//! The interpreters' memory: as large as that of SIC/XE, and holding each value in the same bytes.
//!
//! ```text
//! 0 | activation records -> ...free... <- heap | static variables and constants | 1 MiB
//! ```
//!
//! An activation record starts with a *static link*: the address of the record of the routine that surrounds it in the
//! text. Outer variables are reached by following these links, which is the simpler alternative to a display.

use sicpas_assembler::float;
use sicpas_assembler::isa::MEMORY_SIZE;

use super::heap::Heap;
use super::{Run, fault};
use crate::fault::{FaultKind, Offender};
use crate::value::{Scalar, Value};

pub(super) const SIZE: i32 = MEMORY_SIZE as i32;

/// The bytes of a record before its variables. There is room for as many links as compiled code keeps, so that
/// recursion runs out of memory at about the same depth.
pub(super) const LINKS: i32 = 12;

pub(super) struct Memory {
    pub(super) bytes: Vec<u8>,
    /// The first byte after the latest activation record.
    pub(super) stack_top: i32,
    pub(super) heap: Heap,
    /// The address of the latest access that fell outside.
    pub(super) missed: i32,
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { bytes: vec![0; SIZE as usize], stack_top: 0, heap: Heap::below(SIZE), missed: 0 }
    }

    /// A memory that starts with a copy of the machine's, and keeps its own things in as much again.
    pub(super) fn above(machine: &[u8]) -> Self {
        let mut bytes = vec![0; 2 * SIZE as usize];
        bytes[..machine.len()].copy_from_slice(machine);
        Self { bytes, stack_top: SIZE, heap: Heap::below(2 * SIZE), missed: 0 }
    }

    /// The bytes between the stack and the heap.
    #[inline]
    pub(super) fn room(&self) -> i32 {
        self.heap.bottom - self.stack_top
    }

    #[inline(always)]
    pub(super) fn slice(&mut self, address: i32, length: i32) -> Run<&mut [u8]> {
        let start = address as u32 as usize;
        match self.bytes.get_mut(start..start.saturating_add(length as u32 as usize)) {
            Some(bytes) => Ok(bytes),
            None => {
                self.missed = address;
                fault(FaultKind::WildAddress, Offender::None)
            }
        }
    }

    #[inline(always)]
    pub(super) fn load(&mut self, address: i32, scalar: Scalar) -> Run<Value> {
        Ok(match scalar {
            Scalar::Byte => Value::Word(self.slice(address, 1)?[0].into()),
            Scalar::Word => Value::Word(self.word(address)?),
            Scalar::Real => Value::Real(float::from_bytes(self.slice(address, 6)?.try_into().unwrap_or_default())),
        })
    }

    #[inline(always)]
    pub(super) fn word(&mut self, address: i32) -> Run<i32> {
        let bytes = self.slice(address, 3)?;
        Ok(i32::from_be_bytes([bytes[0], bytes[1], bytes[2], 0]) >> 8)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, address: i32, scalar: Scalar, value: Value) -> Run<()> {
        match scalar {
            Scalar::Byte => self.slice(address, 1)?[0] = value.word() as u8,
            Scalar::Word => self.slice(address, 3)?.copy_from_slice(&value.word().to_be_bytes()[1..]),
            Scalar::Real => self.slice(address, 6)?.copy_from_slice(&float::to_bytes(value.real())),
        }
        Ok(())
    }

    pub(super) fn copy(&mut self, to: i32, from: i32, size: i32) -> Run<()> {
        self.slice(to, size)?;
        self.slice(from, size)?;
        self.bytes.copy_within(from as usize..(from + size) as usize, to as usize);
        Ok(())
    }

    /// Starts an activation record, and gives its address.
    #[inline]
    pub(super) fn push_record(&mut self, size: i32, static_link: i32) -> Run<i32> {
        let record = self.stack_top;
        if size > self.room() {
            return fault(FaultKind::Stack, Offender::None);
        }
        self.stack_top += size;
        self.store(record, Scalar::Word, Value::Word(static_link))?;
        Ok(record)
    }

    /// The record that is `depth` static links out from this one.
    #[inline(always)]
    pub(super) fn outer_record(&mut self, record: i32, depth: i32) -> Run<i32> {
        (0..depth).try_fold(record, |record, _| self.word(record))
    }

    /// Takes room for a static variable or a constant, which starts with these bytes and goes on with zeros.
    pub(super) fn reserve(&mut self, size: i32, initial: &[u8]) -> Run<i32> {
        let address = if self.heap.bottom == self.heap.top && size <= self.room() {
            self.heap = Heap::below(self.heap.top - size);
            self.heap.top
        } else {
            self.allocate(size)?
        };
        let bytes = self.slice(address, size)?;
        bytes.fill(0);
        for (byte, &first_value) in bytes.iter_mut().zip(initial) {
            *byte = first_value;
        }
        Ok(address)
    }
}
