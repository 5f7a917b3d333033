//! Turning results into text. Nothing here prints.

pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod parting;
pub(crate) mod snapshot;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod trace;

use anstyle::Style;

/// Text is laid out for this many columns.
pub(crate) const WIDTH: usize = 100;

/// What the reader's terminal can show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub(crate) colour: bool,
    pub(crate) ascii: bool,
}

impl Look {
    pub(crate) fn of(output: &crate::output::Output) -> Self {
        Look { colour: output.colour(), ascii: false }
    }

    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.into() }
    }

    pub(crate) fn bold(self, text: &str) -> String {
        self.paint(Style::new().bold(), &self.spell(text))
    }

    /// In ASCII, arrows become points of the compass.
    pub(crate) fn spell(self, text: &str) -> String {
        const SPELLINGS: [(char, &str); 9] = [
            ('↑', "n"),
            ('↖', "nw"),
            ('←', "w"),
            ('↙', "sw"),
            ('↓', "s"),
            ('↘', "se"),
            ('→', "e"),
            ('↗', "ne"),
            ('×', "x"),
        ];
        let spell = |c: char| match SPELLINGS.iter().find(|(known, _)| *known == c) {
            Some((_, spelling)) => spelling.to_string(),
            None if c.is_ascii() => c.to_string(),
            None => c.escape_unicode().to_string(),
        };
        if self.ascii { text.chars().map(spell).collect() } else { text.into() }
    }
}
