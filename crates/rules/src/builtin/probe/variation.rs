//! Small puzzles under rules drawn at random.

use crate::builtin::board::{Board, GameKind};
use crate::builtin::puzzle::{Puzzle, Rules};
use crate::model::play::walk;
use crate::model::random::Random;

/// An endless series of puzzles that any exact strategy solves at once, with about a third of the switches drawn at
/// random. It may change between releases.
pub fn variations(game: GameKind, seed: u64) -> impl Iterator<Item = Puzzle> + Send {
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || variation(game, &mut random)).flatten()
}

fn variation(game: GameKind, random: &mut Random) -> Option<Puzzle> {
    let (rows, cols, fish) = match game {
        GameKind::TeenageShark => (random.between(2, 4), random.between(2, 5), None),
        GameKind::BabyShark => (random.between(2, 9), random.between(2, 9), Some(random.between(0, 7))),
    };
    let board = Board::generate(game, rows, cols, fish, random.below(usize::MAX) as u64).ok()?;
    let mut rules = Rules::judge(game);
    for switch in game.switches() {
        // Without choices Baby Shark has one plan, which tests little.
        if switch.name == "choice" || random.below(3) == 0 {
            rules.set(switch.name, &switch.draw(5, (rows, cols), random)).ok()?;
        }
    }
    // With joined edges one diagonal can cover a rectangle, and the tree is then a factorial.
    Puzzle::new(board, rules).ok().filter(|puzzle| walk(Box::new(puzzle.position()), 2_000, |_| {}))
}
