//! Where traces are kept, and the pointers into them.
//!
//! A handler is a dozen instructions of the host's, so it matters how it finds the next. With slices and checked indices
//! the benchmark programs take 7% longer, and one that jumps at every turn 20%. So a [`Cursor`] is a bare pointer, and
//! so is a [`Link`] from one trace to another. Two rules keep them valid:
//!
//! - a trace never moves, and is freed only together with all that could link to it;
//! - a trace ends with an unconditional jump, and a cursor moves on only from a slot that has not jumped.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr;

use super::handler::Handler;
use super::trace::Item;
use crate::memory::{self, zeroed};
use crate::translate::falls_through;

/// One instruction of a trace.
pub(super) struct Slot {
    pub(super) handler: Handler,
    pub(super) item: Item,
    /// For a jump with a fixed target, the trace that leaving here leads to, once that is known.
    link: Link,
}

type Link = Cell<*const Slot>;

// SAFETY: links and entries lead only into the same `Store`, which owns every slot and takes them all along.
unsafe impl Send for Store {}

/// The traces made so far.
#[derive(Default)]
pub(super) struct Store {
    /// Each with the address where it starts.
    traces: Vec<(u32, Vec<Slot>)>,
    /// For each address, the first slot of the trace that starts there, or else null.
    entries: Option<Box<[*const Slot; memory::SIZE]>>,
    /// How many slots there are.
    pub(super) size: usize,
}

impl Store {
    pub(super) fn add(&mut self, start: u32, items: Vec<Item>, handlers: Vec<Handler>) {
        let slot = |(item, handler)| Slot { handler, item, link: Cell::new(ptr::null()) };
        let slots: Vec<_> = items.into_iter().zip(handlers).map(slot).collect();
        assert!(slots.last().is_some_and(|last| !falls_through(last.item.instruction.opcode)));
        self.size += slots.len();
        self.entries.get_or_insert_with(zeroed)[start as usize] = slots.as_ptr();
        self.traces.push((start, slots));
    }

    pub(super) fn clear(&mut self) {
        if let Some(entries) = &mut self.entries {
            self.traces.drain(..).for_each(|(start, _)| entries[start as usize] = ptr::null());
        }
        self.size = 0;
    }

    /// The first slot of the trace that starts at an address.
    #[inline(always)]
    pub(super) fn entry(&self, address: u32) -> Option<Cursor<'_>> {
        let first = *self.entries.as_ref()?.get(address as usize)?;
        (!first.is_null()).then_some(Cursor(first, PhantomData))
    }

    /// Links a jump of one of these traces to the one that it leads to, if there is one yet.
    pub(super) fn link(&self, jump: Cursor) {
        let target = self.entry(jump.slot().item.way_out());
        jump.slot().link.set(target.map_or(ptr::null(), |target| target.0));
    }
}

/// A slot of a [`Store`] that is borrowed meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(*const Slot, PhantomData<&'a Store>);

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub(super) fn slot(self) -> &'a Slot {
        // SAFETY: it points into a trace, and the store cannot be cleared while it is borrowed.
        unsafe { &*self.0 }
    }

    #[inline(always)]
    pub(super) fn linked(self) -> Option<Self> {
        let link = self.slot().link.get();
        (!link.is_null()).then_some(Self(link, PhantomData))
    }

    /// # Safety
    /// The slot has just been executed, and has not jumped out of the trace. So it is not the last.
    #[inline(always)]
    pub(super) unsafe fn next(self) -> Self {
        debug_assert!(falls_through(self.slot().item.instruction.opcode));
        // SAFETY: the trace has another slot.
        Self(unsafe { self.0.add(1) }, PhantomData)
    }
}
