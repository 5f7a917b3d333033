//! A text as lines of phrases, which is all that any game needs to know of it.

use super::number::Number;
use std::ops::Range;

/// The numbers, phrases and lines of a text, each in order.
#[derive(Default)]
pub(super) struct Lexed {
    pub(super) numbers: Vec<Number>,
    pub(super) phrases: Vec<Phrase>,
    pub(super) lines: Vec<Line>,
}

/// A line that holds at least one phrase.
pub(super) struct Line {
    /// Its bytes, without the white space around it.
    pub(super) span: Range<usize>,
    /// Its part of [`Lexed::phrases`].
    pub(super) phrases: Range<usize>,
    /// Whether it starts with the leader of a one-line comment.
    pub(super) is_commented: bool,
    /// Whether the line above is blank, or only punctuation.
    pub(super) follows_blank: bool,
}

/// Numbers and words that no punctuation sets apart. `f(3, [1, 0])` has the phrases `f`, `3` and `1, 0`.
#[derive(Default)]
pub(super) struct Phrase {
    /// The bytes from its first number or word to its last.
    pub(super) span: Range<usize>,
    /// Its part of [`Lexed::numbers`].
    pub(super) numbers: Range<usize>,
    /// The bytes of its first word, which are none if it has no word.
    pub(super) first_word: Range<usize>,
    /// How many words it has.
    pub(super) words: usize,
    /// Whether it has words, and yet looks like a row with a slip of the finger.
    pub(super) is_damaged_row: bool,
    /// What stands between it and the phrase before it, or the start of the line.
    pub(super) before: Punctuation,
}

impl Phrase {
    /// How many numbers and words it has.
    pub(super) fn entries(&self) -> usize {
        self.numbers.len() + self.words
    }
}

/// The marks between two phrases.
#[derive(Clone, Copy, Default)]
pub(super) struct Punctuation {
    pub(super) opening_brackets: u8,
    pub(super) closing_brackets: u8,
    pub(super) quotes: u8,
    /// Whether there is a `\n` or `\r`, as a string in source code has it.
    pub(super) escaped_line_end: bool,
}

impl Punctuation {
    /// Whether the next phrase starts a string, or a line of one.
    pub(super) fn starts_string(self) -> bool {
        self.quotes > 0 || self.escaped_line_end
    }

    /// Whether the next phrase starts a list or a string.
    pub(super) fn starts_literal(self) -> bool {
        self.opening_brackets > 0 || self.starts_string()
    }

    /// Whether one list or string ends and the next begins, as in `], [`. That parts rows, or cells.
    pub(super) fn parts_siblings(self) -> bool {
        self.parts_lists() || self.quotes == 2
    }

    /// Whether one list ends and the next begins.
    pub(super) fn parts_lists(self) -> bool {
        self.closing_brackets > 0 && self.opening_brackets > 0
    }

    /// Whether it parts more than two cells of a row can be parted.
    pub(super) fn ends_row(self) -> bool {
        self.escaped_line_end || self.closing_brackets >= 2 || self.opening_brackets >= 2 || self.quotes % 2 == 1
    }
}
