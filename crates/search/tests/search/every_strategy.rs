//! What holds of every strategy on every game.

use crate::knapsack::Knapsack;
use crate::network::Network;
use crate::{Finish, Replay, Variant, all_variants, children_of};
use sharklab_rules::{AnyGame, BabyShark, Bound, BoxedGame, Game, Goal, TeenageShark, Value, Visitor, probe};
use sharklab_search::{Exactness, Limits, Outcome, Stop};

/// A game with its best plan's finish, as something other than our strategies found it.
pub(crate) struct Case<A> {
    pub(crate) game: A,
    pub(crate) goal: Goal,
    pub(crate) best: Option<Finish>,
}

/// Finds the best total of a game without goals or cycles, by plain recursion.
struct Recursion;

impl Visitor for Recursion {
    type Output = (Goal, Value);

    fn visit<G: Game>(self, game: &G) -> (Goal, Value) {
        fn best<G: Game>(game: &G, state: &G::State, scratch: &mut G::Scratch) -> Value {
            let children = children_of(game, state, scratch);
            let totals = children.iter().map(|(child, value)| value + best(game, child, scratch));
            totals.min_by_key(|&total| game.goal().cost(total)).unwrap_or(0)
        }
        let (start, total) = game.start();
        (game.goal(), total + best(game, &start, &mut G::Scratch::default()))
    }
}

fn by_recursion<A: AnyGame>(game: A) -> Case<A> {
    let (goal, total) = game.accept(Recursion);
    Case { game, goal, best: Some(Finish { total, rank: 0 }) }
}

fn knapsack(items: usize, seed: u64) -> Case<BoxedGame> {
    by_recursion(BoxedGame::new(Knapsack::random(items, seed)))
}

fn by_dijkstra(network: Network) -> Case<BoxedGame> {
    Case { goal: Goal::Minimise, best: network.best_finish(), game: BoxedGame::new(network) }
}

/// Whether a strategy that promises so much must prove its answer in this game.
struct MustProve(Exactness);

impl Visitor for MustProve {
    type Output = bool;

    fn visit<G: Game>(self, game: &G) -> bool {
        let (start, _) = game.start();
        match self.0 {
            Exactness::Exact => true,
            Exactness::ByDefault => {
                game.guess(&start).is_none() || game.bound(&start, &mut G::Scratch::default(), Bound::Tight).is_some()
            }
            Exactness::WithoutGoals => game.is_goal(&start).is_none(),
            _ => false,
        }
    }
}

/// Checks that all that an outcome says is true, however the search ended.
fn assert_honest(case: &Case<impl AnyGame>, outcome: &Outcome, context: &str) {
    let context = format!("{context}: the best is {:?}, and {outcome:?}", case.best);
    assert_eq!((&outcome.fault, &outcome.error), (&None, &None), "{context}");
    let finish = outcome.answer.map(|_| case.game.accept(Replay(&outcome.plan)));
    assert_eq!(finish.map(|finish| finish.total), outcome.answer, "{context}");
    if let (Some(best), Some(bound)) = (case.best, outcome.bound) {
        assert!(!case.goal.prefers(best.total, bound), "{context}");
    }
    if outcome.proved {
        assert_eq!((finish, outcome.bound), (case.best, outcome.answer), "{context}");
    }
    assert_eq!(outcome.improvements.last().map(|(_, total)| *total), outcome.answer, "{context}");
    assert!(outcome.counts.merged + outcome.counts.pruned <= outcome.counts.generated, "{context}");
}

/// Runs every variant of every strategy on each case: without a limit, with just enough states, and with too few.
/// With several threads, it runs only those that use them.
pub(crate) fn examine<A: AnyGame>(cases: impl Iterator<Item = Case<A>>, threads: usize) {
    let mut cases = cases.peekable();
    let mut variants = all_variants(&cases.peek().unwrap().game);
    if threads > 1 {
        variants.retain(|Variant { search, .. }| search.name() == "auto" || search.to_string().contains("threads"));
    }
    let limits = Limits::default().with_threads(threads);
    let mut was_stopped = vec![false; variants.len()];
    for (number, case) in cases.enumerate() {
        for (index, Variant { search, exactness }) in variants.iter().enumerate() {
            let context = format!("{search} on game {number}");
            let outcome = search.run(&case.game, limits);
            assert_honest(&case, &outcome, &context);
            assert_eq!(outcome.stop, None, "{context}");
            assert!(outcome.proved || !case.game.accept(MustProve(*exactness)), "{context} is not proved: {outcome:?}");
            // A search that stops at its first goal still finds one if there is one, and otherwise proves that there is none.
            if *exactness == Exactness::WithoutGoals {
                assert!(outcome.answer.is_some() || outcome.proved, "{context}: {outcome:?}");
            }

            let work = outcome.counts.generated;
            for states in [work, 1 + work * (number as u64 % 7) / 7] {
                let limited = search.run(&case.game, limits.with_states(states));
                assert_honest(&case, &limited, &context);
                assert!(limited.counts.generated <= states, "{context}");
                was_stopped[index] |= limited.stop.is_some();
                if threads == 1 && states == work {
                    assert_eq!((limited.stop, limited.counts), (None, outcome.counts), "{context}");
                    assert_eq!(limited.plan, outcome.plan, "{context}");
                } else if threads == 1 {
                    assert_eq!((limited.stop, limited.counts.generated), (Some(Stop::States), states), "{context}");
                }
            }
        }
    }
    for (variant, was_stopped) in variants.iter().zip(was_stopped) {
        assert!(was_stopped, "no limit ever stopped {}", variant.search);
    }
}

#[test]
fn all_are_honest_on_teenage_shark_under_random_switches() {
    examine(probe::variations::<TeenageShark>(1).take(100).map(by_recursion), 1);
}

#[test]
fn all_are_honest_on_baby_shark_under_random_switches() {
    examine(probe::variations::<BabyShark>(2).take(100).map(by_recursion), 1);
}

#[test]
fn all_are_honest_on_a_knapsack() {
    examine((0..60).map(|seed| knapsack(seed as usize % 9, seed)), 1);
}

#[test]
fn all_are_honest_on_graphs_with_cycles_free_moves_and_unreachable_goals() {
    examine((0..250).map(|seed| by_dijkstra(Network::with_cycles(seed))), 1);
}

#[test]
fn all_are_honest_on_graphs_with_goals_and_dead_ends_but_no_cycles() {
    examine((0..100).map(|seed| by_dijkstra(Network::without_cycles(seed))), 1);
}

#[test]
fn all_are_honest_with_threads_on_trees_large_enough_to_share() {
    examine([by_recursion(crate::generated::<TeenageShark>(6, 6, None, 0))].into_iter(), 3);
    examine([knapsack(14, 3)].into_iter(), 3);
}

#[test]
fn in_a_game_without_goals_every_strategy_finds_a_plan() {
    let mut variants = all_variants(&BoxedGame::new(Knapsack::random(6, 0)));
    variants.retain(|variant| variant.search.to_string() != "dfs:depth=2");
    for seed in 0..20 {
        let game = BoxedGame::new(Knapsack::random(6, seed));
        for Variant { search, .. } in &variants {
            assert!(search.run(&game, Limits::default()).answer.is_some(), "{search} on game {seed}");
        }
    }
}

#[test]
fn addresses_change_no_count_and_no_plan_however_far_apart_totals_lie() {
    let variants = all_variants(&BoxedGame::new(Knapsack::random(10, 0)));
    let mut merged = 0;
    for seed in 0..20 {
        for Variant { search, .. } in &variants {
            let [plain, addressed] = [false, true].map(|addressed| {
                let mut game = Knapsack::random(10, seed);
                game.addressed = addressed;
                search.run(&BoxedGame::new(game), Limits::default().with_states(1_000))
            });
            assert_eq!((addressed.counts, addressed.plan), (plain.counts, plain.plan), "{search} on game {seed}");
            merged += plain.counts.merged;
        }
    }
    assert!(merged > 5_000, "only {merged} states were merged");
}
