//! Depth-first search, in memory that follows the depth.
//!
//! It visits the whole tree in move order, and of equal plans keeps the first. With `batch` or `threads` it visits the
//! same tree in another order. The tree of a game with cycles has no end, so there it skips repeated states, and those
//! that already cost as much as the best plan.
//!
//! In a game with goals it stops at the first, unless it has `until=proved`. That search, and one with a `depth`, is a
//! [`Descent`].

use crate::strategies::phases::Descent;
use crate::{Exactness, Node, Params, Path, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `dfs`.
pub struct Dfs {
    pub(crate) stops_at_first_goal: bool,
    pub(crate) depth: Option<usize>,
    pub(crate) batch: usize,
    pub(crate) threads: usize,
}

impl Strategy for Dfs {
    const NAME: &'static str = "dfs";
    const SUMMARY: &'static str = "depth first, to the first goal or through the whole tree";
    const EXACTNESS: Exactness = Exactness::WithoutGoals;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stops_at_first_goal = self.stops_at_first_goal && run.has_goals();
        if stops_at_first_goal || self.depth.is_some() {
            return Descent { limit: self.depth, stops_at_first_goal }.search(run).map(drop);
        }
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
            stops_at_first_goal: params.stops_at_first_goal(),
            depth: params.optional_number("depth", "the most moves in a plan"),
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
    /// The search of the whole tree, also in a game with goals.
    pub fn until_proved() -> Self {
        Dfs { stops_at_first_goal: false, depth: None, batch: 1, threads: 1 }
    }

    /// Takes several nodes off the stack at once, and shares the stack among threads.
    fn search_in_batches<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stack = vec![run.start()?];
        run.work_through(stack, self.threads, |run, stack| run.expand_top(stack, self.batch))
    }
}
