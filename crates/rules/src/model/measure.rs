//! What heuristics can read of a state.

use super::grid::Cell;
use super::picture::{Picture, Role};

/// The name of a number that a game can work out for any state, and that a formula can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measure {
    /// Its name in formulas: letters, digits and underscores, beginning with a letter.
    pub name: &'static str,
    /// What it measures, in a few words.
    pub help: &'static str,
}

impl Measure {
    /// A measure with this name and description.
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Measure { name, help }
    }
}

/// Something that stands on a board, such as the player, a target or a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Where it stands.
    pub cell: Cell,
    /// Its size or its number, or 0 if it has none.
    pub number: u32,
    /// What it is to the player.
    pub role: Role,
}

impl Piece {
    /// A piece on `cell`.
    pub const fn new(cell: Cell, number: u32, role: Role) -> Self {
        Piece { cell, number, role }
    }

    /// A piece for each tile that is not empty, in reading order. Its number is the first that the tile's text holds.
    pub(super) fn all_in(picture: &Picture) -> Vec<Piece> {
        let origin = picture.origin();
        let mut pieces = Vec::new();
        for (row, tiles) in picture.rows().iter().enumerate() {
            for (col, tile) in tiles.iter().enumerate() {
                if tile.role != Role::Empty {
                    let mut words = tile.text.split(|letter: char| !letter.is_ascii_digit());
                    let number = words.find_map(|digits| digits.parse().ok()).unwrap_or(0);
                    pieces.push(Piece::new(Cell::new(origin.row + row, origin.col + col), number, tile.role));
                }
            }
        }
        pieces
    }
}
