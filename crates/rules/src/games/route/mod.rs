//! The cheapest way through a graph.

mod board;
mod form;
mod game;
mod generate;
mod likeness;
mod read;
mod slips;
mod statement;
mod words;

use crate::model::game::Goal;
use crate::model::kind::{BoardOrder, GenerateError, Kind, Misfit, Sample};
use crate::model::random::Random;
use crate::text::{Found, Likeness, ReadError, Text};
use crate::{BoxedGame, Visitor};
use board::Board;
use game::{Journey, Rules};
use std::ops::RangeInclusive;

/// A board with more lines than this is not shrunk, since each of them makes another board.
const MOST_LINES_TO_SHRINK: usize = 300;

/// The cheapest way through a graph that is given as an edge list or a CSV.
#[derive(Clone, Copy, Debug)]
pub struct Route;

impl Kind for Route {
    const NAME: &'static str = "route";
    const SUMMARY: &'static str = "the cheapest way through a graph, from an edge list or a CSV";
    const GOAL: Goal = Goal::Minimise;
    /// These are the sides of a generated graph, whose places stand in rows and columns.
    const SIDES: Option<RangeInclusive<usize>> = Some(2..=256);
    const ENDINGS: &'static [&'static str] = &["csv", "tsv", "edgelist", "route"];
    const MOST_BYTES: usize = 40 << 20;
    const SAMPLES: &'static [Sample] = &[Sample::new("romania", 418, include_str!("romania.route"))];

    type Board = Board;
    type Rules = Rules;
    type Game = Journey;

    fn read(text: &str) -> Result<Board, ReadError> {
        read::board(text)?.only()
    }

    fn game(board: &Board, rules: &Rules) -> Journey {
        Journey::new(board, rules).expect("`check` has found the start and the goals")
    }

    fn check(board: &Board, rules: &Rules) -> Result<(), Misfit> {
        Journey::new(board, rules).map(drop)
    }

    fn strategies(_: &Board) -> &'static [&'static str] {
        &["bfs", "dfs", "iddfs", "ucs", "bidirectional", "best-first", "astar"]
    }

    fn find_boards(text: &Text, _named: bool) -> Result<Found<Board>, ReadError> {
        read::board(text.as_str())
    }

    fn likeness(text: &Text) -> Likeness {
        likeness::of(text.as_str())
    }

    /// A graph that fits a file is quickly searched, so it does not repay a copy of every strategy.
    fn accept<V: Visitor>(board: &Board, rules: &Rules, visitor: V) -> V::Output {
        visitor.visit(&BoxedGame::new(Self::game(board, rules)))
    }

    fn generate(order: &BoardOrder, random: &mut Random) -> Result<Board, GenerateError> {
        let (rows, cols) = order.size_alone::<Self>(4)?;
        Ok(generate::towns(rows, cols, random))
    }

    fn small_board(index: usize, random: &mut Random) -> Option<Board> {
        Some(generate::towns(2 + index % 2, 2 + index % 3, random))
    }

    /// Each lacks one line of the board.
    fn simpler(board: &Board, _: &Rules) -> Vec<Board> {
        let text = board.to_string();
        let lines: Vec<&str> = text.lines().collect();
        let without = |line: usize| Self::read(&[&lines[..line], &lines[line + 1..]].concat().join("\n")).ok();
        if lines.len() > MOST_LINES_TO_SHRINK { Vec::new() } else { (0..lines.len()).filter_map(without).collect() }
    }
}
