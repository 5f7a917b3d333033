//! Searching and recording, both within one limit on time and one on memory.

use crate::Engine;
use crate::catalog::Search;
use crate::engine::carried_out;
use crate::failure::Failure;
use crate::limits::AskedLimits;
use crate::record::Record;
use crate::scenario::Scenario;
use sharklab_graph_export::{Exploration, RecordLimits, Selection};
use sharklab_search::Limits;
use std::time::Duration;
use web_time::Instant;

/// The time for a search and its record, where no limit is set. The search's share of it is 10 seconds.
const USUAL_TIME: Duration = Duration::from_secs(25);
/// How far past a limit on time the record may go, so that even the shortest limit leaves something to draw.
const GRACE: Duration = Duration::from_secs(1);
/// The search gets less than half of the time, since it runs again for the record, and more slowly.
const SEARCH_FIFTHS: u32 = 2;
/// The records of all searches together take one part in this many of the memory.
const MEMORY_PARTS: u64 = 4;
/// The records get this much even where the limit is tiny. It holds the default number of states.
const LEAST_RECORD_MEMORY: u64 = 16 << 20;

/// How the limits are shared between one search and its record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    search: Limits,
    /// The time for both.
    time: Duration,
    record_memory: u64,
}

impl Budget {
    /// The budget of each of `searches`, whose records are all held at once.
    pub(crate) fn new(flags: AskedLimits, searches: usize) -> Self {
        let limits = flags.resolve().with_threads(1);
        let time = limits.time.map_or(USUAL_TIME, |limit| limit.saturating_add(GRACE));
        let search_time = (time / 5 * SEARCH_FIFTHS).min(limits.time.unwrap_or(Duration::MAX));
        let for_records = limits.memory / MEMORY_PARTS;
        Budget {
            search: limits.with_time(search_time).with_memory(limits.memory - for_records),
            time,
            record_memory: for_records.max(LEAST_RECORD_MEMORY) / searches as u64,
        }
    }
}

/// Runs a search and records it. If the search is not simply finished and proved, a note says so.
pub(crate) fn explore(
    scenario: &Scenario,
    search: &Search,
    selection: Selection,
    budget: Budget,
    engine: &Engine,
) -> Result<Exploration, Failure> {
    let began = Instant::now();
    let outcome = engine.search(&search.to_string(), search, &scenario.puzzle, budget.search)?;
    if let Some(caveat) = Record::new(scenario, search, &outcome).caveat() {
        engine.host.note(caveat);
    }

    let cancelled = || engine.host.cancelled();
    let mut within = RecordLimits::default();
    within.time = Some(budget.time.saturating_sub(began.elapsed()));
    within.memory = budget.record_memory;
    within.cancelled = &cancelled;
    let recorded = scenario.puzzle.inner.explore(search, outcome, budget.search, selection, within);
    let exploration = recorded.map_err(|_| Failure::interrupted())?;
    carried_out(exploration.outcome().clone()).and(Ok(exploration))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(max_time: Option<Duration>) -> (Option<Duration>, Duration) {
        let budget = Budget::new(AskedLimits { max_time, ..AskedLimits::default() }, 1);
        (budget.search.time, budget.time)
    }

    #[test]
    fn a_search_and_its_record_end_within_a_second_of_the_limit() {
        let millis = Duration::from_millis;
        assert_eq!(shares(Some(millis(500))), (Some(millis(500)), millis(1_500)));
        assert_eq!(shares(Some(millis(9_000))), (Some(millis(4_000)), millis(10_000)));
        assert_eq!(shares(None), (Some(millis(10_000)), millis(25_000)));
        assert_eq!(shares(Some(Duration::MAX)).1, Duration::MAX);
    }

    #[test]
    fn a_search_and_all_records_share_the_memory() {
        let budget = Budget::new(AskedLimits { max_memory: Some(256 << 20), ..AskedLimits::default() }, 2);
        assert_eq!((budget.search.memory, budget.record_memory), (192 << 20, 32 << 20));
    }
}
