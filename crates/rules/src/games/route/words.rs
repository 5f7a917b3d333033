//! The words of one line of an edge list or a CSV.

use crate::model::total::Total;
use crate::text::{ReadError, Slice};

/// What may stand between two places even without spaces, the longer first.
const ARROWS: [&str; 5] = ["<->", "->", "<-", "→", "←"];

pub(super) fn is_arrow(word: &Slice) -> bool {
    ARROWS.contains(&word.text) || ["-", "--"].contains(&word.text)
}

/// What stands between the words of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Spaces,
    /// The delimiter of a CSV.
    Char(char),
}

/// The words of `line`, as they are written. Quotes and brackets hold a word together, and `#` starts a comment.
pub(super) fn split(line: Slice<'_>, separator: Separator) -> Result<Vec<Slice<'_>>, ReadError> {
    let mut words = Vec::new();
    let mut rest = line.text;
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() && Separator::Char(letter) != separator);
        if rest.is_empty() || is_comment(rest, separator) {
            break;
        }
        let Some(length) = length_of_word(rest, separator) else {
            return Err(line.part(rest).error("this quote or bracket is not closed", "close it on the same line"));
        };
        words.push(line.part(&rest[..length]).trim());
        rest = &rest[length..];
        if let Separator::Char(delimiter) = separator {
            rest = rest.strip_prefix(delimiter).unwrap_or(rest);
        }
    }
    // A spreadsheet fills short rows with empty cells.
    while words.pop_if(|word| word.text.is_empty()).is_some() {}
    Ok(words)
}

/// In a table, `#` may also be part of a name such as `Gate #2`.
fn is_comment(text: &str, separator: Separator) -> bool {
    text.starts_with(if separator == Separator::Spaces { "#" } else { "# " })
}

/// The bytes of the word that `text` starts with, unless a quote or a bracket of it stays open.
fn length_of_word(text: &str, separator: Separator) -> Option<usize> {
    let arrow_at = |at: usize| ARROWS.iter().find(|arrow| text[at..].starts_with(**arrow));
    if let (Separator::Spaces, Some(arrow)) = (separator, arrow_at(0)) {
        return Some(arrow.len());
    }
    let (opener, closer) = match text.chars().next() {
        Some('"') => ('"', '"'),
        Some('“') => ('“', '”'),
        Some('{') => ('{', '}'),
        Some('(') => ('(', ')'),
        _ => ('\0', '\0'),
    };
    let mut depth = 0_usize;
    for (at, letter) in text.char_indices() {
        let ends = || match separator {
            Separator::Spaces => letter.is_whitespace() || arrow_at(at).is_some(),
            Separator::Char(delimiter) => letter == delimiter || (at > 0 && text[at..].starts_with(" # ")),
        };
        match letter {
            _ if letter == closer && depth > 0 => depth -= 1,
            _ if letter == opener => depth += 1,
            _ if depth == 0 && ends() => return Some(at),
            _ => {}
        }
    }
    (depth == 0).then_some(text.len())
}

/// A word without its quotes. Inside them, two quotes stand for one.
pub(super) fn unquoted(word: &str) -> String {
    match word.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”'])) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => word.into(),
    }
}

/// A name as a word that [`split`] and [`unquoted`] give back.
pub(super) fn quoted(name: &str) -> String {
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    if is_plain { name.into() } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

/// Whether `word` is a number, be it one that is no valid cost.
pub(super) fn is_number(word: &Slice) -> bool {
    let text = unquoted(word.text).replace(',', ".");
    text.contains(|letter: char| letter.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

/// Reads a cost or an h. Spreadsheets in much of the world write a comma for the point.
pub(super) fn amount(word: Slice, separator: Separator) -> Result<Total, ReadError> {
    let text = unquoted(word.text);
    let may_group_thousands = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    if may_group_thousands && separator != Separator::Char(';') && is_number(&word) {
        let help = "write it without a comma: with a point before decimals, and nothing between thousands";
        return Err(word.error("this comma may mark decimals or thousands", help));
    }
    match text.replace(',', ".").replace('−', "-").trim().parse::<f64>() {
        Ok(number) if number < 0.0 => Err(word.error("a cost cannot be negative", "write a number from 0")),
        Ok(number) if number > 0.0 && number < 1e-15 => {
            Err(word.error("this number is too small", "write 0, or use a smaller unit"))
        }
        Ok(number) => Total::from_f64(number)
            .ok_or_else(|| word.error("this number is too large, or not finite", "write a number from 0 to 10^15")),
        Err(_) => {
            let help = "write a number such as 75 or 2.5 here, and put a name that has spaces in double quotes";
            Err(word.error("this is not a cost", help))
        }
    }
}
