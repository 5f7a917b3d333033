//! Running strategies side by side, on one board or on many.

pub(crate) mod journal;
pub(crate) mod plots;
pub(crate) mod report;
mod summary;
pub(crate) mod sweep;

use crate::catalog::{GameType, Search};
use crate::record::{self, Plan, Record};
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sharklab_rules::{Goal, Value};
use sharklab_search::{Limits, Stop};

/// One strategy to run on one board.
pub(crate) struct Job<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) search: Search,
    pub(crate) limits: Limits,
    pub(crate) runs: u64,
    /// The places of the board and of the strategy, so that shards can be put back in order.
    pub(crate) place: (usize, usize),
}

/// A job's result. This is a run in `compare`'s JSON, and a line of a journal.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Measurement {
    #[serde(flatten)]
    pub(crate) record: Record,
    plan: serde_json::Value,
    #[serde(default)]
    moves: serde_json::Value,
    /// Its game, unless a journal names one that is not registered.
    #[serde(skip)]
    pub(crate) game: Option<GameType>,
    /// The slowest time less the fastest.
    pub(crate) spread: f64,
    pub(crate) runs: u64,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) expected: Option<Value>,
    /// Each better total, after the seconds that it took.
    pub(crate) improvements: Vec<(f64, Value)>,
    /// A digest of the board and the rules.
    pub(crate) puzzle: String,
    /// A digest of everything that makes this the same job, to resume by.
    pub(crate) job: String,
    pub(crate) place: (usize, usize),
}

impl Measurement {
    pub(crate) fn goal(&self) -> Goal {
        self.game.map_or(Goal::Maximise, |game| game.goal())
    }
}

fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(10).map(|byte| format!("{byte:02x}")).collect()
}

impl Job<'_> {
    fn puzzle_digest(&self) -> String {
        digest(&format!("{}\n{}", self.scenario.describe(), self.scenario.puzzle.board()))
    }

    /// Threads are left out, so that a sweep can go on on another machine.
    pub(crate) fn digest(&self) -> String {
        let Limits { states, time, memory, .. } = self.limits;
        let limits = [states.unwrap_or(0).into(), time.unwrap_or_default().as_nanos(), memory.into(), self.runs.into()];
        let limits = limits.map(|limit| limit.to_string()).join(" ");
        digest(&format!("{}\n{}\n{}\n{limits}", self.scenario.name, self.puzzle_digest(), self.search))
    }

    /// Keeps the run with the median time. A run that uses up its time is not repeated.
    pub(crate) fn measure(&self, label: &str) -> Result<Measurement, crate::failure::Failure> {
        let (scenario, mut outcomes) = (self.scenario, Vec::new());
        for _ in 0..self.runs {
            let outcome = record::search(label, &self.search, &scenario.puzzle, self.limits)?;
            if matches!(outcome.stop, Some(Stop::Time | Stop::Interrupted)) {
                outcomes = vec![outcome];
                break;
            }
            outcomes.push(outcome);
        }
        outcomes.sort_by_key(|outcome| outcome.elapsed);
        let (count, time) = (outcomes.len(), |at: usize| outcomes[at].elapsed.as_secs_f64());
        let (median, (rows, cols)) = (&outcomes[count / 2], scenario.puzzle.board().size().unwrap_or_default());
        let mut plan = serde_json::json!(Plan::replay(&scenario.puzzle, &median.plan));
        let seconds = (time((count - 1) / 2) + time(count / 2)) / 2.0;
        Ok(Measurement {
            record: Record { seconds, ..Record::new(scenario, &self.search, median) },
            plan: plan["plan"].take(),
            moves: plan["moves"].take(),
            game: Some(scenario.puzzle.game()),
            spread: time(count - 1) - time(0),
            runs: count as u64,
            rows,
            cols,
            expected: scenario.expected,
            improvements: median.improvements.iter().map(|(time, total)| (time.as_secs_f64(), *total)).collect(),
            puzzle: self.puzzle_digest(),
            job: self.digest(),
            place: self.place,
        })
    }
}

/// Measurements in the order of their boards and strategies, each pair once.
pub(crate) struct Results(Vec<Measurement>);

impl Results {
    /// Of several measurements of one pair, the last counts.
    pub(crate) fn new(mut all: Vec<Measurement>) -> Self {
        let mut seen = std::collections::HashSet::new();
        all.reverse();
        all.retain(|run| seen.insert((run.record.scenario.clone(), run.puzzle.clone(), run.record.strategy.clone())));
        let mut first_place = std::collections::HashMap::new();
        for run in &all {
            let place = first_place.entry((run.record.scenario.clone(), run.puzzle.clone())).or_insert(run.place.0);
            *place = run.place.0.min(*place);
        }
        all.sort_by_cached_key(|run| {
            let board = (run.record.scenario.clone(), run.puzzle.clone());
            (first_place[&board], board, run.place.1)
        });
        Results(all)
    }

    pub(crate) fn runs(&self) -> &[Measurement] {
        &self.0
    }

    /// The runs of each board.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &[Measurement]> {
        self.0.chunk_by(|a, b| (&a.record.scenario, &a.puzzle) == (&b.record.scenario, &b.puzzle))
    }

    /// Each run that contradicts a proved answer, in words.
    pub(crate) fn disagreements(&self) -> Vec<String> {
        let mut found = Vec::new();
        for runs in self.boards() {
            let Some((answer, prover)) =
                runs.iter().find_map(|run| Some((run.record.answer.filter(|_| run.record.proved)?, run)))
            else {
                continue;
            };
            found.extend(
                runs.iter().map(|run| &run.record).filter(|other| other.contradicts(answer, prover.goal())).map(
                    |other| {
                        let says = other.answer.map_or("nothing".into(), |answer| answer.to_string());
                        format!(
                            "{}: {} proves {answer}, but {} has {says} ({})",
                            other.scenario,
                            prover.record.strategy,
                            other.strategy,
                            other.standing()
                        )
                    },
                ),
            );
        }
        found
    }

    /// Each board whose scenario expects an answer that a run rules out, in words.
    pub(crate) fn surprises(&self) -> Vec<String> {
        self.boards()
            .filter_map(|runs| runs.iter().find_map(|run| run.record.surprise(run.expected, run.goal())))
            .collect()
    }
}
