//! Work on all cores, with its progress shown on a terminal.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::ProgressBar;
use sicpas_base::Locale;

/// Does `count` pieces of work on all cores.
pub(crate) fn side_by_side(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let progress = ProgressBar::new(count as u64);
    let next = AtomicUsize::new(0);
    let locale = Locale::current();
    let worker = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        if index >= count {
            break;
        }
        locale.during(|| work(index));
        progress.inc(1);
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get) {
            // A thread that cannot be had leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    progress.finish_and_clear();
}
