//! Cutting results into the sets of boards that may be summed up together.

use super::measurement::{ChangedSwitches, Measurement};
use serde::Serialize;
use std::collections::BTreeMap;

/// How finely to cut. Each choice cuts what the one before does, and runs in steps are always kept apart.
#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grouping {
    /// By game.
    Game,
    /// By rules too.
    Rules,
    /// And with a table by size.
    Size,
}

/// What the boards of a group have in common.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(super) struct Setup<'a> {
    pub(super) game: &'a str,
    /// The changed switches, unless they are unknown or differ between the boards.
    pub(super) rules: Option<&'a ChangedSwitches>,
    pub(super) steps: bool,
}

impl<'a> Setup<'a> {
    pub(super) fn of(runs: &'a [Measurement]) -> Self {
        let rules = runs.iter().find_map(|run| run.rules.as_ref());
        Setup { game: &runs[0].record.game, rules, steps: runs[0].record.steps }
    }

    /// As in `baby-shark 4×4, choice = "any"`.
    pub(super) fn describe(&self, size: Option<Size>) -> String {
        let mut parts = vec![size.map_or(self.game.into(), |size| format!("{} {size}", self.game))];
        parts.extend(self.rules.map(ChangedSwitches::as_toml).unwrap_or_default());
        if self.steps {
            parts.push("in steps".into());
        }
        parts.join(", ")
    }
}

/// Sizes are ordered by their number of cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Size {
    #[serde(skip)]
    pub(super) cells: usize,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl Size {
    /// The size of a run's board, if that is a grid.
    pub(super) fn of(run: &Measurement) -> Option<Self> {
        (run.rows > 0).then(|| Size { cells: run.rows.saturating_mul(run.cols), rows: run.rows, cols: run.cols })
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// Some boards of one game, and the strategies that ran on any of them.
pub(super) struct Group<'a> {
    pub(super) setup: Setup<'a>,
    /// The runs of each board.
    pub(super) boards: Vec<&'a [Measurement]>,
    pub(super) strategies: Vec<&'a str>,
}

pub(super) fn groups<'a>(
    boards_in_order: impl Iterator<Item = &'a [Measurement]>,
    grouping: Grouping,
) -> Vec<Group<'a>> {
    let mut sets: Vec<(Setup, Vec<&[Measurement]>)> = Vec::new();
    for runs in boards_in_order {
        let mut setup = Setup::of(runs);
        if grouping == Grouping::Game {
            setup.rules = None;
        }
        match sets.iter_mut().find(|(other, _)| *other == setup) {
            Some((_, boards)) => boards.push(runs),
            None => sets.push((setup, vec![runs])),
        }
    }
    sets.into_iter().map(|(_, boards)| Group::new(boards)).collect()
}

impl<'a> Group<'a> {
    fn new(boards: Vec<&'a [Measurement]>) -> Self {
        let mut setup = Setup::of(boards[0]);
        if boards.iter().any(|runs| Setup::of(runs) != setup) {
            setup.rules = None;
        }
        Group { setup, strategies: strategies(boards.iter().copied().flatten()), boards }
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &'a Measurement> {
        self.boards.iter().copied().flatten()
    }

    pub(super) fn runs_of(&self, strategy: &str) -> Vec<&'a Measurement> {
        self.boards.iter().filter_map(|runs| run_of(strategy, runs)).collect()
    }

    /// A group for each size of board, from the smallest.
    pub(super) fn by_size(&self) -> Vec<(Size, Group<'a>)> {
        let mut sizes: BTreeMap<Size, Vec<&[Measurement]>> = BTreeMap::new();
        for &runs in &self.boards {
            if let Some(size) = Size::of(&runs[0]) {
                sizes.entry(size).or_default().push(runs);
            }
        }
        sizes.into_iter().map(|(size, boards)| (size, Group::new(boards))).collect()
    }

    /// The game, the size if there is only one, and the rules.
    pub(super) fn describe(&self) -> String {
        let size = Size::of(&self.boards[0][0]);
        let mut text = self.setup.describe(size.filter(|_| self.runs().all(|run| Size::of(run) == size)));
        if self.setup.rules.is_none() {
            let are_recorded = self.runs().any(|run| run.rules.is_some());
            text += if are_recorded { ", under several rules" } else { ", rules not recorded" };
        }
        text
    }
}

/// The run of `strategy` among those of one board.
pub(super) fn run_of<'a>(strategy: &str, runs: &'a [Measurement]) -> Option<&'a Measurement> {
    runs.iter().find(|run| run.record.strategy == strategy)
}

/// The strategies of these runs, each once, in the order of their places.
pub(super) fn strategies<'a>(runs: impl IntoIterator<Item = &'a Measurement>) -> Vec<&'a str> {
    let mut firsts: Vec<&Measurement> = Vec::new();
    for run in runs {
        if firsts.iter().all(|first| first.record.strategy != run.record.strategy) {
            firsts.push(run);
        }
    }
    firsts.sort_by_key(|run| run.place.1);
    firsts.into_iter().map(|run| run.record.strategy.as_str()).collect()
}
