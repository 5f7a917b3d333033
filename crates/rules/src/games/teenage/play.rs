//! Teenage Shark, one move at a time.

use super::board::Board;
use super::narrate;
use super::plain::Version;
use super::rules::Rules;
use super::sea::Sea;
use crate::games::story::{Meal, Scene, SharkPlay};
use crate::model::game::Value;
use crate::model::grid::Cell;
use std::any::Any;
use std::sync::Arc;

/// A game in progress, under the right rules or a mistaken version of them.
#[derive(Clone)]
pub(crate) struct Play {
    version: Arc<dyn Version>,
    last_meal: Meal,
    total: Value,
    /// The sea just after the last meal.
    after_meal: Sea,
    /// The sea after the swim that follows that meal.
    pub(super) after_swim: Sea,
    moves: Vec<Meal>,
}

impl Play {
    /// The right game, just after its first meal.
    pub(crate) fn start(board: &Board, rules: &Rules) -> Self {
        Play::start_version(board, *rules)
    }

    /// Any version of the game, just after its first meal.
    pub(super) fn start_version(board: &Board, version: impl Version) -> Self {
        let (sea, first_meal) = version.start(board);
        Play::after(first_meal, first_meal.value, sea, Arc::new(version))
    }

    /// The game in which `last_meal` has just left this total and this sea.
    fn after(last_meal: Meal, total: Value, after_meal: Sea, version: Arc<dyn Version>) -> Self {
        let mut after_swim = after_meal.clone();
        version.swim(&mut after_swim, &mut |_, _| {});
        let moves = version.meals(&after_swim);
        Play { version, last_meal, total, after_meal, after_swim, moves }
    }

    /// The game after one of its moves.
    pub(super) fn child(&self, meal: Meal) -> Self {
        let mut sea = self.after_swim.clone();
        self.version.eat(&mut sea, meal.cell());
        Play::after(meal, self.total + meal.value, sea, self.version.clone())
    }
}

impl SharkPlay for Play {
    fn total(&self) -> Value {
        self.total
    }

    fn moves(&self) -> &[Meal] {
        &self.moves
    }

    fn eat(&mut self, meal: Meal) {
        *self = self.child(meal);
    }

    fn fork(&self) -> Box<dyn SharkPlay> {
        Box::new(self.clone())
    }

    fn why_not(&self, cell: Cell) -> String {
        narrate::why_not(self.version.rules(), &self.after_swim, &self.moves, cell)
    }

    fn arrival(&self) -> Scene {
        narrate::arrival(&self.after_meal, self.last_meal.fish, self.total)
    }

    fn fish_steps(&self) -> Vec<Scene> {
        let mut scenes = Vec::new();
        self.version.swim(&mut self.after_meal.clone(), &mut |sea, step| scenes.push(narrate::fish_step(sea, step)));
        scenes
    }

    fn outlook(&self, _chosen: Option<Meal>) -> Scene {
        narrate::outlook(self.version.rules(), &self.after_swim, &self.moves)
    }

    fn same_arrival(&self, other: &dyn Any) -> bool {
        let Some(other) = other.downcast_ref::<Play>() else { return false };
        self.total == other.total && self.after_meal == other.after_meal
    }

    fn same_swim(&self, other: &dyn Any) -> bool {
        let Some(other) = other.downcast_ref::<Play>() else { return false };
        // A swim that no meal follows changes nothing, so it is no difference.
        let both_end = self.moves.is_empty() && other.moves.is_empty();
        both_end || self.after_swim == other.after_swim
    }
}
