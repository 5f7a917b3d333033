//! Branch and bound: exact, in memory that follows the depth.
//!
//! It is depth-first search that drops a state whose bound cannot beat the best plan so far. Of equal plans it keeps
//! the first.

use super::dfs::{Dfs, search_with_cycles};
use crate::{Exactness, Node, Params, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `branch-bound`.
pub struct BranchBound {
    bound: Bound,
    order: Dfs,
}

impl Strategy for BranchBound {
    const NAME: &'static str = "branch-bound";
    const SUMMARY: &'static str = "depth first, cut by the bound";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn configure(params: &mut Params) -> Self {
        BranchBound { bound: params.bound(Bound::Tight), order: Dfs::configure(params) }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if run.has_cycles() {
            return search_with_cycles(run, self.bound);
        }
        let stack = vec![run.start()?];
        run.work_through(stack, self.order.threads, |run, stack| {
            let base = stack.len().saturating_sub(self.order.batch);
            prune_hopeless(run, stack, base, self.bound)?;
            run.expand_top(stack, stack.len() - base)
        })
    }
}

/// Bounds the nodes of `stack` from index `base` up, and prunes those that cannot beat the best plan.
pub(super) fn prune_hopeless<G: Game>(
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
