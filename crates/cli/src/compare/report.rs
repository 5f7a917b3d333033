//! Writing a comparison as text, Markdown, LaTeX, CSV or JSON.

use super::group::{Group, Grouping, groups};
use super::head_to_head::HeadToHead;
use super::measurement::Measurement;
use super::metric::Metric;
use super::plans::{PlanStore, WholeRun};
use super::results::Results;
use super::summary::{SizeSummary, Summary};
use super::tables::{Section, Tables};
use crate::failure::Failure;
use crate::output::Output;
use crate::render::text::{csv_cell, markdown, printable, wrap};
use crate::render::{Look, WIDTH, latex};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::io::{self, Write};

/// Scripts count on the places of these columns, so new ones go at the end.
const CSV_COLUMNS: [&str; 26] = [
    "scenario",
    "title",
    "game",
    "rows",
    "cols",
    "strategy",
    "answer",
    "proved",
    "bound",
    "stop",
    "generated",
    "merged",
    "expanded",
    "pruned",
    "peak_states",
    "peak_bytes",
    "seconds",
    "spread",
    "runs",
    "rules",
    "limits",
    "version",
    "seed",
    "fish",
    "steps",
    "noise",
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
    #[value(alias = "tex")]
    Latex,
}

/// Results, and how the user wants them summed up.
pub(crate) struct Report<'a> {
    pub(super) results: &'a Results,
    pub(super) groups: Vec<Group<'a>>,
    pub(super) tables: Tables,
}

impl<'a> Report<'a> {
    pub(crate) fn new(results: &'a Results, by: Option<Metric>, grouping: Grouping) -> Self {
        Report { results, groups: groups(results, grouping), tables: Tables { by, grouping } }
    }

    /// Whether a table pools boards of one name, whose rules or contents must differ.
    pub(crate) fn pools_namesakes(&self) -> bool {
        self.groups.iter().any(|group| {
            let mut names = HashSet::new();
            !group.boards.iter().all(|runs| names.insert(&runs[0].record.scenario))
        })
    }

    pub(crate) fn write(&self, format: Format, plans: &mut PlanStore, output: &mut Output) -> Result<(), Failure> {
        match format {
            Format::Text => output.write(self.to_text(output.look())),
            Format::Markdown => output.write(self.to_markdown()),
            Format::Latex => output.write(self.to_latex()),
            Format::Csv => output.stream(|writer| self.write_csv(writer)),
            Format::Json => output.stream(|writer| self.write_json(plans, writer)),
        }
    }

    fn sections(&self) -> Vec<Section> {
        self.groups.iter().flat_map(|group| self.tables.of(group)).collect()
    }

    /// What is missing, as a sentence, if anything is.
    pub(super) fn partial_mark(&self) -> Option<String> {
        let omissions = self.results.omissions();
        (!omissions.is_empty()).then(|| format!("Partial results: {}.", omissions.join("; ")))
    }

    fn to_text(&self, look: Look) -> String {
        let paragraph = |text: &str| wrap(&printable(text), WIDTH).join("\n");
        let mut parts = Vec::from_iter(self.partial_mark().map(|mark| look.bold(&paragraph(&mark)) + "\n"));
        for section in self.sections() {
            let title = look.bold(&paragraph(&section.title));
            parts.push(format!("{title}\n\n{}\n{}\n", section.table().text(look), paragraph(&section.footnote)));
        }
        parts.join("\n")
    }

    fn to_markdown(&self) -> String {
        let mut parts = Vec::from_iter(self.partial_mark().map(|mark| format!("**{}**\n", markdown(&mark))));
        for section in self.sections() {
            let title = markdown(&section.title);
            parts.push(format!("### {title}\n\n{}\n{}\n", section.table().markdown(), markdown(&section.footnote)));
        }
        parts.join("\n")
    }

    /// Tables float apart from each other, so each caption says all that its reader needs.
    fn to_latex(&self) -> String {
        let mark = self.partial_mark().map_or(String::new(), |mark| format!(" {mark}"));
        let mut floats = Vec::new();
        for group in &self.groups {
            for (place, section) in self.tables.of(group).into_iter().enumerate() {
                let subject = if place == 0 { String::new() } else { format!(" ({})", group.describe()) };
                let caption = format!("{}{subject}. {}{mark}", section.title, section.footnote);
                floats.push(latex::table(&caption, &section.headings, &section.rows));
            }
        }
        latex::fragment(&floats)
    }

    /// A row for each run, with the numbers unrounded.
    fn write_csv(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(&csv_line(CSV_COLUMNS.map(String::from))?)?;
        for run in &self.results.runs {
            writer.write_all(&csv_line(csv_row(run))?)?;
        }
        Ok(())
    }

    /// One line, which is written run by run so that only one plan is in memory at a time.
    fn write_json(&self, plans: &mut PlanStore, writer: &mut dyn Write) -> io::Result<()> {
        write!(writer, r#"{{"agree":{},"runs":["#, self.results.disagreements().is_empty())?;
        for (place, run) in self.results.runs.iter().enumerate() {
            writer.write_all(if place == 0 { b"" } else { b"," })?;
            serde_json::to_writer(&mut *writer, &WholeRun { run, plan: &plans.get(run.plan)? })?;
        }
        write!(writer, "]")?;
        for (name, value) in self.json_summaries() {
            write!(writer, r#","{name}":{value}"#)?;
        }
        writeln!(writer, "}}")
    }

    fn json_summaries(&self) -> [(&'static str, Value); 6] {
        let metric = self.tables.metric();
        let groups = || self.groups.iter();
        let missing = self.results.shortfalls.iter().fold(0, |sum, shortfall| shortfall.runs.saturating_add(sum));
        [
            ("summary", json!(groups().flat_map(Summary::all).collect::<Vec<_>>())),
            ("by", json!(metric)),
            ("head_to_head", json!(groups().flat_map(|group| HeadToHead::all(group, metric)).collect::<Vec<_>>())),
            ("by_size", json!(groups().flat_map(|group| SizeSummary::all(group, metric)).collect::<Vec<_>>())),
            ("partial", json!(self.partial_mark().is_some())),
            ("missing", json!(missing)),
        ]
    }
}

fn csv_row(run: &Measurement) -> [String; CSV_COLUMNS.len()] {
    let mut fields = json!(run);
    // An empty cell means that a journal did not record the rules, so the standard ones need a word.
    let rules = run.rules.as_ref().map(|rules| rules.as_flags());
    fields["rules"] = json!(rules.map(|flags| if flags.is_empty() { "standard".into() } else { flags }));
    fields["limits"] = json!(run.limits.map(|limits| limits.to_string()));
    CSV_COLUMNS.map(|name| match &fields[name] {
        Value::Null => String::new(),
        Value::String(text) => csv_cell(text),
        other => other.to_string(),
    })
}

/// The library writes to memory, since it would hide a closed pipe inside an error of its own.
fn csv_line(cells: [String; CSV_COLUMNS.len()]) -> io::Result<Vec<u8>> {
    let mut line = csv::Writer::from_writer(Vec::new());
    line.write_record(cells)?;
    line.into_inner().map_err(|error| error.into_error())
}
