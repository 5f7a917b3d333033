//! Making a board as simple as it can be while something still holds of it.

use crate::catalog::{Board, Puzzle};
use std::time::Duration;
use web_time::Instant;

/// How many fresh boards [`shrink_while`] looks at.
const QUICK_TRIES: usize = 2_000;
/// The longest that [`shrink_while`] should go on.
pub const QUICK_TIME: Duration = Duration::from_secs(3);

/// Those of `boards` that the rules of `puzzle` fit, under those rules.
fn under_rules_of(puzzle: &Puzzle, boards: impl IntoIterator<Item = Board>) -> Vec<Puzzle> {
    boards.into_iter().filter_map(|board| Puzzle::new(board, puzzle.rules().clone()).ok()).collect()
}

/// Small random boards under the rules of `puzzle` that are simpler than it, the simplest first.
pub fn fresh_starts(puzzle: &Puzzle, seed: u64, tries: usize) -> Vec<Puzzle> {
    let fresh = under_rules_of(puzzle, puzzle.game().small_boards(seed).take(tries));
    let mut measured: Vec<_> = fresh.into_iter().map(|fresh| (fresh.complexity(), fresh)).collect();
    let now = puzzle.complexity();
    measured.retain(|(complexity, _)| *complexity < now);
    measured.sort_by_key(|(complexity, _)| *complexity);
    measured.into_iter().map(|(_, fresh)| fresh).collect()
}

/// Takes simpler and simpler puzzles for as long as it `goes_on`, and `first_that_holds` finds one among those offered.
///
/// `starts` are offered first, since a fresh small board often gets further than many small steps.
pub fn shrink(
    puzzle: Puzzle,
    starts: Vec<Puzzle>,
    goes_on: impl Fn() -> bool,
    mut first_that_holds: impl FnMut(Vec<Puzzle>) -> Option<Puzzle>,
) -> Puzzle {
    let mut simplest = first_that_holds(starts).unwrap_or(puzzle);
    while goes_on() {
        match first_that_holds(under_rules_of(&simplest, simplest.simpler_boards())) {
            Some(simpler) => simplest = simpler,
            None => break,
        }
    }
    simplest
}

/// [`shrink`] for at most `time`, with a test that is quick and needs no other process.
pub fn shrink_while(puzzle: Puzzle, seed: u64, time: Duration, holds: impl Fn(&Puzzle) -> bool) -> Puzzle {
    let began = Instant::now();
    let goes_on = || began.elapsed() < time;
    let starts = fresh_starts(&puzzle, seed, QUICK_TRIES);
    shrink(puzzle, starts, goes_on, |offered| offered.into_iter().take_while(|_| goes_on()).find(&holds))
}
