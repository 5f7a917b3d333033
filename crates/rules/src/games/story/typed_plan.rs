//! A plan as a user types it: the cells that the shark eats, as in `1,1 2,1`.

use super::meal::{Meal, some_cells};
use crate::model::grid::Cell;
use crate::model::play::{Followed, Play};
use crate::text::ReadError;
use std::ops::Range;

const HELP: &str = "give each cell as row,column from 0, as in '1,1 2,1'";

struct TypedCell {
    cell: Cell,
    /// Its bytes in the text.
    span: Range<usize>,
}

struct TypedNumber {
    value: usize,
    span: Range<usize>,
}

/// Follows `text` from `play`, whose legal moves `meals` gives. `why_not` says why none of them is at a cell.
pub(crate) fn follow<P: Play>(
    mut play: P,
    text: &str,
    meals: fn(&P) -> &[Meal],
    why_not: fn(&P, Cell) -> String,
) -> Result<Followed, ReadError> {
    let mut followed = Followed::default();
    for TypedCell { cell, span } in cells(text)? {
        let Some(index) = meals(&play).iter().position(|meal| meal.cell() == cell) else {
            let instead = match meals(&play) {
                [] => "the game is over".into(),
                legal => format!("the shark can eat at {}", some_cells(legal, "or")),
            };
            let message = format!("move {} is illegal: {}; {instead}", followed.moves.len() + 1, why_not(&play, cell));
            followed.illegal = Some(ReadError::new(span, message, ""));
            break;
        };
        play.make_move(index);
        followed.moves.push(index);
    }
    Ok(followed)
}

fn cells(text: &str) -> Result<Vec<TypedCell>, ReadError> {
    let cell = |pair: &[TypedNumber]| match pair {
        [row, col] => Ok(TypedCell { cell: Cell::new(row.value, col.value), span: row.span.start..col.span.end }),
        _ => Err(ReadError::new(pair[0].span.clone(), "this row has no column", HELP)),
    };
    numbers(text)?.chunks(2).map(cell).collect()
}

fn numbers(text: &str) -> Result<Vec<TypedNumber>, ReadError> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    let mut numbers = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let span = start..start + word.len();
        start += piece.len();
        match word.parse() {
            Ok(value) => numbers.push(TypedNumber { value, span }),
            Err(_) if word.is_empty() => {}
            Err(_) => return Err(ReadError::new(span, "this is not a row or a column", HELP)),
        }
    }
    Ok(numbers)
}
