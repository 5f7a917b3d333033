//! Text in Graphviz's HTML-like labels.

use crate::colours::INK;
use crate::printable::is_unprintable;

/// A title's lines are broken at this many characters, since Graphviz refuses a run of 16 KB.
const LONGEST_LINE: usize = 160;

/// One line of text that Graphviz shows as it is. It expands `\N` even here, and older versions trip over `]`.
pub(super) fn text(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for c in line.chars() {
        match c {
            '\\' => escaped.push_str("\\\\"),
            '"' => escaped.push_str("&quot;"),
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            ']' => escaped.push_str("&#93;"),
            c if is_unprintable(c) => escaped.push(' '),
            c => escaped.push(c),
        }
    }
    // An element with nothing in it is a syntax error.
    if escaped.is_empty() { " ".into() } else { escaped }
}

/// Markup in a colour. Ink is the graph's own, and needs no element.
pub(super) fn coloured(colour: &str, markup: &str) -> String {
    if colour == INK { markup.into() } else { format!("<FONT COLOR=\"{colour}\">{markup}</FONT>") }
}

pub(super) fn bold(markup: &str) -> String {
    format!("<B>{markup}</B>")
}

pub(super) fn sized(points: u8, markup: &str) -> String {
    format!("<FONT POINT-SIZE=\"{points}\">{markup}</FONT>")
}

/// The lines of a title, as [`text`].
pub(super) fn lines(title: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for mut line in title.lines() {
        while let Some((limit, _)) = line.char_indices().nth(LONGEST_LINE) {
            let after_last_space = line[..limit].rfind(' ').map(|space| space + 1);
            let (head, tail) = line.split_at(after_last_space.unwrap_or(limit));
            lines.push(text(head));
            line = tail;
        }
        lines.push(text(line));
    }
    lines
}
