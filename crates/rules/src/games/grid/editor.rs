//! Drawing a maze or a map: walls, costs, the start and the goal.

use super::board::{Board, FLOOR, Map, WALL, tile_of};
use crate::model::editor::{Brush, Editor};
use crate::model::grid::Cell;
use crate::model::picture::{Picture, Role, Tile};

const START: u8 = b's';
const GOAL: u8 = b'g';
/// What each brush puts on a cell.
const BRUSHES: &[u8] = &[WALL, FLOOR, START, GOAL, b'2', b'3', b'4', b'5', b'6', b'7', b'8', b'9'];

pub(super) struct MapEditor;

impl Editor<Board> for MapEditor {
    /// A map of Moving AI's has no letters for costs.
    fn brushes(&self, board: &Board) -> Vec<Brush> {
        let name = |mark| match mark {
            WALL => "Wall".into(),
            FLOOR => "Floor".into(),
            START => "Start".into(),
            GOAL => "Goal".into(),
            toll => format!("Cost {}", char::from(toll)),
        };
        let marks = BRUSHES.iter().filter(|mark| !(board.map.is_octile && mark.is_ascii_digit()));
        marks.map(|&mark| Brush::new(name(mark), tile(mark))).collect()
    }

    fn picture(&self, board: &Board) -> Picture {
        Picture::from_fn(board.map.rows, board.map.cols, |cell| match board.map.at(cell) {
            _ if board.start == Some(cell) => tile(START),
            _ if board.goals.contains(&cell) => tile(GOAL),
            ground => tile(ground),
        })
    }

    fn paint(&self, board: &mut Board, brush: usize, cells: &[Cell]) -> Result<(), &'static str> {
        let cell = cells[0];
        let mark = BRUSHES[brush];
        if board.start == Some(cell) && mark != START {
            return Err("the start is here, so move it first");
        }
        if board.goals == [cell] && mark != GOAL {
            return Err("the goal is here, so move it first");
        }
        board.goals.retain(|&goal| goal != cell);
        match mark {
            START => board.start = Some(cell),
            GOAL => board.goals = vec![cell],
            _ => {}
        }
        let mut ground = board.map.cells.clone();
        ground[cell.row * board.map.cols + cell.col] = if matches!(mark, START | GOAL) { FLOOR } else { mark };
        board.map = Map::new(board.map.cols, ground, board.map.is_octile);
        board.length = None;
        Ok(())
    }
}

fn tile(mark: u8) -> Tile {
    match mark {
        START => Tile::new("S", Role::Player),
        GOAL => Tile::new("G", Role::Target),
        ground => tile_of(ground),
    }
}
