//! One table, for the terminal and for Markdown. Cells are users' text, and are escaped here.

use super::look::{Look, WIDTH};
use super::text::{markdown, outside_brackets, pad, pad_left, printable, width, wrap};

/// The first column is never squeezed below this.
const NARROWEST_NAMES: usize = 10;
/// Nor is a column of lists below this.
const NARROWEST_LIST: usize = 24;
/// What stands between two columns on a terminal.
const GAP: &str = "  ";

struct Column {
    heading: &'static str,
    /// Numbers are aligned to the right.
    holds_numbers: bool,
    /// Its cells are lists, which a terminal wraps.
    wraps: bool,
}

/// Rows of users' text under headings.
pub struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A heading that starts with `>` marks a column of numbers.
    pub fn of<const N: usize>(headings: [&'static str; N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        Table::new(&headings, rows.into_iter().map(Vec::from).collect())
    }

    /// The same as [`of`](Table::of), where the columns are only known at run time. Each row has a cell for each.
    /// The last headings may start with `~`, for columns of long lists.
    pub(crate) fn new(headings: &[&'static str], rows: Vec<Vec<String>>) -> Self {
        let column = |heading: &&'static str| Column {
            heading: heading.trim_start_matches(['>', '~']),
            wraps: heading.starts_with('~'),
            holds_numbers: heading.starts_with('>'),
        };
        Table { columns: headings.iter().map(column).collect(), rows }
    }

    /// Whether it has no row.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn headings(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.heading.to_string()).collect()
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths: Vec<usize> = self.columns.iter().map(|column| width(column.heading)).collect();
        for row in &self.rows {
            for (widest, cell) in widths.iter_mut().zip(row) {
                *widest = width(&printable(cell)).max(*widest);
            }
        }
        widths
    }

    /// How many columns too wide it is for the terminal.
    pub(crate) fn excess(&self) -> usize {
        let gaps = GAP.len() * (self.columns.len() - 1);
        (self.widths().iter().sum::<usize>() + gaps).saturating_sub(WIDTH)
    }

    /// For a terminal. If the table is too wide, the longest of its first cells get lines of their own.
    pub(crate) fn text(&self, look: Look) -> String {
        let mut widths = self.widths();
        let lists = self.columns.iter().position(|column| column.wraps);
        match lists {
            Some(first) => share_out(&mut widths[first..], self.excess()),
            None => widths[0] = widths[0].saturating_sub(self.excess()).max(widths[0].min(NARROWEST_NAMES)),
        }

        let mut text = look.bold(&self.line(&self.headings(), &widths)) + "\n";
        for row in &self.rows {
            let lines_of = |column: usize| match self.columns[column].wraps {
                true => wrap_list(&printable(&row[column]), widths[column]),
                false => vec![row[column].clone()],
            };
            let cells: Vec<Vec<String>> = (0..row.len()).map(lines_of).collect();
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let parts: Vec<String> = cells.iter().map(|cell| cell.get(line).cloned().unwrap_or_default()).collect();
                text += &(self.line(&parts, &widths) + "\n");
            }
        }
        text
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let mut cells = Vec::new();
        for ((cell, column), &room) in row.iter().zip(&self.columns).zip(widths) {
            let cell = printable(cell);
            cells.push(if width(&cell) > room && !column.wraps {
                format!("{cell}\n{}", " ".repeat(room))
            } else if column.holds_numbers {
                pad_left(&cell, room)
            } else {
                pad(&cell, room)
            });
        }
        cells.join(GAP).trim_end().to_string()
    }

    /// For a table of settings: a name, a default, the values that it takes, and help that is too long for a column.
    pub(crate) fn glossary(&self, look: Look) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let [name, default, takes, help] = [0, 1, 2, 3].map(|column| printable(&row[column]));
            text += &format!("{} = {default}  ({takes})\n", look.bold(&name));
            for line in wrap(&help, WIDTH - 4) {
                text += &format!("    {line}\n");
            }
        }
        text
    }

    pub(crate) fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let alignment = |column: &Column| String::from(if column.holds_numbers { "--:" } else { "---" });
        let mut text = line(self.headings());
        text += &line(self.columns.iter().map(alignment).collect());
        for row in &self.rows {
            text += &line(row.iter().map(|cell| markdown(cell)).collect());
        }
        text
    }
}

/// Takes `excess` from the widest of `widths`, a column at a time.
fn share_out(widths: &mut [usize], excess: usize) {
    for _ in 0..excess {
        let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > NARROWEST_LIST) else { return };
        *widest -= 1;
    }
}

/// Breaks a list after its commas, but not inside brackets.
fn wrap_list(list: &str, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in list.split_inclusive(outside_brackets(',')) {
        match lines.last_mut().filter(|line| width(line) + width(item) <= room) {
            Some(line) => *line += item,
            None => lines.push(item.trim_start().into()),
        }
    }
    lines
}
