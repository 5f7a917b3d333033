//! Looking for a small board on which a change alters the answer.

use crate::catalog::{GameType, Puzzle};
use crate::console::Progress;
use crate::failure::Failure;
use crate::oracle::Oracle;
use crate::scenario::Changes;
use crate::shrink::{QUICK_TIME, shrink_while};
use crate::supervise::Watchdog;
use sharklab_search::{Limits, Stop};

const SMALL_BOARDS: usize = 3_000;
const LARGER_BOARDS: usize = 240;

#[derive(Default)]
pub(crate) struct Hunt {
    /// A board on which the answer changes, under the standard rules.
    pub(crate) found: Option<Puzzle>,
    /// How many boards kept their answer.
    pub(crate) same: usize,
    /// How many boards were too slow to prove.
    pub(crate) undecided: usize,
    /// The limit that ended the hunt before its last board.
    pub(crate) stop: Option<Stop>,
}

/// Tries the boards that `game` offers for finding faults, within the time and the memory of `limits`.
pub(crate) fn hunt(
    game: GameType,
    changes: &Changes,
    seed: u64,
    limits: Limits,
    oracle: &Oracle,
) -> Result<Hunt, Failure> {
    if game.small_boards(seed).next().is_none() {
        return Err(Failure::new(format!("{game} has no generator of boards")).help("name inputs to compare"));
    }
    let differs =
        |puzzle: &Puzzle, changed: &Puzzle| Some(oracle.solve(puzzle)?.answer != oracle.solve(changed)?.answer);
    let still_differs =
        |puzzle: &Puzzle| changes.apply(puzzle).is_ok_and(|changed| differs(puzzle, &changed) == Some(true));

    let mut hunt = Hunt::default();
    let mut watchdog = Watchdog::new(limits);
    let progress = Progress::new();
    for board in game.small_boards(seed).take(SMALL_BOARDS).chain(game.challenges(seed).take(LARGER_BOARDS)) {
        hunt.stop = watchdog.stop();
        if hunt.stop.is_some() {
            break;
        }
        progress.show(|| format!("tried {} boards", hunt.same + hunt.undecided));
        let puzzle = Puzzle::standard(board).map_err(Failure::new)?;
        match differs(&puzzle, &changes.apply(&puzzle).map_err(Failure::new)?) {
            None => hunt.undecided += 1,
            Some(false) => hunt.same += 1,
            Some(true) => {
                let time = limits.time.map_or(QUICK_TIME, |time| time.min(QUICK_TIME));
                hunt.found = Some(shrink_while(puzzle, seed, time, still_differs));
                break;
            }
        }
    }
    Ok(hunt)
}
