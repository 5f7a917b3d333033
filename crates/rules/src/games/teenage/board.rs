//! The board of Teenage Shark, and its text form.

use super::TeenageShark;
use super::direction::Direction;
use crate::games::story::check_size;
use crate::text::{ReadError, Token, span_of};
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

impl Board {
    /// Checks rows of equal length.
    pub(crate) fn from_rows(lines: &[Vec<Token>]) -> Result<Self, ReadError> {
        let (rows, width) = (lines.len(), lines[0].len());
        let first_row = span_of(&lines[0]);
        if width % 2 == 1 {
            let message = format!("this row has {width} numbers, which do not make pairs");
            return Err(ReadError::new(first_row, message, "each cell is a fish's number and then its direction"));
        }
        let cols = width / 2;
        let size = check_size::<TeenageShark>(rows, cols);
        size.map_err(|message| ReadError::new(first_row, message, "use a board within that limit"))?;

        let area = rows * cols;
        let mut fish: Vec<Fish> = Vec::with_capacity(area);
        for pair in lines.iter().flat_map(|line| line.chunks(2)) {
            let (number, direction) = (&pair[0], &pair[1]);
            let fail =
                |token: &Token, message: String, help: &str| Err(ReadError::new(token.span.clone(), message, help));
            if number.arrow {
                return fail(number, "an arrow stands where a fish's number belongs".into(), "write the number first");
            }
            if !(1..=area).contains(&(number.value as usize)) {
                let message =
                    format!("a board of {rows} rows and {cols} columns has the fish 1 to {area}, and not this one");
                let help =
                    if rows < cols { "is a row missing? If not, correct the number" } else { "correct the number" };
                return fail(number, message, help);
            }
            if let Some(earlier) = fish.iter().position(|fish| u32::from(fish.number) == number.value) {
                let unused =
                    |n: &usize| !lines.iter().flat_map(|line| line.iter().step_by(2)).any(|t| t.value as usize == *n);
                let message = format!("fish {} is already at ({}, {})", number.value, earlier / cols, earlier % cols);
                let missing = (1..=area).find(unused).unwrap_or(area);
                return fail(number, message, &format!("each number stands once, and {missing} is missing"));
            }
            if !(1..=8).contains(&direction.value) {
                let help = "the directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗; if yours count from 0, add 1 to each";
                return fail(direction, "a direction is 1 to 8".into(), help);
            }
            fish.push(Fish {
                number: number.value as u8,
                direction: Direction::from_turns(direction.value as usize - 1),
            });
        }
        Ok(Board { rows, cols, fish })
    }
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
