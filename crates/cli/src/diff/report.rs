//! Differences as text or Markdown.

use super::{Difference, Figures, Verdict};
use crate::render::number::{commas, counted};
use crate::render::table::Table;
use crate::render::text::{markdown, printable};
use crate::render::{Look, difference};
use crate::scenario::Changes;
use sharklab_rules::Divergence;

/// What a change did to the inputs.
pub(crate) struct Report<'a> {
    pub(crate) changes: &'a Changes,
    pub(crate) differences: &'a [Difference],
    /// How many inputs are of a game that the change does not touch.
    pub(crate) other_game: usize,
    /// How many inputs were left out, because they could not be read or Ctrl-C came first.
    pub(crate) left_out: usize,
}

/// Where the two games of one input first differ.
struct Detail {
    heading: String,
    story: String,
}

impl Report<'_> {
    pub(crate) fn text(&self, look: Look) -> String {
        let mut text = look.bold(&printable(&format!("With {}", self.changes))) + "\n\n";
        let table = self.table();
        if !table.is_empty() {
            text += &format!("{}\n", table.text(look));
        }
        text += &self.tally();
        for Detail { heading, story } in self.details(look) {
            text += &format!("\n{}\n{story}", look.bold(&printable(&heading)));
        }
        text
    }

    pub(crate) fn markdown(&self) -> String {
        let mut text = format!("### With `{}`\n\n", self.changes);
        let table = self.table();
        if !table.is_empty() {
            text += &format!("{}\n", table.markdown());
        }
        text += &self.tally();
        for Detail { heading, story } in self.details(Look::default()) {
            text += &format!("\n#### {}\n\n```text\n{story}```\n", markdown(&heading));
        }
        text
    }

    fn notable(&self) -> impl Iterator<Item = &Difference> {
        self.differences.iter().filter(|difference| difference.verdict != Verdict::Same)
    }

    fn table(&self) -> Table {
        let row = |difference: &Difference| {
            let answers = change(difference, answer);
            let trees = change(difference, |figures| figures.tree.map_or("?".into(), commas));
            [difference.scenario.clone(), answers, trees, result(difference)]
        };
        Table::of(["input", ">answer", ">tree", "result"], self.notable().map(row))
    }

    fn tally(&self) -> String {
        let count = |verdict| self.differences.iter().filter(|difference| difference.verdict == verdict).count();
        let kinds = [
            (count(Verdict::Changed), "changed"),
            (count(Verdict::Undecided), "undecided"),
            (count(Verdict::Same), "the same in answer and tree"),
            (self.other_game, "of another game"),
            (self.left_out, "not compared"),
        ];
        let inputs = kinds.iter().map(|(count, _)| count).sum();
        let present = kinds.iter().filter(|(count, _)| *count > 0);
        let parts: Vec<String> = present.map(|(count, what)| format!("{count} {what}")).collect();
        format!("{}: {}.\n", counted(inputs, "input"), parts.join(", "))
    }

    fn details(&self, look: Look) -> Vec<Detail> {
        let mut details = Vec::new();
        for input in self.notable() {
            let story = match (&input.divergence, input.verdict) {
                (Divergence::At(first), _) => difference::text(first, ["Before", "After"], look),
                (_, Verdict::Changed) => "The first move at which the two games differ is too deep to find.\n".into(),
                _ => continue,
            };
            let title = input.title.as_ref().map_or(String::new(), |title| format!(": {title}"));
            details.push(Detail { heading: format!("{}{title}", input.scenario), story });
        }
        details
    }
}

fn answer(figures: &Figures) -> String {
    match figures.answer {
        Some(answer) => answer.to_string(),
        None if figures.proved => "none".into(),
        None => "?".into(),
    }
}

/// One figure, as in "60 → 56", or alone if it stays.
fn change(difference: &Difference, show: fn(&Figures) -> String) -> String {
    let old = show(&difference.before);
    let new = show(&difference.after);
    if old == new { old } else { format!("{old} → {new}") }
}

fn result(difference: &Difference) -> String {
    match (difference.verdict, &difference.stop) {
        (Verdict::Changed, _) if difference.before.answer_differs(&difference.after) => "answer changed".into(),
        (Verdict::Changed, _) => "tree changed".into(),
        (_, Some(stop)) => format!("undecided ({stop})"),
        (_, None) => "undecided".into(),
    }
}
