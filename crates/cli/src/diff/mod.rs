//! What a change of rules does to a puzzle.

pub(crate) mod hunt;
pub(crate) mod report;

use crate::catalog::Puzzle;
use crate::oracle::Oracle;
use crate::scenario::Scenario;
use crate::supervise::{self, Watchdog};
use serde::Serialize;
use sharklab_rules::{Divergence, Value};
use sharklab_search::{Limits, Stop};

/// How many branches are walked in search of the first point at which two games differ.
const DIVERGENCE_BUDGET: usize = 5_000;

/// What is known under one set of rules.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Figures {
    /// The best total, if it is proved.
    answer: Option<Value>,
    /// Whether the answer is proved. With no `answer`, it is proved that no plan exists.
    proved: bool,
    /// The size of the tree, if it was counted to the end.
    tree: Option<u128>,
    /// The limit that left either of them unknown.
    #[serde(skip)]
    stop: Option<Stop>,
}

impl Figures {
    fn of(label: &str, puzzle: &Puzzle, limits: Limits, oracle: &Oracle) -> Self {
        let census = supervise::watch(label, limits, |control| puzzle.census(limits, control));
        let stop = census.outcome.stop;
        // A bound proves an answer long before every state is counted.
        let outcome = if census.outcome.proved {
            census.outcome
        } else {
            supervise::watch(label, limits, |control| puzzle.run(oracle.search(), limits, control))
        };
        Figures { answer: outcome.answer.filter(|_| outcome.proved), proved: outcome.proved, tree: census.tree, stop }
    }

    fn answer_differs(&self, other: &Figures) -> bool {
        self.proved && other.proved && self.answer != other.answer
    }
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
    divergence: Divergence,
}

impl Difference {
    /// Compares a scenario with its `changed` puzzle. Each count, each proof and the walk have `limits` to themselves.
    pub(crate) fn of(scenario: &Scenario, changed: &Puzzle, limits: Limits, oracle: &Oracle) -> Self {
        let is_same_puzzle = *changed == scenario.puzzle;
        let before = Figures::of(&scenario.name, &scenario.puzzle, limits, oracle);
        let after = if is_same_puzzle { before } else { Figures::of(&scenario.name, changed, limits, oracle) };
        let verdict = match (before.tree, after.tree) {
            _ if is_same_puzzle => Verdict::Same,
            _ if before.answer_differs(&after) => Verdict::Changed,
            (Some(old), Some(new)) if old != new => Verdict::Changed,
            (Some(_), Some(_)) => Verdict::Same,
            _ => Verdict::Undecided,
        };
        let divergence = if verdict == Verdict::Same {
            Divergence::Unknown
        } else {
            let mut watchdog = Watchdog::new(limits);
            Divergence::between(&*scenario.puzzle.play(), &*changed.play(), DIVERGENCE_BUDGET, || {
                watchdog.stop().is_none()
            })
        };
        Difference {
            scenario: scenario.name.clone(),
            title: scenario.title.clone(),
            verdict,
            before,
            after,
            stop: before.stop.or(after.stop).map(|stop| stop.to_string()),
            divergence,
        }
    }
}
