//! Plots of what strategies spend.

use super::figures::{Drawing, Figures, axis_of, staircase};
use crate::compare::group::{Group, Size};
use crate::compare::measurement::Measurement;
use crate::compare::metric::Metric;
use crate::compare::summary::Spread;
use crate::compare::tables::answer;
use crate::render::chart::{Axis, Bar, BarChart, BarRow, Layout, Mark, Panel, Plot, Unit};
use crate::render::number::counted;

/// Bars of states, memory and time.
pub(super) fn on_one_board(figures: &Figures, runs: &[Measurement]) -> BarChart {
    let states = if figures.by == Some(Metric::Expanded) { Metric::Expanded } else { Metric::Generated };
    let panel = |metric: Metric| {
        let bar = |run: &Measurement| {
            let value = metric.of(run);
            Bar { value, label: metric.show(value), hollow: !run.record.finished(), range: None }
        };
        Panel { title: metric.name().into(), bars: runs.iter().map(bar).collect() }
    };
    let row = |run: &Measurement| {
        let standing = run.record.standing();
        let remark = if run.record.has_result() { format!("{}, {standing}", answer(run)) } else { standing };
        BarRow { name: run.record.strategy.clone(), remark }
    };
    let mut explanation = String::from("Each strategy's answer follows its name.");
    if runs.iter().any(|run| !run.record.finished()) {
        explanation += " A hollow bar is a run that a limit stopped.";
    }
    let record = &runs[0].record;
    BarChart {
        caption: figures.caption(record.title.as_ref().unwrap_or(&record.scenario), &explanation),
        rows: runs.iter().map(row).collect(),
        panels: [states, Metric::Memory, Metric::Time].map(panel).into(),
    }
}

/// The SVG of a line over the sizes for each strategy, or of a bar if there are not several sizes.
pub(super) fn over_boards(figures: &Figures) -> String {
    let sizes = figures.group.by_size();
    if sizes.len() > 1 { against_size(figures, &sizes).to_svg() } else { of_one_size(figures).to_svg() }
}

fn against_size(figures: &Figures, sizes: &[(Size, Group)]) -> Plot {
    let metric = figures.work();
    let are_square = sizes.iter().all(|(size, _)| size.rows == size.cols);
    let series = figures.series(&|strategy| {
        let mut marks = Vec::new();
        for (size, part) in sizes {
            let Some(spread) = Spread::of(metric, &part.runs_of(strategy)) else { continue };
            let at = (if are_square { size.rows } else { size.cells } as f64, spread.median.value);
            let up = Some((spread.least.value, spread.most.value));
            marks.push(Mark { at, hollow: spread.median.at_least, up, across: None });
        }
        Drawing { line: marks.iter().map(|mark| mark.at).collect(), marks }
    });
    let mut explanation =
        String::from("Median over the boards of each size, with whiskers from the least to the most.");
    if series.iter().flat_map(|series| &series.marks).any(|mark| mark.hollow) {
        explanation += " At a hollow mark, a limit kept the median down.";
    }
    Plot {
        caption: figures.caption("Work against board size", &explanation),
        across: Axis { label: if are_square { "side of the board" } else { "cells" }.into(), unit: Unit::Whole },
        up: axis_of(metric),
        layout: Layout::SideBySide,
        series,
    }
}

fn of_one_size(figures: &Figures) -> BarChart {
    let metric = figures.work();
    let mut rows = Vec::new();
    let mut bars = Vec::new();
    for &strategy in &figures.group.strategies {
        let runs = figures.group.runs_of(strategy);
        let Some(Spread { least, median, most }) = Spread::of(metric, &runs) else { continue };
        let proved = runs.iter().filter(|run| run.record.proved).count();
        rows.push(BarRow { name: strategy.into(), remark: format!("{proved}/{} proved", runs.len()) });
        let range = Some((least.value, most.value));
        let label = format!("median {}", metric.show(median.value));
        bars.push(Bar { value: median.value, label, hollow: median.at_least, range });
    }
    let boards = counted(figures.group.boards.len(), "board");
    let mut explanation = format!("Median over {boards}, with whiskers from the least to the most.");
    if bars.iter().any(|bar| bar.hollow) {
        explanation += " At a hollow bar, a limit kept the median down.";
    }
    let panels = vec![Panel { title: metric.name().into(), bars }];
    BarChart { caption: figures.caption("Work of each strategy", &explanation), rows, panels }
}

/// How many boards each strategy proves within a cost.
pub(super) fn proved(figures: &Figures) -> Plot {
    let metric = figures.cost();
    let costs = || figures.group.runs().map(|run| metric.of(run));
    let least = costs().fold(f64::MAX, f64::min);
    let most = costs().fold(0.0, f64::max);
    let series = figures.series(&|strategy| {
        let proofs = figures.group.runs_of(strategy).into_iter().filter(|run| run.record.proved);
        let mut costs: Vec<f64> = proofs.map(|run| metric.of(run)).collect();
        costs.sort_by(f64::total_cmp);
        let mut points = vec![(least, 0.0)];
        points.extend(costs.iter().zip(1..).map(|(&cost, count)| (cost, f64::from(count))));
        let last_proof = (costs.last().copied().unwrap_or(most), costs.len() as f64);
        points.push((most, last_proof.1));
        Drawing { line: staircase(&points), marks: vec![Mark { at: last_proof, ..Mark::default() }] }
    });
    let boards = counted(figures.group.boards.len(), "board");
    let explanation = format!("How many of the {boards} are proved if each run may take this much.");
    Plot {
        caption: figures.caption(&format!("Boards proved against {}", metric.name()), &explanation),
        across: axis_of(metric),
        up: Axis { label: "boards proved".into(), unit: Unit::Whole },
        layout: Layout::Nudged,
        series,
    }
}
