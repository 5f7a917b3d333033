//! First in, first out.

use crate::run::Node;
use sharklab_rules::Game;
use std::collections::VecDeque;

/// How many nodes are allocated, freed and handed out together.
const BLOCK: usize = 256;

/// A first-in-first-out queue of nodes in blocks, which frees memory as it empties.
pub struct Queue<G: Game>(VecDeque<Vec<Node<G>>>);

impl<G: Game> Default for Queue<G> {
    fn default() -> Self {
        Queue(VecDeque::new())
    }
}

impl<G: Game> Queue<G> {
    /// Adds a node at the back.
    pub fn push(&mut self, node: Node<G>) {
        match self.0.back_mut() {
            Some(block) if block.len() < BLOCK => block.push(node),
            last => {
                // The first block starts small, since a search by layers makes a queue for each and many are narrow.
                let mut block = Vec::with_capacity(if last.is_some() { BLOCK } else { 1 });
                block.push(node);
                self.0.push_back(block);
            }
        }
    }

    /// Moves all of `nodes` to the back, in order.
    #[inline(never)]
    pub fn append(&mut self, nodes: &mut Vec<Node<G>>) {
        for node in nodes.drain(..) {
            self.push(node);
        }
    }

    /// Takes some nodes from the front: at least one, and a good number for [`expand_many`](crate::Run::expand_many).
    pub fn pop_batch(&mut self) -> Option<Vec<Node<G>>> {
        self.0.pop_front()
    }

    /// Whether it holds no node.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
