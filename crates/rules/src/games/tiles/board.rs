//! A board of tiles, and reading one.

use crate::games::plane::Metric;
use crate::model::grid::Cell;
use crate::text::{Format, Found, Likeness, Number, Outline, ReadError, Slice, Text};
use std::collections::HashSet;
use std::fmt;

pub(super) const BLANK: usize = 0;

const HELP: &str = "write 0 to 8 or 0 to 15, each once and row by row, with 0 for the blank";
const FORMAT: Format = Format::new(1);

/// The tile in each cell, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Board(pub(super) Vec<usize>);

impl Board {
    pub(super) fn side(&self) -> usize {
        self.0.len().isqrt()
    }

    pub(super) fn cell_of(&self, tile: usize) -> usize {
        self.0.iter().position(|&other| other == tile).expect("a board has every tile")
    }

    pub(super) fn steps_between(&self, cell: usize, other: usize) -> usize {
        let [cell, other] = [cell, other].map(|cell| Cell::new(cell / self.side(), cell % self.side()));
        Metric::Manhattan.between(cell, other) as usize
    }

    /// Whether moves can lead to `other`. A move swaps two cells and takes the blank one step, so the sum of the swaps
    /// and the steps stays even or odd.
    pub(super) fn has_parity_of(&self, other: &Board) -> bool {
        let parity = |board: &Board| {
            let smaller_after = |cell: usize| board.0[cell..].iter().filter(|&&later| later < board.0[cell]).count();
            let inversions: usize = (0..board.0.len()).map(smaller_after).sum();
            (inversions + board.steps_between(board.cell_of(BLANK), 0)) % 2
        };
        parity(self) == parity(other)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.chunks(self.side()) {
            let numbers: Vec<String> = row.iter().map(usize::to_string).collect();
            writeln!(f, "{}", numbers.join(" "))?;
        }
        Ok(())
    }
}

pub(super) fn find(text: &Text) -> Result<Found<Board>, ReadError> {
    let mut found = text.boards(FORMAT, board).or_else(|error| one_to_a_line(text).unwrap_or(Err(error)))?;
    // A row such as `0 1 2 3` is as it should be here, and no table's header.
    found.doubts.clear();
    let is_nearly_ordered =
        |board: &Board| 2 * (1..).zip(&board.0).filter(|&(place, &tile)| place == tile).count() > board.0.len();
    if found.boards.iter().any(is_nearly_ordered) {
        let message = "the goal is `0 1 2 …`, unless the switch blank=last makes it `1 2 … 0`";
        found.doubts.push(Slice::whole(text.as_str()).trim().doubt(message));
    }
    Ok(found)
}

/// The boards of a text that has several lines of 9 or 16 numbers, and no others.
fn one_to_a_line(text: &Text) -> Option<Result<Found<Board>, ReadError>> {
    let lines = text.outline(FORMAT)?.rows;
    let is_whole_text = lines.len() == text.as_str().lines().filter(|line| line.contains(char::is_numeric)).count();
    let are_boards = is_whole_text && lines.len() > 1 && lines.iter().all(|line| [9, 16].contains(&line.len()));
    let board_of = |line: &&[Number]| board(&line.chunks(line.len().isqrt()).collect::<Vec<_>>());
    are_boards.then(|| lines.iter().map(board_of).collect::<Result<_, _>>().map(Found::all))
}

fn board(rows: &[&[Number]]) -> Result<Board, ReadError> {
    let numbers = rows.concat();
    if !matches!((rows.len(), numbers.len()), (3, 9) | (4, 16)) {
        let message = format!("a board of tiles is 3×3 or 4×4, and this one is {}×{}", rows.len(), rows[0].len());
        return Err(ReadError::new(Number::span_of(rows), message, HELP));
    }
    let mut tiles = Vec::new();
    for number in &numbers {
        let error = |message: String| ReadError::new(number.span(), message, HELP);
        match number.value().map(|tile| tile as usize) {
            Some(tile) if tiles.contains(&tile) => return Err(error(format!("{tile} is here a second time"))),
            Some(tile) if tile < numbers.len() => tiles.push(tile),
            _ => return Err(error(format!("a tile is a number from 0 to {}", numbers.len() - 1))),
        }
    }
    Ok(Board(tiles))
}

/// A size above the rows marks a board of Baby Shark, which may have lost its shark.
pub(super) fn likeness(text: &Text) -> Likeness {
    let may_be_tiles = |outline: &Outline| outline.size.is_none() && outline.rows[0].len() <= 17;
    let Some(outline) = text.outline(FORMAT).filter(may_be_tiles) else { return Likeness::None };
    let numbers: Vec<u32> = outline.rows.concat().iter().filter_map(Number::value).collect();
    let tiles: HashSet<u32> = numbers.iter().copied().filter(|&number| number < 16).collect();
    // With a slip or two, 16 numbers still have a blank and more different tiles than a shark's board has fish.
    let is_nearly_fifteen = (15..=17).contains(&numbers.len()) && tiles.len() >= 14 && tiles.contains(&0);
    let has_size_in_line = numbers.len() == 10;
    match find(text) {
        Ok(_) if !has_size_in_line => Likeness::Valid,
        _ if is_nearly_fifteen => Likeness::Certain,
        _ => Likeness::None,
    }
}
