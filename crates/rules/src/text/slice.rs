//! Parts of a text that know where they stand, for games that read lines and words.

use super::found::{Doubt, ReadError};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice<'a> {
    pub(crate) text: &'a str,
    /// Its first byte in the whole.
    start: usize,
}

impl<'a> Slice<'a> {
    pub(crate) fn whole(text: &'a str) -> Self {
        Slice { text, start: 0 }
    }

    /// A `part` that was sliced from its text.
    pub(crate) fn part(self, part: &'a str) -> Self {
        Slice { text: part, start: self.start + (part.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    /// Its lines, without the fences that Markdown puts around pasted text.
    pub(crate) fn lines(self) -> impl Iterator<Item = Self> {
        self.text.lines().filter(|line| !line.trim_start().starts_with("```")).map(move |line| self.part(line))
    }

    pub(crate) fn words(self) -> impl Iterator<Item = Self> {
        self.text.split_whitespace().map(move |word| self.part(word))
    }

    /// From the start of one of its parts to the end of another.
    pub(crate) fn between(self, first: Slice, last: Slice) -> Self {
        self.part(&self.text[first.start - self.start..last.span().end - self.start])
    }

    pub(crate) fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    pub(crate) fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// What follows `key:` or `key =`, if that is how it starts, in letters of either case.
    pub(crate) fn value_of(self, key: &str) -> Option<Self> {
        let (name, rest) = self.text.trim_start().split_at_checked(key.len())?;
        let value = rest.trim_start().strip_prefix([':', '='])?;
        name.eq_ignore_ascii_case(key).then(|| self.part(value.trim()))
    }

    pub(crate) fn error(self, message: impl Into<String>, help: impl Into<String>) -> ReadError {
        ReadError::new(self.span(), message, help)
    }

    pub(crate) fn doubt(self, message: impl Into<String>) -> Doubt {
        Doubt { span: self.span(), message: message.into() }
    }

    fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}
