//! The priority queue, against a sorted list.

use crate::knapsack::Knapsack;
use sharklab_rules::{Bound, BoxedGame, Game, Random, Value};
use sharklab_search::{Frontier, Limits, Node, Params, Registry, Run, Stop, Strategy};

/// What a frontier orders nodes by. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    bound_as_cost: Value,
    distance_to_bound: u64,
    total: Value,
}

/// The plain twin of a frontier: each node's rank and plan. The best is last, and of equals the latest.
#[derive(Default)]
struct SortedList(Vec<(Rank, Vec<usize>)>);

impl SortedList {
    fn push(&mut self, rank: Rank, plan: Vec<usize>) {
        let place = self.0.partition_point(|(other, _)| *other >= rank);
        self.0.insert(place, (rank, plan));
    }

    fn pop_equals(&mut self, most: usize) -> Vec<Vec<usize>> {
        let best = self.0[self.0.len() - 1].0;
        let mut plans = Vec::new();
        while let Some((_, plan)) = self.0.pop_if(|(rank, _)| *rank == best && plans.len() < most) {
            plans.push(plan);
        }
        plans
    }

    fn pop_worst(&mut self) -> Vec<usize> {
        let equals = self.0.partition_point(|(rank, _)| *rank == self.0[0].0);
        self.0.remove(equals - 1).1
    }
}

/// Pushes every state of a game, and pops from both ends at random.
struct Shuffle;

impl Strategy for Shuffle {
    const NAME: &'static str = "shuffle";
    const SUMMARY: &'static str = "any order";

    fn configure(_: &mut Params) -> Self {
        Shuffle
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut random = Random::new(1);
        let mut frontier = Frontier::default();
        let mut list = SortedList::default();
        let mut children = vec![run.start()?];
        let mut taken = Vec::new();
        while !children.is_empty() || !frontier.is_empty() {
            run.bound_many(&mut children, Bound::Quick)?;
            for mut node in children.drain(..) {
                let bound = run.last_bound(&node).unwrap();
                assert_eq!(run.bound(&mut node, Bound::Quick)?, Some(bound));
                let total = node.total();
                let rank =
                    Rank { bound_as_cost: run.goal().cost(bound), distance_to_bound: bound.abs_diff(total), total };
                list.push(rank, node.plan());
                frontier.push(run, node)?;
            }
            assert_eq!(frontier.len(), list.0.len());

            let expected = match random.below(3) {
                0 => {
                    taken.extend(frontier.pop(run));
                    list.pop_equals(1)
                }
                1 => {
                    taken.extend(frontier.pop_worst(run));
                    vec![list.pop_worst()]
                }
                _ => {
                    frontier.pop_equals(run, 6, &mut taken);
                    list.pop_equals(6)
                }
            };
            assert_eq!(taken.iter().map(Node::plan).collect::<Vec<_>>(), expected);
            run.expand_many(&mut taken, &mut children)?;
        }
        assert!(frontier.pop(run).is_none());
        Ok(())
    }
}

#[test]
fn nodes_leave_a_frontier_by_bound_then_by_nearness_then_latest_first() {
    let search = Registry::empty().with::<Shuffle>().parse("shuffle").unwrap();
    for seed in [1, 2, 4, 5, 7, 8] {
        let outcome = search.run(&BoxedGame::new(Knapsack::random(13, seed)), Limits::default());
        assert!(outcome.proved && outcome.counts.generated > 1_000, "{outcome:?}");
    }
}
