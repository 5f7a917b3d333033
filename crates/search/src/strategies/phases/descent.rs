//! One depth-first pass that ends at a depth, at its first goal, or at both.

use crate::{Marks, Node, Path, Reason, Run, Stop};
use sharklab_rules::{Bound, Game, Shape};

/// The textbook's depth-limited search.
///
/// It expands the states that lie within the limit, and drops their children beyond it. With cycles it marks the states
/// that it visits, and comes back to one only by a shallower way. Where those are too many to keep, it only keeps off its
/// own path.
pub struct Descent {
    /// The most moves in a plan.
    pub limit: Option<usize>,
    /// Otherwise it finds the best plan within the limit.
    pub stops_at_first_goal: bool,
}

/// What a [`Descent`] saw.
#[non_exhaustive]
pub struct Extent {
    /// Whether a state lay beyond the limit.
    pub was_cut: bool,
    /// How many different states it visited, if it kept them.
    pub states: Option<usize>,
}

impl Descent {
    /// Makes the pass.
    pub fn search<G: Game>(&self, run: &mut Run<G>) -> Result<Extent, Stop> {
        let mut stack = vec![run.start()?];
        let mut depths = vec![0];
        let mut memory = self.memory(run);
        let mut was_cut = false;
        if let Some(limit) = self.limit {
            run.show_limit(Reason::Depth(limit));
        }
        while let Some((node, depth)) = stack.pop().zip(depths.pop()) {
            if !run.can_improve(&node) {
                run.prune(node);
                continue;
            }
            let base = stack.len();
            memory.expand(run, node, self.limit.map(|_| depth), &mut stack)?;
            run.bound_many(&mut stack[base..], Bound::None)?;
            if self.stops_at_first_goal && run.best().is_some() {
                break;
            }
            if self.limit == Some(depth) {
                was_cut |= stack.len() > base;
                stack.drain(base..).for_each(|child| run.prune_because(child, Reason::Depth(depth)));
            }
            depths.resize(stack.len(), depth + 1);
        }
        Ok(Extent { was_cut, states: if let Memory::Marks(marks) = memory { Some(marks.count()) } else { None } })
    }

    fn memory<G: Game>(&self, run: &Run<G>) -> Memory<G> {
        match (run.has_cycles(), run.shape()) {
            (false, _) => Memory::Path(Path::new(run)),
            (true, Shape::Tree) if self.limit.is_some() => Memory::Path(Path::new(run)),
            _ if self.stops_at_first_goal => Memory::Marks(Marks::new(run)),
            _ => Memory::Marks(Marks::new(run).taking_cheaper_ways()),
        }
    }
}

/// How a pass keeps out of cycles.
enum Memory<G: Game> {
    Marks(Marks<G>),
    Path(Path<G>),
}

impl<G: Game> Memory<G> {
    /// Pushes the new children of `node` with the first move on top, unless the node itself is not new. Without a limit
    /// its `depth` does not matter.
    fn expand(
        &mut self,
        run: &mut Run<G>,
        node: Node<G>,
        depth: Option<usize>,
        stack: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        let marks = match self {
            Memory::Marks(marks) => marks,
            Memory::Path(path) => return path.expand(run, node, stack),
        };
        let mut children = Vec::new();
        if let Some(node) = marks.visit(run, node, depth.unwrap_or(0))? {
            run.expand(node, &mut children)?;
        }
        let below = depth.map_or(0, |depth| depth + 1);
        stack.extend(children.into_iter().rev().filter_map(|child| marks.keep_if_new(run, child, below)));
        Ok(())
    }
}
