//! What a heuristic can measure in Teenage Shark.

use crate::model::game::{Game, Value};
use crate::model::measure::Measure;

pub(super) const MEASURES: &[Measure] = &[
    Measure::new("left", "what the living fish are worth"),
    Measure::new("fish", "how many fish live"),
    Measure::new("choices", "how many fish the shark can eat next"),
    Measure::new("largest", "the most that its next meal can score"),
];

/// The fish that live in a state.
pub(super) struct Living {
    pub(super) count: usize,
    pub(super) worth: Value,
}

/// Works out the one of [`MEASURES`] that has this name, for the plain game or a fast one.
pub(super) fn measure<G: Game>(
    game: &G,
    state: &G::State,
    scratch: &mut G::Scratch,
    living: Living,
    name: &str,
) -> Option<f64> {
    let mut next_meals = || {
        let mut values = Vec::new();
        game.expand(state, scratch, |_, value| values.push(value));
        values
    };
    match name {
        "left" => Some(living.worth as f64),
        "fish" => Some(living.count as f64),
        "choices" => Some(next_meals().len() as f64),
        "largest" => Some(next_meals().into_iter().max().unwrap_or(0) as f64),
        _ => None,
    }
}
