//! Exceptions on their way through the engine, which knows only messages.

use pyo3::create_exception;
use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt, PyValueError};
use pyo3::prelude::*;
use sharklab_engine::Failure;
use std::sync::{Mutex, MutexGuard, PoisonError};

create_exception!(sharklab, Error, PyValueError, "A request that cannot be carried out, with the place and the fix.");
create_exception!(sharklab, Stopped, PyBaseException, "Ends a strategy at a limit. The strategy should let it pass.");

/// Locks a mutex. No Python code may run meanwhile, since the thread that then gets the GIL may want the same lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn error_of(failure: Failure) -> PyErr {
    Error::new_err(failure.to_string().trim_start_matches("error: ").to_string())
}

/// What the user's code has raised.
#[derive(Default)]
pub(crate) struct Raised {
    /// Each exception, after the message that the engine was given for it.
    exceptions: Mutex<Vec<(String, PyErr)>>,
    /// Ctrl-C, or whatever else the handler of a signal has raised. It ends the whole request.
    interruption: Mutex<Option<PyErr>>,
    /// Whether each new traceback goes to standard error, since no caller will get it.
    prints: bool,
}

impl Raised {
    pub(crate) fn printing() -> Self {
        Raised { prints: true, ..Raised::default() }
    }

    /// Keeps an exception, and gives a line that stands for it.
    pub(crate) fn keep(&self, py: Python, error: PyErr) -> String {
        if error.is_instance_of::<Stopped>(py) {
            return "it went on after its limit".into();
        }
        if error.is_instance_of::<PyKeyboardInterrupt>(py) {
            self.interrupt(error);
            return "it was interrupted".into();
        }
        let message = describe(py, &error);
        if self.prints {
            if lock(&self.exceptions).iter().any(|(earlier, _)| *earlier == message) {
                return message;
            }
            error.display(py);
        }
        lock(&self.exceptions).push((message.clone(), error));
        message
    }

    pub(crate) fn take(&self) -> Vec<(String, PyErr)> {
        std::mem::take(&mut lock(&self.exceptions))
    }

    pub(crate) fn interrupt(&self, error: PyErr) {
        let _earlier = lock(&self.interruption).replace(error);
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        lock(&self.interruption).is_some()
    }

    pub(crate) fn take_interruption(&self) -> Option<PyErr> {
        lock(&self.interruption).take()
    }
}

/// An exception in one line, as in `KeyError: 3 (homework.py:12)`.
pub(crate) fn describe(py: Python, error: &PyErr) -> String {
    let place = || -> PyResult<String> {
        let frames = py.import("traceback")?.call_method1("extract_tb", (error.traceback(py),))?;
        let innermost = frames.get_item(-1)?;
        Ok(format!(" ({}:{})", innermost.getattr("filename")?, innermost.getattr("lineno")?))
    };
    // What we raise about a user's value has no traceback, and names its place in words.
    format!("{error}{}", place().unwrap_or_default())
}

/// A user's value as a message shows it.
pub(crate) fn shown(value: &Bound<PyAny>) -> String {
    const MOST_CHARACTERS: usize = 100;
    let text = format!("{value:?}");
    text.char_indices().nth(MOST_CHARACTERS).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}
