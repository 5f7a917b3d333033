//! What the engine asks of a front end, and tells it.

use serde::Serialize;
use sharklab_rules::Total;
use sharklab_search::{Control, Limits};
use std::sync::{Mutex, PoisonError};

/// A front end, as the engine sees it. `()` is one that hears nothing and never cancels.
///
/// A search calls [`cancelled`](Host::cancelled) and [`progress`](Host::progress) on its own threads, at least every
/// 2,048 states. So they work where there is only one thread, and must be quick.
pub trait Host: Send + Sync {
    /// Whether to end the work with what there is.
    fn cancelled(&self) -> bool {
        false
    }

    /// Hears how far the work has come.
    fn progress(&self, _progress: Progress) {}

    /// Hears what there is to say beside a result.
    fn note(&self, _note: Note) {}

    /// Calls `run` once. A host that can watch work from outside, as by the memory of its process, does so meanwhile.
    fn watch(&self, _work: Work, run: &mut dyn FnMut()) {
        run();
    }
}

impl Host for () {}

/// A host that keeps the notes.
#[derive(Default)]
pub struct Notebook(Mutex<Vec<Note>>);

impl Notebook {
    /// The notes since the last call.
    pub fn take(&self) -> Vec<Note> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Host for Notebook {
    fn note(&self, note: Note) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(note);
    }
}

/// How far some work has come.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being done.
    pub label: &'a str,
    /// About how many states it has generated, if it is a search.
    pub generated: Option<u64>,
    /// The best total so far.
    pub best: Option<Total>,
}

/// A piece of work that has limits of its own.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Work<'a> {
    /// What is being done.
    pub label: &'a str,
    /// What it may use.
    pub limits: Limits,
    /// The means to end it.
    pub control: &'a Control<'a>,
    /// Whether it runs a strategy, which may be a user's and may fail to stop when it is told.
    pub is_search: bool,
}

/// Something to say beside a result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// How grave it is.
    pub level: Level,
    /// What it says. It may hold users' text as they wrote it.
    pub text: String,
    /// The field of a request that the text names in backticks, so that a front end can put its own name for that.
    pub option: Option<&'static str>,
}

/// How grave a [`Note`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// It is good to know.
    Note,
    /// The result may mislead without it.
    Warning,
    /// Two things disagree that should agree.
    Mismatch,
}

impl Note {
    /// A note that names no option.
    pub fn new(level: Level, text: impl Into<String>) -> Self {
        Note { level, text: text.into(), option: None }
    }

    pub(crate) fn naming(option: &'static str, text: String) -> Self {
        Note { option: Some(option), ..Note::new(Level::Note, text) }
    }

    /// Its text, with a front end's own name for the field of a request that it names.
    pub fn spelled(self, spell: impl Fn(&str) -> String) -> String {
        match self.option {
            Some(option) => self.text.replace(&format!("`{option}`"), &spell(option)),
            None => self.text,
        }
    }
}

/// What a result comes to. A later one is graver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// All is as it should be.
    Done,
    /// A limit left something open.
    Undecided,
    /// Something differs, or is wrong.
    Mismatch,
}
