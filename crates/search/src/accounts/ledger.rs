//! The count of open nodes at each floor, from which a proof follows.
//!
//! Every plan passes through a node that is open, or through one that was settled because a plan at least as good does.
//! So no plan that is still unknown costs less than the lowest floor of an open node.

use sharklab_rules::Value;
use std::collections::BTreeMap;

const CACHE_SLOTS: usize = 64;

#[derive(Clone, Copy, Default)]
struct Slot {
    floor: Value,
    count: i64,
}

/// Counts may be negative in one thread's ledger, which can settle nodes that another opened.
pub(crate) struct Ledger {
    /// A direct-mapped cache in front of `others`, since a search works on a few neighbouring floors at a time.
    cache: [Slot; CACHE_SLOTS],
    /// How many slots, from the first on, have ever been in use. The others are empty.
    used_slots: usize,
    /// The counts that are not in the cache. None of them is zero.
    others: BTreeMap<Value, i64>,
}

impl Default for Ledger {
    #[inline]
    fn default() -> Self {
        Ledger { cache: [Slot::default(); CACHE_SLOTS], used_slots: 1, others: BTreeMap::new() }
    }
}

impl Ledger {
    /// Opens `count` nodes with this floor, or settles them if it is negative.
    #[inline]
    pub(crate) fn add(&mut self, floor: Value, count: i64) {
        let index = floor as usize % CACHE_SLOTS;
        if self.cache[index].floor != floor {
            self.load(index, floor);
        }
        self.cache[index].count += count;
    }

    /// Brings the count of `floor` into the cache.
    #[cold]
    fn load(&mut self, index: usize, floor: Value) {
        self.used_slots = self.used_slots.max(index + 1);
        let count = self.others.remove(&floor).unwrap_or(0);
        let evicted = std::mem::replace(&mut self.cache[index], Slot { floor, count });
        if evicted.count != 0 {
            self.others.insert(evicted.floor, evicted.count);
        }
    }

    /// Forgets every node.
    pub(super) fn clear(&mut self) {
        self.cache[..self.used_slots].fill(Slot::default());
        self.others.clear();
    }

    /// Adds another thread's counts.
    pub(super) fn absorb(&mut self, other: Ledger) {
        for slot in other.cache {
            self.add(slot.floor, slot.count);
        }
        for (floor, count) in other.others {
            self.add(floor, count);
        }
    }

    /// The lowest floor of an open node, or `Value::MAX` if none is open.
    pub(super) fn lowest(&self) -> Value {
        let cached = self.cache[..self.used_slots].iter().filter(|slot| slot.count != 0).map(|slot| slot.floor);
        cached.chain(self.others.keys().next().copied()).min().unwrap_or(Value::MAX)
    }
}
