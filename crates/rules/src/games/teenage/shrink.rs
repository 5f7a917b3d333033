//! Simpler boards for Teenage Shark. The judge's board is always 4×4 and full, so only its tree can get smaller.

use super::board::{Board, Direction};

/// Every board that differs by one fish's direction, or by two fish trading places.
pub(crate) fn variants(board: &Board) -> Vec<Board> {
    let mut variants = Vec::new();
    let mut vary = |change: &dyn Fn(&mut Board)| {
        let mut variant = board.clone();
        change(&mut variant);
        variants.push(variant);
    };
    for (cell, fish) in board.fish.iter().enumerate() {
        for turns in 1..8 {
            vary(&|board| board.fish[cell].direction = Direction::from_turns(fish.direction.turns() + turns));
        }
        (0..cell).for_each(|other| vary(&|board| board.fish.swap(cell, other)));
    }
    variants
}
