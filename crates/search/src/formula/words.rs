//! Cutting a formula into numbers, names and signs.

use super::number::Number;
use crate::error::SpecError;
use std::ops::Range;

/// A sign comes before any that it begins with.
const SIGNS: [&str; 17] = ["**", "//", "<=", ">=", "==", "!=", "+", "-", "*", "/", "%", "^", "<", ">", "(", ")", ","];
const KEYWORDS: [&str; 5] = ["if", "else", "and", "or", "not"];
pub(super) const EXAMPLE: &str =
    "a formula is made of measures, numbers, + - * / ^ and functions, as in `max(a, 2 * b)`";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word<'a> {
    Number(Number),
    Name(&'a str),
    /// A sign or a keyword.
    Sign(&'a str),
    End,
}

/// Each word with its place. The last is [`Word::End`].
pub(super) fn words(text: &str) -> Result<Vec<(Word<'_>, Range<usize>)>, SpecError> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let (length, word) = if let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) {
            (sign.len(), Ok(Word::Sign(sign)))
        } else if first.is_ascii_digit() || first == '.' {
            let length = length_of_number(rest);
            (length, number(&rest[..length]))
        } else if is_in_word(first) {
            let name = &rest[..length_of_word(rest)];
            (name.len(), Ok(if KEYWORDS.contains(&name) { Word::Sign(name) } else { Word::Name(name) }))
        } else {
            let help = if first == '?' { "write a conditional as `a if test else b`" } else { EXAMPLE };
            (first.len_utf8(), Err(SpecError::new(format!("a formula cannot have `{}`", first.escape_debug()), help)))
        };
        let span = start..start + length;
        words.push((word.map_err(|error| error.at(text, span.clone()))?, span));
        rest = rest[length..].trim_start();
    }
    words.push((Word::End, text.len()..text.len()));
    Ok(words)
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || letter == '.'
}

fn length_of_word(text: &str) -> usize {
    text.find(|letter| !is_in_word(letter)).unwrap_or(text.len())
}

/// A number is one word, unless its exponent has a sign, as in `1e-3`.
fn length_of_number(text: &str) -> usize {
    let (head, tail) = text.split_at(length_of_word(text));
    match tail.strip_prefix(['+', '-']) {
        Some(exponent) if head.ends_with(['e', 'E']) => head.len() + 1 + length_of_word(exponent),
        _ => head.len(),
    }
}

fn number(text: &str) -> Result<Word<'_>, SpecError> {
    let is_integer = text.bytes().all(|byte| byte.is_ascii_digit());
    let number = match text.parse::<f64>() {
        Ok(value) if is_integer && text.starts_with('0') && value != 0.0 => None,
        Ok(value) if is_integer => Number::integer(value).ok(),
        Ok(value) => Number::real(value).ok(),
        Err(_) => None,
    };
    let help = "write numbers as in `7`, `1.5` or `1e20`, and products as in `2 * a`";
    number
        .map(Word::Number)
        .ok_or_else(|| SpecError::new(format!("`{text}` is not a number that a formula takes"), help))
}
