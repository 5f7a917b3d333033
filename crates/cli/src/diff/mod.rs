//! What a change of rules does to a puzzle.

pub(crate) mod hunt;
pub(crate) mod report;

use crate::scenario::Scenario;
use crate::supervise;
use serde::Serialize;
use sharklab_rules::{Comparison, Puzzle, Value};
use sharklab_search::{Census, Limits};

/// How many branching states are walked in search of the point at which two games part.
const PARTING_BUDGET: usize = 5_000;

/// What is known under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Figures {
    /// If it is proved.
    answer: Option<Value>,
    /// If it was counted to the end.
    tree: Option<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Same,
    Changed,
    Undecided,
}

#[derive(Serialize)]
pub(crate) struct Difference {
    scenario: String,
    title: Option<String>,
    pub(crate) verdict: Verdict,
    before: Figures,
    after: Figures,
    /// The limit that stopped either side.
    stop: Option<String>,
    #[serde(skip)]
    comparison: Comparison,
}

impl Difference {
    pub(crate) fn of(scenario: &Scenario, changed: &Puzzle, limits: Limits) -> Self {
        let census = |puzzle| supervise::watch(&scenario.name, limits, |control| Census::take(puzzle, limits, control));
        let before = census(&scenario.puzzle);
        let after = if *changed == scenario.puzzle { before.clone() } else { census(changed) };
        let stop = before.outcome.stop.or(after.outcome.stop).map(|stop| stop.to_string());
        let [before, after] = [before, after]
            .map(|Census { outcome, tree, .. }| Figures { answer: outcome.answer.filter(|_| outcome.proved), tree });
        let verdict = match (before.tree, after.tree) {
            (Some(_), Some(_)) if before == after => Verdict::Same,
            (Some(_), Some(_)) => Verdict::Changed,
            _ => Verdict::Undecided,
        };
        let budget = if verdict == Verdict::Same { 0 } else { PARTING_BUDGET };
        let comparison = scenario.puzzle.position().compare(&changed.position(), budget);
        Difference {
            scenario: scenario.name.clone(),
            title: scenario.title.clone(),
            verdict,
            before,
            after,
            stop,
            comparison,
        }
    }

    /// Proved answers can differ even where a limit left a tree uncounted.
    pub(crate) fn is_certain(&self) -> bool {
        self.verdict == Verdict::Changed || self.before.answer.zip(self.after.answer).is_some_and(|(a, b)| a != b)
    }
}
