//! Simpler boards for Baby Shark. All are square, as the judge's are.

use super::board::Board;
use crate::model::grid::Cell;

/// Boards near `board`, the boldest simplifications first.
pub(crate) fn variants(board: &Board) -> Vec<Board> {
    let side = board.rows.min(board.cols);
    let mut variants = Vec::new();
    let mut keep = |rows: Vec<usize>, cols: Vec<usize>| {
        let numbers =
            rows.iter().flat_map(|&row| cols.iter().map(move |&col| board.number(Cell::new(row, col)))).collect();
        variants.extend(Board::from_numbers(rows.len(), cols.len(), numbers));
    };
    // Windows around the shark.
    for size in 2..side {
        let starts = |at: usize, whole: usize| {
            let mut starts = [0, size / 2, size - 1].map(|before| at.saturating_sub(before).min(whole - size)).to_vec();
            starts.dedup();
            starts
        };
        for top in starts(board.shark.row, board.rows) {
            for left in starts(board.shark.col, board.cols) {
                keep((top..top + size).collect(), (left..left + size).collect());
            }
        }
    }
    // One row and one column fewer.
    for cut in Cell::all(board.rows, board.cols).filter(|cut| side > 2 && (side <= 8 || cut.row == cut.col)) {
        keep(
            (0..board.rows).filter(|&row| row != cut.row).collect(),
            (0..board.cols).filter(|&col| col != cut.col).collect(),
        );
    }

    let fish: Vec<usize> = (0..board.cells.len()).filter(|&index| board.cells[index] > 0).collect();
    let mut resize = |fish: &[usize], size: &dyn Fn(u8) -> u8| {
        let mut variant = board.clone();
        fish.iter().for_each(|&index| variant.cells[index] = size(variant.cells[index]));
        variants.push(variant);
    };
    let lengths: Vec<usize> =
        std::iter::successors(Some(fish.len()), |length| Some(length / 2)).take_while(|&length| length > 0).collect();
    for size in [0, 1] {
        lengths.iter().flat_map(|&length| fish.chunks(length)).for_each(|group| resize(group, &|_| size));
    }
    fish.chunks(1).for_each(|one| resize(one, &|size| size - 1));
    variants
}

/// A small, crowded board. Cutting a big board down can get stuck where a fresh small one would do.
pub(crate) fn tiny(index: usize, random: &mut crate::model::random::Random) -> Board {
    let side = 3 + index % 2;
    let (fish, largest) = (random.between(2, side * side - 1), random.between(1, 4));
    if index % 4 < 2 {
        super::generate::lively(side, side, fish, random)
    } else {
        super::generate::uniform(side, fish, largest, random)
    }
}
