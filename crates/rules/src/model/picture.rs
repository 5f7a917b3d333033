//! A drawing of a state that the terminal, Graphviz and HTML can all render.

use crate::model::grid::Cell;
use serde::Serialize;

/// What a tile is, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// Nothing is here.
    Empty,
    /// Something with no special meaning now.
    Plain,
    /// The player.
    Player,
    /// Something that the next move can take.
    Target,
    /// Something in the way.
    Blocked,
    /// Part of the move being described.
    Route,
    /// Ground that costs more to cross.
    Rough,
}

/// One cell of a [`Picture`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Tile {
    /// A few characters.
    pub text: String,
    /// What the tile is.
    pub role: Role,
}

impl Tile {
    /// A tile that shows `text`.
    pub fn new(text: impl Into<String>, role: Role) -> Self {
        Tile { text: text.into(), role }
    }
}

/// A grid of tiles: a whole board, or the part of a big one where things happen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Picture {
    origin: Cell,
    rows: Vec<Vec<Tile>>,
}

impl Picture {
    /// Draws `rows` by `cols` tiles by asking `tile` for each.
    pub fn from_fn(rows: usize, cols: usize, tile: impl FnMut(Cell) -> Tile) -> Self {
        Picture::window(Cell::default(), rows, cols, tile)
    }

    /// Draws the part of a board that starts at `origin`. `tile` is asked in the board's coordinates.
    pub fn window(origin: Cell, rows: usize, cols: usize, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        if cols == 0 {
            return Picture { origin, rows: Vec::new() };
        }
        let row_of_tiles = |row| (0..cols).map(|col| tile(Cell::new(origin.row + row, origin.col + col))).collect();
        Picture { origin, rows: (0..rows).map(row_of_tiles).collect() }
    }

    /// The board's cell at the picture's top left.
    pub fn origin(&self) -> Cell {
        self.origin
    }

    /// The tiles, row by row. All rows are equally long.
    pub fn rows(&self) -> &[Vec<Tile>] {
        &self.rows
    }

    /// How many tiles there are.
    pub fn area(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}
