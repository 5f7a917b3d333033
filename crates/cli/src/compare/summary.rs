//! What each strategy did over many boards.

use super::{Measurement, Results};
use serde::Serialize;

/// The boards of one game, and the strategies that ran on any of them.
pub(super) struct Group<'a> {
    pub(super) game: &'a str,
    pub(super) boards: Vec<&'a [Measurement]>,
    pub(super) strategies: Vec<&'a str>,
}

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    pub(super) game: &'a str,
    pub(super) strategy: &'a str,
    pub(super) boards: usize,
    pub(super) proved: usize,
    /// Boards on which it has no plan, which the mean gap leaves out.
    pub(super) unanswered: usize,
    /// The mean distance from its answer to the tightest bound that any strategy has for the board.
    pub(super) mean_gap: Option<f64>,
    /// The boards that every strategy finished. The rest are geometric means over these.
    pub(super) common_boards: usize,
    pub(super) generated: Option<f64>,
    pub(super) peak_bytes: Option<f64>,
    pub(super) seconds: Option<f64>,
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    (count > 0.0).then(|| sum / count)
}

pub(super) fn geometric_mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    mean(values.map(|value| value.max(1e-9).ln())).map(f64::exp)
}

pub(super) fn groups(results: &Results) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for runs in results.boards() {
        let game = runs[0].record.game.as_str();
        let at = groups.iter().position(|group| group.game == game).unwrap_or_else(|| {
            groups.push(Group { game, boards: Vec::new(), strategies: Vec::new() });
            groups.len() - 1
        });
        groups[at].boards.push(runs);
        for run in runs {
            if !groups[at].strategies.contains(&run.record.strategy.as_str()) {
                groups[at].strategies.push(&run.record.strategy);
            }
        }
    }
    groups
}

impl<'a> Group<'a> {
    /// A strategy's runs, each with all the runs of its board.
    pub(super) fn runs_of(&self, strategy: &str) -> impl Iterator<Item = (&'a Measurement, &'a [Measurement])> + Clone {
        self.boards
            .iter()
            .filter_map(move |&runs| Some((runs.iter().find(|run| run.record.strategy == strategy)?, runs)))
    }

    pub(super) fn summaries(&self) -> Vec<Summary<'a>> {
        let all_finished =
            |runs: &[Measurement]| runs.len() == self.strategies.len() && runs.iter().all(|run| run.record.finished());
        let gap = |(run, runs): (&Measurement, &[Measurement])| {
            let bound = runs.iter().filter_map(|other| other.record.bound).max_by_key(|&bound| run.goal().cost(bound));
            Some(run.record.answer?.abs_diff(bound?) as f64)
        };
        let summary = |&strategy: &&'a str| {
            let runs = self.runs_of(strategy);
            let common = runs.clone().filter(|(_, runs)| all_finished(runs)).map(|(run, _)| &run.record);
            Summary {
                game: self.game,
                strategy,
                boards: runs.clone().count(),
                proved: runs.clone().filter(|(run, _)| run.record.proved).count(),
                unanswered: runs.clone().filter(|(run, _)| run.record.answer.is_none()).count(),
                mean_gap: mean(runs.filter_map(gap)),
                common_boards: common.clone().count(),
                generated: geometric_mean(common.clone().map(|record| record.generated as f64)),
                peak_bytes: geometric_mean(common.clone().map(|record| record.peak_bytes as f64)),
                seconds: geometric_mean(common.map(|record| record.seconds)),
            }
        };
        self.strategies.iter().map(summary).collect()
    }
}
