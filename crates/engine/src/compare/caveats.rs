//! What the reader of a table must know of how its runs were made. Each caveat is a sentence.

use super::group::Group;
use super::measurement::Measurement;
use crate::render::number::{commas, counted};
use std::collections::HashSet;

/// How many runs each limit stopped, if any did. A count of proofs means little without it.
pub(super) fn limits_that_struck(group: &Group) -> Option<String> {
    let mut tallies: Vec<(String, usize)> = Vec::new();
    for limit in group.runs().filter_map(Measurement::limit_that_struck) {
        match tallies.iter_mut().find(|(other, _)| *other == limit) {
            Some((_, runs)) => *runs += 1,
            None => tallies.push((limit, 1)),
        }
    }
    let parts: Vec<String> =
        tallies.iter().map(|(limit, runs)| format!("{} stopped at {limit}", commas(*runs))).collect();
    let runs = counted(group.runs().count(), "run");
    (!parts.is_empty()).then(|| format!("Of the {runs}, {}.", parts.join(" and ")))
}

/// What the counts are of, where that is not one whole search.
pub(super) fn on_counts(group: &Group) -> Vec<String> {
    let sums = "In steps, each count is a sum over one search for each move.";
    let sums = group.runs().any(|run| run.record.steps).then(|| sums.to_string());
    let errors = group.runs().filter(|run| run.record.error.is_some()).count();
    sums.into_iter().chain((errors > 0).then(|| format!("{} ended with an error.", counted(errors, "run")))).collect()
}

/// The ways in which the runs were not made alike.
pub(super) fn differences(group: &Group) -> Vec<String> {
    let mut differences = Vec::new();
    let limits: Vec<_> = group.runs().filter_map(|run| run.limits).collect();
    if limits.iter().any(|other| *other != limits[0]) {
        differences.push("The runs had different limits, which CSV shows.".into());
    }
    // Only the first release records no version, so a missing one differs from every other.
    let versions: Vec<_> = group.runs().map(|run| &run.version).collect();
    if versions.iter().any(|other| *other != versions[0]) {
        differences.push("Different versions of sharklab made the runs, which CSV shows.".into());
    } else if group.runs().map(|run| &run.program).collect::<HashSet<_>>().len() > 1 {
        differences.push("Different builds of the program made the runs, which JSON shows.".into());
    }
    differences
}
