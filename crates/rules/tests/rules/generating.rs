//! Seeded boards.

use sharklab_rules::{Board, GameKind, Puzzle};

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let text = |game, side| Board::generate(game, side, side, None, 1).unwrap().to_string();
    assert_eq!(text(GameKind::TeenageShark, 3), "9 7 6 3 7 4\n5 6 4 3 3 4\n8 2 2 1 1 6\n");
    assert_eq!(text(GameKind::BabyShark, 4), "4\n1 0 0 0\n0 0 2 1\n0 2 2 0\n0 1 9 0\n");
}

#[test]
fn the_shark_always_has_a_first_move() {
    for &game in GameKind::ALL {
        for (side, seed) in (2..=9).flat_map(|side| (0..20).map(move |seed| (side, seed))) {
            let board = Board::generate(game, side, side, None, seed).unwrap();
            assert!(!Puzzle::judge(board.clone()).position().moves().is_empty(), "{board}");
        }
    }
}

#[test]
fn the_number_of_fish_is_the_one_asked_for_or_an_error() {
    for fish in [0, 1, 12, 24] {
        assert_eq!(Board::generate(GameKind::BabyShark, 5, 5, Some(fish), 3).unwrap().fish(), fish);
    }
    assert!(Board::generate(GameKind::BabyShark, 5, 5, Some(25), 3).unwrap_err().to_string().contains("24"));
    assert!(Board::generate(GameKind::TeenageShark, 16, 4, None, 3).unwrap_err().to_string().contains("2 to 15"));
}
