//! The fast game without choices, as the judge has it.
//!
//! Such a game has one plan. It is played through once, in place, when the game is built, and a state is only the
//! number of meals so far. That is what keeps a 256×256 board from being copied 65,000 times.

use super::playthrough::{Arrival, play_through};
use super::pond::{Pond, Spot};
use crate::games::baby::board::Board;
use crate::games::baby::measures::{MEASURES, Quantity};
use crate::games::baby::picture::{self, View};
use crate::games::baby::rules::{Choice, Rules};
use crate::games::baby::spanning_tree::Regions;
use crate::model::game::{Bound, Game, Goal, Shape, Value};
use crate::model::grid::Cell;
use crate::model::measure::{Measure, Piece};
use crate::model::picture::Picture;
use crate::model::vocabulary::Vocabulary;

/// Whether the game under `rules` is a line that [`play_through`] plays rightly.
///
/// That takes what the shark eats and crosses, and how it grows, from the plain `Shark`. So a new switch that only
/// changes `Shark` is safe, provided that nothing changes from size 10 on, and that the shark can always enter a cell
/// whose fish it once ate. Decline any other, or teach it to `Pond` and `play_through`.
fn accepts(rules: &Rules) -> bool {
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
    choice == Choice::Nearest
}

pub(crate) struct Line {
    pond: Pond,
    /// The shark after each number of meals.
    arrivals: Vec<Arrival>,
}

/// What pictures and measures need, worked out when the first is asked for.
#[derive(Default)]
pub(crate) struct History {
    /// After how many meals the fish in each spot is gone.
    eaten_after: Vec<u32>,
    /// The shark's size after each number of meals.
    sizes: Vec<i64>,
}

impl Line {
    /// Gives nothing if it declines the rules.
    pub(crate) fn new(board: &Board, rules: &Rules) -> Option<Self> {
        if !accepts(rules) {
            return None;
        }
        let pond = Pond::new(board, rules);
        Some(Line { arrivals: play_through(&pond), pond })
    }

    /// The cell of the meal that follows this many, and the seconds that it takes.
    fn next_meal(&self, meals: u32) -> Option<(Cell, Value)> {
        let [last, next] = self.arrivals[meals as usize..].first_chunk()?;
        Some((self.pond.cell(next.spot), (next.time - last.time).into()))
    }

    fn recall<'a>(&self, history: &'a mut History) -> &'a History {
        if history.sizes.is_empty() {
            history.sizes = self.pond.sizes(self.arrivals.len());
            history.eaten_after = vec![u32::MAX; self.pond.contents.len()];
            for (meals, arrival) in self.arrivals.iter().enumerate().skip(1) {
                history.eaten_after[arrival.spot as usize] = meals as u32;
            }
        }
        history
    }

    fn view<'a>(&'a self, meals: u32, history: &'a mut History) -> View<'a> {
        let history = self.recall(history);
        let content = move |spot: Spot| {
            let is_eaten = history.eaten_after[spot as usize] <= meals;
            if is_eaten { 0 } else { self.pond.contents[spot as usize] }
        };
        let view = self.pond.view(self.arrivals[meals as usize].spot, history.sizes[meals as usize], content);
        view.with_targets(self.next_meal(meals).map(|(cell, _)| cell))
    }
}

impl Game for Line {
    type State = u32;
    type Scratch = History;

    #[inline]
    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (u32, Value) {
        (0, 0)
    }

    #[inline]
    fn expand(&self, &meals: &u32, _: &mut History, mut emit: impl FnMut(u32, Value)) {
        if let Some([last, next]) = self.arrivals.get(meals as usize..meals as usize + 2) {
            emit(meals + 1, (next.time - last.time).into());
        }
    }

    #[inline]
    fn bound(&self, &meals: &u32, _: &mut History, effort: Bound) -> Option<Value> {
        let rest = &self.arrivals[meals as usize..];
        Some(match effort {
            Bound::None => 0,
            Bound::Quick => rest.len() as Value - 1,
            Bound::Tight | Bound::Patterns => (rest.last()?.time - rest[0].time).into(),
        })
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, &meals: &u32, history: &mut History, name: &str) -> Option<f64> {
        let left = &self.arrivals[meals as usize + 1..];
        let value = match Quantity::named(name)? {
            Quantity::Left => left.len() as Value,
            Quantity::Nearest => self.next_meal(meals).map_or(0, |(_, time)| time),
            Quantity::Tree => {
                let size_before_last_meal = self.recall(history).sizes[self.arrivals.len().saturating_sub(2)];
                let diet = self.pond.diet(size_before_last_meal);
                self.pond.tree_length(left.iter().map(|meal| meal.spot), diet, &mut Regions::default())
            }
        };
        Some(value as f64)
    }

    fn pieces(&self, &meals: &u32, history: &mut History) -> Vec<Piece> {
        self.view(meals, history).pieces()
    }

    fn shape(&self) -> Shape {
        Shape::Line
    }

    fn picture(&self, &meals: &u32, history: &mut History) -> Picture {
        self.view(meals, history).picture()
    }

    fn move_labels(&self, &meals: &u32, _: &mut History) -> Vec<String> {
        Vec::from_iter(self.next_meal(meals).map(|(cell, time)| picture::move_label(cell, time)))
    }

    fn vocabulary(&self) -> Vocabulary {
        picture::vocabulary()
    }
}
