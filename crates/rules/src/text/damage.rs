//! Telling rows that a slip has torn from their board from numbers that merely stand near it.
//!
//! A square is complete in itself, so little next to it matters. Any other run may have lost a row.

use super::complaint;
use super::cut::{self, Refusal};
use super::found::ReadError;
use super::layout::{Item, ItemKind, Layout};
use std::ops::Range;

/// A single row of this many numbers is taken for a board on one line. Fewer may be anything, such as `reshape(3, 3)`.
const LONG_ROW: usize = 9;

/// A run of rows, and how reading it went.
pub(super) struct Run {
    /// Its part of [`Layout::items`].
    pub(super) items: Range<usize>,
    pub(super) refusal: Option<Refusal>,
    /// Whether it is squares, be they valid or not.
    pub(super) is_complete: bool,
}

impl Run {
    pub(super) fn is_read(&self) -> bool {
        self.refusal.is_none()
    }

    /// Whether it could be a piece of a larger board. Even a square could, if it is one short row.
    fn may_be_piece(&self, layout: &Layout) -> bool {
        if self.items.len() > 1 {
            return !self.is_complete;
        }
        let row = layout.numbers(&layout.items[self.items.start]);
        row.len() < LONG_ROW || cut::fold(layout, row).is_none()
    }
}

/// Whether a run is one short row that has nothing to do with any board.
pub(super) fn is_stray_row(layout: &Layout, runs: &[Run], index: usize) -> bool {
    let items = &runs[index].items;
    let row = &layout.items[items.start];
    if items.len() > 1 || row.width() >= LONG_ROW {
        return false;
    }
    let is_cut_short = |next: &Item| next.kind == ItemKind::LoneNumber && next.phrase.before.parts_lists();
    if layout.items.get(items.end).is_some_and(is_cut_short) {
        return false;
    }
    let cells = row.width() / layout.format.numbers_per_cell;
    let has_size_line = layout.number_above(items.start).is_some_and(|size| size.is(cells));
    let touches_damage = touching(layout, items).any(|item| item.kind == ItemKind::DamagedRow);
    let fits_neighbour = neighbours(runs, index).any(|other| layout.items[other.items.start].width() == row.width());
    row.label.is_some() || !(has_size_line || touches_damage || fits_neighbour)
}

/// Fails if something next to a run looks like one of its rows.
pub(super) fn check_neighbours(layout: &Layout, runs: &[Run], index: usize) -> Result<(), ReadError> {
    let run = &runs[index];
    let first_row = &layout.items[run.items.start];
    let may_be_piece = run.may_be_piece(layout);
    for item in touching(layout, &run.items) {
        if item.kind != ItemKind::DamagedRow {
            continue;
        }
        let is_alike = item.is_commented == first_row.is_commented;
        let is_full_row = item.width() == first_row.width() && item.phrase.numbers.len() > item.phrase.words;
        let has_own_label = item.label.is_some() && layout.items[run.items.end - 1].label.is_none();
        let is_torn_off =
            if may_be_piece { is_alike || is_full_row } else { is_alike && is_full_row && !has_own_label };
        if is_torn_off {
            return Err(complaint::not_a_number(item.first_word()));
        }
    }
    if !may_be_piece {
        return Ok(());
    }
    for other in neighbours(runs, index) {
        if other.may_be_piece(layout) && !(run.is_read() && other.is_read()) {
            let (upper, lower) = if other.items.start < run.items.start { (other, run) } else { (run, other) };
            check_tear(layout, &upper.items, &lower.items)?;
        }
    }
    Ok(())
}

/// Fails if two runs look like the pieces of one board, and blames what parts them.
fn check_tear(layout: &Layout, upper: &Range<usize>, lower: &Range<usize>) -> Result<(), ReadError> {
    let above = &layout.items[upper.end - 1];
    let below = &layout.items[lower.start];
    let between = &layout.items[upper.end];
    let are_as_wide = above.width() == below.width();

    if upper.end < lower.start {
        if !are_as_wide || below.label.is_some() != above.label.is_some() {
            return Ok(());
        }
        if between.kind == ItemKind::LoneNumber {
            return Err(complaint::wrong_width(layout.numbers(between), above.width()));
        }
        return Err(complaint::not_a_number(between.first_word()));
    }
    if above.is_commented != below.is_commented {
        let commented = if above.is_commented { above } else { below };
        return if are_as_wide { Err(complaint::commented_out(layout.numbers(commented))) } else { Ok(()) };
    }
    complaint::check_widths(&layout.rows(all_rows_around(layout, lower.start)), layout.format)?;
    Err(complaint::not_a_number(below.first_word()))
}

/// The rows above and below the row `index`, as far as there is nothing else between them.
fn all_rows_around(layout: &Layout, index: usize) -> Range<usize> {
    let is_commented = layout.items[index].is_commented;
    let is_alike = |item: &&Item| item.kind == ItemKind::Row && item.is_commented == is_commented;
    let above = layout.items[..index].iter().rev().take_while(is_alike).count();
    let from_here = layout.items[index..].iter().take_while(is_alike).count();
    index - above..index + from_here
}

/// The items just before and just after these.
fn touching<'a>(layout: &'a Layout, items: &Range<usize>) -> impl Iterator<Item = &'a Item<'a>> {
    [layout.above(items.start), layout.items.get(items.end)].into_iter().flatten()
}

/// The runs before and after the run `index`.
fn neighbours(runs: &[Run], index: usize) -> impl Iterator<Item = &Run> {
    [runs[..index].last(), runs.get(index + 1)].into_iter().flatten()
}
