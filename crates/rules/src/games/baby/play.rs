//! A game of Baby Shark in progress, by the plain rules or by a wrong version of them.

use super::board::Board;
use super::plain::{Plain, Search, State};
use super::rules::Rules;
use crate::games::story::Meal;
use crate::model::game::Value;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// The three steps of a turn. Each is the plain rule, unless a wrong version overrides it.
pub(super) trait Version: Send + Sync + RefUnwindSafe {
    /// The board and the switches, and the right steps to build on.
    fn plain(&self) -> &Plain;

    /// Looks for meals. Traces show its distances and routes, so it must reach whatever is then chosen.
    fn search(&self, state: &State) -> Search {
        self.plain().search(state)
    }

    /// The legal moves, of the meals that were found.
    fn choose(&self, _state: &State, found: Vec<Meal>) -> Vec<Meal> {
        self.plain().choose(found)
    }

    /// Makes one of the legal moves.
    fn eat(&self, state: &mut State, meal: Meal) {
        self.plain().eat(state, meal.cell());
    }
}

impl Version for Plain {
    fn plain(&self) -> &Plain {
        self
    }
}

/// A state with its total and its moves. Copies share the board.
#[derive(Clone)]
pub(crate) struct Play {
    pub(super) version: Arc<dyn Version>,
    pub(super) state: State,
    pub(super) total: Value,
    pub(super) moves: Vec<Meal>,
    pub(super) last: Option<LastMeal>,
}

/// The meal that led to a state.
#[derive(Clone, Copy)]
pub(super) struct LastMeal {
    /// The size of the fish.
    pub(super) fish: u32,
    /// Whether the shark grew by it.
    pub(super) grew: bool,
}

impl Play {
    /// The start of the game under the right rules.
    pub(crate) fn start(board: &Board, rules: &Rules) -> Self {
        Play::of(Plain::new(board, rules))
    }

    /// The start of the game as `version` has it.
    pub(super) fn of(version: impl Version + 'static) -> Self {
        let state = version.plain().start();
        let mut play = Play { version: Arc::new(version), state, total: 0, moves: Vec::new(), last: None };
        play.find_moves();
        play
    }

    pub(super) fn plain(&self) -> &Plain {
        self.version.plain()
    }

    pub(super) fn make_move(&mut self, meal: Meal) {
        let size_before = self.state.shark.size;
        self.version.eat(&mut self.state, meal);
        self.total += meal.value;
        self.last = Some(LastMeal { fish: meal.fish, grew: self.state.shark.size > size_before });
        self.find_moves();
    }

    fn find_moves(&mut self) {
        let found = self.version.search(&self.state).meals;
        self.moves = self.version.choose(&self.state, found);
    }
}
