//! The boards that contenders solve.

use crate::Result;
use sharklab::rules::{BoardOrder, Instance, Kind};
use std::path::{Path, PathBuf};

/// Generated boards have the seeds from this one on. Tune on lower seeds, so that these stay unseen.
pub(crate) const FIRST_SEED: u64 = 1_000;

pub(crate) struct Board {
    pub(crate) name: String,
    pub(crate) text: String,
    /// What every contender must answer. Where it is not known, they must agree with each other.
    pub(crate) answer: Option<i64>,
}

impl Board {
    /// A file in `boards/`.
    pub(crate) fn stored(name: &str, answer: Option<i64>) -> Result<Board> {
        let file = PathBuf::from(crate::HOME).join(format!("boards/{name}.txt"));
        Ok(Board { name: name.into(), text: std::fs::read_to_string(file)?, answer })
    }

    /// A file with a board on each line.
    pub(crate) fn each_line_of(file: &Path) -> Result<Vec<Board>> {
        let board = |line: &str| Board { name: line.into(), text: line.into(), answer: None };
        Ok(std::fs::read_to_string(file)?.lines().filter(|line| !line.trim().is_empty()).map(board).collect())
    }

    /// Square boards as `sharklab generate` makes them.
    pub(crate) fn generated<K: Kind>(side: usize, fish: Option<usize>, count: u64) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        for seed in FIRST_SEED..FIRST_SEED + count {
            let puzzle = Instance::<K>::generate(BoardOrder::new(Some((side, side)), fish), seed)?;
            let board = puzzle.board();
            let name = format!("{side}×{side} with {} fish, seed {seed}", K::piece_count(board).unwrap_or(0));
            boards.push(Board { name, text: board.to_string(), answer: None });
        }
        Ok(boards)
    }
}
