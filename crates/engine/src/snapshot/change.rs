//! What matters in the change from one snapshot to another.

use crate::render::number::{commas, counted};
use crate::render::text::outside_brackets;

/// The parts of a snapshot's text.
struct Parts<'a> {
    /// The title, if there is one, and the line with the game and the size.
    heading: &'a str,
    rules: &'a str,
    answer: &'a str,
    plan: &'a str,
    boards: &'a str,
    counts: &'a str,
}

impl<'a> Parts<'a> {
    /// Gives nothing for text that sharklab did not write.
    fn of(text: &'a str) -> Option<Self> {
        let (heading, rest) = text.split_once("\n\nRules\n")?;
        let (rules, rest) = rest.split_once("\nAnswer: ")?;
        let (answer, rest) = rest.split_once("\nPlan, ")?;
        let (plan, rest) = rest.split_once("\n\n")?;
        let (boards, rest) = rest.rsplit_once("\nStrategies, within ")?;
        let (counts, _graph) = rest.split_once("\nGraph\n")?;
        Some(Parts { heading, rules, answer, plan, boards, counts })
    }

    /// Each switch with its value, without the remark on its default.
    fn switches(&self) -> Vec<(&'a str, &'a str)> {
        let settings = self.rules.lines().filter_map(|line| line.trim_start().split_once(" = "));
        settings.map(|(name, rest)| (name, before(rest, "  ("))).collect()
    }

    /// The answer, without the remark on what the scenario expects.
    fn bare_answer(&self) -> &'a str {
        before(self.answer, " (").trim_end_matches(", proved")
    }

    /// The name of each move. Commas part them, or else spaces outside parentheses.
    fn moves(&self) -> Vec<String> {
        let Some((count, names)) = self.plan.split_once(':') else { return Vec::new() };
        let names = names.replace('\n', " ");
        let words: Vec<String> =
            names.split(outside_brackets(' ')).filter(|word| !word.is_empty()).map(String::from).collect();
        let is_a_word_each = count == counted(words.len(), "move");
        if is_a_word_each { words } else { names.trim().split(", ").map(String::from).collect() }
    }
}

/// Whether `text` has the parts that every snapshot has.
pub fn is_snapshot(text: &str) -> bool {
    Parts::of(text).is_some()
}

fn before<'a>(text: &'a str, remark: &str) -> &'a str {
    text.split_once(remark).map_or(text, |(head, _)| head)
}

/// What changed, the weightiest first: the rules, the answer and the plan, or else the first lesser thing.
pub fn headlines(old: &str, new: &str) -> Vec<String> {
    let (Some(old), Some(new)) = (Parts::of(old), Parts::of(new)) else {
        return vec!["the stored file is damaged, or is no snapshot".into()];
    };
    let mut headlines = switch_changes(&old, &new);
    if old.bare_answer() != new.bare_answer() {
        headlines.push(format!("answer: {} → {}", old.bare_answer(), new.bare_answer()));
    }
    if old.plan != new.plan {
        let [old, new] = [&old, &new].map(|parts| before(parts.plan, ":"));
        headlines.push(if old == new { format!("plan: another of {new}") } else { format!("plan: {old} → {new}") });
    }
    if !headlines.is_empty() {
        return headlines;
    }
    let lesser = if old.boards != new.boards {
        "the boards along the plan, with the same rules, answer and plan"
    } else if old.counts != new.counts {
        "only counts"
    } else if old.answer != new.answer {
        "only what the scenario expects"
    } else if old.heading != new.heading {
        "only the heading"
    } else {
        "only the graph, or the file's header"
    };
    vec![lesser.into()]
}

/// The answer, as in "60 → 56", or alone if it stays or only one text has one.
pub fn answers(old: &str, new: &str) -> String {
    let mut answers: Vec<&str> =
        [old, new].into_iter().filter_map(Parts::of).map(|parts| parts.bare_answer()).collect();
    answers.dedup();
    answers.join(" → ")
}

/// The first move at which two plans differ, as in "7: (1, 2) → (3, 0)".
pub fn first_other_move(old: &str, new: &str) -> Option<String> {
    let [old, new] = [Parts::of(old)?.moves(), Parts::of(new)?.moves()];
    let index = (0..old.len().max(new.len())).find(|&index| old.get(index) != new.get(index))?;
    let [old, new] = [&old, &new].map(|moves| moves.get(index).map_or("the end", String::as_str));
    Some(format!("move {}: {old} → {new}", commas(index + 1)))
}

fn switch_changes(old: &Parts, new: &Parts) -> Vec<String> {
    let old_switches = old.switches();
    let new_switches = new.switches();
    let mut changes = Vec::new();
    for &(name, value) in &new_switches {
        match old_switches.iter().find(|(old_name, _)| *old_name == name) {
            Some(&(_, old_value)) if old_value == value => {}
            Some(&(_, old_value)) => changes.push(format!("rules: {name} {old_value} → {value}")),
            None => changes.push(format!("rules: {name} = {value} is new")),
        }
    }
    for &(name, _) in &old_switches {
        if new_switches.iter().all(|(new_name, _)| *new_name != name) {
            changes.push(format!("rules: {name} is gone"));
        }
    }
    changes
}
