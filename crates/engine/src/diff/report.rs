//! What a `diff` found, as text, Markdown or JSON.

use super::difference::{Difference, Figures, Verdict};
use super::edit::Edit;
use super::hunt::Hunt;
use crate::render::document::{self, Block};
use crate::render::number::{commas, tally};
use crate::render::table::Table;
use crate::render::{Look, difference};
use crate::{Failure, Status};
use serde::{Serialize, Serializer};
use sharklab_rules::Divergence;
use std::collections::HashMap;

/// Where more inputs share a change, the rest are only counted.
const NAMES_SHOWN: usize = 5;

/// What a diff found. It serialises as the command's JSON.
#[derive(Default)]
pub struct Report {
    /// Each input that was searched on both sides.
    pub differences: Vec<Difference>,
    /// The inputs that have no earlier version.
    pub added: Vec<String>,
    /// The scenarios that have no later version.
    pub removed: Vec<String>,
    /// The inputs whose board and rules stayed, so that there was nothing to search.
    pub unchanged: Vec<String>,
    /// Why any input could not be compared.
    pub failures: Vec<Failure>,
    /// How many inputs were not compared.
    pub left_out: usize,
    /// If no input notices a change of rules: that, in words.
    pub unnoticed: Option<String>,
    /// A board that a search found to notice the change, as a scenario's file.
    pub scenario: Option<String>,
    /// What was compared, as in `With edges = "wrap"`. A front end may know better, and may fill in the next two.
    pub heading: String,
    /// What the comparison cannot show.
    pub caveat: Option<String>,
    /// The files of which no earlier version is kept, so that both sides have them as they are now.
    pub without_history: Vec<String>,
    /// Whether each input had an earlier version, so that the heading leaves the changed switches to be named.
    pub(super) is_of_versions: bool,
    pub(super) edits: Vec<Edit>,
    /// How many inputs are of a game that no switch of the request touches.
    pub(super) other_game: usize,
    /// The searches for a board that found none.
    pub(super) hunts: Vec<Hunt>,
    /// The board that one did find, and the difference on it.
    pub separating: Option<(String, Difference)>,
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
    edits: &'a [Edit],
    without_history: &'a [String],
    caveat: Option<&'a str>,
}

impl Report {
    fn count(&self, verdict: Verdict) -> usize {
        self.differences.iter().filter(|difference| difference.verdict == verdict).count()
    }

    fn is_changed(&self) -> bool {
        let has_other_scenarios = !self.added.is_empty() || !self.removed.is_empty();
        let drops_an_expectation = self.edits.iter().any(Edit::drops_an_expectation);
        self.count(Verdict::Changed) > 0 || has_other_scenarios || drops_an_expectation || self.separating.is_some()
    }

    /// Whether no input got far enough to say anything of it.
    pub fn is_only_failures(&self) -> bool {
        self.differences.is_empty() && self.unchanged.is_empty() && !self.is_changed()
    }

    /// Whether a limit left anything undecided.
    pub(crate) fn is_undecided(&self) -> bool {
        self.count(Verdict::Undecided) > 0 || self.hunts.iter().any(Hunt::is_undecided)
    }

    /// It is undecided if a limit left an answer open or, if it is `strict`, anything at all.
    pub fn status(&self, strict: bool) -> Status {
        let leaves_an_answer_open = self.differences.iter().any(Difference::leaves_the_answer_open)
            || self.hunts.iter().any(Hunt::was_cut_short);
        match self.is_changed() {
            true => Status::Mismatch,
            false if leaves_an_answer_open || (strict && self.is_undecided()) => Status::Undecided,
            false => Status::Done,
        }
    }

    fn json(&self) -> impl Serialize {
        let separating = self.separating.as_ref();
        Document {
            changed: self.is_changed(),
            undecided: self.is_undecided(),
            board: separating.map(|(board, _)| board.as_str()),
            inputs: self.differences.iter().chain(separating.map(|(_, difference)| difference)).collect(),
            added: &self.added,
            removed: &self.removed,
            unchanged: &self.unchanged,
            edits: &self.edits,
            without_history: &self.without_history,
            caveat: self.caveat.as_deref(),
        }
    }

    /// What each search for a board has shown that found none.
    pub fn failed_hunts(&self) -> impl Iterator<Item = String> {
        self.hunts.iter().map(Hunt::nothing_found)
    }

    /// For a terminal.
    pub fn text(&self, look: Look) -> String {
        document::to_text(&self.blocks(look), look)
    }

    /// For a comment on a pull request.
    pub fn markdown(&self) -> String {
        document::to_markdown(&self.blocks(Look::default()))
    }

    fn blocks(&self, look: Look) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(self.heading.clone())];
        let notable: Vec<&Difference> =
            self.differences.iter().filter(|input| input.verdict != Verdict::Same).collect();
        if !notable.is_empty() {
            blocks.push(Block::Table(table(&notable)));
        }
        let edits = self.edits();
        if !edits.is_empty() {
            blocks.push(Block::Lines(edits));
        }
        if let Some(tally) = self.tally() {
            blocks.push(Block::Lines(
                [Some(tally), self.unnoticed.clone(), self.caveat.clone()].into_iter().flatten().collect(),
            ));
        }
        for input in notable {
            let title = input.title.as_ref().map_or(String::new(), |title| format!(": {title}"));
            blocks.extend(story(input, look).map(|text| Block::Detail(input.scenario.clone() + &title, text)));
        }

        blocks.extend(self.failed_hunts().map(|text| Block::Lines(text.lines().map(String::from).collect())));
        if let Some((board, difference)) = &self.separating {
            blocks.push(Block::Heading("A small board on which the answer changes".into()));
            blocks.extend([Block::Verbatim(board.clone()), Block::Table(table(&[difference]))]);
            blocks.extend(story(difference, look).map(Block::Verbatim));
        }
        blocks
    }

    /// What was edited: each change of a switch or of another key, the boards, and the scenarios that came and went.
    fn edits(&self) -> Vec<String> {
        let mut edits = Vec::new();
        for input in self.differences.iter().filter(|_| self.is_of_versions) {
            edits.extend(input.switches.iter().map(|switch| (format!("Switch: {switch}"), &input.scenario)));
        }
        edits.extend(self.edits.iter().map(|edit| (format!("Edit: {edit}"), &edit.scenario)));
        let mut inputs: HashMap<&str, Vec<String>> = HashMap::new();
        for (edit, input) in &edits {
            inputs.entry(edit).or_default().push(input.to_string());
        }
        let once_each = edits.iter().filter_map(|(edit, _)| inputs.remove_entry(edit.as_str()));
        let mut lines: Vec<String> = once_each.map(|(edit, names)| format!("{edit} in {}", some(&names))).collect();

        let boards = self.differences.iter().filter(|input| input.board_changed);
        lines.extend(boards.map(|input| format!("Board changed: {}", input.scenario)));
        lines.extend(self.added.iter().map(|name| format!("Added: {name}")));
        lines.extend(self.removed.iter().map(|name| format!("Removed: {name}")));
        if !self.without_history.is_empty() {
            lines.push(format!("Not in git, and so taken as unchanged: {}", some(&self.without_history)));
        }
        lines
    }

    /// There is none if there were no inputs.
    fn tally(&self) -> Option<String> {
        let kinds = [
            (self.count(Verdict::Changed), "changed"),
            (self.added.len(), "added"),
            (self.removed.len(), "removed"),
            (self.count(Verdict::Undecided), "undecided"),
            (self.count(Verdict::Same), "the same in answer and tree"),
            (self.unchanged.len(), "with the same board and rules"),
            (self.other_game, "of another game"),
            (self.left_out, "not compared"),
        ];
        kinds.iter().any(|(count, _)| *count > 0).then(|| tally("input", &kinds))
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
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
fn story(input: &Difference, look: Look) -> Option<String> {
    match &input.divergence {
        Divergence::At(first) => Some(difference::text(first, ["Before", "After"], look)),
        _ if input.verdict == Verdict::Changed && !input.board_changed => {
            Some("The first move at which the two games differ is too deep to find.\n".into())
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
