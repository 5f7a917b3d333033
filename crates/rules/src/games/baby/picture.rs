//! How a state of Baby Shark is drawn and labelled, whichever game holds it.

use super::plain::{Plain, Shark, State};
use super::rules::Rules;
use crate::model::game::{Value, Vocabulary};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};

/// A longer side is cropped to this many cells around the shark. The judge's boards are always shown whole.
const WINDOW: usize = 21;

pub(super) fn vocabulary() -> Vocabulary {
    Vocabulary {
        moment: "just after a meal",
        legend: &[
            (Role::Player, "S2 = shark of size 2"),
            (Role::Target, "fish it can eat next"),
            (Role::Blocked, "blocks it"),
            (Role::Empty, "empty"),
        ],
        ..Vocabulary::new("Baby Shark", "time")
    }
}

pub(super) fn move_label(cell: Cell, time: Value) -> String {
    format!("{cell} +{time}")
}

/// The arrow for a step between two neighbouring cells.
pub(super) fn arrow(from: Cell, to: Cell) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']];
    ARROWS[to.row + 1 - from.row][to.col + 1 - from.col]
}

/// The part of the board that is shown around a shark.
pub(super) struct View {
    origin: Cell,
    rows: usize,
    cols: usize,
    at: Cell,
    shark: Shark,
}

impl View {
    /// The view of a shark of this `size` at `at`, on a board of `board_rows` by `board_cols`.
    pub(super) fn new(board_rows: usize, board_cols: usize, at: Cell, size: i64) -> Self {
        let rows = board_rows.min(WINDOW);
        let cols = board_cols.min(WINDOW);
        let top = at.row.saturating_sub(WINDOW / 2).min(board_rows - rows);
        let left = at.col.saturating_sub(WINDOW / 2).min(board_cols - cols);
        View { origin: Cell::new(top, left), rows, cols, at, shark: Shark::of_size(size) }
    }

    pub(super) fn of(plain: &Plain, state: &State) -> Self {
        View::new(plain.board.rows, plain.board.cols, state.at, state.shark.size)
    }

    /// An entry for each cell in view, row by row.
    pub(super) fn grid<T>(&self, entry: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let Cell { row: top, col: left } = self.origin;
        let row = |row| (left..left + self.cols).map(|col| entry(Cell::new(row, col))).collect();
        (top..top + self.rows).map(row).collect()
    }

    /// Draws the shark, and asks `tile` for every other cell in view.
    pub(super) fn draw(&self, tile: impl Fn(Cell) -> Tile) -> Picture {
        Picture::window(self.origin, self.rows, self.cols, |cell| {
            if cell == self.at { Tile::new(format!("S{}", self.shark.size), Role::Player) } else { tile(cell) }
        })
    }

    /// Draws the size of the `fish` in each cell, and marks the `targets` that the shark can eat next.
    pub(super) fn picture(&self, rules: &Rules, fish: impl Fn(Cell) -> u8, mut targets: Vec<Cell>) -> Picture {
        targets.sort_unstable();
        self.draw(|cell| self.tile(rules, fish(cell), targets.binary_search(&cell).is_ok()))
    }

    /// The tile of a cell that holds a fish of this size.
    pub(super) fn tile(&self, rules: &Rules, fish: u8, is_target: bool) -> Tile {
        if fish == 0 {
            Tile::new("", Role::Empty)
        } else if is_target {
            Tile::new(fish.to_string(), Role::Target)
        } else if self.shark.enters(fish, rules) {
            Tile::new(fish.to_string(), Role::Plain)
        } else {
            Tile::new(fish.to_string(), Role::Blocked)
        }
    }
}
