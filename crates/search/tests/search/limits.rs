//! Time, interruption and huge parameters. `tests/memory.rs` holds the limit on memory against the allocator.

use crate::{Variant, all_variants, run};
use sharklab_rules::TeenageShark;
use sharklab_search::{Control, Limits, Registry, Stop};
use std::time::Duration;

/// A game that no strategy finishes.
fn endless() -> crate::Teenage {
    crate::generated::<TeenageShark>(15, 15, None, 1)
}

#[test]
fn every_strategy_stops_when_time_is_up_or_when_told_to() {
    let puzzle = endless();
    for Variant { search, .. } in all_variants(&puzzle) {
        let late = search.run(&puzzle, Limits::default().with_time(Duration::ZERO));
        assert_eq!(late.stop, Some(Stop::Time), "{search}");

        let control = Control::default();
        control.halt(Stop::Interrupted);
        let interrupted = search.run_with(&puzzle, Limits::default(), &control, None);
        assert_eq!(interrupted.stop, Some(Stop::Interrupted), "{search}");
    }
}

#[test]
fn an_interrupted_search_gives_its_best_plan_and_its_bound() {
    let puzzle = endless();
    let control = Control::default();
    let search = Registry::builtin().parse("dfs:threads=2,batch=32").unwrap();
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
    let puzzle = endless();
    for spec in ["beam:width=MAX", "dfs:batch=MAX,threads=MAX", "mcts:iterations=MAX"] {
        let spec = spec.replace("MAX", &usize::MAX.to_string());
        let outcome = run(&spec, &puzzle, Limits::default().with_memory(1 << 20).with_threads(2));
        assert_eq!(outcome.stop, Some(Stop::Memory), "{spec}");
    }
}
