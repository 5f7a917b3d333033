//! A line that says how far long work has come.

use crate::render::text::printable;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// Work that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(400);

/// A line on standard error that shows only on a terminal, and only once work has taken a while.
pub(crate) struct Progress {
    began: Instant,
    line: OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Progress { began: Instant::now(), line: OnceLock::new() }
    }

    pub(crate) fn show(&self, message: impl FnOnce() -> String) {
        if self.began.elapsed() < QUIET {
            return;
        }
        let line = self.line.get_or_init(|| {
            let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
            ProgressBar::new_spinner().with_style(style)
        });
        line.set_message(printable(&message()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(line) = self.line.get() {
            line.finish_and_clear();
        }
    }
}
