//! One strategy against another, board by board.

use super::group::{Group, Setup, run_of};
use super::measurement::Measurement;
use super::metric::Metric;
use super::statistics::bootstrap_interval;
use super::summary::geometric_mean;
use serde::Serialize;

/// The runs of two strategies on one board.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) own: &'a Measurement,
    pub(super) baseline: &'a Measurement,
}

impl<'a> Pair<'a> {
    /// One for each board on which both `strategy` and the group's first strategy ran.
    pub(super) fn all(group: &Group<'a>, strategy: &str) -> Vec<Self> {
        let pair = |runs| Some(Pair { own: run_of(strategy, runs)?, baseline: run_of(group.strategies[0], runs)? });
        group.boards.iter().copied().filter_map(pair).collect()
    }

    pub(super) fn both_solved(&self) -> bool {
        self.own.solved() && self.baseline.solved()
    }

    pub(super) fn has_better_answer(&self) -> bool {
        is_better(self.own, self.baseline)
    }

    pub(super) fn has_worse_answer(&self) -> bool {
        is_better(self.baseline, self.own)
    }
}

/// A proved answer is better than any other, since a run in steps may beat it by playing another game.
fn is_better(run: &Measurement, other: &Measurement) -> bool {
    let (Some(answer), Some(other_answer)) = (run.record.answer, other.record.answer) else { return false };
    answer != other_answer && !other.record.proved && (run.record.proved || run.goal().prefers(answer, other_answer))
}

#[derive(Serialize)]
pub(super) struct HeadToHead<'a> {
    #[serde(flatten)]
    setup: Setup<'a>,
    pub(super) strategy: &'a str,
    against: &'a str,
    pub(super) only_it_solved: usize,
    pub(super) only_other_solved: usize,
    /// Everything below is over these boards.
    pub(super) both_solved: usize,
    pub(super) wins: usize,
    pub(super) ties: usize,
    pub(super) losses: usize,
    /// The geometric mean of its figure over the other's, unless noise alone may be the difference.
    pub(super) ratio: Option<f64>,
    /// The 95% bootstrap interval of that ratio.
    pub(super) interval: Option<(f64, f64)>,
    pub(super) better_answers: usize,
    pub(super) worse_answers: usize,
}

impl<'a> HeadToHead<'a> {
    /// Each strategy of `group` against its first.
    pub(super) fn all(group: &Group<'a>, metric: Metric) -> Vec<Self> {
        group.strategies[1..].iter().map(|strategy| HeadToHead::new(group, strategy, metric)).collect()
    }

    pub(super) fn new(group: &Group<'a>, strategy: &'a str, metric: Metric) -> Self {
        let (solved, unsolved): (Vec<Pair>, Vec<Pair>) =
            Pair::all(group, strategy).into_iter().partition(Pair::both_solved);
        let beats = |run, other| metric.estimate(run).is_below(metric.estimate(other));
        let wins = solved.iter().filter(|pair| beats(pair.own, pair.baseline)).count();
        let losses = solved.iter().filter(|pair| beats(pair.baseline, pair.own)).count();

        let (own_runs, baseline_runs): (Vec<_>, Vec<_>) = solved.iter().map(|pair| (pair.own, pair.baseline)).unzip();
        let means = geometric_mean(metric, &own_runs).zip(geometric_mean(metric, &baseline_runs));
        let ratio = means.and_then(|(own, baseline)| own.ratio_to(baseline));
        let ratios: Vec<f64> = solved.iter().map(|pair| metric.of(pair.own) / metric.of(pair.baseline)).collect();

        HeadToHead {
            setup: group.setup,
            strategy,
            against: group.strategies[0],
            only_it_solved: unsolved.iter().filter(|pair| pair.own.solved()).count(),
            only_other_solved: unsolved.iter().filter(|pair| pair.baseline.solved()).count(),
            both_solved: solved.len(),
            wins,
            ties: solved.len() - wins - losses,
            losses,
            ratio,
            interval: ratio.and_then(|_| bootstrap_interval(&ratios)),
            better_answers: solved.iter().filter(|pair| pair.has_better_answer()).count(),
            worse_answers: solved.iter().filter(|pair| pair.has_worse_answer()).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::group::Grouping;
    use super::super::results::Comparison;
    use super::*;
    use serde_json::{Value, json};

    /// `bfs` against `dfs` as JSON, from the changed fields of `dfs` and of `bfs` on each board.
    fn duel(metric: Metric, boards: Vec<[Value; 2]>) -> Value {
        let mut runs = Vec::new();
        for (board, [dfs, bfs]) in boards.into_iter().enumerate() {
            runs.push(Measurement::example(&board.to_string(), "dfs", dfs));
            runs.push(Measurement::example(&board.to_string(), "bfs", bfs));
        }
        let comparison = Comparison::new(runs, None, Grouping::Game, Default::default(), &crate::Engine::builtin());
        json!(HeadToHead::all(&comparison.groups()[0], metric)[0])
    }

    #[test]
    fn only_boards_that_both_solved_count() {
        let solved = |expanded| json!({"expanded": expanded});
        let worse = json!({"expanded": 1, "answer": 40, "proved": false});
        let stopped = || json!({"expanded": 1, "proved": false, "stop": "time"});
        let boards = vec![
            [solved(16), worse],
            [solved(7), solved(7)],
            [solved(5), solved(10)],
            [solved(9), stopped()],
            [stopped(), stopped()],
        ];
        let duel = duel(Metric::Expanded, boards);
        let fields = ["both_solved", "wins", "ties", "losses", "worse_answers", "only_other_solved", "only_it_solved"];
        assert_eq!(fields.map(|field| duel[field].as_u64().unwrap()), [3, 1, 1, 1, 1, 1, 0]);
        assert!((duel["ratio"].as_f64().unwrap() - 0.5).abs() < 1e-9);
    }

    #[test]
    fn a_proof_that_a_limit_cut_short_does_not_bring_the_limit_into_the_ratio() {
        let finished = |expanded| json!({"expanded": expanded});
        let cut_short = json!({"expanded": 200_000, "proved": true, "stop": "states"});
        let duel = duel(Metric::Expanded, vec![[finished(20), finished(10)], [cut_short, finished(10)]]);
        assert_eq!((&duel["both_solved"], &duel["only_it_solved"]), (&json!(1), &json!(1)));
        assert!((duel["ratio"].as_f64().unwrap() - 0.5).abs() < 1e-9);
    }

    #[test]
    fn times_within_their_noise_tie_and_have_no_ratio() {
        let with_noise = |noise| {
            let run = |seconds| json!({"seconds": seconds, "noise": noise});
            let duel = duel(Metric::Time, vec![[run(1.0), run(2.0)]]);
            (duel["ties"].as_u64().unwrap(), duel["ratio"].as_f64())
        };
        assert_eq!(with_noise(0.7), (1, None));
        assert_eq!(with_noise(0.1), (0, Some(2.0)));
    }
}
