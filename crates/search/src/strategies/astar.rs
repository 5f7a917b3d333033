//! A*: exact, in memory that follows the number of states reached.
//!
//! It expands the state with the best bound, and of equals the one nearest to it, until no state could beat the best
//! plan. With no bound, on a game that minimises, it is Dijkstra's algorithm. A state is reopened if a better way to it
//! turns up, so the bound need not be consistent.
//!
//! Once many states are waiting, it takes equals in batches, and now and then plays greedily from the best. Those plans
//! prune the frontier, and are the answer if a limit strikes.

use crate::{Exactness, Frontier, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// With no more states than this waiting, it is the textbook's algorithm exactly.
const LARGE: usize = 2_048;
const BATCH: usize = 32;
/// Dives take one expansion in this many.
const EXPANSIONS_PER_DIVE_STEP: u64 = 32;

pub(crate) struct AStar {
    pub(super) bound: Bound,
}

impl Strategy for AStar {
    const NAME: &'static str = "astar";
    const SUMMARY: &'static str = "best bound first; with bound=none on Baby Shark, Dijkstra's algorithm";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        AStar { bound: params.bound(Bound::Tight) }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (goal, mut best, mut fresh) = (run.goal(), Vec::new(), vec![run.start()?]);
        let (mut open, mut seen, mut next_dive) = (Frontier::default(), Seen::where_useful(run), 0);
        loop {
            seen.keep_all(run, &mut fresh)?;
            run.bound_many(&mut fresh, self.bound)?;
            for node in fresh.drain(..) {
                if run.can_improve(&node) { open.push(run, node)? } else { run.prune(node) }
            }

            let large = open.len() > LARGE;
            open.pop_equals(run, if large { BATCH } else { 1 }, &mut best);
            let Some(first) = best.first().filter(|node| run.can_improve(node)) else { return Ok(()) };
            if large && run.counts().expanded >= next_dive {
                let before = run.counts().expanded;
                run.sample(first, |value| goal.cost(value))?;
                next_dive = before + EXPANSIONS_PER_DIVE_STEP * (run.counts().expanded - before);
            }
            seen.keep_all(run, &mut best)?;
            run.expand_many(&mut best, &mut fresh)?;
        }
    }
}
