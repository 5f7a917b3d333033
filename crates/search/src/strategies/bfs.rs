//! Breadth-first search over moves: exact, in memory that follows the widest layer.
//!
//! It marks each state as it joins the queue, and drops what costs as much as the best plan. Where every move costs the
//! same, that is the contest programmer's BFS, which stops at the layer of the nearest goal. Where costs differ, a state
//! joins the queue again whenever a cheaper way to it turns up.
//!
//! A game without cycles needs no marks, so [`Layers`] visits its whole tree in the same order, a batch at a time.

use crate::strategies::phases::Layers;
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

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if !run.has_cycles() {
            return Layers { merge: self.merge }.search(run);
        }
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

    fn configure(params: &mut Params) -> Self {
        Bfs { merge: params.flag("merge", false, "keep only the best of the equal states in a layer") }
    }
}
