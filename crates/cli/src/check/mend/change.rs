//! One small change of a source file.

use std::ops::Range;

/// How soon a change is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Odds {
    Likely,
    Fair,
    Long,
    Remote,
}

#[derive(Clone, Debug)]
pub(super) struct Change {
    pub(super) span: Range<usize>,
    pub(super) replacement: String,
    pub(super) odds: Odds,
}

impl Change {
    pub(super) fn new(span: Range<usize>, replacement: impl Into<String>, odds: Odds) -> Self {
        Change { span, replacement: replacement.into(), odds }
    }

    /// A part of `text` that holds the change, as it is afterwards.
    pub(super) fn applied_within(&self, text: &str, part: Range<usize>) -> String {
        [&text[part.start..self.span.start], &self.replacement, &text[self.span.end..part.end]].concat()
    }

    pub(super) fn applied_to(&self, text: &str) -> String {
        self.applied_within(text, 0..text.len())
    }

    /// The whole lines that it touches.
    pub(super) fn lines_in(&self, text: &str) -> Range<usize> {
        let start = text[..self.span.start].rfind('\n').map_or(0, |at| at + 1);
        start..text[self.span.end..].find(['\r', '\n']).map_or(text.len(), |at| self.span.end + at)
    }
}
