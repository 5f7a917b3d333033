//! The puzzle that a request is about. It may come from a link, so it is limited whatever it asks for.

use serde::{Deserialize, Serialize};
use sharklab_engine::catalog::Board;
use sharklab_engine::scenario::{Changes, Reading};
use sharklab_engine::{AskedLimits, Engine, Failure, Scenario, Source};
use std::sync::Arc;
use std::time::Duration;

/// The longest text. It admits a map of 512×512, and still fits in the address of every browser.
pub(crate) const MOST_BYTES: usize = 300 << 10;
/// The time of each search, unless its scenario sets another, and the most that it may set.
const USUAL_TIME: Duration = Duration::from_secs(10);
const MOST_TIME: Duration = Duration::from_secs(60);
const MOST_MEMORY: u64 = 512 << 20;

/// What errors call the text. The page knows by this name that a place is in its text box.
pub(crate) const NAME: &str = "board";

/// A text with what the command's flags would say of it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Input {
    pub(crate) text: String,
    /// The game of bare boards, where their text does not tell.
    pub(crate) game: Option<String>,
    /// Which of several boards is meant, from 0.
    #[serde(skip_serializing)]
    pub(crate) pick: usize,
    /// Switches, each as `SWITCH=VALUE`.
    #[serde(skip_serializing)]
    pub(crate) set: Vec<String>,
    /// Whether to search in steps. By default a game does if it would otherwise have no choices.
    #[serde(skip_serializing)]
    pub(crate) steps: Option<bool>,
}

impl Input {
    /// The text of a board, with its game if the text alone would be read as another's.
    pub(crate) fn of_board(board: &Board, engine: &Engine) -> Result<Self, Failure> {
        let mut input = Input { text: board.to_string(), ..Input::default() };
        if engine.game_of(input.source()?) != Some(board.game()) {
            input.game = Some(board.game().to_string());
        }
        Ok(input)
    }

    /// The text of a scenario, which is its board alone if it says no more.
    pub(crate) fn of_scenario(scenario: &Scenario, engine: &Engine) -> Result<Self, Failure> {
        let text = Scenario { expected: None, ..scenario.clone() }.to_toml();
        let says_more = text != Scenario::bare("", scenario.puzzle.clone()).to_toml();
        if !says_more && scenario.puzzle.rules().changes().is_empty() {
            return Input::of_board(scenario.puzzle.board(), engine);
        }
        check_length(&text)?;
        Ok(Input { text, ..Input::default() })
    }

    pub(crate) fn source(&self) -> Result<Source<'_>, Failure> {
        check_length(&self.text).and(Ok(Source { name: NAME, text: &self.text }))
    }

    /// The picked scenario as it is written, and how many the text has.
    pub(crate) fn as_written(&self, engine: &Engine) -> Result<(Scenario, usize), Failure> {
        let changes = Changes::parse(&self.set, engine.catalog())?;
        let reading = Reading { game: self.game.as_deref(), changes: Some(&changes) };
        let scenarios = engine.read_with(self.source()?, reading, &mut ())?;
        let count = scenarios.len();
        let missing = || Failure::new(format!("the text has no board {}", self.pick.saturating_add(1)));
        Ok((scenarios.into_iter().nth(self.pick).ok_or_else(missing)?, count))
    }

    /// The picked scenario, under the switches. The notes on its text were given when it was opened.
    pub(crate) fn scenario(&self, engine: &Engine) -> Result<Scenario, Failure> {
        let (scenario, _) = self.as_written(&engine.with_host(Arc::new(())))?;
        self.settle(scenario, engine)
    }

    /// Applies the switches, and decides whether to search in steps.
    pub(crate) fn settle(&self, scenario: Scenario, engine: &Engine) -> Result<Scenario, Failure> {
        let changes = Changes::parse(&self.set, engine.catalog())?;
        changes.check_all_apply([scenario.puzzle.game()])?;
        let scenario = scenario.changed(&changes)?;
        let wants_steps = self.steps.unwrap_or_else(|| scenario.steps || !scenario.puzzle.has_choices());
        Ok(Scenario { steps: wants_steps && scenario.puzzle.has_steps(), ..scenario })
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), Failure> {
    if text.len() <= MOST_BYTES {
        return Ok(());
    }
    let message = format!("this board is larger than the lab's limit of {} KiB", MOST_BYTES >> 10);
    Err(Failure::new(message).help("the command takes larger ones"))
}

/// The limits of each search of `scenario`, which win over its own.
pub(crate) fn limits(scenario: &Scenario) -> AskedLimits {
    let own = scenario.limits;
    AskedLimits {
        max_time: Some(own.max_time.unwrap_or(USUAL_TIME).min(MOST_TIME)),
        max_memory: Some(own.max_memory.unwrap_or(MOST_MEMORY).min(MOST_MEMORY)),
        ..own
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits_of(table: &str) -> (Option<Duration>, Option<u64>) {
        let input = Input { text: format!("game = 'grid'\nboard = 'SG'\n[limits]\n{table}"), ..Input::default() };
        let limits = limits(&input.scenario(&Engine::builtin()).unwrap());
        (limits.max_time, limits.max_memory)
    }

    #[test]
    fn a_scenario_cannot_raise_its_limits_past_the_labs() {
        assert_eq!(limits_of(""), (Some(USUAL_TIME), Some(MOST_MEMORY)));
        assert_eq!(limits_of("time = '1s'\nmemory = '1MiB'"), (Some(Duration::from_secs(1)), Some(1 << 20)));
        assert_eq!(limits_of("time = '9h'\nmemory = '1TiB'"), (Some(MOST_TIME), Some(MOST_MEMORY)));
    }
}
