//! The most that is known of a board, from all the runs on it.

use super::measurement::Measurement;
use sharklab_rules::Value;

/// What gaps are measured to. Every run keeps a copy, so that a gap does not depend on which strategies are shown.
#[derive(Clone, Copy, Default)]
pub(super) struct BestKnown {
    pub(super) answer: Option<Value>,
    /// The tightest bound on the answer.
    pub(super) bound: Option<Value>,
}

impl BestKnown {
    pub(super) fn of(runs: &[Measurement]) -> Self {
        let answers = runs.iter().filter_map(|run| Some((run, run.record.answer?)));
        // A proved answer comes first, since a run in steps may beat it by playing another game.
        let best = answers.min_by_key(|&(run, answer)| (!run.record.proved, run.goal().cost(answer)));
        let bounds = runs.iter().filter_map(|run| Some((run, run.record.bound?)));
        let tightest = bounds.max_by_key(|&(run, bound)| run.goal().cost(bound));
        BestKnown { answer: best.map(|(_, answer)| answer), bound: tightest.map(|(_, bound)| bound) }
    }
}
