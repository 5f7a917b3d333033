//! Every state and move of a game, with a formula's value in each state.

use crate::accounts::{Budget, Reservation, Shared};
use crate::error::SpecError;
use crate::formula::{Formula, StateView};
use crate::limits::{Control, Limits, Stop};
use crate::store::Table;
use sharklab_rules::{BoxedGame, BoxedScratch, BoxedState, Game, Value};
use std::collections::VecDeque;
use std::time::Instant;

/// The memory for each state: its place in a vector that may have just doubled, and what it takes to solve it later.
const BYTES_PER_STATE: usize = 2 * size_of::<ListedState>() + 64;
/// The same for each move.
const BYTES_PER_MOVE: usize = 2 * size_of::<Move>() + 24;

pub(super) struct ListedState {
    pub(super) state: BoxedState,
    /// The formula's value.
    pub(super) estimate: f64,
    /// The move by which it was first reached. The start has none.
    pub(super) reached_by: Option<Move>,
    /// How many moves that way takes from the start.
    pub(super) depth: u32,
    pub(super) ends_plan: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    /// The index of the state before it.
    pub(super) from: usize,
    /// The index of the state after it.
    pub(super) to: usize,
    /// Its place among the moves of its state.
    pub(super) index: usize,
    pub(super) value: Value,
}

#[derive(Default)]
pub(super) struct Listing {
    /// The start comes first.
    pub(super) states: Vec<ListedState>,
    pub(super) moves: Vec<Move>,
    /// The limit that struck before every state was listed, if one did.
    pub(super) stop: Option<Stop>,
}

impl Listing {
    pub(super) fn of(
        game: &BoxedGame,
        formula: &Formula,
        limits: Limits,
        control: &Control,
    ) -> Result<Self, SpecError> {
        let shared = Shared::new(Instant::now(), limits, control);
        let mut lister = Lister {
            game,
            formula,
            scratch: BoxedScratch::default(),
            budget: Budget::new(&shared, size_of::<BoxedState>(), game.heap_bytes()),
            reservation: Reservation::default(),
            indices: Table::default(),
            waiting: VecDeque::new(),
            listing: Listing::default(),
        };
        match lister.list_all() {
            Ok(()) => Ok(lister.listing),
            Err(Failure::Limit(stop)) => Ok(Listing { stop: Some(stop), ..lister.listing }),
            Err(Failure::Error(error)) => Err(error),
        }
    }

    /// The moves by which a state was first reached, from the start on.
    pub(super) fn way_to(&self, mut index: usize) -> Vec<Move> {
        let mut way = Vec::new();
        while let Some(last) = self.states[index].reached_by {
            way.push(last);
            index = last.from;
        }
        way.reverse();
        way
    }
}

enum Failure {
    Limit(Stop),
    Error(SpecError),
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Failure::Limit(stop)
    }
}

struct Lister<'a> {
    game: &'a BoxedGame,
    formula: &'a Formula,
    scratch: BoxedScratch,
    budget: Budget<'a>,
    reservation: Reservation,
    /// Each listed state's index.
    indices: Table<BoxedGame>,
    /// The listed states whose moves are not listed yet.
    waiting: VecDeque<usize>,
    listing: Listing,
}

impl Lister<'_> {
    fn list_all(&mut self) -> Result<(), Failure> {
        if !self.budget.admit() {
            self.budget.status()?;
        }
        self.add(self.game.start().0, None)?;
        // If a limit strikes, only states from which a plan was listed can be judged. Depth first comes to a plan
        // soonest, except among cycles.
        let next = if self.game.has_cycles() { VecDeque::pop_front } else { VecDeque::pop_back };
        while let Some(index) = next(&mut self.waiting) {
            self.list_moves_of(index)?;
        }
        Ok(())
    }

    fn list_moves_of(&mut self, from: usize) -> Result<(), Failure> {
        let state = self.listing.states[from].state.clone();
        let is_goal = self.game.is_goal(&state);
        let mut children = Vec::new();
        if is_goal != Some(true) {
            self.game.expand(&state, &mut self.scratch, |child, value| {
                if self.budget.admit() {
                    children.push((child, value));
                }
            });
        }
        self.budget.status()?;
        self.listing.states[from].ends_plan = is_goal.unwrap_or(children.is_empty());

        self.budget.reserve(&mut self.reservation, children.len() * BYTES_PER_MOVE)?;
        for (index, (child, value)) in children.into_iter().enumerate() {
            if value < 0 && self.game.has_cycles() {
                return Err(Failure::Error(SpecError::negative_move()));
            }
            let known = self.indices.get(&child).map(|index| *index as usize);
            let step = Move { from, to: known.unwrap_or(self.listing.states.len()), index, value };
            if known.is_none() {
                self.add(child, Some(step))?;
            }
            self.listing.moves.push(step);
            self.budget.released += 1;
        }
        Ok(())
    }

    fn add(&mut self, state: BoxedState, reached_by: Option<Move>) -> Result<(), Failure> {
        self.budget.reserve(&mut self.reservation, BYTES_PER_STATE)?;
        let index = self.listing.states.len();
        self.indices.insert(self.game, &mut self.budget, state.clone(), index as Value)?;
        let mut view = StateView { game: self.game, state: &state, scratch: &mut self.scratch };
        let estimate = self.formula.evaluate(&mut view).map_err(Failure::Error)?;
        let depth = reached_by.map_or(0, |step| self.listing.states[step.from].depth + 1);
        self.listing.states.push(ListedState { state, estimate, reached_by, depth, ends_plan: false });
        self.waiting.push_back(index);
        Ok(())
    }
}
