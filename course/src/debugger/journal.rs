//! The disk of a program that is being debugged.
//!
//! Each request is served once, when the run first comes to it, and is noted with its reply. When a stretch of the run is
//! played again the replies come from the notes, so stepping back and forth never writes twice.

use std::sync::Arc;

use crate::disk::{Disk, Request};

/// How many requests are noted. Each is about one byte of a file.
const MOST_REQUESTS: usize = 1 << 23;

pub(super) struct Journal {
    /// As it is at the furthest moment that the run has come to. A journal that is only for playing again has none.
    pub(super) disk: Option<Disk>,
    entries: Arc<Vec<(Request, i32)>>,
}

impl Journal {
    pub(super) fn new(disk: Disk) -> Self {
        Self { disk: Some(disk), entries: Arc::default() }
    }

    /// The same notes, without the disk.
    pub(super) fn copy(&self) -> Self {
        Self { disk: None, entries: self.entries.clone() }
    }

    /// The reply to the run's request of this number, counted from 0.
    pub(super) fn reply(&mut self, number: usize, request: Request) -> Option<i32> {
        if let Some(&(_, reply)) = self.entries.get(number) {
            return Some(reply);
        }
        let reply = self.disk.as_mut().filter(|_| number < MOST_REQUESTS)?.serve(request);
        Arc::make_mut(&mut self.entries).push((request, reply));
        Some(reply)
    }

    /// Undoes all requests but so many of the first, when the run is about to take another course.
    pub(super) fn keep_first(&mut self, count: usize) {
        if let Some(disk) = self.disk.as_mut().filter(|_| count < self.entries.len()) {
            Arc::make_mut(&mut self.entries).truncate(count);
            disk.replay(self.entries.iter().map(|&(request, _)| request));
        }
    }
}
