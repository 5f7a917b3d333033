//! Holding every input against its stored snapshot.

use super::expectation;
use super::folder::{Folder, clash};
use super::stored::Stored;
use crate::console::Progress;
use crate::input;
use crate::output::{Files, Output};
use crate::signals::{Listener, interrupted};
use crate::threads::on_threads;
use sharklab_engine::scenario::Scenario;
use sharklab_engine::snapshot::{Snapshot, headlines};
use sharklab_engine::{Engine, Expectation, Failure};
use sharklab_rules::Total;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What to inspect.
pub(crate) struct Scope<'a> {
    /// The inputs as the user named them.
    pub(crate) arguments: &'a [PathBuf],
    /// The names of the files that were read, and have no board to pin.
    pub(crate) variants: &'a [String],
    pub(crate) folder: &'a Path,
    /// Every snapshot is claimed here, so that no report takes its place.
    pub(crate) files: &'a Files,
    /// Whether every input could be read. If not, a snapshot that seems an orphan may be that of an unread one.
    pub(crate) is_complete: bool,
}

/// How a stored snapshot stands to its input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    Same,
    Changed,
    Missing,
    /// Its input is gone.
    Orphaned,
}

/// One snapshot's file, with what it holds and what it should hold.
pub(crate) struct Finding {
    pub(crate) path: PathBuf,
    stored: Option<Stored>,
    /// An orphan has no scenario.
    fresh: Option<Fresh>,
}

struct Fresh {
    scenario: Scenario,
    snapshot: Snapshot,
    file: Stored,
}

/// A snapshot to take, and where it is kept.
#[derive(Clone)]
struct Job {
    path: PathBuf,
    name_in_header: String,
    scenario: Scenario,
}

impl Finding {
    fn new(job: Job, engine: &Engine) -> Result<Self, Failure> {
        let Job { path, name_in_header, scenario } = job;
        let stored = Stored::read(&path)?;
        if stored.as_ref().is_some_and(|stored| !stored.is_ours()) {
            let message =
                format!("{} is no snapshot of sharklab's, and {} would take its place", path.display(), scenario.name);
            return Err(Failure::new(message).help("rename the scenario, choose another --dir, or remove that file"));
        }
        let snapshot = engine.snapshot(&scenario).map_err(|failure| failure.about(&scenario.name))?;
        let file = Stored::new(&name_in_header, &snapshot.text, stored.as_ref());
        Ok(Finding { path, stored, fresh: Some(Fresh { scenario, snapshot, file }) })
    }

    pub(crate) fn standing(&self) -> Standing {
        match (&self.stored, &self.fresh) {
            (Some(stored), Some(fresh)) if stored.matches(&fresh.file) => Standing::Same,
            (Some(_), Some(_)) => Standing::Changed,
            (None, Some(_)) => Standing::Missing,
            (Some(_), None) => Standing::Orphaned,
            // It was an orphan, and has been removed.
            (None, None) => Standing::Same,
        }
    }

    /// Whether there is nothing to report.
    pub(crate) fn is_in_order(&self) -> bool {
        self.standing() == Standing::Same && *self.expectation() == Expectation::Holds
    }

    /// Whether its header names another input, as it does after a move.
    pub(super) fn has_moved(&self) -> bool {
        self.stored
            .as_ref()
            .zip(self.fresh.as_ref())
            .is_some_and(|(stored, fresh)| stored.input() != fresh.file.input())
    }

    /// Its input, or the file itself if that is an orphan.
    pub(super) fn name(&self) -> String {
        self.fresh.as_ref().map_or_else(|| self.path.display().to_string(), |fresh| fresh.scenario.name.clone())
    }

    pub(super) fn old_text(&self) -> &str {
        self.stored.as_ref().map_or("", |stored| &stored.text)
    }

    pub(super) fn new_text(&self) -> &str {
        self.fresh.as_ref().map_or("", |fresh| &fresh.file.text)
    }

    /// What matters about it, the weightiest first.
    pub(super) fn headlines(&self) -> Vec<String> {
        let mut headlines = match self.standing() {
            Standing::Same if self.has_moved() => vec!["moved: only its header changes".into()],
            Standing::Same => Vec::new(),
            Standing::Changed => headlines(self.old_text(), self.new_text()),
            Standing::Missing => vec![format!("missing: there is no {}", self.path.display())],
            Standing::Orphaned => vec!["orphaned: its scenario is gone".into()],
        };
        let expected = self.fresh.as_ref().and_then(|fresh| fresh.scenario.expected).unwrap_or_default();
        match self.expectation() {
            Expectation::Holds => {}
            Expectation::Broken(_, answer) => {
                let found = answer.map_or("another".into(), |answer| answer.to_string());
                headlines.push(format!("[expect] is broken: it says {expected}, and the answer is {found}"));
            }
            Expectation::Undecided(..) => headlines.push(format!("[expect] is undecided: it says {expected}")),
        }
        headlines
    }

    pub(crate) fn expectation(&self) -> &Expectation {
        self.fresh.as_ref().map_or(&Expectation::Holds, |fresh| &fresh.snapshot.expectation)
    }

    /// Writes `answer` into the scenario's file. The snapshot is taken again, since it remarks on a broken expectation.
    pub(crate) fn update_expectation(&mut self, answer: Total, engine: &Engine) -> Result<(), Failure> {
        let Some(fresh) = &self.fresh else { return Ok(()) };
        expectation::rewrite(&input::path_of(&fresh.scenario.name), answer)?;
        let scenario = Scenario { expected: Some(answer), ..fresh.scenario.clone() };
        let name_in_header = fresh.file.input().unwrap_or_default();
        *self = Finding::new(Job { path: self.path.clone(), name_in_header, scenario }, engine)?;
        Ok(())
    }

    /// Makes the file what it should be: it is written, or removed if it is an orphan.
    pub(crate) fn accept(&mut self) -> Result<(), Failure> {
        // Ctrl-C must not leave a temporary file among the snapshots.
        let _listener = Listener::new();
        let unwritable = |error| Failure::unwritable(self.path.display(), error);
        match &self.fresh {
            Some(fresh) => {
                std::fs::create_dir_all(self.path.parent().unwrap_or(Path::new("."))).map_err(unwritable)?;
                Output::open(Some(&self.path), &Files::default())?.finish_with(fresh.file.contents())?;
            }
            None => std::fs::remove_file(&self.path).map_err(unwritable)?,
        }
        self.stored = Stored::read(&self.path)?;
        Ok(())
    }
}

/// The findings for all inputs in their order, and then the orphans.
pub(crate) struct Inspection {
    pub(crate) findings: Vec<Finding>,
    /// One input that fails does not stop the rest.
    pub(crate) failures: Vec<Failure>,
}

impl Inspection {
    pub(crate) fn of(scenarios: &[Scenario], scope: &Scope, threads: usize, engine: &Engine) -> Result<Self, Failure> {
        let is_sample = |name: &str| engine.catalog().samples().any(|(_, sample)| sample.name == name);
        let folder = Folder::read(scope.folder, scope.arguments, is_sample)?;
        let mut inspection = Inspection { findings: Vec::new(), failures: Vec::new() };
        let mut pinned: HashMap<PathBuf, &str> = HashMap::new();
        let mut jobs = Vec::new();
        for scenario in scenarios {
            let path = match folder.snapshot_of(&scenario.name) {
                Ok(path) => path,
                Err(failure) => {
                    inspection.failures.push(failure);
                    continue;
                }
            };
            match pinned.get(&path) {
                Some(&other) if other == scenario.name => {}
                Some(&other) => inspection.failures.push(clash(other, &scenario.name, &path)),
                None => {
                    scope.files.will_read(&path)?;
                    pinned.insert(path.clone(), &scenario.name);
                    let name_in_header = folder.name_in_header(&scenario.name);
                    jobs.push(Job { path, name_in_header, scenario: scenario.clone() });
                }
            }
        }

        let has_clash = !inspection.failures.is_empty();
        for result in take_all(&jobs, threads, engine) {
            match result {
                Ok(finding) => inspection.findings.push(finding),
                Err(failure) => inspection.failures.push(failure),
            }
        }
        if scope.is_complete && !has_clash {
            let orphans = folder.orphans(&pinned, scope.variants);
            inspection.failures.extend(orphans.doubts);
            for path in orphans.paths {
                scope.files.will_read(&path)?;
                inspection.findings.push(Finding { stored: Stored::read(&path)?, path, fresh: None });
            }
        }
        Ok(inspection)
    }
}

/// Takes the snapshots on several threads, and gives them in the order of `jobs`.
fn take_all(jobs: &[Job], threads: usize, engine: &Engine) -> Vec<Result<Finding, Failure>> {
    let results: Vec<OnceLock<_>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let progress = Progress::new();
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(job) = jobs.get(index).filter(|_| !interrupted()) else { return };
            progress.show(|| format!("[{}/{}] {}", index + 1, jobs.len(), job.scenario.name));
            results[index].get_or_init(|| Finding::new(job.clone(), engine));
        }
    };
    on_threads(threads.min(jobs.len()), work);
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
