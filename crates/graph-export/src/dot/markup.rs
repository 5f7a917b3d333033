//! Text and colours in Graphviz's HTML-like labels.

use sharklab_rules::Role;

// The hues are Okabe and Ito's, and each meaning also has its own lightness, line or words, for grey print.
pub(super) const PLAN: &str = "#0072b2";
pub(super) const PRUNED: &str = "#b84a00";
pub(super) const MERGE: &str = "#9a4f86";
pub(super) const INK: &str = "#111827";
pub(super) const MUTED: &str = "#5b6472";
pub(super) const PALE: &str = "#e5e7eb";

/// The background and the text colour of a tile.
pub(crate) fn colours(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Empty => ("#e3f1fb", INK),
        Role::Player => (INK, "#ffffff"),
        Role::Target => ("#ffcf70", INK),
        Role::Blocked => ("#8b94a3", INK),
        Role::Route => ("#9fe0c8", INK),
        _ => ("#ffffff", INK),
    }
}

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
            c if c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}') => escaped.push(' '),
            c => escaped.push(c),
        }
    }
    // An element with nothing in it is a syntax error.
    if escaped.is_empty() { " ".into() } else { escaped }
}

pub(super) fn coloured(colour: &str, markup: &str) -> String {
    if colour == INK { markup.into() } else { format!("<FONT COLOR=\"{colour}\">{markup}</FONT>") }
}

/// The lines of a title. Very long ones are broken, since Graphviz refuses a run of 16 KB.
pub(super) fn lines(title: &str) -> Vec<String> {
    const LONGEST: usize = 160;
    let mut lines = Vec::new();
    for mut line in title.lines() {
        while let Some((end, _)) = line.char_indices().nth(LONGEST) {
            let (head, tail) = line.split_at(line[..end].rfind(' ').map_or(end, |space| space + 1));
            lines.push(text(head));
            line = tail;
        }
        lines.push(text(line));
    }
    lines
}
