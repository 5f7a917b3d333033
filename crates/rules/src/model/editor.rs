//! Drawing a board by hand.

use super::grid::Cell;
use super::picture::{Picture, Role, Tile};
use serde::Serialize;

/// How boards are drawn and changed in the lab. A game without one gets a text box.
pub trait Editor<Board>: Sync {
    /// What can be done to `board`. The first is chosen at the outset.
    fn brushes(&self, board: &Board) -> Vec<Brush>;

    /// The whole board as it is written, before any rule has acted on it.
    fn picture(&self, board: &Board) -> Picture;

    /// Applies the brush at this index to as many `cells` as it takes, which are on the board. It may say why it cannot.
    fn paint(&self, board: &mut Board, brush: usize, cells: &[Cell]) -> Result<(), &'static str>;
}

/// One thing that an [`Editor`] can do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Brush {
    /// What it does, in a few words.
    pub name: String,
    /// How its button looks.
    pub tile: Tile,
    /// How many cells one stroke takes.
    pub cells: usize,
}

impl Brush {
    /// A brush that changes one cell.
    pub fn new(name: impl Into<String>, tile: Tile) -> Self {
        Brush { name: name.into(), tile, cells: 1 }
    }

    /// A brush that takes two cells, to exchange what is in them.
    pub fn swap(name: impl Into<String>) -> Self {
        Brush { cells: 2, ..Brush::new(name, Tile::new("⇄", Role::Plain)) }
    }
}
