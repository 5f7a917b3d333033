//! Best first.

use crate::accounts::Trail;
use crate::limits::Stop;
use crate::metered::{Buckets, Key, Pool};
use crate::observer::Tag;
use crate::priority::Priority;
use crate::run::{Node, Run};
use sharklab_rules::Game;

/// Nodes to a chunk. More would waste room where few nodes rank equal, and fewer would miss the cache more often.
const CHUNK: usize = 4;
/// The end of a chain of chunks.
const NO_CHUNK: u32 = u32::MAX;

/// What a few nodes of one bucket do not share.
struct Chunk<S> {
    nodes: [Option<(S, Trail)>; CHUNK],
    tags: [Tag; CHUNK],
    /// The next chunk of the same bucket, which is full.
    below: u32,
}

impl<S> Default for Chunk<S> {
    fn default() -> Self {
        Chunk { nodes: [const { None }; CHUNK], tags: [0; CHUNK], below: NO_CHUNK }
    }
}

/// A priority queue of nodes: the best [bound](Run::bound) first, then the nearest to it, then the latest.
///
/// Without bounds, the best total comes first. [`push_at`](Frontier::push_at) orders nodes by estimates instead. Nodes
/// of equal rank share a bucket, which is a chain of chunks from one pool.
pub struct Frontier<G: Game> {
    buckets: Buckets,
    chunks: Pool<Chunk<G::State>>,
    len: usize,
}

impl<G: Game> Default for Frontier<G> {
    fn default() -> Self {
        Frontier { buckets: Buckets::default(), chunks: Pool::default(), len: 0 }
    }
}

impl<G: Game> Frontier<G> {
    /// How many nodes it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds no node.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a node, by its bound.
    pub fn push(&mut self, run: &mut Run<G>, node: Node<G>) -> Result<(), Stop> {
        let priority = priority_by_bound(run, &node);
        self.push_at(run, node, priority)
    }

    /// Adds a node, by an [estimate](Run::estimate).
    // A call would pass the node through memory, and then wait to read it back.
    #[inline(always)]
    pub fn push_at(&mut self, run: &mut Run<G>, node: Node<G>, priority: Priority) -> Result<(), Stop> {
        if let Some(observer) = &mut run.accounts.observer {
            observer.queued(node.tag, priority);
        }
        let budget = &mut run.accounts.budget;
        let key = Key { priority, total: node.total, floor: node.floor, stamp: node.stamp };
        let index = self.buckets.find_or_open(budget, key)?;
        let bucket = &mut self.buckets[index];
        let place = bucket.top_len as usize % CHUNK;
        if place == 0 {
            let is_new = bucket.top_len == 0;
            let chunk = match self.chunks.take(budget, 0) {
                Ok(chunk) => chunk,
                Err(stop) => {
                    if is_new {
                        self.buckets.close(index);
                    }
                    return Err(stop);
                }
            };
            self.chunks[chunk].below = if is_new { NO_CHUNK } else { bucket.top };
            bucket.top = chunk;
        }
        let chunk = &mut self.chunks[bucket.top];
        chunk.nodes[place] = Some((node.state, node.trail));
        chunk.tags[place] = node.tag;
        bucket.top_len = place as u32 + 1;
        self.len += 1;
        budget.parked += 1;
        Ok(())
    }

    /// The priority of the best node.
    pub fn best_priority(&self) -> Option<Priority> {
        Some(self.buckets[self.buckets.best()?].key.priority)
    }

    /// The priority of the worst node.
    pub fn worst_priority(&self) -> Option<Priority> {
        Some(self.buckets[self.buckets.worst()?].key.priority)
    }

    /// Takes the best node.
    pub fn pop(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, self.buckets.best()?)
    }

    /// Takes the best node and those that rank equal to it, up to `most` in all.
    #[inline(never)]
    pub fn pop_equals(&mut self, run: &mut Run<G>, most: usize, nodes: &mut Vec<Node<G>>) {
        let Some(index) = self.buckets.best() else { return };
        for _ in 0..most {
            let Some(node) = self.take(run, index) else { break };
            nodes.push(node);
        }
    }

    /// Takes the worst node, the latest of equals.
    pub fn pop_worst(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, self.buckets.worst()?)
    }

    /// Takes the latest node of a bucket. The bucket is closed when its last node goes.
    ///
    /// Its chunk is rarely in the cache. Inlined, the waits for several nodes overlap.
    #[inline(always)]
    fn take(&mut self, run: &mut Run<G>, index: u32) -> Option<Node<G>> {
        let bucket = &mut self.buckets[index];
        bucket.top_len = bucket.top_len.checked_sub(1)?;
        let Key { total, floor, stamp, .. } = bucket.key;
        let top = bucket.top;
        let place = bucket.top_len as usize % CHUNK;
        if place == 0 {
            self.chunks.release(top);
            match self.chunks[top].below {
                NO_CHUNK => self.buckets.close(index),
                below => {
                    bucket.top = below;
                    bucket.top_len = CHUNK as u32;
                }
            }
        }
        self.len -= 1;
        run.accounts.budget.parked -= 1;
        let chunk = &mut self.chunks[top];
        let (state, trail) = chunk.nodes[place].take()?;
        Some(Node { state, total, floor, trail, tag: chunk.tags[place], stamp })
    }
}

fn priority_by_bound<G: Game>(run: &Run<G>, node: &Node<G>) -> Priority {
    Priority::of_floor(node.floor, run.goal().cost(node.total))
}
