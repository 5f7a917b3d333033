//! A puzzle whose every move is found by a search over finer steps.
//!
//! The plan of such a run is the plans of all its searches in a row, each after its length.

use super::search::Search;
use sharklab_rules::{BoxedGame, FoundMove, Steps, Value};
use sharklab_search::{Control, Limits, Outcome};

/// Plays the whole game, with `search` finding each move.
pub(super) fn run(steps: Box<dyn Steps>, search: &Search, limits: Limits, control: &Control) -> Outcome {
    let mut recording = Recording { steps, plan: Vec::new() };
    let mut outcome = search.boxed().run_steps(&mut recording, limits, control).outcome;
    if outcome.answer.is_some() {
        outcome.plan = recording.plan;
    }
    outcome
}

/// The moves that the `plan` of such a run makes.
pub(crate) fn replay(mut steps: Box<dyn Steps>, mut plan: &[usize]) -> Vec<FoundMove> {
    let mut moves = Vec::new();
    while let Some((&length, rest)) = plan.split_first() {
        moves.extend(steps.follow(&rest[..length]));
        plan = &rest[length..];
    }
    moves
}

/// A game that notes the plans which it follows.
struct Recording {
    steps: Box<dyn Steps>,
    plan: Vec<usize>,
}

impl Steps for Recording {
    fn total(&self) -> Value {
        self.steps.total()
    }

    fn is_over(&self) -> bool {
        self.steps.is_over()
    }

    fn game(&self) -> BoxedGame {
        self.steps.game()
    }

    fn follow(&mut self, plan: &[usize]) -> Option<FoundMove> {
        self.plan.push(plan.len());
        self.plan.extend(plan);
        self.steps.follow(plan)
    }

    fn make_best_move(&mut self) -> Option<FoundMove> {
        self.steps.make_best_move()
    }
}
