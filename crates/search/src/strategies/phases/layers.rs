//! The whole tree of a game without cycles, breadth first.

use crate::{Queue, Run, Seen, Stop};
use sharklab_rules::Game;

/// Visits the whole tree layer by layer. Of equal plans it keeps the shortest, then the first.
pub struct Layers {
    /// Whether only the best of the equal states in a layer is expanded.
    pub merge: bool,
}

impl Layers {
    /// Searches a game without cycles.
    pub fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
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
