//! What the failing boards share and the passing ones lack, where no rule fits.

use super::fit::{Bearing, bearing};
use crate::catalog::Puzzle;
use crate::check::trials::{Bench, Trial, Verdict, is_heavy};
use crate::failure::Failure;
use sharklab_rules::Value;
use sharklab_rules::checking::{Feature, Mistake, Nature};
use std::cmp::Reverse;

/// How many boards with a feature and without it are run to test it, and how many are looked at to choose them.
const BOARDS_WITH: usize = 12;
const BOARDS_WITHOUT: usize = 32;
const CANDIDATE_BOARDS: usize = 1_200;
/// The chance, at most, that the boards without a feature would all pass by luck.
const LUCK: f64 = 0.002;
/// A fault that hangs on a threshold strikes on at least this share of the boards that reach it.
const THRESHOLD_RATE: f64 = 0.8;
const LEAST_FAILURES: usize = 3;
const LEAST_OTHERS: usize = 10;
/// The states of a tree are counted up to this many.
const COUNTED_STATES: usize = 100;

/// What is to be explained.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symptom {
    /// A wrong answer, a crash, or no answer.
    Fault,
    Hang,
}

/// A feature that goes with a symptom, and the counts that show it.
pub(super) struct Circumstance {
    pub(super) feature: Feature,
    pub(super) failures: usize,
    /// How many boards have the feature, and how many lack it.
    pub(super) with: usize,
    pub(super) without: usize,
}

/// The question of when a program shows a symptom that a theory does not explain.
pub(super) struct Inquiry<'a> {
    pub(super) theory: &'a [&'a Mistake],
    pub(super) symptom: Symptom,
}

/// A trial, as an inquiry sees it.
struct Case {
    has_symptom: bool,
    /// A stall may be the machine's doing.
    is_doubtful: bool,
    features: Vec<Feature>,
    states: usize,
}

impl Inquiry<'_> {
    /// Whether the trial shows the symptom, if it says anything about that.
    pub(super) fn shows_symptom(&self, trial: &Trial) -> Option<bool> {
        let was_stopped = trial.reply.was_stopped();
        match (bearing(self.theory, trial), self.symptom) {
            (Bearing::Open, _) => None,
            (Bearing::Hit, _) => Some(false),
            (_, Symptom::Fault) => (!was_stopped).then_some(true),
            (_, Symptom::Hang) => Some(was_stopped),
        }
    }

    pub(super) fn has_feature(&self, puzzle: &Puzzle, feature: &Feature) -> bool {
        puzzle.examinee().observe(self.theory).contains(feature)
    }

    /// The feature that best explains the symptom, once it has been tested on fresh boards.
    pub(super) fn answer(&self, bench: &mut Bench) -> Result<Option<Circumstance>, Failure> {
        let mut cases = self.cases(&bench.trials);
        let features = bench.rules.game().features().iter().filter(|feature| feature.nature != Nature::Scale);
        let mut suspects: Vec<Circumstance> = features.filter_map(|feature| suspect(feature, &cases)).collect();
        suspects.sort_by(|a, b| b.rate().total_cmp(&a.rate()));

        for Circumstance { feature, .. } in suspects {
            // The boards that were run for an earlier suspect may have cleared this one.
            if suspect(&feature, &cases).is_none() {
                continue;
            }
            let earlier_trials = bench.trials.len();
            self.test(&feature, bench)?;
            cases.extend(self.cases(&bench.trials[earlier_trials..]));
            let Some(found) = suspect(&feature, &cases) else { continue };
            let is_shown = match feature.nature {
                Nature::Threshold => found.rate() >= THRESHOLD_RATE && is_beyond_luck(&feature, &cases, false),
                Nature::Branching => is_beyond_luck(&feature, &cases, true) && self.first_branch_is_sound(bench),
                _ => is_beyond_luck(&feature, &cases, true),
            };
            if is_shown && found.failures >= LEAST_FAILURES && found.without >= LEAST_OTHERS {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn cases(&self, trials: &[Trial]) -> Vec<Case> {
        let case = |trial: &Trial| {
            Some(Case {
                has_symptom: self.shows_symptom(trial)?,
                is_doubtful: trial.verdict == Verdict::Stalled,
                features: trial.puzzle.examinee().observe(self.theory),
                states: self.states(&trial.puzzle),
            })
        };
        trials.iter().filter_map(case).collect()
    }

    /// Runs the longest games that lack the feature, and then games that have it and are no longer.
    fn test(&self, feature: &Feature, bench: &mut Bench) -> Result<(), Failure> {
        let wants_heavy =
            bench.trials.iter().all(|trial| is_heavy(&trial.puzzle) || self.shows_symptom(trial) != Some(true));
        let candidates = bench.fresh(0x100).take(if wants_heavy { CANDIDATE_BOARDS / 4 } else { CANDIDATE_BOARDS });
        let mut candidates: Vec<(usize, Puzzle)> = candidates
            .filter(|puzzle| is_heavy(puzzle) == wants_heavy && !bench.has_tried(puzzle))
            .map(|puzzle| (self.states(&puzzle), puzzle))
            .collect();
        candidates.sort_by_key(|(states, _)| Reverse(*states));
        let (with, mut without): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|(_, puzzle)| self.has_feature(puzzle, feature));
        let is_threshold = feature.nature == Nature::Threshold;
        without.truncate(if is_threshold { BOARDS_WITH } else { BOARDS_WITHOUT });

        let usual_length = without.get(without.len() / 2).map_or(0, |(states, _)| *states);
        let longer = with.partition_point(|(states, _)| *states > usual_length);
        let first = longer.min(with.len().saturating_sub(BOARDS_WITH));
        let with = with.into_iter().skip(first).take(BOARDS_WITH).map(|(_, puzzle)| puzzle);

        let clears_feature = |trial: &Trial| trial.failed() && self.shows_symptom(trial) == Some(true);
        let mut without = without.into_iter().rev().map(|(_, puzzle)| puzzle);
        if bench.try_until("diagnosing", &mut without, &clears_feature)?.is_none() {
            bench.gather(with.collect())?;
        }
        Ok(())
    }

    /// How many states the program visits, which is how many chances it has to go wrong.
    fn states(&self, puzzle: &Puzzle) -> usize {
        let mut waiting = vec![puzzle.examinee().play_with(self.theory).unwrap_or_else(|| puzzle.play())];
        let mut count = 0;
        while count < COUNTED_STATES
            && let Some(play) = waiting.pop()
        {
            count += 1;
            for index in 0..play.move_count() {
                let mut child = play.fork();
                child.make_move(index);
                waiting.push(child);
            }
        }
        count
    }

    /// Whether the program's answers are never worse than its first branch, whichever end of the moves that starts from.
    ///
    /// That holds of a program which only spoils later branches. One with a fault in its moves soon reports less.
    fn first_branch_is_sound(&self, bench: &Bench) -> bool {
        let goal = bench.rules.game().goal();
        let falls_short = |trial: &Trial, from_last: bool| {
            let totals = self.outer_total(&trial.puzzle, from_last).zip(trial.reply.answer());
            totals.is_some_and(|(total, answer)| goal.prefers(total, answer))
        };
        let suspects: Vec<&Trial> =
            bench.trials.iter().filter(|trial| self.shows_symptom(trial) == Some(true)).collect();
        [false, true].into_iter().any(|from_last| !suspects.iter().any(|trial| falls_short(trial, from_last)))
    }

    /// The total of the plan that always takes the first move, or always the last.
    fn outer_total(&self, puzzle: &Puzzle, from_last: bool) -> Option<Value> {
        let mut play = puzzle.examinee().play_with(self.theory)?;
        while play.move_count() > 0 {
            play.make_move(if from_last { play.move_count() - 1 } else { 0 });
        }
        Some(play.total())
    }
}

impl Circumstance {
    fn rate(&self) -> f64 {
        self.failures as f64 / self.with as f64
    }
}

/// The counts for a feature, if the symptom shows with it and never without it. One stall is let off.
fn suspect(feature: &Feature, cases: &[Case]) -> Option<Circumstance> {
    let (with, without): (Vec<&Case>, Vec<&Case>) = cases.iter().partition(|case| case.features.contains(feature));
    let failures = with.iter().filter(|case| case.has_symptom).count();
    let exceptions: Vec<&&Case> = without.iter().filter(|case| case.has_symptom).collect();
    let stands = failures > 0 && exceptions.len() <= 1 && exceptions.iter().all(|case| case.is_doubtful);
    stands.then_some(Circumstance {
        feature: *feature,
        failures,
        with: with.len(),
        without: without.len() - exceptions.len(),
    })
}

/// Whether the boards without the feature would hardly all have passed if it did not matter.
///
/// Most faults show more often in long games, and so do most features. With `by_length`, a board without the feature is
/// therefore held only against boards with it whose games are no longer.
fn is_beyond_luck(feature: &Feature, cases: &[Case], by_length: bool) -> bool {
    let (with, without): (Vec<&Case>, Vec<&Case>) = cases.iter().partition(|case| case.features.contains(feature));
    let chance_to_pass = |other: &&Case| {
        let peers = || with.iter().filter(|case| !by_length || case.states <= other.states);
        // One pass is added, so that a few peers cannot make the chance 0.
        (1 + peers().filter(|case| !case.has_symptom).count()) as f64 / (1 + peers().count()) as f64
    };
    without.iter().map(chance_to_pass).product::<f64>() < LUCK
}
