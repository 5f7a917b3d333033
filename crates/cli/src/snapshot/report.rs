//! The findings of a check, as text or Markdown. What matters in each comes before any text diff.

use super::inspection::{Finding, Standing};
use crate::render::Look;
use crate::render::number::counted;
use crate::render::table::Table;
use crate::render::text::{fenced, indented, markdown, printable};
use anstyle::{AnsiColor, Style};
use similar::TextDiff;
use std::time::Duration;

/// The unchanged lines that are shown around a change.
const CONTEXT_LINES: usize = 2;
/// After this long a diff settles for one that is not the shortest.
const DIFF_TIME: Duration = Duration::from_secs(1);

pub(crate) struct Report<'a> {
    pub(crate) findings: &'a [Finding],
    /// How many inputs could not be checked.
    pub(crate) failed: usize,
}

impl Report<'_> {
    fn notable(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !finding.is_in_order())
    }

    fn changed(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.standing() == Standing::Changed)
    }

    pub(crate) fn text(&self, look: Look) -> String {
        let mut text: String = self.notable().map(|finding| summary(finding, look) + "\n").collect();
        for finding in self.changed() {
            text += &format!("{}\n", coloured_diff(finding, look));
        }
        text + &self.tally()
    }

    pub(crate) fn markdown(&self) -> String {
        let mut text = format!("### Snapshots\n\n{}", markdown(self.tally().trim_end())) + "\n";
        let rows = self.notable().map(|finding| [finding.name(), finding.headlines().join("; ")]);
        let table = Table::of(["input", "what changed"], rows);
        if !table.is_empty() {
            text += &format!("\n{}", table.markdown());
        }
        for finding in self.changed() {
            let block = fenced("diff", &(diff_lines(finding).join("\n") + "\n"));
            text += &format!(
                "\n#### {}\n\n<details><summary>The diff</summary>\n\n{block}\n</details>\n",
                markdown(&finding.name())
            );
        }
        text
    }

    fn tally(&self) -> String {
        let count = |standing| self.findings.iter().filter(|finding| finding.standing() == standing).count();
        let kinds = [
            (count(Standing::Changed), "changed"),
            (count(Standing::Missing), "missing"),
            (count(Standing::Orphaned), "orphaned"),
            (count(Standing::Same), "the same"),
            (self.failed, "not checked"),
        ];
        let present = kinds.iter().filter(|(count, _)| *count > 0);
        let parts: Vec<String> = present.map(|(count, what)| format!("{count} {what}")).collect();
        let mut tally = format!("{}: {}.", counted(self.findings.len() + self.failed, "snapshot"), parts.join(", "));
        let broken = self.findings.iter().filter(|finding| finding.broken_expectation().is_some()).count();
        if broken > 0 {
            tally += &format!(" [expect] is broken in {}.", counted(broken, "scenario"));
        }
        tally + "\n"
    }
}

/// A finding's name, and below it what matters.
pub(super) fn summary(finding: &Finding, look: Look) -> String {
    let headlines: Vec<String> = finding.headlines().iter().map(|headline| printable(headline)).collect();
    format!("{}\n{}", look.bold(&printable(&finding.name())), indented(&headlines))
}

/// A unified diff from the stored text to the fresh one.
fn diff_lines(finding: &Finding) -> Vec<String> {
    let [old, new] = [finding.old_text(), finding.new_text()].map(|text| format!("{text}\n").trim_start().to_string());
    let diff = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&old, &new);
    let path = finding.path.display().to_string();
    let unified = diff.unified_diff().context_radius(CONTEXT_LINES).header(&path, &finding.name()).to_string();
    unified.lines().map(printable).collect()
}

pub(super) fn coloured_diff(finding: &Finding, look: Look) -> String {
    let mut text = String::new();
    for line in diff_lines(finding) {
        let style = match line.chars().next() {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            Some('@') => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        text += &format!("{}\n", look.paint(style, &line));
    }
    text
}
