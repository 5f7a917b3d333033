//! The fish's turn, and the shark's look ahead: the code that search and traces share.

use super::state::{NONE, State, each_slot};
use super::tables::{Landing, Tables};
use std::hint::select_unpredictable;

/// A state unpacked for swimming. Any byte is a valid index, so a step needs no bounds check, and an empty cell is
/// simply a swap with the slot `NONE`.
#[derive(Clone)]
pub(super) struct Water {
    /// By spot: the slot of the fish there.
    pub(super) occupant: [u8; 256],
    pub(super) spot: [u8; 256],
    pub(super) heading: [u8; 256],
    /// The spot that fish keep out of.
    pub(super) avoided: u8,
}

impl Default for Water {
    fn default() -> Self {
        Water { occupant: [NONE; 256], spot: [NONE; 256], heading: [0; 256], avoided: NONE }
    }
}

/// What one fish did.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) slot: u8,
    pub(super) from: u8,
    pub(super) faced: u8,
    pub(super) landing: Landing,
    pub(super) displaced: u8,
}

impl Water {
    #[inline(always)]
    pub(super) fn load<const N: usize, const W: usize>(&mut self, state: &State<N, W>, tables: &Tables) {
        self.occupant = [NONE; 256];
        self.spot[..N].copy_from_slice(&state.spot);
        self.heading[..N].copy_from_slice(&state.heading);
        self.avoided = if tables.rules.fish_avoid_shark { state.shark } else { NONE };
        each_slot(&state.alive, |slot| self.occupant[usize::from(self.spot[usize::from(slot)])] = slot);
    }

    /// Gives every living fish its turn, and tells `listen` of each.
    #[inline(always)]
    pub(super) fn swim<const W: usize>(
        &mut self,
        alive: &[u64; W],
        tables: &Tables,
        mut listen: impl FnMut(&Water, Step),
    ) {
        let avoided = self.avoided;
        if tables.landings_suffice() {
            // Each fish's spot is read a step early and corrected in a register, since a read that waits for the
            // step before it to be stored doubles the time of a step.
            let (mut slot, mut from) = (NONE, NONE);
            let mut landing = Landing { to: NONE, heading: 0 };
            each_slot(
                alive,
                #[inline(always)]
                |next| {
                    let (spot, heading) = (self.spot[usize::from(next)], self.heading[usize::from(next)]);
                    let step = self.step_from(slot, from, landing);
                    if slot != NONE {
                        listen(self, step);
                    }
                    (slot, from) = (next, select_unpredictable(spot == landing.to, from, spot));
                    landing = tables.landings(from, heading).avoiding(avoided);
                },
            );
            let step = self.step_from(slot, from, landing);
            if slot != NONE {
                listen(self, step);
            }
        } else {
            each_slot(alive, |slot| {
                let step = self.step(slot, self.look_around(slot, tables, |_, _| true));
                listen(self, step);
            });
        }
    }

    /// Swims several states with their steps interleaved. Within one state each step waits for the one before, so this
    /// is what keeps the processor busy. Needs [`Tables::landings_suffice`].
    #[inline(always)]
    pub(super) fn swim_together<const K: usize, const W: usize>(
        waters: &mut [Water; K],
        alive: [&[u64; W]; K],
        tables: &Tables,
    ) {
        // The shorter lists are padded with `NONE`.
        let mut orders = [[NONE; 256]; K];
        let mut longest = 0;
        for (order, alive) in orders.iter_mut().zip(alive) {
            let mut count = 0;
            each_slot(alive, |slot| {
                order[count & 255] = slot;
                count += 1;
            });
            longest = longest.max(count);
        }
        for turn in 0..longest.min(256) {
            for (water, order) in waters.iter_mut().zip(&orders) {
                if order[turn] != NONE {
                    water.step(order[turn], water.look_up(order[turn], tables));
                }
            }
        }
    }

    #[inline(always)]
    fn look_up(&self, slot: u8, tables: &Tables) -> Landing {
        tables.landings(self.spot[usize::from(slot)], self.heading[usize::from(slot)]).avoiding(self.avoided)
    }

    /// Finds a fish's landing by trying each direction, among the cells and headings that `allows`.
    #[inline]
    pub(super) fn look_around(&self, slot: u8, tables: &Tables, allows: impl Fn(u8, u8) -> bool) -> Landing {
        tables.land(self.spot[usize::from(slot)], self.heading[usize::from(slot)], |to, heading| {
            let empty = self.occupant[usize::from(to)] == NONE;
            let may_enter = if empty { tables.rules.fish_enter_empty } else { tables.rules.fish_swap };
            may_enter && to != self.avoided && allows(to, heading)
        })
    }

    /// Moves a fish. Whatever was at its landing goes to where it came from.
    #[inline(always)]
    pub(super) fn step(&mut self, slot: u8, landing: Landing) -> Step {
        self.step_from(slot, self.spot[usize::from(slot)], landing)
    }

    #[inline(always)]
    fn step_from(&mut self, slot: u8, from: u8, landing: Landing) -> Step {
        let faced = self.heading[usize::from(slot)];
        let displaced = self.occupant[usize::from(landing.to)];
        self.occupant[usize::from(from)] = displaced;
        self.occupant[usize::from(landing.to)] = slot;
        self.spot[usize::from(displaced)] = from;
        self.spot[usize::from(slot)] = landing.to;
        self.heading[usize::from(slot)] = landing.heading;
        Step { slot, from, faced, landing, displaced }
    }

    /// Calls `eat` with the slot of each fish that the shark can take, nearest first.
    #[inline(always)]
    pub(super) fn prey(&self, shark: u8, facing: u8, tables: &Tables, mut eat: impl FnMut(u8)) {
        for spot in tables.line(shark, facing) {
            let slot = self.occupant[usize::from(spot)];
            if slot != NONE {
                eat(slot);
            }
            if !(if slot == NONE { tables.rules.shark_over_empty } else { tables.rules.shark_over_fish }) {
                break;
            }
        }
    }
}
