//! Trying a program on many boards at once, and remembering every result.

use super::Oracle;
use super::program::{Program, Reply, Verdict};
use crate::console::Progress;
use crate::failure::Failure;
use sharklab_rules::{Board, Puzzle, Rules, Value};
use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) puzzle: Puzzle,
    pub(crate) expected: Value,
    pub(crate) reply: Reply,
    pub(crate) verdict: Verdict,
}

impl Trial {
    pub(super) fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }
}

pub(super) struct Bench<'a> {
    pub(super) oracle: &'a Oracle,
    pub(super) rules: &'a Rules,
    program: &'a Program,
    threads: usize,
    progress: Progress,
    tried: HashSet<Board>,
    pub(super) trials: Vec<Trial>,
    /// Boards whose answer could not be proved quickly.
    pub(super) skipped: usize,
}

/// What the threads of one round share.
struct Round<I> {
    boards: I,
    /// By place in the series: a trial, a board that was skipped, or a failure to run.
    results: Vec<(usize, Result<Option<Trial>, Failure>)>,
    over: bool,
}

impl<'a> Bench<'a> {
    pub(super) fn new(program: &'a Program, rules: &'a Rules, oracle: &'a Oracle, threads: usize) -> Self {
        Bench {
            oracle,
            rules,
            program,
            threads,
            progress: Progress::new(),
            tried: HashSet::new(),
            trials: Vec::new(),
            skipped: 0,
        }
    }

    /// Tries the boards that are new, in order, up to the first trial for which `enough` holds, and gives that one.
    ///
    /// Trials that other threads had begun beyond it are dropped, so that the number of threads changes no result.
    pub(super) fn try_until(
        &mut self,
        activity: &str,
        boards: impl Iterator<Item = Board> + Send,
        enough: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Trial>, Failure> {
        let (mut offered, before) = (HashSet::new(), self.trials.len());
        let boards = boards.filter(|board| !self.tried.contains(board) && offered.insert(board.clone())).enumerate();
        let round = Mutex::new(Round { boards, results: Vec::new(), over: false });
        let lock = || round.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || Some(lock()).filter(|round| !round.over).and_then(|mut round| round.boards.next());
        let work = || {
            while let Some((place, board)) = next() {
                self.progress.show(|| format!("{activity}: {} boards so far", before + place));
                let result = self.trial(board);
                let mut round = lock();
                round.over |= result.as_ref().map_or(true, |trial| trial.as_ref().is_some_and(&enough));
                round.results.push((place, result));
            }
        };
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            (1..self.threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, work)));
            work();
        });

        let mut results = round.into_inner().unwrap_or_else(PoisonError::into_inner).results;
        results.sort_by_key(|(place, _)| *place);
        for (_, result) in results {
            let Some(trial) = result? else {
                self.skipped += 1;
                continue;
            };
            self.tried.insert(trial.puzzle.board().clone());
            self.trials.push(trial.clone());
            if enough(&trial) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn trial(&self, board: Board) -> Result<Option<Trial>, Failure> {
        let puzzle = Puzzle::new(board, self.rules.clone()).map_err(Failure::new)?;
        let Some(expected) = self.oracle.answer(&puzzle) else { return Ok(None) };
        let reply = self.program.run(&puzzle.board().to_string())?;
        Ok(Some(Trial { verdict: reply.verdict(expected), puzzle, expected, reply }))
    }

    /// Tries boards for evidence. Each time-out costs the whole wait, so it stops after a few.
    pub(super) fn gather(&mut self, boards: Vec<Board>) -> Result<(), Failure> {
        const MOST_TIMEOUTS: usize = 5;
        for group in boards.chunks(self.threads.clamp(2, MOST_TIMEOUTS) * if self.timeouts() > 0 { 1 } else { 4 }) {
            if self.timeouts() >= MOST_TIMEOUTS {
                break;
            }
            self.try_until("diagnosing", group.iter().cloned(), |_| false)?;
        }
        Ok(())
    }

    fn timeouts(&self) -> usize {
        self.trials.iter().filter(|trial| trial.verdict == Verdict::Timeout).count()
    }

    /// Boards that no hunt has tried, under the rules of this check.
    pub(super) fn fresh(&self, seed: u64) -> impl Iterator<Item = Puzzle> + use<'a> {
        let rules = self.rules;
        sharklab_rules::probe::challenges(rules.game(), !seed)
            .filter_map(move |board| Puzzle::new(board, rules.clone()).ok())
    }
}
