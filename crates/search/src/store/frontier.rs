//! Best first.

use crate::limits::Stop;
use crate::observer::Tag;
use crate::run::{Allowance, Node, Run, Stamp, Trail};
use sharklab_rules::{Game, Value};
use std::collections::BTreeMap;
use std::collections::btree_map::OccupiedEntry;

/// Nodes to a shelf. More would waste room where few nodes rank equal, and fewer would miss the cache more often.
const SHELF: usize = 4;
/// Shelves that the pool grows by.
const BLOCK: usize = 32;
const END: u32 = u32::MAX;

/// What the nodes of a bucket share, so that none of them stores it. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
}

struct Shelf<S> {
    cargo: [Option<(S, Trail)>; SHELF],
    tags: [Tag; SHELF],
    /// The next shelf of the same bucket, which is full, or the next free one.
    next: u32,
}

/// A bucket's newest shelf, and how many nodes are on it.
#[derive(Clone, Copy)]
struct Top {
    shelf: u32,
    len: u32,
}

/// A priority queue of nodes: the best [bound](Run::bound) first, then the nearest to it, then the latest.
///
/// Without bounds, the best total comes first. Nodes of equal rank share a bucket, which is a list of shelves from one pool.
pub struct Frontier<G: Game> {
    buckets: BTreeMap<Key, Top>,
    pool: Vec<Vec<Shelf<G::State>>>,
    free: u32,
    len: usize,
    /// How many buckets the allowance covers.
    paid_buckets: usize,
    allowance: Allowance,
}

impl<G: Game> Default for Frontier<G> {
    fn default() -> Self {
        let (buckets, allowance) = (BTreeMap::new(), Allowance::default());
        Frontier { buckets, pool: Vec::new(), free: END, len: 0, paid_buckets: 0, allowance }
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
        if self.free == END || self.buckets.len() == self.paid_buckets {
            self.grow(run)?;
        }
        let top = self.buckets.entry(Key::of(run, &node)).or_insert(Top { shelf: END, len: SHELF as u32 });
        if top.len == SHELF as u32 {
            let below = std::mem::replace(top, Top { shelf: self.free, len: 0 }).shelf;
            self.free = std::mem::replace(&mut shelf(&mut self.pool, top.shelf).next, below);
        }
        let (shelf, place) = (shelf(&mut self.pool, top.shelf), top.len as usize % SHELF);
        (shelf.cargo[place], shelf.tags[place]) = (Some((node.state, node.trail)), node.tag);
        top.len += 1;
        self.len += 1;
        run.budget.parked += 1;
        Ok(())
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<G>) -> Result<(), Stop> {
        if self.buckets.len() == self.paid_buckets {
            // A B-tree's nodes are at least half full.
            self.allowance.grow(run, 16 * 2 * size_of::<(Key, Top)>())?;
            self.paid_buckets += 16;
        }
        if self.free == END {
            let end = u32::try_from((self.pool.len() + 1) * BLOCK).map_err(|_| Stop::Memory)?;
            self.allowance.grow(run, BLOCK * size_of::<Shelf<G::State>>())?;
            self.free = end - BLOCK as u32;
            let nexts = (self.free + 1..end).chain([END]);
            self.pool
                .push(nexts.map(|next| Shelf { cargo: [const { None }; SHELF], tags: [0; SHELF], next }).collect());
        }
        Ok(())
    }

    /// Takes the best node.
    #[inline]
    pub fn pop(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, BTreeMap::first_entry)
    }

    /// Takes the best node and those that rank equal to it, up to `most` in all.
    #[inline]
    pub fn pop_equals(&mut self, run: &mut Run<G>, most: usize, nodes: &mut Vec<Node<G>>) {
        // A bucket goes when its last node does.
        let buckets = self.buckets.len();
        nodes.extend((0..most).map_while(|_| if self.buckets.len() == buckets { self.pop(run) } else { None }));
    }

    /// Takes the worst node, the latest of equals.
    #[inline]
    pub fn pop_worst(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, BTreeMap::last_entry)
    }

    /// Whether `node` ranks before the worst one here.
    #[inline]
    pub fn would_beat_worst(&self, run: &Run<G>, node: &Node<G>) -> bool {
        let key = Key::of(run, node);
        self.buckets.last_key_value().is_some_and(|(worst, _)| (key.floor, key.to_go) < (worst.floor, worst.to_go))
    }

    #[inline(always)]
    fn take(
        &mut self,
        run: &mut Run<G>,
        end: impl FnOnce(&mut BTreeMap<Key, Top>) -> Option<OccupiedEntry<'_, Key, Top>>,
    ) -> Option<Node<G>> {
        let mut bucket = end(&mut self.buckets)?;
        let (Key { floor, total, stamp, .. }, top) = (*bucket.key(), bucket.get_mut());
        top.len -= 1;
        let (shelf, place) = (shelf(&mut self.pool, top.shelf), top.len as usize % SHELF);
        if top.len == 0 {
            match std::mem::replace(&mut shelf.next, std::mem::replace(&mut self.free, top.shelf)) {
                END => bucket.remove(),
                below => bucket.insert(Top { shelf: below, len: SHELF as u32 }),
            };
        }
        self.len -= 1;
        run.budget.parked -= 1;
        shelf.cargo[place].take().map(|(state, trail)| Node {
            state,
            total,
            floor,
            trail,
            tag: shelf.tags[place],
            stamp,
        })
    }
}

#[inline(always)]
fn shelf<S>(pool: &mut [Vec<Shelf<S>>], index: u32) -> &mut Shelf<S> {
    &mut pool[index as usize / BLOCK][index as usize % BLOCK]
}
