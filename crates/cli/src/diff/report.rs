//! What a `diff` found, as text, Markdown or JSON.

use super::difference::{Difference, Figures, Verdict};
use super::hunt::Hunt;
use super::pairing::Pairing;
use crate::render::number::{commas, counted};
use crate::render::table::Table;
use crate::render::text::{fenced, markdown, printable, wrap};
use crate::render::{Look, WIDTH, difference};
use serde::Serialize;
use sharklab_rules::Divergence;

/// Where more inputs share a change, the rest are only counted.
const NAMES_SHOWN: usize = 5;

#[derive(Default)]
pub(crate) struct Report {
    /// What was compared, as in `With edges = "wrap"` or "Since HEAD".
    pub(crate) heading: String,
    /// Whether the heading leaves the changed switches to be named.
    pub(crate) names_switches: bool,
    /// Its pairs have become `differences`, and its failures have been printed.
    pub(crate) pairing: Pairing,
    pub(crate) differences: Vec<Difference>,
    /// How many inputs could not be read, or came after Ctrl-C.
    pub(crate) left_out: usize,
    /// If no input notices a change: how to look for a board that does.
    pub(crate) offer: Option<String>,
    pub(crate) hunts: Vec<Hunt>,
    /// The board that a hunt found, and the difference on it.
    pub(crate) separating: Option<(String, Difference)>,
}

/// A part of a report, before it is given a format.
enum Block {
    Heading(String),
    Subheading(String),
    /// Sentences, or items with one to a line.
    Lines(Vec<String>),
    Table(Table),
    /// Text whose layout matters.
    Verbatim(String),
}

#[derive(Serialize)]
struct Document<'a> {
    changed: bool,
    undecided: bool,
    board: Option<&'a str>,
    inputs: Vec<&'a Difference>,
    added: &'a [String],
    removed: &'a [String],
    unchanged: &'a [String],
}

impl Report {
    fn count(&self, verdict: Verdict) -> usize {
        self.differences.iter().filter(|difference| difference.verdict == verdict).count()
    }

    pub(crate) fn is_changed(&self) -> bool {
        let has_other_scenarios = !self.pairing.added.is_empty() || !self.pairing.removed.is_empty();
        self.count(Verdict::Changed) > 0 || has_other_scenarios || self.separating.is_some()
    }

    /// Whether no input got far enough to say anything of it.
    pub(crate) fn is_only_failures(&self) -> bool {
        self.differences.is_empty() && self.pairing.unchanged.is_empty() && !self.is_changed()
    }

    /// Whether a limit left anything undecided.
    pub(crate) fn is_undecided(&self) -> bool {
        self.count(Verdict::Undecided) > 0 || self.hunts.iter().any(Hunt::is_undecided)
    }

    pub(crate) fn json(&self) -> impl Serialize {
        let separating = self.separating.as_ref();
        Document {
            changed: self.is_changed(),
            undecided: self.is_undecided(),
            board: separating.map(|(board, _)| board.as_str()),
            inputs: self.differences.iter().chain(separating.map(|(_, difference)| difference)).collect(),
            added: &self.pairing.added,
            removed: &self.pairing.removed,
            unchanged: &self.pairing.unchanged,
        }
    }

    pub(crate) fn text(&self, look: Look) -> String {
        let paragraphs = self.blocks(look).into_iter().map(|block| match block {
            Block::Heading(heading) | Block::Subheading(heading) => look.bold(&printable(&heading)) + "\n",
            Block::Lines(lines) => lines.iter().map(|line| wrap(&printable(line), WIDTH).join("\n") + "\n").collect(),
            Block::Table(table) => table.text(look),
            Block::Verbatim(text) => text,
        });
        paragraphs.collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn markdown(&self) -> String {
        let paragraphs = self.blocks(Look::default()).into_iter().map(|block| match block {
            Block::Heading(heading) => format!("### {}\n", markdown(&heading)),
            Block::Subheading(heading) => format!("#### {}\n", markdown(&heading)),
            Block::Lines(lines) => lines.iter().map(|line| markdown(line) + "\n").collect::<Vec<_>>().join("\n"),
            Block::Table(table) => table.markdown(),
            Block::Verbatim(text) => fenced("text", &text),
        });
        paragraphs.collect::<Vec<_>>().join("\n")
    }

    fn blocks(&self, look: Look) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(self.heading.clone())];
        let edits = self.edits();
        if !edits.is_empty() {
            blocks.push(Block::Lines(edits));
        }
        let notable: Vec<&Difference> =
            self.differences.iter().filter(|input| input.verdict != Verdict::Same).collect();
        if !notable.is_empty() {
            blocks.push(Block::Table(table(&notable)));
        }
        if let Some(tally) = self.tally() {
            blocks.push(Block::Lines([tally].into_iter().chain(self.offer.clone()).collect()));
        }
        for input in notable {
            if let Some(story) = story(input, look) {
                let title = input.title.as_ref().map_or(String::new(), |title| format!(": {title}"));
                blocks.extend([Block::Subheading(format!("{}{title}", input.scenario)), story]);
            }
        }

        for hunt in self.hunts.iter().filter(|hunt| hunt.found.is_none()) {
            blocks.push(Block::Lines(hunt.nothing_found().lines().map(String::from).collect()));
        }
        if let Some((board, difference)) = &self.separating {
            blocks.push(Block::Subheading("A small board on which the answer changes".into()));
            blocks.extend([Block::Verbatim(board.clone()), Block::Table(table(&[difference]))]);
            blocks.extend(story(difference, look));
        }
        blocks
    }

    /// What was edited: each change of a switch, the boards, and the scenarios that came and went.
    fn edits(&self) -> Vec<String> {
        let mut switches: Vec<(String, Vec<String>)> = Vec::new();
        for input in self.differences.iter().filter(|_| self.names_switches) {
            for switch in input.switches.iter().map(ToString::to_string) {
                match switches.iter_mut().find(|(known, _)| *known == switch) {
                    Some((_, names)) => names.push(input.scenario.clone()),
                    None => switches.push((switch, vec![input.scenario.clone()])),
                }
            }
        }
        let mut lines: Vec<String> =
            switches.iter().map(|(switch, names)| format!("Switch: {switch} in {}", some(names))).collect();
        let boards = self.differences.iter().filter(|input| input.board_changed);
        lines.extend(boards.map(|input| format!("Board changed: {}", input.scenario)));
        lines.extend(self.pairing.added.iter().map(|name| format!("Added: {name}")));
        lines.extend(self.pairing.removed.iter().map(|name| format!("Removed: {name}")));
        lines
    }

    /// There is none if there were no inputs.
    fn tally(&self) -> Option<String> {
        let kinds = [
            (self.count(Verdict::Changed), "changed"),
            (self.pairing.added.len(), "added"),
            (self.pairing.removed.len(), "removed"),
            (self.count(Verdict::Undecided), "undecided"),
            (self.count(Verdict::Same), "the same in answer and tree"),
            (self.pairing.unchanged.len(), "with the same board and rules"),
            (self.pairing.other_game, "of another game"),
            (self.left_out, "not compared"),
        ];
        let inputs = kinds.iter().map(|(count, _)| count).sum();
        let present = kinds.iter().filter(|(count, _)| *count > 0);
        let parts: Vec<String> = present.map(|(count, what)| format!("{count} {what}")).collect();
        (inputs > 0).then(|| format!("{}: {}.", counted(inputs, "input"), parts.join(", ")))
    }
}

fn some(names: &[String]) -> String {
    match names.split_at_checked(NAMES_SHOWN) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), commas(rest.len())),
        _ => names.join(", "),
    }
}

fn table(differences: &[&Difference]) -> Table {
    let row = |difference: &&Difference| {
        let answers = change(difference, answer);
        let trees = change(difference, |figures| figures.tree.map_or("?".into(), commas));
        [difference.scenario.clone(), answers, trees, result(difference)]
    };
    Table::of(["input", ">answer", ">tree", "result"], differences.iter().map(row))
}

/// Where the two games first differ, if there is something to say of that.
fn story(input: &Difference, look: Look) -> Option<Block> {
    match &input.divergence {
        Divergence::At(first) => Some(Block::Verbatim(difference::text(first, ["Before", "After"], look))),
        _ if input.verdict == Verdict::Changed && !input.board_changed => {
            Some(Block::Lines(vec!["The first move at which the two games differ is too deep to find.".into()]))
        }
        _ => None,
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
        _ if difference.board_changed => "board changed".into(),
        (Verdict::Changed, _) if difference.before.answer_differs(&difference.after) => "answer changed".into(),
        (Verdict::Changed, _) if difference.before.tree.is_none() => "moves changed".into(),
        (Verdict::Changed, _) => "tree changed".into(),
        (_, Some(stop)) => format!("undecided ({stop})"),
        (_, None) => "undecided".into(),
    }
}
