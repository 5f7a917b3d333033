//! One table, for the terminal, Markdown and CSV. Cells are users' text, and are escaped here.

use super::text::{csv_cell, markdown, pad, printable, width, wrap};
use super::{Look, WIDTH};

/// The first column is never squeezed below this.
const NARROWEST_NAMES: usize = 10;

pub(crate) struct Table {
    /// The heading of each column, and whether it is aligned to the right.
    columns: Vec<(&'static str, bool)>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A heading that starts with `>` marks a column of numbers.
    pub(crate) fn of<const N: usize>(headings: [&'static str; N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        let columns = headings.iter().map(|heading| (heading.trim_start_matches('>'), heading.starts_with('>')));
        Table { columns: columns.collect(), rows: rows.into_iter().map(Vec::from).collect() }
    }

    fn headings(&self) -> Vec<String> {
        self.columns.iter().map(|(heading, _)| heading.to_string()).collect()
    }

    fn widths(&self) -> Vec<usize> {
        let column = |at: usize| {
            self.rows.iter().map(|row| width(&printable(&row[at]))).fold(width(self.columns[at].0), usize::max)
        };
        (0..self.columns.len()).map(column).collect()
    }

    /// How many columns too wide it is for the terminal.
    pub(crate) fn excess(&self) -> usize {
        (self.widths().iter().sum::<usize>() + 2 * (self.columns.len() - 1)).saturating_sub(WIDTH)
    }

    /// If the table is too wide, the longest of its first cells get lines of their own.
    pub(crate) fn text(&self, look: Look) -> String {
        let mut widths = self.widths();
        widths[0] = widths[0].saturating_sub(self.excess()).max(widths[0].min(NARROWEST_NAMES));
        let line = |row: &Vec<String>| {
            let cells = row.iter().map(|cell| printable(cell)).zip(&self.columns).zip(&widths);
            let cells = cells.map(|((cell, (_, right)), &room)| match room.checked_sub(width(&cell)) {
                None => format!("{cell}\n{}", pad("", room)),
                Some(spare) if *right => pad("", spare) + &cell,
                Some(_) => pad(&cell, room),
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_string()
        };
        std::iter::once(look.bold(&line(&self.headings())))
            .chain(self.rows.iter().map(line))
            .map(|line| line + "\n")
            .collect()
    }

    /// For a table of settings: a name, a default, the values that it takes, and help that is too long for a column.
    pub(crate) fn glossary(&self, look: Look) -> String {
        let entry = |row: &Vec<String>| {
            let help: String =
                wrap(&printable(&row[3]), WIDTH - 4).iter().map(|line| format!("    {line}\n")).collect();
            format!("{} = {}  ({})\n{help}", look.bold(&printable(&row[0])), printable(&row[1]), printable(&row[2]))
        };
        self.rows.iter().map(entry).collect()
    }

    pub(crate) fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = self.columns.iter().map(|(_, right)| if *right { "--:" } else { "---" }.to_string());
        let rows = self.rows.iter().map(|row| line(row.iter().map(|cell| markdown(cell)).collect()));
        line(self.headings()) + &line(rule.collect()) + &rows.collect::<String>()
    }

    pub(crate) fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in std::iter::once(&self.headings()).chain(&self.rows) {
            writer
                .write_record(row.iter().map(|cell| csv_cell(cell)))
                .expect("rows are equally long, and go to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}
