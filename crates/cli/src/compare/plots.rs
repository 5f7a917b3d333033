//! What to plot of a sweep.

use super::Results;
use super::summary::{Group, geometric_mean, groups, mean};
use crate::failure::Failure;
use crate::render::chart::{Axis, Chart, Series};
use crate::render::number::{compact, counted, seconds};
use std::collections::BTreeMap;

/// The most points of a curve over time.
const SAMPLES: usize = 200;

fn time_axis() -> Axis {
    Axis {
        label: "time".into(),
        logarithmic: true,
        tick: |time| seconds(time).replace(".00 ", " ").replace(".0 ", " "),
    }
}

fn whole_numbers(label: &str) -> Axis {
    Axis {
        label: label.into(),
        logarithmic: false,
        tick: |value| if value.fract() == 0.0 { value.to_string() } else { String::new() },
    }
}

fn work(group: &Group) -> Chart {
    let square = group.boards.iter().all(|runs| runs[0].rows == runs[0].cols);
    let series = |&strategy: &&str| {
        let mut by_size = BTreeMap::<usize, Vec<_>>::new();
        for (run, _) in group.runs_of(strategy) {
            by_size.entry(if square { run.rows } else { run.rows * run.cols }).or_default().push(&run.record);
        }
        let work = |runs: &[&crate::record::Record]| {
            geometric_mean(runs.iter().map(|run| run.generated as f64)).unwrap_or(1.0)
        };
        Series {
            name: strategy.into(),
            line: by_size.iter().map(|(&size, runs)| (size as f64, work(runs))).collect(),
            marks: by_size
                .iter()
                .map(|(&size, runs)| ((size as f64, work(runs)), runs.iter().all(|run| run.finished())))
                .collect(),
        }
    };
    Chart {
        title: format!("{}: work against board size", group.game),
        subtitle: "Geometric mean over the boards of each size. At a hollow mark, a limit stopped some run.".into(),
        x: whole_numbers(if square { "side of the board" } else { "cells of the board" }),
        y: Axis {
            label: "states generated".into(),
            logarithmic: true,
            tick: |states| compact(states.round() as u64).replace(".00", "").replace(".0", ""),
        },
        series: group.strategies.iter().map(series).collect(),
    }
}

/// A step curve through `value` at each of `times`, that runs on to `end`.
fn steps(name: &str, mut times: Vec<f64>, end: f64, value: impl Fn(f64) -> Option<f64>) -> Series {
    times.sort_by(f64::total_cmp);
    let stride = times.len().div_ceil(SAMPLES).max(1);
    let sampled = times.iter().step_by(stride).chain(times.last()).chain([&end]);
    let points: Vec<(f64, f64)> = sampled.filter_map(|&time| Some((time, value(time)?))).collect();
    let corners = points.windows(2).flat_map(|pair| [(pair[1].0, pair[0].1), pair[1]]);
    let line = points.first().copied().into_iter().chain(corners).collect();
    Series { name: name.into(), line, marks: points.last().map(|&point| (point, true)).into_iter().collect() }
}

fn proved(group: &Group) -> Chart {
    let all = group.boards.iter().flat_map(|runs| runs.iter().map(|run| run.record.seconds));
    let (first, last) = all.fold((f64::MAX, 0.0), |(first, last), time| (time.min(first), time.max(last)));
    let series = |&strategy: &&str| {
        let times: Vec<f64> =
            group.runs_of(strategy).filter(|(run, _)| run.record.proved).map(|(run, _)| run.record.seconds).collect();
        let count = |time| Some(times.iter().filter(|&&own| own <= time).count() as f64);
        steps(strategy, [&times[..], &[first * 0.9]].concat(), last, count)
    };
    Chart {
        title: format!("{}: boards proved against time", group.game),
        subtitle: format!(
            "How many of the {} each strategy proves within a time.",
            counted(group.boards.len(), "board")
        ),
        x: time_axis(),
        y: whole_numbers("boards proved"),
        series: group.strategies.iter().map(series).collect(),
    }
}

fn best(group: &Group) -> Chart {
    let series = |&strategy: &&str| {
        let runs = group.runs_of(strategy).map(|(run, _)| run);
        let times: Vec<f64> = runs.clone().flat_map(|run| run.improvements.iter().map(|(time, _)| *time)).collect();
        let end = runs.clone().map(|run| run.record.seconds).chain(times.iter().copied()).fold(0.0, f64::max);
        let average = |time| {
            let best = runs
                .clone()
                .map(|run| run.improvements.iter().rfind(|(at, _)| *at <= time).map(|(_, total)| *total as f64));
            mean(best.collect::<Option<Vec<_>>>()?.into_iter())
        };
        steps(strategy, times, end, average)
    };
    let better = if group.boards[0][0].goal().prefers(1, 0) { "Higher" } else { "Lower" };
    Chart {
        title: format!("{}: best answer against time", group.game),
        subtitle: format!(
            "Mean over {}, from when a strategy has a plan for each. {better} is better.",
            counted(group.boards.len(), "board")
        ),
        x: time_axis(),
        y: whole_numbers("best total so far"),
        series: group.strategies.iter().map(series).collect(),
    }
}

/// File names with their SVG.
pub(crate) fn all(results: &Results) -> Result<Vec<(String, String)>, Failure> {
    let mut files = Vec::new();
    // A journal is input, so only a known game may become part of a file's name.
    for group in groups(results).iter().filter(|group| group.boards[0][0].game.is_some()) {
        for (name, chart) in [("work", work(group)), ("proved", proved(group)), ("best", best(group))] {
            let svg =
                chart.to_svg().map_err(|error| Failure::new(format!("cannot draw the plot `{name}`: {error}")))?;
            files.push((format!("{}-{name}.svg", group.game), svg));
        }
    }
    Ok(files)
}
