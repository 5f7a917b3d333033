//! The compact state that search copies.
//!
//! Three encodings keep the switches out of the hot loop. A *spot* is a cell as `row << 4 | col`. A *slot* is a fish's
//! place in the swimming order. A *heading* is a direction numbered so that a blocked fish always turns by adding 1.
//!
//! Fish are stored by *rank*, which is their place among those still living. Most of a tree lies where two thirds are
//! eaten, and there a state's fish are its first few bytes.

use super::tables::Tables;
use crate::model::game::Value;
use crate::model::grid::Cell;
use bytemuck::{bytes_of, pod_read_unaligned};
use wide::{CmpGt, i8x16};

/// No spot, and no rank.
pub(crate) const NONE: u8 = 0xFF;

pub(crate) fn spot_of(cell: Cell) -> u8 {
    (cell.row << 4 | cell.col) as u8
}

pub(crate) fn cell_of(spot: u8) -> Cell {
    Cell::new(usize::from(spot >> 4), usize::from(spot & 15))
}

/// The position just after a meal, for up to `N` fish. `W` words hold a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<const N: usize, const W: usize> {
    /// By rank, and then `NONE`.
    pub(crate) spot: [u8; N],
    /// By rank, and then 0, so that equal positions are equal states.
    pub(crate) heading: [u8; N],
    /// By slot.
    pub(crate) alive: [u64; W],
    /// How many live.
    pub(crate) count: u8,
    /// What the living fish are worth.
    pub(crate) left: u16,
    pub(crate) shark: u8,
    pub(crate) facing: u8,
}

impl<const N: usize, const W: usize> State<N, W> {
    /// The state after the first meal, and what that meal was worth.
    pub(crate) fn start(board: &crate::games::teenage::Board, tables: &Tables) -> (Self, Value) {
        let (mut spot, mut heading, count) = ([NONE; 256], [0; 256], board.fish.len());
        let mut full = State {
            spot: [NONE; N],
            heading: [0; N],
            alive: [0; W],
            count: count as u8,
            left: 0,
            shark: NONE,
            facing: 0,
        };
        for (cell, fish) in Cell::all(board.rows, board.cols).zip(&board.fish) {
            let slot = tables.slot(fish.number);
            (spot[slot], heading[slot]) = (spot_of(cell), tables.heading(fish.direction));
            full.alive[slot / 64] |= 1 << (slot % 64);
            full.left += u16::from(tables.worth[slot]);
        }
        let start = tables.rules.start;
        let first = tables.slot(board.fish[start.row * board.cols + start.col].number);
        full.facing = heading[first];
        full.after_eating((&spot, &heading), count, (first as u8, first as u8), tables)
    }

    /// The state after a meal, and its worth, once the fish have swum to these spots and headings.
    ///
    /// `most` is at least the number of fish. The bytes are read in vectors as far as that, and one byte further, and must
    /// be padded as a state's are.
    ///
    /// The child is made of whole vectors, which go straight to wherever the search keeps it. Copying the parent and
    /// changing some bytes would stall the next copy, which costs a third of a search's time.
    #[inline(always)]
    pub(crate) fn after_eating(
        &self,
        (spot, heading): (&[u8], &[u8]),
        most: usize,
        (rank, slot): (u8, u8),
        tables: &Tables,
    ) -> (Self, Value) {
        let (at, worth) = (usize::from(rank), tables.worth[usize::from(slot)]);
        let mut next = State {
            spot: [0; N],
            heading: [0; N],
            alive: std::array::from_fn(|word| {
                self.alive[word] & !(u64::from(W == 1 || usize::from(slot / 64) == word) << (slot % 64))
            }),
            count: self.count - 1,
            left: self.left - u16::from(worth),
            shark: spot[at],
            facing: if tables.rules.shark_takes_direction { heading[at] } else { self.facing },
        };
        // Bytes compare as signed numbers.
        let eaten = i8x16::splat((rank ^ 0x80) as i8);
        for block in 0..N / 16 {
            let first = 16 * block;
            let (mut spots, mut headings) = (i8x16::splat(NONE as i8), i8x16::ZERO);
            if first < most {
                let before = eaten.cmp_gt(i8x16::new(std::array::from_fn(|index| ((first + index) ^ 0x80) as i8)));
                let read = |bytes: &[u8], first: usize| pod_read_unaligned::<i8x16>(&bytes[first..first + 16]);
                let close_up = |bytes: &[u8]| before.blend(read(bytes, first), read(bytes, first + 1));
                (spots, headings) = (close_up(spot), close_up(heading));
            }
            next.spot[first..first + 16].copy_from_slice(bytes_of(&spots));
            next.heading[first..first + 16].copy_from_slice(bytes_of(&headings));
        }
        (next, worth.into())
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
