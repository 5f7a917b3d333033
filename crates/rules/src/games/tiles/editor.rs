//! Drawing a board: sliding tiles, and exchanging them.

use super::board::{BLANK, Board};
use crate::model::editor::{Brush, Editor};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};

pub(super) struct TileEditor;

impl Editor<Board> for TileEditor {
    fn brushes(&self, _: &Board) -> Vec<Brush> {
        vec![Brush::new("Slide a tile", Tile::new("→", Role::Plain)), Brush::swap("Swap two tiles")]
    }

    fn picture(&self, board: &Board) -> Picture {
        let side = board.side();
        Picture::from_fn(side, side, |cell| match board.0[cell.row * side + cell.col] {
            BLANK => Tile::new("", Role::Empty),
            tile => Tile::new(tile.to_string(), Role::Plain),
        })
    }

    fn paint(&self, board: &mut Board, _brush: usize, cells: &[Cell]) -> Result<(), &'static str> {
        let places: Vec<usize> = cells.iter().map(|cell| cell.row * board.side() + cell.col).collect();
        let blank = board.cell_of(BLANK);
        match places[..] {
            [one, other] => board.0.swap(one, other),
            [place] if board.steps_between(place, blank) <= 1 => board.0.swap(place, blank),
            _ => return Err("only a tile beside the blank can slide"),
        }
        Ok(())
    }
}
