//! The engine's host during one request of the page.

use serde::Serialize;
use serde_json::json;
use sharklab_engine::render::text::json_line;
use sharklab_engine::{Host, Note, Notebook, Progress, Work};
use sharklab_rules::Total;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use web_time::Instant;

/// The time between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);
/// Each search has a limit of its own. This one is for all the work of a request.
const REQUEST_TIME: Duration = Duration::from_secs(300);

pub(crate) struct PageHost<R> {
    /// Sends a line of progress to the page, and says whether to go on.
    report: R,
    /// It watches the work from outside.
    warden: Arc<dyn Host>,
    began: Instant,
    latest: Mutex<Latest>,
    pub(crate) notebook: Notebook,
}

#[derive(Default, Serialize)]
struct Latest {
    label: String,
    generated: Option<u64>,
    best: Option<Total>,
    #[serde(skip)]
    reported_after: Duration,
    #[serde(skip)]
    is_cancelled: bool,
}

impl<R> PageHost<R> {
    pub(crate) fn new(report: R, warden: Arc<dyn Host>) -> Self {
        PageHost { report, warden, began: Instant::now(), latest: Mutex::default(), notebook: Notebook::default() }
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Fn(&str) -> bool + Send + Sync> Host for PageHost<R> {
    /// All work asks this often, so it is also when the page hears of progress.
    fn cancelled(&self) -> bool {
        let mut latest = self.latest();
        let elapsed = self.began.elapsed();
        if !latest.is_cancelled && elapsed > latest.reported_after + REPORT_INTERVAL {
            latest.reported_after = elapsed;
            let goes_on = (self.report)(&json_line(&json!({ "progress": *latest })));
            latest.is_cancelled = !goes_on || elapsed > REQUEST_TIME;
        }
        latest.is_cancelled
    }

    fn progress(&self, progress: Progress) {
        let mut latest = self.latest();
        progress.label.clone_into(&mut latest.label);
        latest.generated = progress.generated;
        latest.best = progress.best;
    }

    fn note(&self, note: Note) {
        self.notebook.note(note);
    }

    fn watch(&self, work: Work, run: &mut dyn FnMut()) {
        self.warden.watch(work, run);
    }
}
