//! The boards of a comparison, and the share of them that one shard runs.

use crate::catalog::{GameType, Puzzle};
use crate::failure::Failure;
use crate::flags::StepsFlag;
use crate::scenario::{Changes, Scenario};
use serde::{Deserialize, Serialize};
use sharklab_rules::BoardOrder;
use std::ops::RangeInclusive;

/// Every Nth board, starting with the Ith. A board's strategies stay together, so their times come from one machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Shard {
    /// The I, counted from 1.
    pub(super) index: usize,
    /// The N.
    pub(super) of: usize,
}

impl Shard {
    pub(crate) const WHOLE: Shard = Shard { index: 1, of: 1 };

    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let (index, of) = text.split_once('/').unwrap_or_default();
        match (index.parse(), of.parse()) {
            (Ok(index), Ok(of)) if (1..=of).contains(&index) => Ok(Shard { index, of }),
            _ => Err("this takes I/N with I from 1 to N, as in 2/4".into()),
        }
    }

    /// The places of its boards, among `count` in all.
    pub(super) fn places(self, count: usize) -> Vec<usize> {
        (self.index - 1..count).step_by(self.of).collect()
    }
}

/// Reads `5`, or `4..7` with both ends included.
pub(crate) fn sides(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = ["..=", "..", "-"].iter().find_map(|dots| text.split_once(dots)).unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("this takes a side or a range of sides, as in 4..7".into()),
    }
}

/// The sides and the seeds of random square boards. Each side has each seed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Series {
    /// The first side and the last.
    pub(crate) sizes: (usize, usize),
    /// The first seed.
    pub(crate) seed: u64,
    /// How many seeds there are.
    pub(crate) boards: usize,
}

impl Series {
    pub(super) fn contains(self, side: usize, seed: u64) -> bool {
        (self.sizes.0..=self.sizes.1).contains(&side) && seed.wrapping_sub(self.seed) < self.boards as u64
    }
}

/// The boards that `generate` gives for a series. Each is made only when it is needed.
pub(crate) struct RandomBoards {
    pub(crate) game: GameType,
    pub(crate) series: Series,
    pub(crate) fish: Option<usize>,
    pub(crate) changes: Changes,
    pub(crate) steps: StepsFlag,
}

impl RandomBoards {
    /// Fails now if the smallest or the largest board cannot be made, rather than hours into a sweep.
    pub(crate) fn checked(self) -> Result<Self, Failure> {
        self.changes.check_all_apply([self.game])?;
        let (smallest, largest) = self.series.sizes;
        if smallest < largest {
            self.make(smallest, self.series.seed)?;
            self.make(largest, self.series.seed)?;
        }
        Ok(self)
    }

    fn make(&self, side: usize, seed: u64) -> Result<Scenario, Failure> {
        let order = BoardOrder::new(Some((side, side)), self.fish);
        let board = self.game.generate(&order, seed).map_err(Failure::new)?;
        let puzzle = Puzzle::standard(board).map_err(Failure::new)?;
        let name = format!("{}-{side}x{side}-seed-{seed}", self.game);
        Scenario::bare(name, puzzle).changed(&self.changes)?.stepped(self.steps)
    }
}

pub(crate) enum Boards {
    /// The inputs that the user named.
    Given(Vec<Scenario>),
    Random(RandomBoards),
}

impl Boards {
    pub(crate) fn count(&self) -> usize {
        match self {
            Boards::Given(scenarios) => scenarios.len(),
            Boards::Random(RandomBoards { series, .. }) => (series.sizes.1 - series.sizes.0 + 1) * series.boards,
        }
    }

    pub(crate) fn scenario(&self, place: usize) -> Result<Scenario, Failure> {
        match self {
            Boards::Given(scenarios) => Ok(scenarios[place].clone()),
            Boards::Random(random) => {
                let side = random.series.sizes.0 + place / random.series.boards;
                random.make(side, seed_at(random.series, place))
            }
        }
    }

    pub(super) fn seed(&self, place: usize) -> Option<u64> {
        self.series().map(|series| seed_at(series, place))
    }

    pub(super) fn series(&self) -> Option<Series> {
        match self {
            Boards::Given(_) => None,
            Boards::Random(random) => Some(random.series),
        }
    }
}

fn seed_at(series: Series, place: usize) -> u64 {
    series.seed.wrapping_add((place % series.boards) as u64)
}
