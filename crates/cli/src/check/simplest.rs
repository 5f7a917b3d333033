//! Finding the simplest board on which a program fails.

use super::diagnosis::{Diagnosis, predict};
use super::trials::{Bench, SHORT_LIMIT, Trial, Verdict};
use crate::signals::interrupted;
use sharklab_engine::Failure;
use sharklab_engine::catalog::Puzzle;
use sharklab_engine::shrink::{QUICK_TIME, fresh_starts, shrink, shrink_while};
use sharklab_rules::checking::Prediction;
use std::time::{Duration, Instant};

/// The most boards that shrinking runs the program on, and the longest that it does so.
const MOST_RUNS: usize = 400;
const MOST_TIME: Duration = Duration::from_secs(2);

/// The simplest of the failures that are like the first. A timeout comes last, since it shows the least.
pub(super) fn so_far(trials: &[Trial]) -> Option<&Trial> {
    let failures = || trials.iter().filter(|trial| trial.failed());
    let verdict = failures().min_by_key(|trial| trial.verdict == Verdict::Timeout)?.verdict;
    failures().filter(|trial| trial.verdict == verdict).min_by_key(|trial| trial.puzzle.complexity())
}

/// Runs the program on boards that are simpler than the simplest failure [`so_far`].
pub(super) fn look_for(bench: &mut Bench, diagnosis: &Diagnosis) -> Result<(), Failure> {
    let Some(failure) = so_far(&bench.trials).cloned() else { return Ok(()) };
    if failure.verdict == Verdict::Timeout {
        // Each try costs the whole limit, so there is at most one.
        if bench.limit() <= SHORT_LIMIT {
            let stalled = bench.trials.iter().filter(|trial| trial.reply.was_stopped()).map(|trial| &trial.puzzle);
            let simplest = stalled.min_by_key(|puzzle| puzzle.complexity()).unwrap_or(&failure.puzzle).clone();
            bench.try_in_full(simplest)?;
        }
        return Ok(());
    }

    let fails_alike = |trial: &Trial| trial.verdict == failure.verdict;
    if let Some(predicted) = shrink_by_prediction(bench, &failure.puzzle, diagnosis) {
        bench.try_until("shrinking", &mut std::iter::once(predicted.clone()), &fails_alike)?;
        if so_far(&bench.trials).is_some_and(|simplest| simplest.puzzle == predicted) {
            return Ok(());
        }
    }
    shrink_by_running(bench, failure.puzzle.clone(), &fails_alike)
}

/// A known cause predicts the program, so thousands of boards can be tried without running it.
fn shrink_by_prediction(bench: &Bench, start: &Puzzle, diagnosis: &Diagnosis) -> Option<Puzzle> {
    let mistakes = Vec::from_iter(&diagnosis.mistakes);
    let is_wrong = |puzzle: &Puzzle| match predict(&mistakes, puzzle) {
        Prediction::Answer(answer) => predict(&[], puzzle) != Prediction::Answer(answer),
        prediction => prediction == Prediction::NoAnswer,
    };
    let fails = |puzzle: &Puzzle| match diagnosis.threshold {
        _ if !mistakes.is_empty() => is_wrong(puzzle),
        Some(feature) => puzzle.examinee().observe(&[]).contains(&feature),
        None => false,
    };
    fails(start).then(|| shrink_while(start.clone(), bench.seed, QUICK_TIME, fails))
}

fn shrink_by_running(bench: &mut Bench, start: Puzzle, fails: &(dyn Fn(&Trial) -> bool + Sync)) -> Result<(), Failure> {
    let deadline = Instant::now() + MOST_TIME;
    let most_trials = bench.trials.len() + MOST_RUNS;
    let starts = fresh_starts(&start, bench.seed, MOST_RUNS / 4);
    let mut error = None;
    shrink(
        start,
        starts,
        || Instant::now() < deadline && !interrupted(),
        |offered| {
            let runs_left = most_trials.saturating_sub(bench.trials.len());
            let mut offered = offered.into_iter().take(runs_left).take_while(|_| Instant::now() < deadline);
            match bench.try_until("shrinking", &mut offered, fails) {
                Ok(found) => found.map(|trial| trial.puzzle),
                Err(failure) => {
                    error = Some(failure);
                    None
                }
            }
        },
    );
    error.map_or(Ok(()), Err)
}
