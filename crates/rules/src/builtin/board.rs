//! A valid board of either game.

use super::with_kind;
use crate::games::{baby, teenage};
use crate::model::game::Goal;
use crate::model::kind::{BoardOrder, GenerateError, Kind};
use crate::model::random::Random;
use crate::model::switch::Switch;
use crate::model::switches::Switches;
use std::fmt;
use std::ops::RangeInclusive;

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Baekjoon 19236: the highest score.
    TeenageShark,
    /// Baekjoon 16236: the least time.
    BabyShark,
}

impl GameKind {
    /// Every game.
    pub const ALL: &'static [GameKind] = &[GameKind::TeenageShark, GameKind::BabyShark];

    /// Its name in scenarios and on the command line.
    pub fn name(self) -> &'static str {
        with_kind!(self, K => K::NAME)
    }

    /// The game that has this [`name`](GameKind::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// The game in one line.
    pub fn summary(self) -> &'static str {
        with_kind!(self, K => K::SUMMARY)
    }

    /// Which totals are better.
    pub fn goal(self) -> Goal {
        with_kind!(self, K => K::GOAL)
    }

    /// How long a side of a board may be.
    pub fn sides(self) -> RangeInclusive<usize> {
        with_kind!(self, K => K::SIDES).expect("both sharks swim on grids")
    }

    /// The rules that can be changed.
    pub fn switches(self) -> Vec<Switch> {
        with_kind!(self, K => <K as Kind>::Rules::switches())
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A board that has passed its game's checks. It displays as the judge's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Layout);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    Teenage(teenage::Board),
    Baby(baby::Board),
}

impl Board {
    /// A random board on which the shark has something to do. The same arguments give the same board in every release.
    ///
    /// `fish` is for Baby Shark, where it defaults to a third of the cells. A Teenage Shark board is always full.
    pub fn generate(
        game: GameKind,
        rows: usize,
        cols: usize,
        fish: Option<usize>,
        seed: u64,
    ) -> Result<Self, GenerateError> {
        let order = BoardOrder::new(Some((rows, cols)), fish);
        with_kind!(game, K => K::generate(&order, &mut Random::new(seed)).map(Board::from))
    }

    /// The game that it belongs to.
    pub fn game(&self) -> GameKind {
        match self.0 {
            Layout::Teenage(_) => GameKind::TeenageShark,
            Layout::Baby(_) => GameKind::BabyShark,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        match &self.0 {
            Layout::Teenage(board) => (board.rows, board.cols),
            Layout::Baby(board) => (board.rows, board.cols),
        }
    }

    /// How many fish it holds.
    pub fn fish(&self) -> usize {
        match &self.0 {
            Layout::Teenage(board) => board.fish.len(),
            Layout::Baby(board) => board.fish(),
        }
    }
}

impl From<teenage::Board> for Board {
    fn from(board: teenage::Board) -> Self {
        Board(Layout::Teenage(board))
    }
}

impl From<baby::Board> for Board {
    fn from(board: baby::Board) -> Self {
        Board(Layout::Baby(board))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Layout::Teenage(board) => board.fmt(f),
            Layout::Baby(board) => board.fmt(f),
        }
    }
}
