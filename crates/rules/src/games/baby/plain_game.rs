//! The plain rules as a game to search. It serves whatever rules the fast games decline.

use super::picture::{self, View};
use super::plain::{Plain, State};
use super::rules::Choice;
use crate::games::story::Meal;
use crate::model::game::{Bound, Game, Goal, Shape, Value, Vocabulary};
use crate::model::grid::Cell;
use crate::model::picture::Picture;

impl Game for Plain {
    type State = State;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (State, Value) {
        (Plain::start(self), 0)
    }

    fn expand(&self, state: &State, _: &mut (), mut emit: impl FnMut(State, Value)) {
        for meal in self.moves(state) {
            let mut next = state.clone();
            self.eat(&mut next, meal.cell());
            emit(next, meal.value);
        }
    }

    /// Whatever the switches, time never runs backwards, and a game that is not over has its next move to make.
    fn bound(&self, state: &State, _: &mut (), effort: Bound) -> Option<Value> {
        match effort {
            Bound::None | Bound::Quick => Some(0),
            Bound::Tight => Some(self.moves(state).iter().map(|meal| meal.value).min().unwrap_or(0)),
        }
    }

    fn shape(&self) -> Shape {
        if self.rules.choice == Choice::Nearest { Shape::Line } else { Shape::Graph }
    }

    fn heap_bytes(&self) -> usize {
        Plain::start(self).eaten.heap_bytes()
    }

    fn picture(&self, state: &State, _: &mut ()) -> Picture {
        let targets: Vec<Cell> = self.moves(state).iter().map(Meal::cell).collect();
        View::of(self, state).picture(&self.rules, |cell| self.fish(state, cell), targets)
    }

    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        self.moves(state).iter().map(|meal| picture::move_label(meal.cell(), meal.value)).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        picture::vocabulary()
    }
}
