//! The engine's host in an interpreter: it passes on Ctrl-C, and ends Python code that overruns a limit.

use crate::errors::{Raised, Stopped, lock};
use pyo3::prelude::*;
use sharklab::{Overrun, watch_with};
use sharklab_engine::search::{Control, Limits};
use sharklab_engine::{Host, Note, Notebook, Work};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

/// The time between two looks for a signal, each of which needs the GIL.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// How long Python code may go on after a limit. It is told again as often, in case it catches the exception.
const GRACE: Duration = Duration::from_millis(500);

/// The host of one request.
pub(crate) struct Interpreter {
    pub(crate) notebook: Notebook,
    raised: Arc<Raised>,
    /// The thread that made the request. Python runs handlers of signals only there, if it is the main one.
    caller: ThreadId,
    last_look: Mutex<Instant>,
    runs_python: bool,
}

impl Interpreter {
    pub(crate) fn new(raised: Arc<Raised>, runs_python: bool) -> Self {
        let (caller, last_look) = (thread::current().id(), Mutex::new(Instant::now()));
        Interpreter { notebook: Notebook::default(), raised, caller, last_look, runs_python }
    }
}

impl Host for Interpreter {
    fn cancelled(&self) -> bool {
        if thread::current().id() == self.caller && lock(&self.last_look).elapsed() > BETWEEN_LOOKS {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                self.raised.interrupt(error);
            }
            *lock(&self.last_look) = Instant::now();
        }
        self.raised.is_interrupted()
    }

    fn note(&self, note: Note) {
        self.notebook.note(note);
    }

    fn watch(&self, work: Work, run: &mut dyn FnMut()) {
        if self.runs_python {
            watch_script(work.limits, work.control, run);
        } else {
            watch_with(work.limits, work.control, &|_| {}, run);
        }
    }
}

/// Calls `run`, and ends the Python code on this thread if that goes on after a limit.
pub(crate) fn watch_script(limits: Limits, control: &Control, run: &mut dyn FnMut()) {
    let Ok(thread) = Python::attach(|py| py.import("threading")?.call_method0("get_ident")?.extract::<u64>()) else {
        return run();
    };
    let is_running = Arc::new(AtomicBool::new(true));
    let next_stop = Mutex::new(GRACE);
    let stop_if_overdue = |overrun: Overrun| {
        let mut next_stop = lock(&next_stop);
        if overrun.time > *next_stop || (overrun.endangers_the_machine && *next_stop == GRACE) {
            *next_stop += GRACE;
            control.break_off();
            // The watcher must not wait for the GIL, since the thread that has it will wait for the watcher.
            let is_running = is_running.clone();
            thread::spawn(move || Python::try_attach(|py| set_stopped(py, thread, Some(&is_running)).ok()));
        }
    };
    watch_with(limits, control, &stop_if_overdue, run);
    is_running.store(false, Relaxed);
    if *lock(&next_stop) > GRACE {
        // An exception that is still pending would strike the caller. If it strikes here, that serves as well.
        Python::attach(|py| set_stopped(py, thread, None).ok());
    }
}

/// Has `thread` raise [`Stopped`] at its next line if its work still `is_running`. With no such flag, takes that back.
fn set_stopped(py: Python, thread: u64, is_running: Option<&AtomicBool>) -> PyResult<()> {
    let ctypes = py.import("ctypes")?;
    let set_exception = ctypes.getattr("pythonapi")?.getattr("PyThreadState_SetAsyncExc")?;
    let number = ctypes.call_method1("c_ulong", (thread,))?;
    let stopped = ctypes.call_method1("py_object", (py.get_type::<Stopped>(),))?;
    // No Python code runs between this look and the call, so the work cannot end in between.
    if is_running.is_none_or(|is_running| is_running.load(Relaxed)) {
        set_exception.call1((number, is_running.map(|_| stopped)))?;
        // A thread that waits, as on an empty queue, has no next line. It gets one in the handler of `_waking.py`.
        let signal = py.import("signal")?;
        signal.call_method1("pthread_kill", (thread, signal.getattr("SIGURG")?))?;
    }
    Ok(())
}
