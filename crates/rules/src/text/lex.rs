//! Splitting one line into numbers and words.

use crate::games::teenage::Direction;
use std::ops::Range;

/// A number, or an arrow that stands for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    /// Stops at `u32::MAX`, which no game accepts.
    pub(crate) value: u32,
    pub(crate) arrow: bool,
    pub(crate) span: Range<usize>,
    /// How many brackets close between it and the next token.
    pub(super) closes: u8,
}

#[derive(Debug, Default)]
pub(super) struct Line {
    /// Without the white space around it.
    pub(super) span: Range<usize>,
    pub(super) numbers: Vec<Token>,
    pub(super) words: Vec<Range<usize>>,
    /// A name before the numbers, as in `board = [` or `input:`.
    pub(super) label: Option<Range<usize>>,
    /// Whether it starts with the leader of a one-line comment.
    pub(super) commented: bool,
    /// Whether it starts with a digit and has more digits than letters, as a row with a slip of the finger does.
    pub(super) numeric: bool,
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' | '\u{FE0E}' | '\u{FE0F}' | '\u{1A}')
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn is_separator(c: char) -> bool {
    is_space(c) || ",;|[](){}\"'`，".contains(c)
}

fn digit(c: char) -> Option<u32> {
    match c {
        '０'..='９' => Some(c as u32 - '０' as u32),
        _ => c.to_digit(10),
    }
}

/// The lines of `text` that hold more than white space.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line> {
    let mut start = 0;
    text.split_inclusive(['\n', '\r', '\u{2028}', '\u{85}']).filter_map(move |raw| {
        let trimmed = raw.trim_start_matches(is_space);
        let offset = start + raw.len() - trimmed.len();
        start += raw.len();
        let trimmed = trimmed.trim_end_matches(is_space);
        (!trimmed.is_empty()).then(|| line(trimmed, offset))
    })
}

fn line(text: &str, offset: usize) -> Line {
    let body = text.trim_start_matches(|c| "#/*>%".contains(c) || is_space(c));
    let body = body.strip_prefix("-- ").unwrap_or(body);
    let start = offset + text.len() - body.len();
    let body = body.trim_end_matches("*/");
    let commented = ["#", "//", "%", "-- "].iter().any(|leader| text.starts_with(leader));
    let numeric = body.starts_with(char::is_numeric)
        && body.matches(char::is_numeric).count() > body.matches(char::is_alphabetic).count();
    let whole = Line { span: offset..offset + text.len(), commented, numeric, ..tokens(body, start) };

    // A label counts only before a row or a bracket, so that `answer: 67` stays a remark.
    let labelled = body.find(['=', ':']).filter(|_| body.starts_with(char::is_alphabetic)).map(|sign| {
        let rest = &body[sign + 1..];
        (sign, rest.trim_start().starts_with(['[', '{', '(']), tokens(rest, start + sign + 1))
    });
    match labelled {
        Some((sign, bracket, rest)) if rest.words.is_empty() && rest.numbers.len() >= if bracket { 2 } else { 4 } => {
            Line { label: Some(start..start + sign + 1), numbers: rest.numbers, words: Vec::new(), ..whole }
        }
        _ => whole,
    }
}

fn tokens(text: &str, offset: usize) -> Line {
    let mut line = Line::default();
    let mut rest = text;
    // Since the last number. Between two numbers, a second comma is a spreadsheet's empty cell.
    let mut commas = 0;
    while let Some(first) = rest.chars().next() {
        let start = offset + text.len() - rest.len();
        let mut length = first.len_utf8();
        commas = if is_separator(first) { commas + usize::from(first == ',') } else { 0 };
        if first == ',' && commas == 2 && rest.contains(char::is_numeric) {
            line.words.push(start..start + length);
        }
        if let Some(direction) = Direction::from_arrow(first) {
            line.numbers.push(Token {
                value: direction.number().into(),
                arrow: true,
                span: start..start + length,
                closes: 0,
            });
        } else if !is_separator(first) {
            // An invisible character inside a number does not split it: people see one number.
            let ends = |c| (is_separator(c) && !is_invisible(c)) || Direction::from_arrow(c).is_some();
            length = rest.find(ends).unwrap_or(rest.len());
            let mut visible = rest[..length].chars().filter(|&c| !is_invisible(c));
            match visible.try_fold(0u32, |value, c| Some(value.saturating_mul(10).saturating_add(digit(c)?))) {
                Some(value) => line.numbers.push(Token { value, arrow: false, span: start..start + length, closes: 0 }),
                None => line.words.push(start..start + length),
            }
        } else if let (Some(last), ']' | ')' | '}') = (line.numbers.last_mut(), first) {
            last.closes = last.closes.saturating_add(1);
        }
        rest = &rest[length..];
    }
    line
}
