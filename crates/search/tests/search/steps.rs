//! Baby Shark played by one search over cells for each meal.

use crate::Baby;
use sharklab_rules::{BabyShark, BoxedGame, FoundMove, Kind, Random, probe};
use sharklab_search::{Control, Exactness, Limits, Outcome, Registry, Stop};
use std::time::Duration;

fn play_with(spec: &str, puzzle: &Baby, limits: Limits, control: &Control) -> Outcome {
    let mut steps = BabyShark::steps(puzzle.board(), puzzle.rules()).unwrap();
    Registry::builtin().parse(spec).unwrap().run_steps(&mut *steps, limits, control)
}

fn play(spec: &str, puzzle: &Baby, limits: Limits) -> Outcome {
    play_with(spec, puzzle, limits, &Control::default())
}

fn meals_of(outcome: &Outcome, puzzle: &Baby) -> Vec<FoundMove> {
    BabyShark::steps(puzzle.board(), puzzle.rules()).unwrap().follow_all(&outcome.plan)
}

fn open_water(seed: u64) -> Baby {
    crate::generated::<BabyShark>(20, 20, Some(35), seed)
}

/// Boards with ties, cages and mazes, under random switches but for `choice`.
fn puzzles(seed: u64) -> impl Iterator<Item = Baby> {
    let mut random = Random::new(seed);
    let boards = (0..).filter_map(move |index| BabyShark::challenge(index, &mut random));
    let boards = boards.filter(|board| BabyShark::size(board) <= Some((8, 8)));
    let under = |(board, variation): (_, Baby)| Baby::new(board, *variation.rules()).unwrap();
    boards.zip(probe::variations(seed)).map(under).map(|puzzle| crate::choosing(puzzle, "nearest"))
}

#[test]
fn exact_strategies_eat_the_meals_of_the_rules_and_the_others_prove_no_other() {
    let registry = Registry::<BoxedGame>::builtin();
    let mut meals = 0;
    for puzzle in puzzles(1).take(100) {
        let mut by_hand = puzzle.play();
        let mut labels = Vec::new();
        while !by_hand.ends_plan() {
            let (cell, before) = (by_hand.move_name(0), by_hand.total());
            by_hand.make_move(0);
            labels.push(format!("{cell} +{}", by_hand.total() - before));
        }
        meals += labels.len();

        for entry in registry.entries().filter(|entry| entry.needs.is_none()) {
            let context = format!("{} on {puzzle:?}", entry.name);
            let is_exact = entry.name == "bfs" || matches!(entry.exactness, Exactness::Exact | Exactness::ByDefault);
            let limits = Limits::default().with_states(if is_exact { 1_000_000 } else { 3_000 });
            let outcome = play(entry.name, &puzzle, limits);
            let moves = meals_of(&outcome, &puzzle);
            assert_eq!(outcome.fault, None, "{context}");
            assert!(outcome.proved || !is_exact, "{context}{outcome:?}");
            assert!(outcome.answer.is_none_or(|answer| answer == moves.iter().map(|meal| meal.value).sum()));
            if outcome.proved {
                assert_eq!(moves.into_iter().map(|meal| meal.label).collect::<Vec<_>>(), labels, "{context}");
                assert_eq!(outcome.answer, Some(by_hand.total()), "{context}");
            }
        }
    }
    assert!(meals > 700, "only {meals} meals were eaten");
}

#[test]
fn an_inexact_strategy_goes_on_from_whatever_fish_it_reaches() {
    // The fish on the right looks nearer, but lies behind a wall.
    let puzzle = Baby::read("5\n0 0 0 0 0\n0 0 0 6 0\n0 0 9 6 1\n0 0 0 6 0\n1 0 0 6 0\n").unwrap();
    assert_eq!(meals_of(&play("bfs", &puzzle, Limits::default()), &puzzle)[0].label, "(4, 0) +4");
    let hasty = play("best-first:h=-chebyshev", &puzzle, Limits::default());
    assert_eq!(meals_of(&hasty, &puzzle).len(), 2);
    assert!(hasty.answer.is_some() && !hasty.proved, "{hasty:?}");
}

#[test]
fn astar_expands_at_most_half_the_cells_of_bfs_in_open_water() {
    for seed in 0..5 {
        let [bfs, astar] = ["bfs", "astar"].map(|spec| play(spec, &open_water(seed), Limits::default()));
        assert_eq!(astar.answer, bfs.answer);
        assert!(2 * astar.counts.expanded <= bfs.counts.expanded, "{astar:?} against {bfs:?}");
    }
}

#[test]
fn the_limits_are_for_all_the_meals_together() {
    let puzzle = open_water(0);
    let whole = play("bfs", &puzzle, Limits::default());
    let work = whole.counts.generated;
    assert!(play("bfs", &puzzle, Limits::default().with_states(work)).proved);
    for states in (1..work).step_by(37) {
        let outcome = play("bfs", &puzzle, Limits::default().with_states(states));
        assert_eq!((outcome.stop, outcome.counts.generated), (Some(Stop::States), states));
        assert_eq!((outcome.answer, outcome.proved), (None, false));
    }
    assert_eq!(play("bfs", &puzzle, Limits::default().with_time(Duration::ZERO)).stop, Some(Stop::Time));
}

#[test]
fn a_control_ends_the_whole_game_and_takes_no_single_meal_for_its_best() {
    let control = Control::default();
    assert!(play_with("bfs", &open_water(0), Limits::default(), &control).proved);
    assert_eq!(control.best(), None);

    control.halt(Stop::Interrupted);
    let outcome = play_with("bfs", &open_water(0), Limits::default(), &control);
    assert_eq!((outcome.stop, outcome.answer), (Some(Stop::Interrupted), None));
}

#[test]
fn with_one_fish_astar_stops_at_it_and_the_counts_are_those_of_that_one_search() {
    let puzzle = Baby::read("5\n0 0 0 0 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n9 0 0 0 0\n").unwrap();
    let astar = play("astar", &puzzle, Limits::default());
    assert_eq!((astar.answer, astar.proved, astar.counts.expanded), (Some(8), true, 9));

    let walk = BabyShark::steps(puzzle.board(), puzzle.rules()).unwrap().game();
    let alone = Registry::builtin().parse("bfs").unwrap().run(&walk, Limits::default());
    assert_eq!(play("bfs", &puzzle, Limits::default()).counts, alone.counts);
}
