//! Keeping a depth-first search out of cycles.

use super::seen::Seen;
use crate::accounts::Stamp;
use crate::limits::Stop;
use crate::metered::Ancestors;
use crate::run::{Node, Run};
use sharklab_rules::{Game, Shape};

/// The states from the start to where a depth-first search stands, by which it can search a game with cycles.
///
/// It leaves out the move that undoes the last, and merges a node whose state is on its own path. Where the game has
/// many [ways to a state](Shape::Graph) that is not enough, since the paths through even a small grid are countless. It
/// then also merges in a [`Seen`] table. In a game without cycles it does and holds nothing.
pub struct Path<G: Game> {
    /// Each has been expanded. Its note is the height of the stack below its children.
    ancestors: Ancestors<G::State>,
    seen: Seen<G>,
    /// The pass that the ancestors belong to.
    pass: Stamp,
}

impl<G: Game> Path<G> {
    /// An empty path. When the run starts over, the path does too.
    pub fn new(run: &Run<G>) -> Self {
        Path {
            ancestors: Ancestors::new(run.game.heap_bytes()),
            seen: Seen::only_if(run.has_cycles() && run.shape() == Shape::Graph),
            pass: Stamp::default(),
        }
    }

    /// Takes a node that has just been popped from `stack`, and pushes its children with the first move on top. A node
    /// that repeats a state is merged instead.
    #[inline]
    pub fn expand(&mut self, run: &mut Run<G>, node: Node<G>, stack: &mut Vec<Node<G>>) -> Result<(), Stop> {
        let base = stack.len();
        if run.has_cycles() {
            self.expand_unless_repeated(run, node, stack)?;
        } else {
            run.expand(node, stack)?;
        }
        stack[base..].reverse();
        Ok(())
    }

    #[inline]
    fn expand_unless_repeated(
        &mut self,
        run: &mut Run<G>,
        node: Node<G>,
        stack: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        let base = stack.len();
        let depth = self.back_up(run, base);
        run.accounts.owns(node.stamp);
        let Some(node) = self.seen.keep(run, node)? else { return Ok(()) };
        if !self.ancestors.push_if_new(&mut run.accounts.budget, node.state.clone(), node.total, base as u32)? {
            run.accounts.merge(node.tag, node.floor);
            return Ok(());
        }

        let parent = self.ancestors.all()[..depth].last().filter(|parent| parent.total <= node.total);
        run.expand_except(node, parent.map(|parent| &parent.state), stack)?;
        if self.seen.merges() {
            let mut children = stack.split_off(base);
            self.seen.keep_all(run, &mut children)?;
            stack.append(&mut children);
        }
        Ok(())
    }

    /// Drops the ancestors that a search has left, now that its stack has this height. Gives how many remain.
    #[inline]
    fn back_up(&mut self, run: &Run<G>, height: usize) -> usize {
        let mut depth = if self.pass == run.accounts.pass { self.ancestors.all().len() } else { 0 };
        while depth > 0 && self.ancestors.all()[depth - 1].note as usize > height {
            depth -= 1;
        }
        self.ancestors.back_up_to(depth);
        self.pass = run.accounts.pass;
        depth
    }
}
