//! A metered hash table from states.

use crate::limits::Stop;
use crate::run::{Allowance, Run};
use hashbrown::HashTable;
use sharklab_rules::Game;
use std::hash::BuildHasher;
use std::hint::black_box;

/// One table would double in a single step, which takes seconds and thrice the memory once it is large.
const SHARDS: usize = 64;
/// The heap memory of keys is asked for this many at a time.
const KEYS_PER_ASK: usize = 16;

/// A table with fewer entries stays in the cache by itself.
const CACHED: usize = 1 << 15;

type Shards<S, V> = [HashTable<(S, V)>; SHARDS];

pub(crate) struct Table<G: Game, V> {
    shards: Box<Shards<G::State, V>>,
    len: usize,
    allowance: Allowance,
}

impl<G: Game, V> Default for Table<G, V> {
    fn default() -> Self {
        Table { shards: Box::new([const { HashTable::new() }; SHARDS]), len: 0, allowance: Allowance::default() }
    }
}

#[inline(always)]
fn hash_of(state: &impl std::hash::Hash) -> u64 {
    foldhash::fast::FixedState::default().hash_one(state)
}

/// By bits that hashbrown uses neither for the bucket nor for the tag.
#[inline(always)]
fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

impl<G: Game, V> Table<G, V> {
    #[inline(always)]
    pub(crate) fn get(&mut self, state: &G::State) -> Option<&mut V> {
        let hash = hash_of(state);
        self.shards[shard_of(hash)].find_mut(hash, |(key, _)| key == state).map(|(_, value)| value)
    }

    /// Brings the entries of many states into the cache. No branch waits for memory here, so the misses overlap.
    #[inline(always)]
    pub(crate) fn warm<'a>(&self, states: impl Iterator<Item = &'a G::State> + Clone)
    where
        G::State: 'a,
        V: Copy,
    {
        if self.len < CACHED {
            return;
        }
        let places = states.map(hash_of).map(|hash| (&self.shards[shard_of(hash)], hash));
        // First the tags, and then the entries that they point to.
        for (shard, hash) in places.clone() {
            black_box(shard.get_bucket(hash as usize & (shard.num_buckets() - 1)).is_some());
        }
        for (shard, hash) in places {
            black_box(shard.find(hash, |_| true).map(|(_, value)| *value));
        }
    }

    /// Adds a state that is not in the table.
    #[inline]
    pub(crate) fn insert(&mut self, run: &mut Run<G>, state: G::State, value: V) -> Result<(), Stop> {
        let hash = hash_of(&state);
        let shard = &mut self.shards[shard_of(hash)];
        if shard.len() == shard.capacity() {
            let old = shard.allocation_size();
            let asked = (2 * old).max(4 * size_of::<(G::State, V)>() + 32);
            self.allowance.grow(run, asked)?;
            shard.reserve(1, |(key, _)| hash_of(key));
            self.allowance.shrink((old + asked).saturating_sub(shard.allocation_size()));
        }
        if run.heap_bytes() > 0 && self.len.is_multiple_of(KEYS_PER_ASK) {
            self.allowance.grow(run, KEYS_PER_ASK * run.heap_bytes())?;
        }
        shard.insert_unique(hash, (state, value), |(key, _)| hash_of(key));
        self.len += 1;
        run.budget.tabled += 1;
        Ok(())
    }

    /// Forgets every state, and frees the memory.
    pub(crate) fn clear(&mut self, run: &mut Run<G>) {
        if self.len > 0 {
            run.budget.tabled = (run.budget.tabled - self.len as i64).max(0);
            *self = Table::default();
        }
    }
}
