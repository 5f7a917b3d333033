//! A game whose states are known by number, so that the rest of an audit is compiled once for all games.

use crate::accounts::{Budget, Reservation};
use crate::formula::{StateView, View};
use crate::limits::Stop;
use crate::store::Table;
use sharklab_rules::{Game, Goal, Picture, Value};

/// The distinct states of a game, numbered from 0 in the order in which they are met.
pub(super) trait States {
    fn goal(&self) -> Goal;

    fn has_cycles(&self) -> bool;

    fn decimals(&self) -> u32;

    /// Meets the start, which is state 0.
    fn start(&mut self, budget: &mut Budget) -> Result<(), Stop>;

    /// The state after each move of a state, with the move's value.
    fn children(&mut self, budget: &mut Budget, state: usize) -> Result<Vec<(usize, Value)>, Stop>;

    fn is_goal(&self, state: usize) -> Option<bool>;

    fn view(&mut self, state: usize) -> Box<dyn View + '_>;

    fn picture(&mut self, state: usize) -> Picture;

    fn move_labels(&mut self, state: usize) -> Vec<String>;
}

pub(super) struct Numbered<'a, G: Game> {
    game: &'a G,
    scratch: G::Scratch,
    states: Vec<G::State>,
    numbers: Table<G>,
    reservation: Reservation,
}

impl<'a, G: Game> Numbered<'a, G> {
    pub(super) fn new(game: &'a G) -> Self {
        Numbered {
            game,
            scratch: G::Scratch::default(),
            states: Vec::new(),
            numbers: Table::default(),
            reservation: Reservation::default(),
        }
    }

    /// The number of a state that has just been generated.
    fn number(&mut self, budget: &mut Budget, state: G::State) -> Result<usize, Stop> {
        budget.released += 1;
        if let Some(number) = self.numbers.get(&state) {
            return Ok(*number as usize);
        }
        // The vector may have just doubled.
        budget.reserve(&mut self.reservation, 2 * size_of::<G::State>() + self.game.heap_bytes())?;
        let number = self.states.len();
        self.numbers.insert(self.game, budget, state.clone(), number as Value)?;
        self.states.push(state);
        Ok(number)
    }
}

impl<G: Game> States for Numbered<'_, G> {
    fn goal(&self) -> Goal {
        self.game.goal()
    }

    fn decimals(&self) -> u32 {
        self.game.decimals()
    }

    fn has_cycles(&self) -> bool {
        self.game.has_cycles()
    }

    fn start(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        if !budget.admit() {
            budget.status()?;
        }
        self.number(budget, self.game.start().0)?;
        Ok(())
    }

    fn children(&mut self, budget: &mut Budget, state: usize) -> Result<Vec<(usize, Value)>, Stop> {
        let mut generated = Vec::new();
        self.game.expand(&self.states[state], &mut self.scratch, |child, value| {
            if budget.admit() {
                generated.push((child, value));
            }
        });
        budget.status()?;
        let mut children = Vec::with_capacity(generated.len());
        for (child, value) in generated {
            children.push((self.number(budget, child)?, value));
        }
        Ok(children)
    }

    fn is_goal(&self, state: usize) -> Option<bool> {
        self.game.is_goal(&self.states[state])
    }

    fn view(&mut self, state: usize) -> Box<dyn View + '_> {
        Box::new(StateView { game: self.game, state: &self.states[state], scratch: &mut self.scratch })
    }

    fn picture(&mut self, state: usize) -> Picture {
        self.game.picture(&self.states[state], &mut self.scratch)
    }

    fn move_labels(&mut self, state: usize) -> Vec<String> {
        self.game.move_labels(&self.states[state], &mut self.scratch)
    }
}
