//! The states on the way from the start to where a depth-first search stands.

use super::shards::hash_of;
use crate::accounts::{Budget, Reservation};
use crate::limits::Stop;
use sharklab_rules::Value;
use std::hash::Hash;

/// States are hashed into this many slots. Paths are mostly far shorter, so that few slots are taken.
const SLOTS: usize = 2_048;

pub(crate) struct Ancestor<S> {
    pub(crate) state: S,
    pub(crate) total: Value,
    /// A number that the owner keeps with it.
    pub(crate) note: u32,
    slot: u32,
}

/// A stack of states that can tell quickly whether it has a state.
pub(crate) struct Ancestors<S> {
    stack: Vec<Ancestor<S>>,
    /// For each slot, the depth of the earliest ancestor in it. If there is none, this is left over from earlier paths,
    /// so backing up has nothing to undo.
    earliest: Vec<u32>,
    /// The most heap memory that a state owns.
    heap_bytes: usize,
    reservation: Reservation,
}

impl<S: Hash + Eq> Ancestors<S> {
    pub(crate) fn new(heap_bytes: usize) -> Self {
        Ancestors { stack: Vec::new(), earliest: Vec::new(), heap_bytes, reservation: Reservation::default() }
    }

    /// The ancestors, from the start on.
    #[inline]
    pub(crate) fn all(&self) -> &[Ancestor<S>] {
        &self.stack
    }

    /// Keeps only the first `depth` ancestors.
    #[inline]
    pub(crate) fn back_up_to(&mut self, depth: usize) {
        self.stack.truncate(depth);
    }

    /// Adds a state and gives true, unless it is here already with a total that is no higher.
    #[inline(always)]
    pub(crate) fn push_if_new(&mut self, budget: &mut Budget, state: S, total: Value, note: u32) -> Result<bool, Stop> {
        if self.stack.len() == self.stack.capacity() {
            self.grow(budget)?;
        }
        let slot = hash_of(&state) as usize % SLOTS;
        let depth = self.stack.len();
        // A depth that is left over may be too large. Looking at the last ancestor then spares a branch.
        let earliest = (self.earliest[slot] as usize).min(depth.saturating_sub(1));
        let is_taken = self.stack.get(earliest).is_some_and(|ancestor| ancestor.slot == slot as u32);
        if !is_taken {
            self.earliest[slot] = depth as u32;
        } else if self.stack[earliest..].iter().any(|ancestor| ancestor.state == state && ancestor.total <= total) {
            return Ok(false);
        }
        self.stack.push(Ancestor { state, total, note, slot: slot as u32 });
        Ok(true)
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let more_states = (self.stack.len() / 4).max(16);
        let more_slots = SLOTS - self.earliest.len();
        let bytes = more_states * (size_of::<Ancestor<S>>() + self.heap_bytes) + more_slots * size_of::<u32>();
        budget.reserve(&mut self.reservation, bytes)?;
        self.stack.reserve_exact(more_states);
        self.earliest.resize(SLOTS, 0);
        Ok(())
    }
}
