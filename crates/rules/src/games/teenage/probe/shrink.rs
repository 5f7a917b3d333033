//! Simpler boards for Teenage Shark. The judge's board is always 4×4 and full, so only its tree can get smaller.

use crate::games::teenage::board::Board;

/// Every board that differs by one fish's direction, or by two fish trading places.
pub(crate) fn variants(board: &Board) -> Vec<Board> {
    let mut variants = Vec::new();
    for (cell, fish) in board.fish.iter().enumerate() {
        for turns in 1..8 {
            let mut turned = board.clone();
            turned.fish[cell].direction = fish.direction.counter_clockwise(turns);
            variants.push(turned);
        }
        for other in 0..cell {
            let mut swapped = board.clone();
            swapped.fish.swap(cell, other);
            variants.push(swapped);
        }
    }
    variants
}
