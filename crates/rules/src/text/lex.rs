//! Splitting a text into lines, and lines into phrases of numbers and words.

use super::number::{Number, Written};
use super::phrase::{Lexed, Line, Phrase};
use std::ops::Range;

const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{85}'];
/// What starts a comment that ends with its line.
const COMMENT_LEADERS: [&str; 4] = ["#", "//", "%", "-- "];

/// The part that a character plays.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    /// It takes no room, so it is white space between numbers and nothing inside one.
    Invisible,
    Comma,
    OpeningBracket,
    ClosingBracket,
    Quote,
    Backslash,
    /// `:` or `=`, which ends a name.
    Sign,
    Arrow,
    /// Part of a number or a word.
    Other,
}

fn class(c: char) -> Class {
    match c {
        '0'..='9' => Class::Other,
        ' ' | '|' | '│' => Class::Space,
        ',' | ';' | '，' => Class::Comma,
        '[' | '(' | '{' => Class::OpeningBracket,
        ']' | ')' | '}' => Class::ClosingBracket,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Class::Quote,
        '\\' => Class::Backslash,
        ':' | '=' => Class::Sign,
        '←'..='↓' | '↖'..='↙' | '⬅'..='⬇' | '➡' => Class::Arrow,
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' | '\u{FE0E}' | '\u{FE0F}' | '\u{1A}' => {
            Class::Invisible
        }
        _ if c.is_whitespace() => Class::Space,
        _ => Class::Other,
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || class(c) == Class::Invisible
}

pub(super) fn lex(text: &str) -> Lexed {
    let mut lexed = Lexed::default();
    let mut follows_blank = false;
    let mut next_start = 0;
    for raw in text.split_inclusive(LINE_ENDS) {
        let line_start = next_start;
        next_start += raw.len();
        if raw == "\n" && text[..line_start].ends_with('\r') {
            continue;
        }
        let line = raw.trim_start_matches(is_space);
        let start = next_start - line.len();
        let line = line.trim_end_matches(is_space);

        let body = line.trim_start_matches(|c| "#/*>%".contains(c) || is_space(c));
        let body = body.strip_prefix("-- ").unwrap_or(body);
        let body_start = start + line.len() - body.len();
        let body_end = body_start + body.trim_end_matches("*/").len();

        let first_phrase = lexed.phrases.len();
        if !is_ruled_line(body) {
            Scanner::new(&text[..body_end], body_start, &mut lexed).scan();
        }
        let phrases = first_phrase..lexed.phrases.len();
        let is_blank = phrases.is_empty();
        if !is_blank {
            let is_commented = COMMENT_LEADERS.iter().any(|leader| line.starts_with(leader));
            lexed.lines.push(Line { span: start..start + line.len(), phrases, is_commented, follows_blank });
        }
        follows_blank = is_blank;
    }
    lexed
}

/// Whether it is a line such as `-----` or `|---|---|`, which says no more than a blank one.
fn is_ruled_line(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) && (line.contains("--") || line.contains("──"))
}

/// Reads the phrases of one line.
struct Scanner<'a> {
    /// The text, up to the end of the line.
    text: &'a str,
    at: usize,
    lexed: &'a mut Lexed,
    /// The phrase so far.
    phrase: Phrase,
    /// Whether a word of the phrase has a letter.
    has_name: bool,
    /// The commas since the last number, word or phrase.
    commas: usize,
    /// The second of those commas. Before a number, it ends a spreadsheet's empty cell.
    second_comma: Range<usize>,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, at: usize, lexed: &'a mut Lexed) -> Self {
        Scanner { text, at, lexed, phrase: Phrase::default(), has_name: false, commas: 0, second_comma: 0..0 }
    }

    fn scan(mut self) {
        while let Some(c) = self.text[self.at..].chars().next() {
            let here = self.at..self.at + c.len_utf8();
            self.at = here.end;
            match class(c) {
                Class::Space | Class::Invisible => {}
                Class::Comma => self.comma(here),
                Class::OpeningBracket => count(&mut self.end_phrase().before.opening_brackets),
                Class::ClosingBracket => count(&mut self.end_phrase().before.closing_brackets),
                Class::Quote => self.quote(c),
                Class::Backslash => self.escape(),
                Class::Sign if self.has_name || self.phrase.entries() == 0 => {
                    self.end_phrase();
                }
                Class::Arrow => self.add_number(Written::Arrow(c), here),
                Class::Other if matches!(c, '#' | '/') && self.starts_comment(here.start) => self.comment(here.start),
                Class::Sign | Class::Other => self.number_or_word(here.start),
            }
        }
        self.end_phrase();
    }

    fn comma(&mut self, span: Range<usize>) {
        self.commas += 1;
        if self.commas == 2 {
            self.second_comma = span;
        }
    }

    /// Quotes around one number, as CSV has them, mean nothing. Others start or end a string.
    fn quote(&mut self, quote: char) {
        let rest = &self.text[self.at..];
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 && rest[digits..].starts_with(quote) {
            self.number_or_word(self.at);
            self.at += quote.len_utf8();
        } else {
            count(&mut self.end_phrase().before.quotes);
        }
    }

    /// After a backslash, which is white space unless it ends a line of a string.
    fn escape(&mut self) {
        let rest = &self.text[self.at..];
        if rest.starts_with(['n', 'r']) {
            self.end_phrase().before.escaped_line_end = true;
        }
        if rest.starts_with(['n', 'r', 't']) {
            self.at += 1;
        }
    }

    fn starts_comment(&self, start: usize) -> bool {
        let rest = &self.text[start..];
        let stands_apart = self.text[..start].ends_with(|c| class(c) != Class::Other && class(c) != Class::Quote);
        stands_apart && (rest.starts_with('#') || rest.starts_with("//"))
    }

    /// The rest of the line, be it a string's line, is one word, whatever numbers it has.
    fn comment(&mut self, start: usize) {
        self.end_phrase();
        self.at = self.text[start..].find("\\n").map_or(self.text.len(), |length| start + length);
        self.add_word(start..self.at);
    }

    fn number_or_word(&mut self, start: usize) {
        let mut end = self.text.len();
        let mut has_name = self.has_name;
        for (offset, c) in self.text[start..].char_indices() {
            match class(c) {
                Class::Other => has_name |= c.is_alphabetic(),
                Class::Invisible => {}
                Class::Sign if !has_name => {}
                _ => {
                    end = start + offset;
                    break;
                }
            }
        }
        self.at = end;
        self.has_name = has_name;
        match value(&self.text[start..end], self.phrase.before.opening_brackets > 0) {
            Some(value) => self.add_number(Written::Digits(value), start..end),
            None => self.add_word(start..end),
        }
    }

    fn add_number(&mut self, written: Written, span: Range<usize>) {
        if self.commas >= 2 {
            self.add_word(self.second_comma.clone());
        }
        self.extend_phrase(&span);
        self.lexed.numbers.push(Number { written, span });
        self.phrase.numbers.end += 1;
    }

    fn add_word(&mut self, span: Range<usize>) {
        self.extend_phrase(&span);
        if self.phrase.words == 0 {
            self.phrase.first_word = span;
        }
        self.phrase.words += 1;
    }

    fn extend_phrase(&mut self, span: &Range<usize>) {
        if self.phrase.entries() == 0 {
            self.phrase.span.start = span.start;
            self.phrase.numbers = self.lexed.numbers.len()..self.lexed.numbers.len();
        }
        self.phrase.span.end = span.end;
        self.commas = 0;
    }

    /// Ends the phrase, if one has begun, and returns the next.
    fn end_phrase(&mut self) -> &mut Phrase {
        self.has_name = false;
        self.commas = 0;
        if self.phrase.entries() > 0 {
            let mut phrase = std::mem::take(&mut self.phrase);
            let text = &self.text[phrase.span.clone()];
            if is_operator(text) {
                self.phrase.before = phrase.before;
            } else {
                phrase.is_damaged_row = phrase.words > 0 && looks_like_row(&phrase, text, &self.lexed.numbers);
                self.lexed.phrases.push(phrase);
            }
        }
        &mut self.phrase
    }
}

fn count(marks: &mut u8) {
    *marks = marks.saturating_add(1);
}

/// Whether a whole phrase is what joins strings or starts the item of a list, and so is only punctuation.
fn is_operator(phrase: &str) -> bool {
    matches!(phrase, "+" | "<<" | "&" | "-")
}

/// Whether a phrase with words in it is mostly numbers, or starts as a row does.
fn looks_like_row(phrase: &Phrase, text: &str, numbers: &[Number]) -> bool {
    let numbers = &numbers[phrase.numbers.clone()];
    let mostly_numbers = numbers.len() >= phrase.words.max(2);
    let starts_with_two_numbers = numbers.get(1).is_some_and(|second| second.span.start < phrase.first_word.start);
    let mostly_digits = text.starts_with(char::is_numeric)
        && text.matches(char::is_numeric).count() > text.matches(char::is_alphabetic).count();
    mostly_numbers || starts_with_two_numbers || mostly_digits
}

/// The whole number that `entry` is. It may be written as NumPy does: `7.0`, `7.000e+00`, or in a list `7.`.
fn value(entry: &str, in_list: bool) -> Option<u32> {
    let mut value: u32 = 0;
    for (offset, c) in entry.char_indices() {
        let digit = match c {
            '0'..='9' => c as u32 - '0' as u32,
            '０'..='９' => c as u32 - '０' as u32,
            '.' if offset > 0 && entry.contains(['e', 'E']) => {
                let value: f64 = entry.parse().ok()?;
                return (value.fract() == 0.0).then_some(value as u32);
            }
            '.' if offset > 0 => {
                let fraction = &entry[offset + 1..];
                let is_whole = fraction.bytes().all(|digit| digit == b'0') && (in_list || !fraction.is_empty());
                return is_whole.then_some(value);
            }
            _ if class(c) == Class::Invisible => continue,
            _ => return None,
        };
        value = value.saturating_mul(10).saturating_add(digit);
    }
    Some(value)
}
