//! Reading boards of Teenage Shark from text.

use super::board::{Board, Fish};
use super::direction::Direction;

use crate::model::grid::Cell;
use crate::model::kind::{Kind, check_size};
use crate::text::{Format, Found, Likeness, Number, Outline, ReadError, Text};

/// A cell is a fish's number and then its direction.
const FORMAT: Format = Format::new(2);
/// How many numbers a row of the judge's boards has.
const JUDGE_WIDTH: usize = 8;

/// Every board in `text`, within the limits of `K`.
pub(super) fn boards<K: Kind>(text: &Text) -> Result<Found<Board>, ReadError> {
    text.boards(FORMAT, board::<K>)
}

pub(super) fn likeness<K: Kind>(text: &Text) -> Likeness {
    if boards::<K>(text).is_ok() {
        Likeness::Valid
    } else if text.outline(FORMAT).is_some_and(|outline| looks_like_pairs(&outline)) {
        Likeness::Likely
    } else {
        Likeness::None
    }
}

/// Whether rows that are no board have the marks of one: arrows, twice as many columns as rows, or fish that are never
/// 0 and often above 9.
fn looks_like_pairs(outline: &Outline) -> bool {
    let Outline { rows, size, .. } = outline;
    let (height, width) = (rows.len(), rows[0].len());
    let mut zeros = 0;
    let mut large = 0;
    for fish in rows.iter().flat_map(|row| row.iter().step_by(2)) {
        zeros += usize::from(fish.value() == Some(0));
        large += usize::from(fish.value() > Some(9));
    }

    let has_arrows = rows.iter().any(|row| row.iter().any(|number| number.arrow().is_some()));
    // In a square, one large number is more likely a slip, as two digits that lost their space.
    let has_large_fish = large > zeros.max(usize::from(height == width));
    let has_shape = match size {
        Some(size) => *size as usize == height && width == 2 * height,
        None => height != width && width % 2 == 0 && width <= JUDGE_WIDTH && zeros == 0,
    };
    has_arrows || has_large_fish || has_shape
}

fn board<K: Kind>(lines: &[&[Number]]) -> Result<Board, ReadError> {
    let (rows, width) = (lines.len(), lines[0].len());
    let first_row = Number::span_of(&lines[..1]);
    if width % 2 == 1 {
        let message = format!("this row has {width} numbers, which do not make pairs");
        return Err(ReadError::new(first_row, message, "each cell is a fish's number and then its direction"));
    }
    let cols = width / 2;
    if let Err(message) = check_size::<K>(rows, cols) {
        return Err(ReadError::new(first_row, message, "use a board within that limit"));
    }

    let mut fish: Vec<Fish> = Vec::with_capacity(rows * cols);
    for pair in lines.iter().flat_map(|line| line.chunks(2)) {
        let number = fish_number(&pair[0], rows, cols)?;
        if let Some(earlier) = fish.iter().position(|fish| fish.number == number) {
            let message = format!("fish {number} is already at {}", Cell::new(earlier / cols, earlier % cols));
            let help = format!("each number stands once, and {} is missing", first_missing_fish(lines));
            return Err(ReadError::new(pair[0].span(), message, help));
        }
        fish.push(Fish { number, direction: direction(&pair[1])? });
    }
    Ok(Board { rows, cols, fish })
}

fn fish_number(number: &Number, rows: usize, cols: usize) -> Result<u8, ReadError> {
    let Some(value) = number.value() else {
        let message = "an arrow stands where a fish's number belongs";
        return Err(ReadError::new(number.span(), message, "write the number first"));
    };
    let area = rows * cols;
    if !(1..=area).contains(&(value as usize)) {
        let message = format!("a board of {rows} rows and {cols} columns has the fish 1 to {area}, and not this one");
        let help = if rows < cols { "is a row missing? If not, correct the number" } else { "correct the number" };
        return Err(ReadError::new(number.span(), message, help));
    }
    Ok(value as u8)
}

fn direction(number: &Number) -> Result<Direction, ReadError> {
    let direction = match number.value() {
        Some(value @ 1..=8) => Some(Direction::from_turns(value as usize - 1)),
        _ => number.arrow().and_then(Direction::from_arrow),
    };
    direction.ok_or_else(|| {
        let help = "the directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗; if yours count from 0, add 1 to each";
        ReadError::new(number.span(), "a direction is 1 to 8", help)
    })
}

/// The lowest number that no fish has.
fn first_missing_fish(lines: &[&[Number]]) -> u32 {
    let fish: Vec<u32> = lines.iter().flat_map(|line| line.iter().step_by(2)).filter_map(Number::value).collect();
    let mut missing = 1;
    while fish.contains(&missing) {
        missing += 1;
    }
    missing
}
