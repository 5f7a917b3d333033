//! Every state and move of a game, with a formula's value in each state.

use super::states::States;
use crate::accounts::{Budget, Reservation};
use crate::error::SpecError;
use crate::formula::Formula;
use crate::limits::Stop;
use sharklab_rules::Value;
use std::collections::VecDeque;

/// The memory for each state: its place in a vector that may have just doubled, and what it takes to solve it later.
const BYTES_PER_STATE: usize = 2 * size_of::<ListedState>() + 64;
/// The same for each move.
const BYTES_PER_MOVE: usize = 2 * size_of::<Move>() + 24;

pub(super) struct ListedState {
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
    /// They are in the order of their numbers, so the start comes first.
    pub(super) states: Vec<ListedState>,
    pub(super) moves: Vec<Move>,
    /// The limit that struck before every state was listed, if one did.
    pub(super) stop: Option<Stop>,
}

impl Listing {
    pub(super) fn of(game: &mut dyn States, formula: &Formula, budget: Budget) -> Result<Self, SpecError> {
        let reservation = Reservation::default();
        let mut lister =
            Lister { game, formula, budget, reservation, waiting: VecDeque::new(), listing: Listing::default() };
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

struct Lister<'a, 'b> {
    game: &'a mut dyn States,
    formula: &'a Formula,
    budget: Budget<'b>,
    reservation: Reservation,
    /// The listed states whose moves are not listed yet.
    waiting: VecDeque<usize>,
    listing: Listing,
}

impl Lister<'_, '_> {
    fn list_all(&mut self) -> Result<(), Failure> {
        self.game.start(&mut self.budget)?;
        self.add(None)?;
        // If a limit strikes, only states from which a plan was listed can be judged. Depth first comes to a plan
        // soonest, except among cycles.
        let next = if self.game.has_cycles() { VecDeque::pop_front } else { VecDeque::pop_back };
        while let Some(index) = next(&mut self.waiting) {
            self.list_moves_of(index)?;
        }
        Ok(())
    }

    fn list_moves_of(&mut self, from: usize) -> Result<(), Failure> {
        let is_goal = self.game.is_goal(from);
        let children = if is_goal == Some(true) { Vec::new() } else { self.game.children(&mut self.budget, from)? };
        self.listing.states[from].ends_plan = is_goal.unwrap_or(children.is_empty());

        self.budget.reserve(&mut self.reservation, children.len() * BYTES_PER_MOVE)?;
        for (index, (to, value)) in children.into_iter().enumerate() {
            if value < 0 && self.game.has_cycles() {
                return Err(Failure::Error(SpecError::negative_move()));
            }
            let step = Move { from, to, index, value };
            if to == self.listing.states.len() {
                self.add(Some(step))?;
            }
            self.listing.moves.push(step);
        }
        Ok(())
    }

    /// Lists the state that has the next number.
    fn add(&mut self, reached_by: Option<Move>) -> Result<(), Failure> {
        self.budget.reserve(&mut self.reservation, BYTES_PER_STATE)?;
        let index = self.listing.states.len();
        let estimate = self.formula.evaluate(&mut *self.game.view(index)).map_err(Failure::Error)?;
        let depth = reached_by.map_or(0, |step| self.listing.states[step.from].depth + 1);
        self.listing.states.push(ListedState { estimate, reached_by, depth, ends_plan: false });
        self.waiting.push_back(index);
        Ok(())
    }
}
