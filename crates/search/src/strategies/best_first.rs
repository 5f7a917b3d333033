//! Greedy best-first search: not exact, in memory that follows the number of states reached.
//!
//! It expands the state with the least still to come by the estimate h, whatever it took to get there, and stops at its
//! first plan. Of equals it takes the best total, and then the latest. In a game with goals it visits each state once, and in
//! any other it takes a better way to a state as well.

use crate::{Frontier, Heuristic, Marks, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `best-first`.
pub struct BestFirst {
    heuristic: Heuristic,
}

impl Strategy for BestFirst {
    const NAME: &'static str = "best-first";
    const SUMMARY: &'static str = "the textbook's greedy best-first: the least h first, until there is a plan";
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let best_before = run.best();
        let mut children = vec![run.start()?];
        let mut open = Frontier::default();
        let mut marks = run.has_goals().then(|| Marks::new(run));
        let mut seen = if marks.is_some() { Seen::only_if(false) } else { Seen::where_useful(run) };
        while run.best() == best_before {
            match &mut marks {
                Some(marks) => marks.visit_all(run, &mut children)?,
                None => seen.keep_all(run, &mut children)?,
            }
            if !self.heuristic.has_formula() {
                run.bound_many(&mut children, self.heuristic.bound())?;
            }
            for child in children.drain(..) {
                if run.can_improve(&child) {
                    let priority = run.estimate(&child, &self.heuristic)?;
                    open.push_at(run, child, priority)?;
                } else {
                    run.prune(child);
                }
            }

            let Some(node) = open.pop(run) else { break };
            if let Some(node) = seen.keep(run, node)? {
                run.expand(node, &mut children)?;
            }
        }
        Ok(())
    }

    fn configure(params: &mut Params) -> Self {
        BestFirst { heuristic: params.heuristic(Bound::Tight).greedy() }
    }
}
