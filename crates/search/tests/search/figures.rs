//! Counts that are known from elsewhere. A right answer can hide a wrong search.

use crate::{BABY_SAMPLE_4, TEENAGE_SAMPLE_3, baby, read, run};
use sharklab_rules::{AnyGame, Board, GameKind, Puzzle, probe};
use sharklab_search::{Census, Control, Limits, Registry};

#[test]
fn open_ties_make_a_tree_a_hundred_times_its_distinct_states() {
    let puzzle = baby(read(BABY_SAMPLE_4), "any-nearest");
    let [dfs, memo, bfs] = ["dfs", "memo", "bfs:merge=true"].map(|spec| run(spec, &puzzle, Limits::default()));
    assert_eq!((dfs.answer, dfs.counts.generated), (Some(42), 8_644_467));
    assert_eq!((memo.answer, memo.counts.generated - memo.counts.merged), (Some(42), 81_673));
    assert_eq!((bfs.answer, bfs.counts.generated - bfs.counts.merged), (Some(42), 81_673));
    assert_eq!(memo.plan, dfs.plan);
}

#[test]
fn batches_and_threads_visit_the_same_tree() {
    let puzzle = Puzzle::judge(Board::generate(GameKind::TeenageShark, 6, 7, None, 2).unwrap());
    let plain = run("dfs", &puzzle, Limits::default());
    assert!(plain.counts.generated > 20_000, "{plain:?}");
    for spec in ["bfs", "dfs:batch=100", "dfs:threads=4", "dfs:batch=64,threads=4"] {
        let other = run(spec, &puzzle, Limits::default().with_threads(4));
        assert_eq!((other.answer, other.proved), (plain.answer, true), "{spec}");
        assert_eq!((other.counts.generated, other.counts.expanded), (plain.counts.generated, plain.counts.generated));
    }
}

#[test]
fn greedy_takes_the_largest_fish_and_knows_that_it_proved_nothing() {
    let outcome = run("greedy", &Puzzle::judge(read(TEENAGE_SAMPLE_3)), Limits::default());
    assert_eq!((outcome.answer, outcome.proved, outcome.bound), (Some(12 + 16), false, Some(136)));
}

#[test]
fn the_largest_pond_is_followed_by_every_strategy_without_recursion() {
    let row = |first: &str| format!("{first}{}\n", " 1".repeat(255));
    let puzzle = Puzzle::judge(read(&(row("9") + &row("1").repeat(255))));
    let expected = run("auto", &puzzle, Limits::default());
    assert_eq!((expected.plan.len(), expected.proved), (65_535, true));
    for entry in Registry::<Puzzle>::builtin().entries() {
        assert_eq!(run(entry.name, &puzzle, Limits::default()).answer, expected.answer, "{}", entry.name);
    }
}

#[test]
fn a_census_counts_the_tree_that_depth_first_search_visits() {
    let census = |puzzle: &Puzzle, limits| Census::take(puzzle, limits, &Control::default());
    for puzzle in GameKind::ALL.iter().flat_map(|&game| probe::variations(game, 5).take(200)) {
        let census = census(&puzzle, Limits::default());
        let dfs = run("dfs", &puzzle, Limits::default());
        assert_eq!((census.tree, census.outcome.answer), (Some(dfs.counts.generated.into()), dfs.answer));
    }
    let puzzle = baby(read(BABY_SAMPLE_4), "any-nearest");
    assert_eq!(census(&puzzle, Limits::default().with_states(200_000)).tree, Some(8_644_467));
    assert_eq!(census(&puzzle, Limits::default().with_states(1_000)).tree, None);
}

#[test]
fn a_plan_found_below_an_anchored_opening_is_whole() {
    let puzzle = Puzzle::judge(Board::generate(GameKind::TeenageShark, 12, 12, None, 0).unwrap());
    for threads in [1, 2] {
        let outcome = run("auto", &puzzle, Limits::default().with_threads(threads).with_states(500_000));
        assert!(outcome.plan.len() > 125, "the best plan has only {} moves", outcome.plan.len());
        assert_eq!(Some(puzzle.accept(crate::Replay(&outcome.plan)).total), outcome.answer);
    }
}
