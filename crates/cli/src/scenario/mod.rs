//! A puzzle with everything that a scenario file can say about it.

mod changes;
mod file;

pub(crate) use changes::Changes;
pub(crate) use file::{KEYS, to_toml};

use crate::commands::note;
use crate::failure::{Failure, Source, bad_strategy};
use crate::flags::LimitFlags;
use crate::{Registry, Search};
use sharklab_rules::{Board, GameKind, Puzzle, Value};

/// More skipped lines than this are only counted.
const SKIPPED_SHOWN: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    /// The input as the user named it.
    pub(crate) name: String,
    pub(crate) title: Option<String>,
    pub(crate) puzzle: Puzzle,
    pub(crate) strategies: Vec<Search>,
    pub(crate) limits: LimitFlags,
    pub(crate) expected: Option<Value>,
}

impl Scenario {
    pub(crate) fn bare(name: impl Into<String>, puzzle: Puzzle) -> Self {
        Scenario {
            name: name.into(),
            title: None,
            puzzle,
            strategies: Vec::new(),
            limits: LimitFlags::default(),
            expected: None,
        }
    }

    pub(crate) fn from_board(source: Source, game: Option<GameKind>) -> Result<Self, Failure> {
        Ok(Scenario::bare(source.name, Puzzle::judge(read_board(source.text, game, source, |offset| offset)?)))
    }

    /// Under `--set`. The expected answer was for the old rules, so a change drops it.
    pub(crate) fn changed(self, changes: &Changes) -> Result<Self, Failure> {
        let puzzle = changes.apply(&self.puzzle).map_err(|error| Failure::new(format!("{}: {error}", self.name)))?;
        Ok(Scenario { expected: self.expected.filter(|_| puzzle == self.puzzle), puzzle, ..self })
    }

    /// The strategies that flags name, or else the scenario's, or else all.
    pub(crate) fn searches(&self, flags: &[Search], registry: &Registry) -> Result<Vec<Search>, Failure> {
        match [flags, &self.strategies].into_iter().find(|searches| !searches.is_empty()) {
            Some(searches) => Ok(searches.to_vec()),
            None => parse_searches(registry.entries().map(|entry| entry.name), registry),
        }
    }

    /// As in "baby-shark 4×4, choice = "any"".
    pub(crate) fn describe(&self) -> String {
        let (rows, cols) = self.puzzle.board().size();
        let changes = self.puzzle.rules().changes().into_iter().map(|(name, value)| format!(", {name} = {value}"));
        format!("{} {rows}×{cols}{}", self.puzzle.game(), changes.collect::<String>())
    }
}

/// Each strategy once, in the order given.
pub(crate) fn parse_searches(
    specs: impl IntoIterator<Item = impl AsRef<str>>,
    registry: &Registry,
) -> Result<Vec<Search>, Failure> {
    let mut searches: Vec<Search> = Vec::new();
    for spec in specs {
        let search = registry.parse(spec.as_ref()).map_err(bad_strategy)?;
        if searches.iter().all(|other| other.to_string() != search.to_string()) {
            searches.push(search);
        }
    }
    Ok(searches)
}

/// Reads a board whose bytes `locate` finds in `source`, and notes the lines that were skipped.
fn read_board(
    text: &str,
    game: Option<GameKind>,
    source: Source,
    locate: impl Fn(usize) -> usize,
) -> Result<Board, Failure> {
    let reading = Board::read(text, game).map_err(|error| {
        Failure::new(error.message).help(error.help).at(source, locate(error.span.start)..locate(error.span.end))
    })?;
    for skipped in reading.skipped.iter().take(SKIPPED_SHOWN) {
        let excerpt: String = text[skipped.span.clone()].chars().take(60).collect();
        note(format!("{}:{}: skipped `{excerpt}`", source.name, source.line_of(locate(skipped.span.start))));
    }
    if reading.skipped.len() > SKIPPED_SHOWN {
        note(format!("{}: skipped {} more lines", source.name, reading.skipped.len() - SKIPPED_SHOWN));
    }
    Ok(reading.board)
}
