//! Branch and bound: exact, in memory that follows the depth.
//!
//! It is depth-first search that drops a state whose bound cannot beat the best plan so far. Of equal plans it keeps
//! the first.

use super::Dfs;
use crate::{Exactness, Node, Params, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game};

pub(crate) struct BranchBound {
    bound: Bound,
    order: Dfs,
}

impl BranchBound {
    /// Prunes what is hopeless in `stack`, from `base` up.
    #[inline(always)]
    pub(super) fn cut<G: Game>(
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
}

impl Strategy for BranchBound {
    const NAME: &'static str = "branch-bound";
    const SUMMARY: &'static str = "depth first, cut by the bound";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        BranchBound { bound: params.bound(Bound::Tight), order: Dfs::configure(params) }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stack = vec![run.start()?];
        run.work_through(stack, self.order.threads, |run, stack| {
            let base = stack.len().saturating_sub(self.order.batch);
            Self::cut(run, stack, base, self.bound)?;
            run.expand_top(stack, stack.len() - base)
        })
    }
}
