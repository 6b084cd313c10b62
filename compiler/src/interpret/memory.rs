//! The interpreters' memory: as large as that of SIC/XE, and holding each value in the same bytes.
//!
//! ```text
//! 0 | activation records -> ...free... <- heap | static variables and constants | 1 MiB
//! ```
//!
//! An activation record starts with a *static link*: the address of the record of the routine that surrounds it in the
//! text. Outer variables are reached by following these links, which is the simpler alternative to a display.

use rustc_hash::FxHashMap;
use sicpas_assembler::float;
use sicpas_assembler::isa::MEMORY_SIZE;

use super::{Run, fault};
use crate::check::types::Scalar;
use crate::fault::{FaultKind, Offender};
use crate::value::Value;

pub(super) const SIZE: i32 = MEMORY_SIZE as i32;

/// The bytes of a record before its variables. There is room for as many links as compiled code keeps, so that
/// recursion runs out of memory at about the same depth.
pub(super) const LINKS: i32 = 12;

pub(super) struct Memory {
    pub(super) bytes: Vec<u8>,
    /// The first byte after the latest activation record.
    pub(super) stack_top: i32,
    /// The lowest byte of the heap.
    pub(super) heap_bottom: i32,
    /// For each size, the latest block that was given back; its first word leads to the one before.
    disposed: FxHashMap<i32, i32>,
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { bytes: vec![0; SIZE as usize], stack_top: 0, heap_bottom: SIZE, disposed: FxHashMap::default() }
    }

    #[inline(always)]
    pub(super) fn slice(&mut self, address: i32, length: i32) -> Run<&mut [u8]> {
        let start = address as u32 as usize;
        match self.bytes.get_mut(start..start.saturating_add(length as u32 as usize)) {
            Some(bytes) => Ok(bytes),
            None => fault(FaultKind::WildAddress, Offender::None),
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
        if size > self.heap_bottom - record {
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

    /// Takes a block from the heap, or from those of that size that were given back.
    pub(super) fn allocate(&mut self, size: i32) -> Run<i32> {
        let size = size.max(3);
        if let Some(&block) = self.disposed.get(&size).filter(|&&block| block != 0) {
            let next = self.word(block)?;
            self.disposed.insert(size, next);
            return Ok(block);
        }
        self.reserve(size, &[])
    }

    pub(super) fn dispose(&mut self, block: i32, size: i32) -> Run<()> {
        let next = self.disposed.insert(size.max(3), block).unwrap_or(0);
        self.store(block, Scalar::Word, Value::Word(next))
    }

    /// Takes a fresh block that starts with these bytes, and goes on with zeros.
    pub(super) fn reserve(&mut self, size: i32, initial: &[u8]) -> Run<i32> {
        if size > self.heap_bottom - self.stack_top {
            return fault(FaultKind::Heap, Offender::None);
        }
        self.heap_bottom -= size;
        let block = self.slice(self.heap_bottom, size)?;
        block.iter_mut().zip(initial.iter().chain(std::iter::repeat(&0))).for_each(|(byte, &first)| *byte = first);
        Ok(self.heap_bottom)
    }
}
