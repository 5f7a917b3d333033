//! The count of open nodes at each bound, from which a proof follows.
//!
//! Every plan passes through a node that is open, or one that was settled because a plan at least as good does. So no
//! plan that is still unknown costs less than the lowest open bound.

use sharklab_rules::Value;
use std::collections::BTreeMap;

const RECENT: usize = 128;

/// Counts may be negative in one thread's ledger, which can settle nodes that another opened.
pub(super) struct Ledger {
    /// A direct-mapped cache in front of `rest`: a search works on a few neighbouring bounds at a time.
    recent: [(Value, i64); RECENT],
    rest: BTreeMap<Value, i64>,
}

impl Default for Ledger {
    fn default() -> Self {
        Ledger { recent: [(0, 0); RECENT], rest: BTreeMap::new() }
    }
}

impl Ledger {
    #[inline(always)]
    pub(super) fn add(&mut self, floor: Value, count: i64) {
        let slot = floor as usize % RECENT;
        if self.recent[slot].0 != floor {
            self.replace(slot, floor);
        }
        self.recent[slot].1 += count;
    }

    #[cold]
    fn replace(&mut self, slot: usize, floor: Value) {
        let count = self.rest.remove(&floor).unwrap_or(0);
        let (evicted, count) = std::mem::replace(&mut self.recent[slot], (floor, count));
        if count != 0 {
            self.rest.insert(evicted, count);
        }
    }

    pub(super) fn absorb(&mut self, other: Ledger) {
        other.recent.into_iter().chain(other.rest).for_each(|(floor, count)| self.add(floor, count));
    }

    /// The lowest bound of an open node, or `Value::MAX` if none is open.
    pub(super) fn lowest(&self) -> Value {
        let recent = self.recent.iter().filter(|(_, count)| *count != 0).map(|(floor, _)| floor);
        recent.chain(self.rest.keys().next()).copied().min().unwrap_or(Value::MAX)
    }
}
