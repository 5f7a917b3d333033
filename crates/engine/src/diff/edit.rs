//! What was edited in a scenario, beside its board and its rules.

use crate::catalog::Search;
use crate::render::number::{bytes, commas};
use crate::scenario::Scenario;
use serde::Serialize;
use std::fmt;

const EXPECT: &str = "[expect]";

/// One key that differs. A side that does not set it has no value.
#[derive(Serialize)]
pub(crate) struct Edit {
    pub(super) scenario: String,
    key: &'static str,
    before: Option<String>,
    after: Option<String>,
}

impl Edit {
    pub(super) fn all(before: &Scenario, after: &Scenario) -> Vec<Edit> {
        let both = values(before).into_iter().zip(values(after));
        let edited = both.filter(|(old, new)| old != new);
        edited.map(|((key, before), (_, new))| Edit { scenario: after.name.clone(), key, before, after: new }).collect()
    }

    /// Whether an answer that was vouched for no longer is.
    pub(super) fn drops_an_expectation(&self) -> bool {
        self.key == EXPECT && self.before.is_some()
    }
}

fn values(scenario: &Scenario) -> [(&'static str, Option<String>); 6] {
    let Scenario { name: _, title: _, puzzle: _, steps, strategies, limits, expected } = scenario;
    let strategies: Vec<String> = strategies.iter().map(Search::to_string).collect();
    [
        (EXPECT, expected.map(|answer| answer.to_string())),
        ("steps", steps.then(|| "true".into())),
        ("strategies", (!strategies.is_empty()).then(|| format!("[{}]", strategies.join(", ")))),
        ("limits.states", limits.max_states.map(commas)),
        ("limits.time", limits.max_time.map(|time| humantime::format_duration(time).to_string())),
        ("limits.memory", limits.max_memory.map(bytes)),
    ]
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key;
        match (&self.before, &self.after) {
            (Some(before), Some(after)) => write!(f, "{key} {before} → {after}"),
            (Some(before), None) => write!(f, "{key} {before} is deleted"),
            (None, after) => write!(f, "{key} {} is added", after.as_deref().unwrap_or_default()),
        }
    }
}
