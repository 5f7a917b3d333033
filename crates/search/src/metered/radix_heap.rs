//! A priority queue for floors that never fall below the last one taken, as in A*.
//!
//! Entries lie unsorted in buckets, by the highest bit in which their floor differs from that last one. Only the nearest
//! bucket is ever looked through. That takes a few moves for each entry, and no long walk down a binary heap.

use sharklab_rules::Value;
use std::collections::BinaryHeap;

/// One number, of which the greatest comes first: the least floor, then the least of it still to go, to seven digits, and
/// then the highest index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(i128);

impl Entry {
    #[inline]
    pub(crate) fn new(floor: Value, total: Value, index: u32) -> Self {
        let rest = (floor.saturating_sub(total) as f32).to_bits();
        Entry(i128::from(!floor) << 64 | i128::from(!rest) << 32 | i128::from(index))
    }

    #[inline]
    pub(crate) fn floor(self) -> Value {
        !(self.0 >> 64) as Value
    }

    #[inline]
    pub(crate) fn index(self) -> u32 {
        self.0 as u32
    }
}

pub(crate) struct RadixHeap {
    least: Value,
    /// The entries whose floor is the least.
    equals: BinaryHeap<Entry>,
    buckets: [Vec<Entry>; 64],
    /// It has a bit for each bucket that is not empty.
    in_use: u64,
}

impl RadixHeap {
    /// No floor that it is given may be below `least`.
    pub(crate) fn new(least: Value) -> Self {
        RadixHeap { least, equals: BinaryHeap::new(), buckets: [const { Vec::new() }; 64], in_use: 0 }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, entry: Entry) {
        let Some(bit) = ((entry.floor() ^ self.least) as u64).checked_ilog2() else { return self.equals.push(entry) };
        self.buckets[bit as usize].push(entry);
        self.in_use |= 1 << bit;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Entry> {
        if self.equals.is_empty() && self.in_use != 0 {
            let nearest = self.in_use.trailing_zeros() as usize;
            self.in_use &= self.in_use - 1;
            let mut bucket = std::mem::take(&mut self.buckets[nearest]);
            self.least = bucket.iter().map(|entry| entry.floor()).min()?;
            bucket.drain(..).for_each(|entry| self.push(entry));
            self.buckets[nearest] = bucket;
        }
        self.equals.pop()
    }
}
