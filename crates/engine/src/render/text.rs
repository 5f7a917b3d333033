//! Users' text made safe for each medium, and laid out in columns.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

pub use sharklab_graph_export::printable;

/// Text that Markdown shows as it is.
pub(crate) fn markdown(text: &str) -> String {
    let chars: Vec<char> = printable(text).chars().collect();
    let is_letter = |at: usize| chars.get(at).is_some_and(|c| c.is_alphanumeric());
    let mut escaped = String::new();
    for (at, &c) in chars.iter().enumerate() {
        match c {
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            // Inside a word, as in `tie_break`, an underscore means nothing to Markdown.
            '_' if at > 0 && is_letter(at - 1) && is_letter(at + 1) => escaped.push(c),
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '|' | '#' | '~' | '$' | '@' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Lines as a block of code in Markdown, whose fence is longer than any run of backticks among them.
pub(crate) fn fenced(language: &str, lines: &str) -> String {
    let longest_run = lines.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest_run + 1));
    format!("{fence}{language}\n{lines}{fence}\n")
}

/// A cell that no spreadsheet takes for a formula.
pub fn csv_cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    if is_formula { format!("'{text}") } else { text }
}

/// One row of a CSV. The library writes to memory, since it would hide a closed pipe inside an error of its own.
pub fn csv_line(cells: impl IntoIterator<Item: AsRef<[u8]>>) -> String {
    let mut line = csv::Writer::from_writer(Vec::new());
    line.write_record(cells).expect("memory takes any row");
    String::from_utf8_lossy(&line.into_inner().expect("memory takes any row")).into()
}

/// `value` as one line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every map that we write has string keys") + "\n"
}

/// The columns that text takes on a terminal, without its colour codes.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// Fills `text` up to `columns` with spaces on its right.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Fills `text` up to `columns` with spaces on its left.
pub(crate) fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A pattern for one pass over a text, which matches each `separator` that stands in no round brackets.
pub(crate) fn outside_brackets(separator: char) -> impl FnMut(char) -> bool {
    let mut depth = 0;
    move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == separator && depth == 0
    }
}

/// Breaks text at spaces into lines of at most `columns`.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(words));
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}

/// The words of a line. A cell, as in "(1, 2)", is one word, so that it stays on one line.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut start = 0;
    for (space, _) in line.match_indices(' ') {
        let word = &line[start..space];
        let is_half_a_cell = word.starts_with('(') && word.ends_with(',') && !word.contains(')');
        if !is_half_a_cell {
            words.push(Word::from(&line[start..=space]));
            start = space + 1;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

/// Lines with two spaces before each, and a line break after.
pub fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {line}").trim_end().to_string() + "\n").collect()
}
