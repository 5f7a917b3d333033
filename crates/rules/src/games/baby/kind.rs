//! Baby Shark as a family of puzzles.

use super::board::Board;
use super::branching::Branching;
use super::editor::PondEditor;
use super::moves::compact::Compact;
use super::moves::line::Line;
use super::plain::Plain;
use super::play::BabyPlay;
use super::probe::{BabyExaminer, generate, shrink};
use super::read;
use super::rules::Rules;
use super::steps::MealByMeal;

use crate::games::traps::trap;
use crate::model::any_game::Visitor;
use crate::model::boxed::BoxedGame;
use crate::model::checking::Examiner;
use crate::model::editor::Editor;
use crate::model::game::Goal;
use crate::model::kind::{BoardOrder, Complexity, GenerateError, Kind, NoSteps, Sample, check_size};
use crate::model::play;
use crate::model::random::Random;
use crate::model::steps::Steps;
use crate::text::{Found, Likeness, ReadError, Text};
use std::ops::RangeInclusive;

/// The side of a generated board, unless another is asked for.
const USUAL_SIDE: usize = 8;

/// Baby Shark, problem 16236 of Baekjoon Online Judge.
#[derive(Clone, Copy, Debug)]
pub struct BabyShark;

impl Kind for BabyShark {
    const NAME: &'static str = "baby-shark";
    const SUMMARY: &'static str = "Baekjoon 16236: eat every smaller fish and grow, in the least time";
    const GOAL: Goal = Goal::Minimise;
    const RULES_BY: &'static str = "the judge";
    const SIDES: Option<RangeInclusive<usize>> = Some(2..=256);
    /// The samples of Baekjoon Online Judge.
    const SAMPLES: &'static [Sample] = &[
        Sample::new("baby-sample-1", 0, "3\n0 0 0\n0 0 0\n0 9 0\n"),
        Sample::new("baby-sample-2", 3, "3\n0 0 1\n0 0 0\n0 9 0\n"),
        Sample::new("baby-sample-3", 14, "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n"),
        Sample::new(
            "baby-sample-4",
            60,
            "6\n5 4 3 2 3 4\n4 3 2 3 4 5\n3 2 9 5 6 6\n2 1 2 3 4 5\n3 2 1 6 5 4\n6 6 6 6 6 6\n",
        ),
        Sample::new(
            "baby-sample-5",
            48,
            "6\n6 0 6 0 6 1\n0 0 0 0 0 2\n2 3 4 5 6 6\n0 0 0 0 0 2\n0 2 0 0 0 0\n3 9 3 0 0 1\n",
        ),
        Sample::new(
            "baby-sample-6",
            39,
            "6\n1 1 1 1 1 1\n2 2 6 2 2 3\n2 2 5 2 2 3\n2 2 2 4 6 3\n0 0 0 0 0 6\n0 0 0 0 0 9\n",
        ),
    ];

    type Board = Board;
    type Rules = Rules;
    type Game = Plain;

    fn read(text: &str) -> Result<Board, ReadError> {
        Self::find_boards(&Text::new(text), true)?.only()
    }

    fn find_boards(text: &Text, named: bool) -> Result<Found<Board>, ReadError> {
        read::boards::<Self>(text, named)
    }

    fn likeness(text: &Text) -> Likeness {
        read::likeness::<Self>(text)
    }

    fn game(board: &Board, rules: &Rules) -> Plain {
        Plain::new(board, rules)
    }

    /// Gives the game with the smallest state that accepts the rules.
    fn accept<V: Visitor>(board: &Board, rules: &Rules, visitor: V) -> V::Output {
        if let Some(line) = Line::new(board, rules) {
            return visitor.visit(&line);
        }
        match Compact::new(board, rules) {
            Some(compact) if compact.fish_count() <= 64 => visitor.visit(&Branching::<u64>::new(compact)),
            Some(compact) => visitor.visit(&Branching::<Box<[u64]>>::new(compact)),
            None => visitor.visit(&BoxedGame::new(Plain::new(board, rules))),
        }
    }

    fn editor() -> Option<&'static dyn Editor<Board>> {
        Some(&PondEditor)
    }

    fn size(board: &Board) -> Option<(usize, usize)> {
        Some((board.rows, board.cols))
    }

    fn piece_count(board: &Board) -> Option<usize> {
        Some(board.fish())
    }

    fn play(board: &Board, rules: &Rules) -> Box<dyn play::Play> {
        Box::new(BabyPlay::start(board, rules))
    }

    fn steps(board: &Board, rules: &Rules) -> Result<Box<dyn Steps>, NoSteps> {
        Ok(Box::new(MealByMeal::start(board, rules)?))
    }

    fn generate(order: &BoardOrder, random: &mut Random) -> Result<Board, GenerateError> {
        let (rows, cols) = order.size.unwrap_or((USUAL_SIDE, USUAL_SIDE));
        check_size::<Self>(rows, cols).map_err(GenerateError::new)?;
        let cells = rows * cols;
        let fish = order.pieces.unwrap_or(cells.div_ceil(3));
        if fish >= cells {
            let message = format!("a {rows}×{cols} board has room for {} fish beside the shark, not {fish}", cells - 1);
            return Err(GenerateError::new(message));
        }
        Ok(generate::lively(rows, cols, fish, random))
    }

    fn small_board(index: usize, random: &mut Random) -> Option<Board> {
        Some(shrink::tiny(index, random))
    }

    fn examiner() -> &'static dyn Examiner<Board, Rules> {
        &BabyExaminer
    }

    fn challenge(index: usize, random: &mut Random) -> Option<Board> {
        let kept =
            trap(include_str!("probe/traps.txt"), index).map(|text| Self::read(text).expect("a kept board is sound"));
        kept.or_else(|| Some(generate::challenge(index, random)))
    }

    /// The area, then the number of fish, then the sum of their sizes.
    fn complexity(board: &Board, _rules: &Rules) -> Complexity {
        Complexity::new(board.rows * board.cols, board.fish(), board.weight())
    }

    /// The boldest steps come first.
    fn simpler(board: &Board, rules: &Rules) -> Vec<Board> {
        let now = Self::complexity(board, rules);
        let mut simpler = shrink::variants(board);
        simpler.retain(|variant| Self::complexity(variant, rules) < now);
        simpler
    }
}
