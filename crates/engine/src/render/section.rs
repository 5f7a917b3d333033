//! A table with the words above and below it.

use super::table::Table;
use super::text::{markdown, printable, wrap};
use super::{Look, WIDTH};

pub(crate) struct Section {
    pub(crate) title: String,
    /// They are marked as those of a [`Table`] are.
    pub(crate) headings: Vec<&'static str>,
    pub(crate) rows: Vec<Vec<String>>,
    pub(crate) footnote: String,
}

impl Section {
    pub(crate) fn table(&self) -> Table {
        Table::new(&self.headings, self.rows.clone())
    }

    pub(crate) fn text(&self, look: Look) -> String {
        format!(
            "{}\n\n{}\n{}\n",
            look.bold(&paragraph(&self.title)),
            self.table().text(look),
            paragraph(&self.footnote)
        )
    }

    pub(crate) fn markdown(&self) -> String {
        format!("### {}\n\n{}\n{}\n", markdown(&self.title), self.table().markdown(), markdown(&self.footnote))
    }
}

/// Users' text, wrapped for a terminal.
pub(crate) fn paragraph(text: &str) -> String {
    wrap(&printable(text), WIDTH).join("\n")
}
