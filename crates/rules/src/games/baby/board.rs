//! The board of Baby Shark, and its text form.

use super::BabyShark;
use crate::games::story::check_size;
use crate::model::grid::Cell;
use crate::text::{ReadError, Token, span_of};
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
    /// Checks rows of equal length.
    pub(crate) fn from_rows(lines: &[Vec<Token>]) -> Result<Self, ReadError> {
        let (rows, cols) = (lines.len(), lines[0].len());
        let size = check_size::<BabyShark>(rows, cols);
        size.map_err(|message| ReadError::new(span_of(&lines[0]), message, "use a board within that limit"))?;

        let (mut cells, mut shark) = (Vec::with_capacity(rows * cols), None);
        for (cell, token) in Cell::all(rows, cols).zip(lines.iter().flatten()) {
            if token.arrow || token.value > SHARK.into() {
                let help = "a cell is 0 for empty, 1 to 8 for a fish of that size, or 9 for the shark";
                return Err(ReadError::new(token.span.clone(), "a baby-shark board holds the numbers 0 to 9", help));
            }
            if token.value == u32::from(SHARK)
                && let Some(first) = shark.replace(cell)
            {
                let message = format!("this is a second shark: there is one at {first}");
                return Err(ReadError::new(token.span.clone(), message, "a board has exactly one 9"));
            }
            cells.push(token.value as u8 % SHARK);
        }
        let whole = span_of(&lines[0]).start..span_of(&lines[rows - 1]).end;
        let shark = shark
            .ok_or_else(|| ReadError::new(whole, "this board has no shark", "write 9 in the cell where it starts"))?;
        Ok(Board { rows, cols, cells, shark })
    }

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
