//! Reading a maze as people type it.

use super::board::{Board, FLOOR, LONGEST_SIDE, Map, WALL};
use crate::model::grid::Cell;
use crate::text::{Found, Likeness, ReadError, Slice, usual_width};

const HELP: &str =
    "a maze has `#` for a wall, `.` or a space for floor, S, G, and 1 to 9 for what a cell costs to enter";

pub(super) fn read(text: &str) -> Result<Found<Board>, ReadError> {
    let rows = rows_of(text);
    let Some(&first) = rows.first() else { return Err(ReadError::new(0..0, "there is no maze here", HELP)) };
    let letters_per_cell = if is_spaced_out(&rows) { 2 } else { 1 };
    let width_of = |row: &Slice| row.text.chars().count().div_ceil(letters_per_cell);
    let first_width = width_of(&first);
    let cols = usual_width(rows.iter().map(width_of), |width| width == first_width);
    if rows.len().max(cols) > LONGEST_SIDE {
        let message = format!("a maze has sides of up to {LONGEST_SIDE}, and this one is {}×{cols}", rows.len());
        return Err(first.error(message, "use a maze within that limit"));
    }

    let mut cells = Vec::new();
    let mut start = None;
    let mut goals = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        for (col, (at, letter)) in line.text.char_indices().step_by(letters_per_cell).enumerate() {
            let error = |message| line.part(&line.text[at..at + letter.len_utf8()]).error(message, HELP);
            match letter {
                'S' if start.is_some() => return Err(error("this is a second start")),
                'S' => start = Some(Cell::new(row, col)),
                'G' => goals.push(Cell::new(row, col)),
                _ if is_cell(letter) => {}
                _ => return Err(error("this is no cell of a maze")),
            }
            cells.push(match letter {
                '#' => WALL,
                '2'..='9' => letter as u8,
                _ => FLOOR,
            });
        }
        if width_of(line) != cols {
            let message = format!("this row has {} cells where the maze's rows have {cols}", width_of(line));
            return Err(line.error(message, "make the rows equally long; editors drop spaces at the end, but keep `.`"));
        }
    }
    let mut found = Found::one(Board { map: Map::new(cols, cells, false), start, goals, length: None });
    if !text.contains('.') && (letters_per_cell == 2 || (text.contains(' ') && !text.contains('#'))) {
        let message = format!(
            "read this as a maze of {}×{cols} cells; if that is wrong, write its floor as dots or name its game",
            rows.len()
        );
        found.doubts.push(first.doubt(message));
    }
    Ok(found)
}

fn is_cell(letter: char) -> bool {
    matches!(letter, '#' | '.' | ' ' | '\u{a0}' | 'S' | 'G' | '1'..='9')
}

/// The rows, without the white space around the maze. Where dots are the floor, a margin of spaces is none.
fn rows_of(text: &str) -> Vec<Slice<'_>> {
    let lines: Vec<Slice> = Slice::whole(text).lines().collect();
    let Some(first) = lines.iter().position(|line| !line.is_blank()) else { return Vec::new() };
    let last = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(first);
    let has_dots = text.contains('.');
    let is_row = |line: &&Slice| !has_dots && line.text.len() == lines[first].text.len();
    let above = lines[..first].iter().rev().take_while(is_row).count();
    let below = lines[last + 1..].iter().take_while(is_row).count();
    let mut rows = lines[first - above..=last + below].to_vec();

    let are_even = |width: fn(&str) -> usize| rows.iter().all(|row| width(row.text) == width(rows[0].text));
    let has_margin =
        are_even(|row| row.trim_end().chars().count()) && (has_dots || !are_even(|row| row.chars().count()));
    let indents = rows.iter().map(|row| row.text.len() - row.text.trim_start_matches([' ', '\t']).len());
    let indent = indents.min().filter(|_| has_dots).unwrap_or(0);
    for row in &mut rows {
        *row = row.part(&row.text[indent..]);
        if has_margin {
            *row = row.part(row.text.trim_end());
        }
    }
    rows
}

/// Whether a space stands between each two cells, as in `S . # G`. Such spaces are no floor.
fn is_spaced_out(rows: &[Slice]) -> bool {
    let alternates = |row: &Slice| row.text.chars().enumerate().all(|(at, letter)| (letter == ' ') == (at % 2 == 1));
    rows.iter().all(alternates) && (rows.len() > 1 || rows[0].text.contains('.'))
}

/// A shark's board may have dots for water and an S for its shark, but it has no goal, and spaces between its cells.
pub(super) fn likeness(text: &str) -> Likeness {
    let rows = rows_of(text);
    let letters = rows.iter().flat_map(|row| row.text.chars());
    let strays = letters.filter(|&letter| !letter.is_whitespace() && !is_cell(letter)).count();
    match strays {
        0 if text.contains('S') && text.contains('G') => Likeness::Certain,
        _ if 2 * rows.iter().filter(|row| looks_like_row(row.text.trim())).count() > rows.len() => Likeness::Likely,
        _ => Likeness::None,
    }
}

/// Whether a line has a maze's marks, and either nothing else or no spaces.
fn looks_like_row(line: &str) -> bool {
    let is_one_word = line.chars().all(|letter| letter.is_alphanumeric() || "#.".contains(letter));
    let has_only_marks = line.chars().all(|letter| "#.SG ".contains(letter));
    line.len() > 1 && (has_only_marks || is_one_word) && line.contains(['#', '.', 'S', 'G'])
}
