//! Finding the first point at which two versions of a game differ.

use crate::picture::Picture;
use crate::position::{Meal, Play, Position};
use crate::scene::Scene;
use std::collections::VecDeque;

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
        // Waiting branches are kept as plans and replayed, since a position on a big board is large.
        let mut waiting = VecDeque::from([Vec::new()]);
        let mut spent = 0;
        while let Some(mut after) = waiting.pop_front() {
            let mut pair = [self.clone(), other.clone()];
            after.iter().for_each(|meal| eat(&mut pair, meal));
            loop {
                if let Some((left, right)) = difference(&pair[0], &pair[1]) {
                    return Comparison::Parts(Box::new(Parting { after, left: left.into(), right: right.into() }));
                }
                let &[only] = pair[0].moves() else { break };
                eat(&mut pair, &only);
                after.push(only);
            }
            for &meal in pair[0].moves() {
                spent += 1;
                if spent <= budget {
                    waiting.push_back([&after[..], &[meal]].concat());
                }
            }
        }
        if spent <= budget { Comparison::Same } else { Comparison::Undecided }
    }
}

/// Meals are matched by cell, because the same moves in another order are the same game.
fn eat(pair: &mut [Position; 2], meal: &Meal) {
    for position in pair {
        if let Ok(index) = position.find(meal.cell()) {
            position.play(index);
        }
    }
}

/// The first pair of scenes that differ between one meal and the next.
fn difference(left: &Position, right: &Position) -> Option<(Scene, Scene)> {
    let (same_arrival, same_swim) = match (&left.0, &right.0) {
        (Play::Teenage(a), Play::Teenage(b)) => (a.same_arrival(b), a.same_swim(b)),
        (Play::Baby(a), Play::Baby(b)) => (a.same_arrival(b), true),
        _ => (false, false),
    };
    if !same_arrival {
        return Some((left.arrival(), right.arrival()));
    }
    if !same_swim {
        let steps = left.fish_steps().into_iter().zip(right.fish_steps()).find(|(a, b)| a.numbers != b.numbers);
        return steps.or_else(|| Some((left.outlook(None), right.outlook(None))));
    }
    let only_move = |position: &Position| (position.moves().len() == 1).then_some(0);
    let same_moves =
        left.moves().len() == right.moves().len() && left.moves().iter().all(|meal| right.moves().contains(meal));
    (!same_moves).then(|| (left.outlook(only_move(left)), right.outlook(only_move(right))))
}
