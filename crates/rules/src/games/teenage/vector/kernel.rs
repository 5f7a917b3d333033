//! The swim and the shark's look ahead, for a state in each lane.

use super::lookups::{Cells, LONGEST_LINE, Lookups};
use super::transpose::{self, BLOCK};
use super::unit::{Unit, VectorWork};
use crate::games::teenage::moves::packed::{Heading, NO_FISH, PackedFish, Rank, Spot};
use crate::games::teenage::moves::state::{AnyState, RUN, SwumFish};
use crate::games::teenage::moves::swim::Prey;
use crate::games::teenage::moves::tables::Tables;
use crate::games::teenage::rules::Rules;
use crate::model::grid::bits;
use fearless_simd::prelude::*;

/// The most states that swim together, which is the lanes of the widest unit.
pub(crate) const GROUP: usize = 64;
/// The most fish that a state has.
const MOST_FISH: usize = 224;
/// How many fish of each state one block holds.
const BLOCK_FISH: usize = BLOCK / size_of::<PackedFish>();
/// How many fish step before the others are told of their swaps, so that those are loaded and stored less often.
const STEPS_AT_ONCE: usize = 4;

/// The kernel for one game on one processor.
pub(crate) struct Kernel {
    lookups: Lookups,
    /// The units that it may use, the narrowest first. There is at least one.
    units: Vec<Unit>,
}

/// The kernel's working memory.
#[repr(C, align(64))]
pub(crate) struct Workspace {
    /// For each rank, a vector of spots and then a vector of the bytes that hold the headings.
    fish: [u8; MOST_FISH * 2 * GROUP],
    /// For each distance along the shark's line, the rank of the fish there in each lane.
    line: [[u8; GROUP]; LONGEST_LINE],
    prey: PreyList,
}

/// The meals of a group. There is room for the most that it can have, so that listing one needs no check.
struct PreyList {
    all: [Prey; GROUP * LONGEST_LINE],
    count: usize,
}

impl Workspace {
    pub(crate) fn new() -> Box<Self> {
        let prey = PreyList { all: [Prey { lane: 0, rank: Rank::NOBODY }; _], count: 0 };
        Box::new(Workspace { fish: [0; _], line: [[0; _]; _], prey })
    }
}

impl Kernel {
    /// The kernel that uses these units, unless there are none or it cannot play by `rules`.
    pub(crate) fn new(rules: &Rules, tables: &Tables, units: Vec<Unit>) -> Option<Self> {
        if units.is_empty() {
            return None;
        }
        Some(Kernel { lookups: Lookups::new(rules, tables)?, units })
    }

    /// The widest unit that it may use.
    pub(crate) fn widest(&self) -> Unit {
        self.units[self.units.len() - 1]
    }

    /// Swims the fish of each state into its place in `swum`, and gives what each shark can then eat, in the order
    /// of the states and nearest first. No state has more than `most_fish`, and `swum` is padded as if all had so many.
    pub(crate) fn swim_and_look<'a>(
        &self,
        states: &[&AnyState],
        most_fish: usize,
        workspace: &'a mut Workspace,
        swum: &mut [SwumFish],
    ) -> &'a [Prey] {
        workspace.prey.count = 0;
        // Lanes cost the same however few are in use, so a small group takes a narrow unit.
        let unit = self.units.iter().copied().find(|unit| unit.lanes() >= states.len()).unwrap_or(self.widest());
        for first_lane in (0..states.len()).step_by(unit.lanes()) {
            let lanes = first_lane..states.len().min(first_lane + unit.lanes());
            let states = &states[lanes.clone()];
            let swum = &mut swum[lanes];
            unit.run(Pass { lookups: &self.lookups, states, first_lane, most_fish, workspace, swum });
        }
        &workspace.prey.all[..workspace.prey.count]
    }
}

/// The work on as many states as one vector holds.
struct Pass<'a> {
    lookups: &'a Lookups,
    states: &'a [&'a AnyState],
    /// The place of the first of `states` in their group.
    first_lane: usize,
    most_fish: usize,
    workspace: &'a mut Workspace,
    swum: &'a mut [SwumFish],
}

/// The shark of each lane.
#[derive(Clone, Copy)]
struct Sharks<S: Simd> {
    spot: S::u8s,
    facing: S::u8s,
}

impl VectorWork for Pass<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Pass { lookups, states, first_lane, most_fish, workspace, swum } = self;
        let Workspace { fish, line, prey } = workspace;
        let bytes_of_rank = 2 * S::u8s::LEN;
        let blocks = &mut fish[..most_fish.next_multiple_of(BLOCK_FISH) * bytes_of_rank];

        let sharks = gather(simd, states, blocks);
        let living = &mut blocks[..most_fish.next_multiple_of(STEPS_AT_ONCE) * bytes_of_rank];
        swim(simd, lookups, living, sharks);
        let meals = look_ahead(simd, lookups, living, sharks, line);
        scatter(simd, blocks, swum);
        if lookups.longest_line <= 8 {
            list::<S, 8>(&[meals.near], line, first_lane, prey);
        } else {
            list::<S, 16>(&<[_; 2]>::from(meals.near.interleave(meals.far)), line, first_lane, prey);
        }
    }
}

/// Fills `blocks` with the fish of `states`, as vectors. A spare lane keeps any bytes, and has its shark nowhere.
#[inline(always)]
fn gather<S: Simd>(simd: S, states: &[&AnyState], blocks: &mut [u8]) -> Sharks<S> {
    let lanes = S::u8s::LEN;
    let mut spots = [Spot::NOWHERE.0; GROUP];
    let mut facings = [0; GROUP];
    for (lane, state) in states.iter().enumerate().take(lanes) {
        spots[lane] = state.shark.0;
        facings[lane] = state.facing.byte();
        let (pieces, _) = state.fish.as_flattened().as_chunks::<BLOCK>();
        for (block, piece) in blocks.chunks_exact_mut(BLOCK * lanes).zip(pieces) {
            block[lane * BLOCK..][..BLOCK].copy_from_slice(piece);
        }
    }
    for block in blocks.chunks_exact_mut(BLOCK * lanes) {
        transpose::to_vectors(simd, block);
    }
    Sharks { spot: S::u8s::from_slice(simd, &spots[..lanes]), facing: S::u8s::from_slice(simd, &facings[..lanes]) }
}

/// The reverse of [`gather`].
#[inline(always)]
fn scatter<S: Simd>(simd: S, blocks: &mut [u8], swum: &mut [SwumFish]) {
    let lanes = S::u8s::LEN;
    for block in blocks.chunks_exact_mut(BLOCK * lanes) {
        transpose::to_lanes(simd, block);
    }
    let ranks = blocks.len() / (2 * lanes);
    for (lane, SwumFish(fish)) in swum.iter_mut().enumerate().take(lanes) {
        let (pieces, _) = fish.as_flattened_mut().as_chunks_mut::<BLOCK>();
        for (block, piece) in blocks.chunks_exact(BLOCK * lanes).zip(pieces) {
            piece.copy_from_slice(&block[lane * BLOCK..][..BLOCK]);
        }
        fish[ranks..][..RUN].copy_from_slice(&[NO_FISH; RUN]);
    }
}

/// Gives every fish its turn.
#[inline(always)]
fn swim<S: Simd>(simd: S, lookups: &Lookups, fish: &mut [u8], sharks: Sharks<S>) {
    let lanes = S::u8s::LEN;
    let shark = Cells::<S>::of(sharks.spot);
    let bytes_at_once = STEPS_AT_ONCE * 2 * lanes;
    for first in (0..fish.len()).step_by(bytes_at_once) {
        // A few fish step in registers, and swap only among themselves.
        let stepping = &mut fish[first..][..bytes_at_once];
        let mut spots = [sharks.spot; STEPS_AT_ONCE];
        for (index, spot) in spots.iter_mut().enumerate() {
            *spot = S::u8s::from_slice(simd, &stepping[2 * index * lanes..][..lanes]);
        }
        let mut swaps = [Swap::<S> { from: sharks.spot, to: sharks.spot }; STEPS_AT_ONCE];
        for (index, swap) in swaps.iter_mut().enumerate() {
            let with_heading = &mut stepping[(2 * index + 1) * lanes..][..lanes];
            let bytes = S::u8s::from_slice(simd, with_heading);
            let landings = lookups.land(spots[index], bytes & Heading::BITS, shark);
            (bytes & !Heading::BITS | landings.heading).store_slice(with_heading);
            *swap = Swap { from: spots[index], to: landings.to };
            for spot in &mut spots {
                *spot = swap.displace(*spot);
            }
            spots[index] = landings.to;
        }

        // Then every other fish is displaced by the same steps, in the same order.
        for other in fish.chunks_exact_mut(2 * lanes) {
            let mut spot = S::u8s::from_slice(simd, &other[..lanes]);
            for swap in &swaps {
                spot = swap.displace(spot);
            }
            spot.store_slice(&mut other[..lanes]);
        }
        let stepped = &mut fish[first..][..bytes_at_once];
        for (index, spot) in spots.iter().enumerate() {
            spot.store_slice(&mut stepped[2 * index * lanes..][..lanes]);
        }
    }
}

/// The step of one fish in each lane.
#[derive(Clone, Copy)]
struct Swap<S: Simd> {
    from: S::u8s,
    to: S::u8s,
}

impl<S: Simd> Swap<S> {
    /// Where the step leaves another fish that was at `spot`.
    #[inline(always)]
    fn displace(&self, spot: S::u8s) -> S::u8s {
        spot.simd_eq(self.to).select(self.from, spot)
    }
}

/// For each lane, a bit for each distance at which its shark can eat.
struct Meals<S: Simd> {
    /// The first eight cells of the line.
    near: S::u8s,
    /// The next eight.
    far: S::u8s,
}

/// Follows each shark's line, and notes the ranks on it in `line`.
#[inline(always)]
fn look_ahead<S: Simd>(
    simd: S,
    lookups: &Lookups,
    fish: &[u8],
    sharks: Sharks<S>,
    line: &mut [[u8; GROUP]; LONGEST_LINE],
) -> Meals<S> {
    let lanes = S::u8s::LEN;
    let mut near_meals = S::u8s::splat(simd, 0);
    let mut far_meals = S::u8s::splat(simd, 0);
    let mut ended = S::mask8s::splat(simd, false);
    let mut at = Cells::<S>::of(sharks.spot);
    for (distance, occupants) in line[..lookups.longest_line].iter_mut().enumerate() {
        ended |= lookups.faces_wall(at, sharks.facing);
        at = lookups.advance(at, sharks.facing);
        ended |= at.spots().simd_eq(sharks.spot);
        if ended.all_true() {
            break;
        }
        let occupant = occupant(simd, fish, at.spots());
        occupant.store_slice(&mut occupants[..lanes]);
        let is_empty = occupant.simd_eq(Rank::NOBODY.0);
        let meals = if distance < 8 { &mut near_meals } else { &mut far_meals };
        *meals = (ended | is_empty).select(*meals, *meals | 1 << (distance % 8));
        if !lookups.shark_over_empty {
            ended |= is_empty;
        }
        if !lookups.shark_over_fish {
            ended |= !is_empty;
        }
    }
    Meals { near: near_meals, far: far_meals }
}

/// The rank of the fish that is at `spot` in each lane, or [`Rank::NOBODY`].
#[inline(always)]
fn occupant<S: Simd>(simd: S, fish: &[u8], spot: S::u8s) -> S::u8s {
    let lanes = S::u8s::LEN;
    let mut found = S::u8s::splat(simd, Rank::NOBODY.0);
    let mut rank = S::u8s::splat(simd, 0);
    for bytes in fish.chunks_exact(2 * lanes) {
        found = S::u8s::from_slice(simd, &bytes[..lanes]).simd_eq(spot).select(rank, found);
        rank += S::u8s::splat(simd, 1);
    }
    found
}

/// Adds the fish that the bits of `meals` stand for to `prey`. Each lane in turn has `BITS` of them.
#[inline(always)]
fn list<S: Simd, const BITS: usize>(
    meals: &[S::u8s],
    line: &[[u8; GROUP]; LONGEST_LINE],
    first_lane: usize,
    prey: &mut PreyList,
) {
    let mut count = prey.count;
    let mut first_bit = 0;
    for vector in meals {
        // A word holds several lanes. A loop for each lane would be mispredicted about once a lane.
        for &word in vector.as_slice().as_chunks().0 {
            for bit in bits(u64::from_le_bytes(word)) {
                let lane = (first_bit + bit) / BITS % GROUP;
                let rank = Rank(line[bit % BITS][lane]);
                prey.all[count % prey.all.len()] = Prey { lane: (first_lane + lane) as u8, rank };
                count += 1;
            }
            first_bit += 64;
        }
    }
    prey.count = count;
}
