//! What an audit has found so far.

use crate::{Failure, Scenario, Status};
use sharklab_search::{Audit, Formula};

/// The audit of one formula over some puzzles. It serialises as the command's JSON.
pub struct Findings {
    /// The verdicts, the means and the counterexamples.
    pub audit: Audit,
    /// How many puzzles were audited.
    pub puzzles: usize,
    /// The puzzle that the example of inadmissibility is from.
    pub inadmissible_on: Option<Scenario>,
    /// The same for inconsistency.
    pub inconsistent_on: Option<Scenario>,
    /// Why any scenario could not be audited.
    pub failures: Vec<Failure>,
    pub(super) formula: Formula,
    /// What was audited, as in "3 inputs".
    pub(super) subject: String,
    /// Whether the puzzles are random ones, which show a fault or nothing.
    pub(super) is_sample: bool,
}

impl Findings {
    pub(super) fn new(formula: Formula) -> Self {
        let (audit, failures, subject) = Default::default();
        Findings {
            audit,
            puzzles: 0,
            inadmissible_on: None,
            inconsistent_on: None,
            failures,
            formula,
            subject,
            is_sample: false,
        }
    }

    pub(super) fn add(&mut self, scenario: &Scenario, audit: Audit) {
        let before = self.audit.clone();
        self.audit.absorb(audit);
        self.puzzles += 1;
        if self.audit.inadmissibility != before.inadmissibility {
            self.inadmissible_on = Some(scenario.clone());
        }
        if self.audit.inconsistency != before.inconsistency {
            self.inconsistent_on = Some(scenario.clone());
        }
    }

    /// It is a mismatch if the formula is not admissible.
    pub fn status(&self) -> Status {
        match self.audit.is_admissible() {
            Some(true) => Status::Done,
            Some(false) => Status::Mismatch,
            None => Status::Undecided,
        }
    }
}
