//! Finding the board's rows among headings, size lines and answers.

use super::lex::{self, Line, Token};
use super::{ReadError, Skipped, span_of};

/// The one run of rows in a text.
pub(super) struct Block {
    pub(super) size: Option<Token>,
    /// Never empty, and no row is.
    pub(super) rows: Vec<Vec<Token>>,
    /// A lone number on the line right after the rows.
    pub(super) number_below: Option<Token>,
    /// A line next to the rows that looks like a row with a typing mistake.
    pub(super) damaged_row: Option<Damage>,
    pub(super) skipped: Vec<Skipped>,
}

pub(super) struct Damage {
    pub(super) error: ReadError,
    /// Whether it has as many entries as a row.
    pub(super) full_width: bool,
}

impl Line {
    fn is_row(&self) -> bool {
        self.words.is_empty() && self.numbers.len() >= 2
    }

    fn lone_number(&self) -> Option<&Token> {
        self.numbers.first().filter(|_| self.words.is_empty() && self.numbers.len() == 1)
    }

    /// Brackets, a fence or a comment leader, and nothing else.
    fn is_decoration(&self) -> bool {
        self.words.is_empty() && self.numbers.is_empty()
    }

    fn looks_like_row(&self) -> bool {
        !self.words.is_empty() && (self.numeric || self.numbers.len() >= 2.max(self.words.len()))
    }

    fn not_a_number(&self) -> ReadError {
        let span = self.words.first().unwrap_or(&self.span).clone();
        ReadError::new(
            span,
            "this is not a number",
            "a row holds only whole numbers from 0; keep remarks above or below the board",
        )
    }
}

pub(super) fn find(text: &str) -> Result<Block, ReadError> {
    let (decorations, mut lines): (Vec<Line>, Vec<Line>) = lex::lines(text).partition(Line::is_decoration);
    if !lines.iter().any(Line::is_row) {
        join_column(&mut lines);
    }
    let (Some(first), Some(last)) = (lines.iter().position(Line::is_row), lines.iter().rposition(Line::is_row)) else {
        return Err(match lines.iter().find(|line| line.looks_like_row()) {
            Some(line) => line.not_a_number(),
            None => ReadError::new(
                lines.first().map_or(0..0, |line| line.span.clone()),
                "there is no board here",
                "a board is at least two rows of at least two numbers, with spaces between them",
            ),
        });
    };
    let width = lines[first].numbers.len();
    if let Some(gap) = (first..last).find(|&index| !lines[index].is_row()) {
        return Err(interruption(&lines[gap..], gap - first, width));
    }

    if let Some(line) = lines[first..=last].iter().find(|line| line.commented)
        && lines[first..=last].iter().any(|line| !line.commented)
    {
        let help = "remove the row, or its comment leader";
        return Err(ReadError::new(line.span.clone(), "this row is commented out, and others are not", help));
    }

    // `# 1` above rows that have no leader numbers an example, unless it is their size.
    let above = first.checked_sub(1).map(|index| &lines[index]);
    let size = above.and_then(|line| {
        let heading = line.commented && !lines[first].commented;
        line.lone_number().filter(|size| !heading || size.value as usize == last + 1 - first).cloned()
    });
    let start = first - usize::from(size.is_some());
    let below = lines.get(last + 1);
    let damaged_row = [above, below].into_iter().flatten().find(|line| line.looks_like_row());
    let damaged_row = damaged_row
        .map(|line| Damage { error: line.not_a_number(), full_width: line.numbers.len() + line.words.len() == width });

    let outside = lines[..start].iter().chain(&lines[last + 1..]).map(|line| line.span.clone());
    let labels = lines[first..=last].iter().filter_map(|line| line.label.clone());
    let fences = decorations.into_iter().map(|line| line.span).filter(|span| text[span.clone()].starts_with("```"));
    let mut skipped: Vec<Skipped> = outside.chain(labels).chain(fences).map(|span| Skipped { span }).collect();
    skipped.sort_by_key(|skipped| skipped.span.start);

    let number_below = below.and_then(Line::lone_number).cloned();
    let mut rows: Vec<Vec<Token>> = lines.drain(first..=last).map(|line| line.numbers).collect();
    if let [line] = &rows[..] {
        rows = split_at_brackets(line);
    }
    Ok(Block { size, rows, number_below, damaged_row, skipped })
}

/// One number to a line is what a program that reads numbers would take for one line of them.
fn join_column(lines: &mut Vec<Line>) {
    let Some(first) = lines.iter().position(|line| line.lone_number().is_some()) else { return };
    let count = lines[first..].iter().take_while(|line| line.lone_number().is_some()).count();
    if count >= 4 {
        let rest: Vec<Token> = lines.drain(first + 1..first + count).flat_map(|line| line.numbers).collect();
        lines[first].numbers.extend(rest);
    }
}

/// Nested lists on one line mark its rows. Innermost lists that are all pairs are Teenage Shark's cells.
fn split_at_brackets(line: &[Token]) -> Vec<Vec<Token>> {
    let split = |depth: u8| line.split_inclusive(move |token| token.closes >= depth);
    let pairs = line.len() > 4 && split(1).all(|group| group.len() == 2);
    split(if pairs { 2 } else { 1 }).map(<[Token]>::to_vec).collect()
}

/// The error for lines that stand between rows. `rest` starts at the first of them, after `height` rows.
fn interruption(rest: &[Line], height: usize, width: usize) -> ReadError {
    let whole_board_above = height == 1 || height == width || 2 * height == width;
    let next_row = rest.iter().find(|line| line.is_row());
    match (&rest[0], next_row) {
        (line, _) if line.looks_like_row() => line.not_a_number(),
        (_, Some(row)) if whole_board_above && (height > 1 || width > 8) => second_board(&row.numbers),
        (line, _) if line.words.is_empty() => wrong_width(&line.numbers, width),
        (line, _) => line.not_a_number(),
    }
}

pub(super) fn second_board(row: &[Token]) -> ReadError {
    ReadError::new(
        span_of(row),
        "a second board starts here",
        "keep one board in a file; a folder of files is an input too",
    )
}

pub(super) fn wrong_width(row: &[Token], width: usize) -> ReadError {
    let count = row.len();
    let numbers = if count == 1 { "number" } else { "numbers" };
    let help = if count < width { "add what is missing from this row" } else { "remove the extra, or break the line" };
    ReadError::new(span_of(row), format!("this row has {count} {numbers} where the board's rows have {width}"), help)
}

/// Blames the first row that differs from the size line, or else from most rows.
pub(super) fn check_widths(rows: &[Vec<Token>], size: Option<usize>) -> Result<(), ReadError> {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let usual =
        widths.chunk_by(|a, b| a == b).max_by_key(|run| (Some(run[0]) == size, run.len())).map_or(0, |run| run[0]);
    let Some(odd) = rows.iter().position(|row| row.len() != usual) else { return Ok(()) };
    if odd == 0 && rows[0].len() == 2 && rows[0][0].value as usize == rows.len() - 1 {
        let help = "remove it: only a square board has a size line, which is one number";
        return Err(ReadError::new(span_of(&rows[0]), "this looks like a size line with rows and columns", help));
    }
    let first = rows[0].len();
    let square = [first, first / 2].into_iter().find(|&side| {
        let uniform = |part: &[Vec<Token>]| part.len() >= 2 && part.iter().all(|row| row.len() == part[0].len());
        side < rows.len() && uniform(&rows[..side]) && uniform(&rows[side..])
    });
    Err(square.map_or_else(|| wrong_width(&rows[odd], usual), |side| second_board(&rows[side])))
}
