//! The compact state that searches copy.
//!
//! Fish are listed by [`Rank`], so the eaten leave no gaps. Most of a tree lies where two thirds are eaten, and there only
//! the first few bytes of a state matter.

use super::packed::{FishBytes, Heading, NO_FISH, PackedFish, Rank, Slot, Spot};
use super::tables::Tables;
use crate::games::teenage::board::Fish;
use crate::games::teenage::sea::{Sea, Shark};
use crate::model::game::Value;
use fearless_simd::{i16x16, prelude::*, u8x32};
use std::hash::{Hash, Hasher};

/// The position just after a meal, with room for `N` fish. `N` is a multiple of [`RUN`].
pub(crate) type State<const N: usize> = StateOf<[PackedFish; N]>;

/// A state of any size. Code that takes a reference to this is compiled once for all sizes.
pub(crate) type AnyState = StateOf<[PackedFish]>;

/// How many fish a child copies from its parent at a time.
pub(crate) const RUN: usize = 16;

/// The fish of one state after their swim, by rank. Any rank is an index into it, and [`NO_FISH`] follows the last fish
/// to the end of its [`RUN`] and one further.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct SwumFish(pub(crate) [PackedFish; 256 + RUN]);

impl Default for SwumFish {
    fn default() -> Self {
        SwumFish([NO_FISH; 256 + RUN])
    }
}

/// See [`State`] and [`AnyState`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct StateOf<List: ?Sized> {
    counts: GroupCounts,
    /// What the living fish are worth together.
    pub(crate) worth_left: u16,
    pub(crate) shark: Spot,
    pub(crate) facing: Heading,
    /// The living fish by rank, and then [`NO_FISH`], so that equal positions are equal states.
    pub(crate) fish: List,
}

/// How many fish live in each group of slots and the groups before it, a byte for each group.
///
/// From that follows the group of the fish that has some rank, which is the part of its slot that the fish lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct GroupCounts(u64);

impl GroupCounts {
    /// A 1 in the byte of `group` and in each later one.
    #[inline]
    fn one_in(group: u8) -> u64 {
        0x0101_0101_0101_0101 << (8 * group)
    }

    #[inline]
    fn up_to(self, group: usize) -> u8 {
        (self.0 >> (8 * group)) as u8
    }

    /// The group of the fish that has `rank`, in a state with room for `N` fish.
    #[inline]
    fn group_of<const N: usize>(self, rank: Rank) -> u8 {
        let last_group = N / usize::from(Slot::GROUP);
        (0..last_group).map(|group| u8::from(self.up_to(group) <= rank.0)).sum()
    }
}

impl<List: ?Sized> StateOf<List> {
    /// How many fish live.
    #[inline]
    pub(crate) fn count(&self) -> u8 {
        self.counts.up_to(7)
    }
}

impl<const N: usize> Hash for State<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.counts.0);
        hasher.write_u16(u16::from_le_bytes([self.shark.0, self.facing.byte()]));
        hasher.write(self.fish[..self.count().into()].as_flattened());
    }
}

impl<const N: usize> State<N> {
    /// Packs a sea that has at most `N` fish.
    pub(crate) fn pack(sea: &Sea, tables: &Tables) -> Self {
        let mut state = StateOf {
            counts: GroupCounts(0),
            worth_left: 0,
            shark: Spot::of(sea.shark.cell),
            facing: tables.heading(sea.shark.direction),
            fish: [NO_FISH; N],
        };
        for slot in (0..sea.highest_number()).map(Slot) {
            let Some((fish, cell)) = sea.find(tables.number(slot)) else { continue };
            state.fish[usize::from(state.count())] =
                PackedFish::pack(Spot::of(cell), tables.heading(fish.direction), slot);
            state.counts.0 += GroupCounts::one_in(slot.0 / Slot::GROUP);
            state.worth_left += u16::from(tables.worth(slot));
        }
        state
    }

    /// The same position as the plain rules have it.
    pub(crate) fn unpack(&self, tables: &Tables) -> Sea {
        let shark = Shark { cell: self.shark.cell(), direction: tables.direction(self.facing) };
        let mut sea = Sea::empty(tables.rows, tables.cols, shark);
        for rank in (0..self.count()).map(Rank) {
            let fish = self.fish[rank.index()];
            let number = tables.number(fish.slot_in(self.counts.group_of::<N>(rank)));
            sea.put(Fish { number, direction: tables.direction(fish.heading()) }, fish.spot().cell());
        }
        sea
    }
}

impl<List: ?Sized> StateOf<List> {
    /// The state after the fish have swum and the shark has eaten the one of `rank`, and the worth of that meal.
    ///
    /// `most_fish` is at least the number of fish, and `swum` is padded as if there were so many.
    ///
    /// The child is made of whole vectors, which go straight to wherever the search keeps it, provided that this is
    /// inlined. Copying the parent and changing some bytes would stall the next copy, which costs a third of a search's time.
    #[inline(always)]
    pub(crate) fn after_eating<const N: usize>(
        &self,
        swum: &SwumFish,
        most_fish: usize,
        rank: Rank,
        tables: &Tables,
        simd: impl Simd,
    ) -> (State<N>, Value) {
        let eaten = swum.0[rank.index()];
        let group = self.counts.group_of::<N>(rank);
        let worth = tables.worth(eaten.slot_in(group));
        let mut child = StateOf {
            counts: GroupCounts(self.counts.0 - GroupCounts::one_in(group)),
            worth_left: self.worth_left - u16::from(worth),
            shark: eaten.spot(),
            facing: if tables.shark_takes_direction { eaten.heading() } else { self.facing },
            fish: [[0; 2]; N],
        };
        for run in 0..N / RUN {
            let first = run * RUN;
            let fish = if first < most_fish { close_up(simd, swum, first, rank) } else { [NO_FISH; RUN] };
            child.fish[first..first + RUN].copy_from_slice(&fish);
        }
        (child, worth.into())
    }
}

/// The run of fish that have the ranks from `first` on, once the fish of rank `eaten` is gone.
#[inline(always)]
fn close_up<S: Simd>(simd: S, swum: &SwumFish, first: usize, eaten: Rank) -> [PackedFish; RUN] {
    let same: i16x16<S> = u8x32::from_slice(simd, swum.0[first..][..RUN].as_flattened()).bitcast();
    let next: i16x16<S> = u8x32::from_slice(simd, swum.0[first + 1..][..RUN].as_flattened()).bitcast();
    let ranks = i16x16::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) + first as i16;
    bytemuck::cast(ranks.simd_lt(i16::from(eaten.0)).select(same, next).to_array())
}

#[cfg(test)]
mod tests {
    use super::State;

    #[test]
    fn a_state_takes_two_bytes_a_fish_and_sixteen_more() {
        assert_eq!(size_of::<State<64>>(), 144);
        assert_eq!(size_of::<State<144>>(), 304);
        assert_eq!(size_of::<State<224>>(), 464);
    }
}
