//! The compact state that search copies.
//!
//! Three encodings keep the switches out of the hot loop. A *spot* is a cell as `row << 4 | col`. A *slot* is a fish's
//! place in the swimming order. A *heading* is a direction numbered so that a blocked fish always turns by adding 1.

use super::tables::Tables;
use crate::game::Value;
use crate::grid::{Cell, bits};
use bytemuck::{bytes_of, pod_read_unaligned};
use wide::u8x16;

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
        full.after_eating(&full.spot, &full.heading, first, tables)
    }

    /// The state after a meal, and its worth, once the fish have swum to these spots and headings.
    ///
    /// The child is made of whole vectors, which go straight to wherever the search keeps it. Copying the parent and
    /// changing two bytes would stall the next copy, which costs a third of a search's time.
    #[inline(always)]
    pub(super) fn after_eating(&self, spot: &[u8], heading: &[u8], slot: usize, tables: &Tables) -> (Self, Value) {
        let worth = tables.worth[slot & 255];
        let mut next = State {
            spot: [0; N],
            heading: [0; N],
            alive: std::array::from_fn(|word| {
                self.alive[word] & !(u64::from(W == 1 || slot / 64 == word) << (slot % 64))
            }),
            left: self.left - u16::from(worth),
            shark: spot[slot],
            facing: if tables.rules.shark_takes_direction { heading[slot] } else { self.facing },
        };
        let eaten = &ONE_BYTE[256 - (slot & 255)..][..N];
        for block in 0..N / 16 {
            let bytes = 16 * block..16 * block + 16;
            let read = |array: &[u8]| pod_read_unaligned::<u8x16>(&array[bytes.clone()]);
            next.spot[bytes.clone()].copy_from_slice(bytes_of(&(read(spot) | read(eaten))));
            next.heading[bytes.clone()].copy_from_slice(bytes_of(&read(heading).saturating_sub(read(eaten))));
        }
        (next, worth.into())
    }
}

/// A window on this has one byte set, wherever it is wanted.
static ONE_BYTE: [u8; 512] = {
    let mut bytes = [0; 512];
    bytes[256] = NONE;
    bytes
};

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
