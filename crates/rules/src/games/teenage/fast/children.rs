//! Building the children of a group of states that have swum.

use crate::games::lanes::baseline;
use crate::games::teenage::moves::state::{AnyState, State, SwumFish};
use crate::games::teenage::moves::swim::Prey;
use crate::games::teenage::moves::tables::Tables;
use crate::games::teenage::vector::{GROUP, Unit};
use crate::model::game::Value;
use fearless_simd::Simd;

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
            Some(Unit::Avx2(simd)) => simd.vectorize(
                #[inline(always)]
                move || self.emit_with(simd, emit),
            ),
            #[cfg(target_arch = "x86_64")]
            Some(Unit::Avx512(simd)) => simd.vectorize(
                #[inline(always)]
                move || self.emit_with(simd, emit),
            ),
            _ => self.emit_with(baseline(), emit),
        }
    }

    #[inline(always)]
    fn emit_with<const N: usize>(self, simd: impl Simd, emit: &mut impl FnMut(usize, State<N>, Value)) {
        let Children { parents, indices, swum, most_fish, prey, tables } = self;
        for &Prey { lane, rank } in prey {
            let lane = usize::from(lane) % GROUP;
            let (child, worth) = parents[lane].after_eating(&swum[lane], most_fish, rank, tables, simd);
            emit(indices[lane], child, worth);
        }
    }
}
