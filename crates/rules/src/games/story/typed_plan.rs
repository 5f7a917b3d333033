//! A plan as a user types it: the cells that the shark eats, as in `1,1 2,1`.

use crate::model::grid::Cell;
use crate::text::ReadError;
use std::ops::Range;

const HELP: &str = "give each cell as row,column from 0, as in '1,1 2,1'";

pub(super) struct TypedCell {
    pub(super) cell: Cell,
    /// Its bytes in the text.
    pub(super) span: Range<usize>,
}

struct TypedNumber {
    value: usize,
    span: Range<usize>,
}

pub(super) fn cells(text: &str) -> Result<Vec<TypedCell>, ReadError> {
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
