//! The boards and mistakes with which solutions are checked.

use crate::{challenges, for_both_sharks};
use sharklab_rules::checking::{Examinee, Mistake, Prediction};
use sharklab_rules::{AnyGame, BabyShark, Kind, Random, TeenageShark};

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

/// The known mistakes that change no answer among the first challenges.
fn hidden_mistakes<K: Kind>() -> Vec<Mistake> {
    let mut hidden = K::examiner().mistakes();
    for puzzle in challenges::<K>(4).take(1_000) {
        let right = Prediction::Answer(puzzle.accept(crate::cases::Census).answer);
        hidden.retain(|mistake| [right, Prediction::Unknown].contains(&puzzle.predict(&[mistake], 50_000)));
    }
    hidden
}

#[test]
fn every_known_mistake_shows_early_but_for_nine_ties_that_need_a_maze() {
    assert_eq!(hidden_mistakes::<TeenageShark>().len(), 0);
    let hidden = hidden_mistakes::<BabyShark>();
    assert_eq!(hidden.len(), 9, "{hidden:#?}");
    assert!(hidden.iter().all(|mistake| format!("{mistake:?}").contains("that BFS meets, trying")), "{hidden:#?}");
}
