//! Playing a whole game in place, always taking the first move.

use super::bitboard::{Bitboard, Bits, any};
use super::pond::{Diet, LARGER_THAN_ANY_FISH, Pond, Spot};
use super::queue::{QueueSearch, Sighting};
use crate::games::baby::plain::{Range, Shark};
use crate::games::baby::rules::TieBreak;
use std::array::from_fn;
use std::ops::ControlFlow;

/// The shark at the start, or just after a meal.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) spot: Spot,
    /// The seconds since the start.
    pub(crate) time: u32,
}

/// The start, and then every meal of a shark that always takes the first move.
pub(crate) fn play_through(pond: &Pond) -> Vec<Arrival> {
    if let Some(finder) = BitboardFinder::<1>::new(pond) {
        play_with(pond, finder)
    } else if let Some(finder) = BitboardFinder::<8>::new(pond) {
        play_with(pond, finder)
    } else {
        play_with(pond, QueueSearch::default())
    }
}

#[inline]
fn play_with(pond: &Pond, mut finder: impl Finder) -> Vec<Arrival> {
    let ties_go_in_reading_order = matches!(pond.rules.tie_break, TieBreak::TopLeft | TieBreak::FirstFound);
    let mut contents = pond.contents.clone();
    let mut shark = Shark::newborn(&pond.rules);
    let mut diet = pond.diet(shark.size);
    let mut last = Arrival { spot: pond.start, time: 0 };
    let mut arrivals = Vec::with_capacity(pond.rows * pond.cols + 1);
    loop {
        arrivals.push(last);
        // On a crowded board most meals are one step away, and need no search.
        let meal = match pond.around(last.spot).find(|&spot| diet.eats(contents[spot as usize])) {
            Some(spot) if ties_go_in_reading_order => Some(Sighting { spot, distance: 1 }),
            _ => finder.nearest(pond, &contents, &arrivals, diet),
        };
        let Some(Sighting { spot, distance }) = meal else { return arrivals };
        contents[spot as usize] = 0;
        last = Arrival { spot, time: last.time + distance };

        let size_before = shark.size;
        shark.count_meal(&pond.rules);
        if shark.size != size_before && size_before < LARGER_THAN_ANY_FISH {
            diet = pond.diet(shark.size);
        }
    }
}

/// A way to find the nearest meal that wins the tie, given what the spots hold now and the arrivals so far.
trait Finder {
    fn nearest(&mut self, pond: &Pond, contents: &[u8], arrivals: &[Arrival], diet: Diet) -> Option<Sighting>;
}

impl Finder for QueueSearch {
    #[inline]
    fn nearest(&mut self, pond: &Pond, contents: &[u8], arrivals: &[Arrival], diet: Diet) -> Option<Sighting> {
        let from = arrivals.last()?.spot;
        self.find(pond, from, diet, Range::Nearest, |spot| contents[spot as usize]).first().copied()
    }
}

/// Bitboards that catch up with the game only when they are asked.
struct BitboardFinder<const W: usize> {
    board: Bitboard<W>,
    /// The diet that `open` and `edible` are for.
    diet: Option<Diet>,
    open: Bits<W>,
    edible: Bits<W>,
    eaten: Bits<W>,
    /// How many arrivals `eaten` accounts for. The first is the start, which is no meal.
    known: usize,
}

impl<const W: usize> BitboardFinder<W> {
    #[inline]
    fn new(pond: &Pond) -> Option<Self> {
        let board = Bitboard::new(pond)?;
        Some(BitboardFinder { board, diet: None, open: [0; W], edible: [0; W], eaten: [0; W], known: 1 })
    }
}

impl<const W: usize> Finder for BitboardFinder<W> {
    #[inline]
    fn nearest(&mut self, pond: &Pond, _: &[u8], arrivals: &[Arrival], diet: Diet) -> Option<Sighting> {
        let board = &self.board;
        if self.diet != Some(diet) {
            self.diet = Some(diet);
            self.open = board.open(diet);
            self.edible = board.edible(diet);
        }
        for meal in &arrivals[self.known..] {
            let place = board.place(pond.cell(meal.spot));
            self.eaten[place.word] |= 1 << place.bit;
        }
        self.known = arrivals.len();

        let prey = from_fn(|word| self.edible[word] & !self.eaten[word]);
        if !any(&prey) {
            return None;
        }
        let from = board.place(pond.cell(arrivals.last()?.spot));
        let mut winner = None;
        let mut lowest_rank = u32::MAX;
        board.search(from, &self.open, &prey, |tied, distance| {
            board.for_each_spot(tied, |spot| {
                let rank = pond.tie_rank(spot);
                if rank < lowest_rank {
                    lowest_rank = rank;
                    winner = Some(Sighting { spot, distance });
                }
            });
            ControlFlow::Break(())
        });
        winner
    }
}
