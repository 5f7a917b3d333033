//! Looking for a small board on which a change of rules alters the answer.

use super::difference::RuleChange;
use super::pairing::Pair;
use crate::catalog::{Board, Puzzle};
use crate::console::Progress;
use crate::failure::Failure;
use crate::oracle::Oracle;
use crate::render::number::{commas, counted};
use crate::scenario::Scenario;
use crate::shrink::{QUICK_TIME, shrink_while};
use crate::supervise::Watchdog;
use sharklab_rules::Misfit;
use sharklab_search::{Limits, Stop};

const SMALL_BOARDS: usize = 3_000;
const LARGER_BOARDS: usize = 240;

pub(crate) struct Hunt {
    pub(crate) change: RuleChange,
    /// A board on which the answer changes, under the rules before and after.
    pub(crate) found: Option<Pair>,
    /// How many boards kept their answer.
    same: usize,
    /// How many boards were too slow to prove.
    undecided: usize,
    /// The limit that ended the hunt before its last board.
    stop: Option<Stop>,
}

impl Hunt {
    /// Tries the boards that the game offers for finding faults, within the time and the memory of `limits`.
    pub(crate) fn run(change: RuleChange, seed: u64, limits: Limits, oracle: &Oracle) -> Result<Hunt, Failure> {
        let game = change.before.game();
        if game.small_boards(seed).next().is_none() {
            let failure = Failure::new(format!("{game} has no generator of boards, so none can be searched for"));
            return Err(failure.help("compare boards of your own, without --save"));
        }
        let mut hunt = Hunt { change, found: None, same: 0, undecided: 0, stop: None };
        let mut watchdog = Watchdog::new(limits);
        let progress = Progress::new();
        for board in game.small_boards(seed).take(SMALL_BOARDS).chain(game.challenges(seed).take(LARGER_BOARDS)) {
            hunt.stop = watchdog.stop();
            if hunt.stop.is_some() {
                break;
            }
            progress.show(|| format!("tried {} boards", hunt.same + hunt.undecided));
            let pair = hunt.pair_on(board).map_err(Failure::new)?;
            match answers_differ(&pair, oracle) {
                None => hunt.undecided += 1,
                Some(false) => hunt.same += 1,
                Some(true) => {
                    hunt.found = Some(hunt.simplest(pair, seed, limits, oracle));
                    break;
                }
            }
        }
        Ok(hunt)
    }

    fn pair_on(&self, board: Board) -> Result<Pair, Misfit> {
        let before = Puzzle::new(board.clone(), self.change.before.clone())?;
        let after = Puzzle::new(board, self.change.after.clone())?;
        Ok(Pair { before, after: Scenario::bare("this board", after) })
    }

    fn simplest(&self, pair: Pair, seed: u64, limits: Limits, oracle: &Oracle) -> Pair {
        let still_differs = |puzzle: &Puzzle| {
            self.pair_on(puzzle.board().clone()).is_ok_and(|pair| answers_differ(&pair, oracle) == Some(true))
        };
        let time = limits.time.map_or(QUICK_TIME, |time| time.min(QUICK_TIME));
        let simplest = shrink_while(pair.before.clone(), seed, time, still_differs);
        self.pair_on(simplest.board().clone()).unwrap_or(pair)
    }

    /// Whether it found nothing, and a limit may be the reason.
    pub(crate) fn is_undecided(&self) -> bool {
        self.found.is_none() && (self.undecided > 0 || self.stop.is_some())
    }

    /// What a hunt that found nothing has shown, in two lines.
    pub(super) fn nothing_found(&self) -> String {
        let mut text = format!("Found no board on which {} alters the answer.\n", self.change);
        text += &format!("It stayed as it was on {}", counted(self.same, "random board"));
        if self.undecided > 0 {
            text += &format!(", and {} more were undecided", commas(self.undecided));
        }
        if let Some(stop) = self.stop {
            text += &format!(". The search was stopped early ({stop})");
        }
        text + ".\n"
    }
}

/// It is unknown if either answer is slow to prove.
fn answers_differ(pair: &Pair, oracle: &Oracle) -> Option<bool> {
    Some(oracle.solve(&pair.before)?.answer != oracle.solve(&pair.after.puzzle)?.answer)
}
