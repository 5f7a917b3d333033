//! Watching over long work: Ctrl-C, progress, and the memory that the whole process uses.

use crate::failure::Exit;
use crate::render::text::{compact, printable};
use indicatif::{ProgressBar, ProgressStyle};
use sharklab_search::{Control, Limits, Stop};
use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Once, mpsc};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(4);
/// Work that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(400);
/// How long a strategy may go on after it was told to stop. Freeing gigabytes takes seconds.
const GRACE: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LISTENERS: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// While one exists, the first Ctrl-C only sets [`interrupted`]. At other times it ends the process.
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

/// Takes over Ctrl-C. If a plugin has done so already, its handler stays.
pub(crate) fn handle_interrupts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let (mut first, pause) = (None, Duration::from_millis(200));
        let _ = ctrlc::set_handler(move || {
            INTERRUPTED.store(true, SeqCst);
            // Tools such as `timeout` send one signal twice, which is not a second Ctrl-C.
            if LISTENERS.load(SeqCst) == 0 || first.get_or_insert_with(Instant::now).elapsed() > pause {
                std::process::exit(Exit::Interrupted as i32);
            }
        });
    });
}

/// A line on standard error that shows only on a terminal, and only once work has taken a while.
pub(crate) struct Progress {
    began: Instant,
    bar: std::sync::OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Progress { began: Instant::now(), bar: Default::default() }
    }

    pub(crate) fn show(&self, message: impl FnOnce() -> String) {
        if self.began.elapsed() >= QUIET {
            let style =
                || ProgressStyle::with_template("{wide_msg}").unwrap_or_else(|_| ProgressStyle::default_spinner());
            self.bar.get_or_init(|| ProgressBar::new_spinner().with_style(style())).set_message(printable(&message()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.get().into_iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn resident() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// Runs a search while another thread passes on Ctrl-C, shows progress, and watches for memory that is not metered.
pub(crate) fn watch<T>(label: &str, limits: Limits, search: impl FnOnce(&Control) -> T) -> T {
    let (control, _listener) = (Control::default(), Listener::new());
    let (done, finished) = mpsc::channel::<()>();
    let (progress, before) = (Progress::new(), resident());
    let ceiling = before.saturating_add(limits.memory).saturating_add(limits.memory / 8 + (16 << 20));
    let watcher = |finished: mpsc::Receiver<()>| {
        let (began, mut halted) = (Instant::now(), None);
        while finished.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
            let memory = resident();
            let late = limits.time.is_some_and(|time| began.elapsed() > time + 10 * POLL);
            let reasons = [(interrupted(), Stop::Interrupted), (memory > ceiling, Stop::Memory), (late, Stop::Time)];
            reasons.into_iter().filter(|(holds, _)| *holds).for_each(|(_, stop)| control.halt(stop));
            let best = control.best().map_or("none".into(), |best| best.to_string());
            if let Some(stop) = control.halted()
                && (halted.get_or_insert_with(Instant::now).elapsed() > GRACE
                    || memory / 2 > ceiling.saturating_add(64 << 20))
            {
                let message =
                    format!("error: {label} was told to stop ({stop}) and went on; its best total was {best}");
                let _ = writeln!(std::io::stderr(), "\n{}", printable(&message));
                std::process::exit(if stop == Stop::Interrupted { Exit::Interrupted } else { Exit::Limit } as i32);
            }
            let (states, seconds) = (compact(control.generated()), began.elapsed().as_secs_f64());
            progress.show(|| format!("{label}: {states} states, best {best}, {seconds:.1} s"));
        }
    };
    if interrupted() {
        control.halt(Stop::Interrupted);
    }
    std::thread::scope(|scope| {
        let _done = done;
        // Without a watcher the search still keeps to its own limits.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || watcher(finished));
        search(&control)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_a_strategy_takes_by_itself_stops_it() {
        let hoard = |control: &Control| {
            let block = || {
                std::thread::sleep(POLL);
                vec![1u8; 1 << 20]
            };
            let blocks: Vec<_> =
                std::iter::repeat_with(block).take(150).take_while(|_| control.halted().is_none()).collect();
            (control.halted(), std::hint::black_box(blocks).len() > 8)
        };
        assert_eq!(watch("hoarder", Limits::default().with_memory(16 << 20), hoard), (Some(Stop::Memory), true));
    }
}
