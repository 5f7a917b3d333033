//! Monte Carlo tree search with UCT: not exact, in memory that follows the number of iterations.
//!
//! Each iteration walks down the tree by the upper confidence bound, expands one state, plays at random from one of
//! its children, and credits the total to the states on the way. Totals are scaled between the worst and the best seen.
//! A subtree that is fully explored is not entered again, so a small tree ends up proved.

use crate::{Allowance, Node, Params, Run, Stop, Strategy};
use sharklab_rules::{Game, Random, Value};
use std::ops::Range;

pub(crate) struct Mcts {
    iterations: usize,
    seed: u64,
    exploration: f64,
}

struct Branch<G: Game> {
    /// Until it is expanded.
    node: Option<Box<Node<G>>>,
    children: Range<usize>,
    visits: f64,
    /// The sum of the costs of the plans played through here.
    costs: f64,
    exhausted: bool,
}

struct Tree<G: Game> {
    branches: Vec<Branch<G>>,
    allowance: Allowance,
}

impl<G: Game> Tree<G> {
    fn add(&mut self, run: &mut Run<G>, nodes: Vec<Node<G>>) -> Result<Range<usize>, Stop> {
        let added = self.branches.len()..self.branches.len() + nodes.len();
        if added.end > self.branches.capacity() {
            let more = nodes.len().max(self.branches.len() / 8);
            self.allowance.grow(run, more * size_of::<Branch<G>>())?;
            self.branches.reserve_exact(self.branches.capacity() - added.start + more);
        }
        let branch =
            |node| Branch { node: Some(Box::new(node)), children: 0..0, visits: 0.0, costs: 0.0, exhausted: false };
        self.branches.extend(nodes.into_iter().map(branch));
        Ok(added)
    }

    /// The child to enter: one that was never tried, or else the one with the highest upper confidence bound.
    fn select(&self, parent: usize, (best, worst): (f64, f64), exploration: f64) -> Option<usize> {
        let parent = &self.branches[parent];
        let promise = |branch: &Branch<G>| match branch.visits {
            0.0 => f64::INFINITY,
            visits => {
                (worst - branch.costs / visits) / (worst - best).max(1.0)
                    + exploration * (parent.visits.ln() / visits).sqrt()
            }
        };
        let open = parent.children.clone().rev().filter(|&child| !self.branches[child].exhausted);
        open.max_by(|&a, &b| promise(&self.branches[a]).total_cmp(&promise(&self.branches[b])))
    }
}

impl Strategy for Mcts {
    const NAME: &'static str = "mcts";
    const SUMMARY: &'static str = "Monte Carlo tree search";

    fn configure(params: &mut Params) -> Self {
        Mcts {
            iterations: params.count("iterations", 10_000, "how many random plans to play"),
            seed: params.number("seed", 0, "the seed of the random plans"),
            exploration: params.real("exploration", 0.3, "how much to favour moves that were tried less"),
        }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (mut random, mut seen) = (Random::new(self.seed), (f64::INFINITY, f64::NEG_INFINITY));
        let (mut tree, start) = (Tree { branches: Vec::new(), allowance: Allowance::default() }, run.start()?);
        tree.add(run, vec![start])?;
        for _ in 0..self.iterations {
            let (mut at, mut path) = (0, vec![0]);
            let total: Value = loop {
                let branch = &mut tree.branches[at];
                if let Some(node) = branch.node.as_ref().filter(|_| at > 0 && branch.visits == 0.0) {
                    break run.sample(node, |_| random.below(1 << 30))?;
                }
                if let Some(node) = branch.node.take() {
                    let (total, mut children) = (node.total(), Vec::new());
                    run.expand(*node, &mut children)?;
                    if children.is_empty() {
                        break total;
                    }
                    tree.branches[at].children = tree.add(run, children)?;
                }
                let Some(child) = tree.select(at, seen, self.exploration) else { return Ok(()) };
                path.push(child);
                at = child;
            };
            let cost = run.goal().cost(total) as f64;
            seen = (seen.0.min(cost), seen.1.max(cost));
            for &at in path.iter().rev() {
                let spent = tree.branches[at].children.clone().all(|child| tree.branches[child].exhausted);
                let branch = &mut tree.branches[at];
                (branch.visits, branch.costs) = (branch.visits + 1.0, branch.costs + cost);
                branch.exhausted = spent && branch.node.is_none();
            }
            if run.proved() {
                break;
            }
        }
        Ok(())
    }
}
