//! The fish's turn, and the shark's look ahead: the code that search and traces share.

use super::rank::slot_of;
use super::state::{NONE, State};
use super::tables::{Landing, Tables};
use crate::model::game::Value;
use std::hint::select_unpredictable;

/// A state unpacked for swimming. Any byte is a valid index, so a step needs no bounds check, and an empty cell is
/// simply a swap with the rank `NONE`.
#[derive(Clone)]
pub(crate) struct Water {
    /// By spot: the rank of the fish there.
    pub(crate) occupant: [u8; 256],
    pub(crate) spot: [u8; 256],
    pub(crate) heading: [u8; 256],
    /// The spot that fish keep out of.
    pub(crate) avoided: u8,
    pub(crate) count: u8,
}

impl Default for Water {
    fn default() -> Self {
        Water { occupant: [NONE; 256], spot: [NONE; 256], heading: [0; 256], avoided: NONE, count: 0 }
    }
}

impl Water {
    #[inline(always)]
    pub(crate) fn load<const N: usize, const W: usize>(&mut self, state: &State<N, W>, tables: &Tables) {
        self.occupant = [NONE; 256];
        self.spot[..N].copy_from_slice(&state.spot);
        self.heading[..N].copy_from_slice(&state.heading);
        self.avoided = if tables.rules.fish_avoid_shark { state.shark } else { NONE };
        self.count = state.count;
        (0..state.count).for_each(|rank| self.occupant[usize::from(self.spot[usize::from(rank)])] = rank);
    }

    /// Gives every living fish its turn.
    #[inline(always)]
    pub(crate) fn swim(&mut self, tables: &Tables) {
        let avoided = self.avoided;
        if tables.landings_suffice() {
            // Each fish's spot is read two steps early and corrected in a register, since a read that waits for the
            // step before it to be stored doubles the time of a step.
            let (mut from, mut next) = (self.spot[0], self.spot[1]);
            let mut landing = tables.landings(from, self.heading[0]).avoiding(avoided);
            for rank in 0..self.count {
                let (after_next, heading) = (self.spot[usize::from(rank + 2)], self.heading[usize::from(rank + 1)]);
                self.step_from(rank, from, landing);
                let corrected = |spot: u8| select_unpredictable(spot == landing.to, from, spot);
                (from, next) = (corrected(next), corrected(after_next));
                landing = tables.landings(from, heading).avoiding(avoided);
            }
        } else {
            for rank in 0..self.count {
                self.step(rank, self.look_around(rank, tables, |_, _| true));
            }
        }
    }

    /// Swims several states with their steps interleaved. Within one state each step waits for the one before, so this
    /// is what keeps the processor busy. Needs [`Tables::landings_suffice`].
    #[inline(always)]
    pub(crate) fn swim_together<const K: usize>(waters: &mut [Water; K], tables: &Tables) {
        for rank in 0..waters.iter().fold(0, |most, water| water.count.max(most)) {
            for water in &mut *waters {
                if rank < water.count {
                    water.step(rank, water.look_up(rank, tables));
                }
            }
        }
    }

    #[inline(always)]
    fn look_up(&self, rank: u8, tables: &Tables) -> Landing {
        tables.landings(self.spot[usize::from(rank)], self.heading[usize::from(rank)]).avoiding(self.avoided)
    }

    /// Finds a fish's landing by trying each direction, among the cells and headings that `allows`.
    #[inline]
    pub(crate) fn look_around(&self, rank: u8, tables: &Tables, allows: impl Fn(u8, u8) -> bool) -> Landing {
        tables.land(self.spot[usize::from(rank)], self.heading[usize::from(rank)], |to, heading| {
            let empty = self.occupant[usize::from(to)] == NONE;
            let may_enter = if empty { tables.rules.fish_enter_empty } else { tables.rules.fish_swap };
            may_enter && to != self.avoided && allows(to, heading)
        })
    }

    /// Moves a fish. Whatever was at its landing goes to where it came from.
    #[inline(always)]
    pub(crate) fn step(&mut self, rank: u8, landing: Landing) {
        self.step_from(rank, self.spot[usize::from(rank)], landing)
    }

    #[inline(always)]
    fn step_from(&mut self, rank: u8, from: u8, landing: Landing) {
        let displaced = self.occupant[usize::from(landing.to)];
        self.occupant[usize::from(from)] = displaced;
        self.occupant[usize::from(landing.to)] = rank;
        self.spot[usize::from(displaced)] = from;
        self.spot[usize::from(rank)] = landing.to;
        self.heading[usize::from(rank)] = landing.heading;
    }

    /// The child of `state`, whose fish have swum here, with the worth of its meal.
    #[inline(always)]
    pub(crate) fn after_eating<const N: usize, const W: usize>(
        &self,
        state: &State<N, W>,
        rank: u8,
        tables: &Tables,
    ) -> (State<N, W>, Value) {
        state.after_eating((&self.spot, &self.heading), self.count.into(), (rank, slot_of(&state.alive, rank)), tables)
    }

    /// Calls `eat` with the rank of each fish that the shark can take, nearest first.
    #[inline(always)]
    pub(crate) fn prey(&self, shark: u8, facing: u8, tables: &Tables, mut eat: impl FnMut(u8)) {
        for spot in tables.line(shark, facing) {
            let rank = self.occupant[usize::from(spot)];
            if rank != NONE {
                eat(rank);
            }
            if !(if rank == NONE { tables.rules.shark_over_empty } else { tables.rules.shark_over_fish }) {
                break;
            }
        }
    }
}
