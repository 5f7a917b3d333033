//! The pattern databases of sliding tiles.

use crate::{generated, run, sample};
use sharklab_rules::{Setting, SlidingTiles};
use sharklab_search::{Audit, Control, Formula, Limits, Stop};

#[test]
fn on_every_small_board_they_lie_between_manhattan_and_the_truth() {
    // The formula is far too high wherever they are below the Manhattan distance.
    let formula = Formula::parse("patterns if patterns >= manhattan else 99", &[]).unwrap();
    for blank in ["first", "last"] {
        let board = sample::<SlidingTiles>(1).with("blank", Setting::Word(blank.into())).unwrap();
        let audit = Audit::take(&board, &formula, Limits::default(), &Control::default()).unwrap();
        assert_eq!((audit.judged, audit.inadmissible), (181_440, 0));
    }
}

#[test]
fn they_prove_korfs_lengths_and_small_boards_with_less_work() {
    for (number, length) in [(3, 45), (4, 55), (5, 57)] {
        let outcome = run("auto", &sample::<SlidingTiles>(number), Limits::default());
        assert_eq!((outcome.answer, outcome.proved), (Some(length), true));
    }
    for seed in 0..20 {
        let board = generated::<SlidingTiles>(3, 3, None, seed);
        let [plain, tabled] = ["ida-star", "ida-star:bound=patterns"].map(|spec| run(spec, &board, Limits::default()));
        assert_eq!((tabled.answer, tabled.proved), (plain.answer, true));
        assert!(tabled.counts.generated <= plain.counts.generated);
    }
}

#[test]
fn they_count_as_memory_and_auto_does_without_them_if_it_must_or_can() {
    let (hard, tight) = (sample::<SlidingTiles>(3), Limits::default().with_memory(1 << 20));
    assert_eq!(run("ida-star:bound=patterns", &hard, tight).stop, Some(Stop::Memory));
    assert!(run("auto", &hard, tight).proved);
    let easy = sharklab_rules::Instance::<SlidingTiles>::read("1 2 3 7\n4 5 6 11\n8 9 10 15\n12 13 14 0").unwrap();
    assert!(run("auto", &easy, Limits::default()).peak_bytes < 1 << 20);
}
