//! What comes of reading a text.

use std::ops::Range;

/// The boards in a text, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<B> {
    /// At least one board, in the order of the text.
    pub boards: Vec<B>,
    /// Text that was no part of any, in order.
    pub skipped: Vec<Skipped>,
    /// Text that was read as part of a board, and may have been meant otherwise.
    pub doubts: Vec<Doubt>,
    /// The bytes of the second board's first row.
    pub(super) second_board: Option<Range<usize>>,
}

impl<B> Found<B> {
    /// A text that is one board and nothing else.
    pub fn one(board: B) -> Self {
        Found::all(vec![board])
    }

    /// A text that is these boards, of which there is at least one, and nothing else.
    pub fn all(boards: Vec<B>) -> Self {
        Found { boards, skipped: Vec::new(), doubts: Vec::new(), second_board: None }
    }

    /// The same, with each board converted.
    pub fn map<C>(self, convert: impl FnMut(B) -> C) -> Found<C> {
        let Found { boards, skipped, doubts, second_board } = self;
        Found { boards: boards.into_iter().map(convert).collect(), skipped, doubts, second_board }
    }

    /// The board, where there may be only one. A second board is an error that points at it.
    pub fn only(mut self) -> Result<B, ReadError> {
        match self.boards.pop() {
            Some(board) if self.boards.is_empty() => Ok(board),
            _ => {
                let place = self.second_board.unwrap_or_default();
                Err(ReadError::new(place, "a second board starts here", "keep one board here, and move the others"))
            }
        }
    }
}

/// Text that was no part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its bytes in the input.
    pub span: Range<usize>,
}

/// Text that was read as part of a board, and may have been meant otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Its bytes in the input.
    pub span: Range<usize>,
    /// How it was read, and what to do if that is wrong.
    pub message: String,
}

/// How much a text looks like the board of some game. Later is likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Likeness {
    /// Nothing suggests this game.
    None,
    /// It could be a damaged board of this game.
    Possible,
    /// It is a damaged board with marks of this game, whose error will therefore make the most sense.
    Likely,
    /// It reads as a board of this game.
    Valid,
    /// It has marks that only this game's texts have, although another game might find a board among its numbers.
    Certain,
}

/// A file that a text names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    /// One name for the file, however it was reached.
    pub name: String,
    /// What it holds.
    pub text: String,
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
    /// The file that `span` is of, if that is not the input but one that it names.
    pub file: Option<Box<NamedFile>>,
}

impl ReadError {
    /// Blames these bytes of the text.
    pub fn new(span: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        ReadError { span, message: message.into(), help: help.into(), file: None }
    }

    /// The same, where the bytes are those of a file that the input names.
    pub fn in_file(self, file: NamedFile) -> Self {
        ReadError { file: Some(Box::new(file)), ..self }
    }
}
