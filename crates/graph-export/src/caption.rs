//! The words that DOT and HTML put around a graph.

use crate::exploration::{Exploration, Fate, State};
use sharklab_rules::{Goal, Value};
use thousands::Separable;

/// A plan of more terms than this is not written out as a sum.
const LONGEST_SUM: usize = 12;

impl Exploration {
    /// As in "Teenage Shark: best score 76 = 12 + 14 + …".
    pub(crate) fn headline(&self) -> String {
        let (game, total) = (self.vocabulary.title, self.vocabulary.total);
        let Some(answer) = self.outcome.answer else { return format!("{game}: no plan was finished") };
        let quality = if self.outcome.proved { "best" } else { "best found" };
        let terms: Vec<String> = self.terms.iter().skip_while(|&&term| term == 0).map(Value::to_string).collect();
        let detail = match terms.len() {
            0 | 1 => String::new(),
            2..=LONGEST_SUM => format!(" = {}", terms.join(" + ")),
            _ => format!(" in {} moves", self.outcome.plan.len().separate_with_commas()),
        };
        format!("{game}: {quality} {total} {}{detail}", answer.separate_with_commas())
    }

    /// As in "dfs: all 18 states, proved".
    pub(crate) fn summary(&self) -> String {
        let (drawn, counts) = (self.graph.node_count(), self.outcome.counts);
        let generated = counts.generated.separate_with_commas();
        let states = match (self.hidden(), drawn as u64 == counts.generated) {
            (0, true) if drawn == 1 => "the only state".into(),
            (0, true) => format!("all {generated} states"),
            (0, false) => format!("{} states, from {generated} generated", drawn.separate_with_commas()),
            _ => format!("{} of {generated} generated states", drawn.separate_with_commas()),
        };
        let ending = match self.outcome.stop {
            Some(sharklab_search::Stop::Interrupted) => ", interrupted".into(),
            Some(limit) => format!(", stopped by the limit on {limit}"),
            None => String::new(),
        };
        format!("{}: {states}{ending}, {}", self.strategy, if self.outcome.proved { "proved" } else { "not proved" })
    }

    /// What to say below a state, if anything.
    pub(crate) fn verdict(&self, state: &State) -> Option<String> {
        let at_best = if self.goal == Goal::Maximise { '≤' } else { '≥' };
        let bound = state.bound.map_or(String::new(), |bound| format!(", {at_best} {}", bound.separate_with_commas()));
        Some(match state.fate {
            Fate::Expanded => return None,
            Fate::DeadEnd if state.on_plan => "★ best".into(),
            Fate::DeadEnd => "dead end".into(),
            Fate::Pruned => format!("pruned{bound}"),
            Fate::Merged => "merged".into(),
            Fate::Waiting => format!("waiting{bound}"),
        })
    }
}
