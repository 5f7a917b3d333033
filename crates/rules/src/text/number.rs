//! The entries of a row.

use std::ops::Range;

/// An entry of a row: a whole number, or an arrow that stands for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub(super) written: Written,
    pub(super) span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Digits(u32),
    Arrow(char),
}

impl Number {
    /// Its value, unless it is an arrow. A larger one than `u32::MAX` is given as `u32::MAX`.
    pub fn value(&self) -> Option<u32> {
        match self.written {
            Written::Digits(value) => Some(value),
            Written::Arrow(_) => None,
        }
    }

    /// The arrow, if it is one: one of `← ↑ → ↓ ↖ ↗ ↘ ↙ ⬅ ⬆ ➡ ⬇`.
    pub fn arrow(&self) -> Option<char> {
        match self.written {
            Written::Digits(_) => None,
            Written::Arrow(arrow) => Some(arrow),
        }
    }

    /// Its bytes in the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The bytes from the first number of `rows` to the last.
    pub fn span_of(rows: &[&[Number]]) -> Range<usize> {
        let first = rows.first().and_then(|row| row.first());
        let last = rows.last().and_then(|row| row.last());
        first.map_or(0, |number| number.span.start)..last.map_or(0, |number| number.span.end)
    }

    /// Whether its value is `count`.
    pub(super) fn is(&self, count: usize) -> bool {
        self.value().is_some_and(|value| value as usize == count)
    }
}

/// Whether `numbers` are `first`, `first + 1` and so on, as the labels of a table's columns are.
pub(super) fn count_up<'a>(numbers: impl IntoIterator<Item = &'a Number>, first: usize) -> bool {
    numbers.into_iter().enumerate().all(|(index, number)| number.is(first + index))
}
