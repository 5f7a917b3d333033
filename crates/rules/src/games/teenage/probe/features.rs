//! Things about a game that can set off a fault in a solution.

use crate::model::checking::{Feature, Nature};

pub(super) const ALL: &[Feature] = &[EATS_FISH_TURNED_PAST_EIGHT, TURN_PAST_EIGHT, EMPTY_CELL_AHEAD, CHOICE];

pub(super) const CHOICE: Feature = Feature::new(
    "choice",
    Nature::Branching,
    "the shark has a choice",
    "Its first branch is right. Is the state copied between branches, with every row and every direction?",
);

pub(super) const EATS_FISH_TURNED_PAST_EIGHT: Feature = Feature::new(
    "turn-past-eight",
    Nature::Incident,
    "the shark eats a fish that has turned past direction 8",
    "After 8 comes 1: take the remainder before you store a direction.",
);

pub(super) const TURN_PAST_EIGHT: Feature =
    Feature::new("turn-past-eight", Nature::Incident, "a fish turns past direction 8", "After 8 comes 1.");

pub(super) const EMPTY_CELL_AHEAD: Feature = Feature::new(
    "empty-cell-ahead",
    Nature::Incident,
    "an empty cell lies in the shark's line",
    "The shark passes over it, and cannot stop there. Is a cell really empty once the shark has left it?",
);
