//! The boards and mistakes with which solutions are checked.

use crate::{challenges, for_both_sharks};
use sharklab_rules::checking::{Examinee, Prediction};
use sharklab_rules::{Kind, Random};

#[test]
fn challenges_and_their_simpler_versions_are_legal_for_the_judge() {
    fn test<K: Kind>() {
        let assert_legal = |board: &K::Board| assert_eq!(K::examiner().broken_limit(board), None, "{board}");
        let mut random = Random::new(1);
        for (index, puzzle) in challenges::<K>(1).take(200).enumerate() {
            assert_legal(puzzle.board());
            assert_legal(&K::small_board(index, &mut random).unwrap());
        }
        for puzzle in challenges::<K>(2).take(12) {
            for simpler in K::simpler(puzzle.board(), puzzle.rules()) {
                assert_legal(&simpler);
                assert!(K::complexity(&simpler, puzzle.rules()) < K::complexity(puzzle.board(), puzzle.rules()));
            }
        }
    }
    for_both_sharks!(test);
}

#[test]
fn every_feature_is_both_present_and_absent_among_the_first_challenges() {
    fn test<K: Kind>() {
        let seen: Vec<_> = challenges::<K>(3).take(1_000).map(|puzzle| puzzle.observe(&[])).collect();
        for feature in K::examiner().features() {
            let count = seen.iter().filter(|features| features.contains(feature)).count();
            assert!((1..1_000).contains(&count), "{feature:?} holds on {count} of 1,000");
        }
    }
    for_both_sharks!(test);
}

#[test]
fn no_known_mistake_passes_the_default_boards_whatever_the_seed() {
    fn test<K: Kind>() {
        for seed in 0..6 {
            let mut hidden = K::examiner().mistakes();
            for puzzle in challenges::<K>(seed).take(200) {
                let right = puzzle.predict(&[], 50_000);
                hidden.retain(|mistake| [right, Prediction::Unknown].contains(&puzzle.predict(&[mistake], 50_000)));
            }
            assert_eq!(hidden, [], "seed {seed}");
        }
    }
    for_both_sharks!(test);
}
