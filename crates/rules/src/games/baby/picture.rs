//! How a state of Baby Shark is drawn and labelled, whichever game holds it.

use super::plain::{Plain, Shark, State};
use super::rules::Rules;
use crate::games::plane::Window;
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::measure::Piece;
use crate::model::picture::{Picture, Role, Tile};
use crate::model::vocabulary::Vocabulary;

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

/// A state as it is shown, however its game stores it.
pub(super) struct View<'a> {
    rules: &'a Rules,
    rows: usize,
    cols: usize,
    at: Cell,
    shark: Shark,
    /// The size of the fish in a cell, or 0.
    fish: Box<dyn Fn(Cell) -> u8 + 'a>,
    /// Whether a cell is marked as one where the shark can eat.
    is_target: Box<dyn Fn(Cell) -> bool + 'a>,
}

impl<'a> View<'a> {
    /// A board of `rows` by `cols` with these `fish`, and a shark of this `size` at `at`. Nothing is a target yet.
    pub(super) fn new(
        rules: &'a Rules,
        (rows, cols): (usize, usize),
        at: Cell,
        size: i64,
        fish: impl Fn(Cell) -> u8 + 'a,
    ) -> Self {
        let shark = Shark::of_size(size);
        View { rules, rows, cols, at, shark, fish: Box::new(fish), is_target: Box::new(|_| false) }
    }

    pub(super) fn of(plain: &'a Plain, state: &'a State) -> Self {
        let sides = (plain.board.rows, plain.board.cols);
        View::new(&plain.rules, sides, state.at, state.shark.size, |cell| plain.fish(state, cell))
    }

    pub(super) fn moved_to(self, at: Cell) -> Self {
        View { at, ..self }
    }

    pub(super) fn with_targets(self, targets: impl IntoIterator<Item = Cell>) -> Self {
        let mut targets = Vec::from_iter(targets);
        targets.sort_unstable();
        self.with_targets_where(move |cell| targets.binary_search(&cell).is_ok())
    }

    pub(super) fn with_targets_where(self, is_target: impl Fn(Cell) -> bool + 'a) -> Self {
        View { is_target: Box::new(is_target), ..self }
    }

    fn window(&self) -> Window {
        Window::around(self.at, self.rows, self.cols)
    }

    /// An entry for each cell of the window, row by row.
    pub(super) fn grid<T>(&self, entry: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let Window { origin, rows, cols } = self.window();
        let row = |row| (origin.col..origin.col + cols).map(|col| entry(Cell::new(row, col))).collect();
        (origin.row..origin.row + rows).map(row).collect()
    }

    /// Draws the shark, and asks `tile` for every other cell of the window.
    pub(super) fn draw(&self, tile: impl Fn(Cell) -> Tile) -> Picture {
        self.draw_in(self.window(), tile)
    }

    fn draw_in(&self, Window { origin, rows, cols }: Window, tile: impl Fn(Cell) -> Tile) -> Picture {
        Picture::window(origin, rows, cols, |cell| {
            if cell == self.at { Tile::new(format!("S{}", self.shark.size), Role::Player) } else { tile(cell) }
        })
    }

    /// Draws the shark and the size of each fish in the window.
    pub(super) fn picture(&self) -> Picture {
        self.draw(|cell| self.fish_tile(cell))
    }

    /// The same for the whole board, if that has at most `most` cells.
    pub(super) fn whole_picture(&self, most: usize) -> Option<Picture> {
        let whole = Window { origin: Cell::new(0, 0), rows: self.rows, cols: self.cols };
        (self.rows * self.cols <= most).then(|| self.draw_in(whole, |cell| self.fish_tile(cell)))
    }

    fn fish_tile(&self, cell: Cell) -> Tile {
        match (self.fish)(cell) {
            0 => Tile::new("", Role::Empty),
            fish => Tile::new(fish.to_string(), self.role(cell, fish)),
        }
    }

    /// The shark and every fish, also those outside the window.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for cell in Cell::all(self.rows, self.cols) {
            let fish = (self.fish)(cell);
            if cell == self.at {
                pieces.push(Piece::new(cell, self.shark.size.try_into().unwrap_or(u32::MAX), Role::Player));
            } else if fish > 0 {
                pieces.push(Piece::new(cell, fish.into(), self.role(cell, fish)));
            }
        }
        pieces
    }

    fn role(&self, cell: Cell, fish: u8) -> Role {
        if (self.is_target)(cell) {
            Role::Target
        } else if self.shark.enters(fish, self.rules) {
            Role::Plain
        } else {
            Role::Blocked
        }
    }
}
