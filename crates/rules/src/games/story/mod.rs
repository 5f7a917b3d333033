//! What the two sharks have in common: a move is a meal on a grid, and a game is told in events.

mod event;
mod meal;
mod typed_plan;

pub(crate) use event::Event;
pub(crate) use meal::{Meal, are_the_same_meals, some_cells};
pub(crate) use typed_plan::follow;
