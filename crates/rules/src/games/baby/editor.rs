//! Drawing a board: water, fish and the shark.

use super::board::{Board, SHARK};
use crate::model::editor::{Brush, Editor};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};

/// The judge's number that each brush writes.
const BRUSHES: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 0, SHARK];

pub(super) struct PondEditor;

impl Editor<Board> for PondEditor {
    fn brushes(&self, _: &Board) -> Vec<Brush> {
        let name = |number| match number {
            0 => "Water".into(),
            SHARK => "Shark".into(),
            size => format!("Fish of size {size}"),
        };
        BRUSHES.map(|number| Brush::new(name(number), tile(number))).into()
    }

    fn picture(&self, board: &Board) -> Picture {
        Picture::from_fn(board.rows, board.cols, |cell| tile(board.number(cell)))
    }

    fn paint(&self, board: &mut Board, brush: usize, cells: &[Cell]) -> Result<(), &'static str> {
        let cell = cells[0];
        let place = cell.row * board.cols + cell.col;
        match BRUSHES[brush] {
            SHARK => {
                board.shark = cell;
                board.cells[place] = 0;
            }
            _ if cell == board.shark => return Err("the shark is here, so move it first"),
            number => board.cells[place] = number,
        }
        Ok(())
    }
}

fn tile(number: u8) -> Tile {
    match number {
        0 => Tile::new("", Role::Empty),
        SHARK => Tile::new("S", Role::Player),
        size => Tile::new(size.to_string(), Role::Plain),
    }
}
