//! The order of a priority queue, without its nodes.

use super::pool::Pool;
use crate::accounts::{Budget, Stamp};
use crate::limits::Stop;
use crate::priority::Priority;
use sharklab_rules::Value;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

/// The most shortcuts to buckets. Until then there are at least four for each bucket.
const MOST_SHORTCUTS: usize = 1 << 14;

/// What the nodes of a bucket share, so that none of them stores it. Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub(crate) priority: Priority,
    pub(crate) total: Value,
    pub(crate) floor: Value,
    pub(crate) stamp: Stamp,
}

impl Key {
    /// A place among `count` shortcuts, which is a power of two. Neighbouring keys get different ones.
    #[inline]
    fn shortcut(&self, count: usize) -> usize {
        let mixed = (self.priority.rounded_down() as usize).wrapping_mul(181).wrapping_add(self.total as usize);
        mixed & count.wrapping_sub(1)
    }
}

/// The nodes of one key. They lie in a chain of chunks, which the owner keeps.
#[derive(Default)]
pub(crate) struct Bucket {
    pub(crate) key: Key,
    /// Its newest chunk.
    pub(crate) top: u32,
    /// How many nodes are in that chunk. Only a bucket that is new or closed has none.
    pub(crate) top_len: u32,
}

#[derive(Default)]
pub(crate) struct Buckets {
    order: BTreeMap<Key, u32>,
    /// Guesses at a key's bucket, which spare most look-ups the walk through `order`.
    shortcuts: Vec<u32>,
    pool: Pool<Bucket>,
}

impl Buckets {
    /// The bucket of `key`. If it is new, the caller must give it a chunk and a node, or close it.
    #[inline]
    pub(crate) fn find_or_open(&mut self, budget: &mut Budget, key: Key) -> Result<u32, Stop> {
        match self.shortcuts.get(key.shortcut(self.shortcuts.len())) {
            Some(&index) if self.pool[index].key == key && self.pool[index].top_len > 0 => Ok(index),
            _ => self.look_up_or_open(budget, key),
        }
    }

    fn look_up_or_open(&mut self, budget: &mut Budget, key: Key) -> Result<u32, Stop> {
        let index = match self.order.get(&key) {
            Some(&index) => index,
            None => self.open(budget, key)?,
        };
        let place = key.shortcut(self.shortcuts.len());
        self.shortcuts[place] = index;
        Ok(index)
    }

    fn open(&mut self, budget: &mut Budget, key: Key) -> Result<u32, Stop> {
        // A B-tree's nodes are at least half full, and a bucket has fewer than eight shortcuts.
        let extra = 2 * size_of::<(Key, u32)>() + size_of::<[u32; 8]>();
        let index = self.pool.take(budget, extra)?;
        self.pool[index] = Bucket { key, top: 0, top_len: 0 };
        self.order.insert(key, index);
        self.shortcuts.resize((4 * self.pool.capacity()).next_power_of_two().min(MOST_SHORTCUTS), 0);
        Ok(index)
    }

    /// Removes a bucket that has no node left.
    pub(crate) fn close(&mut self, index: u32) {
        self.order.remove(&self.pool[index].key);
        self.pool.release(index);
    }

    #[inline]
    pub(crate) fn best(&self) -> Option<u32> {
        self.order.first_key_value().map(|(_, &index)| index)
    }

    #[inline]
    pub(crate) fn worst(&self) -> Option<u32> {
        self.order.last_key_value().map(|(_, &index)| index)
    }
}

impl Index<u32> for Buckets {
    type Output = Bucket;

    #[inline]
    fn index(&self, index: u32) -> &Bucket {
        &self.pool[index]
    }
}

impl IndexMut<u32> for Buckets {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Bucket {
        &mut self.pool[index]
    }
}
