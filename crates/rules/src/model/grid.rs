//! Cells, and sets of them as bits.

use serde::Serialize;
use std::fmt;

/// A place on a board, counted from `(0, 0)` at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Cell { row, col }
    }

    /// Every cell of a board, in reading order.
    pub(crate) fn all(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The positions of the set bits of `word`, lowest first.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}
