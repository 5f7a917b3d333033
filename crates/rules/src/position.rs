//! Playing a puzzle one move at a time.

use crate::game::Value;
use crate::grid::Cell;
use crate::probe::mistake::Quirk;
use crate::puzzle::{Parts, Puzzle};
use crate::scene::Scene;
use crate::switch::listed;
use crate::{baby, teenage};
use serde::{Deserialize, Serialize};

/// A move: one fish eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Meal {
    /// The fish's row.
    pub row: usize,
    /// The fish's column.
    pub col: usize,
    /// The fish's number in Teenage Shark, or its size in Baby Shark.
    pub fish: u32,
    /// The points that it scores, or the seconds that it takes.
    pub value: Value,
}

impl Meal {
    pub(crate) fn new(cell: Cell, fish: u32, value: Value) -> Self {
        Meal { row: cell.row, col: cell.col, fish, value }
    }

    /// Where the fish is.
    pub fn cell(&self) -> Cell {
        Cell::new(self.row, self.col)
    }
}

/// Why the shark cannot eat at a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(String);

/// A state with its total, which can list its moves, play them and tell what happens.
///
/// Moves have the same order as in search, so a plan of move indices replays here.
#[derive(Clone)]
pub struct Position(pub(crate) Play);

#[derive(Clone)]
pub(crate) enum Play {
    Teenage(Box<teenage::Play>),
    Baby(Box<baby::Play>),
}

impl Position {
    pub(crate) fn start(puzzle: &Puzzle, quirk: Option<Quirk>) -> Self {
        Position(match puzzle.parts() {
            Parts::Teenage(board, rules) => Play::Teenage(Box::new(teenage::Play::start(board, rules, quirk))),
            Parts::Baby(board, rules) => Play::Baby(Box::new(baby::Play::start(board, rules, quirk))),
        })
    }

    /// The score or the time so far.
    pub fn total(&self) -> Value {
        match &self.0 {
            Play::Teenage(play) => play.total,
            Play::Baby(play) => play.total,
        }
    }

    /// The legal moves, in order. The game is over if there are none.
    pub fn moves(&self) -> &[Meal] {
        match &self.0 {
            Play::Teenage(play) => &play.moves,
            Play::Baby(play) => &play.moves,
        }
    }

    /// Plays the move at `index` of [`moves`](Position::moves) and returns it. Does nothing if there is no such move.
    pub fn play(&mut self, index: usize) -> Option<Meal> {
        let meal = *self.moves().get(index)?;
        match &mut self.0 {
            Play::Teenage(play) => play.eat(meal),
            Play::Baby(play) => play.eat(meal),
        }
        Some(meal)
    }

    /// The index of the move that eats at `cell`, or the reason why there is none.
    pub fn find(&self, cell: Cell) -> Result<usize, IllegalMove> {
        self.moves().iter().position(|meal| meal.cell() == cell).ok_or_else(|| {
            let reason = match &self.0 {
                Play::Teenage(play) => play.why_not(cell),
                Play::Baby(play) => play.why_not(cell),
            };
            IllegalMove(match self.moves() {
                [] => format!("{reason}; the game is over"),
                moves => format!("{reason}; the shark can eat at {}", some_cells(moves, "or")),
            })
        })
    }

    /// The board just after the last meal, or at the start.
    pub fn arrival(&self) -> Scene {
        match &self.0 {
            Play::Teenage(play) => play.arrival(),
            Play::Baby(play) => play.arrival(),
        }
    }

    /// Each single fish step between the last meal and the next. Baby Shark has none.
    pub fn fish_steps(&self) -> Vec<Scene> {
        match &self.0 {
            Play::Teenage(play) => play.fish_steps(),
            Play::Baby(_) => Vec::new(),
        }
    }

    /// What the shark can eat next. Given the index of the move that it makes, Baby Shark adds the route and the reason.
    pub fn outlook(&self, chosen: Option<usize>) -> Scene {
        match &self.0 {
            Play::Teenage(play) => play.outlook(),
            Play::Baby(play) => play.outlook(chosen.and_then(|index| play.moves.get(index).copied())),
        }
    }
}

/// The cells of the first few meals, in words.
pub(crate) fn some_cells(meals: &[Meal], conjunction: &str) -> String {
    const SHOWN: usize = 8;
    let more = (meals.len() > SHOWN).then(|| format!("{} more", meals.len() - SHOWN));
    listed(meals.iter().take(SHOWN).map(|meal| meal.cell().to_string()).chain(more), conjunction)
}
