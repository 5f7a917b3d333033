//! What the reader's terminal can show.

use anstyle::Style;

/// Text is laid out for this many columns.
pub const WIDTH: usize = 100;

/// How text may be dressed. By default it has no colour, and any character.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// Whether it may have a terminal's colour codes.
    pub colour: bool,
    /// Whether it must be ASCII.
    pub ascii: bool,
}

impl Look {
    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.into() }
    }

    /// A heading.
    pub fn bold(self, text: &str) -> String {
        self.paint(Style::new().bold(), &self.spell(text))
    }

    /// Writes `text` with the characters that the terminal has.
    pub(crate) fn spell(self, text: &str) -> String {
        if self.ascii { text.chars().map(in_ascii).collect() } else { text.into() }
    }
}

/// Arrows become points of the compass.
fn in_ascii(c: char) -> String {
    match c {
        '↑' => "n".into(),
        '↖' => "nw".into(),
        '←' => "w".into(),
        '↙' => "sw".into(),
        '↓' => "s".into(),
        '↘' => "se".into(),
        '→' => "e".into(),
        '↗' => "ne".into(),
        '×' => "x".into(),
        _ if c.is_ascii() => c.into(),
        _ => c.escape_unicode().to_string(),
    }
}
