//! The plain rules as a game to search. It serves whatever rules the fast games decline.

use super::measures::{MEASURES, Quantity};
use super::picture::{self, View};
use super::plain::{Plain, State};
use super::rules::Choice;
use crate::games::story::Meal;
use crate::model::game::{Bound, Game, Goal, Shape, Value};
use crate::model::measure::{Measure, Piece};
use crate::model::picture::Picture;
use crate::model::vocabulary::Vocabulary;

impl Plain {
    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View::of(self, state).with_targets(self.moves(state).iter().map(Meal::cell))
    }
}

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
            Bound::Tight | Bound::Patterns => Some(self.moves(state).iter().map(|meal| meal.value).min().unwrap_or(0)),
        }
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, state: &State, _: &mut (), name: &str) -> Option<f64> {
        Some(Quantity::named(name)?.of(self, state) as f64)
    }

    fn pieces(&self, state: &State, _: &mut ()) -> Vec<Piece> {
        self.view(state).pieces()
    }

    fn shape(&self) -> Shape {
        if self.rules.choice == Choice::Nearest { Shape::Line } else { Shape::Graph }
    }

    fn heap_bytes(&self) -> usize {
        Plain::start(self).eaten.heap_bytes()
    }

    fn picture(&self, state: &State, _: &mut ()) -> Picture {
        self.view(state).picture()
    }

    fn move_labels(&self, state: &State, _: &mut ()) -> Vec<String> {
        self.moves(state).iter().map(|meal| picture::move_label(meal.cell(), meal.value)).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        picture::vocabulary()
    }
}
