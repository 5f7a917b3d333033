//! The first boards that are run for evidence, before there is anything to test.

use crate::check::trials::{Bench, Verdict, is_heavy};
use sharklab_engine::Failure;
use sharklab_engine::catalog::Puzzle;
use std::collections::{BTreeSet, HashMap};

const LIGHT_BOARDS: usize = 40;
const CANDIDATE_BOARDS: usize = 220;

/// Runs boards with every combination of features that turns up, and the heaviest and the lightest of the heavy ones.
pub(super) fn survey(bench: &mut Bench) -> Result<(), Failure> {
    let (mut heavy, light): (Vec<Puzzle>, Vec<Puzzle>) = bench.fresh().take(CANDIDATE_BOARDS).partition(is_heavy);

    // The combinations take turns, so that a rare one is not crowded out.
    let mut turns = HashMap::new();
    let mut in_turn = Vec::new();
    for puzzle in light {
        let features: BTreeSet<&str> = puzzle.examinee().observe(&[]).iter().map(|feature| feature.when).collect();
        let turn = turns.entry(features).or_insert(0);
        *turn += 1;
        in_turn.push((*turn, puzzle));
    }
    in_turn.sort_by_key(|(turn, _)| *turn);
    let mut light: Vec<Puzzle> = in_turn.into_iter().take(LIGHT_BOARDS).map(|(_, puzzle)| puzzle).collect();
    light.sort_by_key(|puzzle| puzzle.complexity());

    if bench.trials.iter().any(|trial| trial.verdict == Verdict::Timeout) {
        return bench.gather(light);
    }
    // The heaviest board comes first, so that the others are run while a slow program is still at it.
    heavy.sort_by_key(|puzzle| puzzle.complexity());
    let heaviest = heavy.pop();
    bench.gather_in_full(heaviest.into_iter().chain(light).chain(heavy.into_iter().take(1)).collect())
}
