//! One puzzle of a family.

use super::any_game::{AnyGame, Visitor};
use super::checking::{Examinee, Feature, Misread, Mistake, Prediction};
use super::kind::{BoardOrder, GenerateError, Kind, Misfit};
use super::play::Play;
use super::random::Random;
use super::switch::Setting;
use super::switches::Switches;
use crate::text::ReadError;
use std::fmt;

/// A board of the family `K` under rules that fit it: everything that decides an answer.
pub struct Instance<K: Kind> {
    board: K::Board,
    rules: K::Rules,
}

impl<K: Kind> Instance<K> {
    /// Joins a board and rules.
    pub fn new(board: K::Board, rules: K::Rules) -> Result<Self, Misfit> {
        K::check(&board, &rules)?;
        Ok(Instance { board, rules })
    }

    /// The board that `text` holds, under the standard rules.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Instance::new(K::read(text)?, K::Rules::default()).map_err(|misfit| ReadError::new(0..0, misfit.message, ""))
    }

    /// The board that `sharklab generate` gives for this order and seed, under the standard rules.
    pub fn generate(order: BoardOrder, seed: u64) -> Result<Self, GenerateError> {
        let board = K::generate(&order, &mut Random::new(seed))?;
        Instance::new(board, K::Rules::default()).map_err(|misfit| GenerateError::new(misfit.message))
    }

    /// The same with one switch changed.
    pub fn with(mut self, switch: &'static str, value: Setting) -> Result<Self, Misfit> {
        self.rules.set(switch, &value).map_err(|error| Misfit::new(switch, error.to_string()))?;
        Instance::new(self.board, self.rules)
    }

    /// The board.
    pub fn board(&self) -> &K::Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> &K::Rules {
        &self.rules
    }

    /// The start of the game, to play move by move.
    pub fn play(&self) -> Box<dyn Play> {
        K::play(&self.board, &self.rules)
    }

    /// The puzzle as a program with these mistakes has it, if their switches fit the board.
    fn misread<'a>(&'a self, mistakes: &'a [&'a Mistake]) -> Option<Misread<'a, K::Board, K::Rules>> {
        Misread::new(&self.board, &self.rules, mistakes).filter(|game| K::check(game.board, &game.rules).is_ok())
    }
}

impl<K: Kind> Examinee for Instance<K> {
    fn broken_limit(&self) -> Option<&'static str> {
        K::examiner().broken_limit(&self.board)
    }

    fn predict(&self, mistakes: &[&Mistake], budget: usize) -> Prediction {
        self.misread(mistakes).map_or(Prediction::Unknown, |game| K::examiner().predict(game, budget))
    }

    fn observe(&self, mistakes: &[&Mistake]) -> Vec<Feature> {
        self.misread(mistakes).map_or_else(Vec::new, |game| K::examiner().observe(game))
    }

    fn play_with(&self, mistakes: &[&Mistake]) -> Option<Box<dyn Play>> {
        K::examiner().play(self.misread(mistakes)?)
    }
}

impl<K: Kind> AnyGame for Instance<K> {
    fn accept<V: Visitor>(&self, visitor: V) -> V::Output {
        K::accept(&self.board, &self.rules, visitor)
    }
}

impl<K: Kind> fmt::Debug for Instance<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} under {:?}:\n{}", K::NAME, self.rules.changes(), self.board)
    }
}
