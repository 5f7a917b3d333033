//! Drawing a board: turning fish, and exchanging them.

use super::board::Board;
use super::direction::Direction;
use crate::model::editor::{Brush, Editor};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};

/// The brushes before this one turn a fish to each direction.
const SWAP: usize = 8;

pub(super) struct FishEditor;

impl Editor<Board> for FishEditor {
    fn brushes(&self, _: &Board) -> Vec<Brush> {
        let facing =
            |direction| Brush::new(format!("Face {direction}"), Tile::new(format!("{direction}"), Role::Plain));
        (0..SWAP).map(Direction::from_turns).map(facing).chain([Brush::swap("Swap two fish")]).collect()
    }

    fn picture(&self, board: &Board) -> Picture {
        Picture::from_fn(board.rows, board.cols, |cell| {
            let fish = board.fish[cell.row * board.cols + cell.col];
            Tile::new(format!("{}{}", fish.number, fish.direction), Role::Plain)
        })
    }

    fn paint(&self, board: &mut Board, brush: usize, cells: &[Cell]) -> Result<(), &'static str> {
        let places: Vec<usize> = cells.iter().map(|cell| cell.row * board.cols + cell.col).collect();
        match brush {
            SWAP => board.fish.swap(places[0], places[1]),
            turns => board.fish[places[0]].direction = Direction::from_turns(turns),
        }
        Ok(())
    }
}
