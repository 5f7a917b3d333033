//! Monte Carlo tree search with UCT: not exact, in memory that follows the number of iterations.
//!
//! Each iteration walks down the tree by the upper confidence bound, expands one state, plays at random from one of
//! its children, and credits the total to the states on the way. Totals are scaled between the worst and the best seen,
//! and a line that ends without a plan counts as the worst. A subtree that is fully explored is not entered again, so a
//! small tree ends up proved. In a game with cycles, the tree merges equal states.

use crate::{Allowance, Node, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::{Game, Random, Value};
use std::ops::Range;

/// The strategy `mcts`.
pub struct Mcts {
    iterations: usize,
    seed: u64,
    exploration: f64,
}

impl Strategy for Mcts {
    const NAME: &'static str = "mcts";
    const SUMMARY: &'static str = "Monte Carlo tree search";
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut random = Random::new(self.seed);
        let mut tree = Tree::new(run)?;
        for _ in 0..self.iterations {
            let mut path = vec![ROOT];
            let mut at = ROOT;
            let total = loop {
                if let Some(node) = tree.unvisited_leaf(at) {
                    break run.rollout(node, |_| random.below(1 << 30))?;
                }
                if let Some(node) = tree.nodes[at].take() {
                    let total_if_over = if run.is_goal(&node) == Some(false) { None } else { Some(node.total()) };
                    if !tree.expand(run, at, *node)? {
                        break total_if_over;
                    }
                }
                let Some(child) = tree.statistics.select(at, self.exploration) else { break None };
                path.push(child);
                at = child;
            };
            tree.statistics.back_up(&path, total.map(|total| run.goal().cost(total)));
            if tree.statistics.branches[ROOT].exhausted || run.proved() {
                break;
            }
        }
        Ok(())
    }

    fn configure(params: &mut Params) -> Self {
        Mcts {
            iterations: params.count("iterations", 10_000, "how many random plans to play"),
            seed: params.number("seed", 0, "the seed of the random plans"),
            exploration: params.real("exploration", 0.3, "how much to favour moves that were tried less"),
        }
    }
}

/// The index of the start in a tree.
const ROOT: usize = 0;

/// The states that the search has reached.
struct Tree<G: Game> {
    /// The node of each branch, until it is expanded.
    nodes: Vec<Option<Box<Node<G>>>>,
    statistics: Statistics,
    seen: Seen<G>,
    allowance: Allowance,
}

impl<G: Game> Tree<G> {
    fn new(run: &mut Run<G>) -> Result<Self, Stop> {
        let start = run.start()?;
        let mut tree = Tree {
            nodes: Vec::new(),
            statistics: Statistics { branches: Vec::new(), best: f64::INFINITY, worst: f64::NEG_INFINITY },
            seen: Seen::only_if(run.has_cycles()),
            allowance: Allowance::default(),
        };
        tree.add(run, vec![start])?;
        Ok(tree)
    }

    /// The node of a branch from which no line has been played yet. The root is expanded without one.
    fn unvisited_leaf(&self, index: usize) -> Option<&Node<G>> {
        let is_unvisited = index != ROOT && self.statistics.branches[index].visits == 0.0;
        if is_unvisited { self.nodes[index].as_deref() } else { None }
    }

    /// Expands the node of the branch `index`, and says whether it had any child.
    fn expand(&mut self, run: &mut Run<G>, index: usize, node: Node<G>) -> Result<bool, Stop> {
        let mut children = Vec::new();
        run.expand(node, &mut children)?;
        let has_children = !children.is_empty();
        self.statistics.branches[index].children = Some(self.add(run, children)?);
        Ok(has_children)
    }

    /// Makes a branch of each node that is not merged, and gives their indices.
    fn add(&mut self, run: &mut Run<G>, mut nodes: Vec<Node<G>>) -> Result<Range<usize>, Stop> {
        self.seen.keep_all(run, &mut nodes)?;
        let first = self.nodes.len();
        let room = self.nodes.capacity() - first;
        if nodes.len() > room {
            let more = nodes.len().max(first / 8);
            self.allowance.grow(run, more * (size_of::<Branch>() + size_of::<Box<Node<G>>>()))?;
            self.nodes.reserve_exact(room + more);
            self.statistics.branches.reserve_exact(room + more);
        }
        for node in nodes.drain(..) {
            self.nodes.push(Some(Box::new(node)));
            self.statistics.branches.push(Branch::default());
        }
        Ok(first..self.nodes.len())
    }
}

/// What has come of the lines that were played through one state.
#[derive(Default)]
struct Branch {
    /// The indices of its children, once it is expanded.
    children: Option<Range<usize>>,
    visits: f64,
    /// How many of the visits ended in a plan.
    plans: f64,
    /// The sum of the costs of those plans.
    costs: f64,
    /// Whether every state below it has been expanded.
    exhausted: bool,
}

struct Statistics {
    branches: Vec<Branch>,
    /// The least cost of any plan so far.
    best: f64,
    /// The greatest cost of any plan so far.
    worst: f64,
}

impl Statistics {
    /// The child to enter: the first with the highest upper confidence bound, among those that are not exhausted.
    fn select(&self, parent: usize, exploration: f64) -> Option<usize> {
        let parent = &self.branches[parent];
        let log_visits = parent.visits.ln();
        let mut chosen = None;
        let mut highest = f64::NEG_INFINITY;
        for index in parent.children.clone()? {
            let child = &self.branches[index];
            if child.exhausted {
                continue;
            }
            if child.visits == 0.0 {
                return Some(index);
            }
            let bound = self.mean_reward(child) + exploration * (log_visits / child.visits).sqrt();
            if bound > highest {
                chosen = Some(index);
                highest = bound;
            }
        }
        chosen
    }

    /// How well a branch has done, from 0 for the worst plan so far to 1 for the best.
    fn mean_reward(&self, branch: &Branch) -> f64 {
        if branch.plans == 0.0 {
            return 0.0;
        }
        let reward_of_plans = (self.worst - branch.costs / branch.plans) / (self.worst - self.best).max(1.0);
        reward_of_plans * (branch.plans / branch.visits)
    }

    /// Credits a line to the branches on its `path`, with the cost of its plan if it found one.
    fn back_up(&mut self, path: &[usize], cost: Option<Value>) {
        for &index in path.iter().rev() {
            let children = self.branches[index].children.clone();
            let exhausted =
                children.is_some_and(|children| self.branches[children].iter().all(|child| child.exhausted));
            let branch = &mut self.branches[index];
            branch.exhausted = exhausted;
            branch.visits += 1.0;
            if let Some(cost) = cost {
                branch.plans += 1.0;
                branch.costs += cost as f64;
                self.best = self.best.min(cost as f64);
                self.worst = self.worst.max(cost as f64);
            }
        }
    }
}
