//! Things about a state that can set off a fault in a solution.

use crate::games::baby::plain::{Range, Search};
use crate::games::baby::play::Play;
use crate::model::grid::Cell;

impl Play {
    /// The shark's size.
    pub(crate) fn size(&self) -> i64 {
        self.state.shark.size
    }

    /// Whether several edible fish are equally near.
    pub(crate) fn has_tie(&self) -> bool {
        let Search { meals, .. } = self.plain().search(&self.state);
        meals.len() > 1 && meals[0].value == meals[1].value
    }

    /// Whether an edible fish is cut off by fish that block the shark.
    pub(crate) fn has_walled_off_fish(&self) -> bool {
        let plain = self.plain();
        let is_meal = |cell| plain.is_meal(&self.state, cell);
        let can_enter = |cell| is_meal(cell) || plain.can_cross(&self.state, cell);
        let reached = plain.search_with(&self.state, Range::Everywhere, is_meal, can_enter).meals.len();
        reached < Cell::all(plain.board.rows, plain.board.cols).filter(|&cell| is_meal(cell)).count()
    }

    /// Whether the next meal is further than it would be on an empty board.
    pub(crate) fn has_detour(&self) -> bool {
        let at = self.state.at;
        let Some(meal) = self.moves.first() else { return false };
        meal.value as usize > meal.row.abs_diff(at.row) + meal.col.abs_diff(at.col)
    }
}
