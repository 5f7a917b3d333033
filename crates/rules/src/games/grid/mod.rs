//! The cheapest way across a grid: a typed maze, or a map of Moving AI's benchmarks.

mod board;
mod editor;
mod game;
mod generate;
mod jumps;
mod maze;
mod moving_ai;
mod steps;
mod walls;

use crate::model::editor::Editor;
use crate::model::game::Goal;
use crate::model::kind::{BoardOrder, GenerateError, Kind, Misfit, Sample};
use crate::model::random::Random;
use crate::model::total::Total;
use crate::text::{Found, Likeness, ReadError, Text};
use board::Board;
use editor::MapEditor;
use game::{Crossing, Rules};
use std::ops::RangeInclusive;

/// The cheapest way across a maze or a map.
#[derive(Clone, Copy, Debug)]
pub struct Grid;

impl Kind for Grid {
    const NAME: &'static str = "grid";
    const SUMMARY: &'static str = "the cheapest way across a typed maze, or a map of Moving AI's";
    const GOAL: Goal = Goal::Minimise;
    const SIDES: Option<RangeInclusive<usize>> = Some(1..=board::LONGEST_SIDE);
    const ENDINGS: &'static [&'static str] = &["maze", "scen"];
    const MOST_BYTES: usize = 40 << 20;
    const MOST_BOARDS: usize = moving_ai::MOST_QUERIES;
    const SAMPLES: &'static [Sample] = &[
        Sample::new(
            "maze",
            17,
            "......#....\n.####.#.##.\n.#....#..#.\n.#.####.##.\nS#......#G.\n.####.#.#..\n......#....\n",
        ),
        Sample::new(
            "marsh",
            14,
            "...........\n....555....\n...55555...\n.S.55555.G.\n...55555...\n....555....\n....555....\n",
        ),
    ];

    type Board = Board;
    type Rules = Rules;
    type Game = Crossing;

    fn read(text: &str) -> Result<Board, ReadError> {
        Self::find_boards(&Text::new(text), true)?.only()
    }

    fn game(board: &Board, rules: &Rules) -> Crossing {
        Crossing::new(board, rules).expect("`check` has found the start and the goals")
    }

    fn check(board: &Board, rules: &Rules) -> Result<(), Misfit> {
        Crossing::new(board, rules).map(drop)
    }

    fn editor() -> Option<&'static dyn Editor<Board>> {
        Some(&MapEditor)
    }

    fn size(board: &Board) -> Option<(usize, usize)> {
        Some((board.map.rows, board.map.cols))
    }

    fn stated_answer(board: &Board) -> Option<Total> {
        board.length
    }

    /// Published lengths have two decimals or six digits. A whole step is always too much.
    fn tolerance(stated: f64) -> f64 {
        (stated * 6e-6).clamp(0.006, 0.6)
    }

    fn identity(board: &Board) -> String {
        format!("{} {:?} {:?}", board.map.digest(), board.start, board.goals)
    }

    fn strategies(_: &Board) -> &'static [&'static str] {
        &["bfs", "dfs", "ucs", "bidirectional", "best-first", "astar", "jps"]
    }

    fn find_boards(text: &Text, _named: bool) -> Result<Found<Board>, ReadError> {
        match text.as_str() {
            raw if moving_ai::is_scenario(raw) => moving_ai::queries(text).map(Found::all),
            raw if moving_ai::is_map(raw) => moving_ai::map(raw).map(Found::one),
            raw => maze::read(raw),
        }
    }

    fn likeness(text: &Text) -> Likeness {
        match text.as_str() {
            raw if moving_ai::is_scenario(raw) || moving_ai::is_map(raw) => Likeness::Certain,
            raw => maze::likeness(raw),
        }
    }

    fn generate(order: &BoardOrder, random: &mut Random) -> Result<Board, GenerateError> {
        match order.size_alone::<Self>(10)? {
            (1, 1) => Err(GenerateError::new("one cell has no room for a start and a goal")),
            (rows, cols) => Ok(generate::maze(rows, cols, random)),
        }
    }

    fn small_board(index: usize, random: &mut Random) -> Option<Board> {
        Some(generate::maze(2 + index % 4, 2 + index % 5, random))
    }

    fn challenge(index: usize, random: &mut Random) -> Option<Board> {
        Some(generate::maze(2 + index % 19, 2 + index % 17, random))
    }

    fn simpler(board: &Board, _: &Rules) -> Vec<Board> {
        generate::smaller(board)
    }
}
