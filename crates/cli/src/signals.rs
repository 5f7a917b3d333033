//! Ctrl-C, and the other signals that ask a process to end.

use crate::exit::Exit;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

/// Tools such as `timeout` send one signal twice. Within this time, that is not a second Ctrl-C.
const ECHO: Duration = Duration::from_millis(200);

/// When the first signal came, and its number.
static FIRST_SIGNAL: OnceLock<(Instant, i32)> = OnceLock::new();
static LISTENERS: AtomicUsize = AtomicUsize::new(0);

/// Whether the process has been asked to end.
pub(crate) fn interrupted() -> bool {
    FIRST_SIGNAL.get().is_some()
}

/// A promise to look at [`interrupted`]. While one exists, the first signal does not end the process by itself.
///
/// Work holds one if it has something to show for being cut short, or a child process to end.
pub(crate) struct Listener(());

impl Listener {
    pub(crate) fn new() -> Self {
        LISTENERS.fetch_add(1, SeqCst);
        Listener(())
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        LISTENERS.fetch_sub(1, SeqCst);
    }
}

fn on_signal(signal: i32) {
    let (first, _) = FIRST_SIGNAL.get_or_init(|| (Instant::now(), signal));
    if LISTENERS.load(SeqCst) == 0 || first.elapsed() > ECHO {
        end_if_interrupted();
    }
}

/// Ends the process by the signal that it got, if any. A shell leaves a loop only for a child that dies in that way.
pub(crate) fn end_if_interrupted() {
    if let Some(&(_, signal)) = FIRST_SIGNAL.get() {
        die_of(signal);
        std::process::exit(Exit::Interrupted as i32);
    }
}

#[cfg(unix)]
fn die_of(signal: i32) {
    use rustix::process::{Resource, Rlimit, setrlimit};
    // SIGQUIT would dump a core, though nothing has gone wrong. If either call fails, the exit code still tells.
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(not(unix))]
fn die_of(_signal: i32) {}

/// Takes over the signals. If the system refuses, they keep their usual effect.
pub(crate) fn take_over() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| drop(install()));
}

#[cfg(unix)]
fn install() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut wanted = vec![SIGINT, SIGTERM, SIGQUIT];
    // `nohup` has a process ignore SIGHUP, and a handler would undo that.
    if is_ignored(SIGHUP) == Some(false) {
        wanted.push(SIGHUP);
    }
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            on_signal(signal);
        }
    })?;
    Ok(())
}

/// Whether the process was started with `signal` ignored. Only Linux tells that without `unsafe` code.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(mask >> (signal - 1) & 1 == 1)
}

#[cfg(not(unix))]
fn install() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| on_signal(0))
}
