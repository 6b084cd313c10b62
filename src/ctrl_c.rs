//! Ctrl-C, which asks a running program to stop where it is, so that we can say where that was.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use sicpas_course::failure::Status;

/// A flag that Ctrl-C raises from now on. Should it still be up at the next Ctrl-C, the process ends.
pub(crate) fn interrupt() -> &'static Arc<AtomicBool> {
    static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        let raised = Arc::default();
        catch(Arc::clone(&raised), Status::Interrupted.code().into());
        raised
    });
    &RAISED
}

/// Should this fail, Ctrl-C ends the process as it does any other.
#[cfg(unix)]
fn catch(raised: Arc<AtomicBool>, status: i32) {
    use signal_hook::{consts::SIGINT, flag};
    let _ = flag::register_conditional_shutdown(SIGINT, status, raised.clone());
    let _ = flag::register(SIGINT, raised);
}

/// Windows has no signals. `ctrlc` takes a thread, which on Unix would be a needless part of every start.
#[cfg(windows)]
fn catch(raised: Arc<AtomicBool>, status: i32) {
    let _ = ctrlc::set_handler(move || {
        if raised.swap(true, std::sync::atomic::Ordering::Relaxed) {
            std::process::exit(status);
        }
    });
}
