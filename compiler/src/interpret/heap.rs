//! The heap: the memory of `new` and `dispose`. XNEW, XFREE and XJOIN in `runtime/` do the same on SIC/XE.
//!
//! The word before each block is its *header*. It holds the size of the block, header included, and is negative while
//! the block is free. `dispose` only changes that sign, and the check of a pointer only looks at it.
//!
//! ```text
//! stack -> ...room... | 9 | in use | -12 | free | -6 | free | 6 | in use | static data
//!                     ^ bottom                                           ^ top
//! ```
//!
//! A pointer to a disposed block is caught until the block is handed out again, so `new` is slow to do that. It takes
//! fresh memory from the room below the heap, until the disposed bytes come to half of the room that is left. Then one
//! walk over the heap *joins* neighbouring free blocks and makes a *free list* of them, the oldest first. `new` *splits*
//! its blocks off those until the list is used up. A block that is disposed meanwhile waits for the next walk.

use super::memory::Memory;
use super::{Run, fault};
use crate::fault::{FaultKind, Offender};
use crate::value::{HEAP_HEADER, Scalar, Value};

/// A header and one word.
const SMALLEST_BLOCK: i32 = HEAP_HEADER + 3;

pub(super) struct Heap {
    /// The header of the lowest block.
    pub(super) bottom: i32,
    /// The first byte after the highest block.
    pub(super) top: i32,
    /// The bytes that have been disposed since the last walk.
    disposed: i32,
    /// The header and the size of each block that may be handed out, the next one last.
    free_list: Vec<(i32, i32)>,
    /// The words that have been cleared and the headers that have been walked over, and not yet counted as steps.
    pub(super) work: u64,
}

impl Heap {
    /// An empty heap below this address.
    pub(super) fn below(top: i32) -> Self {
        Self { bottom: top, top, disposed: 0, free_list: Vec::new(), work: 0 }
    }
}

impl Memory {
    /// The address of so many bytes, all zero.
    pub(super) fn allocate(&mut self, bytes: i32) -> Run<i32> {
        let wanted = HEAP_HEADER + (bytes.max(1) + 2) / 3 * 3;
        let (header, size) = self.find_block(wanted)?;
        self.slice(header, size)?.fill(0);
        self.heap.work += size as u64 / 3;
        self.set_header(header, size)?;
        Ok(header + HEAP_HEADER)
    }

    pub(super) fn dispose(&mut self, pointer: i32) -> Run<()> {
        let header = pointer - HEAP_HEADER;
        let size = self.word(header)?;
        // Only a program without checks can dispose of a free block.
        if size > 0 {
            self.set_header(header, -size)?;
            self.heap.disposed = self.heap.disposed.saturating_add(size);
        }
        Ok(())
    }

    /// A fault unless the pointer leads to a block that is in use.
    #[inline]
    pub(super) fn check_pointer(&mut self, pointer: i32) -> Run<()> {
        if pointer <= 0 {
            return fault(FaultKind::Nil, Offender::None);
        }
        if self.word(pointer - HEAP_HEADER)? <= 0 {
            return fault(FaultKind::Disposed, Offender::None);
        }
        Ok(())
    }

    /// The header and the size of a free block that has at least the wanted size.
    fn find_block(&mut self, wanted: i32) -> Run<(i32, i32)> {
        if let Some(block) = self.take_from_free_list(wanted)? {
            return Ok(block);
        }
        if self.heap.disposed.saturating_mul(2) >= self.room() - wanted {
            self.join_free_blocks()?;
            if let Some(block) = self.take_from_free_list(wanted)? {
                return Ok(block);
            }
        }
        if wanted > self.room() {
            return fault(FaultKind::Heap, Offender::None);
        }
        self.heap.bottom -= wanted;
        Ok((self.heap.bottom, wanted))
    }

    /// A block that is too small leaves the list. It stays free, so the next walk finds it again.
    fn take_from_free_list(&mut self, wanted: i32) -> Run<Option<(i32, i32)>> {
        while let Some((header, size)) = self.heap.free_list.pop() {
            let left_over = size - wanted;
            if left_over >= SMALLEST_BLOCK {
                self.set_header(header, -left_over)?;
                self.heap.free_list.push((header, left_over));
                return Ok(Some((header + left_over, wanted)));
            }
            if left_over >= 0 {
                return Ok(Some((header, size)));
            }
        }
        Ok(None)
    }

    /// Joins each run of free blocks, and lists it. A run at the very bottom goes back to the stack.
    fn join_free_blocks(&mut self) -> Run<()> {
        self.heap.disposed = 0;
        let mut header = self.heap.bottom;
        while header < self.heap.top {
            self.heap.work += 1;
            let size = self.word(header)?;
            if !(SMALLEST_BLOCK..=self.heap.top - header).contains(&size.abs()) {
                return fault(FaultKind::WildAddress, Offender::None);
            }
            if size < 0 {
                self.add_to_free_list(header, -size)?;
            }
            header += size.abs();
        }
        Ok(())
    }

    fn add_to_free_list(&mut self, header: i32, size: i32) -> Run<()> {
        if header == self.heap.bottom {
            self.heap.bottom += size;
            return Ok(());
        }
        let (start, size) = match self.heap.free_list.pop_if(|(start, size)| *start + *size == header) {
            Some((start, size_so_far)) => (start, size_so_far + size),
            None => (header, size),
        };
        self.heap.free_list.push((start, size));
        self.set_header(start, -size)
    }

    fn set_header(&mut self, header: i32, size: i32) -> Run<()> {
        self.store(header, Scalar::Word, Value::Word(size))
    }
}
