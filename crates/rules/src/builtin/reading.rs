//! Reading one board of whichever shark a text is for.

use super::board::{Board, GameKind};
use super::with_kind;
use crate::model::kind::Kind;
use crate::text::{Doubt, ReadError, Skipped, Text};
use std::cmp::Reverse;

/// A board, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// Text that was no part of it, in order.
    pub skipped: Vec<Skipped>,
    /// Text that was read as part of it, and may have been meant otherwise.
    pub doubts: Vec<Doubt>,
}

impl Board {
    /// Reads the judge's text, as people paste it. With no `game`, the board's shape tells which it is.
    ///
    /// It is as lenient as [`Text::boards`], and directions may be arrows. Headings, answers and source code around the
    /// board are skipped, and listed in the result. Nothing is guessed: a board that is short, doubled or invalid is an
    /// error that points at the cause. A Baby Shark board that is not square is read only if `game` asks for it.
    ///
    /// [`Kind::find_boards`] reads a text that may hold several boards.
    pub fn read(text: &str, game: Option<GameKind>) -> Result<Reading, ReadError> {
        let text = Text::new(text);
        let reader = game.unwrap_or_else(|| likeliest_game(&text));
        let mut found = with_kind!(reader, K => K::find_boards(&text, game.is_some())?.map(Board::from));
        let skipped = std::mem::take(&mut found.skipped);
        let doubts = std::mem::take(&mut found.doubts);
        Ok(Reading { board: found.only()?, skipped, doubts })
    }
}

fn likeliest_game(text: &Text) -> GameKind {
    let likeliest = GameKind::ALL.iter().min_by_key(|&&game| Reverse(with_kind!(game, K => K::likeness(text))));
    *likeliest.expect("there are two games")
}
