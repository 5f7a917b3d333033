//! Breadth-first search over moves: exact, in memory that follows the widest layer.
//!
//! It visits the whole tree layer by layer, and of equal plans keeps the shortest, then the first. With `merge`, only
//! the best of the equal states in a layer is expanded.

use crate::{Exactness, Params, Queue, Run, Seen, Stop, Strategy};
use sharklab_rules::Game;

pub(crate) struct Bfs {
    merge: bool,
}

impl Strategy for Bfs {
    const NAME: &'static str = "bfs";
    const SUMMARY: &'static str = "the whole tree, layer by layer";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        Bfs { merge: params.flag("merge", false, "keep only the best of the equal states in a layer") }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (mut layer, mut children) = (Queue::default(), Vec::new());
        layer.push(run.start()?);
        let mut seen = Seen::only_if(self.merge);
        while !layer.is_empty() {
            let mut next = Queue::default();
            while let Some(mut batch) = layer.pop_batch() {
                run.expand_many(&mut batch, &mut children)?;
                seen.keep_all(run, &mut children)?;
                children.drain(..).for_each(|child| next.push(child));
            }
            if !self.merge {
                layer = next;
                continue;
            }
            // Only now is it known which of the states that were kept have been overtaken.
            while let Some(mut batch) = next.pop_batch() {
                run.check()?;
                seen.keep_all(run, &mut batch)?;
                batch.into_iter().for_each(|node| layer.push(node));
            }
            seen.clear(run);
        }
        Ok(())
    }
}
