//! A line on standard error that says how far long work has come. It shows only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use sharklab_engine::render::text::printable;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Work that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(400);
const BETWEEN_UPDATES: Duration = Duration::from_millis(50);

struct Line {
    /// When each piece of work began that is under way, the outermost first.
    began: Vec<Instant>,
    /// The time since the first of those at which to update the line.
    due: Duration,
    bar: Option<ProgressBar>,
}

static LINE: Mutex<Line> = Mutex::new(Line { began: Vec::new(), due: QUIET, bar: None });

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A piece of work that may show progress. The line goes when the last one ends.
pub(crate) struct Progress(());

impl Progress {
    pub(crate) fn new() -> Self {
        line().began.push(Instant::now());
        Progress(())
    }

    pub(crate) fn show(&self, message: impl FnOnce() -> String) {
        show_progress(|_| message());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let mut line = line();
        line.began.pop();
        if line.began.is_empty() {
            line.due = QUIET;
            line.bar = None;
        }
    }
}

/// Updates the line, if that is due. `message` gets the time that the innermost work has taken.
pub(crate) fn show_progress(message: impl FnOnce(Duration) -> String) {
    let mut line = line();
    let Some(outermost) = line.began.first().map(Instant::elapsed).filter(|&time| time >= line.due) else { return };
    let message = printable(&message(line.began.last().map_or(outermost, Instant::elapsed)));
    line.due = outermost + BETWEEN_UPDATES;
    let style = || ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
    line.bar.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style())).set_message(message);
}

/// Takes the line away until its next update, so that something else can be printed.
pub(super) fn clear_progress() {
    line().bar = None;
}
