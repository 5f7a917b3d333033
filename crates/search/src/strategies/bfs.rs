//! Breadth-first search over moves: exact, in memory that follows the widest layer.
//!
//! It visits the whole tree layer by layer, and of equal plans keeps the shortest, then the first. With `merge`, only
//! the best of the equal states in a layer is expanded.
//!
//! In a game with cycles it marks each state as it joins the queue, and drops what costs as much as the best plan. Where
//! every move costs the same, that is the contest programmer's BFS, which stops at the layer of the nearest goal. Where
//! costs differ, a state joins the queue again whenever a cheaper way to it turns up.

use crate::{Exactness, Params, Queue, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `bfs`.
pub struct Bfs {
    pub(crate) merge: bool,
}

impl Strategy for Bfs {
    const NAME: &'static str = "bfs";
    const SUMMARY: &'static str = "the whole tree, layer by layer";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn configure(params: &mut Params) -> Self {
        Bfs { merge: params.flag("merge", false, "keep only the best of the equal states in a layer") }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if run.has_cycles() { search_with_cycles(run) } else { self.search_by_layers(run) }
    }
}

impl Bfs {
    fn search_by_layers<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut children = vec![run.start()?];
        let mut layer = Queue::default();
        let mut seen = Seen::only_if(self.merge);
        layer.append(&mut children);
        while !layer.is_empty() {
            let mut next = Queue::default();
            while let Some(mut batch) = layer.pop_batch() {
                run.expand_many(&mut batch, &mut children)?;
                seen.keep_all(run, &mut children)?;
                next.append(&mut children);
            }
            layer = if self.merge { without_overtaken(run, next, &mut seen)? } else { next };
        }
        Ok(())
    }
}

/// Merges the nodes of a finished layer that were kept before a better way to their state came, and clears `seen`.
fn without_overtaken<G: Game>(run: &mut Run<G>, mut layer: Queue<G>, seen: &mut Seen<G>) -> Result<Queue<G>, Stop> {
    let mut kept = Queue::default();
    while let Some(mut batch) = layer.pop_batch() {
        run.check()?;
        seen.keep_all(run, &mut batch)?;
        kept.append(&mut batch);
    }
    seen.clear(run);
    Ok(kept)
}

fn search_with_cycles<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    let mut children = vec![run.start()?];
    let mut queue = Queue::default();
    let mut seen = Seen::default();
    queue.append(&mut children);
    while let Some(mut batch) = queue.pop_batch() {
        seen.keep_all(run, &mut batch)?;
        run.bound_many(&mut batch, Bound::None)?;
        for node in batch.drain(..) {
            if !run.can_improve(&node) {
                run.prune(node);
                continue;
            }
            run.expand(node, &mut children)?;
            seen.keep_all(run, &mut children)?;
            queue.append(&mut children);
        }
    }
    Ok(())
}
