//! The priority queue, against a sorted list.

use crate::knapsack::Knapsack;
use sharklab_rules::{Bound, Game, Random, Value};
use sharklab_search::{Frontier, Limits, Node, Params, Registry, Run, Stop, Strategy};

/// Pushes every state of a game, and pops from both ends at random.
struct Shuffle;

impl Strategy for Shuffle {
    const NAME: &'static str = "shuffle";
    const SUMMARY: &'static str = "any order";

    fn configure(_: &mut Params) -> Self {
        Shuffle
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (goal, mut random, mut frontier) = (run.goal(), Random::new(1), Frontier::default());
        let (mut fresh, mut taken) = (vec![run.start()?], Vec::new());
        // Each node's rank and plan. The best is last, and of equals the latest.
        let mut list: Vec<((Value, u64, Value), Vec<usize>)> = Vec::new();
        while !fresh.is_empty() || !list.is_empty() {
            run.bound_many(&mut fresh, Bound::Quick)?;
            for mut node in fresh.drain(..) {
                let bound = run.last_bound(&node).unwrap();
                assert_eq!(run.bound(&mut node, Bound::Quick)?, Some(bound));
                let rank = (goal.cost(bound), bound.abs_diff(node.total()), node.total());
                list.insert(list.partition_point(|(other, _)| *other >= rank), (rank, node.plan()));
                frontier.push(run, node)?;
            }
            assert_eq!(frontier.len(), list.len());
            let equals = |rank| list.iter().filter(|(other, _)| *other == rank).count();
            let (best, worst) = (equals(list[list.len() - 1].0), equals(list[0].0));
            let expected = match random.below(3) {
                0 => {
                    taken.extend(frontier.pop(run));
                    list.split_off(list.len() - 1)
                }
                1 => {
                    taken.extend(frontier.pop_worst(run));
                    vec![list.remove(worst - 1)]
                }
                _ => {
                    frontier.pop_equals(run, 6, &mut taken);
                    list.split_off(list.len() - best.min(6))
                }
            };
            assert!(taken.iter().map(Node::plan).eq(expected.into_iter().rev().map(|(_, plan)| plan)));
            run.expand_many(&mut taken, &mut fresh)?;
        }
        assert!(frontier.pop(run).is_none());
        Ok(())
    }
}

#[test]
fn nodes_leave_a_frontier_by_bound_then_by_nearness_then_latest_first() {
    let search = Registry::builtin().with::<Shuffle>().parse("shuffle").unwrap();
    for seed in [1, 2, 4, 5, 7, 8] {
        let outcome = search.run(&Knapsack::random(13, seed), Limits::default());
        assert!(outcome.proved && outcome.counts.generated > 1_000, "{outcome:?}");
    }
}
