//! Reading boards of Baby Shark from text.

use super::board::{Board, SHARK};

use crate::model::grid::Cell;
use crate::model::kind::{Kind, check_size};
use crate::text::{Format, Found, Likeness, Number, ReadError, Text};

const ANY_RECTANGLE: Format = Format::new(1);
/// A rectangle may be a square that has lost a row, and nothing in its cells would show that.
const SQUARES: Format =
    ANY_RECTANGLE.only_squares("add what is missing, or pass `game` baby-shark if the rectangle is meant");

/// Every board in `text`, within the limits of `K`. One that is not square needs its game `named`.
pub(super) fn boards<K: Kind>(text: &Text, named: bool) -> Result<Found<Board>, ReadError> {
    text.boards(if named { ANY_RECTANGLE } else { SQUARES }, board::<K>)
}

/// Any grid of numbers could be a damaged board.
pub(super) fn likeness<K: Kind>(text: &Text) -> Likeness {
    if boards::<K>(text, false).is_ok() { Likeness::Valid } else { Likeness::Possible }
}

fn board<K: Kind>(lines: &[&[Number]]) -> Result<Board, ReadError> {
    let (rows, cols) = (lines.len(), lines[0].len());
    if let Err(message) = check_size::<K>(rows, cols) {
        return Err(ReadError::new(Number::span_of(&lines[..1]), message, "use a board within that limit"));
    }

    let mut cells = Vec::with_capacity(rows * cols);
    let mut shark = None;
    for (row, line) in lines.iter().enumerate() {
        for (col, number) in line.iter().enumerate() {
            let size = cell(number)?;
            if size != SHARK {
                cells.push(size);
            } else if let Some(first) = shark {
                let message = format!("this is a second shark: there is one at {first}");
                return Err(ReadError::new(number.span(), message, "a board has exactly one 9"));
            } else {
                shark = Some(Cell::new(row, col));
                cells.push(0);
            }
        }
    }
    let Some(shark) = shark else {
        let help = "write 9 in the cell where it starts, or remove these rows. For another game's board, pass `game`";
        return Err(ReadError::new(Number::span_of(lines), "this board has no shark", help));
    };
    Ok(Board { rows, cols, cells, shark })
}

fn cell(number: &Number) -> Result<u8, ReadError> {
    match number.value() {
        Some(value) if value <= u32::from(SHARK) => Ok(value as u8),
        _ => {
            let help = "a cell is 0 for empty, 1 to 8 for a fish of that size, or 9 for the shark";
            Err(ReadError::new(number.span(), "a baby-shark board holds the numbers 0 to 9", help))
        }
    }
}
