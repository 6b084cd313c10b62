//! The engine as a WebAssembly module: one function, from a question in JSON to the reply.

use std::sync::LazyLock;
use std::time::Duration;

use sicpas_course::workbench::Workbench;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

static WORKBENCH: LazyLock<Workbench> = LazyLock::new(|| Workbench::new(|| Duration::from_secs_f64(now() / 1000.0)));

/// See [`Workbench::reply`].
#[wasm_bindgen]
pub fn reply(question: &str) -> String {
    WORKBENCH.reply(question)
}
