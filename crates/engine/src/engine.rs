//! The engine itself, and how it runs work under its host. Each kind of request has a module of its own.

use crate::catalog::{Catalog, Puzzle, Search};
use crate::failure::Failure;
use crate::host::{Host, Level, Note, Progress, Status, Work};
use sharklab_search::{Control, Limits, Outcome, Stop};
use std::sync::Arc;
use web_time::Instant;

/// A catalog and a host. A copy shares both.
#[derive(Clone)]
pub struct Engine {
    catalog: Arc<Catalog>,
    pub(crate) host: Arc<dyn Host>,
}

impl Engine {
    /// An engine whose notes go unheard.
    pub fn new(catalog: Catalog) -> Self {
        Engine { catalog: Arc::new(catalog), host: Arc::new(()) }
    }

    /// The same, with the built-in games and strategies.
    pub fn builtin() -> Self {
        Engine::new(Catalog::builtin())
    }

    /// The same catalog under another host.
    pub fn with_host(&self, host: Arc<dyn Host>) -> Self {
        Engine { catalog: self.catalog.clone(), host }
    }

    /// The games, strategies and measures.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub(crate) fn note(&self, text: impl Into<String>) {
        self.host.note(Note::new(Level::Note, text));
    }

    /// Tells the host of each mismatch, and gives what they come to.
    pub(crate) fn mismatches(&self, texts: impl IntoIterator<Item = String>) -> Status {
        let mut status = Status::Done;
        for text in texts {
            self.host.note(Note::new(Level::Mismatch, text));
            status = Status::Mismatch;
        }
        status
    }

    pub(crate) fn show(&self, label: &str) {
        self.host.progress(Progress { label, ..Progress::default() });
    }

    /// Searches under the host's watch. It fails if the search could not be carried out.
    pub(crate) fn search(
        &self,
        label: &str,
        search: &Search,
        puzzle: &Puzzle,
        limits: Limits,
    ) -> Result<Outcome, Failure> {
        carried_out(self.searching(label, limits, |control| puzzle.run(search, limits, control)))
    }

    /// Runs a search of any kind, which keeps to `limits` by itself.
    pub(crate) fn searching<T>(&self, label: &str, limits: Limits, search: impl FnOnce(&Control) -> T) -> T {
        let poll = |control: &Control| {
            self.pass_on_cancelling(control);
            self.host.progress(Progress { label, generated: Some(control.generated()), best: control.best() });
        };
        self.watched(Work { label, limits, control: &Control::polled(&poll), is_search: true }, search)
    }

    /// Runs other work, which [polls](Control::poll) often to learn whether it must stop. Its time counts from now.
    pub(crate) fn working<T>(&self, label: &str, limits: Limits, work: impl FnOnce(&Control) -> T) -> T {
        let began = Instant::now();
        let poll = |control: &Control| {
            self.pass_on_cancelling(control);
            if limits.time.is_some_and(|time| began.elapsed() > time) {
                control.halt(Stop::Time);
            }
        };
        self.watched(Work { label, limits, control: &Control::polled(&poll), is_search: false }, work)
    }

    pub(crate) fn pass_on_cancelling(&self, control: &Control) {
        if self.host.cancelled() {
            control.halt(Stop::Interrupted);
        }
    }

    fn watched<T>(&self, work: Work, run: impl FnOnce(&Control) -> T) -> T {
        let mut run = Some(run);
        let mut result = None;
        self.host.watch(work, &mut || result = run.take().map(|run| run(work.control)));
        result.expect("a host runs the work that it watches")
    }
}

/// Fails if a search could not be carried out, as when its formula has no finite value or its game failed.
pub(crate) fn carried_out(outcome: Outcome) -> Result<Outcome, Failure> {
    match outcome.error {
        Some(error) => Err(Failure::refused(error)),
        None => Ok(outcome),
    }
}
