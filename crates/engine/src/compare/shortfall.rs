//! What the runs of some journals lack of their sweeps.

use super::boards::Shard;
use super::extent::Extent;
use super::measurement::Measurement;
use crate::render::number::{commas, counted};
use std::collections::{HashMap, HashSet};

/// The most shards that are named as missing.
const MOST_NAMED: usize = 8;

/// Runs that a report should have, and has not.
pub(super) struct Shortfall {
    pub(super) runs: usize,
    /// What is missing, as a sentence without its full stop.
    pub(super) text: String,
}

impl Extent {
    /// Whether `run` may be one of its own. A sweep takes over the runs of an earlier one, which keep their extent.
    fn covers(&self, run: &Measurement) -> bool {
        let has_strategy = self.strategies.is_empty() || self.strategies.contains(&run.record.strategy);
        let has_flags = run.sweep.as_ref().is_none_or(|other| other.flags == self.flags);
        let has_board = match (self.random, seed_of(run)) {
            (Some(series), Some(seed)) => series.contains(run.rows, seed),
            (series, seed) => series.is_none() && seed.is_none(),
        };
        has_strategy && has_board && has_flags
    }

    fn shortfall(&self, runs: &[Measurement], shards: &[Shard]) -> Option<Shortfall> {
        let present = runs.iter().filter(|run| self.covers(run)).count();
        let missing = self.runs.checked_sub(present).filter(|&missing| missing > 0)?;
        let verb = if missing == 1 { "is" } else { "are" };
        let mut text = format!("{} of the {} of a sweep {verb} missing", commas(missing), counted(self.runs, "run"));

        let of = shards[0].of;
        let absent = (1..=of).filter(|&index| !shards.contains(&Shard { index, of }));
        let mut names: Vec<String> = absent.take(MOST_NAMED + 1).map(|index| format!("{index}/{of}")).collect();
        if let Some(one_too_many) = names.get_mut(MOST_NAMED) {
            *one_too_many = "and more".into();
        }
        if !names.is_empty() {
            text += &format!(", with none from shard {}", names.join(", "));
        }
        Some(Shortfall { runs: missing, text })
    }
}

/// The journals of the first release have a random board's seed only in its name.
fn seed_of(run: &Measurement) -> Option<u64> {
    if run.sweep.is_some() { run.seed } else { run.record.scenario.rsplit_once("-seed-")?.1.parse().ok() }
}

/// What `runs` lack of each sweep that they come from.
pub(super) fn all(runs: &[Measurement]) -> Vec<Shortfall> {
    let mut sweeps: HashMap<Extent, Vec<Shard>> = HashMap::new();
    for extent in runs.iter().filter_map(|run| run.sweep.as_ref()) {
        let shards = sweeps.entry(Extent { shard: Shard::WHOLE, ..extent.clone() }).or_default();
        if !shards.contains(&extent.shard) {
            shards.push(extent.shard);
        }
    }
    if sweeps.is_empty() {
        return skipped_places(runs).into_iter().collect();
    }
    let mut found: Vec<_> = sweeps.iter().filter_map(|(extent, shards)| extent.shortfall(runs, shards)).collect();
    found.sort_by(|a, b| a.text.cmp(&b.text));
    found
}

/// The journals of the first release have no extents. A missing shard still shows, as gaps among the boards' places.
fn skipped_places(runs: &[Measurement]) -> Option<Shortfall> {
    let places: HashSet<usize> = runs.iter().map(|run| run.place.0).collect();
    let boards = places.iter().max()? - (places.len() - 1);
    let text = format!("the runs on at least {} of a sweep are missing", counted(boards, "board"));
    (boards > 0).then_some(Shortfall { runs: boards, text })
}
