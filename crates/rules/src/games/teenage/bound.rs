//! How much the shark can still score at best.

use super::rules::Rules;
use crate::model::game::{Bound, Value};

/// The promise that the shark scores at most what the living fish are worth, and nothing once it faces a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct FishLeftBound;

impl FishLeftBound {
    /// The bound, if it holds under `rules`.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        // A new switch stops this from compiling, since a bound that is too low proves a wrong answer. Can the switch
        // give points for anything but a fish, change a fish's worth during the game, add fish, or let a shark that faces
        // a wall play on? If not, list it here. If so, return `None` unless it has its default.
        let Rules {
            start: _,
            edges: _,
            fish_order: _,
            fish_turn: _,
            fish_keep_turn: _,
            fish_enter_empty: _,
            fish_swap: _,
            fish_avoid_shark: _,
            shark_reach: _,
            shark_over_empty: _,
            shark_over_fish: _,
            shark_takes_direction: _,
            score: _,
        } = rules;
        Some(FishLeftBound)
    }

    /// The most that is still to be scored where the living fish are worth `worth_left`.
    #[inline]
    pub(super) fn at(self, effort: Bound, worth_left: Value, faces_wall: impl FnOnce() -> bool) -> Option<Value> {
        match effort {
            Bound::None => None,
            _ if effort >= Bound::Tight && faces_wall() => Some(0),
            _ => Some(worth_left),
        }
    }
}
