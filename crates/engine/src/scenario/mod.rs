//! A puzzle with everything that a scenario file can say about it.

mod board;
mod changes;
mod contents;
mod decode;
mod file;
mod keys;
mod lineage;
mod schema;
mod strategies;
mod value;
mod write;

pub use changes::Changes;
pub use contents::{Reading, numbered};
pub use decode::decode;
pub use lineage::{Shelf, is_variant};
pub use schema::schema;
pub use write::to_toml;

use crate::catalog::{Puzzle, Search};
use crate::failure::Failure;
use crate::limits::AskedLimits;
use sharklab_rules::Total;

/// A puzzle with a name, and with what its file says of how to search it.
#[derive(Clone)]
pub struct Scenario {
    /// The input as the user named it.
    pub name: String,
    /// What tables and pictures call it.
    pub title: Option<String>,
    /// Its board and rules.
    pub puzzle: Puzzle,
    /// Whether it asks to be searched in steps. [`Scenario::stepped`] acts on that.
    pub steps: bool,
    /// What a comparison or a snapshot runs, unless it is told otherwise.
    pub strategies: Vec<Search>,
    /// What each search may spend.
    pub limits: AskedLimits,
    /// The answer that it is said to have.
    pub expected: Option<Total>,
}

impl Scenario {
    /// A scenario that says nothing but its puzzle.
    pub fn bare(name: impl Into<String>, puzzle: Puzzle) -> Self {
        Scenario {
            name: name.into(),
            title: None,
            puzzle,
            steps: false,
            strategies: Vec::new(),
            limits: AskedLimits::default(),
            expected: None,
        }
    }

    /// Under other rules. The expected answer was for the old rules, so a change drops it.
    pub fn changed(self, changes: &Changes) -> Result<Self, Failure> {
        if !changes.touch(self.puzzle.game()) {
            return Ok(self);
        }
        let puzzle = changes.apply(&self.puzzle).map_err(|error| Failure::new(format!("{}: {error}", self.name)))?;
        let expected = if puzzle.rules() == self.puzzle.rules() { self.expected } else { None };
        Ok(Scenario { expected, puzzle, ..self })
    }

    /// With its puzzle in steps, if it asks for that or a request has `asked`. Requests call this last.
    pub fn stepped(self, asked: bool) -> Result<Self, Failure> {
        if !self.steps && !asked {
            return Ok(self);
        }
        let cause = if self.steps { "remove `steps = true`" } else { "leave out `steps`" };
        match self.puzzle.clone().in_steps() {
            Ok(puzzle) => Ok(Scenario { puzzle, ..self }),
            Err(error) => Err(Failure::new(format!("{}: {error}", self.name))
                .help(format!("{cause} to search over whole moves"))
                .naming("steps")),
        }
    }

    /// The game, the size and the changed switches, as in `baby-shark 4×4, choice = "any"`.
    ///
    /// A journal's digests are made of this, so its form must not change.
    pub fn describe(&self) -> String {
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
