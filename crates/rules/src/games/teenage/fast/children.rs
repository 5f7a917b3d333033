//! Building the children of a group of states that have swum.

use crate::games::teenage::moves::packed::{PackedFish, Rank};
use crate::games::teenage::moves::state::{self, AnyState, RUN, State, SwumFish};
use crate::games::teenage::moves::swim::Prey;
use crate::games::teenage::moves::tables::Tables;
use crate::games::teenage::vector::{GROUP, Unit};
use crate::model::game::Value;
#[cfg(target_arch = "x86_64")]
use fearless_simd::{i16x16, prelude::*, u8x32};

/// What the children of a group are made from.
pub(super) struct Children<'a> {
    pub(super) parents: &'a [&'a AnyState; GROUP],
    /// The number by which the search knows each parent.
    pub(super) indices: &'a [usize; GROUP],
    /// The fish of each parent after their swim.
    pub(super) swum: &'a [SwumFish],
    /// No parent has more fish.
    pub(super) most_fish: usize,
    /// Every meal, in the order of the parents and nearest first.
    pub(super) prey: &'a [Prey],
    pub(super) tables: &'a Tables,
}

impl Children<'_> {
    /// Emits each child with its parent's index and the worth of its meal.
    ///
    /// A search spends as long on this as on the swim, so it is compiled again for each unit that has wider vectors than
    /// every build does, with `emit` inlined.
    #[inline]
    pub(super) fn emit<const N: usize>(self, unit: Option<Unit>, emit: &mut impl FnMut(usize, State<N>, Value)) {
        match unit {
            #[cfg(target_arch = "x86_64")]
            Some(Unit::Avx2(simd)) => self.emit_in_wide_vectors(simd, emit),
            #[cfg(target_arch = "x86_64")]
            Some(Unit::Avx512(simd)) => self.emit_in_wide_vectors(simd, emit),
            _ => self.emit_with(state::close_up, emit),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    fn emit_in_wide_vectors<S: Simd, const N: usize>(self, simd: S, emit: &mut impl FnMut(usize, State<N>, Value)) {
        simd.vectorize(
            #[inline(always)]
            move || {
                self.emit_with(
                    #[inline(always)]
                    |swum, first, eaten| close_up(simd, swum, first, eaten),
                    emit,
                );
            },
        );
    }

    #[inline(always)]
    fn emit_with<const N: usize>(
        self,
        close_up: impl Fn(&SwumFish, usize, Rank) -> [PackedFish; RUN] + Copy,
        emit: &mut impl FnMut(usize, State<N>, Value),
    ) {
        let Children { parents, indices, swum, most_fish, prey, tables } = self;
        for &Prey { lane, rank } in prey {
            let lane = usize::from(lane) % GROUP;
            let (child, worth) = parents[lane].after_eating(&swum[lane], most_fish, rank, tables, close_up);
            emit(indices[lane], child, worth);
        }
    }
}

/// What [`state::close_up`] does, in one vector.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn close_up<S: Simd>(simd: S, swum: &SwumFish, first: usize, eaten: Rank) -> [PackedFish; RUN] {
    let same: i16x16<S> = u8x32::from_slice(simd, swum.0[first..][..RUN].as_flattened()).bitcast();
    let next: i16x16<S> = u8x32::from_slice(simd, swum.0[first + 1..][..RUN].as_flattened()).bitcast();
    let ranks = i16x16::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) + first as i16;
    bytemuck::cast(ranks.simd_lt(i16::from(eaten.0)).select(same, next).to_array())
}
