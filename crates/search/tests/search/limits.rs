//! Memory, time and interruption.

use crate::{all_searches, baby, run};
use sharklab_rules::{Board, GameKind, Puzzle};
use sharklab_search::{Control, Limits, Stop};
use std::time::Duration;

fn endless() -> [Puzzle; 2] {
    let teenage = Board::generate(GameKind::TeenageShark, 15, 15, None, 1).unwrap();
    [Puzzle::judge(teenage), baby(Board::generate(GameKind::BabyShark, 14, 14, Some(90), 1).unwrap(), "any")]
}

#[test]
fn no_strategy_holds_more_memory_than_the_limit() {
    let (limits, mut stopped) = (Limits::default().with_memory(400_000).with_states(20_000).with_threads(2), 0);
    for puzzle in endless() {
        for (search, ..) in all_searches() {
            let outcome = search.run(&puzzle, limits);
            // Links of plans are counted when the limits are next looked at.
            assert!(outcome.peak_bytes <= 410_000, "{search}: {outcome:?}");
            stopped += usize::from(outcome.stop == Some(Stop::Memory));
        }
    }
    assert!(stopped > 20, "only {stopped} ran out");
}

#[test]
fn every_strategy_stops_when_time_is_up_or_when_told_to() {
    let [puzzle, _] = endless();
    for (search, ..) in all_searches() {
        assert_eq!(search.run(&puzzle, Limits::default().with_time(Duration::ZERO)).stop, Some(Stop::Time), "{search}");
        let control = Control::default();
        control.halt(Stop::Interrupted);
        assert_eq!(
            search.run_with(&puzzle, Limits::default(), &control, None).stop,
            Some(Stop::Interrupted),
            "{search}"
        );
    }
}

#[test]
fn an_interrupted_search_gives_its_best_plan_and_its_bound() {
    let ([puzzle, _], control) = (endless(), Control::default());
    let search = sharklab_search::Registry::builtin().parse("dfs:threads=2,batch=32").unwrap();
    let outcome = std::thread::scope(|scope| {
        scope.spawn(|| {
            while control.best().is_none() || control.generated() < 20_000 {
                std::thread::yield_now();
            }
            control.halt(Stop::Interrupted);
        });
        search.run_with(&puzzle, Limits::default().with_threads(2), &control, None)
    });
    assert_eq!((outcome.stop, outcome.bound), (Some(Stop::Interrupted), Some(225 * 226 / 2)));
    assert!(outcome.answer.is_some());
}

#[test]
fn huge_parameters_allocate_nothing_by_themselves() {
    let ([puzzle, _], most) = (endless(), usize::MAX);
    for spec in
        [format!("beam:width={most}"), format!("dfs:batch={most},threads={most}"), format!("mcts:iterations={most}")]
    {
        let outcome = run(&spec, &puzzle, Limits::default().with_memory(4 << 20).with_threads(2));
        assert_eq!(outcome.stop, Some(Stop::Memory), "{spec}");
    }
}
