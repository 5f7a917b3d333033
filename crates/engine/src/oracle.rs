//! Right answers, for work that judge something else by them.

use crate::Engine;
use crate::catalog::{Puzzle, Search};
use sharklab_rules::Total;
use sharklab_search::{Control, Limits, Outcome};

/// The most states that a quick proof may take.
const QUICK_STATES: usize = 100_000;
/// A bound takes a walk over the board, so on a large board the states are limited by this many cells in all.
const QUICK_CELLS: usize = 1_500_000;

/// The built-in `auto`, whatever a plugin has put in its place.
pub struct Oracle(Search);

impl Oracle {
    /// The oracle for the games of `engine`.
    pub fn new(engine: &Engine) -> Self {
        Oracle(engine.catalog().auto.clone())
    }

    /// The proved outcome, if that is quick to reach.
    pub fn solve(&self, puzzle: &Puzzle) -> Option<Outcome> {
        let cells = puzzle.board().size().map_or(1, |(rows, cols)| rows * cols);
        let states = QUICK_STATES.min(QUICK_CELLS / cells.max(1));
        let outcome = puzzle.run(&self.0, Limits::default().with_states(states as u64), &Control::default());
        outcome.proved.then_some(outcome)
    }

    /// The best total, if there is a plan and that is quick to prove.
    pub fn answer(&self, puzzle: &Puzzle) -> Option<Total> {
        self.solve(puzzle)?.best_total()
    }
}
