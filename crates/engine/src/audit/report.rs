//! The findings of an audit, as text or JSON.

use super::counterexample::{Counterexample, Exhibit, minimises};
use super::findings::Findings;
use crate::render::board::{Panel, panels, prose};
use crate::render::number::{commas, counted};
use crate::render::text::{indented, printable};
use crate::render::{Look, WIDTH};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use sharklab_rules::Picture;
use sharklab_search::AuditedState;

impl Findings {
    /// The verdicts, and the simplest counterexample with its board.
    pub fn text(&self, look: Look) -> String {
        let mut text = format!("{}\n\n{}\n", look.bold(&printable(&self.heading())), self.verdicts().join("\n"));
        if let Some(Counterexample { heading, lead, boards, lesson, .. }) = self.counterexample() {
            let boards = Vec::from_iter(boards.iter().map(|Exhibit { caption, picture, text }| Panel {
                caption,
                picture,
                text,
            }));
            text += &format!("\n{}\n", look.bold(heading));
            text += &(paragraph(&lead, look) + &panels(&boards, look) + &paragraph(&lesson, look));
        }
        text
    }

    /// What was audited, and on how many states.
    pub fn heading(&self) -> String {
        format!("h = {} on {}: {}", self.formula, self.subject, counted(self.audit.states as usize, "state"))
    }

    /// Whether it is admissible, whether it is consistent, and how near to the truth, a line each.
    pub fn verdicts(&self) -> Vec<String> {
        let audit = &self.audit;
        let mut lines = vec![
            format!("Admissible: {}", self.admissibility()),
            format!("Consistent: {}", self.verdict(audit.is_consistent())),
        ];
        if let (Some(ratio), Some(error)) = (audit.mean_ratio(), audit.mean_error()) {
            lines.push(format!("On average: {:.0}% of the truth, and {error:.2} away from it", 100.0 * ratio));
        }
        lines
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

fn paragraph(text: &str, look: Look) -> String {
    indented(&prose(text, WIDTH - 2, look))
}

fn state_json(state: &AuditedState) -> Value {
    let measures: Map<String, Value> =
        state.measures.iter().map(|(name, value)| (name.clone(), json!(value))).collect();
    json!({ "moves": state.moves, "measures": measures, "estimate": state.estimate, "picture": texts(&state.picture) })
}

fn texts(picture: &Picture) -> Vec<Vec<&str>> {
    picture.rows().iter().map(|row| row.iter().map(|tile| tile.text.as_str()).collect()).collect()
}
