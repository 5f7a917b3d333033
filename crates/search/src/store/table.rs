//! A table from whole states, which count as held.

use crate::accounts::{Budget, Reservation};
use crate::limits::Stop;
use crate::metered::{Shards, hash_of};
use sharklab_rules::{Game, Value};

/// The heap memory of states is reserved for this many at a time.
const STATES_PER_RESERVATION: usize = 16;
/// How many entries are brought into the cache together.
const PREFETCHED_TOGETHER: usize = 128;

/// A number for each of many states.
///
/// Each further type of value would compile the hash table again for every game. So whoever needs more than a number
/// keeps an index here.
pub(crate) struct Table<G: Game> {
    shards: Shards<G::State, Value>,
    /// The heap memory that the states own.
    reservation: Reservation,
}

impl<G: Game> Default for Table<G> {
    fn default() -> Self {
        Table { shards: Shards::default(), reservation: Reservation::default() }
    }
}

impl<G: Game> Table<G> {
    #[inline]
    pub(crate) fn get(&mut self, state: &G::State) -> Option<&mut Value> {
        self.shards.get(state)
    }

    /// Brings the entries of many states into the cache.
    #[inline]
    pub(super) fn prefetch<'a>(&self, states: impl Iterator<Item = &'a G::State>)
    where
        G::State: 'a,
    {
        if !self.shards.is_large() {
            return;
        }
        let mut hashes = [0; PREFETCHED_TOGETHER];
        let mut count = 0;
        let mut states = states.peekable();
        while let Some(state) = states.next() {
            hashes[count] = hash_of(state);
            count += 1;
            if count == PREFETCHED_TOGETHER || states.peek().is_none() {
                self.shards.prefetch(&hashes[..count], |&value| value);
                count = 0;
            }
        }
    }

    /// Adds a state of `game` that is not in the table.
    #[inline(never)]
    pub(crate) fn insert(&mut self, game: &G, budget: &mut Budget, state: G::State, value: Value) -> Result<(), Stop> {
        if self.shards.len().is_multiple_of(STATES_PER_RESERVATION) && game.heap_bytes() > 0 {
            budget.reserve(&mut self.reservation, STATES_PER_RESERVATION * game.heap_bytes())?;
        }
        self.shards.insert(budget, state, value)?;
        budget.tabled += 1;
        Ok(())
    }

    /// Forgets every state, and frees the memory.
    #[inline(never)]
    pub(crate) fn clear(&mut self, budget: &mut Budget) {
        if self.shards.len() > 0 {
            budget.forget(self.shards.len());
            *self = Table::default();
        }
    }
}
