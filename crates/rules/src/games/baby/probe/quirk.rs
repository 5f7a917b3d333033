//! Wrong versions of Baby Shark that no switch describes, built from the steps of the plain rules.

use crate::games::baby::board::Board;
use crate::games::baby::plain::{Plain, Range, Search, State};
use crate::games::baby::play::{Play, Version};
use crate::games::baby::rules::Rules;
use crate::games::story::Meal;

/// A mistake that no switch describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    /// The shark goes for the smallest edible fish, however far it is.
    SizeBeforeDistance,
    /// The same, and it swims over other edible fish on the way.
    SizeBeforeDistanceOverFish,
}

/// The start of the game as a program with these `quirks` plays it.
pub(crate) fn play(board: &Board, rules: &Rules, quirks: &[Quirk]) -> Play {
    Play::of(Quirky { plain: Plain::new(board, rules), quirks: quirks.to_vec() })
}

/// The plain rules with any number of quirks. Each changes one small step, so that they combine.
struct Quirky {
    plain: Plain,
    quirks: Vec<Quirk>,
}

impl Quirky {
    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn prefers_small_fish(&self) -> bool {
        self.has(Quirk::SizeBeforeDistance) || self.has(Quirk::SizeBeforeDistanceOverFish)
    }
}

impl Version for Quirky {
    fn plain(&self) -> &Plain {
        &self.plain
    }

    fn search(&self, state: &State) -> Search {
        let plain = &self.plain;
        let range = if self.prefers_small_fish() { Range::Everywhere } else { Range::of(plain.rules.choice) };
        let swims_over_meals = self.has(Quirk::SizeBeforeDistanceOverFish);
        let is_meal = |cell| plain.is_meal(state, cell);
        let can_cross = |cell| plain.can_cross(state, cell) || (swims_over_meals && is_meal(cell));
        plain.search_with(state, range, is_meal, can_cross)
    }

    fn choose(&self, _state: &State, mut found: Vec<Meal>) -> Vec<Meal> {
        if self.prefers_small_fish() {
            found.sort_by_key(|meal| meal.fish);
        }
        // Such a program searches for one size at a time, and stops at the nearest of the first size that it finds.
        if self.has(Quirk::SizeBeforeDistanceOverFish)
            && let Some(&first) = found.first()
        {
            found.retain(|meal| meal.fish == first.fish && meal.value == first.value);
        }
        self.plain.choose(found)
    }
}
