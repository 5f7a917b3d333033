//! The compact state that search copies.
//!
//! Three encodings keep the switches out of the hot loop. A *spot* is a cell as `row << 4 | col`. A *slot* is a fish's
//! place in the swimming order. A *heading* is a direction numbered so that a blocked fish always turns by adding 1.

use super::tables::Tables;
use crate::game::Value;
use crate::grid::{Cell, bits};

/// No spot, and no slot.
pub(super) const NONE: u8 = 0xFF;

pub(super) fn spot_of(cell: Cell) -> u8 {
    (cell.row << 4 | cell.col) as u8
}

pub(super) fn cell_of(spot: u8) -> Cell {
    Cell::new(usize::from(spot >> 4), usize::from(spot & 15))
}

/// The position just after a meal, for up to `N` fish. `W` words hold a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State<const N: usize, const W: usize> {
    /// By slot. An eaten fish is at `NONE`.
    pub(super) spot: [u8; N],
    /// By slot. An eaten fish has 0, so that equal positions are equal states.
    pub(super) heading: [u8; N],
    pub(super) alive: [u64; W],
    /// What the living fish are worth.
    pub(super) left: u16,
    pub(super) shark: u8,
    pub(super) facing: u8,
}

impl<const N: usize, const W: usize> State<N, W> {
    /// The state after the first meal, and what that meal was worth.
    pub(super) fn start(board: &super::Board, tables: &Tables) -> (Self, Value) {
        let mut full = State { spot: [NONE; N], heading: [0; N], alive: [0; W], left: 0, shark: NONE, facing: 0 };
        for (cell, fish) in Cell::all(board.rows, board.cols).zip(&board.fish) {
            let slot = tables.slot(fish.number);
            full.spot[slot] = spot_of(cell);
            full.heading[slot] = tables.heading(fish.direction);
            full.alive[slot / 64] |= 1 << (slot % 64);
            full.left += u16::from(tables.worth[slot]);
        }
        let start = tables.rules.start;
        let first = tables.slot(board.fish[start.row * board.cols + start.col].number);
        full.facing = full.heading[first];
        full.after_eating(first, tables)
    }

    #[inline(always)]
    pub(super) fn after_eating(&self, slot: usize, tables: &Tables) -> (Self, Value) {
        let worth = tables.worth[slot & 255];
        let mut next = *self;
        next.shark = self.spot[slot];
        next.facing = if tables.rules.shark_takes_direction { self.heading[slot] } else { self.facing };
        next.spot[slot] = NONE;
        next.heading[slot] = 0;
        next.alive[slot / 64 % W] &= !(1 << (slot % 64));
        next.left -= u16::from(worth);
        (next, worth.into())
    }
}

/// Calls `visit` with each slot in `alive`, in swimming order.
#[inline(always)]
pub(super) fn each_slot<const W: usize>(alive: &[u64; W], mut visit: impl FnMut(u8)) {
    for (index, &word) in alive.iter().enumerate() {
        for bit in bits(word) {
            visit((index * 64 + bit) as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::State;

    #[test]
    fn a_state_takes_little_more_than_two_bytes_a_fish() {
        assert_eq!(size_of::<State<64, 1>>(), 144);
        assert_eq!(size_of::<State<144, 3>>(), 320);
        assert_eq!(size_of::<State<240, 4>>(), 520);
    }
}
