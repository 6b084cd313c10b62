//! The machine's memory, and a mark for each byte of it.
//!
//! Everything that can interrupt the ordinary course of a run is a [`Mark`] on an address. A translator looks at the
//! marks once, when it translates an instruction, so a breakpoint that is not hit costs nothing. Only stores look at
//! them as they execute.

use std::ops::{Deref, DerefMut, Range};

use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::word::Word;

/// The number of bytes of memory.
pub(crate) const SIZE: usize = MEMORY_SIZE as usize;

/// Where the marks begin in [`Cells`]. The odd half page keeps a byte and its mark from competing in the host's cache.
pub(crate) const MARKS: usize = SIZE + 2048;

/// The bytes, and after them their marks, so that an engine reaches both through one pointer. The marks of a whole
/// store are read as one number, which may reach a little past the last of them.
pub(crate) type Cells = [u8; MARKS + SIZE + size_of::<u64>()];

/// What is special about a byte: a set of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(u8);

impl Mark {
    /// A run stops on arriving here.
    pub(crate) const STOP: Self = Self(1);
    /// Integer overflow in the instruction that starts here is a fault.
    pub(crate) const TRAP: Self = Self(2);
    /// A run stops after a store here.
    pub(crate) const WATCHED: Self = Self(4);
    /// Part of an instruction that has been translated: a store here puts the translation out of date.
    pub(crate) const TRANSLATED: Self = Self(8);
    /// The program stores here, or has stored into an instruction here and may again, so this is not translated.
    pub(crate) const MODIFIED: Self = Self(16);
    /// Part of a word of which native code keeps a copy.
    #[cfg(feature = "jit")]
    pub(crate) const SHADOWED: Self = Self(32);
    /// The program has come here through a computed address, so native code keeps no copy.
    #[cfg(feature = "jit")]
    pub(crate) const ALIASED: Self = Self(64);
    /// Before the instruction here is executed, the source's intent is checked.
    pub(crate) const CHECKED: Self = Self(128);
    /// The bytes into which translated code may not store.
    pub(crate) const GUARDED: Self = Self(Self::WATCHED.0 | Self::TRANSLATED.0);

    /// The bits to test in `length` consecutive marks, up to eight, read as one little-endian number.
    #[inline(always)]
    pub(crate) fn repeated(self, length: usize) -> u64 {
        u64::from_le_bytes([self.0; 8]) >> (8 * (8 - length))
    }
}

/// Memory, owned or borrowed.
pub(crate) struct Memory<C = Box<Cells>>(pub(crate) C);

impl Memory {
    pub(crate) fn new() -> Self {
        Self(zeroed())
    }
}

impl<C: Deref<Target = Cells>> Memory<C> {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0[..SIZE]
    }

    /// The `N` bytes at an address, if all of them are in memory.
    #[inline(always)]
    pub(crate) fn at<const N: usize>(&self, address: Word) -> Option<&[u8; N]> {
        let start = address.unsigned() as usize;
        if start > SIZE - N { None } else { self.0[start..].first_chunk() }
    }

    /// The same for an address that is known to be in range. It is masked, which is quicker than testing it.
    #[inline(always)]
    pub(crate) fn known_at<const N: usize>(&self, address: Word) -> &[u8; N] {
        self.0[address.unsigned() as usize % SIZE..].first_chunk().expect("the marks follow the bytes")
    }

    /// Whether one of `length` bytes, up to eight, has the mark. An address outside memory has none.
    #[inline(always)]
    pub(crate) fn has(&self, mark: Mark, address: u32, length: usize) -> bool {
        let marks = self.0[MARKS..].get(address as usize..).and_then(<[u8]>::first_chunk);
        marks.is_some_and(|&marks| u64::from_le_bytes(marks) & mark.repeated(length) != 0)
    }
}

#[cfg(feature = "jit")]
impl Memory {
    /// The addresses below `end` that have the mark.
    pub(crate) fn marked(&self, mark: Mark, end: u32) -> impl Iterator<Item = u32> {
        let marks = &self.0[MARKS..][..SIZE.min(end as usize)];
        (0..).zip(marks).filter(move |&(_, marks)| marks & mark.0 != 0).map(|(address, _)| address)
    }
}

impl<C: DerefMut<Target = Cells>> Memory<C> {
    #[inline(always)]
    pub(crate) fn borrow(&mut self) -> Memory<&mut Cells> {
        Memory(&mut self.0)
    }

    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0[..SIZE]
    }

    #[inline(always)]
    pub(crate) fn at_mut<const N: usize>(&mut self, address: Word) -> Option<&mut [u8; N]> {
        let start = address.unsigned() as usize;
        if start > SIZE - N { None } else { self.0[start..].first_chunk_mut() }
    }

    #[inline(always)]
    pub(crate) fn known_at_mut<const N: usize>(&mut self, address: Word) -> &mut [u8; N] {
        self.0[address.unsigned() as usize % SIZE..].first_chunk_mut().expect("the marks follow the bytes")
    }

    /// Puts a mark on those of the addresses that are in memory, or takes it off.
    pub(crate) fn mark(&mut self, mark: Mark, addresses: Range<u32>, on: bool) {
        let [start, end] = [addresses.start, addresses.end].map(|address| MARKS + SIZE.min(address as usize));
        for marks in &mut self.0[start.min(end)..end] {
            *marks = if on { *marks | mark.0 } else { *marks & !mark.0 };
        }
    }
}

/// An array of zeros that is never on the stack. The host provides its pages only as they are touched, which is why
/// a machine starts in microseconds.
pub(crate) fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}
