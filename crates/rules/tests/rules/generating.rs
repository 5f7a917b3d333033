//! Seeded boards.

use crate::generated;
use sharklab_rules::{BabyShark, BoardOrder, Instance, Kind, TeenageShark};

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(generated::<TeenageShark>(3, 3, None, 1).board().to_string(), "9 7 6 3 7 4\n5 6 4 3 3 4\n8 2 2 1 1 6\n");
    assert_eq!(generated::<BabyShark>(4, 4, None, 1).board().to_string(), "4\n1 0 0 0\n0 0 2 1\n0 2 2 0\n0 1 9 0\n");
}

#[test]
fn the_shark_always_has_a_first_move() {
    for (side, seed) in (2..=9).flat_map(|side| (0..20).map(move |seed| (side, seed))) {
        assert!(!generated::<TeenageShark>(side, side, None, seed).play().ends_plan(), "{side}, {seed}");
        assert!(!generated::<BabyShark>(side, side, None, seed).play().ends_plan(), "{side}, {seed}");
    }
}

#[test]
fn the_number_of_fish_is_the_one_asked_for_or_an_error() {
    for fish in [0, 1, 12, 24] {
        assert_eq!(BabyShark::piece_count(generated::<BabyShark>(5, 5, Some(fish), 3).board()), Some(fish));
    }
    let crowded = Instance::<BabyShark>::generate(BoardOrder::new(Some((5, 5)), Some(25)), 3);
    assert!(crowded.unwrap_err().to_string().contains("24"));
    let long = Instance::<TeenageShark>::generate(BoardOrder::new(Some((16, 4)), None), 3);
    assert!(long.unwrap_err().to_string().contains("2 to 15"));
}
