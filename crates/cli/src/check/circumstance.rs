//! What the failing boards share and the passing ones lack, where no rule fits.

use super::bench::{Bench, Trial};
use super::{Cause, Diagnosis, Verdict};
use crate::failure::Failure;
use sharklab_rules::probe::{Complexity, Feature, Nature};
use sharklab_rules::{Puzzle, Value};
use std::collections::BTreeMap;

const SURVEY_BOARDS: usize = 56;
const CANDIDATE_BOARDS: usize = 300;
const CONTRAST_BOARDS: usize = 24;
/// The chance, at most, that the boards without a feature would all pass by luck.
const LUCK: f64 = 0.002;

/// The length and the total of the plan that always takes the first move, or always the last.
fn outer_plan(puzzle: &Puzzle, last: bool) -> (usize, Value) {
    let mut position = puzzle.position();
    let index = |moves: usize| if last { moves.saturating_sub(1) } else { 0 };
    let moves = std::iter::from_fn(|| position.play(index(position.moves().len()))).count();
    (moves, position.total())
}

/// Runs boards with every combination of features that turns up, those with the fewest first.
pub(super) fn survey(bench: &mut Bench, seed: u64) -> Result<(), Failure> {
    let mut kinds = BTreeMap::<Vec<bool>, Vec<Puzzle>>::new();
    for puzzle in bench.fresh(seed).take(CANDIDATE_BOARDS) {
        kinds
            .entry(Feature::all(puzzle.game()).iter().map(|feature| feature.holds(&puzzle)).collect())
            .or_default()
            .push(puzzle);
    }
    let all = kinds.iter().flat_map(|(kind, puzzles)| {
        let features = kind.iter().filter(|&&holds| holds).count();
        puzzles.iter().enumerate().map(move |(turn, puzzle)| (turn, features, puzzle))
    });
    let mut chosen: Vec<_> = all.collect();
    chosen.sort_by_key(|&(turn, ..)| turn);
    chosen.truncate(SURVEY_BOARDS);
    chosen
        .sort_by_cached_key(|&(_, features, puzzle)| (puzzle.board().size().0 >= 10, features, Complexity::of(puzzle)));
    bench.gather(chosen.into_iter().map(|(.., puzzle)| puzzle.board().clone()).collect())
}

fn holds_of_all_failures(feature: &Feature, bench: &Bench) -> bool {
    bench.trials.iter().filter(|trial| trial.failed()).all(|trial| feature.holds(&trial.puzzle))
}

/// Whether a board would fail if the fault had nothing to do with the feature, and should pass if it has.
fn is_contrast(feature: &Feature, puzzle: &Puzzle, bench: &Bench, shortest_failure: usize) -> bool {
    let (moves, total) = outer_plan(puzzle, false);
    match feature.nature() {
        Nature::Branching => moves >= 3 && bench.oracle.answer(puzzle) == Some(total),
        Nature::Incident => moves >= shortest_failure && !feature.holds(puzzle),
        _ => !feature.holds(puzzle),
    }
}

/// Whether the first branch is right, whichever end of the line the program starts from: it never reports less.
fn first_branch_is_sound(bench: &Bench) -> bool {
    let reaches = |trial: &Trial, last| {
        let total = outer_plan(&trial.puzzle, last).1;
        trial.reply.answer().is_none_or(|answer| !trial.puzzle.game().goal().prefers(total, answer))
    };
    [false, true].into_iter().any(|last| bench.trials.iter().all(|trial| reaches(trial, last)))
}

pub(super) fn diagnose(bench: &mut Bench, seed: u64) -> Result<Vec<Diagnosis>, Failure> {
    let mut lengths: Vec<usize> =
        bench.trials.iter().filter(|trial| trial.failed()).map(|trial| outer_plan(&trial.puzzle, false).0).collect();
    lengths.sort_unstable();
    let short = lengths.get(lengths.len() / 4).copied().unwrap_or(0);
    let mut best: Option<(f64, Diagnosis)> = None;
    for feature in Feature::all(bench.rules.game()) {
        if !holds_of_all_failures(feature, bench) {
            continue;
        }
        if matches!(feature.nature(), Nature::Incident | Nature::Branching) {
            let contrasts = bench
                .fresh(seed ^ 2)
                .take(4 * CANDIDATE_BOARDS)
                .filter(|puzzle| is_contrast(feature, puzzle, bench, short));
            bench.gather(contrasts.take(CONTRAST_BOARDS).map(|puzzle| puzzle.board().clone()).collect())?;
        }
        let (with, without): (Vec<&Trial>, Vec<&Trial>) =
            bench.trials.iter().partition(|trial| feature.holds(&trial.puzzle));
        let failures = with.iter().filter(|trial| trial.failed()).count();
        let rate = failures as f64 / with.len() as f64;
        let contrasts: Vec<_> =
            bench.trials.iter().filter(|trial| is_contrast(feature, &trial.puzzle, bench, short)).collect();
        let passes = contrasts.iter().filter(|trial| !trial.failed()).count();
        let convincing = match feature.nature() {
            Nature::Threshold => rate >= 0.8 && passes >= 10,
            Nature::Scale => {
                passes >= 10 && with.iter().all(|trial| matches!(trial.verdict, Verdict::Passed | Verdict::Timeout))
            }
            Nature::Branching => contrasts.len() >= CONTRAST_BOARDS / 2 && passes >= 3 && first_branch_is_sound(bench),
            _ => passes >= 10 && (1.0 - rate).powi(passes as i32) < LUCK,
        };
        if convincing && failures >= 3 && best.as_ref().is_none_or(|(best, _)| rate > *best) {
            let explanation = format!(
                "Your program fails only when {}: on {failures} of {} such boards, and on none of the {} others. {}",
                feature.when(),
                with.len(),
                without.len(),
                feature.hint(),
            );
            best = Some((rate, Diagnosis { cause: Cause::Circumstance(*feature), explanation }));
        }
    }
    // The boards run for a later feature may have ruled out an earlier one.
    let stands = |diagnosis: &Diagnosis| matches!(&diagnosis.cause, Cause::Circumstance(feature) if holds_of_all_failures(feature, bench));
    Ok(best.map(|(_, diagnosis)| diagnosis).filter(stands).into_iter().collect())
}
