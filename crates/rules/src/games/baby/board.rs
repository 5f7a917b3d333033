//! The board of Baby Shark, and its text form.

use crate::model::grid::Cell;
use std::fmt;

/// How the judge's text writes the shark.
pub(super) const SHARK: u8 = 9;

/// A rectangle with exactly one shark.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// In reading order: 0 or a fish's size. The shark's cell holds 0.
    pub(super) cells: Vec<u8>,
    pub(super) shark: Cell,
}

impl Board {
    /// A board from the judge's numbers, of which exactly one must be the shark.
    pub(super) fn from_numbers(rows: usize, cols: usize, mut cells: Vec<u8>) -> Option<Self> {
        let at = cells.iter().position(|&number| number == SHARK)?;
        cells[at] = 0;
        Some(Board { rows, cols, cells, shark: Cell::new(at / cols, at % cols) })
    }

    /// The judge's number for a cell.
    pub(super) fn number(&self, cell: Cell) -> u8 {
        if cell == self.shark { SHARK } else { self.cells[cell.row * self.cols + cell.col] }
    }

    pub(crate) fn fish(&self) -> usize {
        self.cells.iter().filter(|&&size| size > 0).count()
    }

    /// The sum of the fish's sizes.
    pub(crate) fn weight(&self) -> usize {
        self.cells.iter().map(|&size| usize::from(size)).sum()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows == self.cols {
            writeln!(f, "{}", self.rows)?;
        }
        Cell::all(self.rows, self.cols).try_for_each(|cell| {
            write!(f, "{}{}", self.number(cell), if cell.col + 1 == self.cols { '\n' } else { ' ' })
        })
    }
}
