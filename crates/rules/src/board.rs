//! A valid board of either game.

use crate::game::Goal;
use crate::random::Random;
use crate::switch::Switch;
use crate::text::{self, ReadError, Reading};
use crate::{baby, teenage};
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
        match self {
            GameKind::TeenageShark => "teenage-shark",
            GameKind::BabyShark => "baby-shark",
        }
    }

    /// The game that has this [`name`](GameKind::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// The game in one line.
    pub fn summary(self) -> &'static str {
        match self {
            GameKind::TeenageShark => "Baekjoon 19236: eat along a line while the fish swim, for the top score",
            GameKind::BabyShark => "Baekjoon 16236: eat every smaller fish and grow, in the least time",
        }
    }

    /// Which totals are better.
    pub fn goal(self) -> Goal {
        match self {
            GameKind::TeenageShark => Goal::Maximise,
            GameKind::BabyShark => Goal::Minimise,
        }
    }

    /// How long a side of a board may be.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            GameKind::TeenageShark => 2..=15,
            GameKind::BabyShark => 2..=256,
        }
    }

    /// The rules that can be changed.
    pub fn switches(self) -> Vec<Switch> {
        match self {
            GameKind::TeenageShark => teenage::Rules::switches(),
            GameKind::BabyShark => baby::Rules::switches(),
        }
    }

    /// Says why the game has no board of this size, if it has none.
    pub(crate) fn check_size(self, rows: usize, cols: usize) -> Result<(), String> {
        let sides = self.sides();
        if sides.contains(&rows) && sides.contains(&cols) {
            return Ok(());
        }
        Err(format!("a {self} board has sides of {} to {}, and this one is {rows}×{cols}", sides.start(), sides.end()))
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why no such board can be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GenerateError(pub(crate) String);

/// A board that has passed its game's checks. It displays as the judge's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Layout);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    Teenage(teenage::Board),
    Baby(baby::Board),
}

impl Board {
    /// Reads the judge's text, as people paste it. With no `game`, the board's shape tells which it is.
    ///
    /// Numbers may be parted by any white space, commas or brackets, stand behind comment leaders, or share one line.
    /// Directions may be arrows. The size line is optional. Headings above and an answer below are skipped, and listed
    /// in the result. Nothing is guessed: a board that is short, doubled or invalid is an error that points at the
    /// cause. A Baby Shark board that is not square is read only if `game` asks for it.
    pub fn read(text: &str, game: Option<GameKind>) -> Result<Reading, ReadError> {
        text::read(text, game)
    }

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
        game.check_size(rows, cols).map_err(GenerateError)?;
        let (random, cells) = (&mut Random::new(seed), rows * cols);
        match (game, fish) {
            (GameKind::TeenageShark, Some(fish)) if fish != cells => {
                Err(GenerateError(format!("a {game} board has a fish in every cell: {cells} here, not {fish}")))
            }
            (GameKind::TeenageShark, _) => Ok(teenage::generate::lasting(rows, cols, random).into()),
            (GameKind::BabyShark, Some(fish)) if fish >= cells => Err(GenerateError(format!(
                "a {rows}×{cols} board has room for {} fish beside the shark, not {fish}",
                cells - 1
            ))),
            (GameKind::BabyShark, _) => {
                Ok(baby::generate::lively(rows, cols, fish.unwrap_or(cells.div_ceil(3)), random).into())
            }
        }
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
