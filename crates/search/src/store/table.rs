//! A table from whole states, which count as held.

use super::shards::Shards;
use crate::limits::Stop;
use crate::run::{Allowance, Run};
use sharklab_rules::Game;

/// The heap memory of keys is asked for this many at a time.
const KEYS_PER_ASK: usize = 16;

pub(crate) struct Table<G: Game, V> {
    shards: Shards<G::State, V>,
    keys: Allowance,
}

impl<G: Game, V> Default for Table<G, V> {
    fn default() -> Self {
        Table { shards: Shards::default(), keys: Allowance::default() }
    }
}

impl<G: Game, V> Table<G, V> {
    #[inline(always)]
    pub(crate) fn get(&mut self, state: &G::State) -> Option<&mut V> {
        self.shards.get(state)
    }

    /// Brings the entries of many states into the cache.
    #[inline(always)]
    pub(super) fn warm<'a>(&self, states: impl Iterator<Item = &'a G::State> + Clone)
    where
        G::State: 'a,
        V: Copy,
    {
        self.shards.warm(states, |&value| value);
    }

    /// Adds a state that is not in the table.
    #[inline]
    pub(crate) fn insert(&mut self, run: &mut Run<G>, state: G::State, value: V) -> Result<(), Stop> {
        if run.heap_bytes() > 0 && self.shards.len().is_multiple_of(KEYS_PER_ASK) {
            self.keys.grow(run, KEYS_PER_ASK * run.heap_bytes())?;
        }
        self.shards.insert(run, state, value)?;
        run.budget.tabled += 1;
        Ok(())
    }

    /// Forgets every state, and frees the memory.
    pub(crate) fn clear(&mut self, run: &mut Run<G>) {
        if self.shards.len() > 0 {
            run.budget.forget(self.shards.len());
            *self = Table::default();
        }
    }
}
