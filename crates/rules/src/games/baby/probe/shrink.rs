//! Simpler boards for Baby Shark. All are square, as the judge's are.

use super::generate;
use crate::games::baby::board::Board;
use crate::model::grid::Cell;
use crate::model::random::Random;

/// Boards near `board`, the boldest simplifications first.
pub(crate) fn variants(board: &Board) -> Vec<Board> {
    let mut variants = windows_around_the_shark(board);
    variants.extend(with_a_row_and_a_column_fewer(board));
    variants.extend(with_smaller_fish(board));
    variants
}

/// The board that these rows and columns make, if the shark is in them.
fn cropped(board: &Board, rows: Vec<usize>, cols: Vec<usize>) -> Option<Board> {
    let cells = rows.iter().flat_map(|&row| cols.iter().map(move |&col| Cell::new(row, col)));
    Board::from_numbers(rows.len(), cols.len(), cells.map(|cell| board.number(cell)).collect())
}

fn windows_around_the_shark(board: &Board) -> Vec<Board> {
    let mut windows = Vec::new();
    for size in 2..board.rows.min(board.cols) {
        // The shark is at the window's near edge, in its middle, or at its far edge.
        let starts = |shark: usize, side: usize| {
            let mut starts =
                [0, size / 2, size - 1].map(|before| shark.saturating_sub(before).min(side - size)).to_vec();
            starts.dedup();
            starts
        };
        for top in starts(board.shark.row, board.rows) {
            for left in starts(board.shark.col, board.cols) {
                windows.extend(cropped(board, (top..top + size).collect(), (left..left + size).collect()));
            }
        }
    }
    windows
}

fn with_a_row_and_a_column_fewer(board: &Board) -> Vec<Board> {
    let side = board.rows.min(board.cols);
    let mut variants = Vec::new();
    if side <= 2 {
        return variants;
    }
    // A large board has too many pairs to try them all.
    for cut in Cell::all(board.rows, board.cols).filter(|cut| side <= 8 || cut.row == cut.col) {
        let rows = (0..board.rows).filter(|&row| row != cut.row).collect();
        let cols = (0..board.cols).filter(|&col| col != cut.col).collect();
        variants.extend(cropped(board, rows, cols));
    }
    variants
}

/// Ever smaller groups of fish are taken away, then made the smallest, and last each fish loses one size.
fn with_smaller_fish(board: &Board) -> Vec<Board> {
    let with_size = |group: &[usize], size: u8| {
        let mut variant = board.clone();
        for &index in group {
            variant.cells[index] = size;
        }
        variant
    };
    let fish: Vec<usize> = (0..board.cells.len()).filter(|&index| board.cells[index] > 0).collect();
    let mut variants = Vec::new();
    for size in [0, 1] {
        let mut length = fish.len();
        while length > 0 {
            variants.extend(fish.chunks(length).map(|group| with_size(group, size)));
            length /= 2;
        }
    }
    variants.extend(fish.iter().map(|&index| with_size(&[index], board.cells[index] - 1)));
    variants
}

/// A small, crowded board. Cutting a big board down can get stuck where a fresh small one would do.
pub(crate) fn tiny(index: usize, random: &mut Random) -> Board {
    let side = 3 + index % 2;
    let fish = random.between(2, side * side - 1);
    let largest = random.between(1, 4);
    if index % 4 < 2 {
        generate::lively(side, side, fish, random)
    } else {
        generate::uniform(side, fish, largest, random)
    }
}
