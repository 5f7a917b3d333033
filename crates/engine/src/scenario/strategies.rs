//! Which strategies search a scenario.

use super::Scenario;
use crate::catalog::{Catalog, Search};
use crate::failure::Failure;

/// What is compared in a game without goals, where the textbook's searches for a goal have nothing to show.
const WITHOUT_GOALS: &[&str] =
    &["dfs", "bfs", "memo", "branch-bound", "astar", "ida-star", "greedy", "best-first", "beam", "mcts", "auto"];
const WITH_GOALS: &[&str] = &["bfs", "dfs", "iddfs", "ucs", "bidirectional", "best-first", "astar", "ida-star"];
/// What a snapshot counts. One more would add a row to every snapshot that users have stored.
const IN_SNAPSHOTS: &[&str] = &["dfs", "bfs", "memo", "branch-bound", "astar", "ida-star", "greedy", "beam", "mcts"];

impl Scenario {
    /// The strategies that a request names, or else the scenario's, or else those that suit its game.
    pub(crate) fn searches(&self, asked: &[Search], catalog: &Catalog) -> Result<Vec<Search>, Failure> {
        match if asked.is_empty() { &self.strategies } else { asked } {
            [] => self.usual_searches(if self.puzzle.has_goals() { WITH_GOALS } else { WITHOUT_GOALS }, catalog),
            named => Ok(named.to_vec()),
        }
    }

    /// Its own strategies, or else two that suit its game and make a good race: the plainest, and A*.
    pub fn rivals(&self, catalog: &Catalog) -> Result<Vec<Search>, Failure> {
        let mut searches = self.searches(&[], catalog)?;
        if self.strategies.is_empty() {
            let plainest = searches.first().map(Search::name);
            searches.retain(|search| Some(search.name()) == plainest || search.name() == "astar");
        }
        Ok(searches)
    }

    /// The strategies that its snapshot counts, of which there is at least one.
    pub(crate) fn snapshot_searches(&self, catalog: &Catalog) -> Result<Vec<Search>, Failure> {
        let mut searches = match &self.strategies[..] {
            [] => self.usual_searches(IN_SNAPSHOTS, catalog)?,
            named => named.to_vec(),
        };
        // `auto` is free to change from release to release.
        searches.retain(|search| search.name() != "auto");
        if searches.is_empty() {
            let message = format!("{} names no strategy but `auto`, which snapshots leave out", self.name);
            return Err(Failure::new(message).help("add another to its `strategies`"));
        }
        Ok(searches)
    }

    /// Those that can search it, of the game's own choice or else of `usual`, and then of the plugins.
    fn usual_searches(&self, usual: &[&'static str], catalog: &Catalog) -> Result<Vec<Search>, Failure> {
        let own = self.puzzle.board().strategies();
        let built_in = if own.is_empty() { usual } else { own }.iter().filter(|name| !catalog.plugins.contains(name));
        let mut searches = catalog.searches(built_in.chain(&catalog.plugins))?;
        searches.retain(|search| self.puzzle.check(search).is_ok());
        Ok(searches)
    }
}
