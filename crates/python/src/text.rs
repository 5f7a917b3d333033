//! The engine's ways to keep a user's text as text.

use pyo3::prelude::*;
use sharklab_engine::render::text::{self, csv_cell, csv_line};

/// One line of a CSV. A cell that `is_text` is written so that no spreadsheet takes it for a formula.
#[pyfunction]
pub(crate) fn csv_row(cells: Vec<(String, bool)>) -> String {
    csv_line(cells.into_iter().map(|(cell, is_text)| if is_text { csv_cell(&cell) } else { cell }))
}

/// A user's text with nothing in it that a terminal would act on.
#[pyfunction]
pub(crate) fn printable(text: &str) -> String {
    text::printable(text)
}
