//! Sets of fish, as bits.

use crate::model::grid::bits;
use std::hash::Hash;

/// The number of a fish. Fish are numbered from 0, in the order that breaks ties.
pub(crate) type Fish = usize;

/// How a state stores a set: one word for up to 64 fish, or words on the heap for more.
///
/// Only states are generic over it. Everything else reads the [`words`](FishSet::words), and so is compiled once.
pub(crate) trait FishSet: Clone + Eq + Hash + Send + Sync + 'static {
    /// An empty set with room for `count` fish.
    fn empty(count: usize) -> Self;

    /// A copy that also holds `fish`.
    fn with(&self, fish: Fish) -> Self;

    fn words(&self) -> &[u64];

    /// The memory that a set with room for `count` fish owns.
    fn heap_bytes(count: usize) -> usize;
}

impl FishSet for u64 {
    fn empty(_: usize) -> Self {
        0
    }

    #[inline]
    fn with(&self, fish: Fish) -> Self {
        self | 1 << (fish % 64)
    }

    #[inline]
    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }

    fn heap_bytes(_: usize) -> usize {
        0
    }
}

impl FishSet for Box<[u64]> {
    fn empty(count: usize) -> Self {
        set_of(count, [])
    }

    fn with(&self, fish: Fish) -> Self {
        let mut words = self.clone();
        insert(&mut words, fish);
        words
    }

    #[inline]
    fn words(&self) -> &[u64] {
        self
    }

    /// With an allocator's usual header and rounding.
    fn heap_bytes(count: usize) -> usize {
        (8 * count.div_ceil(64) + 8).next_multiple_of(16)
    }
}

/// The words of a set with room for `count` fish. There is always at least one.
pub(crate) fn set_of(count: usize, members: impl IntoIterator<Item = Fish>) -> Box<[u64]> {
    let mut words = vec![0; count.div_ceil(64).max(1)];
    for fish in members {
        insert(&mut words, fish);
    }
    words.into()
}

#[inline]
pub(crate) fn insert(set: &mut [u64], fish: Fish) {
    set[fish / 64] |= 1 << (fish % 64);
}

#[inline]
pub(crate) fn contains(set: &[u64], fish: Fish) -> bool {
    set[fish / 64] >> (fish % 64) & 1 == 1
}

/// The fish that are in `set` and not in `other`.
#[inline]
pub(crate) fn difference(set: &[u64], other: &[u64]) -> impl Iterator<Item = Fish> {
    let words = set.iter().zip(other).enumerate();
    words.flat_map(|(index, (own, other))| bits(own & !other).map(move |bit| index * 64 + bit))
}
