//! Sliding tiles: the 8-puzzle and the 15-puzzle.

mod board;
mod editor;
mod game;
mod patterns;

use crate::model::editor::Editor;
use crate::model::game::Goal;
use crate::model::kind::{BoardOrder, GenerateError, Kind, Sample};
use crate::model::random::Random;
use crate::text::{Found, Likeness, ReadError, Text};
use board::Board;
use editor::TileEditor;
use game::{Rules, Sliding};
use std::ops::RangeInclusive;

/// Sliding 8 or 15 tiles into order, in the fewest moves.
#[derive(Clone, Copy, Debug)]
pub struct SlidingTiles;

impl Kind for SlidingTiles {
    const NAME: &'static str = "tiles";
    const SUMMARY: &'static str = "slide 8 or 15 tiles into order, in the fewest moves";
    const GOAL: Goal = Goal::Minimise;
    const SIDES: Option<RangeInclusive<usize>> = Some(3..=4);
    const ENDINGS: &'static [&'static str] = &["tiles"];
    /// The `korf` boards are from Richard Korf's 100 instances of 1985, and are named for their lengths.
    const SAMPLES: &'static [Sample] = &[
        Sample::new("easy-8", 5, "1 4 2\n3 7 0\n6 8 5\n"),
        Sample::new("hardest-8", 31, "8 0 6\n5 4 7\n2 3 1\n"),
        Sample::new("korf-45", 45, "14 1 9 6\n4 8 12 5\n7 2 3 0\n10 11 13 15\n"),
        Sample::new("korf-55", 55, "13 5 4 10\n9 12 8 14\n2 3 7 1\n0 15 11 6\n"),
        Sample::new("korf-57", 57, "14 13 15 7\n11 12 9 5\n6 0 2 1\n4 8 10 3\n"),
    ];

    type Board = Board;
    type Rules = Rules;
    type Game = Sliding;

    fn read(text: &str) -> Result<Board, ReadError> {
        board::find(&Text::new(text))?.only()
    }

    fn game(board: &Board, rules: &Rules) -> Sliding {
        Sliding::new(board, rules)
    }

    fn editor() -> Option<&'static dyn Editor<Board>> {
        Some(&TileEditor)
    }

    fn size(board: &Board) -> Option<(usize, usize)> {
        Some((board.side(), board.side()))
    }

    /// A blind search can visit all 181,440 states of a 3×3 board, but not the 10¹³ of a 4×4 one.
    fn strategies(board: &Board) -> &'static [&'static str] {
        match board.side() {
            3 => &["bfs", "iddfs", "bidirectional", "best-first", "astar", "ida-star"],
            _ => &["best-first", "astar", "ida-star", "ida-star:bound=patterns"],
        }
    }

    fn find_boards(text: &Text, _named: bool) -> Result<Found<Board>, ReadError> {
        board::find(text)
    }

    fn likeness(text: &Text) -> Likeness {
        board::likeness(text)
    }

    /// Every solvable board is equally likely.
    fn generate(order: &BoardOrder, random: &mut Random) -> Result<Board, GenerateError> {
        let (rows, cols) = order.size_alone::<Self>(3)?;
        if rows != cols {
            return Err(GenerateError::new("a board of tiles is 3×3 or 4×4"));
        }
        let ordered = Board((0..rows * cols).collect());
        let mut board = ordered.clone();
        loop {
            random.shuffle(&mut board.0);
            if board.has_parity_of(&ordered) {
                return Ok(board);
            }
        }
    }
}
