//! A*: exact, in memory that follows the number of states reached.
//!
//! It expands the state with the best bound, and of equals the one nearest to it, until no state could beat the best
//! plan. With no bound, on a game that minimises, it is Dijkstra's algorithm. A state is reopened if a better way to it
//! turns up, so the bound need not be consistent.

use crate::{Exactness, Frontier, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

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
        let mut fresh = vec![run.start()?];
        let (mut open, mut seen) = (Frontier::default(), Seen::where_useful(run));
        loop {
            for node in fresh.drain(..) {
                let Some(mut node) = Seen::keep_if_any(&mut seen, run, node)? else { continue };
                run.bound(&mut node, self.bound)?;
                if run.can_improve(&node) { open.push(run, node)? } else { run.prune(node) }
            }
            let Some(node) = open.pop(run).filter(|node| run.can_improve(node)) else { return Ok(()) };
            if let Some(node) = Seen::keep_if_any(&mut seen, run, node)? {
                run.expand(node, &mut fresh)?;
            }
        }
    }
}
