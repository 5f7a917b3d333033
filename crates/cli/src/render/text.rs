//! Users' text made safe for each medium, and numbers made readable.

use thousands::Separable;
use unicode_width::UnicodeWidthStr;

/// One line that cannot move the cursor, change colours or reorder the text around it.
pub(crate) fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        '\n' | '\t' | '\r' | '\u{2028}' | '\u{2029}' => " ".into(),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => c.escape_unicode().to_string(),
        c if c.is_control() => c.escape_unicode().to_string(),
        c => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// Text that Markdown shows as it is.
pub(crate) fn markdown(text: &str) -> String {
    let chars: Vec<char> = printable(text).chars().collect();
    let inside_word =
        |at: usize| at > 0 && chars[at - 1].is_alphanumeric() && chars.get(at + 1).is_some_and(|c| c.is_alphanumeric());
    let escape = |(at, &c): (usize, &char)| match c {
        '<' => "&lt;".into(),
        '&' => "&amp;".into(),
        '_' if inside_word(at) => c.to_string(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '|' | '#' | '~' | '$' | '@' => format!("\\{c}"),
        c => c.to_string(),
    };
    chars.iter().enumerate().map(escape).collect()
}

/// A cell that no spreadsheet takes for a formula.
pub(crate) fn csv_cell(text: &str) -> String {
    let text = printable(text);
    let formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    if formula { format!("'{text}") } else { text }
}

pub(crate) fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every map that we write has string keys") + "\n"
}

/// The columns that text takes on a terminal, without its colour codes.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks text at spaces.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        lines.push(String::new());
        // A cell, as in "(1, 2)", stays on one line.
        let mut words: Vec<String> = Vec::new();
        for word in paragraph.split(' ') {
            match words.last_mut() {
                Some(last) if last.starts_with('(') && last.ends_with(',') && !last.contains(')') => {
                    *last += &format!(" {word}")
                }
                _ => words.push(word.into()),
            }
        }
        for word in words {
            match lines.last_mut() {
                Some(line) if line.is_empty() => *line = word,
                Some(line) if width(line) + 1 + width(&word) <= columns => *line += &format!(" {word}"),
                _ => lines.push(word),
            }
        }
    }
    lines
}

pub(crate) fn commas(count: impl Separable) -> String {
    count.separate_with_commas()
}

/// "1 board", "2 boards".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", commas(count), if count == 1 { "" } else { "s" })
}

/// Three significant digits, in the largest unit that fits.
fn scaled(mut value: f64, step: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        (value, unit) = (value / step, unit + 1);
    }
    let decimals = if unit == 0 { 0 } else { usize::from(value < 99.95) + usize::from(value < 9.995) };
    format!("{value:.decimals$}{}", units[unit])
}

pub(crate) fn compact(count: u64) -> String {
    scaled(count as f64, 1e3, &["", "k", "M", "G", "T"])
}

pub(crate) fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, 1024.0, &[" B", " KiB", " MiB", " GiB"])
}

pub(crate) fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, 1e3, &[" ns", " µs", " ms", " s"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits_across_units() {
        assert_eq!([999, 1_000, 99_960, 999_600, 8_644_467].map(compact), ["999", "1.00k", "100k", "1.00M", "8.64M"]);
        assert_eq!([0.000_002_5, 0.012_34, 4_000.0].map(seconds), ["2.50 µs", "12.3 ms", "4000 s"]);
        assert_eq!([960, 256 << 20].map(bytes), ["960 B", "256 MiB"]);
    }
}
