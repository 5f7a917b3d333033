//! Finding the processes of a run that have left its group, as `timeout` does. They still have its environment.

use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const VARIABLE: &str = "SHARKLAB_RUN";

/// The start of a variable that only one run's processes have, or only those of this check.
pub(crate) struct Mark(String);

impl Mark {
    pub(crate) fn of_all_runs() -> Self {
        Mark(format!("{VARIABLE}={}-", std::process::id()))
    }

    pub(super) fn put_on(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}-{}-", std::process::id(), RUNS.fetch_add(1, Relaxed));
        command.env(VARIABLE, &value);
        Mark(format!("{VARIABLE}={value}"))
    }

    /// Ends every process that has it. Only Linux shows their environments, and on Windows none can leave its job.
    pub(crate) fn end_bearers(&self) {
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Signal, kill_process};
            let bearer = |process: std::fs::DirEntry| {
                let id = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
                let environment = std::fs::read(process.path().join("environ")).ok()?;
                environment.split(|&byte| byte == 0).any(|entry| entry.starts_with(self.0.as_bytes())).then_some(id)
            };
            // One may start another while they are being listed.
            const ROUNDS: usize = 10;
            for _ in 0..ROUNDS {
                let bearers = std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(bearer);
                if bearers.filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
                    break;
                }
            }
        }
    }
}
