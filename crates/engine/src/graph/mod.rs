//! Recording what strategies explore.

mod explore;
mod remarks;

use crate::catalog::Puzzle;
use crate::limits::option_for;
use crate::render::number::{commas, counted};
use crate::{AskedLimits, Engine, Failure, Note, Scenario};
use explore::{Budget, explore};
use serde::Deserialize;
use sharklab_graph_export::{Exploration, Selection};

/// A request to record searches of one puzzle, each on one thread.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Graph {
    /// By default it is the scenario's first, or else `dfs`, or in steps `bfs`.
    pub strategies: Vec<String>,
    /// Whether to search in steps, also if the scenario does not ask for that.
    pub steps: bool,
    /// In steps, the number of the move whose search is recorded. It is 1 by default.
    pub meal: Option<u64>,
    /// The most states to keep beside the best plan. It is 300 by default.
    pub max_nodes: Option<usize>,
    /// How many moves deep to keep states.
    pub depth: Option<usize>,
    /// Whether to keep only the best plan and the siblings of its states.
    pub best_only: bool,
    /// Whether it will be drawn as a wave, which misses neither the board of a state nor the label of a move.
    pub wave: bool,
    /// They win over the scenario's.
    pub limits: AskedLimits,
}

impl Engine {
    /// Runs and records each strategy. Notes say what a record leaves out.
    pub fn graph(&self, scenario: &Scenario, request: &Graph) -> Result<Vec<Exploration>, Failure> {
        let scenario = &scenario.clone().stepped(request.steps)?;
        let mut searches = self.catalog().searches(&request.strategies)?;
        if searches.is_empty() {
            let usual = || self.catalog().search(if scenario.puzzle.is_in_steps() { "bfs" } else { "dfs" });
            searches.push(scenario.strategies.first().cloned().map_or_else(usual, Ok)?);
        }
        let searches = scenario.searches(&searches, self.catalog())?;
        let limits = request.limits.or(scenario.limits);
        let meal = request.meal.unwrap_or(1);
        let subject = Scenario { puzzle: self.search_for_meal(scenario, meal, limits)?, ..scenario.clone() };
        let budget = Budget::new(limits, searches.len());
        let mut selection = Selection::default();
        selection.max_nodes = request.max_nodes.unwrap_or(selection.max_nodes);
        selection.depth = request.depth;
        selection.beside_plan = request.best_only;

        let mut explorations = Vec::new();
        for search in &searches {
            let mut exploration = explore(&subject, search, selection, budget, self)?;
            if scenario.puzzle.is_in_steps() {
                exploration = exploration.of_part(&format!("meal {}", commas(meal)));
            }
            let mut remarks = remarks::on_states(&exploration, selection);
            if !request.wave {
                remarks.extend(remarks::on_boards_and_labels(&exploration));
            }
            for remark in remarks {
                self.host.note(Note { text: format!("{search}: {}", remark.text), ..remark });
            }
            explorations.push(exploration);
        }
        Ok(explorations)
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
