//! Writing a comparison as text, Markdown, LaTeX, CSV or JSON.

use super::head_to_head::HeadToHead;
use super::measurement::{Measurement, WholeRun};
use super::results::Comparison;
use super::summary::{SizeSummary, Summary};
use super::tables::Tables;
use crate::render::section::{Section, paragraph};
use crate::render::text::{csv_cell, csv_line, markdown};
use crate::render::{Look, latex};
use serde::ser::{Error, Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::{Value, json};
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

impl Comparison {
    fn tables(&self) -> Tables {
        Tables { by: self.by, grouping: self.grouping }
    }

    fn sections(&self) -> Vec<Section> {
        self.groups().iter().flat_map(|group| self.tables().of(group)).collect()
    }

    /// What is missing, as a sentence, if anything is.
    pub(super) fn partial_mark(&self) -> Option<String> {
        let omissions = self.omissions();
        (!omissions.is_empty()).then(|| format!("Partial results: {}.", omissions.join("; ")))
    }

    /// The tables, for a terminal.
    pub fn text(&self, look: Look) -> String {
        let mut parts = Vec::from_iter(self.partial_mark().map(|mark| look.bold(&paragraph(&mark)) + "\n"));
        parts.extend(self.sections().iter().map(|section| section.text(look)));
        parts.join("\n")
    }

    /// The tables, for a document.
    pub fn markdown(&self) -> String {
        let mut parts = Vec::from_iter(self.partial_mark().map(|mark| format!("**{}**\n", markdown(&mark))));
        parts.extend(self.sections().iter().map(Section::markdown));
        parts.join("\n")
    }

    /// The tables as floats. They part from each other, so each caption says all that its reader needs.
    pub fn latex(&self) -> String {
        let mark = self.partial_mark().map_or(String::new(), |mark| format!(" {mark}"));
        let mut floats = Vec::new();
        for group in &self.groups() {
            for (place, section) in self.tables().of(group).into_iter().enumerate() {
                let subject = if place == 0 { String::new() } else { format!(" ({})", group.describe()) };
                let caption = format!("{}{subject}. {}{mark}", section.title, section.footnote);
                floats.push(latex::table(&caption, &section.headings, &section.rows));
            }
        }
        latex::fragment(&floats)
    }

    /// A row for each run, with the numbers unrounded.
    pub fn write_csv(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(csv_line(CSV_COLUMNS).as_bytes())?;
        for run in &self.runs {
            writer.write_all(csv_line(csv_row(run)).as_bytes())?;
        }
        Ok(())
    }

    fn json_summaries(&self) -> [(&'static str, Value); 6] {
        let metric = self.tables().metric();
        let groups = self.groups();
        let groups = || groups.iter();
        let missing = self.shortfalls.iter().fold(0, |sum, shortfall| shortfall.runs.saturating_add(sum));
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

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("agree", &self.disagreements().is_empty())?;
        map.serialize_entry("runs", &WholeRuns(self))?;
        self.json_summaries().iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        map.end()
    }
}

/// The runs with their plans, of which only one is in memory at a time.
struct WholeRuns<'a>(&'a Comparison);

impl Serialize for WholeRuns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.runs.len()))?;
        for run in &self.0.runs {
            let plan = self.0.plans.borrow_mut().get(run.plan).map_err(S::Error::custom)?;
            list.serialize_element(&WholeRun { run, plan: &plan })?;
        }
        list.end()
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
