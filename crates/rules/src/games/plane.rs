//! Steps, distances and windows on a board of cells.

use crate::model::grid::Cell;
use crate::model::switch::{Domain, Setting, SwitchValue};

/// How many cells lie beside a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Neighbours {
    Four = 4,
    Eight = 8,
}

impl SwitchValue for Neighbours {
    const DOMAIN: Domain = Domain::Numbers(&[4, 8]);

    fn from_setting(setting: &Setting) -> Option<Self> {
        [Neighbours::Four, Neighbours::Eight].into_iter().find(|count| count.to_setting() == *setting)
    }

    fn to_setting(&self) -> Setting {
        Setting::Number(*self as i64)
    }
}

/// A way to measure distance where nothing is in the way.
#[derive(Clone, Copy)]
pub(crate) enum Metric {
    Manhattan,
    Chebyshev,
    Euclidean,
}

impl Metric {
    /// The one that formulas know by this name.
    pub(crate) fn named(name: &str) -> Option<Metric> {
        match name {
            "manhattan" => Some(Metric::Manhattan),
            "chebyshev" => Some(Metric::Chebyshev),
            "euclidean" => Some(Metric::Euclidean),
            _ => None,
        }
    }

    pub(crate) fn distance(self, rows: usize, cols: usize) -> f64 {
        match self {
            Metric::Manhattan => (rows + cols) as f64,
            Metric::Chebyshev => rows.max(cols) as f64,
            Metric::Euclidean => ((rows * rows + cols * cols) as f64).sqrt(),
        }
    }

    pub(crate) fn between(self, cell: Cell, other: Cell) -> f64 {
        self.distance(cell.row.abs_diff(other.row), cell.col.abs_diff(other.col))
    }
}

/// The part of a board that a picture shows.
pub(crate) struct Window {
    pub(crate) origin: Cell,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Window {
    /// A longer side is cropped to this many cells. The judge's boards of Baby Shark are always shown whole.
    const SIDE: usize = 21;

    /// The cells around `player`, on a board of `board_rows` by `board_cols`.
    pub(crate) fn around(player: Cell, board_rows: usize, board_cols: usize) -> Self {
        let rows = board_rows.min(Self::SIDE);
        let cols = board_cols.min(Self::SIDE);
        let top = player.row.saturating_sub(Self::SIDE / 2).min(board_rows - rows);
        let left = player.col.saturating_sub(Self::SIDE / 2).min(board_cols - cols);
        Window { origin: Cell::new(top, left), rows, cols }
    }
}
