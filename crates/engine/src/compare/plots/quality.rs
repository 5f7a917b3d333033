//! How near strategies come to the best answer that any of them knows.

use super::figures::{Drawing, Figures, axis_of, staircase};
use crate::compare::group::run_of;
use crate::compare::measurement::Measurement;
use crate::compare::metric::Metric;
use crate::compare::statistics::{geometric_mean, mean};
use crate::render::chart::{Axis, Layout, Mark, Plot, Unit};
use crate::render::number::counted;
use sharklab_rules::Total;

/// The gap of a run that has no plan, which is also the largest.
const NO_PLAN: f64 = 100.0;

/// A run, and the best known answer for its board.
struct Attempt<'a> {
    run: &'a Measurement,
    best: Total,
}

impl Attempt<'_> {
    /// The distance from `total` to the best, in percent of the larger of the two. Boards of all sizes weigh alike.
    fn gap(&self, total: Total) -> f64 {
        let larger = total.to_f64().abs().max(self.best.to_f64().abs()).max(f64::MIN_POSITIVE);
        (100.0 * total.abs_diff(self.best).to_f64() / larger).min(NO_PLAN)
    }

    fn final_gap(&self) -> f64 {
        self.run.record.answer.map_or(NO_PLAN, |answer| self.gap(answer))
    }
}

/// By time, each strategy's gap as it shrinks. A run notes no other cost of its plans, so those get one mark each.
///
/// There is no plot if no board has a known plan.
pub(super) fn plot(figures: &Figures) -> Option<Plot> {
    let boards: Vec<_> =
        figures.group.boards.iter().filter_map(|&runs| Some((runs, runs[0].best_known.answer?))).collect();
    if boards.is_empty() {
        return None;
    }
    let metric = figures.cost();
    let plan_times = figures.group.runs().flat_map(|run| &run.improvements).map(|&(time, _)| time);
    let start = plan_times.chain(figures.group.runs().map(|run| metric.of(run))).fold(f64::MAX, f64::min).max(1e-9);
    let series = figures.series(&|strategy| {
        let attempt = |&(runs, best)| Some(Attempt { run: run_of(strategy, runs)?, best });
        let attempts: Vec<Attempt> = boards.iter().filter_map(attempt).collect();
        let drawing = if metric == Metric::Time { over_time(&attempts, start) } else { at_the_end(&attempts, metric) };
        drawing.unwrap_or_default()
    });

    let count = counted(boards.len(), "board");
    let mut explanation = if metric == Metric::Time {
        format!("Mean over {count}, where no plan counts as 100%. Whiskers span the final gaps.")
    } else {
        format!("Mean gap and geometric mean cost over {count}, with whiskers from least to most. No plan is 100%.")
    };
    if series.iter().flat_map(|series| &series.marks).any(|mark| mark.hollow) {
        explanation += " At a hollow mark, a limit stopped some run.";
    }
    Some(Plot {
        caption: figures.caption(&format!("Gap to the best known answer against {}", metric.name()), &explanation),
        across: axis_of(metric),
        up: Axis { label: "gap to the best known answer".into(), unit: Unit::Percent },
        layout: Layout::Nudged,
        series,
    })
}

fn over_time(attempts: &[Attempt], start: f64) -> Option<Drawing> {
    // Each better plan narrows the mean gap by a step.
    let mut steps = Vec::new();
    for attempt in attempts {
        let mut gap = NO_PLAN;
        for &(time, total) in &attempt.run.improvements {
            steps.push((time.max(start), (gap - attempt.gap(total)) / attempts.len() as f64));
            gap = attempt.gap(total);
        }
    }
    steps.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut points = vec![(start, NO_PLAN)];
    let mut gap = NO_PLAN;
    for (time, step) in steps {
        gap = (gap - step).clamp(0.0, NO_PLAN);
        points.push((time, gap));
    }
    let last_step = points[points.len() - 1].0;
    let end = attempts.iter().map(|attempt| Metric::Time.of(attempt.run)).fold(last_step, f64::max);
    points.push((end, gap));
    let final_gaps: Vec<f64> = attempts.iter().map(Attempt::final_gap).collect();
    let mark = Mark { at: (end, gap), up: Some(range(&final_gaps)?), ..Mark::default() };
    Some(Drawing { line: staircase(&points), marks: vec![mark] })
}

fn at_the_end(attempts: &[Attempt], metric: Metric) -> Option<Drawing> {
    let costs: Vec<f64> = attempts.iter().map(|attempt| metric.of(attempt.run)).collect();
    let gaps: Vec<f64> = attempts.iter().map(Attempt::final_gap).collect();
    let at = (geometric_mean(&costs)?, mean(&gaps)?);
    let hollow = attempts.iter().any(|attempt| !attempt.run.record.finished());
    Some(Drawing { line: Vec::new(), marks: vec![Mark { at, hollow, across: range(&costs), up: range(&gaps) }] })
}

fn range(values: &[f64]) -> Option<(f64, f64)> {
    values.iter().copied().reduce(f64::min).zip(values.iter().copied().reduce(f64::max))
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_board_without_a_plan_keeps_the_curve_and_large_totals_do_not_outweigh_small_ones() {
        let run = |answer, improvements| {
            Measurement::example("pond", "dfs", json!({"answer": answer, "improvements": improvements, "seconds": 9.0}))
        };
        let small = run(Some(10), json!([[1.0, 20], [3.0, 10]]));
        let large = run(Some(4_000), json!([[2.0, 4_000]]));
        let planless = run(None, json!([]));
        let attempts = [(&small, 10), (&large, 2_000), (&planless, 5), (&planless, 5)];
        let drawing = over_time(&attempts.map(|(run, best)| Attempt { run, best: best.into() }), 1.0).unwrap();
        let corners = [(1.0, 100.0), (1.0, 87.5), (2.0, 87.5), (2.0, 75.0), (3.0, 75.0), (3.0, 62.5), (9.0, 62.5)];
        assert_eq!(drawing.line, corners);
        assert_eq!(drawing.marks[0].up, Some((0.0, 100.0)));
    }
}
