//! What the two sharks have in common: a move is a meal on a grid, and a game is told in events.

mod event;
mod meal;
mod typed_plan;

pub(crate) use event::Event;
pub(crate) use meal::{Meal, are_the_same_meals, some_cells};
pub(crate) use typed_plan::follow;

use crate::model::kind::Kind;

/// Says why the game `K` has no board of this size, if it has none.
pub(crate) fn check_size<K: Kind>(rows: usize, cols: usize) -> Result<(), String> {
    match K::SIDES {
        Some(sides) if !sides.contains(&rows) || !sides.contains(&cols) => {
            let (shortest, longest) = sides.into_inner();
            Err(format!("a {} board has sides of {shortest} to {longest}, and this one is {rows}×{cols}", K::NAME))
        }
        _ => Ok(()),
    }
}
