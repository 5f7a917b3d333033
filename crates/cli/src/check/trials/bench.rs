//! Trying a program on many boards at once, and remembering every result.

use super::pool::Pool;
use super::program::Program;
use super::reply::{Reply, Verdict};
use super::timekeeper::{Timed, Timekeeper, Wait};
use crate::console::Progress;
use crate::signals::interrupted;
use crate::threads::on_threads;
use sharklab_engine::catalog::{Puzzle, Rules};
use sharklab_engine::{Failure, Oracle};
use sharklab_rules::Value;
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// Gathering evidence ends after this many runs have stalled, since each costs a wait.
const MOST_STALLS: usize = 4;
/// A board with this many cells is heavy.
const HEAVY_CELLS: usize = 100;

/// Whether a program, or a model of one, may take long on `puzzle`.
pub(crate) fn is_heavy(puzzle: &Puzzle) -> bool {
    puzzle.board().size().is_some_and(|(rows, cols)| rows * cols >= HEAVY_CELLS)
}

/// One run of the program on one board.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) puzzle: Puzzle,
    pub(crate) expected: Value,
    pub(crate) reply: Reply,
    pub(crate) verdict: Verdict,
}

impl Trial {
    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    /// Whether the judge would reject it, if only for what it printed beside its answer.
    pub(crate) fn is_rejected(&self) -> bool {
        self.failed() || self.reply.has_extra_output()
    }

    /// Whether it lacks the right answer. Of a run that stalled, that is not known.
    pub(crate) fn failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Passed | Verdict::Stalled)
    }
}

pub(crate) struct Bench<'a> {
    pub(crate) oracle: &'a Oracle,
    pub(crate) rules: &'a Rules,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) trials: Vec<Trial>,
    /// How many boards had an answer that could not be proved quickly.
    pub(crate) skipped: usize,
    pub(crate) program: &'a Program,
    timekeeper: Timekeeper,
    pool: Pool,
    /// The text of the board of each trial.
    tried: HashSet<String>,
}

/// A series of boards to try in order.
type Series<'s> = &'s mut (dyn Iterator<Item = Puzzle> + Send);
/// Says of a trial whether the series ends with it.
type Enough<'s> = &'s (dyn Fn(&Trial) -> bool + Sync);

impl<'a> Bench<'a> {
    pub(crate) fn new(
        program: &'a Program,
        limit: Duration,
        rules: &'a Rules,
        oracle: &'a Oracle,
        seed: u64,
        threads: usize,
    ) -> Self {
        Bench {
            oracle,
            rules,
            seed,
            threads,
            trials: Vec::new(),
            skipped: 0,
            program,
            timekeeper: Timekeeper::new(limit),
            pool: Pool::new(rules.clone(), !seed),
            tried: HashSet::new(),
        }
    }

    /// How long the program may take on one board.
    pub(crate) fn limit(&self) -> Duration {
        self.timekeeper.limit
    }

    /// Some hundreds of boards that have not been tried, most of them small.
    pub(crate) fn fresh(&self) -> impl Iterator<Item = Puzzle> {
        let puzzles = self.pool.puzzles().take_while(|_| !interrupted());
        puzzles.filter(|puzzle| !self.tried.contains(&puzzle.board().to_string()))
    }

    /// Gives the first trial of these boards that `fails`. If there is none, the program has ended on all within its limit.
    pub(crate) fn hunt(&mut self, puzzles: Series, fails: Enough) -> Result<Option<Trial>, Failure> {
        let mut failure = self.try_series("checking", puzzles, Wait::Full, fails)?;
        while failure.is_none() {
            let stalled = self.forget(|trial| trial.verdict == Verdict::Stalled);
            if stalled.is_empty() {
                break;
            }
            failure = self.try_series("checking", &mut stalled.into_iter(), Wait::Full, fails)?;
        }
        Ok(failure)
    }

    /// Tries boards up to the first trial that is `enough`, and gives that one. It gives up after a few stalls.
    pub(crate) fn try_until(
        &mut self,
        activity: &str,
        puzzles: Series,
        enough: Enough,
    ) -> Result<Option<Trial>, Failure> {
        let stalls = AtomicUsize::new(0);
        let ends_series = |trial: &Trial| {
            enough(trial) || (trial.verdict == Verdict::Stalled && stalls.fetch_add(1, SeqCst) + 1 >= MOST_STALLS)
        };
        Ok(self.try_series(activity, puzzles, Wait::Brief, &ends_series)?.filter(enough))
    }

    /// Tries boards for evidence. They should come in order of size, since it gives up after a few stalls.
    pub(crate) fn gather(&mut self, puzzles: Vec<Puzzle>) -> Result<(), Failure> {
        self.try_until("diagnosing", &mut puzzles.into_iter(), &|_| false).map(drop)
    }

    /// Tries boards for evidence, and finds out on the way whether the program can run out of time.
    pub(crate) fn gather_in_full(&mut self, puzzles: Vec<Puzzle>) -> Result<(), Failure> {
        let stalls = AtomicUsize::new(0);
        let stalls_too_often =
            |trial: &Trial| trial.verdict == Verdict::Stalled && stalls.fetch_add(1, SeqCst) + 1 >= 2 * MOST_STALLS;
        self.try_series("diagnosing", &mut puzzles.into_iter(), Wait::Full, &stalls_too_often).map(drop)
    }

    /// Tries one board with the whole limit, even if it has stalled before.
    pub(crate) fn try_in_full(&mut self, puzzle: Puzzle) -> Result<(), Failure> {
        self.forget(|trial| trial.verdict == Verdict::Stalled && trial.puzzle == puzzle);
        self.timekeeper.offer_limit_again();
        self.try_series("shrinking", &mut std::iter::once(puzzle), Wait::Full, &|_| false).map(drop)
    }

    /// Drops some trials, and gives their boards.
    fn forget(&mut self, is_dropped: impl Fn(&Trial) -> bool) -> Vec<Puzzle> {
        let dropped = self.trials.extract_if(.., |trial| is_dropped(trial));
        let puzzles: Vec<Puzzle> = dropped.map(|trial| trial.puzzle).collect();
        for puzzle in &puzzles {
            self.tried.remove(&puzzle.board().to_string());
        }
        puzzles
    }

    /// Tries the boards that are new, up to the first trial that is `enough`, and gives that one.
    ///
    /// Trials that other threads made beyond it are dropped, so that the number of threads changes no result. Those made
    /// while the program hung on one board are kept, since they took long to get.
    fn try_series(
        &mut self,
        activity: &str,
        puzzles: Series,
        wait: Wait,
        enough: Enough,
    ) -> Result<Option<Trial>, Failure> {
        let mut last: Option<Trial> = None;
        let mut error = None;
        for (result, is_enough) in self.run_in_parallel(activity, puzzles, wait, enough) {
            let trial = match result {
                Ok(Some(trial)) => trial,
                Ok(None) => {
                    self.skipped += 1;
                    continue;
                }
                // After Ctrl-C, a failure that another thread has found must not be lost.
                Err(failure) => {
                    error = Some(failure);
                    continue;
                }
            };
            self.tried.insert(trial.puzzle.board().to_string());
            self.trials.push(trial.clone());
            if is_enough && last.get_or_insert(trial).verdict != Verdict::Timeout {
                break;
            }
        }
        error.map_or(Ok(last), Err)
    }

    /// The result of each board in order, and whether it is `enough`. A board that was skipped has no trial.
    fn run_in_parallel(
        &self,
        activity: &str,
        puzzles: Series,
        wait: Wait,
        enough: Enough,
    ) -> Vec<(Result<Option<Trial>, Failure>, bool)> {
        let mut offered = self.tried.clone();
        let queue = Mutex::new(puzzles.filter(|puzzle| offered.insert(puzzle.board().to_string())).enumerate());
        let results = Mutex::new(Vec::new());
        let last_place = AtomicUsize::new(usize::MAX);
        let progress = Progress::new();
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();

        let work = || {
            while last_place.load(SeqCst) == usize::MAX
                && let Some((place, puzzle)) = next()
            {
                progress.show(|| format!("{activity}: {} boards so far", self.trials.len() + place));
                let is_needed = || place <= last_place.load(SeqCst);
                let result = self.trial(puzzle, wait, &is_needed);
                if !is_needed() {
                    break;
                }
                let is_enough = result.as_ref().map_or(true, |trial| trial.as_ref().is_some_and(enough));
                if is_enough {
                    last_place.fetch_min(place, SeqCst);
                }
                results.lock().unwrap_or_else(PoisonError::into_inner).push((place, (result, is_enough)));
            }
        };
        on_threads(self.threads, work);

        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_by_key(|(place, _)| *place);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn trial(&self, puzzle: Puzzle, wait: Wait, is_needed: &dyn Fn() -> bool) -> Result<Option<Trial>, Failure> {
        let Some(answer) = self.oracle.answer(&puzzle) else { return Ok(None) };
        let Some(expected) = answer.to_value(0).filter(|_| answer.decimals() == 0) else {
            let failure = Failure::new(format!("`check` compares whole numbers, and a board has the answer {answer}"));
            return Err(failure.help("check under rules and on boards whose costs are whole"));
        };
        let (verdict, reply) = match self.timekeeper.run(self.program, &puzzle.board().to_string(), wait, is_needed)? {
            Timed::Settled(reply) => (reply.verdict(expected), reply),
            Timed::Stalled(reply) => (Verdict::Stalled, reply),
        };
        Ok(Some(Trial { puzzle, expected, reply, verdict }))
    }
}
