//! Differences as text or Markdown.

use super::{Difference, Verdict};
use crate::render::table::Table;
use crate::render::text::{commas, counted, markdown, printable};
use crate::render::{Look, parting};
use crate::scenario::Changes;
use sharklab_rules::Comparison;

fn change<T: PartialEq + Copy>(before: Option<T>, after: Option<T>, show: fn(T) -> String) -> String {
    let [old, new] = [before, after].map(|value| value.map_or("?".into(), show));
    if before == after { old } else { format!("{old} → {new}") }
}

fn notable(differences: &[Difference]) -> impl Iterator<Item = &Difference> {
    differences.iter().filter(|difference| difference.verdict != Verdict::Same)
}

fn table(differences: &[Difference]) -> Option<Table> {
    let rows: Vec<_> = notable(differences)
        .map(|Difference { scenario, verdict, before, after, stop, .. }| {
            let result = match (verdict, stop) {
                (Verdict::Changed, _) if before.answer == after.answer => "tree changed".into(),
                (Verdict::Changed, _) => "answer changed".into(),
                (_, Some(stop)) => format!("undecided ({stop})"),
                _ => "undecided".into(),
            };
            let answer = change(before.answer, after.answer, |answer| answer.to_string());
            [scenario.clone(), answer, change(before.tree, after.tree, commas), result]
        })
        .collect();
    (!rows.is_empty()).then(|| Table::of(["input", ">answer", ">tree", "result"], rows))
}

fn tally(differences: &[Difference], other_game: usize) -> String {
    let count = |verdict| differences.iter().filter(|difference| difference.verdict == verdict).count();
    let parts = [
        (count(Verdict::Changed), "changed"),
        (count(Verdict::Undecided), "undecided"),
        (count(Verdict::Same), "the same in answer and tree"),
        (other_game, "of the other game"),
    ];
    let parts: Vec<String> =
        parts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}")).collect();
    format!("{}: {}.\n", counted(differences.len() + other_game, "input"), parts.join(", "))
}

/// The name and the story of each input that has one.
fn details(differences: &[Difference], look: Look) -> impl Iterator<Item = (String, String)> {
    notable(differences).filter_map(move |difference| {
        let story = match (&difference.comparison, difference.verdict) {
            (Comparison::Parts(point), _) => parting::text(point, ["Before", "After"], look),
            (_, Verdict::Changed) => "They part too deep in the tree to find where.\n".into(),
            _ => return None,
        };
        let title = difference.title.as_ref().map_or(String::new(), |title| format!(": {title}"));
        Some((format!("{}{title}", difference.scenario), story))
    })
}

pub(crate) fn text(changes: &Changes, differences: &[Difference], other_game: usize, look: Look) -> String {
    let table = table(differences).map_or(String::new(), |table| table.text(look) + "\n");
    let details: String = details(differences, look)
        .map(|(name, story)| format!("\n{}\n{story}", look.bold(&printable(&name))))
        .collect();
    format!("{}\n\n{table}{}{details}", look.bold(&format!("With {changes}")), tally(differences, other_game))
}

pub(crate) fn to_markdown(changes: &Changes, differences: &[Difference], other_game: usize) -> String {
    let table = table(differences).map_or(String::new(), |table| table.markdown() + "\n");
    let details = details(differences, Look::default())
        .map(|(name, story)| format!("\n#### {}\n\n```text\n{story}```\n", markdown(&name)));
    format!("### With `{changes}`\n\n{table}{}{}", tally(differences, other_game), details.collect::<String>())
}
