//! Telling an edge list from a shark's board.
//!
//! Rows of numbers may be a board, which may have words around it. So they are edges only if the text says so.

use super::form::is_known_header;
use super::statement::{Edge, Parser, Statement};
use super::words::unquoted;
use crate::text::{Likeness, Slice};

/// How many rows are enough to tell.
const TELLING_ROWS: usize = 200;

pub(super) fn of(text: &str) -> Likeness {
    let text = Slice::whole(text);
    if rows(text).take(TELLING_ROWS).any(is_row_of_board) {
        return Likeness::None;
    }
    let mut parser = Parser::new(text);
    let mut edges = Vec::new();
    let mut strays = 0;
    for row in rows(text).take(TELLING_ROWS) {
        match parser.statement(row) {
            Ok(Some(Statement::Edge(edge))) => edges.push(edge),
            Ok(_) => {}
            Err(_) => strays += 1,
        }
    }

    let named = edges.iter().filter(|edge| joins_names(edge)).count();
    // Two words alone may be any text.
    let is_list =
        named > 1 || edges.iter().any(|edge| edge.cost.is_some()) || text.lines().any(|line| end_in(line).is_some());
    if says_so(text) {
        Likeness::Certain
    } else if is_list && 2 * named > edges.len() + strays {
        Likeness::Likely
    } else {
        Likeness::None
    }
}

/// Whether a row has only numbers, and more of them than an edge has.
fn is_row_of_board(row: Slice) -> bool {
    row.words().all(|word| word.text.parse::<u32>().is_ok()) && row.words().count() > 3
}

/// The start or the goal that a line gives.
fn end_in(line: Slice<'_>) -> Option<Slice<'_>> {
    ["start", "goal", "goals"].into_iter().find_map(|key| line.value_of(key))
}

fn rows(text: Slice<'_>) -> impl Iterator<Item = Slice<'_>> {
    text.lines().filter(|&line| end_in(line).is_none())
}

/// Whether it has a header of edges, networkx's attributes, or a start and a goal of which one is in its rows.
fn says_so(text: Slice) -> bool {
    let ends: Vec<Slice> = text.lines().filter_map(end_in).take(2).collect();
    let is_in_rows =
        |end: &Slice| rows(text).any(|row| row.text.split([' ', '\t', ',', ';']).any(|word| word == end.text));
    let has_attributes = |row: Slice| row.text.ends_with(" {}") || row.text.contains("'weight':");
    let is_header = |row: Slice| row.text.contains(char::is_alphabetic) && is_known_header(row);
    rows(text).take(TELLING_ROWS).any(|row| has_attributes(row) || is_header(row))
        || (ends.len() == 2 && ends.iter().any(is_in_rows))
}

fn joins_names(edge: &Edge) -> bool {
    let [from, to] = edge.ends.map(|end| unquoted(end.text));
    edge.is_one_way || (from != to && from.starts_with(char::is_alphabetic) && to.starts_with(char::is_alphabetic))
}
