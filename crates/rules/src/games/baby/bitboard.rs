//! Looking for meals with bitboards: a whole layer of the search in a few word operations.
//!
//! A board is one word, or eight. Of eight, row `r` lies in the word of turn `r % 8`, so the rows above and below are at the
//! same bits of other words, and only the first and last turns need a shift. Turns `t` and `t + 4` are stored side by side
//! and move as one vector. Each row ends in a spare bit, which keeps a sideways step out of the next row.

use super::pond::{Diet, Pond, Spot};
use super::rules::{Neighbours, TieBreak};
use crate::model::grid::{Cell, bits};
use bytemuck::{Pod, bytes_of, cast_slice, pod_read_unaligned};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};
use wide::u64x2;

pub(super) type Bits<const W: usize> = [u64; W];

/// The word of a turn.
const fn word_of<const W: usize>(turn: usize) -> usize {
    (2 * turn + turn / 4) % W
}

/// The turn of a word.
const fn turn_of(word: usize) -> usize {
    word / 2 + word % 2 * 4
}

/// The geometry of a board in `W` words, and where its fish began.
pub(super) struct Bitboard<const W: usize> {
    stride: usize,
    diagonal: bool,
    /// By bit of a word: its spot in the first word. Each later turn is one row further down.
    spots: [u16; 64],
    row_step: Spot,
    /// By content, from empty to a fish of size 9.
    holding: [Bits<W>; 10],
}

impl<const W: usize> Bitboard<W> {
    /// Gives nothing if the board does not fit, or if the rules ask in which order a queue meets the fish.
    #[inline]
    pub(super) fn new(pond: &Pond) -> Option<Self> {
        const { assert!(W == 1 || W == 8) };
        let stride = pond.cols + 1;
        if pond.rows.div_ceil(W) * stride > 64 || pond.rules.tie_break == TieBreak::FirstFound {
            return None;
        }
        let diagonal = pond.rules.neighbours == Neighbours::Eight;
        let mut board =
            Bitboard { stride, diagonal, spots: [0; 64], row_step: pond.cols as Spot + 2, holding: [[0; W]; 10] };
        // Four planes, one for each bit of a content, can be gathered eight cells at a time.
        let (mut planes, mut inside) = ([[0u64; W]; 4], [0u64; W]);
        for row in 0..pond.rows {
            let (first, (word, shift)) = (pond.spot(Cell::new(row, 0)) as usize, board.locate(Cell::new(row, 0)));
            inside[word] |= ((1 << pond.cols) - 1) << shift;
            for col in (0..pond.cols).step_by(8) {
                let eight = eight_bytes(&pond.contents[first + col..]);
                for (bit, plane) in planes.iter_mut().enumerate() {
                    let gathered = (eight >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                    plane[word] |= (gathered & ((1 << (pond.cols - col).min(8)) - 1)) << (shift + col);
                }
            }
            if word == 0 {
                board.spots[shift..shift + pond.cols]
                    .iter_mut()
                    .zip(first as u16..)
                    .for_each(|(spot, value)| *spot = value);
            }
        }
        for (content, cells) in board.holding.iter_mut().enumerate() {
            let plane =
                |bit: usize, word: usize| if content >> bit & 1 == 1 { planes[bit][word] } else { !planes[bit][word] };
            *cells = from_fn(|word| (0..4).fold(inside[word], |cells, bit| cells & plane(bit, word)));
        }
        Some(board)
    }

    /// The word and the bit of a cell.
    #[inline(always)]
    pub(super) fn locate(&self, cell: Cell) -> (usize, usize) {
        (word_of::<W>(cell.row % W), cell.row / W * self.stride + cell.col)
    }

    #[inline(always)]
    pub(super) fn only(&self, cell: Cell) -> Bits<W> {
        let (word, bit) = self.locate(cell);
        from_fn(|index| u64::from(index == word) << bit)
    }

    /// The cells whose first content `counts`.
    #[inline(always)]
    pub(super) fn cells(&self, counts: impl Fn(u8) -> bool) -> Bits<W> {
        let chosen = (0..).zip(&self.holding).filter(|&(content, _)| counts(content));
        chosen.fold([0; W], |all, (_, cells)| from_fn(|word| all[word] | cells[word]))
    }

    /// The cells that a shark can enter. Meals do not change them: what it has eaten, it could enter.
    #[inline(always)]
    pub(super) fn open(&self, diet: Diet) -> Bits<W> {
        self.cells(|content| diet.enters(content))
    }

    #[inline(always)]
    pub(super) fn each_spot(&self, cells: &Bits<W>, mut visit: impl FnMut(Spot)) {
        for (word, &cells) in cells.iter().enumerate() {
            for bit in bits(cells) {
                visit(Spot::from(self.spots[bit]) + turn_of(word) as Spot * self.row_step);
            }
        }
    }

    /// Searches outwards from `from`, and gives `found` each layer's prey with its distance, until it returns false.
    #[inline(always)]
    pub(super) fn look(&self, from: Bits<W>, open: &Bits<W>, prey: &Bits<W>, found: impl FnMut(&Bits<W>, u32) -> bool) {
        let stride = self.stride as u32;
        if W == 1 {
            let up_and_down = |[cells]: [u64; 1]| [cells.unbounded_shl(stride) | cells.unbounded_shr(stride)];
            self.search::<u64, 1>([&from, open, prey], up_and_down, found);
        } else {
            let up_and_down = |[a, b, c, d]: [u64x2; 4]| {
                let ([first, fifth], [fourth, last]) = (a.to_array(), d.to_array());
                let above = u64x2::new([last.unbounded_shl(stride), fourth]);
                let below = u64x2::new([fifth, first.unbounded_shr(stride)]);
                [above | b, a | c, b | d, c | below]
            };
            self.search::<u64x2, 4>([&from, open, prey], up_and_down, found);
        }
    }

    #[inline(always)]
    fn search<T: Lanes, const N: usize>(
        &self,
        boards: [&Bits<W>; 3],
        up_and_down: impl Fn([T; N]) -> [T; N],
        mut found: impl FnMut(&Bits<W>, u32) -> bool,
    ) {
        let [mut layer, open, prey] = boards.map(|cells| pod_read_unaligned::<[T; N]>(bytes_of(cells)));
        let holds_any = |cells: [T; N]| cells.into_iter().reduce(T::bitor).is_some_and(|all| any(cast_slice(&[all])));
        let mut unseen: [T; N] = from_fn(|at| open[at] ^ (open[at] & layer[at]));
        for distance in 1.. {
            let wide: [T; N] = from_fn(|at| layer[at] << 1 | layer[at] >> 1);
            let tall = up_and_down(if self.diagonal { from_fn(|at| layer[at] | wide[at]) } else { layer });
            layer = from_fn(|at| (wide[at] | tall[at]) & unseen[at]);
            unseen = from_fn(|at| unseen[at] ^ layer[at]);
            let meals: [T; N] = from_fn(|at| layer[at] & prey[at]);
            if holds_any(meals) {
                if !found(&pod_read_unaligned(bytes_of(&meals)), distance) {
                    return;
                }
                layer = from_fn(|at| layer[at] ^ meals[at]);
            }
            if !holds_any(layer) {
                return;
            }
        }
    }
}

/// A word, or two in a vector.
trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Lanes for u64 {}
impl Lanes for u64x2 {}

/// Whether there is a cell. Comparing with an empty array would call `memcmp`.
#[inline(always)]
pub(super) fn any(cells: &[u64]) -> bool {
    cells.iter().fold(0, |any, word| any | word) != 0
}

/// The first eight bytes, or as many as there are.
#[inline(always)]
fn eight_bytes(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        None => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
