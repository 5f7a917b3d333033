//! A hash table that is many small ones.

use crate::accounts::{Budget, Reservation};
use crate::limits::Stop;
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

/// One table would double in a single step, which takes seconds and thrice the memory once it is large.
const SHARDS: usize = 64;
/// A table with fewer entries than this stays in the processor's cache by itself.
const FITS_IN_CACHE: usize = 1 << 15;

pub(crate) struct Shards<K, V> {
    /// It is empty until there is a key, since a beam makes a table for every layer.
    shards: Vec<HashTable<(K, V)>>,
    len: usize,
    reservation: Reservation,
}

impl<K, V> Default for Shards<K, V> {
    fn default() -> Self {
        Shards { shards: Vec::new(), len: 0, reservation: Reservation::default() }
    }
}

#[inline]
pub(crate) fn hash_of(key: &impl Hash) -> u64 {
    foldhash::fast::FixedState::default().hash_one(key)
}

fn hash_of_entry<K: Hash, V>((key, _): &(K, V)) -> u64 {
    hash_of(key)
}

/// Picks a shard by bits that hashbrown uses neither for the bucket nor for the tag.
#[inline]
fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

impl<K: Hash + Eq, V> Shards<K, V> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Whether look-ups miss the cache, so that [`prefetch`](Shards::prefetch) pays.
    pub(crate) fn is_large(&self) -> bool {
        self.len >= FITS_IN_CACHE
    }

    #[inline]
    pub(crate) fn get(&mut self, key: &K) -> Option<&mut V> {
        let hash = hash_of(key);
        let shard = self.shards.get_mut(shard_of(hash))?;
        let (_, value) = shard.find_mut(hash, |(other, _)| other == key)?;
        Some(value)
    }

    /// Brings the entries with these hashes into the cache. No branch waits for memory here, so the misses overlap.
    ///
    /// `touch` gets each value that is likely to be the one that will be asked for. The table must not be empty.
    #[inline]
    pub(crate) fn prefetch<T>(&self, hashes: &[u64], touch: impl Fn(&V) -> T) {
        // First come hashbrown's tags, and then the entries that they point to.
        for &hash in hashes {
            let shard = &self.shards[shard_of(hash)];
            black_box(shard.get_bucket(hash as usize & (shard.num_buckets() - 1)).is_some());
        }
        for &hash in hashes {
            let likely = self.shards[shard_of(hash)].find(hash, |_| true);
            black_box(likely.map(|(_, value)| touch(value)));
        }
    }

    /// Adds a key that is not in the table.
    #[inline]
    pub(crate) fn insert(&mut self, budget: &mut Budget, key: K, value: V) -> Result<(), Stop> {
        let hash = hash_of(&key);
        let index = shard_of(hash);
        if self.shards.get(index).is_none_or(|shard| shard.len() == shard.capacity()) {
            self.grow(budget, index)?;
        }
        self.shards[index].insert_unique(hash, (key, value), hash_of_entry);
        self.len += 1;
        Ok(())
    }

    /// Doubles one shard. Its old and its new memory are both held for a moment.
    #[cold]
    fn grow(&mut self, budget: &mut Budget, index: usize) -> Result<(), Stop> {
        while self.shards.len() < SHARDS {
            self.shards.push(HashTable::new());
        }
        let shard = &mut self.shards[index];
        let old = shard.allocation_size();
        let new = (2 * old).max(4 * size_of::<(K, V)>() + 32);
        budget.reserve(&mut self.reservation, new)?;
        shard.reserve(1, hash_of_entry);
        self.reservation.shrink((old + new).saturating_sub(shard.allocation_size()));
        Ok(())
    }
}

/// A set of states' fingerprints, for where mistaking one state for another does no harm.
#[derive(Default)]
pub(crate) struct Fingerprints(Shards<u64, ()>);

impl Fingerprints {
    pub(crate) fn contains(&mut self, fingerprint: u64) -> bool {
        self.0.get(&fingerprint).is_some()
    }

    /// Adds one that is not in the set.
    pub(crate) fn insert(&mut self, budget: &mut Budget, fingerprint: u64) -> Result<(), Stop> {
        self.0.insert(budget, fingerprint, ())
    }
}
