//! The boards and mistakes with which solutions are checked.

use sharklab_rules::probe::{self, Complexity, Feature, Mistake};
use sharklab_rules::{AnyGame, Board, GameKind, Puzzle, Rules};

fn assert_legal_for_the_judge(board: &Board) {
    let ((rows, cols), text) = (board.size(), board.to_string());
    match board.game() {
        GameKind::TeenageShark => assert_eq!((rows, cols), (4, 4)),
        _ => assert!(rows == cols && rows <= 20 && !text.split_once('\n').unwrap().1.contains(['7', '8']), "{text}"),
    }
}

#[test]
fn challenges_and_their_simpler_versions_are_legal_for_the_judge() {
    for &game in GameKind::ALL {
        probe::challenges(game, 1)
            .take(200)
            .chain(probe::small_boards(game, 1).take(200))
            .for_each(|b| assert_legal_for_the_judge(&b));
        for puzzle in probe::challenges(game, 2).take(12).map(Puzzle::judge) {
            for simpler in probe::simpler(&puzzle) {
                assert_legal_for_the_judge(simpler.board());
                assert!(Complexity::of(&simpler) < Complexity::of(&puzzle));
            }
        }
    }
}

#[test]
fn every_feature_is_both_present_and_absent_among_the_first_challenges() {
    for &game in GameKind::ALL {
        let puzzles: Vec<_> = probe::challenges(game, 3).take(1_000).map(Puzzle::judge).collect();
        for feature in Feature::all(game) {
            let count = puzzles.iter().filter(|puzzle| feature.holds(puzzle)).count();
            assert!((1..1_000).contains(&count), "{} holds on {count} of 1,000", feature.name());
        }
    }
}

#[test]
fn every_known_mistake_changes_an_answer_among_the_first_challenges() {
    for &game in GameKind::ALL {
        let puzzles = probe::challenges(game, 4).take(100).map(Puzzle::judge);
        let cases: Vec<_> = puzzles.map(|puzzle| (puzzle.accept(crate::cases::Census).answer, puzzle)).collect();
        for mistake in Mistake::all(&Rules::judge(game)) {
            let shows =
                |(right, puzzle): &(i64, Puzzle)| mistake.answer(puzzle, 50_000).is_some_and(|wrong| wrong != *right);
            assert!(cases.iter().any(shows), "{} never shows", mistake.name());
        }
    }
}
