//! A source file as tokens and lines, with the little structure that changing it needs.

use crate::check::source::{SourceFile, Syntax, can_start_name, spans_of_words};
use std::ops::Range;

/// The signs of several characters.
const SIGNS: &[&str] = &[
    "===", "!==", "..=", "<<=", ">>=", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=",
    "->", "=>", "::", "<<", ">>", "//", "**", ":=", "..",
];

/// Words of any of the languages that name no variable.
const KEYWORDS: &str = "and as auto bool boolean break case catch char class const continue def default del do double \
    elif else enum except false False final float fn for from global i32 i64 if impl import in int is isize lambda let \
    long loop match mut namespace new None nonlocal not null of or pass private public return self short size_t static \
    std struct switch this throws true True try typedef unsigned using usize var void while";

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(can_start_name)
    }

    pub(super) fn is_name(&self) -> bool {
        self.is_word() && !KEYWORDS.split_whitespace().any(|keyword| keyword == self.text)
    }

    /// Whether it is a name or a number, or one of the few keywords that a phrase needs.
    pub(super) fn is_operand(&self) -> bool {
        self.is_name()
            || self.number().is_some()
            || ["self", "this", "int", "auto", "let", "const"].contains(&self.text)
    }

    pub(super) fn number(&self) -> Option<i64> {
        self.text.parse().ok()
    }
}

/// A line that has code.
pub(super) struct Line<'a> {
    /// It is without the line break.
    pub(super) span: Range<usize>,
    pub(super) tokens: Vec<Token<'a>>,
}

impl Line<'_> {
    /// The text of a token, which is empty before the first and after the last.
    pub(super) fn text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub(super) fn before(&self, index: usize) -> &str {
        self.text(index.wrapping_sub(1))
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.tokens.iter().any(|token| token.text == text)
    }

    pub(super) fn last(&self) -> &str {
        self.before(self.tokens.len())
    }

    /// It is 1 for a bracket that opens, -1 for one that closes, and 0 for any other token.
    pub(super) fn nesting(&self, index: usize) -> i32 {
        match self.text(index) {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    /// From its first token to its last.
    pub(super) fn code(&self) -> Range<usize> {
        self.span_of(0..self.tokens.len())
    }

    pub(super) fn span_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    pub(super) fn indent(&self) -> usize {
        self.tokens[0].span.start - self.span.start
    }
}

pub(super) struct Code<'a> {
    pub(super) text: &'a str,
    pub(super) language: &'static str,
    pub(super) syntax: Syntax,
    pub(super) lines: Vec<Line<'a>>,
    /// The body of each function, with its braces. Python has none.
    pub(super) bodies: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub(super) fn of(source: &'a SourceFile) -> Self {
        let (text, syntax) = (source.text(), source.syntax());
        let lines = lines_of(text, &source.bare_code());
        let bodies = if syntax == Syntax::Python { Vec::new() } else { bodies_of(&lines) };
        Code { text, language: source.language_name(), syntax, lines, bodies }
    }

    /// The number, counted from 1, of the line that holds a byte.
    pub(super) fn line_number(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count() + 1
    }

    pub(super) fn body_around(&self, span: &Range<usize>) -> Option<&Range<usize>> {
        self.bodies.iter().find(|body| body.start < span.start && span.end < body.end)
    }
}

/// The lines of `text` that have code. In `bare_code`, its comments and strings are blank.
pub(super) fn lines_of<'a>(text: &'a str, bare_code: &str) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for bare in bare_code.split_inclusive('\n') {
        let span = start..start + text[start..start + bare.len()].trim_end_matches(['\r', '\n']).len();
        let spans = spans_of_words(bare, SIGNS).map(|word| start + word.start..start + word.end);
        let tokens = spans.map(|span| Token { text: &text[span.clone()], span }).collect();
        lines.push(Line { span, tokens });
        start += bare.len();
    }
    lines.retain(|line| !line.tokens.is_empty());
    lines
}

/// A function's body is the outermost block whose head has parameters.
fn bodies_of(lines: &[Line]) -> Vec<Range<usize>> {
    let mut bodies = Vec::new();
    let mut head: Vec<&str> = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for token in lines.iter().filter(|line| line.text(0) != "#").flat_map(|line| &line.tokens) {
        match (token.text, depth) {
            ("{", 0) => {
                let is_other = head.iter().any(|word| ["class", "record", "new"].contains(word));
                if head.contains(&")") && !is_other && !head.last().is_some_and(|last| ["=", "]", ","].contains(last)) {
                    (start, depth) = (token.span.start, 1);
                }
                head.clear();
            }
            (";" | "}", 0) => head.clear(),
            (word, 0) => head.push(word),
            ("{", _) => depth += 1,
            ("}", _) => {
                depth -= 1;
                bodies.extend((depth == 0).then_some(start..token.span.end));
            }
            _ => {}
        }
    }
    bodies
}
