//! Strategies side by side, recorded quickly enough to run again after every edit.

use super::{Graph, Subject};
use crate::catalog::Search;
use crate::engine::carried_out;
use crate::{Engine, Failure, Record, Scenario};
use serde::Serialize;
use sharklab_graph_export::{Expansions, Exploration, RecordLimits, Selection};
use sharklab_search::{Control, Limits};
use std::time::Duration;

/// The most states of a tree that are drawn, unless the request says otherwise. A wave has several for each cell.
const TREE_NODES: usize = 3_000;
/// The most rows of each table of expansions.
const ROWS: usize = 200;
/// The order of a frontier is read off what the search does later, for at most so many states.
const TABLE_STATES: u64 = 50_000;
const RECORD_MEMORY: u64 = 64 << 20;
/// The time for each record and each table: as a rule, and once the user has asked to stop.
const RECORD_TIME: Duration = Duration::from_secs(1);
const HURRIED_RECORD_TIME: Duration = Duration::from_millis(100);

/// What each strategy did. The lists are in the order of the strategies.
#[derive(Default)]
#[non_exhaustive]
pub struct Race {
    /// The answers and the counts.
    pub records: Vec<Record>,
    /// The first states.
    pub explorations: Vec<Exploration>,
    /// The first expansions.
    pub tables: Vec<Expansions>,
}

/// The first expansion at which two strategies differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Parting {
    /// Its number, from 1.
    pub expansion: usize,
    /// The index of the strategy that then differs from the first: they take other states, or only one of them goes on.
    pub rival: usize,
}

impl Engine {
    /// Runs, records and tabulates each strategy. Unlike a graph, a race that is cancelled shows what it has.
    pub fn race(&self, scenario: &Scenario, request: &Graph) -> Result<Race, Failure> {
        let Subject { scenario, searches, limits, part } = self.subject(scenario, request)?;
        let limits = limits.or_ten_seconds().resolve().with_threads(1);
        let mut selection = Selection::default();
        let usual_nodes = if scenario.puzzle.has_terrain(0) { Graph::MANY_NODES } else { TREE_NODES };
        selection.max_nodes = request.max_nodes.unwrap_or(usual_nodes);
        let mut race = Race::default();
        for search in &searches {
            let outcome = self.search(&search.to_string(), search, &scenario.puzzle, limits)?;
            let record = Record::new(&scenario, search, &outcome);
            record.caveat().into_iter().for_each(|caveat| self.host.note(caveat));

            let time = if self.host.cancelled() { HURRIED_RECORD_TIME } else { RECORD_TIME };
            let mut within = RecordLimits::default();
            within.time = Some(time);
            within.memory = RECORD_MEMORY;
            let recorded = scenario.puzzle.inner.explore(search, outcome, limits, selection, within);
            let mut exploration = recorded.map_err(|_| Failure::interrupted())?;
            carried_out(exploration.outcome().clone())?;
            if let Some(part) = &part {
                exploration = exploration.of_part(part);
            }
            race.tables.push(table(&scenario, search, &record, limits.with_time(time)));
            race.explorations.push(exploration);
            race.records.push(record);
        }
        Ok(race)
    }
}

/// The first expansions of the search that gave `record`, and none that it did not make.
fn table(scenario: &Scenario, search: &Search, record: &Record, limits: Limits) -> Expansions {
    let states = if record.finished() { TABLE_STATES } else { TABLE_STATES.min(record.generated) };
    scenario.puzzle.inner.tabulate(search, limits.with_states(states), &Control::default(), ROWS)
}

impl Race {
    /// The first difference, if the tables show one.
    pub fn parting(&self) -> Option<Parting> {
        let partings = (1..self.tables.len()).filter_map(|rival| {
            let row = (0..=ROWS).find(|&row| self.differ(rival, row))?;
            Some(Parting { expansion: row + 1, rival })
        });
        partings.min_by_key(|parting| parting.expansion)
    }

    /// Whether the first strategy and `rival` are known to do different things in this row.
    fn differ(&self, rival: usize, row: usize) -> bool {
        let goes_on = |lane: usize| (row as u64) < self.records[lane].expanded;
        match [0, rival].map(|lane| self.tables[lane].rows.get(row)) {
            [Some(one), Some(other)] => one.identity != other.identity,
            _ => goes_on(0) != goes_on(rival),
        }
    }
}
