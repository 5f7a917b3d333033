//! What a heuristic can measure in Baby Shark, and the plain way to measure it.

use super::plain::{Plain, State};
use super::spanning_tree::Regions;
use crate::model::game::Value;
use crate::model::grid::Cell;
use crate::model::measure::Measure;

pub(super) const MEASURES: &[Measure] = &[
    Measure::new("left", "the fish still to eat"),
    Measure::new("nearest", "the walk to the nearest edible fish"),
    Measure::new("tree", "a minimum spanning tree over the fish still to eat"),
];

/// One of [`MEASURES`].
///
/// The fish still to eat are those that the shark eats if it always takes the first move. Under most rules every plan
/// eats the same. The tree goes through the cells that are open to the shark on its walk to the last of them.
#[derive(Clone, Copy)]
pub(super) enum Quantity {
    Left,
    Nearest,
    Tree,
}

impl Quantity {
    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "left" => Some(Quantity::Left),
            "nearest" => Some(Quantity::Nearest),
            "tree" => Some(Quantity::Tree),
            _ => None,
        }
    }

    /// Measures `state` by the plain rules.
    pub(super) fn of(self, plain: &Plain, state: &State) -> Value {
        match self {
            Quantity::Left => Rest::of(plain, state).meals.len() as Value,
            Quantity::Nearest => plain.moves(state).first().map_or(0, |meal| meal.value),
            Quantity::Tree => Rest::of(plain, state).tree_length(plain),
        }
    }
}

/// The rest of a game in which the shark always takes the first move.
struct Rest {
    meals: Vec<Cell>,
    /// The state in which it sets out for the last of them.
    before_last_meal: State,
}

impl Rest {
    fn of(plain: &Plain, state: &State) -> Self {
        let mut rest = Rest { meals: Vec::new(), before_last_meal: state.clone() };
        let mut state = state.clone();
        while let Some(meal) = plain.moves(&state).first() {
            rest.meals.push(meal.cell());
            rest.before_last_meal.clone_from(&state);
            plain.eat(&mut state, meal.cell());
        }
        rest
    }

    fn tree_length(&self, plain: &Plain) -> Value {
        let cols = plain.board.cols;
        let number = |cell: Cell| (cell.row * cols + cell.col) as u32;
        let state = &self.before_last_meal;
        let open_neighbours = |from: u32| {
            let from = Cell::new(from as usize / cols, from as usize % cols);
            plain.neighbours(from).filter(|&to| plain.is_meal(state, to) || plain.can_cross(state, to)).map(number)
        };
        Regions::default().tree_length(plain.board.rows * cols, self.meals.iter().copied().map(number), open_neighbours)
    }
}
