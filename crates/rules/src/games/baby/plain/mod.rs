//! The rules of Baby Shark, stated once and plainly, under every switch.
//!
//! A turn is three steps: [`search`](Plain::search) for edible fish, [`choose`](Plain::choose) among those found, and
//! [`eat`](Plain::eat). Traces replay these steps, the fast games are tested against them, and the wrong versions that
//! model people's mistakes recombine them.

mod cell_set;
mod shark;

pub(super) use cell_set::CellSet;
pub(super) use shark::Shark;

use super::board::{Board, SHARK};
use super::rules::{Choice, Rules, StartCell, TieBreak};
use crate::games::plane::Neighbours;
use crate::games::story::Meal;
use crate::model::grid::Cell;
use std::collections::VecDeque;

/// A board under some rules.
#[derive(Clone)]
pub struct Plain {
    pub(super) board: Board,
    pub(super) rules: Rules,
}

/// The position just after a meal. It takes one bit for each cell, so a copy is small even on the largest board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Where the shark is.
    pub(super) at: Cell,
    pub(super) shark: Shark,
    /// The cells whose fish are gone.
    pub(super) eaten: CellSet,
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Range {
    /// To the first distance at which there is a meal.
    Nearest,
    /// As far as any route leads.
    Everywhere,
}

/// What a breadth-first search from the shark found.
pub(super) struct Search {
    /// Every cell that it entered, in order. The first is the shark's own.
    pub(super) visits: Vec<Visit>,
    /// The edible fish among those cells, by distance and then by `tie_break`.
    pub(super) meals: Vec<Meal>,
}

/// A cell that a search entered.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) cell: Cell,
    pub(super) distance: u32,
    /// The index of the visit that it was entered from.
    previous: usize,
}

impl Plain {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        Plain { board: board.clone(), rules: *rules }
    }

    pub(super) fn start(&self) -> State {
        State { at: self.board.shark, shark: Shark::newborn(&self.rules), eaten: CellSet::empty(&self.board) }
    }

    /// The size of the fish in `cell`, or 0 if there is none.
    pub(super) fn fish(&self, state: &State, cell: Cell) -> u8 {
        if state.eaten.contains(cell) {
            return 0;
        }
        match (self.board.number(cell), self.rules.start_cell) {
            (SHARK, StartCell::Empty) => 0,
            (size, _) => size,
        }
    }

    /// Whether the shark would eat on entering `cell`.
    pub(super) fn is_meal(&self, state: &State, cell: Cell) -> bool {
        state.shark.eats(self.fish(state, cell), &self.rules)
    }

    /// Whether a route may pass through `cell`.
    pub(super) fn can_cross(&self, state: &State, cell: Cell) -> bool {
        state.shark.crosses(self.fish(state, cell), &self.rules)
    }

    /// The cells that are one step from `cell`, in reading order.
    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        steps(self.rules.neighbours).iter().filter_map(move |&(down, right)| {
            let row = cell.row.checked_add_signed(down)?;
            let col = cell.col.checked_add_signed(right)?;
            (row < self.board.rows && col < self.board.cols).then_some(Cell::new(row, col))
        })
    }

    /// Looks for the fish that the shark could eat next.
    pub(super) fn search(&self, state: &State) -> Search {
        let is_meal = |cell| self.is_meal(state, cell);
        let can_cross = |cell| self.can_cross(state, cell);
        self.search_with(state, Range::of(self.rules.choice), is_meal, can_cross)
    }

    /// Searches breadth first from the shark, for the cells that are meals and through those that it can cross.
    pub(super) fn search_with(
        &self,
        state: &State,
        range: Range,
        is_meal: impl Fn(Cell) -> bool,
        can_cross: impl Fn(Cell) -> bool,
    ) -> Search {
        let mut seen = CellSet::empty(&self.board);
        seen.insert(state.at);
        let mut visits = vec![Visit { cell: state.at, distance: 0, previous: 0 }];
        let mut meals: Vec<Meal> = Vec::new();
        let mut queue = VecDeque::from([0]);

        while let Some(previous) = queue.pop_front() {
            let distance = visits[previous].distance + 1;
            let past_the_nearest = meals.first().is_some_and(|nearest| nearest.value < distance.into());
            if range == Range::Nearest && past_the_nearest {
                break;
            }
            for cell in self.neighbours(visits[previous].cell) {
                if !seen.insert(cell) {
                    continue;
                }
                let edible = is_meal(cell);
                let crossable = can_cross(cell);
                if edible {
                    meals.push(Meal::new(cell, self.fish(state, cell).into(), distance.into()));
                }
                if crossable {
                    queue.push_back(visits.len());
                }
                if edible || crossable {
                    visits.push(Visit { cell, distance, previous });
                }
            }
        }

        self.put_in_move_order(&mut meals);
        Search { visits, meals }
    }

    /// The nearest meal comes first, and the tie-break orders those that are equally near.
    fn put_in_move_order(&self, meals: &mut [Meal]) {
        meals.sort_by_key(|meal| (meal.value, self.tie_rank(meal.cell(), meal.fish)));
    }

    /// Of equally near fish, the one with the lowest rank comes first. Under `first-found` none has a rank, and they
    /// stay in the order in which the search met them.
    pub(super) fn tie_rank(&self, cell: Cell, fish: u32) -> Option<usize> {
        let Board { rows, cols, .. } = self.board;
        let in_reading_order = cell.row * cols + cell.col;
        match self.rules.tie_break {
            TieBreak::TopLeft => Some(in_reading_order),
            TieBreak::LeftTop => Some(cell.col * rows + cell.row),
            TieBreak::Smallest => Some(fish as usize * rows * cols + in_reading_order),
            TieBreak::FirstFound => None,
        }
    }

    /// The legal moves, of the meals that a search found. The game is over if there are none.
    pub(super) fn choose(&self, mut meals: Vec<Meal>) -> Vec<Meal> {
        if self.rules.choice == Choice::Nearest {
            meals.truncate(1);
        }
        meals
    }

    /// The legal moves of `state`, in order.
    pub(super) fn moves(&self, state: &State) -> Vec<Meal> {
        self.choose(self.search(state).meals)
    }

    /// Takes the shark to `cell`, where it eats.
    pub(super) fn eat(&self, state: &mut State, cell: Cell) {
        state.at = cell;
        state.eaten.insert(cell);
        state.shark.count_meal(&self.rules);
    }
}

/// The steps that the shark can take, as rows down and columns right, in reading order.
pub(super) fn steps(neighbours: Neighbours) -> &'static [(isize, isize)] {
    match neighbours {
        Neighbours::Four => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
        Neighbours::Eight => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
    }
}

impl Range {
    /// How far away a fish may be for the shark to choose it.
    pub(super) fn of(choice: Choice) -> Self {
        match choice {
            Choice::Nearest | Choice::AnyNearest => Range::Nearest,
            Choice::Any => Range::Everywhere,
        }
    }
}

impl Search {
    /// The cells on which the shark steps on its way to `target`, that one included. There are none if the search did
    /// not get there.
    pub(super) fn route_to(&self, target: Cell) -> Vec<Cell> {
        let mut route = Vec::new();
        let mut index = self.visits.iter().position(|visit| visit.cell == target).unwrap_or(0);
        while index != 0 {
            route.push(self.visits[index].cell);
            index = self.visits[index].previous;
        }
        route.reverse();
        route
    }
}
