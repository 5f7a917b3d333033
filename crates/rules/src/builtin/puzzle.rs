//! A board joined with its rules.

use crate::builtin::board::{Board, GameKind, Layout};
use crate::games::story::Position;
use crate::games::{baby, teenage};
use crate::model::checking::Examinee;
use crate::model::game::{AnyGame, Visitor};
use crate::model::grid::Cell;
use crate::model::kind::{Instance, Kind};
use crate::model::switch::{Setting, SwitchError};
use crate::model::switches::Switches as _;

/// The setting of every switch of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(pub(crate) Switches);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Switches {
    Teenage(teenage::Rules),
    Baby(baby::Rules),
}

impl Rules {
    /// The rules of the judge's problem: every switch at its default.
    pub fn judge(game: GameKind) -> Self {
        Rules(match game {
            GameKind::TeenageShark => Switches::Teenage(teenage::Rules::JUDGE),
            GameKind::BabyShark => Switches::Baby(baby::Rules::JUDGE),
        })
    }

    /// The game that they are for.
    pub fn game(&self) -> GameKind {
        match self.0 {
            Switches::Teenage(_) => GameKind::TeenageShark,
            Switches::Baby(_) => GameKind::BabyShark,
        }
    }

    /// Changes one switch. [`GameKind::switches`] lists them.
    pub fn set(&mut self, name: &str, value: &Setting) -> Result<(), SwitchError> {
        match &mut self.0 {
            Switches::Teenage(rules) => rules.set(name, value),
            Switches::Baby(rules) => rules.set(name, value),
        }
    }

    /// Every switch with its value.
    pub fn settings(&self) -> Vec<(&'static str, Setting)> {
        match &self.0 {
            Switches::Teenage(rules) => rules.settings(),
            Switches::Baby(rules) => rules.settings(),
        }
    }

    /// The switches that differ from the judge's rules.
    pub fn changes(&self) -> Vec<(&'static str, Setting)> {
        let judge = Rules::judge(self.game()).settings();
        self.settings().into_iter().filter(|setting| !judge.contains(setting)).collect()
    }
}

/// Why a board and rules do not go together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// They belong to different games.
    #[error("the board is for {0} and the rules are for {1}")]
    DifferentGames(GameKind, GameKind),
    /// The `start` switch names a cell that a board of these rows and columns lacks.
    #[error("`start` is {0}, which is off this {1}×{2} board: rows and columns count from 0")]
    StartOffBoard(Cell, usize, usize),
}

/// A board under rules that fit it: everything that decides an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    rules: Rules,
}

/// A puzzle's parts, known to be of one game.
pub(crate) enum Parts<'a> {
    Teenage(&'a teenage::Board, &'a teenage::Rules),
    Baby(&'a baby::Board, &'a baby::Rules),
}

impl Puzzle {
    /// Joins a board and rules.
    pub fn new(board: Board, rules: Rules) -> Result<Self, PuzzleError> {
        if board.game() != rules.game() {
            return Err(PuzzleError::DifferentGames(board.game(), rules.game()));
        }
        let (rows, cols) = board.size();
        match rules.0 {
            Switches::Teenage(teenage::Rules { start, .. }) if start.row >= rows || start.col >= cols => {
                Err(PuzzleError::StartOffBoard(start, rows, cols))
            }
            _ => Ok(Puzzle { board, rules }),
        }
    }

    /// The board under the judge's rules.
    pub fn judge(board: Board) -> Self {
        Puzzle { rules: Rules::judge(board.game()), board }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The game.
    pub fn game(&self) -> GameKind {
        self.board.game()
    }

    /// The start state, to play by hand.
    pub fn position(&self) -> Position {
        match self.parts() {
            Parts::Teenage(board, rules) => Position::new(teenage::Play::start(board, rules)),
            Parts::Baby(board, rules) => Position::new(baby::Play::start(board, rules)),
        }
    }

    /// The puzzle, for questions to its game's examiner.
    pub(crate) fn examinee(&self) -> Box<dyn Examinee> {
        let fit = "`Puzzle::new` refuses rules that do not fit";
        match self.parts() {
            Parts::Teenage(board, rules) => {
                Box::new(Instance::<teenage::TeenageShark>::new(board.clone(), *rules).expect(fit))
            }
            Parts::Baby(board, rules) => Box::new(Instance::<baby::BabyShark>::new(board.clone(), *rules).expect(fit)),
        }
    }

    pub(crate) fn parts(&self) -> Parts<'_> {
        match (&self.board.0, &self.rules.0) {
            (Layout::Teenage(board), Switches::Teenage(rules)) => Parts::Teenage(board, rules),
            (Layout::Baby(board), Switches::Baby(rules)) => Parts::Baby(board, rules),
            _ => unreachable!("`Puzzle::new` refuses parts of different games"),
        }
    }
}

impl AnyGame for Puzzle {
    fn accept<V: Visitor>(&self, visitor: V) -> V::Output {
        match self.parts() {
            Parts::Teenage(board, rules) => teenage::TeenageShark::accept(board, rules, visitor),
            Parts::Baby(board, rules) => baby::BabyShark::accept(board, rules, visitor),
        }
    }
}
