//! Recording what strategies explore.

mod explore;
mod picture;
mod race;
mod remarks;
mod table;

pub use picture::View;
pub use race::{Parting, Race};
pub use table::ExpansionTables;

use crate::catalog::{Puzzle, Search};
use crate::engine::carried_out;
use crate::limits::option_for;
use crate::render::number::{commas, counted};
use crate::{AskedLimits, Engine, Failure, Note, Record, Scenario};
use explore::{Budget, explore};
use serde::Deserialize;
use sharklab_graph_export::{Exploration, Selection};
use sharklab_search::Control;

/// The rows of a table of expansions: by default, and at most.
const USUAL_ROWS: usize = 100;
const MOST_ROWS: usize = 10_000;

/// A request to record searches of one puzzle, each on one thread.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Graph {
    /// By default it is the scenario's first, or else `dfs`, or in a game with goals `bfs`.
    pub strategies: Vec<String>,
    /// Whether to search in steps, also if the scenario does not ask for that.
    pub steps: bool,
    /// In steps, the number of the move whose search is recorded. It is 1 by default.
    pub meal: Option<u64>,
    /// The most states to keep beside the best plan. It is 300 by default. For a table it is the most rows, 100 by default.
    pub max_nodes: Option<usize>,
    /// How many moves deep to keep states.
    pub depth: Option<usize>,
    /// Whether to keep only the best plan and the siblings of its states.
    pub best_only: bool,

    /// They win over the scenario's.
    pub limits: AskedLimits,
}

impl Graph {
    /// A good `max_nodes` where Graphviz does not have to lay the states out.
    pub const MANY_NODES: usize = 20_000;
}

/// What a request has searched, and by what.
struct Subject {
    scenario: Scenario,
    searches: Vec<Search>,
    limits: AskedLimits,
    /// In steps, which search it is, as in "meal 2".
    part: Option<String>,
}

impl Engine {
    /// Runs and records each strategy. Notes say what a record leaves out.
    pub fn graph(&self, scenario: &Scenario, request: &Graph) -> Result<Vec<Exploration>, Failure> {
        self.record(scenario, request, View::Tree)
    }

    fn record(&self, scenario: &Scenario, request: &Graph, view: View) -> Result<Vec<Exploration>, Failure> {
        let Subject { scenario: subject, searches, limits, part } = self.subject(scenario, request)?;
        let budget = Budget::new(limits, searches.len());
        let mut selection = Selection::default();
        selection.max_nodes = request.max_nodes.unwrap_or(selection.max_nodes);
        selection.depth = request.depth;
        selection.beside_plan = request.best_only;

        let mut explorations = Vec::new();
        for search in &searches {
            let mut exploration = explore(&subject, search, selection, budget, self)?;
            if let Some(part) = &part {
                exploration = exploration.of_part(part);
            }
            let mut remarks = remarks::on_states(&exploration, selection);
            // A wave misses neither the board of a state nor the label of a move.
            if view == View::Tree {
                remarks.extend(remarks::on_boards_and_labels(&exploration));
            }
            for remark in remarks {
                self.host.note(Note { text: format!("{search}: {}", remark.text), ..remark });
            }
            explorations.push(exploration);
        }
        Ok(explorations)
    }

    /// Runs each strategy, and writes down its first expansions with the frontier after each.
    pub fn expansions(&self, scenario: &Scenario, request: &Graph) -> Result<ExpansionTables, Failure> {
        let rows = request.max_nodes.unwrap_or(USUAL_ROWS);
        if rows > MOST_ROWS {
            let failure = Failure::new(format!("a table of expansions has at most {} rows", commas(MOST_ROWS)));
            return Err(failure.help("lower `max_nodes`").naming("max_nodes"));
        }
        let Subject { scenario, searches, limits, part } = self.subject(scenario, request)?;
        let limits = limits.or_ten_seconds().resolve();
        let mut tables = Vec::new();
        for search in &searches {
            let tabulate = |control: &Control| scenario.puzzle.inner.tabulate(search, limits, control, rows);
            let mut table = self.searching(&search.to_string(), limits, tabulate);
            let record = Record::new(&scenario, search, &carried_out(table.outcome.clone())?);
            record.caveat().into_iter().for_each(|caveat| self.host.note(caveat));
            if (table.rows.len() as u64) < record.expanded {
                let (shown, all) = (commas(table.rows.len()), commas(record.expanded));
                let text = format!("{search}: the table has {shown} of {all} expansions; `max_nodes` shows more");
                self.host.note(Note::naming("max_nodes", text));
            }
            table.subject.extend(part.iter().flat_map(|part| [", ", part]));
            tables.push((table, record));
        }
        Ok(ExpansionTables(tables))
    }

    fn subject(&self, scenario: &Scenario, request: &Graph) -> Result<Subject, Failure> {
        let scenario = scenario.clone().stepped(request.steps)?;
        let mut searches = self.catalog().searches(&request.strategies)?;
        if searches.is_empty() {
            let usual = || self.catalog().search(if scenario.puzzle.has_goals() { "bfs" } else { "dfs" });
            searches.push(scenario.strategies.first().cloned().map_or_else(usual, Ok)?);
        }
        searches.iter().try_for_each(|search| scenario.puzzle.check(search)).map_err(Failure::refused)?;
        let limits = request.limits.or(scenario.limits);
        let meal = request.meal.unwrap_or(1);
        let part = scenario.puzzle.is_in_steps().then(|| format!("meal {}", commas(meal)));
        let puzzle = self.search_for_meal(&scenario, meal, limits)?;
        Ok(Subject { scenario: Scenario { puzzle, ..scenario }, searches, limits, part })
    }

    /// The whole puzzle or, in steps, the search for one meal. The meals before it are those of the rules, so that every
    /// strategy sets out from the same cell. The search after the last meal, which finds nothing, has a number too.
    fn search_for_meal(&self, scenario: &Scenario, meal: u64, limits: AskedLimits) -> Result<Puzzle, Failure> {
        let Scenario { name, puzzle, .. } = scenario;
        let Some(mut steps) = puzzle.chosen_steps() else { return Ok(puzzle.clone()) };
        self.working(name, limits.or_ten_seconds().resolve(), |control| {
            for eaten in 0..usize::try_from(meal.saturating_sub(1)).unwrap_or(usize::MAX) {
                let meals = || counted(eaten, "meal");
                if let Some(stop) = control.poll() {
                    let option = option_for(stop).ok_or_else(Failure::interrupted)?;
                    let message = format!("the limit on {stop} struck after {}", meals());
                    return Err(Failure::new(message).help(format!("raise it with `{option}`")).naming(option));
                }
                if steps.make_best_move().is_none() {
                    let message = format!("{name} has {}, so there is no meal {}", meals(), commas(meal));
                    let help = format!("the last search is `meal` {}, which finds nothing to eat", eaten + 1);
                    return Err(Failure::new(message).help(help).naming("meal"));
                }
            }
            Ok(puzzle.next_move(&*steps))
        })
    }
}
