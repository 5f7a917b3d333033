//! The simplest fault of a formula, told so that it can be checked by hand.

use super::findings::Findings;
use crate::Scenario;
use crate::render::number::counted;
use serde::Serialize;
use sharklab_rules::{Goal, Picture};
use sharklab_search::{AuditedState, Inadmissibility, Inconsistency};

/// Of a longer way to a state, only the last moves are named.
const MOVES_SHOWN: usize = 8;

/// A state at which a formula goes wrong.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Counterexample<'a> {
    /// What kind of fault it is.
    pub heading: &'static str,
    /// Where the state is.
    pub lead: String,
    /// The state, and for a fault across a move also the next.
    pub boards: Vec<Exhibit<'a>>,
    /// Why that is a fault.
    pub lesson: String,
    /// The puzzle that it is from.
    #[serde(skip)]
    pub origin: &'a Scenario,
    /// The indices of the moves that lead to it. In steps there are none, since it is in the search for one move.
    pub plan: &'a [usize],
    /// In steps, the number of that move.
    pub meal: Option<u64>,
}

/// A board between its words.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Exhibit<'a> {
    /// What stands above it.
    pub caption: String,
    /// The board.
    pub picture: &'a Picture,
    /// What stands below it.
    pub text: String,
}

impl Findings {
    /// The simplest state in which the formula is not admissible, or else the simplest move across which it is not consistent.
    pub fn counterexample(&self) -> Option<Counterexample<'_>> {
        if let (Some(fault), Some(origin)) = (&self.audit.inadmissibility, &self.inadmissible_on) {
            return Some(inadmissibility(fault, origin));
        }
        Some(inconsistency(self.audit.inconsistency.as_ref()?, self.inconsistent_on.as_ref()?))
    }
}

/// A search over steps always minimises, as it has cycles.
pub(super) fn minimises(origin: &Scenario) -> bool {
    origin.puzzle.is_in_steps() || origin.puzzle.game().goal == Goal::Minimise
}

fn inadmissibility<'a>(fault: &'a Inadmissibility, origin: &'a Scenario) -> Counterexample<'a> {
    let truth = match fault.moves_left {
        0 => "But the plan ends here, so the truth is 0.".into(),
        moves => format!("But the rest can be played for {}, in {}.", fault.truth, counted(moves, "move")),
    };
    Counterexample {
        heading: "The simplest state in which it is not admissible",
        lead: way_to(&fault.state, origin),
        boards: vec![Exhibit { caption: String::new(), picture: &fault.state.picture, text: String::new() }],
        lesson: format!("{} {truth}", working(&fault.state)),
        origin,
        plan: plan_to(&fault.state),
        meal: fault.state.meal,
    }
}

fn inconsistency<'a>(fault: &'a Inconsistency, origin: &'a Scenario) -> Counterexample<'a> {
    let exhibit = |caption, state: &'a AuditedState| Exhibit { caption, picture: &state.picture, text: working(state) };
    let fall = rounded(fault.before.estimate - fault.after.estimate);
    let comparison = if minimises(origin) { "more" } else { "less" };
    Counterexample {
        heading: "The simplest move across which it is not consistent",
        lead: way_to(&fault.before, origin),
        boards: vec![exhibit("Before".into(), &fault.before), exhibit(format!("After {}", fault.label), &fault.after)],
        lesson: format!("The formula falls by {fall}, which is {comparison} than the move's value of {}.", fault.value),
        origin,
        plan: plan_to(&fault.before),
        meal: fault.before.meal,
    }
}

fn plan_to(state: &AuditedState) -> &[usize] {
    if state.meal.is_some() { &[] } else { &state.plan }
}

/// Where a state is, as in "In pond.txt, after (0, 1) +2:".
fn way_to(state: &AuditedState, origin: &Scenario) -> String {
    let moves = &state.moves;
    let place = match state.meal {
        Some(meal) => format!("{}, in the search for meal {meal}", origin.name),
        None => origin.name.clone(),
    };
    match moves.len() {
        0 => format!("{place}, at the start:"),
        1..=MOVES_SHOWN => format!("{place}, after {}:", moves.join(", ")),
        count => format!("{place}, after {} that end with {}:", counted(count, "move"), moves[count - 1]),
    }
}

/// How the formula comes to its value, as in "Here left = 2, so the formula gives 6."
fn working(state: &AuditedState) -> String {
    let estimate = rounded(state.estimate);
    if state.measures.is_empty() {
        return format!("The formula gives {estimate}.");
    }
    let measures: Vec<String> =
        state.measures.iter().map(|(name, value)| format!("{name} = {}", rounded(*value))).collect();
    format!("Here {}, so the formula gives {estimate}.", measures.join(" and "))
}

fn rounded(value: f64) -> f64 {
    if value.abs() < 1e-3 { value } else { (value * 1e6).round() / 1e6 }
}
