//! The rules as tables of sixteen bytes, which a vector unit can look up for every lane in one instruction.
//!
//! A set of headings is a byte with a bit for each.

use crate::games::teenage::direction::Offset;
use crate::games::teenage::moves::packed::Heading;
use crate::games::teenage::moves::tables::Tables;
use crate::games::teenage::rules::{Edges, FishTurn, Rules};
use fearless_simd::{prelude::*, u8x16};
use std::array::from_fn;

/// The longest line of the shark that the kernel can follow, since a lane's meals are the bits of two bytes.
pub(super) const LONGEST_LINE: usize = 16;
/// What stands for a heading where a fish finds none.
const STUCK: u8 = 0xFF;

type Table = [u8; 16];

/// Looks up each lane's index. An index above 15 gives some byte, which callers do not use.
#[inline(always)]
fn look_up<S: Simd>(table: Table, indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::simd_from(indices.token(), table)).swizzle_dyn_within_blocks(indices)
}

/// A spot in each lane, taken apart.
#[derive(Clone, Copy)]
pub(super) struct Cells<S: Simd> {
    row: S::u8s,
    col: S::u8s,
}

impl<S: Simd> Cells<S> {
    #[inline(always)]
    pub(super) fn of(spots: S::u8s) -> Self {
        Cells { row: spots >> 4, col: spots & 15 }
    }

    #[inline(always)]
    pub(super) fn spots(self) -> S::u8s {
        self.row << 4 | self.col
    }
}

/// What the rows, or the columns, contribute to a step.
#[derive(Clone, Copy)]
struct Axis {
    /// For each coordinate, the headings that do not leave the board.
    inside: Table,
    /// For the shark's coordinate minus a fish's, the headings that lead the fish to the shark's coordinate.
    towards_shark: Table,
    /// For each heading, what it adds to the coordinate.
    step: Table,
    /// Coordinates are taken modulo this. Between walls it is 16, which no two cells are apart.
    modulus: u8,
}

impl Axis {
    /// The axis that is `length` cells long, and whose part of an offset is `along`.
    fn new(rules: &Rules, tables: &Tables, length: usize, along: fn(Offset) -> isize) -> Self {
        let modulus = match rules.edges {
            Edges::Wall => 16,
            Edges::Wrap => length as u8,
        };
        let mut axis = Axis { inside: [0; 16], towards_shark: [0; 16], step: [0; 16], modulus };
        for heading in Heading::all() {
            let bit = 1 << heading.byte();
            let offset = along(tables.direction(heading).offset());
            let step = offset.rem_euclid(modulus.into()) as u8;
            axis.step[heading.index()] = step;
            if rules.fish_avoid_shark {
                axis.towards_shark[usize::from(step)] |= bit;
            }
            for at in 0..length {
                if rules.shift(at, offset, length).is_some() {
                    axis.inside[at] |= bit;
                }
            }
        }
        axis
    }

    #[inline(always)]
    fn towards<S: Simd>(&self, shark: S::u8s, at: S::u8s) -> S::u8s {
        // A negative gap wraps round to a large byte, so the smaller of the two is the gap modulo `modulus`.
        let gap = shark - at;
        look_up::<S>(self.towards_shark, gap.min(gap + self.modulus))
    }

    #[inline(always)]
    fn advance<S: Simd>(&self, at: S::u8s, heading: S::u8s) -> S::u8s {
        let next = at + look_up::<S>(self.step, heading);
        next.min(next - self.modulus)
    }
}

/// Where the fish of one rank end their step, in each lane.
pub(super) struct Landings<S: Simd> {
    pub(super) to: S::u8s,
    pub(super) heading: S::u8s,
}

/// Everything that the kernel needs to know of the rules.
#[derive(Clone, Copy)]
pub(super) struct Lookups {
    rows: Axis,
    cols: Axis,
    /// For each heading, those that a fish tries before it has turned past 7.
    tried_first: Table,
    /// The headings that a fish tries if none of those is free.
    tried_next: u8,
    /// For the low and for the high half of a set, the lowest heading in it, or [`STUCK`].
    lowest_of_low: Table,
    lowest_of_high: Table,
    /// For each heading, the set that holds only it.
    only: Table,
    /// For each heading, what it adds to a spot. That is a short cut, which holds only if no step wraps round an edge.
    spot_steps: Option<Table>,
    fish_keep_turn: bool,
    pub(super) shark_over_empty: bool,
    pub(super) shark_over_fish: bool,
    pub(super) longest_line: usize,
}

impl Lookups {
    /// The tables for `rules`, unless the kernel cannot play by them.
    pub(super) fn new(rules: &Rules, tables: &Tables) -> Option<Self> {
        // A new switch stops this from compiling, since the kernel would play on as if it were not there. Can the switch
        // change where a fish swims, or which fish the shark can reach? If not, list it with the first group. If so, bind it
        // and return `None` unless it has its default: states then swim one at a time.
        let Rules {
            // These matter only before the swim and after it.
            start: _,
            fish_order: _,
            shark_takes_direction: _,
            score: _,
            // These are played through `Axis` and `Tables::longest_line`.
            fish_avoid_shark: _,
            shark_reach: _,
            // These are decided here.
            edges,
            fish_turn,
            fish_keep_turn,
            fish_enter_empty,
            fish_swap,
            shark_over_empty,
            shark_over_fish,
        } = *rules;
        // A fish that cares what a cell holds would have to compare each of its neighbours with every other fish.
        if !fish_enter_empty || !fish_swap || tables.longest_line > LONGEST_LINE {
            return None;
        }

        let only: Table = from_fn(|heading| 1 << (heading % 8));
        let (tried_first, tried_next) = match fish_turn {
            FishTurn::Never => (only, 0),
            FishTurn::CounterClockwise | FishTurn::Clockwise => (from_fn(|heading| 0xFF << (heading % 8)), 0xFF),
        };
        let lowest = |set: usize| if set == 0 { STUCK } else { set.trailing_zeros() as u8 };
        let spot_step = |heading: usize| {
            let offset = tables.direction(Heading::new(heading as u8)).offset();
            (16 * offset.down + offset.right) as u8
        };
        Some(Lookups {
            rows: Axis::new(rules, tables, tables.rows, |offset| offset.down),
            cols: Axis::new(rules, tables, tables.cols, |offset| offset.right),
            tried_first,
            tried_next,
            lowest_of_low: from_fn(lowest),
            lowest_of_high: from_fn(|half| lowest(half << 4)),
            only,
            spot_steps: match edges {
                Edges::Wall => Some(from_fn(spot_step)),
                Edges::Wrap => None,
            },
            fish_keep_turn,
            shark_over_empty,
            shark_over_fish,
            longest_line: tables.longest_line,
        })
    }

    /// Turns the fish at `from` until they find a free cell. No heading leads from `Spot::NOWHERE` into the board, so
    /// the padding of a lane that has fewer fish stays as it is.
    #[inline(always)]
    pub(super) fn land<S: Simd>(&self, from: S::u8s, heading: S::u8s, shark: Cells<S>) -> Landings<S> {
        let at = Cells::<S>::of(from);
        let blocked = self.rows.towards::<S>(shark.row, at.row) & self.cols.towards::<S>(shark.col, at.col);
        let free = self.inside(at) & !blocked;

        let first = free & look_up::<S>(self.tried_first, heading);
        let found = first.simd_eq(0).select(free & self.tried_next, first);
        let turned = look_up::<S>(self.lowest_of_low, found & 15).min(look_up::<S>(self.lowest_of_high, found >> 4));

        let ahead = match self.spot_steps {
            Some(steps) => from + look_up::<S>(steps, turned),
            None => self.advance(at, turned).spots(),
        };
        let stuck = found.simd_eq(0);
        Landings {
            to: stuck.select(from, ahead),
            heading: if self.fish_keep_turn { stuck.select(heading, turned) } else { heading },
        }
    }

    /// The lanes in which a step from `at` would leave the board.
    #[inline(always)]
    pub(super) fn faces_wall<S: Simd>(&self, at: Cells<S>, heading: S::u8s) -> S::mask8s {
        (self.inside(at) & look_up::<S>(self.only, heading)).simd_eq(0)
    }

    /// The cells that are one step from `at`.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(&self, at: Cells<S>, heading: S::u8s) -> Cells<S> {
        Cells { row: self.rows.advance::<S>(at.row, heading), col: self.cols.advance::<S>(at.col, heading) }
    }

    /// The headings that lead from `at` to a cell of the board.
    #[inline(always)]
    fn inside<S: Simd>(&self, at: Cells<S>) -> S::u8s {
        look_up::<S>(self.rows.inside, at.row) & look_up::<S>(self.cols.inside, at.col)
    }
}
