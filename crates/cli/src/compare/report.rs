//! A comparison as text, Markdown, CSV or JSON.

use super::summary::{Group, groups};
use super::{Measurement, Results};
use crate::render::number::{bytes, commas, compact, counted, seconds};
use crate::render::table::Table;
use crate::render::text::{json_line, markdown, printable, wrap};
use crate::render::{Look, WIDTH};
use serde_json::json;

/// A heading, a table and a footnote.
struct Section(String, Table, String);

fn or_dash<T>(value: Option<T>, show: impl Fn(T) -> String) -> String {
    value.map_or("-".into(), show)
}

fn ratio(time: f64, best: f64) -> String {
    match time / best.max(1e-9) {
        ratio if ratio < 9.995 => format!("{ratio:.2}×"),
        ratio if ratio < 99.95 => format!("{ratio:.1}×"),
        ratio => format!("{}×", compact(ratio.round() as u64)),
    }
}

/// The least of the times whose score is the highest.
fn fastest_of_best<S: Ord>(runs: impl Iterator<Item = (S, f64)>) -> f64 {
    runs.max_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1))).map_or(1.0, |(_, time)| time)
}

fn one_board(runs: &[Measurement], description: Option<&str>) -> Section {
    let records = runs.iter().map(|run| &run.record);
    let best = fastest_of_best(
        records.map(|run| ((run.proved, run.answer.map(|answer| -runs[0].goal().cost(answer))), run.seconds)),
    );
    let table = |count: fn(u64) -> String| {
        let row = |Measurement { record, spread, runs, .. }: &Measurement| {
            [
                record.strategy.clone(),
                or_dash(record.answer, |answer| answer.to_string()),
                record.standing(),
                count(record.generated),
                count(record.merged),
                count(record.pruned),
                bytes(record.peak_bytes),
                seconds(record.seconds),
                or_dash((*runs > 1).then_some(spread), |spread| {
                    format!("{:.0}%", 50.0 * spread / record.seconds.max(1e-9))
                }),
                ratio(record.seconds, best),
            ]
        };
        let headings =
            ["strategy", ">answer", "result", ">generated", ">merged", ">pruned", ">memory", ">time", ">±", ">ratio"];
        Table::of(headings, runs.iter().map(row))
    };
    let (first, exact) = (&runs[0].record, table(commas));
    let name = first.title.as_ref().map_or(first.scenario.clone(), |title| format!("{title} ({})", first.scenario));
    let description =
        description.map_or_else(|| format!("{} {}×{}", first.game, runs[0].rows, runs[0].cols), String::from);
    let repeats = runs.iter().map(|run| run.runs).max().unwrap_or(1) as usize;
    let footnote = format!(
        "Time is the median of {}, ± half their range. Ratio is to the fastest of the best results.",
        counted(repeats, "run")
    );
    Section(format!("{name}: {description}"), if exact.excess() == 0 { exact } else { table(compact) }, footnote)
}

fn many_boards(group: &Group) -> Section {
    let summaries = group.summaries();
    let best = fastest_of_best(summaries.iter().filter_map(|summary| Some((summary.proved, summary.seconds?))));
    let rows = summaries.iter().map(|summary| {
        [
            summary.strategy.into(),
            format!("{}/{}", summary.proved, summary.boards),
            summary.unanswered.to_string(),
            or_dash(summary.mean_gap, |gap| format!("{gap:.1}")),
            or_dash(summary.generated, |states| commas(states.round() as u64)),
            or_dash(summary.peak_bytes, |peak| bytes(peak.round() as u64)),
            or_dash(summary.seconds, seconds),
            or_dash(summary.seconds, |time| ratio(time, best)),
        ]
    });
    let table =
        Table::of(["strategy", ">proved", ">no plan", ">mean gap", ">generated", ">memory", ">time", ">ratio"], rows);
    let footnote = format!(
        "The gap is to the tightest bound of any strategy. Generated, memory and time are geometric means over the {} that \
         every strategy finished. Ratio is to the fastest of those that proved most.",
        counted(summaries[0].common_boards, "board"),
    );
    Section(format!("{}: {}", group.game, counted(group.boards.len(), "board")), table, footnote)
}

fn sections(results: &Results, description: Option<&str>) -> Vec<Section> {
    match results.boards().collect::<Vec<_>>()[..] {
        [runs] => vec![one_board(runs, description)],
        _ => groups(results).iter().map(many_boards).collect(),
    }
}

/// `description` is that of the scenario, if there is only one.
pub(crate) fn text(results: &Results, description: Option<&str>, look: Look) -> String {
    let section = |Section(heading, table, footnote)| {
        let [heading, footnote] = [printable(&heading), footnote].map(|text| wrap(&text, WIDTH).join("\n"));
        format!("{}\n\n{}\n{footnote}\n", look.bold(&heading), table.text(look))
    };
    sections(results, description).into_iter().map(section).collect::<Vec<_>>().join("\n")
}

pub(crate) fn to_markdown(results: &Results, description: Option<&str>) -> String {
    let section =
        |Section(heading, table, footnote)| format!("### {}\n\n{}\n{footnote}\n", markdown(&heading), table.markdown());
    sections(results, description).into_iter().map(section).collect::<Vec<_>>().join("\n")
}

/// A row for each run, with the numbers unrounded.
pub(crate) fn to_csv(results: &Results) -> String {
    const FIELDS: [&str; 19] = [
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
    ];
    let row = |run: &Measurement| {
        let fields = json!(run);
        FIELDS.map(|name| match &fields[name] {
            serde_json::Value::Null => String::new(),
            serde_json::Value::String(text) => text.clone(),
            other => other.to_string(),
        })
    };
    Table::of(FIELDS, results.runs().iter().map(row)).csv()
}

pub(crate) fn to_json(results: &Results) -> String {
    let summary: Vec<_> = groups(results).iter().flat_map(Group::summaries).collect();
    json_line(&json!({ "agree": results.disagreements().is_empty(), "runs": results.runs(), "summary": summary }))
}
