//! One finished run, as JSON has it.

use crate::Search;
use crate::scenario::Scenario;
use crate::supervise;
use serde::{Deserialize, Serialize};
use sharklab_rules::{GameKind, Goal, Meal, Puzzle, Value};
use sharklab_search::{Limits, Outcome, Stop};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) scenario: String,
    pub(crate) title: Option<String>,
    pub(crate) game: String,
    pub(crate) strategy: String,
    pub(crate) answer: Option<Value>,
    pub(crate) proved: bool,
    pub(crate) bound: Option<Value>,
    pub(crate) stop: String,
    pub(crate) plan: Vec<Meal>,
    pub(crate) generated: u64,
    pub(crate) merged: u64,
    pub(crate) expanded: u64,
    pub(crate) pruned: u64,
    pub(crate) peak_states: u64,
    pub(crate) seconds: f64,
    pub(crate) peak_bytes: u64,
    /// What the strategy did wrong, if anything.
    pub(crate) fault: Option<String>,
}

/// Searches under supervision.
pub(crate) fn search(label: &str, search: &Search, puzzle: &Puzzle, limits: Limits) -> Outcome {
    supervise::watch(label, limits, |control| search.run_with(puzzle, limits, control, None))
}

/// The meals of a plan of move indices.
pub(crate) fn meals(puzzle: &Puzzle, plan: &[usize]) -> Vec<Meal> {
    let mut position = puzzle.position();
    plan.iter().map_while(|&index| position.play(index)).collect()
}

impl Record {
    /// Without its plan, which takes a replay.
    pub(crate) fn new(scenario: &Scenario, search: &Search, outcome: &Outcome) -> Self {
        Record {
            scenario: scenario.name.clone(),
            title: scenario.title.clone(),
            game: scenario.puzzle.game().name().into(),
            strategy: search.to_string(),
            answer: outcome.answer,
            proved: outcome.proved,
            bound: outcome.bound,
            stop: outcome.stop.map_or("finished".into(), |stop| stop.to_string()),
            plan: Vec::new(),
            generated: outcome.counts.generated,
            merged: outcome.counts.merged,
            expanded: outcome.counts.expanded,
            pruned: outcome.counts.pruned,
            peak_states: outcome.counts.peak_states,
            seconds: outcome.elapsed.as_secs_f64(),
            peak_bytes: outcome.peak_bytes,
            fault: outcome.fault.clone(),
        }
    }

    pub(crate) fn goal(&self) -> Goal {
        GameKind::named(&self.game).map_or(Goal::Maximise, GameKind::goal)
    }

    pub(crate) fn finished(&self) -> bool {
        self.stop == "finished"
    }

    pub(crate) fn interrupted(&self) -> bool {
        self.stop == Stop::Interrupted.to_string()
    }

    /// Whether this run shows that the best total is not `answer`.
    pub(crate) fn contradicts(&self, answer: Value) -> bool {
        let goal = self.goal();
        self.answer.is_some_and(|own| goal.prefers(own, answer))
            || self.bound.is_some_and(|bound| goal.prefers(answer, bound))
    }

    /// If this run rules out the answer that a scenario expects: that, in words.
    pub(crate) fn surprise(&self, expected: Option<Value>) -> Option<String> {
        let expected = expected.filter(|&expected| self.contradicts(expected))?;
        let found = self.answer.map_or("no plan".into(), |answer| answer.to_string());
        Some(format!("{}: expected {expected}, but {} has {found} ({})", self.scenario, self.strategy, self.standing()))
    }

    /// "proved", or what is missing and why.
    pub(crate) fn standing(&self) -> String {
        let standing = match (self.answer, self.bound) {
            _ if self.fault.is_some() => "fault".into(),
            _ if self.proved => "proved".into(),
            (Some(answer), Some(bound)) => format!("gap {}", answer.abs_diff(bound)),
            (Some(_), None) => "unproved".into(),
            (None, _) => "no plan".into(),
        };
        if self.finished() { standing } else { format!("{standing}, {}", self.stop) }
    }

    /// For a run that is not simply finished and proved: what happened, as a sentence.
    pub(crate) fn caveat(&self) -> Option<String> {
        let ending = match (&self.fault, self.stop.as_str()) {
            (Some(fault), _) => format!("is at fault: {fault}"),
            (_, "finished") if self.proved => return None,
            (_, "finished") => "finished".into(),
            (_, "interrupted") => "was interrupted".into(),
            (_, limit) => format!("stopped at the limit on {limit} (raise it with --max-{limit})"),
        };
        let bound = self.bound.map_or(String::new(), |bound| format!("; no plan beats {bound}"));
        let result = match self.answer {
            Some(answer) if self.proved => format!("{answer} is proved all the same"),
            Some(answer) => format!("{answer} is the best that it found, and is not proved{bound}"),
            None => format!("It finished no plan{bound}"),
        };
        Some(format!("{}: {} {ending}. {result}", self.scenario, self.strategy))
    }
}
