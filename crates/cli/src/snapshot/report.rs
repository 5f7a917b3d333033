//! The findings of a check, as text or Markdown. What matters in each comes before any text diff.

use super::inspection::{Finding, Standing};
use sharklab_engine::render::Look;
use sharklab_engine::render::document::{self, Block};
use sharklab_engine::render::number::{counted, tally};
use sharklab_engine::render::table::Table;
use sharklab_engine::render::text::{indented, printable};
use sharklab_engine::{Expectation, snapshot};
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

    /// The table comes last here, where a terminal leaves it in view.
    pub(crate) fn text(&self, look: Look) -> String {
        let mut blocks: Vec<Block> = self.notable().map(|finding| Block::Verbatim(summary(finding, look))).collect();
        blocks.extend(self.changed().map(diff));
        if self.changed().next().is_some() {
            let rows = self.changed().map(|finding| [finding.name(), answers(finding), first_other_move(finding)]);
            blocks.push(Block::Table(Table::of(["input", ">answer", "the plans first differ at"], rows)));
        }
        blocks.push(Block::Lines(vec![self.tally()]));
        document::to_text(&blocks, look)
    }

    pub(crate) fn markdown(&self) -> String {
        let row = |finding: &Finding| {
            let mut others = finding.headlines();
            others.retain(|headline| !headline.starts_with("answer: "));
            [finding.name(), answers(finding), first_other_move(finding), others.join("; ")]
        };
        let table =
            Table::of(["input", ">answer", "the plans first differ at", "what changed"], self.notable().map(row));
        let mut blocks = vec![Block::Heading("Snapshots".into())];
        blocks.extend((!table.is_empty()).then_some(Block::Table(table)));
        blocks.push(Block::Lines(vec![self.tally()]));
        blocks.extend(self.changed().map(diff));
        document::to_markdown(&blocks)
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
        let mut tally = tally("snapshot", &kinds);
        let expectations = || self.findings.iter().map(Finding::expectation);
        let broken = expectations().filter(|expectation| matches!(expectation, Expectation::Broken(..)));
        let undecided = expectations().filter(|expectation| matches!(expectation, Expectation::Undecided(..)));
        for (count, state) in [(broken.count(), "broken"), (undecided.count(), "undecided")] {
            if count > 0 {
                tally += &format!(" [expect] is {state} in {}.", counted(count, "scenario"));
            }
        }
        tally
    }
}

fn answers(finding: &Finding) -> String {
    snapshot::answers(finding.old_text(), finding.new_text())
}

fn first_other_move(finding: &Finding) -> String {
    snapshot::first_other_move(finding.old_text(), finding.new_text()).unwrap_or("-".into())
}

/// A finding's name, and below it what matters.
pub(super) fn summary(finding: &Finding, look: Look) -> String {
    let headlines: Vec<String> = finding.headlines().iter().map(|headline| printable(headline)).collect();
    format!("{}\n{}", look.bold(&printable(&finding.name())), indented(&headlines))
}

/// A unified diff from the stored text to the fresh one.
pub(super) fn diff(finding: &Finding) -> Block {
    let [old, new] = [finding.old_text(), finding.new_text()].map(|text| format!("{text}\n").trim_start().to_string());
    let diff = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&old, &new);
    let path = finding.path.display().to_string();
    let unified = diff.unified_diff().context_radius(CONTEXT_LINES).header(&path, &finding.name()).to_string();
    Block::Diff(finding.name(), unified.lines().map(printable).collect())
}
