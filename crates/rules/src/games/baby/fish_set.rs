//! Sets of fish, as bits.

use crate::model::grid::bits;
use std::hash::Hash;

/// One word for up to 64 fish, or words on the heap for more.
pub(super) trait FishSet: Clone + Eq + Hash + Send + Sync + 'static {
    /// An empty set with room for `count` fish.
    fn empty(count: usize) -> Self;
    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];
    fn heap_bytes(&self) -> usize;

    #[inline(always)]
    fn contains(&self, fish: usize) -> bool {
        self.words()[fish / 64] >> (fish % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, fish: usize) {
        let words = self.words_mut();
        let last = words.len() - 1;
        words[(fish / 64).min(last)] |= 1 << (fish % 64);
    }

    /// The fish that are here and not in `other`.
    #[inline(always)]
    fn without(&self, other: &Self) -> impl Iterator<Item = usize> {
        let words = self.words().iter().zip(other.words()).enumerate();
        words.flat_map(|(index, (own, other))| bits(own & !other).map(move |bit| index * 64 + bit))
    }
}

impl FishSet for u64 {
    fn empty(_: usize) -> Self {
        0
    }
    #[inline(always)]
    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }
    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        std::slice::from_mut(self)
    }
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl FishSet for Box<[u64]> {
    fn empty(count: usize) -> Self {
        vec![0; count.div_ceil(64)].into()
    }
    fn words(&self) -> &[u64] {
        self
    }
    fn words_mut(&mut self) -> &mut [u64] {
        self
    }
    /// With an allocator's usual header and rounding.
    fn heap_bytes(&self) -> usize {
        (8 * self.len() + 8).next_multiple_of(16)
    }
}
