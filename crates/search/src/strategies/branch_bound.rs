//! Branch and bound: exact, in memory that follows the depth.
//!
//! It is depth-first search that drops a state whose bound cannot beat the best plan so far. Of equal plans it keeps
//! the first.

use crate::{Exactness, Node, Params, Path, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `branch-bound`.
pub struct BranchBound {
    bound: Bound,
    batch: usize,
    threads: usize,
}

impl Strategy for BranchBound {
    const NAME: &'static str = "branch-bound";
    const SUMMARY: &'static str = "depth first, cut by the bound";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if (self.batch > 1 || self.threads > 1) && !run.has_cycles() {
            return self.search_in_batches(run);
        }
        let mut stack = vec![run.start()?];
        let mut path = Path::new(run);
        while let Some(mut node) = stack.pop() {
            run.bound(&mut node, self.bound)?;
            if run.can_improve(&node) {
                path.expand(run, node, &mut stack)?;
            } else {
                run.prune(node);
            }
        }
        Ok(())
    }

    fn configure(params: &mut Params) -> Self {
        BranchBound {
            bound: params.bound(Bound::Tight),
            batch: params.count("batch", 1, "how many states to expand at once"),
            threads: params.count("threads", 1, "how many threads to use, up to the limit on threads"),
        }
    }
}

impl BranchBound {
    /// Takes several nodes off the stack at once, and shares the stack among threads.
    fn search_in_batches<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stack = vec![run.start()?];
        run.work_through(stack, self.threads, |run, stack| {
            let base = stack.len().saturating_sub(self.batch);
            prune_hopeless(run, stack, base, self.bound)?;
            run.expand_top(stack, stack.len() - base)
        })
    }
}

/// Bounds the nodes of `stack` from index `base` up, and prunes those that cannot beat the best plan.
pub(crate) fn prune_hopeless<G: Game>(
    run: &mut Run<G>,
    stack: &mut Vec<Node<G>>,
    base: usize,
    bound: Bound,
) -> Result<(), Stop> {
    for index in (base..stack.len()).rev() {
        run.bound(&mut stack[index], bound)?;
        if !run.can_improve(&stack[index]) {
            run.prune(stack.swap_remove(index));
        }
    }
    Ok(())
}
