//! The plain rules as a game to search.

use super::board::Board;
use super::bound::FishLeftBound;
use super::measures::{Living, MEASURES, measure};
use super::narrate;
use super::plain::Version;
use super::rules::Rules;
use super::sea::Sea;
use crate::games::story::Meal;
use crate::model::game::{Bound, Game, Goal, Shape, Value};
use crate::model::measure::Measure;
use crate::model::picture::{Picture, Role};
use crate::model::vocabulary::Vocabulary;

/// Teenage Shark under any switches. A state is the sea just after a meal.
pub struct PlainGame {
    rules: Rules,
    start: Sea,
    first_meal: Meal,
    bound: Option<FishLeftBound>,
}

impl PlainGame {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        let (start, first_meal) = rules.start(board);
        PlainGame { rules: *rules, start, first_meal, bound: FishLeftBound::new(rules) }
    }

    /// The sea once the fish have swum, and the meals that it offers.
    fn outlook(&self, sea: &Sea) -> (Sea, Vec<Meal>) {
        let mut swum = sea.clone();
        self.rules.swim(&mut swum, &mut |_, _| {});
        let meals = self.rules.meals(&swum);
        (swum, meals)
    }

    fn worth_left(&self, sea: &Sea) -> Value {
        sea.fish().map(|fish| self.rules.worth(fish.number)).sum()
    }
}

impl Game for PlainGame {
    type State = Sea;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Maximise
    }

    fn start(&self) -> (Sea, Value) {
        (self.start.clone(), self.first_meal.value)
    }

    fn expand(&self, sea: &Sea, _: &mut (), mut emit: impl FnMut(Sea, Value)) {
        let (swum, meals) = self.outlook(sea);
        for meal in meals {
            let mut child = swum.clone();
            self.rules.eat(&mut child, meal.cell());
            emit(child, meal.value);
        }
    }

    fn bound(&self, sea: &Sea, _: &mut (), effort: Bound) -> Option<Value> {
        self.bound?.at(effort, self.worth_left(sea), || self.rules.faces_wall(sea))
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, sea: &Sea, scratch: &mut (), name: &str) -> Option<f64> {
        measure(self, sea, scratch, Living { count: sea.fish().count(), worth: self.worth_left(sea) }, name)
    }

    fn shape(&self) -> Shape {
        Shape::Tree
    }

    fn heap_bytes(&self) -> usize {
        self.start.heap_bytes()
    }

    fn picture(&self, sea: &Sea, _: &mut ()) -> Picture {
        let (swum, meals) = self.outlook(sea);
        narrate::outlook_picture(&swum, &meals)
    }

    fn move_labels(&self, sea: &Sea, _: &mut ()) -> Vec<String> {
        let (_, meals) = self.outlook(sea);
        meals.iter().map(|meal| format!("eat {}", meal.fish)).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            moment: "after the fish have swum",
            legend: &[(Role::Player, "S = shark"), (Role::Target, "fish it can eat next"), (Role::Empty, "empty")],
            ..Vocabulary::new("Teenage Shark", "score")
        }
    }
}
