//! Depth-first search: exact, in memory that follows the depth.
//!
//! It visits the whole tree in move order, and of equal plans keeps the first. With `batch` or `threads` it visits the
//! same tree in another order.

use crate::{Exactness, Params, Run, Stop, Strategy};
use sharklab_rules::Game;

pub(crate) struct Dfs {
    pub(super) batch: usize,
    pub(super) threads: usize,
}

impl Strategy for Dfs {
    const NAME: &'static str = "dfs";
    const SUMMARY: &'static str = "the whole tree, depth first, in move order";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        Dfs {
            batch: params.count("batch", 1, "how many states to expand at once"),
            threads: params.count("threads", 1, "how many threads to use, up to the limit on threads"),
        }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stack = vec![run.start()?];
        run.work_through(stack, self.threads, |run, stack| run.expand_top(stack, self.batch))
    }
}
