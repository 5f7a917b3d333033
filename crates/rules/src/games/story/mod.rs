//! What the two sharks have in common: a move is a meal on a grid, and a game is told in scenes.

mod meal;
mod parting;
mod position;
mod scene;
mod typed_plan;

pub use meal::Meal;
pub(crate) use meal::some_cells;
pub use parting::{Comparison, Parting, Side};
pub(crate) use position::SharkPlay;
pub use position::{IllegalMove, Position};
pub use scene::{Event, Scene};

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
