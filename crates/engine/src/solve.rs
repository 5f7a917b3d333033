//! One search of one puzzle.

use crate::catalog::Puzzle;
use crate::engine::carried_out;
use crate::record::{Plan, Record};
use crate::{AskedLimits, Engine, Expectation, Failure, Scenario, Status};
use serde::{Deserialize, Serialize, Serializer};

/// A request to search one puzzle.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solve {
    /// As `name` or `name:key=value,key=value`. It is `auto` by default.
    pub strategy: Option<String>,
    /// Whether to find each move over finer steps, also if the scenario does not ask for that.
    pub steps: bool,
    /// They win over the scenario's.
    pub limits: AskedLimits,
}

/// A finished search. It serialises as its record together with its plan.
pub struct Solution {
    /// The answer and the counts.
    pub record: Record,
    /// Whether a limit struck, or the scenario expects another answer.
    pub status: Status,
    puzzle: Puzzle,
    pub(crate) indices: Vec<usize>,
}

impl Engine {
    /// Searches one puzzle. If that does not simply finish with a proof, a note says so.
    pub fn solve(&self, scenario: &Scenario, request: &Solve) -> Result<Solution, Failure> {
        let search = self.catalog().search(request.strategy.as_deref().unwrap_or("auto"))?;
        let scenario = scenario.clone().stepped(request.steps)?;
        let limits = request.limits.or(scenario.limits).resolve();
        let outcome = self.search(&scenario.name, &search, &scenario.puzzle, limits)?;
        let outcome = carried_out(Plan::confirmed(outcome, &scenario.puzzle, self.catalog()))?;
        let record = Record::new(&scenario, &search, &outcome);
        if let Some(caveat) = record.caveat() {
            self.host.note(caveat);
        }
        let status = if record.finished() && record.has_result() {
            Expectation::judge(&scenario, &[&record], request.limits, self)?.report(self)
        } else {
            self.mismatches(record.surprise(scenario.expected, Some(scenario.puzzle.game()))).max(Status::Undecided)
        };
        Ok(Solution { record, status, puzzle: scenario.puzzle, indices: outcome.plan })
    }
}

impl Solution {
    /// The best plan, as the index of each move among its state's moves. A search in steps has none of that kind.
    pub fn indices(&self) -> Option<&[usize]> {
        (!self.record.steps).then_some(&self.indices)
    }

    /// The moves of the best plan, which takes a replay.
    pub fn plan(&self) -> Plan {
        Plan::replay(&self.puzzle, &self.indices)
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            record: &'a Record,
            #[serde(flatten)]
            plan: Plan,
        }
        Whole { record: &self.record, plan: self.plan() }.serialize(serializer)
    }
}
