//! What holds of every strategy on every game.

use crate::knapsack::Knapsack;
use crate::{Replay, all_searches};
use sharklab_rules::{AnyGame, Board, Game, GameKind, Goal, Puzzle, Value, Visitor, probe};
use sharklab_search::{Exactness, Limits, Outcome, Stop};

/// The answer, by plain recursion.
struct Truth;

impl Visitor for Truth {
    type Output = (Goal, Value);

    fn visit<G: Game>(self, game: &G) -> (Goal, Value) {
        fn best<G: Game>(game: &G, state: &G::State, scratch: &mut G::Scratch) -> Value {
            let mut children = Vec::new();
            game.expand(state, scratch, |child, value| children.push((child, value)));
            let totals = children.iter().map(|(child, value)| value + best(game, child, scratch));
            totals.min_by_key(|&total| game.goal().cost(total)).unwrap_or(0)
        }
        let (start, total) = game.start();
        (game.goal(), total + best(game, &start, &mut G::Scratch::default()))
    }
}

fn assert_honest(game: &impl AnyGame, outcome: &Outcome, (goal, truth): (Goal, Value), context: &str) {
    let context = format!("{context}: the answer is {truth}, and {outcome:?}");
    assert_eq!(outcome.fault, None, "{context}");
    assert!(outcome.answer.is_none_or(|answer| answer == game.accept(Replay(&outcome.plan))), "{context}");
    assert!(outcome.bound.is_none_or(|bound| !goal.prefers(truth, bound)), "{context}");
    assert!(!outcome.proved || (outcome.answer, outcome.bound) == (Some(truth), Some(truth)), "{context}");
    assert_eq!(outcome.improvements.last().map(|(_, total)| *total), outcome.answer, "{context}");
    assert!(outcome.counts.merged + outcome.counts.pruned < outcome.counts.generated, "{context}");
}

/// Gives the number of runs that a limit stopped.
fn examine<A: AnyGame>(games: impl Iterator<Item = A>, threads: usize) -> usize {
    let (searches, limits, mut stopped) = (all_searches::<A>(), Limits::default().with_threads(threads), 0);
    for (number, game) in games.enumerate() {
        let truth = game.accept(Truth);
        for (search, exactness, defaults) in &searches {
            let context = format!("{search} on game {number}");
            let outcome = search.run(&game, limits);
            assert_honest(&game, &outcome, truth, &context);
            assert!(outcome.stop.is_none() && outcome.answer.is_some(), "{context}");
            let exact = *exactness == Exactness::Exact || (*exactness == Exactness::ByDefault && *defaults);
            assert!(outcome.proved || !exact, "{context} is not proved: {outcome:?}");

            let work = outcome.counts.generated;
            for states in [work, 1 + work * (number as u64 % 7) / 7] {
                let limited = search.run(&game, limits.with_states(states));
                assert_honest(&game, &limited, truth, &context);
                assert!(limited.counts.generated <= states, "{context}");
                stopped += usize::from(limited.stop.is_some());
                if threads == 1 && states == work {
                    assert_eq!(
                        (limited.stop, limited.counts, &limited.plan),
                        (None, outcome.counts, &outcome.plan),
                        "{context}"
                    );
                } else if threads == 1 {
                    assert_eq!((limited.stop, limited.counts.generated), (Some(Stop::States), states), "{context}");
                }
            }
        }
    }
    stopped
}

#[test]
fn all_are_honest_on_teenage_shark_under_random_switches() {
    assert!(examine(probe::variations(GameKind::TeenageShark, 1).take(200), 1) > 1_000);
}

#[test]
fn all_are_honest_on_baby_shark_under_random_switches() {
    assert!(examine(probe::variations(GameKind::BabyShark, 2).take(200), 1) > 1_000);
}

#[test]
fn all_are_honest_on_a_knapsack() {
    assert!(examine((0..60).map(|seed| Knapsack::random(seed as usize % 9, seed)), 1) > 500);
}

#[test]
fn all_are_honest_with_threads_on_trees_large_enough_to_share() {
    let boards = (0..2).map(|seed| Board::generate(GameKind::TeenageShark, 6, 6, None, seed).unwrap());
    assert!(examine(boards.map(Puzzle::judge), 3) > 10);
    assert!(examine([Knapsack::random(14, 3)].into_iter(), 3) > 10);
}

#[test]
fn addresses_change_no_count_and_no_plan_however_far_apart_totals_lie() {
    let mut merged = 0;
    for seed in 0..30 {
        for (search, ..) in all_searches() {
            let [plain, addressed] = [false, true].map(|addressed| {
                let mut game = Knapsack::random(10, seed);
                game.addressed = addressed;
                search.run(&game, Limits::default().with_threads(1).with_states(3_000))
            });
            assert_eq!((addressed.counts, addressed.plan), (plain.counts, plain.plan), "{search} on game {seed}");
            merged += plain.counts.merged;
        }
    }
    assert!(merged > 10_000, "only {merged} states were merged");
}
