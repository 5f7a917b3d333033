//! What the reader says about text that is no board, whatever the game.

use super::format::Format;
use super::found::{Doubt, ReadError};
use super::number::{Number, count_up};
use std::ops::Range;

pub(super) fn no_board(span: Range<usize>) -> ReadError {
    let help =
        "a board is at least two rows of at least two numbers, with spaces between them. For another form, pass `game`";
    ReadError::new(span, "there is no board here", help)
}

pub(super) fn not_a_number(span: Range<usize>) -> ReadError {
    let help = "a row holds only whole numbers from 0; keep remarks above or below the board";
    ReadError::new(span, "this is not a number", help)
}

pub(super) fn commented_out(row: &[Number]) -> ReadError {
    let help = "remove the row, or its comment leader";
    ReadError::new(Number::span_of(&[row]), "this row is commented out, and others are not", help)
}

pub(super) fn wrong_width(row: &[Number], width: usize) -> ReadError {
    let count = row.len();
    let numbers = if count == 1 { "number" } else { "numbers" };
    let message = format!("this row has {count} {numbers} where the board's rows have {width}");
    let help = if count < width { "add what is missing from this row" } else { "remove the extra, or break the line" };
    ReadError::new(Number::span_of(&[row]), message, help)
}

pub(super) fn wrong_size(size: &Number, rows: usize, cols: usize) -> ReadError {
    let said = size.value().unwrap_or_default();
    let message = format!("the size line says {said}, but the board has {rows} rows of {cols}");
    let help = if size.is(cols) && rows < cols {
        "a row is missing: paste the whole board"
    } else {
        "correct the size or the rows; a board that is not square has no size line"
    };
    ReadError::new(size.span(), message, help)
}

pub(super) fn wrong_count(count: &Number, boards: usize) -> ReadError {
    let message = format!("this counts {} boards, but there are {boards}", count.value().unwrap_or_default());
    ReadError::new(count.span(), message, "mend the board that is missing or damaged, or correct the count")
}

pub(super) fn not_square(rows: &[&[Number]], cols: usize, help: &str) -> ReadError {
    let message = format!("the board ends here with {} rows of {cols}, so it is not square", rows.len());
    ReadError::new(Number::span_of(&rows[rows.len() - 1..]), message, help)
}

pub(super) fn no_square_on_one_line(line: &[Number], format: Format) -> ReadError {
    let cells = match format.numbers_per_cell {
        1 => "numbers".to_string(),
        count => format!("cells of {count} numbers"),
    };
    let message = format!("these {} numbers do not make a square board", line.len());
    let help = format!("on one line, a board is N×N {cells}, with or without N before them");
    ReadError::new(Number::span_of(&[line]), message, help)
}

pub(super) fn two_ways_to_cut(row: &[Number]) -> ReadError {
    let message = "these rows can be cut into boards in two ways, and in one of them a board starts here";
    ReadError::new(Number::span_of(&[row]), message, "write a heading such as `case 2` above each board")
}

/// The width that most rows have. Of equally common ones, it is one that `is_likelier`.
pub(crate) fn usual_width(widths: impl Iterator<Item = usize>, is_likelier: impl Fn(usize) -> bool) -> usize {
    let mut widths: Vec<usize> = widths.collect();
    widths.sort_unstable();
    let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), is_likelier(same[0])));
    commonest.map_or(0, |same| same[0])
}

/// Blames the first row whose length differs from that of most rows. Of two lengths that are as common, the one that
/// makes a square is right.
pub(super) fn check_widths(rows: &[&[Number]], format: Format) -> Result<(), ReadError> {
    let usual = usual_width(rows.iter().map(|row| row.len()), |width| format.is_square(rows.len(), width));
    let Some(odd) = rows.iter().position(|row| row.len() != usual) else { return Ok(()) };
    if odd == 0 && rows[0].len() == 2 && rows[0][0].is(rows.len() - 1) {
        let help = "remove it: only a square board has a size line, which is one number";
        return Err(ReadError::new(
            Number::span_of(&rows[..1]),
            "this looks like a size line with rows and columns",
            help,
        ));
    }
    Err(wrong_width(rows[odd], usual))
}

/// For rows that are no board, the error if they are a square under the header of a table.
pub(super) fn header(rows: &[&[Number]], format: Format) -> Option<ReadError> {
    let is_header = rows[0].len() > 2 && count_up(rows[0], 0) && format.is_square(rows.len() - 1, rows[0].len());
    let help = "remove it, and any column of row numbers: in pandas, `to_csv(header=False, index=False)`";
    is_header.then(|| ReadError::new(Number::span_of(&rows[..1]), "this looks like a header of column numbers", help))
}

/// For rows that are a board, the doubts about a first row or column that may be a table's labels.
pub(super) fn doubts(rows: &[&[Number]], format: Format) -> Vec<Doubt> {
    let (height, width) = (rows.len(), rows[0].len());
    let first_column: Vec<Number> = rows.iter().map(|row| row[0].clone()).collect();
    let board = format!("{height}×{} board", width / format.numbers_per_cell);

    let mut doubts = Vec::new();
    if width == 2 && height > 2 && rows[0][0].is(height - 1) && rows[0][1].is(width) {
        let message = format!("read this line as the top row of a {board}; if it gives rows and columns, remove it");
        doubts.push(Doubt { span: Number::span_of(&rows[..1]), message });
    }
    if may_be_labels(rows[0], format.is_square(height - 1, width)) {
        let message = format!("read this line as the top row of a {board}; if it numbers the columns, remove it");
        doubts.push(Doubt { span: Number::span_of(&rows[..1]), message });
    }
    if may_be_labels(&first_column, format.is_square(height, width - 1)) {
        let message =
            format!("read the first number of each line as a cell of a {board}; if they number the rows, remove them");
        doubts.push(Doubt { span: first_column[0].span(), message });
    }
    doubts
}

/// The doubt about a board that is not square, and goes on after a blank line.
pub(super) fn across_gap(row: &[Number], rows: usize, cols: usize) -> Doubt {
    let message = format!("read the rows above and below the blank line as one {rows}×{cols} board");
    Doubt { span: Number::span_of(&[row]), message }
}

/// Numbers that count up are common in small boards, so they are suspect only if many, or if they spoil a square.
fn may_be_labels(numbers: &[Number], rest_is_square: bool) -> bool {
    if rest_is_square {
        count_up(numbers, 0) || count_up(numbers, 1)
    } else {
        numbers.len() >= 4 && count_up(numbers, 0)
    }
}
