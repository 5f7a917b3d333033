//! What a graph is of: the search of a whole puzzle or, in steps, the search for one meal.

use crate::catalog::{Puzzle, Search};
use crate::failure::Failure;
use crate::flags::LimitFlags;
use crate::record;
use crate::render::number::{commas, counted};
use crate::scenario::Scenario;
use crate::supervise::{self, Watchdog};
use sharklab_graph_export::{Exploration, RecordLimits, Selection};
use sharklab_rules::BoxedGame;
use sharklab_search::{Limits, Outcome, Stop};

pub(crate) enum Subject {
    Whole(Puzzle),
    /// The search for the meal with this number, from 1.
    Meal {
        number: u64,
        game: BoxedGame,
    },
}

impl Subject {
    /// In steps, the meals before `meal` are those of the rules, so that every strategy sets out from the same cell.
    ///
    /// The search after the last meal, which finds nothing, has a number too.
    pub(crate) fn new(scenario: &Scenario, meal: u64, limits: LimitFlags) -> Result<Self, Failure> {
        let Some(mut steps) = scenario.puzzle.chosen_steps() else {
            return Ok(Subject::Whole(scenario.puzzle.clone()));
        };
        let mut watchdog = Watchdog::new(limits.or_ten_seconds().resolve());
        for eaten in 0..usize::try_from(meal - 1).unwrap_or(usize::MAX) {
            match watchdog.stop() {
                None => {}
                Some(Stop::Interrupted) => return Err(Failure::interrupted()),
                Some(limit) => {
                    let message = format!("the limit on {limit} struck after {}", counted(eaten, "meal"));
                    return Err(Failure::new(message).help(format!("raise it with --max-{limit}")));
                }
            }
            if steps.make_best_move().is_none() {
                let message =
                    format!("{} has {}, so there is no meal {}", scenario.name, counted(eaten, "meal"), commas(meal));
                let help = format!("the last search is --meal {}, which finds nothing to eat", eaten + 1);
                return Err(Failure::new(message).help(help));
            }
        }
        Ok(Subject::Meal { number: meal, game: steps.game() })
    }

    pub(super) fn search(&self, search: &Search, limits: Limits) -> Result<Outcome, Failure> {
        let label = search.to_string();
        match self {
            Subject::Whole(puzzle) => record::search(&label, search, puzzle, limits),
            Subject::Meal { game, .. } => record::carried_out(supervise::watch(&label, limits, |control| {
                search.boxed().run_with(game, limits, control, None)
            })),
        }
    }

    /// Records the search that gave `outcome`, by running it again. It fails only if it is cancelled.
    pub(super) fn record(
        &self,
        search: &Search,
        outcome: Outcome,
        limits: Limits,
        selection: Selection,
        within: RecordLimits,
    ) -> Result<Exploration, Stop> {
        match self {
            Subject::Whole(puzzle) => puzzle.explore_within(search, outcome, limits, selection, within),
            Subject::Meal { number, game } => {
                let exploration =
                    Exploration::repeating_within(outcome, search.boxed(), game, limits, selection, within)?;
                Ok(exploration.of_part(&format!("meal {}", commas(*number))))
            }
        }
    }
}
