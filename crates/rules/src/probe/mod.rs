//! The means to test a solution or a strategy: boards that bite, simpler versions of them, and known mistakes.

mod feature;
pub(crate) mod mistake;
mod variation;

pub use feature::{Feature, Nature};
pub use mistake::Mistake;
pub use variation::variations;

use crate::board::{Board, GameKind, Layout};
use crate::position::Position;
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::{baby, teenage};

/// An endless series of boards that the judge could give, in styles that take turns. It may change between releases.
///
/// For Baby Shark they have ties, caged fish, mazes, a shark past size 10, a full 20×20 or no fish. For Teenage Shark
/// they have wide trees, deep trees and gaps in the shark's line.
pub fn challenges(game: GameKind, seed: u64) -> impl Iterator<Item = Board> + Send {
    let mut random = Random::new(seed);
    (0..).map(move |index| match game {
        GameKind::TeenageShark => teenage::generate::challenge(index, &mut random).into(),
        GameKind::BabyShark => baby::generate::challenge(index, &mut random).into(),
    })
}

/// An endless series of the smallest boards for the judge on which much can happen. It may change between releases.
pub fn small_boards(game: GameKind, seed: u64) -> impl Iterator<Item = Board> + Send {
    let mut random = Random::new(seed);
    (0..).map(move |index| match game {
        GameKind::TeenageShark => teenage::generate::lively(4, 4, &mut random).into(),
        GameKind::BabyShark => baby::shrink::tiny(index, &mut random).into(),
    })
}

/// How hard a puzzle is to follow by hand. Less is simpler.
///
/// For Baby Shark it is the area, then the number of fish, then their sizes. For Teenage Shark it is the size of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity(usize, usize, usize);

impl Complexity {
    /// Measures `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Self {
        match &puzzle.board().0 {
            Layout::Teenage(board) => {
                let mut states = 0;
                walk(puzzle.position(), 5_000, |_| states += 1);
                Complexity(board.fish.len(), states, 0)
            }
            Layout::Baby(board) => Complexity(board.rows * board.cols, board.fish(), board.weight()),
        }
    }
}

/// Puzzles that are like `puzzle` but simpler, the boldest steps first. If its board is legal for the judge, so are theirs.
pub fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let boards: Vec<Board> = match &puzzle.board().0 {
        Layout::Teenage(board) => teenage::shrink::variants(board).into_iter().map(Board::from).collect(),
        Layout::Baby(board) => baby::shrink::variants(board).into_iter().map(Board::from).collect(),
    };
    let now = Complexity::of(puzzle);
    let puzzles = boards.into_iter().filter_map(|board| Puzzle::new(board, puzzle.rules().clone()).ok());
    let mut simpler: Vec<_> =
        puzzles.map(|puzzle| (Complexity::of(&puzzle), puzzle)).filter(|(then, _)| *then < now).collect();
    if puzzle.game() == GameKind::TeenageShark {
        simpler.sort_by_key(|(complexity, _)| *complexity);
    }
    simpler.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// Visits the tree below `start`, and says whether it ended within `budget` states.
fn walk(start: Position, budget: usize, mut visit: impl FnMut(&Position)) -> bool {
    let mut waiting = vec![start];
    for _ in 0..budget {
        let Some(mut position) = waiting.pop() else { break };
        visit(&position);
        for index in 1..position.moves().len() {
            let mut child = position.clone();
            child.play(index);
            waiting.push(child);
        }
        if position.play(0).is_some() {
            waiting.push(position);
        }
    }
    waiting.is_empty()
}
