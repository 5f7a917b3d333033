//! Looking for meals with bitboards: a whole layer of the breadth-first search in a few word operations.
//!
//! A small board is one word. A larger one is eight, and its rows are dealt out to them like cards: row `r` goes to
//! hand `r % 8`. The rows above and below are then at the same bits of other words, and only the first and last hands
//! need a shift. Hands `h` and `h + 4` are stored side by side, and move as one vector. Each row ends in a spare bit,
//! which keeps a sideways step out of the next row.

use super::pond::{Diet, Pond, Spot};
use crate::games::baby::rules::{Neighbours, Rules, TieBreak};
use crate::model::grid::{Cell, bits};
use bytemuck::{Pod, bytes_of, cast_slice, pod_read_unaligned};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, ControlFlow, Shl, Shr};
use wide::u64x2;

/// Whether bitboards find the right meals under `rules`.
///
/// For a new switch, decide whether every step still takes one second and goes to one of the four or eight cells around,
/// and whether the order of the meals still follows from their distances and cells. If not, decline: the queue is used.
fn accepts(rules: &Rules) -> bool {
    let Rules {
        choice: _,
        tie_break,
        start_size: _,
        max_size: _,
        growth_count: _,
        eat_equal: _,
        pass_equal: _,
        pass_larger: _,
        start_cell: _,
        neighbours: Neighbours::Four | Neighbours::Eight,
    } = *rules;
    match tie_break {
        TieBreak::TopLeft | TieBreak::LeftTop | TieBreak::Smallest => true,
        // A whole layer is found at once, so no fish of it is found first.
        TieBreak::FirstFound => false,
    }
}

/// A set of cells in `W` words.
pub(super) type Bits<const W: usize> = [u64; W];

/// Where a cell is in [`Bits`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) word: usize,
    pub(super) bit: usize,
}

const fn word_of_hand<const W: usize>(hand: usize) -> usize {
    (2 * hand + hand / 4) % W
}

const fn hand_of_word(word: usize) -> usize {
    word / 2 + word % 2 * 4
}

/// The geometry of a board in `W` words, and where its fish began.
pub(super) struct Bitboard<const W: usize> {
    /// How many bits a row takes, with its spare one.
    stride: usize,
    diagonal: bool,
    /// The spot of each bit of the first hand. Each later hand is one row further down.
    spots: [u16; 64],
    /// What one row down adds to a spot.
    row_step: Spot,
    /// The cells that began with each content, from empty to a fish of size 9.
    holding: [Bits<W>; 10],
}

impl<const W: usize> Bitboard<W> {
    /// Gives nothing if the board does not fit, or if bitboards decline the rules.
    #[inline]
    pub(super) fn new(pond: &Pond) -> Option<Self> {
        const { assert!(W == 1 || W == 8) };
        let stride = pond.cols + 1;
        if pond.rows.div_ceil(W) * stride > 64 || !accepts(&pond.rules) {
            return None;
        }
        let diagonal = pond.rules.neighbours == Neighbours::Eight;
        let row_step = pond.cols as Spot + 2;
        let mut board = Bitboard { stride, diagonal, spots: [0; 64], row_step, holding: [[0; W]; 10] };

        // A content has four bits. The plane of each can be gathered eight cells at a time.
        let mut planes = [[0u64; W]; 4];
        let mut inside = [0u64; W];
        for row in 0..pond.rows {
            let first_spot = pond.spot(Cell::new(row, 0)) as usize;
            let Place { word, bit: first_bit } = board.place(Cell::new(row, 0));
            inside[word] |= ((1 << pond.cols) - 1) << first_bit;
            for col in (0..pond.cols).step_by(8) {
                let contents = eight_bytes(&pond.contents[first_spot + col..]);
                let in_this_row = (1 << (pond.cols - col).min(8)) - 1;
                for (bit, plane) in planes.iter_mut().enumerate() {
                    plane[word] |= (lowest_bits(contents >> bit) & in_this_row) << (first_bit + col);
                }
            }
            if word == 0 {
                for (entry, spot) in board.spots[first_bit..][..pond.cols].iter_mut().zip(first_spot as u16..) {
                    *entry = spot;
                }
            }
        }

        for (content, cells) in board.holding.iter_mut().enumerate() {
            let agreeing =
                |bit: usize, word: usize| if content >> bit & 1 == 1 { planes[bit][word] } else { !planes[bit][word] };
            *cells = from_fn(|word| (0..4).fold(inside[word], |cells, bit| cells & agreeing(bit, word)));
        }
        Some(board)
    }

    #[inline]
    pub(super) fn place(&self, cell: Cell) -> Place {
        Place { word: word_of_hand::<W>(cell.row % W), bit: cell.row / W * self.stride + cell.col }
    }

    /// The cells that began with a fish that is edible on this diet.
    #[inline]
    pub(super) fn edible(&self, diet: Diet) -> Bits<W> {
        self.cells_holding(|content| diet.eats(content))
    }

    /// The cells that a shark can enter. Meals do not change them, since it could enter whatever it has eaten.
    #[inline]
    pub(super) fn open(&self, diet: Diet) -> Bits<W> {
        self.cells_holding(|content| diet.enters(content))
    }

    #[inline]
    fn cells_holding(&self, wanted: impl Fn(u8) -> bool) -> Bits<W> {
        let mut all = [0; W];
        for (content, cells) in (0..).zip(&self.holding) {
            if wanted(content) {
                all = from_fn(|word| all[word] | cells[word]);
            }
        }
        all
    }

    #[inline]
    pub(super) fn for_each_spot(&self, cells: &Bits<W>, mut visit: impl FnMut(Spot)) {
        for (word, &cells) in cells.iter().enumerate() {
            for bit in bits(cells) {
                visit(Spot::from(self.spots[bit]) + hand_of_word(word) as Spot * self.row_step);
            }
        }
    }

    /// Searches outwards from `from` through the `open` cells. It gives `found` the `prey` of each layer that has some,
    /// with its distance, until `found` breaks.
    #[inline]
    pub(super) fn search(
        &self,
        from: Place,
        open: &Bits<W>,
        prey: &Bits<W>,
        found: impl FnMut(&Bits<W>, u32) -> ControlFlow<()>,
    ) {
        let from: Bits<W> = from_fn(|word| u64::from(word == from.word) << from.bit);
        let stride = self.stride as u32;
        if W == 1 {
            let up_and_down = |[cells]: [u64; 1]| [cells.unbounded_shl(stride) | cells.unbounded_shr(stride)];
            self.search_in::<u64, 1>([&from, open, prey], up_and_down, found);
        } else {
            let up_and_down = |[a, b, c, d]: [u64x2; 4]| {
                let [first_hand, fifth_hand] = a.to_array();
                let [fourth_hand, last_hand] = d.to_array();
                let above = u64x2::new([last_hand.unbounded_shl(stride), fourth_hand]);
                let below = u64x2::new([fifth_hand, first_hand.unbounded_shr(stride)]);
                [above | b, a | c, b | d, c | below]
            };
            self.search_in::<u64x2, 4>([&from, open, prey], up_and_down, found);
        }
    }

    /// The search itself, with the words taken as `N` values of the type `T`.
    #[inline]
    fn search_in<T: Lanes, const N: usize>(
        &self,
        from_open_and_prey: [&Bits<W>; 3],
        up_and_down: impl Fn([T; N]) -> [T; N],
        mut found: impl FnMut(&Bits<W>, u32) -> ControlFlow<()>,
    ) {
        let [mut layer, open, prey] = from_open_and_prey.map(|cells| pod_read_unaligned::<[T; N]>(bytes_of(cells)));
        let holds_any = |cells: [T; N]| cells.into_iter().reduce(T::bitor).is_some_and(|all| any(cast_slice(&[all])));
        let mut unseen: [T; N] = from_fn(|at| open[at] ^ (open[at] & layer[at]));
        for distance in 1.. {
            let sideways: [T; N] = from_fn(|at| layer[at] << 1 | layer[at] >> 1);
            let vertical = up_and_down(if self.diagonal { from_fn(|at| layer[at] | sideways[at]) } else { layer });
            layer = from_fn(|at| (sideways[at] | vertical[at]) & unseen[at]);
            unseen = from_fn(|at| unseen[at] ^ layer[at]);
            let meals: [T; N] = from_fn(|at| layer[at] & prey[at]);
            if holds_any(meals) {
                if found(&pod_read_unaligned(bytes_of(&meals)), distance).is_break() {
                    return;
                }
                // No route goes on through a meal.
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
#[inline]
pub(super) fn any(cells: &[u64]) -> bool {
    cells.iter().fold(0, |any, word| any | word) != 0
}

/// The first eight bytes, or as many as there are.
#[inline]
fn eight_bytes(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        None => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// The lowest bit of each of eight bytes, side by side. The product carries each into the top byte.
#[inline]
fn lowest_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
