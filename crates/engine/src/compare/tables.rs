//! The tables of a comparison, whatever they are then written as.

use super::caveats;
use super::group::{Group, Grouping};
use super::head_to_head::HeadToHead;
use super::measurement::Measurement;
use super::metric::{Estimate, Metric, time_noise};
use super::summary::{Reading, SizeSummary, Summary};
use crate::render::number::{bytes, commas, compact, counted, seconds};
use crate::render::section::Section;

/// What stands in place of a ratio of two times that differ by less than their noise.
const NOISE: &str = "noise";
const NOTHING: &str = "-";

/// What the user asked of the tables.
#[derive(Clone, Copy)]
pub(super) struct Tables {
    /// What `--by` names. With it, rows are in order of rank.
    pub(super) by: Option<Metric>,
    pub(super) grouping: Grouping,
}

impl Tables {
    pub(super) fn metric(self) -> Metric {
        self.by.unwrap_or(Metric::Time)
    }

    pub(super) fn of(self, group: &Group) -> Vec<Section> {
        if let [runs] = group.boards[..] {
            let exact = self.one_board(group, runs, commas);
            let fits = exact.table().excess() == 0;
            return vec![if fits { exact } else { self.one_board(group, runs, compact) }];
        }
        let mut sections = vec![self.summary(group)];
        sections.extend(self.head_to_head(group));
        if self.grouping == Grouping::Size && group.by_size().len() > 1 {
            sections.push(self.by_size(group));
        }
        sections
    }

    /// A row for each strategy, with `count` writing the counts.
    fn one_board(self, group: &Group, runs: &[Measurement], count: fn(u64) -> String) -> Section {
        let metric = self.metric();
        let is_timed = metric == Metric::Time;
        let quality = |run: &Measurement| (run.record.proved, run.record.answer.map(|answer| -run.goal().cost(answer)));
        let mut ranked: Vec<&Measurement> = runs.iter().collect();
        ranked.sort_by(|a, b| quality(b).cmp(&quality(a)).then(metric.of(a).total_cmp(&metric.of(b))));
        let best = ranked[0];

        let mut rows = Vec::new();
        for run in if self.by.is_some() { ranked } else { runs.iter().collect() } {
            let record = &run.record;
            let mut row = vec![record.strategy.clone(), answer(run), record.standing()];
            row.extend([record.expanded, record.generated, record.merged, record.pruned].map(count));
            row.push(bytes(record.peak_bytes));
            if is_timed {
                row.extend([
                    seconds(record.seconds),
                    or_nothing(time_noise(run), |noise| share(noise, metric.of(run))),
                ]);
            }
            let ratio = ratio_to_best(metric.estimate(run), metric.estimate(best), std::ptr::eq(run, best));
            let was_kept_down = !record.finished() && best.record.finished() && ratio != NOISE;
            row.push(if was_kept_down { format!("≥{ratio}") } else { ratio });
            if record.error.is_some() {
                row[3..].fill(NOTHING.into());
            }
            rows.push(row);
        }

        let mut headings =
            vec!["strategy", ">answer", "result", ">expanded", ">generated", ">merged", ">pruned", ">memory"];
        let explanation = if is_timed {
            headings.extend([">time", ">±", ">ratio"]);
            "Time: a median, ± its noise. Ratio: against the fastest strategy with the best result.".into()
        } else {
            headings.push(">ratio");
            format!("Ratio is of {}, to the least among the best results.", metric.name())
        };
        let footnote = [vec![explanation], caveats::on_counts(group), caveats::differences(group)].concat().join(" ");
        let first = &runs[0].record;
        let name = first.title.as_ref().map_or(first.scenario.clone(), |title| format!("{title} ({})", first.scenario));
        Section { title: format!("{name}: {}", group.describe()), headings, rows, footnote }
    }

    fn summary(self, group: &Group) -> Section {
        let metric = self.metric();
        let summaries = Summary::all(group);
        let common_boards = summaries[0].common_boards;
        let means: &[Metric] = match metric {
            _ if common_boards == 0 => &[],
            Metric::Time => &[Metric::Generated, Metric::Memory, Metric::Time],
            _ => &[Metric::Expanded, Metric::Generated, Metric::Memory],
        };
        let figure = |summary: &Summary| summary.mean(metric).map_or(0.0, |mean| mean.value);
        let mut ranked: Vec<&Summary> = summaries.iter().collect();
        ranked.sort_by(|a, b| b.proved.cmp(&a.proved).then(figure(a).total_cmp(&figure(b))));
        let best = ranked[0];

        let mut rows = Vec::new();
        for summary in if self.by.is_some() { ranked } else { summaries.iter().collect() } {
            let mut row = results_of(summary);
            for &shown in means {
                row.push(or_nothing(summary.mean(shown), |mean| shown.show(mean.value)));
            }
            if let Some((own, least)) = summary.mean(metric).zip(best.mean(metric)) {
                row.push(ratio_to_best(own, least, summary.strategy == best.strategy));
            }
            rows.push(row);
        }

        let mut headings = RESULT_HEADINGS.to_vec();
        headings.extend(means.iter().map(|shown| shown.heading()));
        let leaves_out_boards = summaries.iter().any(|summary| summary.unanswered > 0);
        let scope = if leaves_out_boards { ", and leaves out boards with no plan" } else { "" };
        let mut sentences = vec![format!("The gap is to the tightest bound of any strategy{scope}.")];
        if common_boards == 0 {
            sentences.push("No board was finished by every strategy, so their work is not averaged.".into());
        } else {
            headings.push(">ratio");
            sentences.push(format!(
                "The columns after it are geometric means over the {} that every strategy finished. \
                 Ratio is of {}, to the least among those that proved most.",
                counted(common_boards, "board"),
                metric.name(),
            ));
        }
        sentences.extend(caveats::limits_that_struck(group));
        sentences.extend(caveats::on_counts(group));
        sentences.extend(caveats::differences(group));
        let footnote = sentences.join(" ");
        let title = format!("{}: {}", group.describe(), counted(group.boards.len(), "board"));
        Section { title, headings, rows, footnote }
    }

    /// There is none for a single strategy, or where the first solved nothing.
    fn head_to_head(self, group: &Group) -> Option<Section> {
        let first = group.strategies[0];
        if group.strategies.len() == 1 || !group.runs_of(first).iter().any(|run| run.solved()) {
            return None;
        }
        let metric = self.metric();
        let mut rows = Vec::new();
        for duel in HeadToHead::all(group, metric) {
            let mut row = vec![duel.strategy.to_string()];
            row.extend([duel.both_solved, duel.wins, duel.ties, duel.losses].map(commas));
            row.push(duel.ratio.map_or(if duel.both_solved == 0 { NOTHING } else { NOISE }.into(), times));
            row.push(or_nothing(duel.interval, |(low, high)| format!("{}–{}", significant(low), significant(high))));
            row.extend(
                [duel.better_answers, duel.worse_answers, duel.only_it_solved, duel.only_other_solved].map(commas),
            );
            rows.push(row);
        }
        let headings = vec![
            "strategy",
            ">both",
            ">wins",
            ">ties",
            ">losses",
            ">ratio",
            ">95% interval",
            ">better",
            ">worse",
            ">gained",
            ">lost",
        ];
        let ties = if metric == Metric::Time { " Times within their noise tie." } else { "" };
        let any_stopped = group.runs().any(|run| run.limit_that_struck().is_some());
        let scope = if any_stopped { " before any limit struck" } else { "" };
        let footnote = format!(
            "Over the boards that both solved{scope}: a win takes less than {first}, the ratio is a geometric mean with a \
             bootstrap interval, and better and worse count answers.{ties} Gained boards were solved by this strategy \
             alone, and lost ones by {first} alone."
        );
        Some(Section { title: format!("Against {first}, by {}", metric.name()), headings, rows, footnote })
    }

    fn by_size(self, group: &Group) -> Section {
        let metric = self.metric();
        let show =
            |reading: Reading| format!("{}{}", if reading.at_least { "≥" } else { "" }, metric.show(reading.value));
        let mut rows = Vec::new();
        for SizeSummary { size, summary, spread } in SizeSummary::all(group, metric) {
            let mut row = vec![size.to_string()];
            row.extend(results_of(&summary));
            row.extend([spread.least, spread.median, spread.most].map(show));
            rows.push(row);
        }
        let headings = [&["size"], &RESULT_HEADINGS[..], &[">least", ">median", ">most"]].concat();
        let footnote =
            "Least, median and most are over all boards of a size. With ≥, a limit kept the figure down.".into();
        Section { title: format!("By size: {}", metric.name()), headings, rows, footnote }
    }
}

/// The headings of [`results_of`].
const RESULT_HEADINGS: [&str; 4] = ["strategy", ">proved", ">no plan", ">mean gap"];

fn results_of(summary: &Summary) -> Vec<String> {
    vec![
        summary.strategy.into(),
        format!("{}/{}", summary.proved, summary.boards),
        summary.unanswered.to_string(),
        or_nothing(
            summary.mean_gap,
            |gap| if gap == 0.0 || gap >= 0.05 { format!("{gap:.1}") } else { significant(gap) },
        ),
    ]
}

/// A run's total, or `none` if it proved that no plan exists.
pub(super) fn answer(run: &Measurement) -> String {
    match run.record.answer {
        // One that would look like the best known, and is not, is written in full.
        Some(answer) if run.best_known.answer.is_some_and(|best| best != answer && best.brief() == answer.brief()) => {
            answer.to_string()
        }

        Some(answer) => answer.brief().to_string(),
        None if run.record.proved => "none".into(),
        None => NOTHING.into(),
    }
}

fn or_nothing<T>(value: Option<T>, show: impl Fn(T) -> String) -> String {
    value.map_or(NOTHING.into(), show)
}

fn share(part: f64, whole: f64) -> String {
    match 100.0 * part / whole {
        percent if percent < 99.5 => format!("{percent:.0}%"),
        _ => ">99%".into(),
    }
}

fn ratio_to_best(own: Estimate, best: Estimate, is_best: bool) -> String {
    if is_best { times(1.0) } else { own.ratio_to(best).map_or(NOISE.into(), times) }
}

pub(super) fn times(ratio: f64) -> String {
    significant(ratio) + "×"
}

/// A ratio with three digits, and a small one with two that are not zero.
pub(super) fn significant(ratio: f64) -> String {
    match ratio {
        ..0.0995 => format!("{ratio:.*}", (1.0 - ratio.log10().floor()).min(12.0) as usize),
        ..9.995 => format!("{ratio:.2}"),
        ..99.95 => format!("{ratio:.1}"),
        _ => compact(ratio.round() as u64),
    }
}
