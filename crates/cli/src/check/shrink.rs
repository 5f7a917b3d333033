//! Making a board as simple as it can be while something still holds of it.

use crate::signals::interrupted;
use sharklab_rules::Puzzle;
use sharklab_rules::probe::{self, Complexity};
use std::time::Instant;

/// Small random boards under the rules of `puzzle` that are simpler than it, the simplest first.
pub(crate) fn fresh_starts(puzzle: &Puzzle, seed: u64, tries: usize) -> Vec<Puzzle> {
    let boards = probe::small_boards(puzzle.game(), seed).take(tries);
    let puzzles = boards.filter_map(|board| Puzzle::new(board, puzzle.rules().clone()).ok());
    let now = Complexity::of(puzzle);
    let mut simpler: Vec<_> =
        puzzles.map(|puzzle| (Complexity::of(&puzzle), puzzle)).filter(|(then, _)| *then < now).collect();
    simpler.sort_by_key(|(complexity, _)| *complexity);
    simpler.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// Takes simpler and simpler puzzles for as long as `first_that_holds` finds one among those offered.
///
/// `starts` are offered first, since a fresh small board often gets further than many small steps.
pub(crate) fn shrink(
    puzzle: Puzzle,
    starts: Vec<Puzzle>,
    deadline: Instant,
    mut first_that_holds: impl FnMut(Vec<Puzzle>) -> Option<Puzzle>,
) -> Puzzle {
    let mut puzzle = first_that_holds(starts).unwrap_or(puzzle);
    while Instant::now() < deadline && !interrupted() {
        match first_that_holds(probe::simpler(&puzzle)) {
            Some(simpler) => puzzle = simpler,
            None => break,
        }
    }
    puzzle
}

/// [`shrink`], for a test that is quick and needs no other process.
pub(crate) fn shrink_while(puzzle: Puzzle, seed: u64, holds: impl Fn(&Puzzle) -> bool) -> Puzzle {
    let deadline = Instant::now() + std::time::Duration::from_secs(3);
    let starts = fresh_starts(&puzzle, seed, 2_000);
    shrink(puzzle, starts, deadline, |offered| {
        offered.into_iter().take_while(|_| Instant::now() < deadline).find(&holds)
    })
}
