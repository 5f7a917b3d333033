//! Baby Shark played by one search over cells for each meal.

use sharklab_rules::{BabyShark, Board, GameKind, Kind, Puzzle, Setting, Switches, probe};
use sharklab_search::{Control, Exactness, Limits, Registry, StepsOutcome, Stop};
use std::time::Duration;

fn play_with(spec: &str, puzzle: &Puzzle, limits: Limits, control: &Control) -> StepsOutcome {
    let mut rules = <BabyShark as Kind>::Rules::default();
    for (name, value) in puzzle.rules().changes() {
        rules.set(name, &value).unwrap();
    }
    let mut steps = BabyShark::steps(&BabyShark::read(&puzzle.board().to_string()).unwrap(), &rules).unwrap();
    Registry::builtin().parse(spec).unwrap().run_steps(&mut *steps, limits, control)
}

fn play(spec: &str, puzzle: &Puzzle, limits: Limits) -> StepsOutcome {
    play_with(spec, puzzle, limits, &Control::default())
}

fn open_water(seed: u64) -> Puzzle {
    Puzzle::judge(Board::generate(GameKind::BabyShark, 20, 20, Some(35), seed).unwrap())
}

/// Boards with ties, cages and mazes, under random switches but for `choice`.
fn puzzles(seed: u64) -> impl Iterator<Item = Puzzle> {
    let boards = probe::challenges(GameKind::BabyShark, seed).filter(|board| board.size().0 <= 8);
    boards.zip(probe::variations(GameKind::BabyShark, seed)).map(|(board, variation)| {
        let mut rules = variation.rules().clone();
        rules.set("choice", &Setting::Word("nearest".into())).unwrap();
        Puzzle::new(board, rules).unwrap()
    })
}

#[test]
fn exact_strategies_eat_the_meals_of_the_rules_and_the_others_prove_no_other() {
    let registry = Registry::<Puzzle>::builtin();
    let mut meals = 0;
    for puzzle in puzzles(1).take(100) {
        let mut position = puzzle.position();
        let mut labels = Vec::new();
        while let Some(meal) = position.play(0) {
            labels.push(format!("{} +{}", meal.cell(), meal.value));
        }
        meals += labels.len();

        for entry in registry.entries() {
            let context = format!("{} under {:?}\n{}", entry.name, puzzle.rules().changes(), puzzle.board());
            let is_exact = entry.exactness != Exactness::Heuristic;
            let limits = Limits::default().with_states(if is_exact { 1_000_000 } else { 3_000 });
            let StepsOutcome { outcome, moves, .. } = play(entry.name, &puzzle, limits);
            assert_eq!(outcome.fault, None, "{context}");
            assert!(outcome.proved || !is_exact, "{context}{outcome:?}");
            assert!(outcome.answer.is_none_or(|answer| answer == moves.iter().map(|meal| meal.value).sum()));
            if outcome.proved {
                assert_eq!(moves.into_iter().map(|meal| meal.label).collect::<Vec<_>>(), labels, "{context}");
                assert_eq!(outcome.answer, Some(position.total()), "{context}");
            }
        }
    }
    assert!(meals > 700, "only {meals} meals were eaten");
}

#[test]
fn an_inexact_strategy_goes_on_from_whatever_fish_it_reaches() {
    // The fish on the right looks nearer, but lies behind a wall.
    let puzzle = Puzzle::judge(crate::read("5\n0 0 0 0 0\n0 0 0 6 0\n0 0 9 6 1\n0 0 0 6 0\n1 0 0 6 0\n"));
    assert_eq!(play("bfs", &puzzle, Limits::default()).moves[0].label, "(4, 0) +4");
    let hasty = play("best-first:h=-chebyshev", &puzzle, Limits::default());
    assert_eq!(hasty.moves.len(), 2);
    assert!(hasty.outcome.answer.is_some() && !hasty.outcome.proved, "{hasty:?}");
}

#[test]
fn astar_expands_at_most_half_the_cells_of_bfs_in_open_water() {
    for seed in 0..5 {
        let [bfs, astar] = ["bfs", "astar"].map(|spec| play(spec, &open_water(seed), Limits::default()).outcome);
        assert_eq!(astar.answer, bfs.answer);
        assert!(2 * astar.counts.expanded <= bfs.counts.expanded, "{astar:?} against {bfs:?}");
    }
}

#[test]
fn the_limits_are_for_all_the_meals_together() {
    let puzzle = open_water(0);
    let whole = play("bfs", &puzzle, Limits::default());
    let work = whole.outcome.counts.generated;
    assert!(play("bfs", &puzzle, Limits::default().with_states(work)).outcome.proved);
    for states in (1..work / 2).step_by(37) {
        let StepsOutcome { outcome, moves, .. } = play("bfs", &puzzle, Limits::default().with_states(states));
        assert_eq!((outcome.stop, outcome.counts.generated), (Some(Stop::States), states));
        assert_eq!((outcome.answer, outcome.proved), (None, false));
        assert!(moves.iter().zip(&whole.moves).all(|(own, right)| own.label == right.label));
    }
    assert_eq!(play("bfs", &puzzle, Limits::default().with_time(Duration::ZERO)).outcome.stop, Some(Stop::Time));
}

#[test]
fn a_control_ends_the_whole_game_and_takes_no_single_meal_for_its_best() {
    let control = Control::default();
    assert!(play_with("bfs", &open_water(0), Limits::default(), &control).outcome.proved);
    assert_eq!(control.best(), None);

    control.halt(Stop::Interrupted);
    let outcome = play_with("bfs", &open_water(0), Limits::default(), &control).outcome;
    assert_eq!((outcome.stop, outcome.answer), (Some(Stop::Interrupted), None));
}
