//! Baby Shark in steps: each meal is a search over cells, which any strategy can make.

mod edible;
mod walk;

use super::board::Board;
use super::picture;
use super::plain::Plain;
use super::rules::{Choice, Rules};
use crate::games::story::Meal;
use crate::model::boxed::BoxedGame;
use crate::model::game::Value;
use crate::model::kind::Misfit;
use crate::model::play::Facts;
use crate::model::steps::{FoundMove, Steps};
use crate::model::switch::SwitchValue;
use edible::EdibleFish;
use std::sync::Arc;
use walk::Walk;

/// Says which switch makes no sense in steps, if one does.
///
/// The search asks the plain rules what is a meal, what can be crossed and what wins a tie. For a new switch, decide
/// whether the next meal is still the nearest by steps of one second each, and whether what is edible still changes
/// only when the shark grows.
fn check(rules: &Rules) -> Result<(), Misfit> {
    let Rules {
        choice,
        tie_break: _,
        start_size: _,
        max_size: _,
        growth_count: _,
        eat_equal: _,
        pass_equal: _,
        pass_larger: _,
        start_cell: _,
        neighbours: _,
    } = *rules;
    if choice != Choice::Nearest {
        let choice = choice.to_setting();
        let message = format!("`choice` = {choice} makes no sense in steps, where the shark goes to the nearest fish");
        return Err(Misfit::new("choice", message));
    }
    Ok(())
}

/// A game in progress.
pub(super) struct MealByMeal {
    /// The search for the next meal, which holds the state.
    next: Walk,
    total: Value,
}

impl MealByMeal {
    pub(super) fn start(board: &Board, rules: &Rules) -> Result<Self, Misfit> {
        check(rules)?;
        let plain = Plain::new(board, rules);
        let state = plain.start();
        let edible = EdibleFish::new(&plain, &state);
        Ok(MealByMeal { next: Walk::new(Arc::new(plain), state, Arc::new(edible)), total: 0 })
    }

    fn eat(&mut self, meal: Meal) -> FoundMove {
        self.next.move_on(meal.cell());
        self.total += meal.value;
        FoundMove::new(meal.value, picture::move_label(meal.cell(), meal.value), Facts::new(meal))
    }
}

impl Steps for MealByMeal {
    fn total(&self) -> Value {
        self.total
    }

    fn is_over(&self) -> bool {
        self.next.best_meal().is_none()
    }

    fn game(&self) -> BoxedGame {
        BoxedGame::new(self.next.clone())
    }

    fn follow(&mut self, plan: &[usize]) -> Option<FoundMove> {
        let meal = self.next.meal_after(plan)?;
        Some(self.eat(meal))
    }

    fn make_best_move(&mut self) -> Option<FoundMove> {
        let meal = self.next.best_meal()?;
        Some(self.eat(meal))
    }
}
