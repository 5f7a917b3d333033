//! Holding a formula against the truth on one puzzle after another.

mod report;

use crate::catalog::Puzzle;
use crate::failure::Failure;
use crate::supervise::{self, Watchdog};
use sharklab_rules::{Goal, Steps};
use sharklab_search::{Audit, Control, Formula, Limits};

/// The puzzle on which something was found.
#[derive(Clone)]
pub(crate) struct Origin {
    pub(crate) name: String,
    pub(crate) puzzle: Puzzle,
}

/// The audit of one formula over all the puzzles so far.
pub(crate) struct Findings {
    formula: Formula,
    pub(crate) audit: Audit,
    pub(crate) puzzles: usize,
    /// Where the audit's example of each fault is from.
    inadmissible_on: Option<Origin>,
    inconsistent_on: Option<Origin>,
}

impl Findings {
    pub(crate) fn new(formula: Formula) -> Self {
        Findings { formula, audit: Audit::default(), puzzles: 0, inadmissible_on: None, inconsistent_on: None }
    }

    /// Audits every state of one puzzle, without adding it.
    pub(crate) fn examine(&self, origin: &Origin, limits: Limits) -> Result<Audit, Failure> {
        supervise::watch(&origin.name, limits, |control| match origin.puzzle.chosen_steps() {
            Some(steps) => self.examine_steps(steps, limits, control),
            None => origin.puzzle.audit(&self.formula, limits, control).map_err(Failure::refused),
        })
    }

    /// Audits the search for each move of the game as the rules play it.
    fn examine_steps(&self, mut steps: Box<dyn Steps>, limits: Limits, control: &Control) -> Result<Audit, Failure> {
        let mut whole = Audit::default();
        let mut watchdog = Watchdog::new(limits);
        loop {
            whole.absorb(Audit::take(&steps.game(), &self.formula, limits, control).map_err(Failure::refused)?);
            steps.make_best_move();
            if steps.is_over() {
                return Ok(whole);
            }
            whole.stop = whole.stop.or_else(|| watchdog.stop());
            if whole.stop.is_some() {
                return Ok(whole);
            }
        }
    }

    pub(crate) fn add(&mut self, origin: &Origin, audit: Audit) {
        let before = self.audit.clone();
        self.audit.absorb(audit);
        self.puzzles += 1;
        if self.audit.inadmissibility != before.inadmissibility {
            self.inadmissible_on = Some(origin.clone());
        }
        if self.audit.inconsistency != before.inconsistency {
            self.inconsistent_on = Some(origin.clone());
        }
    }
}

impl Origin {
    /// A search over steps always minimises, as it has cycles.
    fn goal(&self) -> Goal {
        if self.puzzle.is_in_steps() { Goal::Minimise } else { self.puzzle.game().goal() }
    }
}
