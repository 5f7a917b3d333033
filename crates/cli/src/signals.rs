//! Ctrl-C, and the other signals that ask a process to end.

use crate::failure::Exit;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

/// Tools such as `timeout` send one signal twice. Within this time, that is not a second Ctrl-C.
const ECHO: Duration = Duration::from_millis(200);

static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();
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

fn on_signal() {
    let first = FIRST_SIGNAL.get_or_init(Instant::now);
    if LISTENERS.load(SeqCst) == 0 || first.elapsed() > ECHO {
        std::process::exit(Exit::Interrupted as i32);
    }
}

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
        for _ in signals.forever() {
            on_signal();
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
    ctrlc::set_handler(on_signal)
}
