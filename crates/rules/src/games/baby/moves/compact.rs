//! The compact state, which is only the fish eaten and the last of them, and how to find its moves.
//!
//! The shark's size follows from the number of meals, and the board from which fish they were.

use super::bitboard::{Bitboard, Bits, Place, any};
use super::fish_set::{self, Fish};
use super::pond::{Diet, LARGER_THAN_ANY_FISH, Pond, Spot};
use super::queue::QueueSearch;
use crate::games::baby::board::Board;
use crate::games::baby::picture::View;
use crate::games::baby::plain::Range;
use crate::games::baby::rules::{Choice, Rules};
use crate::model::grid::{Cell, bits};
use std::array::from_fn;
use std::ops::ControlFlow;

/// Whether the compact state is enough under `rules`.
///
/// For a new switch, decide whether the fish eaten and the last of them still tell everything: the shark's size must
/// follow from the number of meals alone, and fish must neither move nor come back. As for the line, a switch that only
/// changes the plain `Shark` is safe if nothing changes from size 10 on, and a fish that was edible stays edible.
fn accepts(rules: &Rules) -> bool {
    let Rules {
        choice,
        tie_break: _,
        start_size: _,
        max_size: _,
        growth_count: _,
        eat_equal: _,
        pass_equal: _,
        pass_larger: _,
        start_cell: _,
        neighbours: _,
    } = *rules;
    match choice {
        Choice::AnyNearest | Choice::Any => true,
        Choice::Nearest => false,
    }
}

/// A compact state, however its set of fish is stored.
#[derive(Clone, Copy)]
pub(crate) struct StateRef<'a> {
    pub(crate) eaten: &'a [u64],
    /// The last fish eaten. At the start it is the number of fish.
    pub(crate) at: u32,
    pub(crate) meals: u32,
}

/// A fish that the shark can eat next.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) fish: u32,
    pub(crate) distance: u32,
}

/// A board with its fish numbered, which finds the moves of compact states.
pub(crate) struct Compact {
    pub(crate) pond: Pond,
    /// The spot of each fish, and last that of the start.
    pub(crate) spots: Vec<Spot>,
    /// The fish that began in each spot.
    fish_at: Vec<u32>,
    /// The shark's size after each number of meals.
    sizes: Vec<i64>,
    /// What holds for a shark of each size, up to the one that eats everything.
    stages: Vec<Stage>,
    /// How far away a move may be.
    pub(crate) range: Range,
    finder: Finder,
}

/// What holds for every shark of one size.
pub(crate) struct Stage {
    pub(crate) diet: Diet,
    /// The set of fish that it can eat.
    pub(crate) edible: Box<[u64]>,
}

/// The fastest way to find moves that fits the board and the rules.
enum Finder {
    OneWord(Box<BitboardFinder<1>>),
    EightWords(Box<BitboardFinder<8>>),
    Queue,
}

/// The working memory for finding moves.
#[derive(Default)]
pub(crate) struct Scratch {
    queue: QueueSearch,
    targets: Vec<Target>,
}

impl Compact {
    /// Gives nothing if it declines the rules.
    pub(crate) fn new(board: &Board, rules: &Rules) -> Option<Self> {
        if !accepts(rules) {
            return None;
        }
        let pond = Pond::new(board, rules);
        let mut spots: Vec<Spot> = pond.fish().collect();
        spots.sort_by_key(|&spot| pond.tie_rank(spot));
        let count = spots.len();
        let mut fish_at = vec![0; pond.contents.len()];
        for (fish, &spot) in spots.iter().enumerate() {
            fish_at[spot as usize] = fish as u32;
        }
        let mut stages = Vec::new();
        for size in 0..=LARGER_THAN_ANY_FISH {
            let diet = pond.diet(size);
            let edible = (0..count).filter(|&fish| diet.eats(pond.contents[spots[fish] as usize]));
            stages.push(Stage { diet, edible: fish_set::set_of(count, edible) });
        }
        spots.push(pond.start);

        let finder = if let Some(finder) = BitboardFinder::new(&pond, &spots, &stages) {
            Finder::OneWord(finder)
        } else if let Some(finder) = BitboardFinder::new(&pond, &spots, &stages) {
            Finder::EightWords(finder)
        } else {
            Finder::Queue
        };
        let sizes = pond.sizes(count + 1);
        Some(Compact { pond, spots, fish_at, sizes, stages, range: Range::of(rules.choice), finder })
    }

    #[inline]
    pub(crate) fn fish_count(&self) -> usize {
        self.spots.len() - 1
    }

    /// The fish that began in `spot`, which must have had one.
    pub(crate) fn fish_at(&self, spot: Spot) -> Fish {
        self.fish_at[spot as usize] as Fish
    }

    pub(crate) fn cell_of(&self, fish: u32) -> Cell {
        self.pond.cell(self.spots[fish as Fish])
    }

    /// The shark's size after this many meals.
    pub(crate) fn size(&self, meals: u32) -> i64 {
        self.sizes[meals as usize]
    }

    /// What holds for the shark after this many meals.
    #[inline]
    pub(crate) fn stage(&self, meals: u32) -> &Stage {
        &self.stages[self.stage_index(meals)]
    }

    #[inline]
    fn stage_index(&self, meals: u32) -> usize {
        self.size(meals).min(LARGER_THAN_ANY_FISH) as usize
    }

    /// What `spot` holds in `state`.
    #[inline]
    pub(crate) fn content(&self, state: StateRef, spot: Spot) -> u8 {
        let at_first = self.pond.contents[spot as usize];
        let could_be_gone = self.stage(state.meals).diet.eats(at_first);
        if could_be_gone && fish_set::contains(state.eaten, self.fish_at(spot)) { 0 } else { at_first }
    }

    /// The fish within `range` that the shark can eat next, in move order.
    pub(crate) fn targets<'a>(&self, state: StateRef, range: Range, scratch: &'a mut Scratch) -> &'a [Target] {
        let Scratch { queue, targets } = scratch;
        targets.clear();
        let stage_index = self.stage_index(state.meals);
        let stage = &self.stages[stage_index];
        match &self.finder {
            Finder::OneWord(finder) => finder.find(state, stage_index, &stage.edible, range, targets),
            Finder::EightWords(finder) => finder.find(state, stage_index, &stage.edible, range, targets),
            Finder::Queue => {
                let from = self.spots[state.at as usize];
                for sighting in queue.find(&self.pond, from, stage.diet, range, |spot| self.content(state, spot)) {
                    targets.push(Target { fish: self.fish_at[sighting.spot as usize], distance: sighting.distance });
                }
            }
        }
        targets
    }

    /// The seconds to the nearest edible fish, or 0 if the game is over.
    pub(crate) fn nearest(&self, state: StateRef, scratch: &mut Scratch) -> u32 {
        self.targets(state, Range::Nearest, scratch).first().map_or(0, |target| target.distance)
    }

    pub(in crate::games::baby) fn view<'a>(&'a self, state: StateRef<'a>, scratch: &mut Scratch) -> View<'a> {
        let targets = self.targets(state, self.range, scratch).iter().map(|target| self.cell_of(target.fish));
        let content = move |spot| self.content(state, spot);
        self.pond.view(self.spots[state.at as Fish], self.size(state.meals), content).with_targets(targets)
    }
}

/// Bitboards of `W` words, with tables between their bits and the numbers of the fish.
struct BitboardFinder<const W: usize> {
    board: Bitboard<W>,
    /// The cells that the shark can enter at each stage.
    open: Vec<Bits<W>>,
    /// The place of each fish, and last that of the start.
    places: Vec<Place>,
    /// The fish at each bit of each word.
    fish_at: [[u16; 64]; W],
    /// Whether the fish are numbered in the order of their bits, so that a layer needs no sorting.
    in_bit_order: bool,
}

impl<const W: usize> BitboardFinder<W> {
    fn new(pond: &Pond, spots: &[Spot], stages: &[Stage]) -> Option<Box<Self>> {
        let board = Bitboard::new(pond)?;
        let open = stages.iter().map(|stage| board.open(stage.diet)).collect();
        let places: Vec<Place> = spots.iter().map(|&spot| board.place(pond.cell(spot))).collect();
        let places_of_fish = &places[..places.len() - 1];
        let mut fish_at = [[0; 64]; W];
        for (fish, place) in places_of_fish.iter().enumerate() {
            fish_at[place.word][place.bit] = fish as u16;
        }
        let in_bit_order = places_of_fish.is_sorted();
        Some(Box::new(BitboardFinder { board, open, places, fish_at, in_bit_order }))
    }

    /// Adds the moves of `state` to `targets`. `edible` is the set of fish that a shark at this `stage` can eat.
    #[inline]
    fn find(&self, state: StateRef, stage: usize, edible: &[u64], range: Range, targets: &mut Vec<Target>) {
        let mut prey = [0; W];
        for (index, (edible, eaten)) in edible.iter().zip(state.eaten).enumerate() {
            for bit in bits(edible & !eaten) {
                let place = self.places[64 * index + bit];
                prey[place.word % W] |= 1 << place.bit;
            }
        }
        let mut unfound = prey;
        self.board.search(self.places[state.at as usize], &self.open[stage], &prey, |meals, distance| {
            let found_before = targets.len();
            for (&meals, fish_at) in meals.iter().zip(&self.fish_at) {
                for bit in bits(meals) {
                    targets.push(Target { fish: fish_at[bit].into(), distance });
                }
            }
            if !self.in_bit_order && targets.len() > found_before + 1 {
                targets[found_before..].sort_unstable_by_key(|target| target.fish);
            }
            unfound = from_fn(|word| unfound[word] ^ meals[word]);
            if range == Range::Everywhere && any(&unfound) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
}
