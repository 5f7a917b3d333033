//! Reading a formula, and pointing at what is wrong with it.
//!
//! fasteval parses and evaluates. Its errors have no positions, and it takes more than we mean to offer, such as
//! `print(…)` and `2k` for 2000. So the words of a formula are checked here first.

use crate::error::{SpecError, suggest};
use fasteval::{Error, ExpressionI, Parser, Slab};
use std::ops::Range;

const MOST_BYTES: usize = 1_000;
const FUNCTIONS: [&str; 7] = ["min", "max", "abs", "floor", "ceil", "round", "log"];
const SYMBOLS: &str = "+-*/%^()<>=!, \t";
const EXAMPLE: &str = "a formula is made of measures, numbers, + - * / ^ and functions, as in `max(a, 2 * b)`";

/// A formula as fasteval holds it.
#[derive(Debug)]
pub(super) struct Parsed {
    pub(super) slab: Slab,
    pub(super) root: ExpressionI,
}

/// Gives the parsed formula, and where in `text` it names measures.
pub(super) fn parse(text: &str) -> Result<(Parsed, Vec<Range<usize>>), SpecError> {
    if text.len() > MOST_BYTES {
        return Err(SpecError::new("the formula is too long", format!("it may have {MOST_BYTES} characters")));
    }
    let measures = check_words(text)?;
    let parsed = parse_expression(text).map_err(|error| explain(text, &error))?;
    check_grouping(text)?;
    Ok((parsed, measures))
}

fn parse_expression(text: &str) -> Result<Parsed, Error> {
    let mut slab = Slab::with_capacity(text.len() + 1);
    let root = Parser::new().parse(text, &mut slab.ps)?;
    Ok(Parsed { slab, root })
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || letter == '.'
}

/// Checks each character, number and function, and gives the places of the other words.
fn check_words(text: &str) -> Result<Vec<Range<usize>>, SpecError> {
    let mut measures = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        if SYMBOLS.contains(first) {
            start += 1;
            continue;
        }
        if !is_in_word(first) {
            let message = format!("a formula cannot have `{}`", first.escape_debug());
            return Err(SpecError::new(message, EXAMPLE).at(text, start..start + first.len_utf8()));
        }

        let end = text[start..].find(|letter| !is_in_word(letter)).map_or(text.len(), |length| start + length);
        let word = &text[start..end];
        if first.is_ascii_digit() || first == '.' {
            if word.parse::<f64>().is_err() {
                let help = "write numbers as in `1.5`, and products as in `2 * a`";
                return Err(SpecError::new(format!("`{word}` is not a number"), help).at(text, start..end));
            }
        } else if !text[end..].trim_start().starts_with('(') {
            measures.push(start..end);
        } else if !FUNCTIONS.contains(&word) {
            let message = format!("there is no function `{word}`");
            return Err(SpecError::new(message, suggest(word, &FUNCTIONS)).at(text, start..end));
        }
        start = end;
    }
    Ok(measures)
}

/// Refuses the two forms that fasteval groups unlike mathematics: `-a^2` as `(-a)^2`, and `a * b % c` as `a * (b % c)`.
fn check_grouping(text: &str) -> Result<(), SpecError> {
    for (at, operator) in text.match_indices(['^', '%']) {
        let before = without_last_operand(&text[..at]);
        let ends_operand = |letter: char| is_in_word(letter) || letter == ')';
        let is_negated = before.strip_suffix('-').is_some_and(|rest| !rest.trim_end().ends_with(ends_operand));
        let help = match operator {
            "^" if is_negated => "write `-(a^2)` or `(-a)^2`",
            "%" if before.ends_with(['*', '/']) => "write `(a * b) % c` or `a * (b % c)`",
            _ => continue,
        };
        return Err(SpecError::new("this can be read in two ways", help).at(text, before.len() - 1..at + 1));
    }
    Ok(())
}

/// What comes before the number, measure, call or parentheses that `text` ends with.
fn without_last_operand(text: &str) -> &str {
    let mut depth = 0;
    let is_inside = |letter: char| {
        depth += i32::from(letter == ')');
        let is_inside = depth > 0;
        depth -= i32::from(letter == '(');
        is_inside
    };
    text.trim_end().trim_end_matches(is_inside).trim_end_matches(is_in_word).trim_end()
}

/// Puts one of fasteval's errors into words. `text` is ASCII by now.
fn explain(text: &str, error: &Error) -> SpecError {
    if matches!(error, Error::EOF | Error::EofWhileParsing(_)) {
        let is_unclosed = text.matches('(').count() > text.matches(')').count();
        let help = if is_unclosed { "close each `(` with a `)`" } else { EXAMPLE };
        return SpecError::new("the formula ends too soon", help).at(text, text.len()..text.len());
    }
    let end = match error {
        Error::UnparsedTokensRemaining(rest) => text.len().saturating_sub(rest.len()) + 1,
        // The parser reads from left to right, so the shortest beginning that fails in the same way ends at the cause.
        _ => (1..text.len())
            .find(|&end| parse_expression(&text[..end]).err().as_ref() == Some(error))
            .unwrap_or(text.len()),
    };
    let span = end - 1..end;
    let explained = match error {
        Error::TooDeep => SpecError::new("the formula is nested too deeply", "use fewer parentheses"),
        Error::WrongArgs(_) => SpecError::new(
            "the function that ends here has the wrong number of arguments",
            "`min` and `max` take one or more, `log` may take a base first, and the others take one",
        ),
        _ => SpecError::new(format!("the formula cannot have `{}` here", &text[span.clone()]), EXAMPLE),
    };
    explained.at(text, span)
}
