//! Holding work to its limits from outside: the clock, Ctrl-C, and the memory that the whole process uses.

use crate::console::{self, Progress};
use crate::failure::{Exit, Failure};
use crate::render::number::compact;
use crate::signals::{Listener, interrupted};
use sharklab_search::{Control, Limits, Stop};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The time between two looks at the memory.
const POLL: Duration = Duration::from_millis(4);
/// A search keeps its own time. Only one that is this late is told from outside.
const LATENESS: Duration = Duration::from_millis(40);
/// How long a strategy may go on after it was told to stop. Freeing gigabytes takes seconds.
const GRACE: Duration = Duration::from_secs(10);

fn resident_bytes() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// The limits on time and memory, for work that is no search. The work asks often whether it must stop.
pub(crate) struct Watchdog {
    began: Instant,
    time: Option<Duration>,
    /// The most that the whole process may hold.
    ceiling: u64,
    resident: u64,
    measured_at: Instant,
    _listener: Listener,
}

impl Watchdog {
    /// Time and memory count from now.
    pub(crate) fn new(limits: Limits) -> Self {
        let resident = resident_bytes();
        // An allocator needs some room of its own, which no search meters.
        let slack = limits.memory / 8 + (16 << 20);
        Watchdog {
            began: Instant::now(),
            time: limits.time,
            ceiling: resident.saturating_add(limits.memory).saturating_add(slack),
            resident,
            measured_at: Instant::now(),
            _listener: Listener::new(),
        }
    }

    /// Why the work must stop now, if it must.
    pub(crate) fn stop(&mut self) -> Option<Stop> {
        if self.measured_at.elapsed() >= POLL {
            self.resident = resident_bytes();
            self.measured_at = Instant::now();
        }
        if interrupted() {
            Some(Stop::Interrupted)
        } else if self.resident > self.ceiling {
            Some(Stop::Memory)
        } else if self.time.is_some_and(|time| self.began.elapsed() > time) {
            Some(Stop::Time)
        } else {
            None
        }
    }

    /// Whether the process holds so much that waiting for the work to stop would endanger the machine.
    fn is_far_past_ceiling(&self) -> bool {
        self.resident / 2 > self.ceiling.saturating_add(64 << 20)
    }
}

/// Runs a search while another thread passes on Ctrl-C, shows progress, and watches for memory that is not metered.
pub(crate) fn watch<T>(label: &str, limits: Limits, search: impl FnOnce(&Control) -> T) -> T {
    let mut search = Some(search);
    let mut result = None;
    watch_with_grace(label, limits, GRACE, &mut |control| result = search.take().map(|search| search(control)));
    result.expect("the search has run")
}

fn watch_with_grace(label: &str, mut limits: Limits, grace: Duration, search: &mut dyn FnMut(&Control)) {
    limits.time = limits.time.map(|time| time.saturating_add(LATENESS));
    let control = Control::default();
    let mut watcher = Watcher { label, control: &control, watchdog: Watchdog::new(limits), grace };
    if interrupted() {
        control.halt(Stop::Interrupted);
    }
    let (searching, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        // Dropping this ends the watcher, also if the search panics.
        let _searching = searching;
        // Without a watcher the search still keeps to its own limits.
        let _ = std::thread::Builder::new().spawn_scoped(scope, || watcher.watch_until(finished));
        search(&control);
    });
}

/// The thread that watches one search.
struct Watcher<'a> {
    label: &'a str,
    control: &'a Control,
    watchdog: Watchdog,
    grace: Duration,
}

impl Watcher<'_> {
    fn watch_until(&mut self, finished: Receiver<()>) {
        let progress = Progress::new();
        let mut halted_at = None;
        while finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            if let Some(stop) = self.watchdog.stop() {
                self.control.halt(stop);
            }
            if let Some(stop) = self.control.halted() {
                let overdue = halted_at.get_or_insert_with(Instant::now).elapsed() > self.grace;
                if overdue || self.watchdog.is_far_past_ceiling() {
                    drop(progress);
                    self.end_process(stop);
                }
            }
            progress.show(|| {
                let states = compact(self.control.generated());
                let seconds = self.watchdog.began.elapsed().as_secs_f64();
                format!("{}: {states} states, best {}, {seconds:.1} s", self.label, self.best())
            });
        }
    }

    fn best(&self) -> String {
        self.control.best().map_or("none".into(), |best| best.to_string())
    }

    /// The last resort, for a strategy that never calls its run again.
    fn end_process(&self, stop: Stop) -> ! {
        let message =
            format!("{} was told to stop ({stop}) and went on; its best total was {}", self.label, self.best());
        console::report([Failure::new(message)]);
        let exit = if stop == Stop::Interrupted { Exit::Interrupted } else { Exit::Limit };
        std::process::exit(exit as i32)
    }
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
        let search = |control: &Control| {
            hoard(|| control.halted().is_none());
            control.halted()
        };
        assert_eq!(watch("hoarder", Limits::default().with_memory(16 << 20), search), Some(Stop::Memory));
    }

    /// The process ends, so this test starts itself again as that process.
    #[test]
    fn a_strategy_that_never_stops_ends_the_process() {
        const VARIABLE: &str = "SHARKLAB_TEST_IGNORED_LIMIT";
        match std::env::var(VARIABLE).as_deref() {
            Ok("time") => {
                let limits = Limits::default().with_time(POLL);
                return watch_with_grace("deaf", limits, POLL, &mut |_| std::thread::sleep(6 * GRACE));
            }
            Ok("memory") => {
                let limits = Limits::default().with_memory(1 << 20);
                return watch_with_grace("deaf", limits, Duration::MAX, &mut |_| assert!(hoard(|| true) < 400));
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
