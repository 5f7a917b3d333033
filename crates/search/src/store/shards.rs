//! A metered hash table that grows in small steps.

use crate::limits::Stop;
use crate::run::{Allowance, Run};
use hashbrown::HashTable;
use sharklab_rules::Game;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

/// One table would double in a single step, which takes seconds and thrice the memory once it is large.
const SHARDS: usize = 64;
/// A table with fewer entries stays in the cache by itself.
const CACHED: usize = 1 << 15;

pub(super) struct Shards<K, V> {
    /// Empty until there is a key, since a beam makes a table for every layer.
    shards: Vec<HashTable<(K, V)>>,
    len: usize,
    allowance: Allowance,
}

impl<K, V> Default for Shards<K, V> {
    fn default() -> Self {
        Shards { shards: Vec::new(), len: 0, allowance: Allowance::default() }
    }
}

#[inline(always)]
fn hash_of(key: impl Hash) -> u64 {
    foldhash::fast::FixedState::default().hash_one(key)
}

/// By bits that hashbrown uses neither for the bucket nor for the tag.
#[inline(always)]
fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

impl<K: Hash + Eq, V> Shards<K, V> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn is_cached(&self) -> bool {
        self.len < CACHED
    }

    #[inline(always)]
    pub(super) fn get(&mut self, key: &K) -> Option<&mut V> {
        let hash = hash_of(key);
        self.shards.get_mut(shard_of(hash))?.find_mut(hash, |(other, _)| other == key).map(|(_, value)| value)
    }

    /// Brings the entries of many keys into the cache. No branch waits for memory here, so the misses overlap.
    /// `touch` gets each value that is likely to be its key's.
    #[inline(always)]
    pub(super) fn warm<T>(&self, keys: impl Iterator<Item: Hash> + Clone, touch: impl Fn(&V) -> T) {
        if self.is_cached() {
            return;
        }
        let places = keys.map(hash_of).map(|hash| (&self.shards[shard_of(hash)], hash));
        // First the tags, and then the entries that they point to.
        for (shard, hash) in places.clone() {
            black_box(shard.get_bucket(hash as usize & (shard.num_buckets() - 1)).is_some());
        }
        for (shard, hash) in places {
            black_box(shard.find(hash, |_| true).map(|(_, value)| touch(value)));
        }
    }

    /// Adds a key that is not in the table.
    #[inline]
    pub(super) fn insert<G: Game>(&mut self, run: &mut Run<G>, key: K, value: V) -> Result<(), Stop> {
        let hash = hash_of(&key);
        self.shards.resize_with(SHARDS, HashTable::new);
        let shard = &mut self.shards[shard_of(hash)];
        if shard.len() == shard.capacity() {
            let old = shard.allocation_size();
            let asked = (2 * old).max(4 * size_of::<(K, V)>() + 32);
            self.allowance.grow(run, asked)?;
            shard.reserve(1, |(key, _)| hash_of(key));
            self.allowance.shrink((old + asked).saturating_sub(shard.allocation_size()));
        }
        shard.insert_unique(hash, (key, value), |(key, _)| hash_of(key));
        self.len += 1;
        Ok(())
    }
}
