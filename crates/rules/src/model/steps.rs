//! Games whose every move is itself a search.

use super::boxed::BoxedGame;
use super::game::Value;
use super::play::Facts;

/// A game in progress that leaves each move to a search over finer steps, such as a walk from cell to cell.
///
/// The best plan of that search is the move that the rules make. Any other plan makes a move too, and the game goes on
/// from there.
pub trait Steps: Send {
    /// The total so far.
    fn total(&self) -> Value;

    /// Whether the game is over, so that the search for the next move has no plan.
    fn is_over(&self) -> bool;

    /// The search for the next move. It has [goals](crate::Game::is_goal), and the total of a plan is the move's value.
    fn game(&self) -> BoxedGame;

    /// Makes the move to which `plan` leads in that search. If it leads to no goal, nothing happens and nothing is given.
    fn follow(&mut self, plan: &[usize]) -> Option<FoundMove>;

    /// Makes the move that the rules make, without a search. It gives nothing if the game is over.
    fn make_best_move(&mut self) -> Option<FoundMove>;

    /// Follows the plans of several searches, which stand in a row, each after its length.
    fn follow_all(&mut self, mut plans: &[usize]) -> Vec<FoundMove> {
        let mut moves = Vec::new();
        while let Some((&length, rest)) = plans.split_first() {
            moves.extend(self.follow(&rest[..length]));
            plans = &rest[length..];
        }
        moves
    }
}

/// A move that a search over steps has made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoundMove {
    /// What it adds to the total.
    pub value: Value,
    /// Its label, in the form of [`Game::move_labels`](crate::Game::move_labels).
    pub label: String,
    /// The move as an entry of `plan` in a run's JSON.
    pub facts: Facts,
}

impl FoundMove {
    /// A move with this value, label and data.
    pub fn new(value: Value, label: impl Into<String>, facts: Facts) -> Self {
        FoundMove { value, label: label.into(), facts }
    }
}
