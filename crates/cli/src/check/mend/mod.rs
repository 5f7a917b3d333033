//! Looking for a change of one line after which a program passes every board.
//!
//! The changes come from the tokens alone (`slips.rs`, `names.rs`, `phrases.rs`). Each is built as cheaply as can be (`together.rs`) and
//! tried on a few boards (`screen.rs`). One that passes those is built as the judge would, and checked in full.

mod change;
mod code;
mod guard;
mod names;
mod phrases;
mod screen;
mod slips;
mod together;

use super::source::{Built, Draft, Selector, SourceFile};
use super::trials::{Bench, Trial};
use super::{Settings, puzzles};
use crate::console::{Progress, note};
use crate::threads::on_threads;
use change::Change;
use code::Code;
use screen::{Screen, Sifted};
use serde::Serialize;
use sharklab_engine::Failure;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, RwLock};
use std::time::{Duration, Instant};
use together::Together;

/// A mend must also pass so many boards that have had no part in choosing it.
const FRESH_BOARDS: usize = 200;
/// Listing the changes of a longer program would take too long.
const MOST_TOKENS: usize = 10_000;

/// A change with which the program has passed every board.
#[derive(Serialize)]
pub(super) struct Mend {
    /// Counted from 1.
    pub(super) line: usize,
    /// The whole line or, for a swap, both lines.
    pub(super) before: String,
    /// It is empty if the line is to go.
    pub(super) after: String,
    #[serde(skip)]
    pub(super) boards: usize,
}

/// What came of a search.
pub(super) enum Mending {
    Found(Mend),
    NotFound {
        tried: usize,
        changes: usize,
    },
    /// There was no search, for this reason.
    Declined(String),
}

/// Some changes that share a build.
struct Batch {
    changes: Vec<Change>,
    /// How many times the brief limit they get. It grows for those that a limit has stopped.
    patience: u32,
}

struct Search<'a> {
    source: &'a SourceFile,
    code: Code<'a>,
    bench: &'a Bench<'a>,
    settings: &'a Settings,
    screen: Screen,
    began: Instant,
    queue: Mutex<VecDeque<Batch>>,
    tried: AtomicUsize,
    /// A full check holds this alone, so that it has the processors to itself.
    turn: RwLock<()>,
    mend: OnceLock<Mend>,
}

/// Tries changes of `source`, on which `bench` has found failures. A full check may run past the time for that.
pub(super) fn search(source: &SourceFile, bench: &Bench, settings: &Settings) -> Result<Mending, Failure> {
    let code = Code::of(source);
    if let Some(reason) = reason_to_decline(&code) {
        return Ok(Mending::Declined(reason));
    }
    let time = humantime::format_duration(settings.mend_time);
    note(format!("looking for a line to mend, for about {time}; Ctrl-C gives the report at once"));
    let changes = slips::changes(&code);
    let count = changes.len();
    let batches = match source.selector() {
        Some(selector) => together::batches(&code, changes, selector),
        None => changes.into_iter().map(|change| vec![change]).collect(),
    };
    let search = Search {
        source,
        code,
        bench,
        settings,
        screen: Screen::new(&bench.trials, bench.limit()),
        began: Instant::now(),
        queue: Mutex::new(batches.into_iter().map(|changes| Batch { changes, patience: 1 }).collect()),
        tried: AtomicUsize::new(0),
        turn: RwLock::default(),
        mend: OnceLock::new(),
    };
    let progress = Progress::new();
    let work = || {
        while let Some(batch) = search.next() {
            search.try_batch(batch, &|| {
                let left = search.time_left().as_secs();
                progress.show(|| {
                    format!("looking for a mend: {} of {count} changes, {left} s left", search.tried.load(Relaxed))
                });
            })?;
        }
        Ok(())
    };
    on_threads(settings.threads, work).into_iter().collect::<Result<(), Failure>>()?;
    let not_found = Mending::NotFound { tried: search.tried.into_inner(), changes: count };
    Ok(search.mend.into_inner().map_or(not_found, Mending::Found))
}

fn reason_to_decline(code: &Code) -> Option<String> {
    if code.lines.iter().map(|line| line.tokens.len()).sum::<usize>() > MOST_TOKENS {
        return Some(format!("the program has over {MOST_TOKENS} tokens"));
    }
    let line = code.lines.iter().find(|line| guard::may_do_harm(line, code.text))?;
    let number = code.line_number(line.span.start);
    Some(format!("line {number} may change your files or start a process. Comment it out, and check again"))
}

impl Search<'_> {
    fn queue(&self) -> MutexGuard<'_, VecDeque<Batch>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn time_left(&self) -> Duration {
        self.settings.mend_time.saturating_sub(self.began.elapsed())
    }

    fn is_over(&self) -> bool {
        self.mend.get().is_some() || self.time_left().is_zero()
    }

    fn next(&self) -> Option<Batch> {
        self.queue().pop_front().filter(|_| !self.is_over())
    }

    fn try_batch(&self, batch: Batch, show_progress: &dyn Fn()) -> Result<(), Failure> {
        let patience = batch.patience;
        let Some((mut built, changes)) = self.build(batch)? else { return Ok(()) };
        let mut stalled = Vec::new();
        for (number, change) in changes.into_iter().enumerate() {
            show_progress();
            built.program.environment = vec![(Selector::VARIABLE, number.to_string())];
            let turn = self.turn.read();
            if self.is_over() {
                return Ok(());
            }
            let sifted = self.screen.sift(&built.program, patience)?;
            drop(turn);
            self.tried.fetch_add(usize::from(patience == 1), Relaxed);
            match sifted {
                Sifted::Passed => self.check_in_full(&change)?,
                Sifted::Stalled => stalled.push(change),
                Sifted::Failed => {}
            }
        }
        if !stalled.is_empty() {
            self.queue().push_back(Batch { changes: stalled, patience: 8 * patience });
        }
        Ok(())
    }

    /// Builds those of the changes that compile. If the compiler does not say which those are, each half is tried later.
    fn build(&self, Batch { mut changes, patience }: Batch) -> Result<Option<(Built, Vec<Change>)>, Failure> {
        while !changes.is_empty() && !self.is_over() {
            let count = changes.len();
            let selector = self.source.selector().filter(|_| count > 1);
            let together = selector.map(|selector| Together::new(&self.code, &changes, selector));
            let text = together.as_ref().map_or_else(|| changes[0].applied_to(self.code.text), |all| all.text.clone());
            changes = match (self.source.with_text(text).draft(self.bench.program, self.time_left())?, together) {
                (Draft::Built(built), _) => return Ok(Some((built, changes))),
                (Draft::HasErrorsOn(lines), Some(together)) => together.not_blamed(changes, &lines),
                (Draft::HasErrorsOn(_), None) => Vec::new(),
            };
            if self.is_over() {
                break;
            }
            self.tried.fetch_add(count - changes.len(), Relaxed);
            if changes.len() == count {
                self.queue().push_front(Batch { changes: changes.split_off(count / 2), patience });
            }
        }
        Ok(None)
    }

    /// Checks the changed program as its user would, and then on the boards that it failed before, and on fresh ones.
    fn check_in_full(&self, change: &Change) -> Result<(), Failure> {
        let _turn = self.turn.write();
        if self.mend.get().is_some() {
            return Ok(());
        }
        let (text, old) = (self.code.text, self.bench);
        let changed = self.source.with_text(change.applied_to(text));
        let Some(built) = changed.build_changed()? else { return Ok(()) };
        let mut bench =
            Bench::new(&built.program, old.limit(), old.rules, old.oracle, old.seed.wrapping_add(1), old.threads);
        let failed = old.trials.iter().filter(|trial| trial.is_rejected()).map(|trial| trial.puzzle.clone());
        let fresh = Vec::from_iter(bench.fresh().take(FRESH_BOARDS));
        if let Some(rejected) =
            bench.hunt(&mut puzzles(self.settings).chain(failed).chain(fresh), &Trial::is_rejected)?
        {
            self.screen.add(&rejected);
            return Ok(());
        }
        if self.passes_by_luck(&changed)? {
            return Ok(());
        }
        let lines = change.lines_in(text);
        self.mend.get_or_init(|| Mend {
            line: self.code.line_number(lines.start),
            before: text[lines.clone()].into(),
            after: change.applied_within(text, lines),
            boards: bench.trials.len(),
        });
        Ok(())
    }

    /// C and C++ may read past an array and still answer rightly. That is no mend, unless the program did so there before.
    fn passes_by_luck(&self, changed: &SourceFile) -> Result<bool, Failure> {
        let boards = self.screen.inputs();
        let Some(new) = changed.sanitize(&boards)? else { return Ok(false) };
        Ok(self.source.sanitize(&boards)?.is_none_or(|old| old.line.code != new.line.code))
    }
}
