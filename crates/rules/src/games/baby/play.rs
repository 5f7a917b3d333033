//! A game of Baby Shark in progress, by the plain rules or by a wrong version of them.

use super::board::Board;
use super::plain::{Plain, Range, Search, State};
use super::rules::Rules;
use crate::games::story::Meal;
use crate::model::game::Value;
use std::sync::{Arc, OnceLock};

/// The three steps of a turn. Each is the plain rule, unless a wrong version overrides it.
pub(super) trait Version: Send + Sync {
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

    /// The first of the legal moves, if there is a quick way to it.
    fn first_move(&self, _state: &State) -> Option<Meal> {
        None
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

    fn first_move(&self, state: &State) -> Option<Meal> {
        let (is_meal, can_cross) = (|cell| self.is_meal(state, cell), |cell| self.can_cross(state, cell));
        self.search_with(state, Range::Nearest, is_meal, can_cross).meals.first().copied()
    }
}

/// A state with its total and its moves. Copies share the board.
#[derive(Clone)]
pub(crate) struct BabyPlay {
    pub(super) version: Arc<dyn Version>,
    pub(super) state: State,
    pub(super) total: Value,
    moves: OnceLock<Vec<Meal>>,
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

impl BabyPlay {
    /// The start of the game under the right rules.
    pub(crate) fn start(board: &Board, rules: &Rules) -> Self {
        BabyPlay::of(Plain::new(board, rules))
    }

    /// The start of the game as `version` has it.
    pub(super) fn of(version: impl Version + 'static) -> Self {
        let state = version.plain().start();
        BabyPlay { version: Arc::new(version), state, total: 0, moves: OnceLock::new(), last: None }
    }

    pub(super) fn plain(&self) -> &Plain {
        self.version.plain()
    }

    /// The legal moves, in order.
    pub(super) fn moves(&self) -> &[Meal] {
        self.moves.get_or_init(|| self.version.choose(&self.state, self.version.search(&self.state).meals))
    }

    /// The legal move at `index`. A plan on a large board is replayed far sooner if the others are not looked for.
    pub(super) fn meal(&self, index: usize) -> Meal {
        let is_all_that_is_wanted = index == 0 && self.moves.get().is_none();
        let first = if is_all_that_is_wanted { self.version.first_move(&self.state) } else { None };
        first.unwrap_or_else(|| self.moves()[index])
    }

    pub(super) fn eat(&mut self, meal: Meal) {
        let size_before = self.state.shark.size;
        self.version.eat(&mut self.state, meal);
        self.total += meal.value;
        self.last = Some(LastMeal { fish: meal.fish, grew: self.state.shark.size > size_before });
        self.moves = OnceLock::new();
    }
}
