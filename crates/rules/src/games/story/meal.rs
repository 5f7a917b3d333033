//! A move of either shark.

use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::play::some_names;
use serde::{Deserialize, Serialize};

/// A move: one fish eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Meal {
    /// The fish's row.
    pub row: usize,
    /// The fish's column.
    pub col: usize,
    /// The fish's number in Teenage Shark, or its size in Baby Shark.
    pub fish: u32,
    /// The points that it scores, or the seconds that it takes.
    pub value: Value,
}

impl Meal {
    pub(crate) fn new(cell: Cell, fish: u32, value: Value) -> Self {
        Meal { row: cell.row, col: cell.col, fish, value }
    }

    /// Where the fish is.
    pub fn cell(&self) -> Cell {
        Cell::new(self.row, self.col)
    }
}

/// The cells of the first few meals, in words.
pub(crate) fn some_cells(meals: &[Meal], conjunction: &str) -> String {
    some_names(meals.len(), |index| meals[index].cell().to_string(), conjunction)
}
