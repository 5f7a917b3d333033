//! A move of either shark.

use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::play::some_names;
use serde::Serialize;

/// A move: one fish eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Meal {
    /// The fish's row.
    pub(crate) row: usize,
    /// The fish's column.
    pub(crate) col: usize,
    /// The fish's number in Teenage Shark, or its size in Baby Shark.
    pub(crate) fish: u32,
    /// The points that it scores, or the seconds that it takes.
    pub(crate) value: Value,
}

impl Meal {
    pub(crate) fn new(cell: Cell, fish: u32, value: Value) -> Self {
        Meal { row: cell.row, col: cell.col, fish, value }
    }

    /// Where the fish is.
    pub(crate) fn cell(&self) -> Cell {
        Cell::new(self.row, self.col)
    }
}

/// The cells of the first few meals, in words.
pub(crate) fn some_cells(meals: &[Meal], conjunction: &str) -> String {
    some_names(meals.len(), |index| meals[index].cell().to_string(), conjunction)
}

/// The same moves in another order are the same game.
pub(crate) fn are_the_same_meals(own: &[Meal], other: &[Meal]) -> bool {
    let sorted = |meals: &[Meal]| {
        let mut meals = meals.to_vec();
        meals.sort_by_key(Meal::cell);
        meals
    };
    own == other || sorted(own) == sorted(other)
}
