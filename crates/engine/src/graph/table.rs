//! The table of expansions, as text, Markdown, LaTeX or CSV.

use crate::Record;
use crate::render::number::{commas, counted};
use crate::render::section::Section;
use crate::render::text::{csv_cell, csv_line};
use crate::render::{Look, latex};
use sharklab_graph_export::Expansions;
use sharklab_rules::Total;

/// A table for each strategy, with a row for each expansion.
pub struct ExpansionTables(pub(super) Vec<(Expansions, Record)>);

impl ExpansionTables {
    /// The rows of each strategy.
    pub fn tables(&self) -> impl Iterator<Item = &Expansions> {
        self.0.iter().map(|(table, _)| table)
    }

    /// For a terminal.
    pub fn text(&self, look: Look) -> String {
        self.joined(|section| section.text(look))
    }

    /// For a document.
    pub fn markdown(&self) -> String {
        self.joined(|section| section.markdown())
    }

    /// As floats.
    pub fn latex(&self) -> String {
        let float = |Section { title, headings, rows, footnote }| {
            latex::table(&format!("{title}. {footnote}"), &headings, &rows)
        };
        latex::fragment(&[self.joined(float)])
    }

    /// One table for all strategies. Semicolons part the states of a list.
    pub fn csv(&self) -> String {
        let mut text = csv_line(["strategy", "pass", "limit", "step", "state", "g", "h", "f", "frontier", "explored"]);
        for table in self.tables() {
            for (step, row) in (1..).zip(&table.rows) {
                let [g, h, f] = table.exact_figures(row).map(Option::unwrap_or_default);
                let [frontier, explored] = row.lists("; ").map(|list| csv_cell(&list));
                let (strategy, limit) = (csv_cell(&table.strategy), row.limit.clone().unwrap_or_default());
                let (pass, step, state) = (row.pass.to_string(), format!("{step}"), csv_cell(&row.state));
                text += &csv_line([strategy, pass, limit, step, state, g, h, f, frontier, explored]);
            }
        }
        text
    }

    fn joined(&self, write: impl Fn(Section) -> String) -> String {
        self.0.iter().map(|(table, record)| write(section(table, record))).collect::<Vec<_>>().join("\n")
    }
}

fn section(table: &Expansions, record: &Record) -> Section {
    let has_passes = table.rows.iter().any(|row| row.pass > 1 || row.limit.is_some());
    let mut headings = vec![">#", "state", ">g", ">h", ">f", "~frontier", "~explored"];
    let mut rows = Vec::new();
    for (step, row) in (1_usize..).zip(&table.rows) {
        let mut cells = vec![commas(step), row.state.clone()];
        cells.extend(table.figures(row).map(|figure| figure.unwrap_or("-".into())));
        cells.extend(row.lists(", "));
        if has_passes {
            cells.insert(1, row.limit.as_ref().map_or(row.pass.to_string(), |limit| format!("{}: {limit}", row.pass)));
        }
        rows.push(cells);
    }
    if has_passes {
        headings.insert(1, "pass");
    }

    let result = match table.outcome.answer {
        Some(answer) => {
            format!("{} {} ({})", table.total, Total::shown(answer, table.outcome.decimals), record.standing())
        }
        None if record.proved => "no plan exists (proved)".into(),
        None if record.finished() => "no plan was found".into(),
        None => format!("no plan was found ({})", record.stop),
    };
    let expansions = counted(record.expanded as usize, "expansion");
    let title = format!("{}, {}: {result}, after {expansions}", table.subject, table.strategy);
    Section { title, headings, rows, footnote: footnote(table, record) }
}

fn footnote(table: &Expansions, record: &Record) -> String {
    let frontiers = || table.rows.iter().flat_map(|row| &row.frontier.states);
    let mut text = format!(
        "g is the {} so far. The frontier is as each expansion leaves it, in the order in which it is taken",
        table.total
    );
    text += if table.rows.iter().any(|row| row.estimate.is_some()) { ", with f in brackets." } else { "." };
    if frontiers().any(|state| state.starts_with('←')) {
        text += " Brackets hold g. ← marks the search from the goal, whose g is from there.";
    }
    if table.rows.iter().any(|row| row.frontier.left_out + row.explored.left_out > 0) {
        text += &format!(" A list names at most {} states.", Expansions::MOST_LISTED);
    }
    if (table.rows.len() as u64) < record.expanded {
        text += &format!(" The table is capped at the first {}.", counted(table.rows.len(), "expansion"));
    }
    text
}
