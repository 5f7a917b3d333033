//! Holding work to its limits from outside: the clock, Ctrl-C, and the memory that the whole process uses.

use crate::console;
use crate::exit::Exit;
use crate::signals::{end_if_interrupted, interrupted};
use sharklab_engine::Failure;
use sharklab_search::{Control, Limits, Stop};
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The time between two looks at the memory.
const POLL: Duration = Duration::from_millis(4);
/// Work keeps its own time. Only work that is this late is told from outside.
const LATENESS: Duration = Duration::from_millis(40);
/// How long a strategy may go on after it was told to stop. Freeing gigabytes takes seconds.
pub(crate) const GRACE: Duration = Duration::from_secs(10);

/// Calls some work while it holds that to its limits.
pub type Watch = fn(Limits, &Control, &mut dyn FnMut());

/// The watch of the interpreter that the command runs in, if it has loaded scripts.
pub(crate) static SCRIPT_WATCH: OnceLock<Option<Watch>> = OnceLock::new();

fn resident_bytes() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// Calls `run` while another thread halts `control` at a limit. If `run` then outlasts a `grace`, the process is ended.
pub(crate) fn watch(label: &str, limits: Limits, control: &Control, grace: Option<Duration>, run: &mut dyn FnMut()) {
    let end_if_overdue = |Overrun { stop, time, endangers_the_machine }| {
        if grace.is_some_and(|grace| time > grace || endangers_the_machine) {
            end_process(label, control, stop);
        }
    };
    watch_with(limits, control, &end_if_overdue, &mut || match SCRIPT_WATCH.get().copied().flatten() {
        Some(watch_script) => watch_script(limits, control, run),
        None => run(),
    });
}

/// Work that goes on although it was told to stop.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Overrun {
    /// Why it was told.
    pub stop: Stop,
    /// How long ago that was.
    pub time: Duration,
    /// Whether it has taken twice the memory that it may.
    pub endangers_the_machine: bool,
}

/// Calls `run` while another thread halts `control` at a limit, and from then on calls `on_overrun` every few
/// milliseconds. The limit on memory is held against the growth of the whole process.
pub fn watch_with(limits: Limits, control: &Control, on_overrun: &(dyn Fn(Overrun) + Sync), run: &mut dyn FnMut()) {
    let began = Instant::now();
    // An allocator needs some room of its own, which no search meters.
    let slack = limits.memory / 8 + (16 << 20);
    let ceiling = resident_bytes().saturating_add(limits.memory).saturating_add(slack);
    let (running, finished) = mpsc::channel::<()>();
    let watch_until_finished = move || {
        let mut halted_at = None;
        while finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            let resident = resident_bytes();
            if interrupted() {
                control.halt(Stop::Interrupted);
            } else if resident > ceiling {
                control.halt(Stop::Memory);
            } else if limits.time.is_some_and(|time| began.elapsed() > time.saturating_add(LATENESS)) {
                control.halt(Stop::Time);
            }
            if let Some(stop) = control.halted() {
                let time = halted_at.get_or_insert_with(Instant::now).elapsed();
                let endangers_the_machine = resident / 2 > ceiling.saturating_add(64 << 20);
                on_overrun(Overrun { stop, time, endangers_the_machine });
            }
        }
    };
    std::thread::scope(|scope| {
        // Dropping this ends the watcher, also if the work panics.
        let _running = running;
        // Without a watcher the work still keeps to its own limits.
        let _ = std::thread::Builder::new().spawn_scoped(scope, watch_until_finished);
        run();
    });
}

/// The last resort, for a strategy that never calls its run again.
fn end_process(label: &str, control: &Control, stop: Stop) -> ! {
    let best = control.best().map_or("none".into(), |best| best.to_string());
    console::report([Failure::new(format!(
        "{label} was told to stop ({stop}) and went on; its best total was {best}"
    ))]);
    end_if_interrupted();
    std::process::exit(Exit::Limit as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::hint::black_box;

    /// Takes a mebibyte at a time, up to 400 of them, while `go_on` holds.
    fn hoard(go_on: impl Fn() -> bool) -> usize {
        let mut blocks = Vec::new();
        while blocks.len() < 400 && go_on() {
            std::thread::sleep(POLL / 2);
            blocks.push(black_box(vec![1u8; 1 << 20]));
        }
        blocks.len()
    }

    #[test]
    fn memory_that_a_strategy_takes_by_itself_stops_it() {
        let control = Control::default();
        let limits = Limits::default().with_memory(16 << 20);
        watch("hoarder", limits, &control, None, &mut || assert!(hoard(|| control.halted().is_none()) < 400));
        assert_eq!(control.halted(), Some(Stop::Memory));
    }

    /// The process ends, so this test starts itself again as that process.
    #[test]
    fn a_strategy_that_never_stops_ends_the_process() {
        const VARIABLE: &str = "SHARKLAB_TEST_IGNORED_LIMIT";
        match std::env::var(VARIABLE).as_deref() {
            Ok("time") => {
                let limits = Limits::default().with_time(POLL);
                return watch("deaf", limits, &Control::default(), Some(POLL), &mut || std::thread::sleep(6 * GRACE));
            }
            Ok("memory") => {
                let limits = Limits::default().with_memory(1 << 20);
                return watch("deaf", limits, &Control::default(), Some(Duration::MAX), &mut || {
                    assert!(hoard(|| true) < 400)
                });
            }
            _ => {}
        }
        for limit in ["time", "memory"] {
            let mut command = std::process::Command::new(std::env::current_exe().unwrap());
            let output = command.args(["never_stops", "--nocapture"]).env(VARIABLE, limit).output().unwrap();
            let errors = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(3), "{errors}");
            assert!(errors.contains(&format!("deaf was told to stop ({limit}) and went on")), "{errors}");
        }
    }
}
