//! What each strategy did over many boards.

use super::group::{Group, Setup, Size, run_of};
use super::measurement::Measurement;
use super::metric::{Estimate, Metric};
use super::statistics::{mean, median};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    #[serde(flatten)]
    setup: Setup<'a>,
    pub(super) strategy: &'a str,
    pub(super) boards: usize,
    pub(super) proved: usize,
    /// Boards on which it has no plan, which the mean gap leaves out.
    pub(super) unanswered: usize,
    /// The mean distance from its answer to the tightest bound that any strategy has for the board.
    pub(super) mean_gap: Option<f64>,
    /// The boards that every strategy finished. The rest are geometric means over these.
    pub(super) common_boards: usize,
    expanded: Option<f64>,
    generated: Option<f64>,
    peak_bytes: Option<f64>,
    seconds: Option<f64>,
    /// Its runs on those boards.
    #[serde(skip)]
    common_runs: Vec<&'a Measurement>,
}

impl<'a> Summary<'a> {
    /// A summary for each strategy of `group`.
    pub(super) fn all(group: &Group<'a>) -> Vec<Self> {
        group.strategies.iter().map(|strategy| Summary::new(group, strategy)).collect()
    }

    fn new(group: &Group<'a>, strategy: &'a str) -> Self {
        let runs = group.runs_of(strategy);
        let mut gaps = Vec::new();
        let mut common_runs = Vec::new();
        for board in &group.boards {
            let Some(run) = run_of(strategy, board) else { continue };
            gaps.extend(gap(run));
            if board.len() == group.strategies.len() && board.iter().all(|other| other.record.finished()) {
                common_runs.push(run);
            }
        }
        let mean_of = |metric| geometric_mean(metric, &common_runs).map(|estimate| estimate.value);
        Summary {
            setup: group.setup,
            strategy,
            boards: runs.len(),
            proved: runs.iter().filter(|run| run.record.proved).count(),
            unanswered: runs.iter().filter(|run| run.record.answer.is_none()).count(),
            mean_gap: mean(&gaps),
            common_boards: common_runs.len(),
            expanded: mean_of(Metric::Expanded),
            generated: mean_of(Metric::Generated),
            peak_bytes: mean_of(Metric::Memory),
            seconds: mean_of(Metric::Time),
            common_runs,
        }
    }

    /// The geometric mean over the boards that every strategy finished, if there are any.
    pub(super) fn mean(&self, metric: Metric) -> Option<Estimate> {
        geometric_mean(metric, &self.common_runs)
    }
}

pub(super) fn geometric_mean(metric: Metric, runs: &[&Measurement]) -> Option<Estimate> {
    Estimate::geometric_mean(&runs.iter().map(|run| metric.estimate(run)).collect::<Vec<_>>())
}

/// The distance from a run's answer to the tightest bound for its board.
fn gap(run: &Measurement) -> Option<f64> {
    Some(run.record.answer?.abs_diff(run.best_known.bound?).to_f64())
}

/// A figure that may be only a lower bound, since a limit stopped a run before it had spent all that it needed.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Reading {
    pub(super) value: f64,
    pub(super) at_least: bool,
}

/// How a metric is spread over some runs.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Spread {
    pub(super) least: Reading,
    pub(super) median: Reading,
    pub(super) most: Reading,
}

impl Spread {
    pub(super) fn of(metric: Metric, runs: &[&Measurement]) -> Option<Self> {
        let mut runs = runs.to_vec();
        runs.sort_by(|a, b| metric.of(a).total_cmp(&metric.of(b)));
        let values: Vec<f64> = runs.iter().map(|run| metric.of(run)).collect();
        let last = values.len().checked_sub(1)?;
        // A stopped run would have spent more, and so might have raised every figure from its own rank up.
        let first_stopped = runs.iter().position(|run| !run.record.finished()).unwrap_or(usize::MAX);
        let reading = |value, rank| Reading { value, at_least: first_stopped <= rank };
        Some(Spread {
            least: reading(values[0], 0),
            median: reading(median(&values), values.len() / 2),
            most: reading(values[last], last),
        })
    }
}

/// What a strategy did on the boards of one size.
#[derive(Serialize)]
pub(super) struct SizeSummary<'a> {
    #[serde(flatten)]
    pub(super) size: Size,
    #[serde(flatten)]
    pub(super) summary: Summary<'a>,
    #[serde(flatten)]
    pub(super) spread: Spread,
}

impl<'a> SizeSummary<'a> {
    /// One for each size and strategy of `group`.
    pub(super) fn all(group: &Group<'a>, metric: Metric) -> Vec<Self> {
        let mut all = Vec::new();
        for (size, part) in group.by_size() {
            for summary in Summary::all(&part) {
                if let Some(spread) = Spread::of(metric, &part.runs_of(summary.strategy)) {
                    all.push(SizeSummary { size, summary, spread });
                }
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_figure_that_a_stopped_run_could_raise_is_a_lower_bound() {
        let run = |generated, stop| Measurement::example("pond", "dfs", json!({"generated": generated, "stop": stop}));
        let readings = |runs: [Measurement; 3]| {
            let spread = Spread::of(Metric::Generated, &runs.each_ref()).unwrap();
            [spread.least, spread.median, spread.most].map(|reading| (reading.value, reading.at_least))
        };
        let late_stop = [run(90, "states"), run(10, "finished"), run(20, "finished")];
        assert_eq!(readings(late_stop), [(10.0, false), (20.0, false), (90.0, true)]);
        let early_stop = [run(90, "finished"), run(10, "memory"), run(20, "finished")];
        assert_eq!(readings(early_stop), [(10.0, true), (20.0, true), (90.0, true)]);
    }
}
