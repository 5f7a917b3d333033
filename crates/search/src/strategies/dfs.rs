//! Depth-first search: exact, in memory that follows the depth.
//!
//! It visits the whole tree in move order, and of equal plans keeps the first. With `batch` or `threads` it visits the
//! same tree in another order.
//!
//! The tree of a game with cycles has no end. There it skips repeated states, and those that already cost as much as the
//! best plan.

use crate::{Exactness, Params, Path, Run, Stop, Strategy};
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

    fn configure(params: &mut Params) -> Self {
        Dfs {
            batch: params.count("batch", 1, "how many states to expand at once"),
            threads: params.count("threads", 1, "how many threads to use, up to the limit on threads"),
        }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if run.has_cycles() {
            return search_with_cycles(run, Bound::None);
        }
        let stack = vec![run.start()?];
        run.work_through(stack, self.threads, |run, stack| run.expand_top(stack, self.batch))
    }
}

/// Depth-first search that skips repeated states, and those that `bound` rules out. It takes one state at a time.
pub(super) fn search_with_cycles<G: Game>(run: &mut Run<G>, bound: Bound) -> Result<(), Stop> {
    let mut stack = vec![run.start()?];
    let mut path = Path::new(run);
    while let Some(mut node) = stack.pop() {
        run.bound(&mut node, bound)?;
        if run.can_improve(&node) {
            path.expand(run, node, &mut stack)?;
        } else {
            run.prune(node);
        }
    }
    Ok(())
}
