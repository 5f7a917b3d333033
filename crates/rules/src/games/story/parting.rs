//! The first point at which two shark games differ, told in meals.

use super::meal::Meal;
use super::position::Position;
use super::scene::Scene;
use crate::model::divergence::Divergence;
use crate::model::picture::Picture;

/// What one of two games shows where they part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Side {
    /// What happens, in words.
    pub text: String,
    /// The board.
    pub picture: Picture,
}

impl From<Scene> for Side {
    fn from(scene: Scene) -> Self {
        Side { text: scene.text, picture: scene.picture }
    }
}

/// The earliest point at which two games differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    /// The moves that both games share before it.
    pub after: Vec<Meal>,
    /// The first game.
    pub left: Side,
    /// The second game.
    pub right: Side,
}

/// What walking two games side by side found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comparison {
    /// They agree in every state.
    Same,
    /// They part here.
    Parts(Box<Parting>),
    /// They agree as far as the budget went.
    Undecided,
}

impl Position {
    /// Walks this game and `other` together, fewest moves first, through at most `budget` states that offer a choice.
    pub fn compare(&self, other: &Position, budget: usize) -> Comparison {
        match Divergence::between(self, other, budget, || true) {
            Divergence::None => Comparison::Same,
            Divergence::Unknown => Comparison::Undecided,
            Divergence::At(difference) => {
                let mut position = self.clone();
                let after = difference.plan.iter().filter_map(|&index| position.play(index)).collect();
                let [left, right] = difference.frames.map(|frame| Side { text: frame.text, picture: frame.picture });
                Comparison::Parts(Box::new(Parting { after, left, right }))
            }
        }
    }
}
