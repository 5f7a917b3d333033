//! A puzzle with everything that a scenario file can say about it.

mod board;
mod changes;
mod file;
mod keys;
mod schema;
mod value;

pub(crate) use board::bare_boards;
pub(crate) use changes::Changes;
pub(crate) use file::to_toml;
pub(crate) use keys::is_table;
pub(crate) use schema::schema;

use crate::catalog::{Catalog, Puzzle, Search};
use crate::failure::Failure;
use crate::flags::{LimitFlags, StepsFlag};
use sharklab_rules::Value;

#[derive(Clone)]
pub(crate) struct Scenario {
    /// The input as the user named it.
    pub(crate) name: String,
    pub(crate) title: Option<String>,
    pub(crate) puzzle: Puzzle,
    /// Whether it asks to be searched in steps. [`Scenario::stepped`] acts on that.
    pub(crate) steps: bool,
    pub(crate) strategies: Vec<Search>,
    pub(crate) limits: LimitFlags,
    pub(crate) expected: Option<Value>,
}

impl Scenario {
    /// A scenario that says nothing but its puzzle.
    pub(crate) fn bare(name: impl Into<String>, puzzle: Puzzle) -> Self {
        Scenario {
            name: name.into(),
            title: None,
            puzzle,
            steps: false,
            strategies: Vec::new(),
            limits: LimitFlags::default(),
            expected: None,
        }
    }

    /// Under `--set`. The expected answer was for the old rules, so a change drops it.
    pub(crate) fn changed(self, changes: &Changes) -> Result<Self, Failure> {
        if !changes.touch(self.puzzle.game()) {
            return Ok(self);
        }
        let puzzle = changes.apply(&self.puzzle).map_err(|error| Failure::new(format!("{}: {error}", self.name)))?;
        let expected = if puzzle.rules() == self.puzzle.rules() { self.expected } else { None };
        Ok(Scenario { expected, puzzle, ..self })
    }

    /// With its puzzle in steps, if it or `flag` asks for that. Commands that can search in steps call this last.
    pub(crate) fn stepped(self, flag: StepsFlag) -> Result<Self, Failure> {
        if !self.steps && !flag.steps {
            return Ok(self);
        }
        let help = if self.steps {
            "remove `steps = true` to search over whole moves"
        } else {
            "leave out --steps to search over whole moves"
        };
        match self.puzzle.clone().in_steps() {
            Ok(puzzle) => Ok(Scenario { puzzle, ..self }),
            Err(error) => Err(Failure::new(format!("{}: {error}", self.name)).help(help)),
        }
    }

    /// The strategies that flags name, or else the scenario's, or else all that can search it.
    pub(crate) fn searches(&self, asked: &[Search], catalog: &Catalog) -> Result<Vec<Search>, Failure> {
        let named = if asked.is_empty() { &self.strategies } else { asked };
        if named.is_empty() {
            let mut all = catalog.searches(catalog.strategies().map(|entry| entry.name))?;
            all.retain(|search| self.puzzle.check(search).is_ok());
            return Ok(all);
        }
        for search in named {
            self.puzzle.check(search).map_err(Failure::refused)?;
        }
        Ok(named.to_vec())
    }

    /// The game, the size and the changed switches, as in `baby-shark 4×4, choice = "any"`.
    ///
    /// A journal's digests are made of this, so its form must not change.
    pub(crate) fn describe(&self) -> String {
        let mut text = self.puzzle.game().to_string();
        if let Some((rows, cols)) = self.puzzle.board().size() {
            text += &format!(" {rows}×{cols}");
        }
        for (name, value) in self.puzzle.rules().changes() {
            text += &format!(", {name} = {value}");
        }
        if self.puzzle.is_in_steps() {
            text += ", in steps";
        }
        text
    }
}
