//! The board of Teenage Shark, and its text form.

use super::direction::Direction;
use std::fmt;

/// A fish. No two on a board have the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fish {
    pub(super) number: u8,
    pub(super) direction: Direction,
}

/// A full board, on which each number from 1 to the area stands once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// The fish of each cell, in reading order.
    pub(crate) fish: Vec<Fish>,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.fish.chunks(self.cols) {
            let pairs: Vec<String> =
                row.iter().map(|fish| format!("{} {}", fish.number, fish.direction.number())).collect();
            writeln!(f, "{}", pairs.join(" "))?;
        }
        Ok(())
    }
}
