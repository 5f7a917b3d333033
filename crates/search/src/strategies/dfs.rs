//! Depth-first search: exact, in memory that follows the depth.
//!
//! It visits the whole tree in move order, and of equal plans keeps the first. With `batch` or `threads` it visits the
//! same tree in another order.
//!
//! The tree of a game with cycles has no end. There it skips repeated states, and those that already cost as much as the
//! best plan.

use crate::{Exactness, Node, Params, Path, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `dfs`.
pub struct Dfs {
    pub(crate) batch: usize,
    pub(crate) threads: usize,
}

impl Strategy for Dfs {
    const NAME: &'static str = "dfs";
    const SUMMARY: &'static str = "the whole tree, depth first, in move order";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if (self.batch > 1 || self.threads > 1) && !run.has_cycles() {
            return self.search_in_batches(run);
        }
        let mut stack = vec![run.start()?];
        let mut path = Path::new(run);
        while let Some(mut node) = stack.pop() {
            if run.has_cycles() && is_too_long(run, &mut node)? {
                run.prune(node);
            } else {
                path.expand(run, node, &mut stack)?;
            }
        }
        Ok(())
    }

    fn configure(params: &mut Params) -> Self {
        Dfs {
            batch: params.count("batch", 1, "how many states to expand at once"),
            threads: params.count("threads", 1, "how many threads to use, up to the limit on threads"),
        }
    }
}

/// Whether the way to `node` already costs as much as the best plan.
fn is_too_long<G: Game>(run: &mut Run<G>, node: &mut Node<G>) -> Result<bool, Stop> {
    run.bound(node, Bound::None)?;
    Ok(!run.can_improve(node))
}

impl Dfs {
    /// Takes several nodes off the stack at once, and shares the stack among threads.
    fn search_in_batches<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stack = vec![run.start()?];
        run.work_through(stack, self.threads, |run, stack| run.expand_top(stack, self.batch))
    }
}
