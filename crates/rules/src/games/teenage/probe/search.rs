//! The recursion of a mistaken program, with what it leaks between branches and where it crashes.

use super::features;
use super::mistaken::Mistaken;
use super::quirk::{Leak, PastTheEnd, Quirk};
use super::swim::{Memory, eighth, redirect};
use crate::games::story::Meal;
use crate::games::teenage::board::{Board, Fish};
use crate::games::teenage::direction::Direction;
use crate::games::teenage::plain::Version;
use crate::games::teenage::sea::Sea;
use crate::model::checking::{Feature, Prediction};
use crate::model::game::Value;
use crate::model::grid::Cell;

/// What one call of the recursion works on.
#[derive(Clone)]
struct State {
    sea: Sea,
    memory: Memory,
    score: Value,
}

/// One walk over a tree. An `Err` ends it early, with what the program does then.
pub(super) struct Search<'a> {
    game: &'a Mistaken,
    states_left: usize,
    best: Value,
    /// The numbers of the fish whose direction in the input is 8.
    eights: Vec<u8>,
    features: Vec<Feature>,
}

impl<'a> Search<'a> {
    pub(super) fn new(game: &'a Mistaken, budget: usize) -> Self {
        Search { game, states_left: budget, best: 0, eights: Vec::new(), features: Vec::new() }
    }

    /// What the program does on `board`.
    pub(super) fn answer(mut self, board: &Board) -> Prediction {
        match self.start(board) {
            Ok(()) => Prediction::Answer(self.best),
            Err(ending) => ending,
        }
    }

    /// The features that turn up before the program or the budget ends.
    pub(super) fn features(mut self, board: &Board) -> Vec<Feature> {
        let _ending = self.start(board);
        self.features
    }

    fn see(&mut self, feature: Feature) {
        if !self.features.contains(&feature) {
            self.features.push(feature);
        }
    }

    fn start(&mut self, board: &Board) -> Result<(), Prediction> {
        self.eights = board.fish.iter().filter(|fish| fish.direction == eighth()).map(|fish| fish.number).collect();
        if self.game.has(Quirk::Unshifted(PastTheEnd::Fish)) && !self.eights.is_empty() {
            return Err(Prediction::Unknown);
        }
        let (sea, meal) = self.game.start(board);
        let first = Fish { number: meal.fish as u8, direction: sea.shark.direction };
        self.visit(&mut State { sea, memory: Memory::default(), score: meal.value }, first)
    }

    /// Searches on from a state in which the shark has just eaten `eaten`.
    fn visit(&mut self, state: &mut State, eaten: Fish) -> Result<(), Prediction> {
        self.states_left = self.states_left.checked_sub(1).ok_or(Prediction::Unknown)?;
        self.take_direction(state, eaten)?;
        self.swim(state)?;
        self.record(state, eaten);
        if state.memory.frozen.contains(&eaten.number) {
            return Ok(());
        }
        let line: Vec<Cell> = self.game.rules.line(&state.sea).collect();
        if line.iter().any(|&cell| state.sea.fish_at(cell).is_none()) {
            self.see(features::EMPTY_CELL_AHEAD);
            if self.game.has(Quirk::TrailStays) {
                return Err(Prediction::Unknown);
            }
        }

        let mut meals = self.game.meals(&state.sea);
        if meals.len() > 1 {
            self.see(features::CHOICE);
        }
        for cell in line {
            let Some(&meal) = meals.iter().find(|meal| meal.cell() == cell) else { continue };
            let fish = state.sea.fish_at(cell).expect("every meal is a fish");
            let mut child = self.child(state, meal);
            self.visit(&mut child, fish)?;
            if let Some(leak) = self.leak() {
                leak_into(state, leak, &child, meal, fish);
                meals = self.game.meals(&state.sea);
            }
        }
        Ok(())
    }

    /// Fails if the direction that the shark takes from `eaten` lies outside the program's table.
    fn take_direction(&mut self, state: &State, eaten: Fish) -> Result<(), Prediction> {
        if state.memory.past_eight.contains(&eaten.number) {
            self.see(features::EATS_FISH_TURNED_PAST_EIGHT);
            if self.game.has(Quirk::CrashPastEight) {
                return Err(Prediction::NoAnswer);
            }
        }
        // An unshifted 8 is played as a 1, which is what it becomes once the program takes a remainder.
        let is_still_eight = self.eights.contains(&eaten.number) && eaten.direction == Direction::UP;
        if is_still_eight && self.game.has(Quirk::Unshifted(PastTheEnd::Shark)) {
            return Err(Prediction::Unknown);
        }
        Ok(())
    }

    fn swim(&mut self, state: &mut State) -> Result<(), Prediction> {
        self.game.swim_with(&mut state.sea, &mut state.memory).run(&mut |_, _| {});
        if state.memory.is_lost {
            return Err(Prediction::Unknown);
        }
        if !state.memory.past_eight.is_empty() {
            self.see(features::TURN_PAST_EIGHT);
        }
        Ok(())
    }

    /// Keeps the state's score if it is the best so far, and the program looks at it.
    fn record(&mut self, state: &State, eaten: Fish) {
        let rules = &self.game.rules;
        let mut score = state.score;
        for quirk in &self.game.quirks {
            match quirk {
                Quirk::BestOnlyAtWalls(cells) if rules.line(&state.sea).nth(cells - 1).is_some() => return,
                Quirk::LastMealUncounted => score -= rules.worth(eaten.number),
                _ => {}
            }
        }
        self.best = self.best.max(score);
    }

    fn child(&self, parent: &State, meal: Meal) -> State {
        let mut child = parent.clone();
        self.game.rules.eat(&mut child.sea, meal.cell());
        child.score += meal.value;
        child.memory.last_cell = Some(parent.sea.shark.cell);
        child.memory.index.retain(|(fish, _)| u32::from(fish.number) != meal.fish);
        child
    }

    fn leak(&self) -> Option<Leak> {
        self.game.quirks.iter().find_map(|quirk| match *quirk {
            Quirk::Leak(leak) => Some(leak),
            _ => None,
        })
    }
}

/// Leaves in `parent` what a program fails to undo of the branch that began with the `meal` of `fish` and ended as `child`.
fn leak_into(parent: &mut State, leak: Leak, child: &State, meal: Meal, fish: Fish) {
    match leak {
        Leak::Everything | Leak::Swims => {
            let shark = parent.sea.shark;
            parent.sea.clone_from(&child.sea);
            parent.sea.shark = shark;
            if leak == Leak::Swims {
                parent.sea.take(meal.cell());
                parent.sea.put(fish, meal.cell());
            }
        }
        Leak::Directions => redirect(&mut parent.sea, child.sea.fish().collect()),
        Leak::FirstMeal => {
            parent.sea.take(meal.cell());
        }
        Leak::AllMeals => {
            for number in 1..=parent.sea.highest_number() {
                if let (Some((_, cell)), None) = (parent.sea.find(number), child.sea.find(number)) {
                    parent.sea.take(cell);
                }
            }
        }
        Leak::DirectionsAndMeals => {
            leak_into(parent, Leak::Directions, child, meal, fish);
            leak_into(parent, Leak::AllMeals, child, meal, fish);
        }
        Leak::Score => parent.score += meal.value,
    }
}
