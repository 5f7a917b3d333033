//! A few boards on which a changed program is tried first, since nearly every change fails one of them.

use crate::check::trials::{Program, Trial, Verdict, is_heavy};
use sharklab_engine::Failure;
use sharklab_rules::Value;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// It has so many of the boards that the program failed, and as many that it passed.
const BOARDS_OF_EACH_SORT: usize = 8;
/// Many changes make an endless loop. So a run first gets twice what the program took, and this much more.
const SPARE_TIME: Duration = Duration::from_millis(30);
/// A right program is taken to need this part of the limit on a heavy board.
const LIMIT_OVER_HEAVY_TIME: u32 = 30;

#[derive(Clone)]
struct Board {
    text: String,
    expected: Value,
    brief_limit: Duration,
}

#[derive(PartialEq)]
pub(super) enum Sifted {
    Passed,
    Failed,
    /// It was stopped before the judge's limit.
    Stalled,
}

pub(super) struct Screen {
    boards: Mutex<Vec<Board>>,
    /// How long the program takes as a rule.
    usual: Duration,
    limit: Duration,
}

impl Screen {
    pub(super) fn new(trials: &[Trial], limit: Duration) -> Self {
        let mut times =
            Vec::from_iter(trials.iter().filter(|trial| !trial.reply.was_stopped()).map(|trial| trial.reply.time));
        times.sort();
        let screen = Screen {
            boards: Mutex::default(),
            usual: times.get(times.len() / 2).copied().unwrap_or(SPARE_TIME),
            limit,
        };

        let mut trials = Vec::from_iter(trials.iter().filter(|trial| trial.verdict != Verdict::Stalled));
        trials.sort_by_key(|trial| (is_heavy(&trial.puzzle), trial.puzzle.complexity()));
        let (failed, mut passed): (Vec<&Trial>, Vec<&Trial>) =
            trials.into_iter().partition(|trial| trial.is_rejected());
        // Of the boards that it passed, the richest show best what a change has broken.
        passed.retain(|trial| !is_heavy(&trial.puzzle));
        let mut chosen = Vec::from_iter(failed.into_iter().take(BOARDS_OF_EACH_SORT));
        chosen.extend(passed.into_iter().rev().take(BOARDS_OF_EACH_SORT));
        chosen.sort_by_key(|trial| is_heavy(&trial.puzzle));
        screen.boards().extend(chosen.into_iter().map(|trial| screen.board_of(trial)));
        screen
    }

    fn boards(&self) -> MutexGuard<'_, Vec<Board>> {
        self.boards.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn inputs(&self) -> Vec<String> {
        self.boards().iter().map(|board| board.text.clone()).collect()
    }

    fn board_of(&self, trial: &Trial) -> Board {
        let time = match (trial.reply.was_stopped(), is_heavy(&trial.puzzle)) {
            (false, _) => trial.reply.time.max(self.usual),
            (true, false) => self.usual,
            (true, true) => self.usual + self.limit / LIMIT_OVER_HEAVY_TIME,
        };
        Board { text: trial.puzzle.board().to_string(), expected: trial.expected, brief_limit: 2 * time + SPARE_TIME }
    }

    /// Adds a board that has caught a change which passed the others. It comes second, since changes fail alike.
    pub(super) fn add(&self, trial: &Trial) {
        let board = self.board_of(trial);
        self.boards().insert(1, board);
    }

    /// Each run gets its brief limit times `patience`.
    pub(super) fn sift(&self, program: &Program, patience: u32) -> Result<Sifted, Failure> {
        let boards = self.boards().clone();
        for (place, board) in boards.iter().enumerate() {
            let limit = (patience * board.brief_limit).min(self.limit);
            let reply = program.run(&board.text, limit)?;
            if reply.answer() != Some(board.expected) || reply.has_extra_output() {
                // A board that catches changes moves up, behind the simplest failure.
                if place > 1 {
                    self.boards().swap(place, place / 2);
                }
                return Ok(if reply.was_stopped() && limit < self.limit { Sifted::Stalled } else { Sifted::Failed });
            }
        }
        Ok(Sifted::Passed)
    }
}
