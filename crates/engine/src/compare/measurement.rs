//! What is known of one strategy on one board.

use super::extent::Extent;
use super::plans::{PlanStore, PlanText, StoredPlan};
use crate::catalog::{GameType, Rules};
use crate::failure::Failure;
use crate::record::Record;
use crate::render::number::commas;
use serde::{Deserialize, Serialize};
use serde_json::Map;
use sha2::{Digest, Sha256};
use sharklab_rules::{Goal, Total};
use sharklab_search::Limits;
use std::fmt;
use std::time::Duration;

/// A job's result. With its plan, this is a run in `compare`'s JSON, and a line of a journal.
///
/// The first release did not write `noise`, `rules`, `limits`, `version`, `seed`, `fish` and `sweep`, and
/// the second did not write `program`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Measurement {
    /// The answer and the counts.
    #[serde(flatten)]
    pub record: Record,
    /// The slowest time less the fastest.
    pub(super) spread: f64,
    /// How far the true median time may be from the one measured, if it was timed more than once.
    pub(super) noise: Option<f64>,
    /// How often it was timed.
    pub(super) runs: u64,
    /// The board's rows, or 0 if it is no grid.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) expected: Option<Total>,
    pub(super) rules: Option<ChangedSwitches>,
    pub(super) limits: Option<RecordedLimits>,
    /// The version of sharklab that ran it.
    pub(super) version: Option<String>,
    /// A digest of the program that ran it, if it was run for a journal.
    pub(super) program: Option<String>,
    /// The seed of a random board.
    pub(super) seed: Option<u64>,
    /// How many pieces stand on the board.
    pub(super) fish: Option<usize>,
    /// Each better total, after the seconds that it took.
    pub(super) improvements: Vec<(f64, Total)>,
    /// A digest of the board and the rules.
    pub(super) puzzle: String,
    /// A digest of everything that makes this the same job, to resume by.
    pub(super) job: String,
    /// The places of the board and of the strategy, so that shards can be put back in order.
    pub(super) place: (usize, usize),
    /// The sweep that it is part of.
    pub(super) sweep: Option<Extent>,
    /// Its game, unless a journal names one that is not registered.
    #[serde(skip)]
    pub(super) game: Option<GameType>,
    /// Its plan, if a report will need that.
    #[serde(skip)]
    pub(super) plan: Option<StoredPlan>,
    /// What all the runs on its board know, once they have been gathered.
    #[serde(skip)]
    pub(super) best_known: BestKnown,
    /// Whether the search met no state with more than one move.
    #[serde(skip)]
    pub(super) had_no_choice: bool,
}

/// A run as JSON and a journal have it.
#[derive(Serialize)]
pub struct WholeRun<'a> {
    #[serde(flatten)]
    pub(super) run: &'a Measurement,
    #[serde(flatten)]
    pub(super) plan: &'a PlanText,
}

/// What gaps are measured to. Every run keeps a copy, so that a gap does not depend on which strategies are shown.
#[derive(Clone, Copy, Default)]
pub(super) struct BestKnown {
    pub(super) answer: Option<Total>,
    /// The tightest bound on the answer.
    pub(super) bound: Option<Total>,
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

impl Measurement {
    /// Keeps the plan that a journal has for it.
    pub fn keep_plan(&mut self, plan: &PlanText, plans: &mut PlanStore) -> Result<(), Failure> {
        self.plan = plans.put(plan)?;
        Ok(())
    }

    pub(super) fn goal(&self) -> Goal {
        self.game.as_ref().map_or(Goal::Maximise, |game| game.goal)
    }

    /// What the runs on one board have in common.
    pub(super) fn board(&self) -> (&str, &str) {
        (&self.record.scenario, &self.puzzle)
    }

    /// Whether it ended by itself, with a plan or a proof.
    ///
    /// A run that a limit stopped may hold a proof too, but its cost then measures the limit and not the strategy.
    pub(super) fn solved(&self) -> bool {
        let record = &self.record;
        record.fault.is_none() && record.finished() && (record.proved || record.answer.is_some())
    }

    /// The limit that stopped it, as in `3,000 states` or `10s`.
    pub(super) fn limit_that_struck(&self) -> Option<String> {
        let amount = match self.record.stop.as_str() {
            "states" => self.limits.and_then(|limits| limits.states).map(|states| commas(states) + " states"),
            "time" => self.limits.and_then(RecordedLimits::time),
            "memory" => self.limits.map(RecordedLimits::memory),
            _ => return None,
        };
        Some(amount.unwrap_or_else(|| format!("an unrecorded limit on {}", self.record.stop)))
    }
}

/// The switches that are not at their default, with their values.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ChangedSwitches(Map<String, serde_json::Value>);

impl ChangedSwitches {
    pub(super) fn of(rules: &Rules) -> Self {
        let switches = rules.changes().into_iter().map(|(name, value)| (name.into(), serde_json::json!(value)));
        ChangedSwitches(switches.collect())
    }

    /// Each as a scenario has it, as in `choice = "any"`.
    pub(super) fn as_toml(&self) -> Vec<String> {
        self.0.iter().map(|(name, value)| format!("{name} = {value}").replace(',', ", ")).collect()
    }

    /// All as a request has them, as in `choice=any neighbours=8`.
    pub(super) fn as_flags(&self) -> String {
        let flags: Vec<String> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        flags.join(" ").replace('"', "")
    }
}

/// The limits of a run. They display as in `states=1000 time=10s memory=2GiB threads=1`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct RecordedLimits {
    states: Option<u64>,
    seconds: Option<f64>,
    bytes: u64,
    threads: usize,
}

impl From<Limits> for RecordedLimits {
    fn from(limits: Limits) -> Self {
        let seconds = limits.time.map(|time| time.as_secs_f64());
        RecordedLimits { states: limits.states, seconds, bytes: limits.memory, threads: limits.threads }
    }
}

impl RecordedLimits {
    /// The limit on time as a scenario writes it.
    fn time(self) -> Option<String> {
        let time = Duration::try_from_secs_f64(self.seconds?).ok()?;
        Some(humantime::format_duration(time).to_string().replace(' ', ""))
    }

    /// The limit on memory as a scenario writes it.
    fn memory(self) -> String {
        let units = [("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)];
        let (unit, size) = units.into_iter().find(|&(_, size)| self.bytes.is_multiple_of(size)).unwrap_or(("B", 1));
        format!("{}{unit}", self.bytes / size)
    }
}

impl fmt::Display for RecordedLimits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(states) = self.states {
            write!(f, "states={states} ")?;
        }
        if let Some(time) = self.time() {
            write!(f, "time={time} ")?;
        }
        write!(f, "memory={} threads={}", self.memory(), self.threads)
    }
}

/// Twenty hexadecimal digits that stand for `text`.
pub fn digest(text: impl AsRef<[u8]>) -> String {
    Sha256::digest(text).iter().take(10).map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
impl Measurement {
    /// A run on the board `board` of Baby Shark that proves 33, with these of its fields changed.
    pub(super) fn example(board: &str, strategy: &str, changes: serde_json::Value) -> Self {
        let journal = include_str!("../../../cli/tests/data/journal-format-1.jsonl");
        let mut fields: Map<_, _> = serde_json::from_str(journal.lines().next().unwrap()).unwrap();
        fields.extend(changes.as_object().unwrap().clone());
        let mut run: Measurement = serde_json::from_value(fields.into()).unwrap();
        run.record.scenario = board.into();
        run.record.strategy = strategy.into();
        run.record.game = "baby-shark".into();
        run.game = crate::catalog::Catalog::builtin().game("baby-shark").ok().cloned();
        run
    }
}
