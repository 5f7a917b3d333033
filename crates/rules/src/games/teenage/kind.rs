//! Teenage Shark as a family of puzzles.

use super::board::Board;
use super::editor::FishEditor;
use super::fast::FastGame;
use super::game::PlainGame;
use super::play::TeenagePlay;
use super::probe::generate::{self, JUDGE_SIDE};
use super::probe::{TeenageExaminer, shrink};
use super::read;
use super::rules::Rules;

use crate::games::traps::trap;
use crate::model::any_game::Visitor;
use crate::model::boxed::BoxedGame;
use crate::model::checking::Examiner;
use crate::model::editor::Editor;
use crate::model::game::Goal;
use crate::model::kind::{BoardOrder, Complexity, GenerateError, Kind, Misfit, Sample, check_size};
use crate::model::play;
use crate::model::random::Random;
use crate::text::{Found, Likeness, ReadError, Text};
use std::ops::RangeInclusive;

/// A tree is counted up to this many states to say how complex it is.
const COMPLEXITY_BUDGET: usize = 5_000;

/// Teenage Shark, problem 19236 of Baekjoon Online Judge.
#[derive(Clone, Copy, Debug)]
pub struct TeenageShark;

impl Kind for TeenageShark {
    const NAME: &'static str = "teenage-shark";
    const SUMMARY: &'static str = "Baekjoon 19236: eat along a line while the fish swim, for the top score";
    const GOAL: Goal = Goal::Maximise;
    const RULES_BY: &'static str = "the judge";
    const SIDES: Option<RangeInclusive<usize>> = Some(2..=15);
    /// The samples of Baekjoon Online Judge.
    const SAMPLES: &'static [Sample] = &[
        Sample::new(
            "teenage-sample-1",
            33,
            "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n",
        ),
        Sample::new(
            "teenage-sample-2",
            43,
            "16 7 1 4 4 3 12 8\n14 7 7 6 3 4 10 2\n5 2 15 2 8 3 6 4\n11 8 2 4 13 5 9 4\n",
        ),
        Sample::new(
            "teenage-sample-3",
            76,
            "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n",
        ),
        Sample::new(
            "teenage-sample-4",
            39,
            "2 6 10 8 6 7 9 4\n1 7 16 6 4 2 5 8\n3 7 8 6 7 6 14 8\n12 7 15 4 11 3 13 3\n",
        ),
    ];

    type Board = Board;
    type Rules = Rules;
    type Game = PlainGame;

    fn read(text: &str) -> Result<Board, ReadError> {
        Self::find_boards(&Text::new(text), true)?.only()
    }

    fn find_boards(text: &Text, _named: bool) -> Result<Found<Board>, ReadError> {
        read::boards::<Self>(text)
    }

    fn likeness(text: &Text) -> Likeness {
        read::likeness::<Self>(text)
    }

    fn game(board: &Board, rules: &Rules) -> Self::Game {
        PlainGame::new(board, rules)
    }

    fn accept<V: Visitor>(board: &Board, rules: &Rules, visitor: V) -> V::Output {
        // The smallest state that holds the fish is the quickest to copy. The first meal is over before any state.
        match board.fish.len() - 1 {
            ..=64 => visit_fast_or_plain::<64, V>(board, rules, visitor),
            65..=144 => visit_fast_or_plain::<144, V>(board, rules, visitor),
            _ => visit_fast_or_plain::<224, V>(board, rules, visitor),
        }
    }

    fn check(board: &Board, rules: &Rules) -> Result<(), Misfit> {
        let start = rules.start;
        if start.row < board.rows && start.col < board.cols {
            return Ok(());
        }
        let size = format!("{}×{}", board.rows, board.cols);
        let message = format!("`start` is {start}, which is off this {size} board: rows and columns count from 0");
        Err(Misfit::new("start", message))
    }

    fn editor() -> Option<&'static dyn Editor<Board>> {
        Some(&FishEditor)
    }

    fn size(board: &Board) -> Option<(usize, usize)> {
        Some((board.rows, board.cols))
    }

    fn piece_count(board: &Board) -> Option<usize> {
        Some(board.rows * board.cols)
    }

    fn play(board: &Board, rules: &Rules) -> Box<dyn play::Play> {
        Box::new(TeenagePlay::start(board, rules))
    }

    fn generate(order: &BoardOrder, random: &mut Random) -> Result<Board, GenerateError> {
        let (rows, cols) = order.size.unwrap_or((JUDGE_SIDE, JUDGE_SIDE));
        check_size::<Self>(rows, cols).map_err(GenerateError::new)?;
        let cells = rows * cols;
        if let Some(fish) = order.pieces
            && fish != cells
        {
            let message = format!("a {} board has a fish in every cell: {cells} here, not {fish}", Self::NAME);
            return Err(GenerateError::new(message));
        }
        Ok(generate::lasting(rows, cols, random))
    }

    fn small_board(_index: usize, random: &mut Random) -> Option<Board> {
        Some(generate::lively(JUDGE_SIDE, JUDGE_SIDE, random))
    }

    fn examiner() -> &'static dyn Examiner<Board, Rules> {
        &TeenageExaminer
    }

    fn challenge(index: usize, random: &mut Random) -> Option<Board> {
        let kept =
            trap(include_str!("probe/traps.txt"), index).map(|text| Self::read(text).expect("a kept board is sound"));
        kept.or_else(|| Some(generate::challenge(index, random)))
    }

    /// The number of fish, and then the size of the tree.
    fn complexity(board: &Board, rules: &Rules) -> Complexity {
        let mut states = 0;
        play::walk(Self::play(board, rules), COMPLEXITY_BUDGET, |_| states += 1);
        Complexity::new(board.fish.len(), states, 0)
    }

    /// The boards with the smallest trees come first.
    fn simpler(board: &Board, rules: &Rules) -> Vec<Board> {
        let now = Self::complexity(board, rules);
        let variants = shrink::variants(board).into_iter();
        let mut simpler: Vec<_> = variants.map(|variant| (Self::complexity(&variant, rules), variant)).collect();
        simpler.retain(|(complexity, _)| *complexity < now);
        simpler.sort_by_key(|(complexity, _)| *complexity);
        simpler.into_iter().map(|(_, variant)| variant).collect()
    }
}

/// Gives `visitor` the fast game with room for `N` fish, or the plain one where that declines `rules`.
fn visit_fast_or_plain<const N: usize, V: Visitor>(board: &Board, rules: &Rules, visitor: V) -> V::Output {
    match FastGame::<N>::new(board, rules) {
        Some(fast) => visitor.visit(&fast),
        None => visitor.visit(&BoxedGame::new(PlainGame::new(board, rules))),
    }
}
