//! Reading a board from text as people paste it: lines become tokens, tokens become rows, rows become a board.

mod layout;
mod lex;

use crate::builtin::board::{Board, GameKind};
use crate::games::{baby, teenage};
use layout::Block;
pub(crate) use lex::Token;
use std::ops::Range;

/// A board, and what was left out to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// Text that was no part of it, in order.
    pub skipped: Vec<Skipped>,
}

/// Text that may hold boards. It is split into tokens once, however many games look at it.
pub struct Text<'a>(&'a str);

impl<'a> Text<'a> {
    /// Wraps `text`.
    pub fn new(text: &'a str) -> Self {
        Text(text)
    }

    /// The text as it was given.
    pub fn as_str(&self) -> &'a str {
        self.0
    }
}

/// How much a text looks like the board of some game. Later is likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Likeness {
    /// Nothing suggests this game.
    None,
    /// It reads as a board of this game.
    Valid,
}

/// The boards in a text, and what was left out to read them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<B> {
    /// At least one board.
    pub boards: Vec<B>,
    /// Text that was no part of any, in order.
    pub skipped: Vec<Skipped>,
}

impl<B> Found<B> {
    /// A text that is one board and nothing else.
    pub fn one(board: B) -> Self {
        Found { boards: vec![board], skipped: Vec::new() }
    }

    /// The same, with each board converted.
    pub fn map<C>(self, convert: impl FnMut(B) -> C) -> Found<C> {
        Found { boards: self.boards.into_iter().map(convert).collect(), skipped: self.skipped }
    }
}

/// Text that was no part of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its bytes in the input.
    pub span: Range<usize>,
}

/// Why text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ReadError {
    /// The bytes of the input that are the cause.
    pub span: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
}

impl ReadError {
    /// Blames these bytes of the text.
    pub fn new(span: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        ReadError { span, message: message.into(), help: help.into() }
    }
}

/// The bytes from a row's first token to its last.
pub(crate) fn span_of(row: &[Token]) -> Range<usize> {
    row.first().map_or(0, |token| token.span.start)..row.last().map_or(0, |token| token.span.end)
}

pub(crate) fn read(text: &str, game: Option<GameKind>) -> Result<Reading, ReadError> {
    let block = layout::find(text)?;
    let board = match &block.rows[..] {
        [line] => one_line(block.size.iter().chain(line).cloned().collect(), game),
        _ => many_lines(&block, game),
    };
    match (board, block.damaged_row) {
        (Ok(board), None) => Ok(Reading { board, skipped: block.skipped }),
        (Err(error), None) => Err(error),
        // A square board is complete in itself. Any other may have lost a row to a stray letter.
        (Ok(board), Some(damage)) if board.size().0 == board.size().1 && !damage.full_width => {
            Ok(Reading { board, skipped: block.skipped })
        }
        (_, Some(damage)) => Err(damage.error),
    }
}

fn validate(game: GameKind, rows: &[Vec<Token>]) -> Result<Board, ReadError> {
    match game {
        GameKind::TeenageShark => teenage::Board::from_rows(rows).map(Board::from),
        GameKind::BabyShark => baby::Board::from_rows(rows).map(Board::from),
    }
}

fn numbers_per_cell(game: GameKind) -> usize {
    if game == GameKind::TeenageShark { 2 } else { 1 }
}

/// All on one line, the board is a square.
fn one_line(numbers: Vec<Token>, game: Option<GameKind>) -> Result<Board, ReadError> {
    let mut errors = Vec::new();
    for (kind, sized) in [(GameKind::BabyShark, true), (GameKind::BabyShark, false), (GameKind::TeenageShark, false)] {
        let cells = &numbers[usize::from(sized)..];
        let side = (cells.len() / numbers_per_cell(kind)).isqrt();
        let width = side * numbers_per_cell(kind);
        let fits = side >= 2 && side * width == cells.len() && (!sized || numbers[0].value as usize == side);
        if fits && game.is_none_or(|game| game == kind) {
            match validate(kind, &cells.chunks(width).map(<[Token]>::to_vec).collect::<Vec<_>>()) {
                Ok(board) => return Ok(board),
                Err(error) => errors.push(error),
            }
        }
    }
    Err(errors.into_iter().next().unwrap_or_else(|| {
        ReadError::new(
            span_of(&numbers),
            format!("these {} numbers do not make a square board", numbers.len()),
            "on one line, baby-shark takes N×N numbers, with or without N before them, and teenage-shark takes N×N pairs",
        )
    }))
}

fn many_lines(block: &Block, game: Option<GameKind>) -> Result<Board, ReadError> {
    let rows = &block.rows;
    let size = block.size.as_ref().map(|size| size.value as usize);
    layout::check_widths(rows, size)?;
    let (height, width) = (rows.len(), rows[0].len());
    let kind = game.unwrap_or_else(|| guess(rows, size));
    let cols = width / numbers_per_cell(kind);

    let second_board = height >= cols + 2 && cols >= 2 && validate(kind, &rows[..cols]).is_ok();
    let second_board = second_board.then(|| layout::second_board(&rows[cols]));
    if let Some(token) = block.size.as_ref().filter(|_| size != Some(height) || size != Some(cols)) {
        let size = token.value as usize;
        return Err(match second_board {
            Some(error) if size == cols && validate(kind, &rows[cols..]).is_ok() => error,
            _ => ReadError::new(
                token.span.clone(),
                format!("the size line says {size}, but the board has {height} rows of {cols}"),
                match height.cmp(&size) {
                    std::cmp::Ordering::Less if cols == size => "a row is missing: paste the whole board",
                    _ => "correct the size or the rows; a board that is not square has no size line",
                },
            ),
        });
    }
    let board = validate(kind, rows).map_err(|error| second_board.unwrap_or(error))?;
    if kind == GameKind::BabyShark && height != width {
        if game.is_none() {
            return Err(ReadError::new(
                span_of(&rows[height - 1]),
                format!("the board ends here with {height} rows of {width}, so it is not square"),
                "add what is missing, or pass --game baby-shark if the rectangle is meant",
            ));
        }
        // Under a square this is the answer. Under a rectangle it may as well be the start of another row.
        if let Some(stray) = &block.number_below {
            return Err(layout::wrong_width(std::slice::from_ref(stray), width));
        }
    }
    Ok(board)
}

/// The game that the rows are valid for, or else the one whose complaint will make the most sense.
fn guess(rows: &[Vec<Token>], size: Option<usize>) -> GameKind {
    let (height, width) = (rows.len(), rows[0].len());
    let square = height == width;
    let fish_numbers = || rows.iter().flat_map(|row| row.iter().step_by(2));
    let teenage = if square && validate(GameKind::BabyShark, rows).is_ok() {
        false
    } else if validate(GameKind::TeenageShark, rows).is_ok() || rows.iter().flatten().any(|token| token.arrow) {
        true
    } else if let Some(size) = size {
        width == 2 * size && height == size
    } else {
        let zeros = fish_numbers().filter(|token| token.value == 0).count();
        let large = fish_numbers().filter(|token| token.value > 9).count();
        large > zeros.max(usize::from(square)) || (!square && width % 2 == 0 && zeros == 0 && width <= 8)
    };
    if teenage { GameKind::TeenageShark } else { GameKind::BabyShark }
}
