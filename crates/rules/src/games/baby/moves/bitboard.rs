//! Looking for meals with bitboards: a whole layer of the breadth-first search in a few word operations.
//!
//! A small board is one word. A larger one is eight, and its rows are dealt out to them like cards: row `r` goes to
//! hand `r % 8`. The rows above and below are then at the same bits of other words, and only the first and last hands
//! need a shift. Hands `h` and `h + 4` are stored side by side, and move as one vector. Each row ends in a spare bit,
//! which keeps a sideways step out of the next row.

use super::pond::{CONTENTS, Diet, Pond, SPOTS_AT_ONCE, Spot};
use crate::games::baby::rules::{Rules, TieBreak};
use crate::games::lanes::{Baseline, baseline};
use crate::games::plane::Neighbours;
use crate::model::grid::{Cell, bits};
use fearless_simd::{i8x16, prelude::*, u8x16, u64x2};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, ControlFlow, Shl, Shr};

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

/// The words hold the hands 0, 4, 1, 5, 2, 6, 3 and 7.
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
    /// The cells that began with each content.
    holding: [Bits<W>; CONTENTS],
}

impl<const W: usize> Bitboard<W> {
    /// Gives nothing if the board does not fit, or if bitboards decline the rules.
    #[inline]
    pub(super) fn new(pond: &Pond) -> Option<Self> {
        const { assert!(W == 1 || W == 8) };
        let stride = pond.cols + 1;
        if stride >= 64 || pond.rows.div_ceil(W) * stride > 64 || !accepts(&pond.rules) {
            return None;
        }
        let diagonal = pond.rules.neighbours == Neighbours::Eight;
        let row_step = pond.cols as Spot + 2;
        let mut board = Bitboard { stride, diagonal, spots: [0; 64], row_step, holding: [[0; W]; CONTENTS] };
        board.fill(pond);
        Some(board)
    }

    /// Fills in the tables.
    fn fill(&mut self, pond: &Pond) {
        // A content has four binary digits. A plane is the cells in which one of them is set.
        let mut planes = [[0u64; W]; 4];
        let mut inside = [0u64; W];
        let whole_row = (1 << pond.cols) - 1;
        for row in 0..pond.rows {
            let first_spot = pond.spot(Cell::new(row, 0));
            let Place { word, bit: first_bit } = self.place(Cell::new(row, 0));
            inside[word] |= whole_row << first_bit;
            for (plane, of_row) in planes.iter_mut().zip(planes_of_row(pond, first_spot)) {
                plane[word] |= (of_row & whole_row) << first_bit;
            }
            if word == 0 {
                for (col, spot) in self.spots[first_bit..][..pond.cols].iter_mut().enumerate() {
                    *spot = first_spot as u16 + col as u16;
                }
            }
        }

        for (content, holding) in self.holding.iter_mut().enumerate() {
            let mut cells = inside;
            for (digit, plane) in planes.iter().enumerate() {
                let flip = if content >> digit & 1 == 1 { 0 } else { u64::MAX };
                cells = from_fn(|word| cells[word] & (plane[word] ^ flip));
            }
            *holding = cells;
        }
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
        for (content, cells) in self.holding.iter().enumerate() {
            if wanted(content as u8) {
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
            let up_and_down = |[cells]: [u64; 1]| [cells << stride | cells >> stride];
            self.search_in::<u64, 1>(&from, open, prey, up_and_down, found);
        } else {
            let up_and_down = |[hands_0_4, hands_1_5, hands_2_6, hands_3_7]: [Pair; 4]| {
                // Whole vectors are shifted, since moving a word out of one and back would take longer than all the rest.
                let above_0_4 = (hands_3_7 << stride).slide::<1>(hands_3_7);
                let below_3_7 = hands_0_4.slide::<1>(hands_0_4 >> stride);
                [above_0_4 | hands_1_5, hands_0_4 | hands_2_6, hands_1_5 | hands_3_7, hands_2_6 | below_3_7]
            };
            self.search_in::<Pair, 4>(&from, open, prey, up_and_down, found);
        }
    }

    /// The search itself, with the words taken as `N` values of the type `T`. `up_and_down` gives the cells above
    /// and below those of a set.
    #[inline]
    fn search_in<T: Lanes, const N: usize>(
        &self,
        from: &Bits<W>,
        open: &Bits<W>,
        prey: &Bits<W>,
        up_and_down: impl Fn([T; N]) -> [T; N],
        mut found: impl FnMut(&Bits<W>, u32) -> ControlFlow<()>,
    ) {
        let as_lanes = |cells: &Bits<W>| -> [T; N] { from_fn(|at| T::of(&cells[W / N * at..])) };
        let mut layer = as_lanes(from);
        let open = as_lanes(open);
        let prey = as_lanes(prey);
        let holds_any = |cells: [T; N]| cells.into_iter().reduce(T::bitor).is_some_and(|all| any(all.words()));
        let mut unseen: [T; N] = from_fn(|at| open[at] ^ (open[at] & layer[at]));
        for distance in 1.. {
            let sideways: [T; N] = from_fn(|at| layer[at] << 1 | layer[at] >> 1);
            let vertical = up_and_down(if self.diagonal { from_fn(|at| layer[at] | sideways[at]) } else { layer });
            layer = from_fn(|at| (sideways[at] | vertical[at]) & unseen[at]);
            unseen = from_fn(|at| unseen[at] ^ layer[at]);
            let meals: [T; N] = from_fn(|at| layer[at] & prey[at]);
            if holds_any(meals) {
                if found(&from_fn(|word| meals[word * N / W].words()[word % (W / N)]), distance).is_break() {
                    return;
                }
                // No route goes on through a meal.
                layer = from_fn(|at| layer[at] ^ meals[at]);
            }
            // A few steps of an empty layer cost less than asking at every step.
            if distance % 4 == 0 && !holds_any(layer) {
                return;
            }
        }
    }
}

type Pair = u64x2<Baseline>;

/// A word, or two in a vector.
trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Takes the first of `words`.
    fn of(words: &[u64]) -> Self;
    fn words(&self) -> &[u64];
}

impl Lanes for u64 {
    #[inline]
    fn of(words: &[u64]) -> Self {
        words[0]
    }

    #[inline]
    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }
}

impl Lanes for Pair {
    #[inline]
    fn of(words: &[u64]) -> Self {
        Pair::from_slice(baseline(), &words[..2])
    }

    #[inline]
    fn words(&self) -> &[u64] {
        self.as_slice()
    }
}

/// Whether there is a cell. Comparing with an empty array would call `memcmp`.
#[inline]
pub(super) fn any(cells: &[u64]) -> bool {
    cells.iter().fold(0, |any, word| any | word) != 0
}

/// For each binary digit of a content, a bit for each cell of a row that has it set. Bits beyond the row mean nothing.
#[inline]
fn planes_of_row(pond: &Pond, first_spot: Spot) -> [u64; 4] {
    let mut planes = [0; 4];
    for col in (0..pond.cols).step_by(SPOTS_AT_ONCE) {
        let contents: Pair =
            u8x16::from_slice(baseline(), &pond.contents[first_spot as usize + col..][..SPOTS_AT_ONCE]).bitcast();
        for (digit, plane) in planes.iter_mut().enumerate() {
            // One instruction gathers the top bit of every byte.
            let digit_on_top: i8x16<Baseline> = (contents << (7 - digit as u32)).bitcast();
            *plane |= digit_on_top.simd_lt(0).to_bitmask() << col;
        }
    }
    planes
}
