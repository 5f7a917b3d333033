//! Counts that are known from elsewhere. A right answer can hide a wrong search.

use crate::run;
use sharklab_rules::{AnyGame, BabyShark, BoxedGame, Instance, Kind, TeenageShark, probe};
use sharklab_search::{Census, Control, Limits, Registry};

#[test]
fn open_ties_make_a_tree_a_hundred_times_its_distinct_states() {
    let puzzle = crate::choosing(crate::sample(4), "any-nearest");
    let [memo, bfs] = ["memo", "bfs:merge=true"].map(|spec| run(spec, &puzzle, Limits::default()));
    assert_eq!((memo.answer, memo.counts.generated - memo.counts.merged), (Some(42), 81_673));
    assert_eq!((bfs.answer, bfs.counts.generated - bfs.counts.merged), (Some(42), 81_673));
    // The snapshot of `memo-wins` has `dfs` visit every one of these.
    let tree = |states| Census::take(&puzzle, Limits::default().with_states(states), &Control::default()).tree;
    assert_eq!([tree(200_000), tree(1_000)], [Some(8_644_467), None]);
}

#[test]
fn batches_and_threads_visit_the_same_tree() {
    let puzzle = crate::generated::<TeenageShark>(6, 7, None, 2);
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
    let outcome = run("greedy", &crate::sample::<TeenageShark>(3), Limits::default());
    assert_eq!((outcome.answer, outcome.proved, outcome.bound), (Some(12 + 16), false, Some(136)));
}

#[test]
fn the_largest_pond_is_followed_by_every_strategy_without_recursion() {
    let row = |first: &str| format!("{first}{}\n", " 1".repeat(255));
    let puzzle = crate::Baby::read(&(row("9") + &row("1").repeat(255))).unwrap();
    let expected = run("auto", &puzzle, Limits::default());
    assert_eq!((expected.plan.len(), expected.proved), (65_535, true));
    // `iddfs` would make a pass for each move, and `bidirectional` needs goals.
    for entry in
        Registry::<BoxedGame>::builtin().entries().filter(|entry| entry.name != "iddfs" && entry.needs.is_none())
    {
        assert_eq!(run(entry.name, &puzzle, Limits::default()).answer, expected.answer, "{}", entry.name);
    }
}

#[test]
fn a_census_counts_the_tree_that_depth_first_search_visits() {
    fn compare<K: Kind>(puzzle: Instance<K>) {
        let census = Census::take(&puzzle, Limits::default(), &Control::default());
        let [dfs, memo] = ["dfs", "memo"].map(|spec| run(spec, &puzzle, Limits::default()));
        assert_eq!((census.tree, census.outcome.answer), (Some(dfs.counts.generated.into()), dfs.answer));
        assert_eq!(memo.plan, dfs.plan);
    }
    probe::variations::<TeenageShark>(5).take(200).for_each(compare);
    probe::variations::<BabyShark>(5).take(200).for_each(compare);
}

#[test]
fn a_plan_found_below_an_anchored_opening_is_whole() {
    let puzzle = crate::generated::<TeenageShark>(12, 12, None, 0);
    for threads in [1, 2] {
        let outcome = run("auto", &puzzle, Limits::default().with_threads(threads).with_states(500_000));
        assert!(outcome.plan.len() > 125, "the best plan has only {} moves", outcome.plan.len());
        assert_eq!(Some(puzzle.accept(crate::Replay(&outcome.plan)).total), outcome.answer);
    }
}
