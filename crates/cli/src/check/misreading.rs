//! Whether a program plays some other game exactly.

use super::bench::Bench;
use super::{Cause, Diagnosis, is_large};
use crate::failure::Failure;
use sharklab_rules::probe::Mistake;
use sharklab_rules::{Puzzle, Value};

/// A mistake is named only if it predicted this many wrong answers to the digit.
const LEAST_HITS: usize = 8;
/// How many boards are run to test the candidates, and how many are looked at to choose those.
const TELLING_BOARDS: usize = 24;
const CANDIDATE_BOARDS: usize = 1_500;

pub(super) fn predict(mistake: &Mistake, puzzle: &Puzzle) -> Option<Value> {
    let (rows, cols) = puzzle.board().size();
    mistake.answer(puzzle, 400_000 / (rows * cols))
}

/// Drops the candidates that a trial from `first` on contradicts.
fn eliminate(candidates: &mut Vec<Mistake>, bench: &Bench, first: usize) {
    let mut trials: Vec<_> = bench.trials[first..].iter().collect();
    // Failures on small boards are the quickest to rule a candidate out.
    trials.sort_by_key(|trial| (!trial.failed(), trial.puzzle.board().fish()));
    candidates.retain(|mistake| {
        trials.iter().all(|trial| {
            predict(mistake, &trial.puzzle)
                .map_or(trial.reply.answer().is_some(), |said| Some(said) == trial.reply.answer())
        })
    });
}

pub(super) fn diagnose(bench: &mut Bench, seed: u64) -> Result<Vec<Diagnosis>, Failure> {
    let mut candidates = Mistake::all(bench.rules);
    eliminate(&mut candidates, bench, 0);
    // First boards that tell the candidates from the right rules, then boards that tell them from each other.
    for against_each_other in [false, true] {
        if candidates.len() <= usize::from(against_each_other) {
            break;
        }
        let tells = |puzzle: &Puzzle| {
            let mut answers = candidates.iter().filter_map(|mistake| predict(mistake, puzzle));
            let reference = if against_each_other { answers.next() } else { bench.oracle.answer(puzzle) };
            reference.is_some_and(|reference| answers.any(|answer| answer != reference))
        };
        let small = bench.fresh(seed ^ 1).take(CANDIDATE_BOARDS).filter(|puzzle| !is_large(puzzle));
        let (boards, first) = (
            small.filter(tells).take(TELLING_BOARDS).map(|puzzle| puzzle.board().clone()).collect(),
            bench.trials.len(),
        );
        bench.gather(boards)?;
        eliminate(&mut candidates, bench, first);
    }

    let diagnosis = |mistake: Mistake| {
        let predicted: Vec<_> =
            bench.trials.iter().filter(|trial| predict(&mistake, &trial.puzzle).is_some()).collect();
        let hits = predicted.iter().filter(|trial| trial.failed()).count();
        let explanation = format!(
            "On all {} boards your program answers as if {}. {}",
            predicted.len(),
            mistake.as_if(),
            mistake.rule()
        );
        (hits >= LEAST_HITS).then_some(Diagnosis { cause: Cause::Misreading(mistake), explanation })
    };
    Ok(candidates.into_iter().filter_map(diagnosis).collect())
}
