//! What a change of rules does.

use super::plan::exhibit;
use super::{Reply, reply};
use crate::input::{Input, limits};
use serde::Deserialize;
use serde_json::json;
use sharklab_engine::catalog::Puzzle;
use sharklab_engine::render::difference::when;
use sharklab_engine::{Diff, Engine, Failure, Scenario};
use sharklab_rules::Divergence;

/// Both answers, and the first move that differs.
#[derive(Deserialize)]
pub(super) struct Flip {
    input: Input,
    /// The switches of the later side.
    flips: Vec<String>,
}

impl Flip {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let scenario = self.input.scenario(engine)?;
        let request = self.diff(&scenario);
        let mut report = engine.diff(vec![scenario], &request)?;
        let Some(difference) = report.differences.pop() else {
            return Err(report.failures.pop().unwrap_or_else(Failure::interrupted));
        };
        let first = match &difference.divergence {
            Divergence::At(first) => {
                Some(json!({ "lead": when(first), "boards": first.frames.each_ref().map(exhibit) }))
            }
            _ => None,
        };
        reply(&json!({ "difference": difference, "first": first }))
    }

    fn diff(&self, scenario: &Scenario) -> Diff {
        Diff { set: self.flips.clone(), answers_only: true, limits: limits(scenario), ..Diff::default() }
    }
}

/// A small board on which the change alters the answer.
#[derive(Deserialize)]
pub(super) struct Hunt(Flip);

impl Hunt {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let scenario = self.0.input.scenario(engine)?;
        let rules = scenario.puzzle.rules();
        let report = engine.diff_rules(rules.clone(), &self.0.diff(&scenario))?;
        let Some((board, _)) = &report.separating else {
            return Err(Failure::new(String::from_iter(report.failed_hunts()).trim().replace('\n', " ")));
        };
        let board = rules.game().read(board).map_err(|error| Failure::new(error.message))?;
        let puzzle = Puzzle::new(board, rules.clone()).map_err(Failure::new)?;
        reply(&Input::of_scenario(&Scenario::bare("", puzzle), engine)?)
    }
}
