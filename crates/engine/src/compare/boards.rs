//! The boards of a comparison, and the share of them that one shard runs.

use crate::catalog::{GameType, Puzzle};
use crate::failure::Failure;
use crate::scenario::{Changes, Scenario};
use serde::{Deserialize, Serialize};
use sharklab_rules::BoardOrder;
use std::collections::HashSet;

/// Every Nth board, starting with the Ith. A board's strategies stay together, so their times come from one machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shard {
    /// The I, counted from 1.
    pub(super) index: usize,
    /// The N.
    pub(super) of: usize,
}

impl Shard {
    pub(crate) const WHOLE: Shard = Shard { index: 1, of: 1 };

    /// Reads `I/N`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (index, of) = text.split_once('/').unwrap_or_default();
        match (index.parse(), of.parse()) {
            (Ok(index), Ok(of)) if (1..=of).contains(&index) => Ok(Shard { index, of }),
            _ => Err("this takes I/N with I from 1 to N, as in 2/4".into()),
        }
    }

    /// The places of its boards, among `count` in all.
    pub(super) fn places(self, count: usize) -> Vec<usize> {
        (self.index.saturating_sub(1)..count).step_by(self.of.max(1)).collect()
    }
}

/// The sides and the seeds of random square boards. Each side has each seed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Series {
    /// The first side and the last.
    pub sizes: (usize, usize),
    /// The first seed.
    pub seed: u64,
    /// How many seeds there are.
    pub boards: usize,
}

impl Series {
    pub(super) fn contains(self, side: usize, seed: u64) -> bool {
        (self.sizes.0..=self.sizes.1).contains(&side) && seed.wrapping_sub(self.seed) < self.boards as u64
    }
}

/// The boards that `generate` gives for a series. Each is made only when it is needed.
pub struct RandomBoards {
    game: GameType,
    series: Series,
    fish: Option<usize>,
    changes: Changes,
    steps: bool,
}

impl RandomBoards {
    fn make(&self, side: usize, seed: u64) -> Result<Scenario, Failure> {
        let order = BoardOrder::new(Some((side, side)), self.fish);
        let board = self.game.generate(&order, seed).map_err(Failure::new)?;
        let puzzle = Puzzle::standard(board).map_err(Failure::new)?;
        let name = format!("{}-{side}x{side}-seed-{seed}", self.game);
        Scenario::bare(name, puzzle).changed(&self.changes)?.stepped(self.steps)
    }
}

/// The boards of a comparison.
pub enum Boards {
    /// Inputs that a user named.
    Given(Vec<Scenario>),
    /// Boards that are made from seeds.
    Random(RandomBoards),
}

impl Boards {
    /// One that is named twice, as by itself and in its folder, is run once.
    pub fn given(scenarios: Vec<Scenario>, steps: bool) -> Result<Self, Failure> {
        let mut names = HashSet::new();
        let distinct = scenarios.into_iter().filter(|scenario| names.insert(scenario.name.clone()));
        distinct.map(|scenario| scenario.stepped(steps)).collect::<Result<_, _>>().map(Boards::Given)
    }

    /// Fails now if the smallest or the largest board cannot be made, rather than hours into a sweep.
    pub fn random(
        game: &GameType,
        series: Series,
        fish: Option<usize>,
        changes: Changes,
        steps: bool,
    ) -> Result<Self, Failure> {
        changes.check_all_apply([game])?;
        let (smallest, largest) = series.sizes;
        if smallest > largest || series.boards == 0 {
            return Err(Failure::new("the series has no boards"));
        }
        let random = RandomBoards { game: game.clone(), series, fish, changes, steps };
        if smallest < largest {
            random.make(smallest, series.seed)?;
            random.make(largest, series.seed)?;
        }
        Ok(Boards::Random(random))
    }

    pub(crate) fn count(&self) -> usize {
        match self {
            Boards::Given(scenarios) => scenarios.len(),
            Boards::Random(RandomBoards { series, .. }) => (series.sizes.1 - series.sizes.0 + 1) * series.boards,
        }
    }

    /// The board at a place, counted from 0.
    pub fn scenario(&self, place: usize) -> Result<Scenario, Failure> {
        match self {
            Boards::Given(scenarios) => Ok(scenarios[place].clone()),
            Boards::Random(random) => random.make(side_at(random.series, place), seed_at(random.series, place)),
        }
    }

    pub(super) fn seed(&self, place: usize) -> Option<u64> {
        self.series().map(|series| seed_at(series, place))
    }

    pub(super) fn side(&self, place: usize) -> Option<usize> {
        self.series().map(|series| side_at(series, place))
    }

    pub(super) fn series(&self) -> Option<Series> {
        match self {
            Boards::Given(_) => None,
            Boards::Random(random) => Some(random.series),
        }
    }
}

fn side_at(series: Series, place: usize) -> usize {
    series.sizes.0 + place / series.boards
}

fn seed_at(series: Series, place: usize) -> u64 {
    series.seed.wrapping_add((place % series.boards) as u64)
}
