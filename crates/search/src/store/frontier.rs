//! Best first.

use super::pool::Pool;
use crate::limits::Stop;
use crate::observer::Tag;
use crate::run::{Node, Run, Stamp, Trail};
use sharklab_rules::{Game, Value};
use std::collections::BTreeMap;

/// Nodes to a shelf. More would waste room where few nodes rank equal, and fewer would miss the cache more often.
const SHELF: usize = 4;
const END: u32 = u32::MAX;
/// The most shortcuts to buckets. Until then there are at least four for each.
const SHORTCUTS: usize = 1 << 14;

/// What the nodes of a bucket share, so that none of them stores it. Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    floor: Value,
    /// How much of the bound is still a hope.
    to_go: u64,
    total: Value,
    stamp: Stamp,
}

impl Key {
    #[inline(always)]
    fn of<G: Game>(run: &Run<G>, node: &Node<G>) -> Self {
        let to_go = node.floor.abs_diff(run.goal().cost(node.total));
        Key { floor: node.floor, to_go, total: node.total, stamp: node.stamp }
    }

    /// A place among `count` shortcuts, which is a power of two. Neighbouring keys get different ones.
    #[inline(always)]
    fn shortcut(&self, count: usize) -> usize {
        (self.floor as usize).wrapping_mul(181).wrapping_add(self.total as usize) & count.wrapping_sub(1)
    }
}

struct Shelf<S> {
    cargo: [Option<(S, Trail)>; SHELF],
    tags: [Tag; SHELF],
    /// The next shelf of the same bucket, which is full.
    below: u32,
}

#[derive(Default)]
struct Bucket {
    key: Key,
    /// Its newest shelf.
    top: u32,
    /// How many nodes are on that shelf. Only a bucket that is not in use has none.
    len: u32,
}

/// A priority queue of nodes: the best [bound](Run::bound) first, then the nearest to it, then the latest.
///
/// Without bounds, the best total comes first. Nodes of equal rank share a bucket, which is a list of shelves from one pool.
pub struct Frontier<G: Game> {
    order: BTreeMap<Key, u32>,
    /// Guesses at a key's bucket, which spare most pushes the walk through `order`.
    shortcuts: Vec<u32>,
    buckets: Pool<Bucket>,
    shelves: Pool<Shelf<G::State>>,
    len: usize,
}

impl<G: Game> Default for Frontier<G> {
    fn default() -> Self {
        let (buckets, shelves) = (Pool::default(), Pool::default());
        Frontier { order: BTreeMap::new(), shortcuts: Vec::new(), buckets, shelves, len: 0 }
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

    /// Adds a node.
    #[inline]
    pub fn push(&mut self, run: &mut Run<G>, node: Node<G>) -> Result<(), Stop> {
        let key = Key::of(run, &node);
        let index = match self.shortcuts.get(key.shortcut(self.shortcuts.len())) {
            Some(&index) if self.buckets[index].key == key && self.buckets[index].len > 0 => index,
            _ => self.find_or_open(run, key)?,
        };
        if self.buckets[index].len == SHELF as u32 {
            let top = self.new_shelf(run, self.buckets[index].top)?;
            (self.buckets[index].top, self.buckets[index].len) = (top, 0);
        }
        let bucket = &mut self.buckets[index];
        let (shelf, place) = (&mut self.shelves[bucket.top], bucket.len as usize % SHELF);
        (shelf.cargo[place], shelf.tags[place]) = (Some((node.state, node.trail)), node.tag);
        bucket.len += 1;
        self.len += 1;
        run.budget.parked += 1;
        Ok(())
    }

    #[inline(never)]
    fn find_or_open(&mut self, run: &mut Run<G>, key: Key) -> Result<u32, Stop> {
        let index = match self.order.get(&key) {
            Some(&index) => index,
            None => {
                // A B-tree's nodes are at least half full, and a bucket has fewer than eight shortcuts.
                let extra = 2 * size_of::<(Key, u32)>() + size_of::<[u32; 8]>();
                let index = self.buckets.take(run, extra, Bucket::default)?;
                self.buckets[index] = Bucket { key, top: self.new_shelf(run, END)?, len: 0 };
                self.order.insert(key, index);
                self.shortcuts.resize((4 * self.buckets.capacity()).next_power_of_two().min(SHORTCUTS), 0);
                index
            }
        };
        let place = key.shortcut(self.shortcuts.len());
        self.shortcuts[place] = index;
        Ok(index)
    }

    #[inline(always)]
    fn new_shelf(&mut self, run: &mut Run<G>, below: u32) -> Result<u32, Stop> {
        let empty = || Shelf { cargo: [const { None }; SHELF], tags: [0; SHELF], below: END };
        let index = self.shelves.take(run, 0, empty)?;
        self.shelves[index].below = below;
        Ok(index)
    }

    /// Takes the best node.
    #[inline]
    pub fn pop(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, *self.order.first_key_value()?.1)
    }

    /// Takes the best node and those that rank equal to it, up to `most` in all.
    #[inline]
    pub fn pop_equals(&mut self, run: &mut Run<G>, most: usize, nodes: &mut Vec<Node<G>>) {
        if let Some((_, &index)) = self.order.first_key_value() {
            nodes.extend((0..most).map_while(|_| self.take(run, index)));
        }
    }

    /// Takes the worst node, the latest of equals.
    #[inline]
    pub fn pop_worst(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, *self.order.last_key_value()?.1)
    }

    /// Whether `node` ranks before the worst one here.
    #[inline]
    pub fn would_beat_worst(&self, run: &Run<G>, node: &Node<G>) -> bool {
        let key = Key::of(run, node);
        self.order.last_key_value().is_some_and(|(worst, _)| (key.floor, key.to_go) < (worst.floor, worst.to_go))
    }

    /// Takes the latest node of a bucket. The bucket goes when its last node does.
    #[inline(always)]
    fn take(&mut self, run: &mut Run<G>, index: u32) -> Option<Node<G>> {
        let bucket = &mut self.buckets[index];
        bucket.len = bucket.len.checked_sub(1)?;
        let (key, top, place) = (bucket.key, bucket.top, bucket.len as usize % SHELF);
        if place == 0 {
            self.shelves.release(top);
            match self.shelves[top].below {
                END => self.close(index),
                below => (bucket.top, bucket.len) = (below, SHELF as u32),
            }
        }
        self.len -= 1;
        run.budget.parked -= 1;
        let shelf = &mut self.shelves[top];
        let (state, trail) = shelf.cargo[place].take()?;
        Some(Node { state, total: key.total, floor: key.floor, trail, tag: shelf.tags[place], stamp: key.stamp })
    }

    #[inline(never)]
    fn close(&mut self, index: u32) {
        self.order.remove(&self.buckets[index].key);
        self.buckets.release(index);
    }
}
