//! TOML as a table, and its values as numbers and as the settings of switches.

use crate::failure::{Failure, Source};
use sharklab_rules::{Setting, Total};
use toml::de::{DeTable, DeValue};

/// A float above this may stand for several whole numbers.
const LARGEST_EXACT_FLOAT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

pub(super) fn parse(source: Source<'_>) -> Result<DeTable<'_>, Failure> {
    DeTable::parse(source.text).map(toml::Spanned::into_inner).map_err(|error| not_toml(&error, source))
}

fn not_toml(error: &toml::de::Error, source: Source) -> Failure {
    let span = error.span().unwrap_or_default();
    let line = source.text.lines().nth(source.line_of(span.start) - 1).unwrap_or_default();
    let help = match line.chars().find(|&c| !c.is_ascii() && (c.is_whitespace() || c == '\u{200B}')) {
        Some(space) => format!("this line has the invisible U+{:04X}: replace it with an ordinary space", space as u32),
        None => "a scenario is TOML: text stands in straight quotes, and the board in three of them".into(),
    };
    Failure::new(format!("this is not valid TOML: {}", error.message())).help(help).at(source, span)
}

/// A whole number, however it is written. As in JSON Schema, `1e6` is one.
pub(super) fn integer(value: &DeValue) -> Option<i64> {
    match value {
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix()).ok(),
        DeValue::Float(float) => {
            let float: f64 = float.as_str().parse().ok()?;
            let is_whole = float.fract() == 0.0 && float.abs() < LARGEST_EXACT_FLOAT;
            is_whole.then_some(float as i64)
        }
        _ => None,
    }
}

/// A number that may have decimals.
pub(super) fn total(value: &DeValue) -> Option<Total> {
    match value {
        DeValue::Float(float) => {
            Total::from_f64(float.as_str().parse().ok().filter(|float: &f64| float.abs() < LARGEST_EXACT_FLOAT)?)
        }
        _ => integer(value).map(Total::from),
    }
}

/// A value that no switch can have becomes the word `as_written`, so that the error shows what the switch does take.
pub(super) fn setting(value: &DeValue, as_written: &str) -> Setting {
    let known = match value {
        DeValue::Boolean(flag) => Some(Setting::Flag(*flag)),
        DeValue::String(word) => Some(Setting::Word(word.to_string())),
        DeValue::Array(items) => {
            let numbers: Option<Vec<i64>> = items.iter().map(|item| integer(item.get_ref())).collect();
            numbers.map(Setting::Numbers)
        }
        _ => integer(value).map(Setting::Number),
    };
    known.unwrap_or_else(|| Setting::Word(as_written.into()))
}

/// The value of a `SWITCH=VALUE`. It is TOML, but a word needs no quotes and a list no brackets, since shells eat both.
pub(super) fn setting_from_flag(text: &str) -> Setting {
    let as_list = format!("[{text}]");
    match DeValue::parse(text).or_else(|_| DeValue::parse(&as_list)) {
        Ok(value) if !text.is_empty() => setting(value.get_ref(), text),
        _ => Setting::Word(text.into()),
    }
}
