//! What the failing boards share and the passing ones lack, where no rule fits.

use super::bench::{Bench, Trial};
use super::{Cause, Diagnosis, Verdict, is_large};
use crate::failure::Failure;
use sharklab_rules::probe::{Complexity, Feature, Nature};
use sharklab_rules::{Puzzle, Value};
use std::collections::BTreeMap;

const SURVEY_BOARDS: usize = 56;
const CANDIDATE_BOARDS: usize = 300;
const CONTRAST_BOARDS: usize = 80;
const BRANCH_BOARDS: usize = 48;
const CONTRAST_CANDIDATES: usize = 3_000;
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
    chosen.sort_by_cached_key(|&(_, features, puzzle)| (is_large(puzzle), features, Complexity::of(puzzle)));
    bench.gather(chosen.into_iter().map(|(.., puzzle)| puzzle.board().clone()).collect())
}

fn holds_of_all_failures(feature: &Feature, bench: &Bench) -> bool {
    bench.trials.iter().filter(|trial| trial.failed()).all(|trial| feature.holds(&trial.puzzle))
}

/// Whether the program is right along its first branch, whichever end of the line that starts from.
///
/// On boards where that branch is long and the best, a program that only spoils later branches never reports less,
/// and is sometimes right. One with a fault in its moves soon reports less.
fn first_branch_is_sound(bench: &mut Bench, seed: u64) -> Result<bool, Failure> {
    for last in [false, true] {
        let falls_short = |trial: &Trial| {
            let total = outer_plan(&trial.puzzle, last).1;
            trial.reply.answer().is_some_and(|answer| trial.puzzle.game().goal().prefers(total, answer))
        };
        if bench.trials.iter().any(falls_short) {
            continue;
        }
        let tells = |puzzle: &Puzzle| {
            let (moves, total) = outer_plan(puzzle, last);
            moves >= 4 && bench.oracle.answer(puzzle) == Some(total)
        };
        let boards = bench.fresh(seed ^ 3).take(CONTRAST_CANDIDATES).filter(tells).take(BRANCH_BOARDS);
        let (boards, first): (Vec<_>, _) = (boards.map(|puzzle| puzzle.board().clone()).collect(), bench.trials.len());
        let stop = |trial: &Trial| falls_short(trial) || trial.verdict == Verdict::Timeout;
        let refuted = bench.try_until("diagnosing", boards.into_iter(), stop)?.is_some();
        if !refuted && bench.trials[first..].iter().filter(|trial| !trial.failed()).count() >= 3 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether boards without the feature pass, beyond luck, although they are as long as boards that fail with it.
fn long_boards_pass_without(feature: &Feature, bench: &mut Bench, seed: u64) -> Result<bool, Failure> {
    let moves = |puzzle: &Puzzle| outer_plan(puzzle, false).0;
    let mut lengths: Vec<usize> =
        bench.trials.iter().filter(|trial| trial.failed()).map(|trial| moves(&trial.puzzle)).collect();
    lengths.sort_unstable();
    let shortest = lengths.get(1).copied().unwrap_or(0);
    let is_contrast = |puzzle: &Puzzle| moves(puzzle) >= shortest && !feature.holds(puzzle);
    let contrasts = bench.fresh(seed ^ 2).take(CONTRAST_CANDIDATES).filter(is_contrast).take(CONTRAST_BOARDS);
    bench.gather(contrasts.map(|puzzle| puzzle.board().clone()).collect())?;

    let contrasts: Vec<usize> =
        bench.trials.iter().map(|trial| &trial.puzzle).filter(|puzzle| is_contrast(puzzle)).map(moves).collect();
    let comparable = shortest..=contrasts.iter().copied().max().unwrap_or(0);
    let with: Vec<_> = bench
        .trials
        .iter()
        .filter(|trial| comparable.contains(&moves(&trial.puzzle)) && feature.holds(&trial.puzzle))
        .collect();
    let pass_rate = with.iter().filter(|trial| !trial.failed()).count() as f64 / with.len() as f64;
    Ok(contrasts.len() >= 10 && pass_rate.powi(contrasts.len() as i32) < LUCK)
}

pub(super) fn diagnose(bench: &mut Bench, seed: u64) -> Result<Vec<Diagnosis>, Failure> {
    let mut suspects = Vec::new();
    for feature in Feature::all(bench.rules.game()) {
        let stands = holds_of_all_failures(feature, bench)
            && match feature.nature() {
                Nature::Branching => first_branch_is_sound(bench, seed)?,
                Nature::Incident => long_boards_pass_without(feature, bench, seed)?,
                _ => true,
            };
        suspects.extend(stands.then_some(feature));
    }
    let weigh = |feature: &Feature| {
        let (with, without): (Vec<&Trial>, Vec<&Trial>) =
            bench.trials.iter().partition(|trial| feature.holds(&trial.puzzle));
        let failures = with.iter().filter(|trial| trial.failed()).count();
        let rate = failures as f64 / with.len() as f64;
        let fits = match feature.nature() {
            Nature::Threshold => rate >= 0.8,
            Nature::Scale => with.iter().all(|trial| matches!(trial.verdict, Verdict::Passed | Verdict::Timeout)),
            _ => true,
        };
        let (when, hint, with, others) = (feature.when(), feature.hint(), with.len(), without.len());
        let explanation = format!(
            "Your program fails only when {when}: on {failures} of {with} such boards, and on none of the {others} others. {hint}"
        );
        // The boards run for a later feature may have ruled this one out.
        let convincing = fits && failures >= 3 && others >= 10 && without.iter().all(|trial| !trial.failed());
        convincing.then_some((rate, Diagnosis { cause: Cause::Circumstance(*feature), explanation }))
    };
    let best = suspects.into_iter().rev().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0));
    Ok(best.map(|(_, diagnosis)| diagnosis).into_iter().collect())
}
