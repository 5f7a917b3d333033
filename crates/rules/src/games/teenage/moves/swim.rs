//! The fish's swim and the shark's look ahead, for one compact state.

use super::packed::{FishBytes, Heading, PackedFish, Rank, Spot};
use super::state::{StateOf, SwumFish};
use super::tables::{Landing, Tables};
use std::hint::select_unpredictable;

/// A fish that the shark of one state in a group can eat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prey {
    /// The state's place in the group.
    pub(crate) lane: u8,
    pub(crate) rank: Rank,
}

/// Swims the fish of `state` into `swum`, and puts the ranks of those that the shark can then eat into `prey`, nearest
/// first. Gives how many those are.
///
/// It is inlined, so that a search copies the fish straight from its node, and not by way of the stack.
#[inline(always)]
pub(crate) fn swim_and_look<List: AsRef<[PackedFish]> + ?Sized>(
    state: &StateOf<List>,
    tables: &Tables,
    swum: &mut SwumFish,
    prey: &mut [Rank; 256],
) -> usize {
    let fish = state.fish.as_ref();
    swum.0[..fish.len()].copy_from_slice(fish);
    let count = state.count();
    let mut water = Water { fish: swum, occupants: [Rank::NOBODY; 256] };
    for rank in (0..count).map(Rank) {
        water.occupants[water.spot(rank).index()] = rank;
    }
    let avoided = if tables.fish_avoid_shark { state.shark } else { Spot::NOWHERE };
    if tables.landings_suffice() {
        water.swim_by_landings(count, avoided, tables);
    } else {
        water.swim_looking_around(count, avoided, tables);
    }
    water.look_ahead(state.shark, state.facing, tables, prey)
}

/// A state while its fish swim. Any byte is a valid index here, so a step needs no bounds check, and a step into an empty
/// cell is simply a swap with [`Rank::NOBODY`].
struct Water<'a> {
    fish: &'a mut SwumFish,
    /// The rank of the fish at each spot.
    occupants: [Rank; 256],
}

/// A fish that is about to take its step.
#[derive(Clone, Copy)]
struct Swimmer {
    /// The index of its [`Spot`]. An x86 processor has no conditional move for a single byte.
    spot: usize,
    heading: Heading,
}

impl Water<'_> {
    /// The swim where nothing blocks a fish but walls and the spot `avoided`.
    fn swim_by_landings(&mut self, count: u8, avoided: Spot, tables: &Tables) {
        // Each fish is read two steps early, and corrected in a register if a step displaces it. A read that waited for
        // the step before it to be stored would double the time of a step. No step turns another fish, but an Intel
        // processor waits for the heading all the same.
        let mut current = self.swimmer(0);
        let mut next = self.swimmer(1);
        for rank in (0..count).map(Rank) {
            let after_next = self.swimmer(rank.index() + 2);
            let from = Spot(current.spot as u8);
            let landing = tables.landing(from, current.heading, avoided);
            self.step(rank, from, landing);
            let corrected = |other: Swimmer| {
                let spot = select_unpredictable(other.spot == landing.to.index(), current.spot, other.spot);
                Swimmer { spot, ..other }
            };
            (current, next) = (corrected(next), corrected(after_next));
        }
    }

    /// The swim where a fish cares whether a cell holds another.
    fn swim_looking_around(&mut self, count: u8, avoided: Spot, tables: &Tables) {
        for rank in (0..count).map(Rank) {
            let fish = self.fish.0[rank.index()];
            let landing = tables.find_landing(fish.spot(), fish.heading(), |to| {
                let is_empty = self.occupants[to.index()] == Rank::NOBODY;
                let may_enter = if is_empty { tables.fish_enter_empty } else { tables.fish_swap };
                may_enter && to != avoided
            });
            self.step(rank, fish.spot(), landing);
        }
    }

    /// Moves a fish. Whatever was at its landing goes to where it came from.
    fn step(&mut self, rank: Rank, from: Spot, landing: Landing) {
        let displaced = self.occupants[landing.to.index()];
        self.occupants[from.index()] = displaced;
        self.occupants[landing.to.index()] = rank;
        self.fish.0[displaced.index()].move_to(from);
        self.fish.0[rank.index()].move_to(landing.to);
        self.fish.0[rank.index()].flip_heading(landing.turn);
    }

    /// Follows the shark's line, lists the fish that it can eat, and gives how many they are.
    fn look_ahead(&self, shark: Spot, facing: Heading, tables: &Tables, prey: &mut [Rank; 256]) -> usize {
        let passes_everything = tables.shark_over_fish && tables.shark_over_empty;
        let mut count = 0u8;
        let mut spot = shark;
        for _ in 0..tables.longest_line {
            spot = tables.ahead(spot, facing);
            if spot == Spot::NOWHERE || spot == shark {
                break;
            }
            // No processor can predict which cells hold a fish. So every cell is written, and an empty one overwritten.
            let occupant = self.occupants[spot.index()];
            let is_fish = occupant != Rank::NOBODY;
            prey[usize::from(count)] = occupant;
            count += u8::from(is_fish);
            if !passes_everything && !(if is_fish { tables.shark_over_fish } else { tables.shark_over_empty }) {
                break;
            }
        }
        count.into()
    }

    fn spot(&self, rank: Rank) -> Spot {
        self.fish.0[rank.index()].spot()
    }

    /// The fish at `index` of the list, which may lie past the last rank.
    fn swimmer(&self, index: usize) -> Swimmer {
        let fish = self.fish.0[index];
        Swimmer { spot: fish.spot().index(), heading: fish.heading() }
    }
}
