//! Things about a game that can set off a fault in a solution.

use super::generate::LARGEST_SIDE;
use super::mistaken::walled_off_fish;
use crate::games::baby::play::BabyPlay;
use crate::model::checking::{Feature, Nature};

/// The side from which a board counts as large.
const LARGE_SIDE: usize = 10;

pub(super) const ALL: &[Feature] = &[
    SIZE_TEN,
    ENDS_WITH_WALLED_OFF_FISH,
    WALLED_OFF_FISH,
    NO_MEAL,
    TIE,
    DETOUR,
    LONG_ROUTE,
    SIZE_SEVEN,
    LARGEST_BOARD,
    LARGE_BOARD,
];

const SIZE_TEN: Feature = Feature::new(
    "size-ten",
    Nature::Threshold,
    "the shark reaches size 10",
    "Is the 9 that marks the shark still on your board? From size 10 the shark eats it.",
);

const ENDS_WITH_WALLED_OFF_FISH: Feature = Feature::new(
    "walled-off-fish",
    Nature::Threshold,
    "edible fish are left at the end, walled off",
    "The game ends when no edible fish can be reached, even if there still are some.",
);

const WALLED_OFF_FISH: Feature = Feature::new(
    "walled-off-fish",
    Nature::Incident,
    "an edible fish is walled off",
    "Such a fish is passed over for now: do not go for it, end the game for it, or forget it.",
);

const NO_MEAL: Feature = Feature::new(
    "no-meal",
    Nature::Threshold,
    "the shark never eats",
    "The answer is then 0. Does your program expect at least one meal?",
);

const TIE: Feature = Feature::new(
    "tie",
    Nature::Incident,
    "several fish are equally near",
    "Ties go to the topmost, then the leftmost, among all fish at that distance.",
);

const DETOUR: Feature = Feature::new(
    "detour",
    Nature::Incident,
    "the shark must swim around a larger fish",
    "Does your distance follow a real route?",
);

const LONG_ROUTE: Feature = Feature::new(
    "long-route",
    Nature::Incident,
    "the way to a meal is longer than two sides of the board",
    "Is your value for \"infinitely far\" larger than any route? One can wind through half of all cells.",
);

const SIZE_SEVEN: Feature = Feature::new(
    "size-seven",
    Nature::Threshold,
    "the shark grows larger than every fish",
    "Is there a table or a loop that stops at size 6?",
);

const LARGEST_BOARD: Feature =
    Feature::new("largest-board", Nature::Threshold, "the board is 20×20", "Are your arrays large enough?");

const LARGE_BOARD: Feature = Feature::new(
    "large-board",
    Nature::Scale,
    "the board is large",
    "Run one BFS for each meal, not for each fish, and mark a cell when it joins the queue, not when it leaves.",
);

/// Adds to `seen` the features of one state that are not there yet.
pub(super) fn add_those_of(play: &BabyPlay, seen: &mut Vec<Feature>) {
    let plain = play.plain();
    let state = &play.state;
    let side = plain.board.rows;
    let mut look_for = |feature: Feature, holds: &dyn Fn() -> bool| {
        if !seen.contains(&feature) && holds() {
            seen.push(feature);
        }
    };
    look_for(SIZE_TEN, &|| state.shark.size >= 10);
    look_for(SIZE_SEVEN, &|| state.shark.size >= 7);
    look_for(NO_MEAL, &|| play.last.is_none() && play.moves().is_empty());
    look_for(ENDS_WITH_WALLED_OFF_FISH, &|| play.moves().is_empty() && !walled_off_fish(plain, state).is_empty());
    look_for(LARGEST_BOARD, &|| side >= LARGEST_SIDE);
    look_for(LARGE_BOARD, &|| side >= LARGE_SIDE);
    look_for(TIE, &|| matches!(&play.version.search(state).meals[..], [a, b, ..] if a.value == b.value));
    // What is edible and what is a wall changes only when the shark grows.
    if play.last.is_none_or(|last| last.grew) {
        look_for(WALLED_OFF_FISH, &|| !walled_off_fish(plain, state).is_empty());
    }
    if let Some(meal) = play.moves().first() {
        let steps = meal.value as usize;
        look_for(DETOUR, &|| steps > meal.row.abs_diff(state.at.row) + meal.col.abs_diff(state.at.col));
        look_for(LONG_ROUTE, &|| steps > 2 * side);
    }
}
