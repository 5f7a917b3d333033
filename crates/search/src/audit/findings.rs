//! The states at which a formula goes wrong.

use super::listing::{Listing, Move};
use super::states::States;
use crate::formula::Formula;
use sharklab_rules::{Picture, Total};

/// A state, with all that it takes to work out a formula's value there by hand.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AuditedState {
    /// The labels of moves that lead to it from the start.
    pub moves: Vec<String>,
    /// The indices of those moves.
    pub plan: Vec<usize>,
    /// How the game draws it.
    pub picture: Picture,
    /// The value of each measure that the formula names.
    pub measures: Vec<(String, f64)>,
    /// The formula's value.
    pub estimate: f64,
    /// In a game that is played in steps, the number of the move in whose search it is, from 1.
    pub meal: Option<u64>,
}

/// A state whose best ending is better than the formula expects. It shows that the formula is not admissible.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inadmissibility {
    /// The state.
    pub state: AuditedState,
    /// What its best ending adds to the total. If a limit struck, there may be an even better one.
    pub truth: Total,
    /// How many moves that ending has.
    pub moves_left: usize,
}

/// A move across which the formula's value changes by more than the move explains. It shows that the formula is not
/// consistent: `before.estimate` is worse than `value + after.estimate`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inconsistency {
    /// The state before the move.
    pub before: AuditedState,
    /// The move's label.
    pub label: String,
    /// The move's value.
    pub value: Total,
    /// The state after the move.
    pub after: AuditedState,
}

impl Inadmissibility {
    /// How hard it is to check by hand. Less is simpler.
    pub(super) fn complexity(&self) -> (usize, usize, usize) {
        (self.moves_left, self.state.picture.area(), self.state.moves.len())
    }
}

impl Inconsistency {
    /// How hard it is to check by hand. Less is simpler.
    pub(super) fn complexity(&self) -> (usize, usize) {
        (self.before.picture.area(), self.before.moves.len())
    }
}

/// Turns listed states into findings.
pub(super) struct Describer<'a> {
    pub(super) game: &'a mut dyn States,
    pub(super) formula: &'a Formula,
    pub(super) listing: &'a Listing,
}

impl Describer<'_> {
    pub(super) fn state(&mut self, index: usize) -> AuditedState {
        let way = self.listing.way_to(index);
        let plan = way.iter().map(|step| step.index).collect();
        let moves = way.into_iter().map(|step| self.label(step)).collect();
        let picture = self.game.picture(index);
        let measures = self.formula.measured(&mut *self.game.view(index)).unwrap_or_default();
        AuditedState { moves, plan, picture, measures, estimate: self.listing.states[index].estimate, meal: None }
    }

    pub(super) fn inconsistency(&mut self, step: Move) -> Inconsistency {
        let before = self.state(step.from);
        let label = self.label(step);
        let moves = [before.moves.as_slice(), std::slice::from_ref(&label)].concat();
        let plan = [before.plan.as_slice(), &[step.index]].concat();
        let after = AuditedState { moves, plan, ..self.state(step.to) };
        Inconsistency { before, label, value: Total::new(step.value, self.game.decimals()), after }
    }

    fn label(&mut self, step: Move) -> String {
        let labels = self.game.move_labels(step.from);
        labels.into_iter().nth(step.index).unwrap_or_default()
    }
}
