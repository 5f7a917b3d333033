//! What every command is given.

use crate::output::Files;
use crate::terminal::Terminal;
use sharklab_engine::Engine;
use std::sync::Arc;

pub(crate) struct Context {
    /// It has the terminal as its host.
    pub(crate) engine: Engine,
    /// The files that this command reads and writes.
    pub(crate) files: Files,
}

impl Context {
    pub(crate) fn new(engine: &Engine) -> Self {
        Context { engine: engine.with_host(Arc::new(Terminal)), files: Files::default() }
    }
}
