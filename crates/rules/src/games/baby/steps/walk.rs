//! The search for one meal: a state is a cell, a move is a step, and every edible fish is a goal.

use super::edible::EdibleFish;
use crate::games::baby::picture::{View, arrow};
use crate::games::baby::plain::{Plain, State};
use crate::games::plane::{Metric, Neighbours};

use crate::games::story::Meal;
use crate::model::game::{Bound, Game, Goal, Value};
use crate::model::grid::Cell;
use crate::model::measure::{Measure, Piece};
use crate::model::picture::{Picture, Role};
use crate::model::terrain::Terrain;
use crate::model::vocabulary::Vocabulary;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

const MEASURES: &[Measure] = &[
    Measure::new("manhattan", "the rows plus the columns to the nearest edible fish, whatever is in the way"),
    Measure::new("chebyshev", "the rows or the columns to it, whichever are more"),
    Measure::new("euclidean", "the straight line to it"),
];

/// The walk from where the shark is to its next meal.
#[derive(Clone)]
pub(super) struct Walk {
    plain: Arc<Plain>,
    /// The position from which the shark sets out.
    from: State,
    edible: Arc<EdibleFish>,
    /// When a queue meets each cell, up to the nearest meals. Only ties under `first-found` need it.
    queue_order: OnceLock<HashMap<Cell, usize>>,
}

impl Walk {
    pub(super) fn new(plain: Arc<Plain>, from: State, edible: Arc<EdibleFish>) -> Self {
        Walk { plain, from, edible, queue_order: OnceLock::new() }
    }

    /// Eats at `cell`, and becomes the walk that sets out from there.
    pub(super) fn move_on(&mut self, cell: Cell) {
        let left_behind = self.from.at;
        let size_before = self.from.shark.size;
        self.plain.eat(&mut self.from, cell);
        // A fish on the start cell was no target while the shark stood on it.
        if self.from.shark.size != size_before || self.plain.is_meal(&self.from, left_behind) {
            self.edible = Arc::new(EdibleFish::new(&self.plain, &self.from));
        } else {
            Arc::make_mut(&mut self.edible).remove(cell);
        }
        self.queue_order = OnceLock::new();
    }

    /// The meal that the rules choose.
    pub(super) fn best_meal(&self) -> Option<Meal> {
        self.plain.moves(&self.from).first().copied()
    }

    /// The meal at which `plan` ends, if it is legal and ends at one.
    pub(super) fn meal_after(&self, plan: &[usize]) -> Option<Meal> {
        let mut cell = self.from.at;
        for &index in plan {
            cell = self.steps_from(cell).nth(index)?;
        }
        let fish = self.plain.fish(&self.from, cell);
        self.is_meal(cell).then(|| Meal::new(cell, fish.into(), plan.len() as Value))
    }

    fn is_meal(&self, cell: Cell) -> bool {
        cell != self.from.at && self.plain.is_meal(&self.from, cell)
    }

    /// The cells that the shark can step to from `cell`. A meal ends the walk.
    fn steps_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let goes_on = !self.is_meal(cell);
        let can_enter = move |next| self.is_meal(next) || self.plain.can_cross(&self.from, next);
        self.plain.neighbours(cell).filter(move |&next| goes_on && can_enter(next))
    }

    fn place_in_queue(&self, cell: Cell) -> Option<usize> {
        let order = self.queue_order.get_or_init(|| {
            let visits = self.plain.search(&self.from).visits;
            visits.iter().enumerate().map(|(place, visit)| (visit.cell, place)).collect()
        });
        order.get(&cell).copied()
    }

    /// The steps between two cells in open water.
    fn metric(&self) -> Metric {
        match self.plain.rules.neighbours {
            Neighbours::Four => Metric::Manhattan,
            Neighbours::Eight => Metric::Chebyshev,
        }
    }

    fn view(&self, cell: Cell) -> View<'_> {
        View::of(&self.plain, &self.from).moved_to(cell).with_targets_where(|cell| self.is_meal(cell))
    }
}

impl Game for Walk {
    type State = Cell;
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (Cell, Value) {
        (self.from.at, 0)
    }

    fn expand(&self, &cell: &Cell, _: &mut (), mut emit: impl FnMut(Cell, Value)) {
        for next in self.steps_from(cell) {
            emit(next, 1);
        }
    }

    fn is_goal(&self, &cell: &Cell) -> Option<bool> {
        Some(self.is_meal(cell))
    }

    fn goal_rank(&self, &cell: &Cell) -> u32 {
        let fish = self.plain.fish(&self.from, cell);
        let rank = self.plain.tie_rank(cell, fish.into()).or_else(|| self.place_in_queue(cell));
        rank.map_or(u32::MAX, |rank| rank as u32)
    }

    fn may_win_tie(&self, &cell: &Cell, rest: Value, rank: u32) -> bool {
        self.edible.within(cell, rest as usize, self.metric()).any(|fish| self.goal_rank(&fish) < rank)
    }

    fn has_cycles(&self) -> bool {
        true
    }

    /// The tight bound is the walk to the nearest edible fish if nothing stood in the way.
    fn bound(&self, &cell: &Cell, _: &mut (), effort: Bound) -> Option<Value> {
        Some(match effort {
            Bound::None => 0,
            Bound::Quick => Value::from(!self.is_meal(cell)),
            Bound::Tight | Bound::Patterns => {
                self.edible.nearest(cell, self.metric()).map_or(self.goal().worst(), |steps| steps as Value)
            }
        })
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    /// Each is 0 once no edible fish is left.
    fn measure(&self, &cell: &Cell, _: &mut (), name: &str) -> Option<f64> {
        Some(self.edible.nearest(cell, Metric::named(name)?).unwrap_or(0.0))
    }

    fn pieces(&self, &cell: &Cell, _: &mut ()) -> Vec<Piece> {
        self.view(cell).pieces()
    }

    fn picture(&self, &cell: &Cell, _: &mut ()) -> Picture {
        self.view(cell).picture()
    }

    fn cell(&self, &cell: &Cell) -> Option<Cell> {
        Some(cell)
    }

    fn terrain(&self, most: usize) -> Option<Terrain> {
        self.view(self.from.at).whole_picture(most).map(Terrain::Board)
    }

    fn move_labels(&self, &cell: &Cell, _: &mut ()) -> Vec<String> {
        self.steps_from(cell).map(|next| format!("{} {next}", arrow(cell, next))).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            moment: "on the way to a meal",
            legend: &[
                (Role::Player, "S2 = shark of size 2"),
                (Role::Target, "edible fish"),
                (Role::Blocked, "blocks the shark"),
                (Role::Empty, "empty"),
            ],
            ..Vocabulary::new("Baby Shark", "distance")
        }
    }
}
