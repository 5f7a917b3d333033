//! The means to test a solution or a strategy: boards that bite, simpler versions of them, and known mistakes.

mod feature;
mod mistake;
mod variation;

pub use crate::model::checking::Nature;
pub use crate::model::kind::Complexity;
pub use feature::Feature;
pub use mistake::Mistake;
pub use variation::variations;

use super::with_kind;
use crate::builtin::board::{Board, GameKind};
use crate::builtin::puzzle::{Parts, Puzzle};
use crate::games::baby::BabyShark;
use crate::games::teenage::TeenageShark;
use crate::model::kind::Kind;
use crate::model::random::Random;

/// An endless series of boards that the judge could give, in styles that take turns. It may change between releases.
///
/// For Baby Shark they have ties, caged fish, mazes, a shark past size 10, a full 20×20 or no fish. For Teenage Shark
/// they have wide trees, deep trees and gaps in the shark's line.
pub fn challenges(game: GameKind, seed: u64) -> impl Iterator<Item = Board> + Send {
    let mut random = Random::new(seed);
    (0..).map_while(move |index| with_kind!(game, K => K::challenge(index, &mut random).map(Board::from)))
}

/// An endless series of the smallest boards for the judge on which much can happen. It may change between releases.
pub fn small_boards(game: GameKind, seed: u64) -> impl Iterator<Item = Board> + Send {
    let mut random = Random::new(seed);
    (0..).map_while(move |index| with_kind!(game, K => K::small_board(index, &mut random).map(Board::from)))
}

impl Complexity {
    /// Measures `puzzle`.
    ///
    /// For Baby Shark it is the area, then the number of fish, then their sizes. For Teenage Shark it is the size of the
    /// tree.
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.parts() {
            Parts::Teenage(board, rules) => TeenageShark::complexity(board, rules),
            Parts::Baby(board, rules) => BabyShark::complexity(board, rules),
        }
    }
}

/// Puzzles that are like `puzzle` but simpler, the boldest steps first. If its board is legal for the judge, so are theirs.
pub fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let boards: Vec<Board> = match puzzle.parts() {
        Parts::Teenage(board, rules) => TeenageShark::simpler(board, rules).into_iter().map(Board::from).collect(),
        Parts::Baby(board, rules) => BabyShark::simpler(board, rules).into_iter().map(Board::from).collect(),
    };
    boards.into_iter().filter_map(|board| Puzzle::new(board, puzzle.rules().clone()).ok()).collect()
}
