//! Reading every run of a text, and deciding what the lines around the runs mean.

use super::complaint;
use super::cut::{self, Check, Placed, Refusal};
use super::damage::{self, Run};
use super::found::{Found, ReadError, Skipped};
use super::layout::{ItemKind, Layout};
use super::number::Number;
use super::phrase::Phrase;
use std::ops::Range;

pub(super) fn boards<B>(layout: &Layout, check: Check<B>) -> Result<Found<B>, ReadError> {
    let mut placed: Vec<Placed<B>> = Vec::new();
    let mut runs = Vec::new();
    for items in &layout.runs {
        let mut run = Run { items: items.clone(), refusal: None, is_complete: false };
        match cut::boards(layout, items.clone(), check) {
            Ok(boards) => {
                run.is_complete = boards.iter().all(|board| board.rows == board.cols);
                placed.extend(boards);
            }
            Err(refusal) => {
                run.is_complete = refusal.is_inside;
                run.refusal = Some(refusal);
            }
        }
        runs.push(run);
    }
    check_runs(layout, &runs)?;

    let places: Vec<Place> = placed.iter().map(Place::of).collect();
    let spans = spans_with_sizes(layout, &places)?;
    let second_board = places.get(1).map(|second| Number::span_of(&layout.rows(second.items.clone())[..1]));
    let mut found = Found { boards: Vec::new(), skipped: skipped(layout, &spans), doubts: Vec::new(), second_board };
    for board in placed {
        found.boards.push(board.board);
        found.doubts.extend(board.doubts);
    }
    Ok(found)
}

/// Where a board stands, and its shape.
struct Place {
    items: Range<usize>,
    rows: usize,
    cols: usize,
}

impl Place {
    fn of<B>(board: &Placed<B>) -> Self {
        Place { items: board.items.clone(), rows: board.rows, cols: board.cols }
    }

    fn has_side(&self, size: &Number) -> bool {
        size.is(self.rows) && size.is(self.cols)
    }
}

/// Fails unless there is a board, and every run is boards or surroundings.
fn check_runs(layout: &Layout, runs: &[Run]) -> Result<(), ReadError> {
    let Some(largest) = layout.largest_run() else { return Err(no_rows(layout)) };
    let has_board = runs.iter().any(Run::is_read);
    let has_uncommented_board = runs.iter().any(|run| run.is_read() && !layout.items[run.items.start].is_commented);
    for (index, run) in runs.iter().enumerate() {
        let is_comment = has_uncommented_board && layout.items[run.items.start].is_commented;
        let is_surroundings = !run.is_read() && (is_comment || damage::is_stray_row(layout, runs, index));
        if is_surroundings && (has_board || index != largest) {
            continue;
        }
        damage::check_neighbours(layout, runs, index)?;
        if let Some(refusal) = &run.refusal {
            return Err(blame_size_line(layout, run, refusal).unwrap_or_else(|| refusal.error.clone()));
        }
    }
    Ok(())
}

/// The error for a text with no row.
fn no_rows(layout: &Layout) -> ReadError {
    match layout.items.iter().find(|item| item.kind == ItemKind::DamagedRow) {
        Some(item) => complaint::not_a_number(item.first_word()),
        None => complaint::no_board(layout.lexed.lines.first().map_or(0..0, |line| line.span.clone())),
    }
}

/// Rows of one length that are neither a board nor a square have most likely lost or gained a row, which a size line shows best.
fn blame_size_line(layout: &Layout, run: &Run, refusal: &Refusal) -> Option<ReadError> {
    let size = layout.number_above(run.items.start)?;
    let rows = layout.rows(run.items.clone());
    let are_alike = rows.len() >= 2 && rows.iter().all(|row| row.len() == rows[0].len());
    let cols = rows[0].len() / layout.format.numbers_per_cell;
    (are_alike && !refusal.is_inside).then(|| complaint::wrong_size(size, rows.len(), cols))
}

/// The bytes of each board with its size line. It fails on a size line that is wrong.
fn spans_with_sizes(layout: &Layout, places: &[Place]) -> Result<Vec<Range<usize>>, ReadError> {
    let first_number = layout.number_above(places[0].items.start);
    let is_counted = first_number.is_some_and(|number| number.is(places.len()));
    let has_size_lines = !is_counted && first_number.is_some_and(|number| places[0].has_side(number));
    if first_number.is_some_and(|number| places[0].has_side(number)) {
        check_count(layout, places)?;
    }

    let mut spans = Vec::new();
    for (index, place) in places.iter().enumerate() {
        let start = place.items.start;
        let mut span = Number::span_of(&layout.rows(place.items.clone()));
        if let Some(number) = layout.number_above(start) {
            // `# 1` above rows that have no leader numbers an example.
            let is_heading = layout.items[start - 1].is_commented && !layout.items[start].is_commented;
            let is_count = index == 0 && is_counted;
            // A square on one line may be all that is left of a larger board.
            let is_cut_off = place.items.len() == 1 && number.is(layout.items[start].width());
            let fits_a_side = number.is(place.rows) || number.is(place.cols) || is_cut_off;
            let is_answer = index > 0 && !has_size_lines && !fits_a_side;
            if place.has_side(number) {
                span.start = number.span().start;
            } else if !(is_heading || is_count || is_answer) {
                return Err(complaint::wrong_size(number, place.rows, place.cols));
            }
        }
        check_number_below(layout, place, places.get(index + 1))?;
        spans.push(span);
    }
    Ok(spans)
}

/// A number that starts a text, above the size line of the first of several boards, must count them.
fn check_count(layout: &Layout, places: &[Place]) -> Result<(), ReadError> {
    let size_line = places[0].items.start - 1;
    let is_counted = places.len() > 1 && size_line == 1 && !layout.items[0].is_commented;
    match layout.number_above(size_line) {
        Some(count) if is_counted && !count.is(places.len()) => Err(complaint::wrong_count(count, places.len())),
        _ => Ok(()),
    }
}

/// Under a square, a lone number is the answer. Under a rectangle it may as well be the first cell of another row.
fn check_number_below(layout: &Layout, place: &Place, next: Option<&Place>) -> Result<(), ReadError> {
    let Some(below) = layout.items.get(place.items.end) else { return Ok(()) };
    let could_be_cell = below.kind == ItemKind::LoneNumber && layout.format.numbers_per_cell == 1;
    let numbers = layout.numbers(below);
    let is_next_size = |next: &Place| next.items.start == place.items.end + 1 && next.has_side(&numbers[0]);
    if could_be_cell && place.rows != place.cols && !next.is_some_and(is_next_size) {
        return Err(complaint::wrong_width(numbers, place.cols));
    }
    Ok(())
}

/// The lines that hold no part of a board, and the words on those that do.
fn skipped(layout: &Layout, boards: &[Range<usize>]) -> Vec<Skipped> {
    let is_in_board = |offset: usize| {
        let next = boards.partition_point(|board| board.end <= offset);
        boards.get(next).is_some_and(|board| board.start <= offset)
    };
    let mut skipped = Vec::new();
    for line in &layout.lexed.lines {
        let phrases = &layout.lexed.phrases[line.phrases.clone()];
        let is_used = |phrase: &Phrase| phrase.words == 0 && is_in_board(phrase.span.start);
        if !phrases.iter().any(is_used) {
            skipped.push(Skipped { span: line.span.clone() });
            continue;
        }
        for unused in phrases.split(is_used) {
            if let (Some(first), Some(last)) = (unused.first(), unused.last()) {
                skipped.push(Skipped { span: first.span.start..last.span.end });
            }
        }
    }
    skipped
}
