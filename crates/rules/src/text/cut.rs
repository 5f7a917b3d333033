//! Making boards of one run of rows.

use super::complaint;
use super::found::{Doubt, ReadError};
use super::layout::Layout;
use super::number::Number;
use std::ops::Range;

/// A game's way to make a board of rows.
pub(super) type Check<'a, B> = &'a dyn Fn(&[&[Number]]) -> Result<B, ReadError>;

/// A board, and where it stands in the text.
pub(super) struct Placed<B> {
    pub(super) board: B,
    /// Its part of [`Layout::items`].
    pub(super) items: Range<usize>,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) doubts: Vec<Doubt>,
}

/// Why a run is no board, nor several.
pub(super) struct Refusal {
    pub(super) error: ReadError,
    /// Whether the fault is known to lie inside the run. If not, the run may be a board that has lost a row.
    pub(super) is_inside: bool,
}

/// Reads a run as one board, or else as several.
pub(super) fn boards<B>(layout: &Layout, run: Range<usize>, check: Check<B>) -> Result<Vec<Placed<B>>, Refusal> {
    let header = || complaint::header(&layout.rows(run.clone()), layout.format).map(Refusal::inside);
    let error = match board(layout, run.clone(), check).map(|board| allowed(layout, board)) {
        Ok(Ok(board)) => return Ok(vec![board]),
        Ok(Err(not_square)) => return Err(header().unwrap_or(Refusal::anywhere(not_square))),
        Err(error) => error,
    };
    if let Some(header) = header() {
        return Err(header);
    }
    if is_square(layout, run.clone()) {
        return Err(Refusal::inside(error));
    }
    several(layout, run, check).map_err(|fault| fault.map_or(Refusal::anywhere(error), Refusal::inside))
}

impl Refusal {
    fn inside(error: ReadError) -> Self {
        Refusal { error, is_inside: true }
    }

    fn anywhere(error: ReadError) -> Self {
        Refusal { error, is_inside: false }
    }
}

/// Whether these rows are as many as one of them has cells, so that they are a square or a damaged one.
fn is_square(layout: &Layout, items: Range<usize>) -> bool {
    let rows = &layout.items[items];
    rows.iter().any(|row| layout.format.is_square(rows.len(), row.width()))
}

/// Reads these rows as one board of any shape.
fn board<B>(layout: &Layout, items: Range<usize>, check: Check<B>) -> Result<Placed<B>, ReadError> {
    let format = layout.format;
    let mut rows = layout.rows(items.clone());
    if let [line] = rows[..] {
        rows = fold(layout, line).ok_or_else(|| complaint::no_square_on_one_line(line, format))?;
    }
    complaint::check_widths(&rows, format)?;
    let board = check(&rows)?;
    let cols = rows[0].len() / format.numbers_per_cell;
    let mut doubts = complaint::doubts(&rows, format);
    // A blank line after every row is only a way to write them.
    let parts = cut_at_gaps(layout, items.clone());
    if rows.len() != cols && parts.len() > 1 && parts.len() < rows.len() {
        doubts.push(complaint::across_gap(layout.numbers(&layout.items[parts[1].start]), rows.len(), cols));
    }
    Ok(Placed { board, items, rows: rows.len(), cols, doubts })
}

/// The rows of a square that is written on one line, with or without its side before it.
pub(super) fn fold<'a>(layout: &Layout, line: &'a [Number]) -> Option<Vec<&'a [Number]>> {
    let format = layout.format;
    let (side, cells) = match format.side_of_square(line.len() - 1) {
        Some(side) if line[0].is(side) => (side, &line[1..]),
        _ => (format.side_of_square(line.len())?, line),
    };
    Some(cells.chunks(side * format.numbers_per_cell).collect())
}

/// Refuses a rectangle where the format takes only squares.
fn allowed<B>(layout: &Layout, placed: Placed<B>) -> Result<Placed<B>, ReadError> {
    match layout.format.help_for_rectangle {
        Some(help) if placed.rows != placed.cols => {
            Err(complaint::not_square(&layout.rows(placed.items), placed.cols, help))
        }
        _ => Ok(placed),
    }
}

/// Reads a run as several boards. It fails with no error if nothing shows that several were meant.
fn several<B>(layout: &Layout, run: Range<usize>, check: Check<B>) -> Result<Vec<Placed<B>>, Option<ReadError>> {
    let by_gaps = cut_at_gaps(layout, run.clone());
    let by_squares = cut_into_squares(layout, run);
    let gaps_reading = read_parts(layout, &by_gaps, check);
    if by_squares == by_gaps {
        return gaps_reading;
    }
    let mut squares_reading = read_parts(layout, &by_squares, check);
    if squares_reading.is_ok() && !by_squares.iter().all(|part| is_square(layout, part.clone())) {
        squares_reading = Err(None);
    }
    match (gaps_reading, squares_reading) {
        (Ok(_), Ok(_)) => {
            let differing = by_gaps.iter().zip(&by_squares).find(|(one, other)| one != other);
            let start = differing.map_or(0, |(one, other)| one.end.min(other.end));
            Err(Some(complaint::two_ways_to_cut(layout.numbers(&layout.items[start]))))
        }
        (Ok(boards), Err(_)) | (Err(_), Ok(boards)) => Ok(boards),
        (Err(gaps_error), Err(squares_error)) => Err(gaps_error.or(squares_error)),
    }
}

/// Reads every part of a cut. A part's error counts only if another part shows that the cut is right.
fn read_parts<B>(
    layout: &Layout,
    parts: &[Range<usize>],
    check: Check<B>,
) -> Result<Vec<Placed<B>>, Option<ReadError>> {
    if parts.len() < 2 {
        return Err(None);
    }
    let mut boards = Vec::new();
    let mut first_error = None;
    for part in parts {
        match board(layout, part.clone(), check).and_then(|board| allowed(layout, board)) {
            Ok(board) => boards.push(board),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let Some(error) = first_error else { return Ok(boards) };
    let has_square = boards.iter().any(|placed| is_square(layout, placed.items.clone()));
    let is_convincing = has_square && parts.iter().all(|part| part.len() >= 2);
    Err(is_convincing.then_some(error))
}

fn cut_at_gaps(layout: &Layout, run: Range<usize>) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for index in run {
        match parts.last_mut() {
            Some(part) if !layout.items[index].follows_gap => part.end += 1,
            _ => parts.push(index..index + 1),
        }
    }
    parts
}

/// Cuts from the top, so the last part may lack rows.
fn cut_into_squares(layout: &Layout, run: Range<usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = run.start;
    while start < run.end {
        let side = layout.items[start].width().div_ceil(layout.format.numbers_per_cell);
        let end = run.end.min(start + side);
        parts.push(start..end);
        start = end;
    }
    parts
}
