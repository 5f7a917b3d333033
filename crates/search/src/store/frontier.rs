//! Best first.

use crate::limits::Stop;
use crate::observer::Tag;
use crate::run::{Allowance, Node, Run, Stamp, Trail};
use sharklab_rules::{Game, Value};
use std::collections::BTreeMap;
use std::collections::btree_map::OccupiedEntry;

const BLOCK: usize = 256;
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

struct Slot<S> {
    cargo: Option<(S, Trail)>,
    tag: Tag,
    /// The next slot of the same bucket, or the next free one.
    next: u32,
}

/// A priority queue of nodes: the best [bound](Run::bound) first, then the nearest to it, then the latest.
///
/// Without bounds, the best total comes first. Nodes of equal rank share a bucket, which is a list through one pool.
pub struct Frontier<G: Game> {
    buckets: BTreeMap<Key, u32>,
    pool: Vec<Vec<Slot<G::State>>>,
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
        let (index, head) = (self.free, self.buckets.entry(Key::of(run, &node)).or_insert(END));
        let slot = &mut self.pool[index as usize / BLOCK][index as usize % BLOCK];
        self.free = slot.next;
        *slot = Slot { cargo: Some((node.state, node.trail)), tag: node.tag, next: std::mem::replace(head, index) };
        self.len += 1;
        run.budget.parked += 1;
        Ok(())
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<G>) -> Result<(), Stop> {
        if self.buckets.len() == self.paid_buckets {
            // A B-tree's nodes are at least half full.
            self.allowance.grow(run, 16 * 2 * size_of::<(Key, u32)>())?;
            self.paid_buckets += 16;
        }
        if self.free == END {
            let end = u32::try_from((self.pool.len() + 1) * BLOCK).map_err(|_| Stop::Memory)?;
            self.allowance.grow(run, BLOCK * size_of::<Slot<G::State>>())?;
            self.free = end - BLOCK as u32;
            let nexts = (self.free + 1..end).chain([END]);
            self.pool.push(nexts.map(|next| Slot { cargo: None, tag: 0, next }).collect());
        }
        Ok(())
    }

    /// Takes the best node.
    #[inline]
    pub fn pop(&mut self, run: &mut Run<G>) -> Option<Node<G>> {
        self.take(run, BTreeMap::first_entry)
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
        end: impl FnOnce(&mut BTreeMap<Key, u32>) -> Option<OccupiedEntry<'_, Key, u32>>,
    ) -> Option<Node<G>> {
        let mut bucket = end(&mut self.buckets)?;
        let (Key { floor, total, stamp, .. }, index) = (*bucket.key(), *bucket.get());
        let slot = &mut self.pool[index as usize / BLOCK][index as usize % BLOCK];
        match std::mem::replace(&mut slot.next, std::mem::replace(&mut self.free, index)) {
            END => bucket.remove(),
            next => bucket.insert(next),
        };
        self.len -= 1;
        run.budget.parked -= 1;
        slot.cargo.take().map(|(state, trail)| Node { state, total, floor, trail, tag: slot.tag, stamp })
    }
}
