//! The fish that every plan eats.

use crate::games::baby::moves::compact::{Compact, Scratch, StateRef};
use crate::games::baby::moves::fish_set::{self, Fish};
use crate::games::baby::moves::playthrough::play_through;
use crate::games::baby::moves::pond::Diet;
use crate::games::baby::plain::Range;
use crate::games::baby::rules::{Rules, StartCell};
use crate::games::baby::spanning_tree::Regions;
use crate::model::game::Value;

/// Whether every plan eats the same fish under `rules`. All bounds but the walk to the next meal rest on that.
///
/// For a new switch, decide whether a cell that the shark could once enter stays open to it for good, whether every step
/// can be taken back, and whether each takes at least a second. If in doubt, decline: a bound that is too high gives a
/// false proof.
fn accepts(rules: &Rules) -> bool {
    let Rules {
        choice: _,
        tie_break: _,
        start_size: _,
        max_size: _,
        growth_count: _,
        eat_equal: _,
        pass_equal,
        pass_larger,
        start_cell,
        neighbours: _,
    } = *rules;
    let start_closes_behind_it = start_cell == StartCell::Fish;
    let fish_close_as_it_grows = pass_larger && !pass_equal;
    !start_closes_behind_it && !fish_close_as_it_grows
}

/// The fish that a plan eats, from the start to its end.
#[derive(Clone)]
pub(crate) struct Menu {
    pub(crate) fish_to_eat: Box<[u64]>,
    /// How many they are.
    pub(crate) meals: u32,
    /// The diet on the walk to the last of them. No earlier walk has more cells open to it.
    pub(crate) last_diet: Diet,
}

impl Menu {
    /// The menu of every plan. It gives nothing under rules by which plans may differ in what they eat.
    pub(crate) fn of_every_plan(compact: &Compact) -> Option<Self> {
        if !accepts(&compact.pond.rules) {
            return None;
        }
        let arrivals = play_through(&compact.pond);
        let eaten = arrivals[1..].iter().map(|meal| compact.fish_at(meal.spot));
        let meals = eaten.len() as u32;
        Some(Menu::new(compact, fish_set::set_of(compact.fish_count(), eaten), meals))
    }

    /// The menu of the one plan that goes on from `state` by always taking the first move.
    pub(crate) fn of_first_plan(compact: &Compact, state: StateRef, scratch: &mut Scratch) -> Self {
        let mut eaten: Box<[u64]> = state.eaten.into();
        let StateRef { mut at, mut meals, .. } = state;
        while let Some(target) = compact.targets(StateRef { eaten: &eaten, at, meals }, Range::Nearest, scratch).first()
        {
            fish_set::insert(&mut eaten, target.fish as Fish);
            at = target.fish;
            meals += 1;
        }
        Menu::new(compact, eaten, meals)
    }

    fn new(compact: &Compact, fish_to_eat: Box<[u64]>, meals: u32) -> Self {
        Menu { fish_to_eat, meals, last_diet: compact.stage(meals.saturating_sub(1)).diet }
    }

    /// The length of a minimum spanning tree over the fish that are left in `state`.
    pub(super) fn tree_length(&self, compact: &Compact, state: StateRef, regions: &mut Regions) -> Value {
        let left = fish_set::difference(&self.fish_to_eat, state.eaten).map(|fish| compact.spots[fish]);
        compact.pond.tree_length(left, self.last_diet, regions)
    }
}
