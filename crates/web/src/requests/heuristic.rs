//! Holding a formula against the truth.

use super::{Reply, reply};
use crate::input::{Input, limits};
use serde::Deserialize;
use serde_json::json;
use sharklab_engine::audit::Sample;
use sharklab_engine::{Engine, Scenario};

/// As many as `sharklab audit` tries.
const RANDOM_BOARDS: usize = 200;

#[derive(Deserialize)]
pub(super) struct Audit {
    input: Input,
    formula: String,
    /// Whether to audit on small random boards under the same rules, in place of the input's own.
    random: bool,
}

impl Audit {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let scenario = self.input.scenario(engine)?;
        let request =
            sharklab_engine::Audit { heuristic: self.formula, steps: scenario.steps, limits: limits(&scenario) };
        let mut findings = if self.random {
            let game = scenario.puzzle.game().to_string();
            let set = scenario.puzzle.rules().written_changes();
            engine.audit_sample(&Sample { game, set, boards: RANDOM_BOARDS, seed: 0 }, &request)?
        } else {
            engine.audit(vec![Scenario { name: "this board".into(), ..scenario }], &request)?
        };
        if let Some(failure) = findings.failures.pop() {
            return Err(failure);
        }
        let counterexample = findings.counterexample();
        let origin = counterexample.as_ref().filter(|_| self.random).map(|example| example.origin);
        reply(&json!({
            "heading": findings.heading(),
            "verdicts": findings.verdicts(),
            "counterexample": counterexample,
            "board": origin.map(|origin| Input::of_scenario(origin, engine)).transpose()?,
        }))
    }
}
