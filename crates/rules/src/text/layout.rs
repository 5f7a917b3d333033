//! Joining phrases into rows, and rows into runs.

use super::format::Format;
use super::number::Number;
use super::phrase::{Lexed, Line, Phrase};
use std::ops::Range;

/// The fewest numbers that make a board.
const SMALLEST_BOARD: usize = 4;

/// The rows of a text that most look like a board, whether they are one or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outline<'a> {
    /// At least one row. They may differ in length.
    pub rows: Vec<&'a [Number]>,
    /// The value of a lone number above them.
    pub size: Option<u32>,
}

/// A text as one game sees it.
pub(super) struct Layout<'a> {
    pub(super) lexed: &'a Lexed,
    pub(super) format: Format,
    /// What the text holds, in order. Words that share a line with a row are left out.
    pub(super) items: Vec<Item<'a>>,
    /// The stretches of `items` that are rows which belong together.
    pub(super) runs: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ItemKind {
    /// Two or more numbers.
    Row,
    /// A size, a count, an answer, or what is left of a row.
    LoneNumber,
    /// Numbers with a word among them.
    DamagedRow,
    /// A line with none of the above.
    Remark,
}

#[derive(Clone)]
pub(super) struct Item<'a> {
    pub(super) kind: ItemKind,
    /// Its part of [`Lexed::numbers`].
    numbers: Range<usize>,
    /// Its first phrase.
    pub(super) phrase: &'a Phrase,
    /// The words just before it on its line, as in `board = [`.
    pub(super) label: Option<&'a Phrase>,
    pub(super) is_commented: bool,
    /// Whether a blank line or a label comes before it, so that a board may start here.
    pub(super) follows_gap: bool,
}

impl Item<'_> {
    /// How many numbers and words it has.
    pub(super) fn width(&self) -> usize {
        self.numbers.len() + self.phrase.words
    }

    /// The bytes to blame if it should have been numbers.
    pub(super) fn first_word(&self) -> Range<usize> {
        let phrase = if self.phrase.words > 0 { self.phrase } else { self.label.unwrap_or(self.phrase) };
        if phrase.words > 0 { phrase.first_word.clone() } else { phrase.span.clone() }
    }

    /// Whether this row belongs with the row before it. Labelled rows do, as in `vec![1, 0]` under `vec![0, 9]`.
    fn continues(&self, above: &Item) -> bool {
        let labels_agree = match (above.label, self.label) {
            (None, None) => true,
            (None, Some(_)) => false,
            (Some(_), _) => above.width() == self.width(),
        };
        above.kind == ItemKind::Row && above.is_commented == self.is_commented && labels_agree
    }
}

impl<'a> Layout<'a> {
    pub(super) fn new(lexed: &'a Lexed, format: Format) -> Self {
        let mut layout = Layout { lexed, format, items: Vec::new(), runs: Vec::new() };
        for line in &lexed.lines {
            layout.add_line(line);
        }
        if layout.items.iter().all(|item| item.kind != ItemKind::Row) {
            layout.join_column();
        }
        layout.find_runs();
        layout
    }

    pub(super) fn numbers(&self, item: &Item) -> &'a [Number] {
        &self.lexed.numbers[item.numbers.clone()]
    }

    /// The rows among these items.
    pub(super) fn rows(&self, items: Range<usize>) -> Vec<&'a [Number]> {
        self.items[items].iter().map(|item| self.numbers(item)).collect()
    }

    /// The item before the item `index`.
    pub(super) fn above(&self, index: usize) -> Option<&Item<'a>> {
        index.checked_sub(1).map(|above| &self.items[above])
    }

    /// The lone number before the item `index`.
    pub(super) fn number_above(&self, index: usize) -> Option<&'a Number> {
        let above = self.above(index)?;
        (above.kind == ItemKind::LoneNumber).then(|| &self.numbers(above)[0])
    }

    /// How many numbers these items have.
    pub(super) fn count(&self, items: Range<usize>) -> usize {
        self.items[items].iter().map(Item::width).sum()
    }

    /// The first of the runs with the most numbers, by its place in `runs`.
    pub(super) fn largest_run(&self) -> Option<usize> {
        (0..self.runs.len()).rev().max_by_key(|&run| self.count(self.runs[run].clone()))
    }

    pub(super) fn outline(&self) -> Option<Outline<'a>> {
        let run = self.runs[self.largest_run()?].clone();
        let size = self.number_above(run.start).and_then(Number::value);
        Some(Outline { rows: self.rows(run), size })
    }

    /// Adds the rows and lone numbers of a line, or else one remark.
    fn add_line(&mut self, line: &Line) {
        let phrases = &self.lexed.phrases[line.phrases.clone()];
        let first_item = self.items.len();
        let mut label = None;
        let mut previous: Option<&Phrase> = None;
        for phrase in phrases {
            let kind = kind_of(phrase, label.is_some());
            if kind == ItemKind::Remark {
                label = Some(phrase);
            } else if label.is_none() && previous.is_some_and(|previous| self.are_one_row(previous, phrase)) {
                let row = self.items.last_mut().expect("the phrase before made an item");
                row.kind = ItemKind::Row;
                row.numbers.end = phrase.numbers.end;
            } else {
                let follows_gap = label.is_some() || (line.follows_blank && self.items.len() == first_item);
                let numbers = phrase.numbers.clone();
                let is_commented = line.is_commented;
                self.items.push(Item { kind, numbers, phrase, label: label.take(), is_commented, follows_gap });
            }
            previous = Some(phrase);
        }
        if self.items.len() == first_item {
            self.items.push(Item {
                kind: ItemKind::Remark,
                numbers: 0..0,
                phrase: &phrases[0],
                label: None,
                is_commented: line.is_commented,
                follows_gap: line.follows_blank,
            });
        }
    }

    /// Whether two neighbouring phrases are parts of one row, as the cells `(7, 6), (2, 3)` are.
    fn are_one_row(&self, left: &Phrase, right: &Phrase) -> bool {
        let are_cells = left.numbers.len().max(right.numbers.len()) <= self.format.numbers_per_cell;
        let are_parted = right.before.ends_row() || (right.before.parts_siblings() && !are_cells);
        left.words == 0 && right.words == 0 && !are_parted
    }

    /// One number to a line is what a program that reads numbers would take for one line of them.
    fn join_column(&mut self) {
        let Some(first) = self.items.iter().position(|item| item.kind == ItemKind::LoneNumber) else { return };
        let first_number = self.items[first].numbers.start;
        let mut count = 0;
        for item in &self.items[first..] {
            if item.kind != ItemKind::LoneNumber || item.numbers.start != first_number + count {
                break;
            }
            count += 1;
        }
        if count >= SMALLEST_BOARD {
            self.items.drain(first + 1..first + count);
            self.items[first].kind = ItemKind::Row;
            self.items[first].numbers.end = first_number + count;
        }
    }

    fn find_runs(&mut self) {
        for (index, item) in self.items.iter().enumerate() {
            if item.kind != ItemKind::Row {
                continue;
            }
            match self.runs.last_mut() {
                Some(run) if item.continues(&self.items[index - 1]) => run.end += 1,
                _ => self.runs.push(index..index + 1),
            }
        }
    }
}

/// What a phrase would be as an item.
///
/// After a label, a few numbers are only a remark, as in `answer: 67` and `int sea[4][4]`. A list or a string of them
/// is not, since a board may start so.
fn kind_of(phrase: &Phrase, is_labelled: bool) -> ItemKind {
    let stands_alone = match phrase.numbers.len() {
        _ if !is_labelled || phrase.entries() >= SMALLEST_BOARD => true,
        1 if phrase.words == 0 => phrase.before.starts_string(),
        _ => phrase.before.starts_literal(),
    };
    if !stands_alone || (phrase.words > 0 && !phrase.is_damaged_row) {
        ItemKind::Remark
    } else if phrase.is_damaged_row {
        ItemKind::DamagedRow
    } else if phrase.numbers.len() == 1 {
        ItemKind::LoneNumber
    } else {
        ItemKind::Row
    }
}
