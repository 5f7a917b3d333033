//! The findings of an audit, as text or JSON.

use super::findings::Findings;
use crate::Scenario;
use crate::render::board::{Panel, panels, prose};
use crate::render::number::{commas, counted};
use crate::render::text::{indented, printable};
use crate::render::{Look, WIDTH};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use sharklab_rules::{Goal, Picture};
use sharklab_search::{AuditedState, Inadmissibility, Inconsistency};

/// Of a longer way to a state, only the last moves are named.
const MOVES_SHOWN: usize = 8;

impl Findings {
    /// The verdicts, and the simplest counterexample with its board.
    pub fn text(&self, look: Look) -> String {
        let audit = &self.audit;
        let heading = format!("h = {} on {}: {}", self.formula, self.subject, counted(audit.states as usize, "state"));
        let mut text = look.bold(&printable(&heading)) + "\n\n";
        text += &format!("Admissible: {}\n", self.admissibility());
        text += &format!("Consistent: {}\n", self.verdict(audit.is_consistent()));
        if let (Some(ratio), Some(error)) = (audit.mean_ratio(), audit.mean_error()) {
            text += &format!("On average: {:.0}% of the truth, and {error:.2} away from it\n", 100.0 * ratio);
        }

        if let (Some(fault), Some(origin)) = (&audit.inadmissibility, &self.inadmissible_on) {
            text += &format!("\n{}\n", look.bold("The simplest state in which it is not admissible"));
            text += &inadmissibility_text(fault, origin, look);
        } else if let (Some(fault), Some(origin)) = (&audit.inconsistency, &self.inconsistent_on) {
            text += &format!("\n{}\n", look.bold("The simplest move across which it is not consistent"));
            text += &inconsistency_text(fault, origin, look);
        }
        text
    }

    fn verdict(&self, holds: Option<bool>) -> String {
        match (holds, self.audit.stop) {
            (Some(true), _) if self.is_sample => "found no counterexample on these boards".into(),
            (Some(true), _) => "yes".into(),
            (Some(false), _) => "no".into(),
            (None, Some(stop)) => format!("undecided ({stop}), with no fault so far"),
            (None, None) => "undecided".into(),
        }
    }

    fn admissibility(&self) -> String {
        if self.audit.judged == 0 && self.audit.is_admissible() == Some(true) {
            return format!("{}, but only because no state leads to a plan", self.verdict(Some(true)));
        }
        let Some(origin) = &self.inadmissible_on else { return self.verdict(self.audit.is_admissible()) };
        let wrong = if minimises(origin) { "high" } else { "low" };
        let judged = commas(self.audit.judged);
        format!(
            "no, it is too {wrong} in {} of the {judged} states that lead to a plan",
            commas(self.audit.inadmissible)
        )
    }

    fn json(&self) -> Value {
        let audit = &self.audit;
        let counterexample =
            audit.inadmissibility.as_ref().zip(self.inadmissible_on.as_ref()).map(|(fault, origin)| {
                json!({
                    "scenario": origin.name,
                    "board": origin.puzzle.board().to_string(),
                    "state": state_json(&fault.state),
                    "truth": fault.truth,
                })
            });
        let inconsistency = audit.inconsistency.as_ref().zip(self.inconsistent_on.as_ref()).map(|(fault, origin)| {
            json!({
                "scenario": origin.name,
                "board": origin.puzzle.board().to_string(),
                "before": state_json(&fault.before),
                "label": fault.label,
                "value": fault.value,
                "after": state_json(&fault.after),
            })
        });
        json!({
            "heuristic": self.formula.to_string(),
            "admissible": audit.is_admissible(),
            "consistent": audit.is_consistent(),
            "mean_ratio": audit.mean_ratio(),
            "mean_error": audit.mean_error(),
            "sample": self.is_sample,
            "boards": self.puzzles,
            "states": audit.states,
            "inadmissible_states": audit.inadmissible,
            "stop": audit.stop.map_or("finished".into(), |stop| stop.to_string()),
            "counterexample": counterexample,
            "inconsistency": inconsistency,
        })
    }
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

/// A search over steps always minimises, as it has cycles.
fn minimises(origin: &Scenario) -> bool {
    origin.puzzle.is_in_steps() || origin.puzzle.game().goal == Goal::Minimise
}

fn inadmissibility_text(fault: &Inadmissibility, origin: &Scenario, look: Look) -> String {
    let truth = match fault.moves_left {
        0 => "But the plan ends here, so the truth is 0.".into(),
        moves => format!("But the rest can be played for {}, in {}.", fault.truth, counted(moves, "move")),
    };
    let board = panels(&[Panel { caption: "", picture: &fault.state.picture, text: "" }], look);
    paragraph(&way_to(&fault.state, origin), look)
        + &board
        + &paragraph(&format!("{} {truth}", working(&fault.state)), look)
}

fn inconsistency_text(fault: &Inconsistency, origin: &Scenario, look: Look) -> String {
    let after = format!("After {}", fault.label);
    let both = [
        Panel { caption: "Before", picture: &fault.before.picture, text: &working(&fault.before) },
        Panel { caption: &after, picture: &fault.after.picture, text: &working(&fault.after) },
    ];
    let fall = rounded(fault.before.estimate - fault.after.estimate);
    let comparison = if minimises(origin) { "more" } else { "less" };
    let lesson =
        format!("The formula falls by {fall}, which is {comparison} than the move's value of {}.", fault.value);
    paragraph(&way_to(&fault.before, origin), look) + &panels(&both, look) + &paragraph(&lesson, look)
}

fn paragraph(text: &str, look: Look) -> String {
    indented(&prose(text, WIDTH - 2, look))
}

/// Where a state is, as in "In pond.txt, after (0, 1) +2:".
fn way_to(state: &AuditedState, origin: &Scenario) -> String {
    let moves = &state.moves;
    let place = if origin.puzzle.is_in_steps() {
        format!("{}, in one of its searches", origin.name)
    } else {
        origin.name.clone()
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

fn state_json(state: &AuditedState) -> Value {
    let measures: Map<String, Value> =
        state.measures.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
    json!({ "moves": state.moves, "measures": measures, "estimate": state.estimate, "picture": texts(&state.picture) })
}

fn texts(picture: &Picture) -> Vec<Vec<&str>> {
    picture.rows().iter().map(|row| row.iter().map(|tile| tile.text.as_str()).collect()).collect()
}
