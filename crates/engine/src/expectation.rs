//! Whether the answer that a scenario expects is the right one.

use crate::{AskedLimits, Engine, Failure, Record, Scenario, Status};
use sharklab_rules::Total;

/// `auto` gets at least so many states, however few the scenario allows its own strategies.
const LEAST_STATES: u64 = 1_000_000;

/// What came of the answer that a scenario expects.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Expectation {
    /// It is proved, or the scenario expects nothing.
    Holds,
    /// A run rules it out, as these words say. The right answer follows, if that is proved.
    Broken(String, Option<Total>),
    /// A limit left it open, as these words say.
    Undecided(String),
}

impl Expectation {
    /// Judges by `runs`. Where they prove nothing, `auto` is asked.
    pub(crate) fn judge(
        scenario: &Scenario,
        runs: &[&Record],
        asked: AskedLimits,
        engine: &Engine,
    ) -> Result<Self, Failure> {
        let Some(expected) = scenario.expected else { return Ok(Expectation::Holds) };
        let has_proof = runs.iter().any(|run| run.proved);
        let referee = if has_proof { None } else { Some(ask_auto(scenario, asked, engine)?) };
        let runs = || runs.iter().copied().chain(&referee);

        let proof = runs().find(|run| run.proved);

        Ok(match runs().find_map(|run| run.surprise(Some(expected), Some(scenario.puzzle.game()))) {
            Some(message) => Expectation::Broken(message, proof.and_then(|run| run.answer)),
            None if proof.is_some() => Expectation::Holds,
            None => Expectation::Undecided(format!(
                "{}: it is undecided whether the answer is {expected}, as expected; raise the limits",
                scenario.name
            )),
        })
    }

    /// Tells the host of `engine` what is wrong, and gives what that comes to.
    pub fn report(&self, engine: &Engine) -> Status {
        match self {
            Expectation::Holds => Status::Done,
            Expectation::Broken(message, _) => engine.mismatches([message.clone()]),
            Expectation::Undecided(message) => {
                engine.note(message);
                Status::Undecided
            }
        }
    }
}

fn ask_auto(scenario: &Scenario, asked: AskedLimits, engine: &Engine) -> Result<Record, Failure> {
    let auto = &engine.catalog().auto;
    let mut limits = asked.or(scenario.limits).or_ten_seconds().resolve();
    limits.states = limits.states.map(|states| states.max(LEAST_STATES));
    let scenario = Scenario { puzzle: scenario.puzzle.clone().over_moves(), ..scenario.clone() };
    let outcome = engine.search(&scenario.name, auto, &scenario.puzzle, limits)?;
    Ok(Record::new(&scenario, auto, &outcome))
}
