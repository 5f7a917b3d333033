//! Looking for a small board on which a change of rules alters the answer.

use super::difference::{Pair, RuleChange};
use crate::Engine;
use crate::catalog::{Board, Puzzle};
use crate::failure::Failure;
use crate::oracle::Oracle;
use crate::render::number::{commas, counted};
use crate::scenario::Scenario;
use crate::shrink::{QUICK_TIME, shrink_while};
use sharklab_rules::Misfit;
use sharklab_search::{Control, Limits, Stop};
use std::collections::{BTreeSet, HashMap};

const SMALL_BOARDS: usize = 3_000;
const CHALLENGES: usize = 240;
const LARGER_BOARDS: usize = 360;
/// A size is given up once so many of its boards in a row were too slow to prove.
const MOST_UNDECIDED: usize = 3;

pub(super) struct Hunt {
    pub(super) change: RuleChange,
    /// A board on which the answer changes, under the rules before and after.
    pub(super) found: Option<Pair>,
    /// How many boards kept their answer.
    same: usize,
    /// The sizes of those.
    sizes: BTreeSet<(usize, usize)>,
    /// How many boards were too slow to prove.
    undecided: usize,
    /// The limit that ended the hunt before its last board.
    stop: Option<Stop>,
}

impl Hunt {
    /// Tries the boards that the game offers for finding faults, until `control` ends that.
    pub(super) fn run(
        change: RuleChange,
        seed: u64,
        limits: Limits,
        control: &Control,
        engine: &Engine,
    ) -> Result<Hunt, Failure> {
        let oracle = &Oracle::new(engine);
        let game = change.before.game().clone();
        if game.small_boards(seed).next().is_none() {
            let failure = Failure::new(format!("{game} has no generator of boards, so none can be searched for"));
            return Err(failure.help("compare boards of your own"));
        }
        let mut hunt = Hunt { change, found: None, same: 0, sizes: BTreeSet::new(), undecided: 0, stop: None };
        let mut misfit = None;
        let usual = game.small_boards(seed).take(SMALL_BOARDS).chain(game.challenges(seed).take(CHALLENGES));
        let larger = game.larger_boards(seed, |cells, random| random.between(1, cells - 1)).take(LARGER_BOARDS);
        let mut undecided_in_a_row = HashMap::new();
        for (board, is_larger) in usual.map(|board| (board, false)).chain(larger.map(|board| (board, true))) {
            let size = board.size();
            let undecided = undecided_in_a_row.entry(size).or_insert(0);
            if is_larger && *undecided >= MOST_UNDECIDED {
                continue;
            }
            hunt.stop = control.poll();
            if hunt.stop.is_some() {
                break;
            }
            engine.show(&format!("tried {} boards", hunt.same + hunt.undecided));
            let pair = match hunt.pair_on(board) {
                Ok(pair) => pair,
                Err(cause) => {
                    misfit = Some(cause);
                    continue;
                }
            };
            match answers_differ(&pair, oracle) {
                None => {
                    hunt.undecided += 1;
                    *undecided += 1;
                }
                Some(false) => {
                    hunt.same += 1;
                    hunt.sizes.extend(size);
                    *undecided = 0;
                }
                Some(true) => {
                    hunt.found = Some(hunt.simplest(pair, seed, limits, oracle));
                    break;
                }
            }
        }
        match misfit {
            Some(misfit) if hunt.found.is_none() && hunt.same + hunt.undecided == 0 => Err(Failure::new(misfit)),
            _ => Ok(hunt),
        }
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
    pub(super) fn is_undecided(&self) -> bool {
        self.found.is_none() && (self.undecided > 0 || self.stop.is_some())
    }

    /// Whether it found nothing, since it was stopped or could decide no board.
    pub(super) fn was_cut_short(&self) -> bool {
        self.found.is_none() && (self.stop.is_some() || self.same == 0)
    }

    /// What a hunt that found nothing has shown, in two lines.
    pub(super) fn nothing_found(&self) -> String {
        let mut text = format!("Found no board on which {} alters the answer.\n", self.change);
        text += &format!("It stayed as it was on {}", counted(self.same, "random board"));
        let sizes: Vec<String> = self.sizes.iter().map(|(rows, cols)| format!("{rows}×{cols}")).collect();
        match &sizes[..] {
            [] => {}
            [first, _, _, _, _, .., last] => text += &format!(" of {} sizes from {first} to {last}", sizes.len()),
            few => text += &format!(" of {}", few.join(", ")),
        }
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
    Some(oracle.solve(&pair.before)?.best_total() != oracle.solve(&pair.after.puzzle)?.best_total())
}
