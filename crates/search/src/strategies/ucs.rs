//! Uniform-cost search, which is Dijkstra's algorithm: exact, in memory that follows the number of states reached.
//!
//! It expands the state with the best total so far, and of equals the one that has waited longest.

use crate::{Exactness, Frontier, Heuristic, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `ucs`.
#[non_exhaustive]
pub struct Ucs;

impl Strategy for Ucs {
    const NAME: &'static str = "ucs";
    const SUMMARY: &'static str = "uniform cost, or Dijkstra's algorithm: the cheapest state so far first";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut children = vec![run.start()?];
        let mut open = Frontier::default();
        let mut seen = Seen::where_useful(run);
        let mut arrivals = 0;
        loop {
            seen.keep_all(run, &mut children)?;
            for mut child in children.drain(..) {
                run.bound(&mut child, Bound::None)?;
                let g = run.estimate(&child, &Heuristic::new(Bound::None))?;
                arrivals += 1;
                open.push_at(run, child, if run.has_cycles() { g.with_tie(arrivals) } else { g })?;
            }

            let Some(node) = open.pop(run).filter(|node| run.can_improve(node)) else { return Ok(()) };
            if let Some(node) = seen.keep(run, node)?.and_then(|node| run.keep_unless_tie_is_lost(node)) {
                run.expand(node, &mut children)?;
            }
        }
    }

    fn configure(_: &mut Params) -> Self {
        Ucs
    }
}
