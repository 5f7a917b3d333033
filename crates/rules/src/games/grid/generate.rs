//! Random mazes, and smaller ones for a counterexample.

use super::board::{Board, FLOOR, Map, WALL};
use super::maze;
use crate::model::grid::Cell;
use crate::model::random::Random;

/// A board with more cells than this is not shrunk, since each row and column makes another board.
const MOST_CELLS_TO_SHRINK: usize = 2_500;

/// A maze from the top left to the bottom right. A quarter is wall and a quarter costs more, and there is always a way.
pub(super) fn maze(rows: usize, cols: usize, random: &mut Random) -> Board {
    let cell = |_| match random.below(4) {
        0 => WALL,
        1 => b'0' + random.between(2, 9) as u8,
        _ => FLOOR,
    };
    let mut cells: Vec<u8> = (0..rows * cols).map(cell).collect();

    let mut steps = [vec![cols; rows - 1], vec![1; cols - 1]].concat();
    random.shuffle(&mut steps);
    let mut at = 0;
    for step in steps {
        at += step;
        if cells[at] == WALL {
            cells[at] = FLOOR;
        }
    }
    cells[0] = FLOOR;
    cells[at] = FLOOR;
    let goals = vec![Cell::new(rows - 1, cols - 1)];
    Board { map: Map::new(cols, cells, false), start: Some(Cell::default()), goals, length: None }
}

/// The mazes that lack one row or one column of a typed one.
pub(super) fn smaller(board: &Board) -> Vec<Board> {
    if board.map.is_octile || board.map.cells.len() > MOST_CELLS_TO_SHRINK {
        return Vec::new();
    }
    let text = board.to_string();
    let rows: Vec<&str> = text.lines().collect();
    let without_row = |row: usize| [&rows[..row], &rows[row + 1..]].concat().join("\n");
    let without_col = |col: usize| rows.iter().map(|row| format!("{}{}\n", &row[..col], &row[col + 1..])).collect();
    let texts = (0..rows.len()).map(without_row).chain((0..board.map.cols).map(without_col));
    texts.filter_map(|text| maze::read(&text).ok()?.only().ok()).collect()
}
