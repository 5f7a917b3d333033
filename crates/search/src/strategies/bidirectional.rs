//! Bidirectional uniform-cost search: exact, in a game that can move backwards.
//!
//! One search spreads from the start and one from the goals, and the one that has come less far takes the next turn. Where
//! they meet there is a plan. The first need not be the best, so they go on until their two radii add up to it.
//! Every state that still waits is then pruned, which is the proof.

use crate::{Ability, Backward, Exactness, Frontier, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::Game;

/// The strategy `bidirectional`.
#[non_exhaustive]
pub struct Bidirectional;

impl Strategy for Bidirectional {
    const NAME: &'static str = "bidirectional";
    const SUMMARY: &'static str = "uniform cost from the start and from the goal, until they meet";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;
    const NEEDS: Option<Ability> = Some(Ability::MovesBackwards);

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut children = vec![run.start()?];
        let mut open = Frontier::default();
        let mut seen = Seen::default();
        let mut backward = Backward::new(run)?;
        let mut arrivals = 0;
        loop {
            seen.keep_all(run, &mut children)?;
            for mut child in children.drain(..) {
                let g = run.priority_by_total(&child);
                backward.meet(run, &mut child)?;
                arrivals += 1;
                open.push_at(run, child, g.with_tie(arrivals))?;
            }

            let Some(radius) = open.best_priority().map(|g| g.rounded_down()) else { return Ok(()) };
            if backward.radius() < radius && run.would_improve(radius + backward.radius()) {
                backward.expand(run)?;
            } else if let Some(node) = open.pop(run)
                && let Some(mut node) = seen.keep(run, node)?
            {
                // The search from the goals has grown since this joined the frontier.
                backward.meet(run, &mut node)?;
                if run.can_improve(&node) { run.expand(node, &mut children)? } else { run.prune(node) }
            }
        }
    }

    fn configure(_: &mut Params) -> Self {
        Bidirectional
    }
}
