//! The engine as `worker.js` calls it.
#![cfg(target_arch = "wasm32")]

use sharklab_engine::Engine;
use std::sync::{Arc, LazyLock};
use wasm_bindgen::prelude::wasm_bindgen;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::builtin);

#[wasm_bindgen]
extern "C" {
    /// Sends the page a line of progress, and says whether to go on.
    fn report(progress: &str) -> bool;
}

/// Carries out one request of the page.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    sharklab_web::answer(&ENGINE, request, Arc::new(()), report)
}
