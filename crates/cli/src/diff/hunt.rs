//! Looking for a small board on which a change alters the answer.

use crate::check::Oracle;
use crate::failure::Failure;
use crate::scenario::Changes;
use crate::shrink::shrink_while;
use crate::supervise::Progress;
use sharklab_rules::{GameKind, Puzzle, probe};

const SMALL_BOARDS: usize = 3_000;
const LARGER_BOARDS: usize = 240;

pub(crate) struct Hunt {
    /// Under the judge's rules.
    pub(crate) found: Option<Puzzle>,
    pub(crate) same: usize,
    pub(crate) undecided: usize,
}

/// Tries boards that the judge could give.
pub(crate) fn hunt(game: GameKind, changes: &Changes, seed: u64, oracle: &Oracle) -> Result<Hunt, Failure> {
    let differs = |puzzle: &Puzzle, changed: &Puzzle| Some(oracle.answer(puzzle)? != oracle.answer(changed)?);
    let (mut hunt, progress) = (Hunt { found: None, same: 0, undecided: 0 }, Progress::new());
    let boards =
        probe::small_boards(game, seed).take(SMALL_BOARDS).chain(probe::challenges(game, seed).take(LARGER_BOARDS));
    for puzzle in boards.map(Puzzle::judge) {
        progress.show(|| format!("tried {} boards", hunt.same + hunt.undecided));
        match differs(&puzzle, &changes.apply(&puzzle).map_err(Failure::new)?) {
            None => hunt.undecided += 1,
            Some(false) => hunt.same += 1,
            Some(true) => {
                let holds = |puzzle: &Puzzle| {
                    changes.apply(puzzle).is_ok_and(|changed| differs(puzzle, &changed) == Some(true))
                };
                return Ok(Hunt { found: Some(shrink_while(puzzle, seed, holds)), ..hunt });
            }
        }
    }
    Ok(hunt)
}
