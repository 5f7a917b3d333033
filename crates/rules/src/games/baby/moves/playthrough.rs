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
    if let Some(board) = &Bitboard::<1>::new(pond) {
        play_with(pond, BitboardFinder::new(board))
    } else if let Some(board) = &Bitboard::<8>::new(pond) {
        play_with(pond, BitboardFinder::new(board))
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
        let meal = match pond.first_around(last.spot, |spot| diet.eats(contents[spot as usize])) {
            Some(spot) if ties_go_in_reading_order => Some(Sighting { spot, distance: 1 }),
            _ => finder.nearest(pond, &contents, last.spot, diet),
        };
        let Some(Sighting { spot, distance }) = meal else { return arrivals };
        contents[spot as usize] = 0;
        finder.note_meal(pond, spot);
        last = Arrival { spot, time: last.time + distance };

        let size_before = shark.size;
        shark.count_meal(&pond.rules);
        if shark.size != size_before && size_before < LARGER_THAN_ANY_FISH {
            diet = pond.diet(shark.size);
        }
    }
}

/// A way to find the next meal.
trait Finder {
    /// The nearest meal that wins the tie, given the `contents` that the spots have now.
    fn nearest(&mut self, pond: &Pond, contents: &[u8], from: Spot, diet: Diet) -> Option<Sighting>;

    /// Hears that the fish in a spot is eaten, for a finder that does not read `contents`.
    fn note_meal(&mut self, _pond: &Pond, _spot: Spot) {}
}

impl Finder for QueueSearch {
    #[inline]
    fn nearest(&mut self, pond: &Pond, contents: &[u8], from: Spot, diet: Diet) -> Option<Sighting> {
        self.find(pond, from, diet, Range::Nearest, |spot| contents[spot as usize]).first().copied()
    }
}

/// A bitboard, and how the game stands on it.
struct BitboardFinder<'a, const W: usize> {
    board: &'a Bitboard<W>,
    /// The diet that `open` and `edible` are for.
    diet: Option<Diet>,
    open: Bits<W>,
    edible: Bits<W>,
    eaten: Bits<W>,
}

impl<'a, const W: usize> BitboardFinder<'a, W> {
    fn new(board: &'a Bitboard<W>) -> Self {
        BitboardFinder { board, diet: None, open: [0; W], edible: [0; W], eaten: [0; W] }
    }
}

impl<const W: usize> Finder for BitboardFinder<'_, W> {
    #[inline]
    fn nearest(&mut self, pond: &Pond, _: &[u8], from: Spot, diet: Diet) -> Option<Sighting> {
        let board = self.board;
        if self.diet != Some(diet) {
            self.diet = Some(diet);
            self.open = board.open(diet);
            self.edible = board.edible(diet);
        }
        let prey = from_fn(|word| self.edible[word] & !self.eaten[word]);
        if !any(&prey) {
            return None;
        }
        let from = board.place(pond.cell(from));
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

    #[inline]
    fn note_meal(&mut self, pond: &Pond, spot: Spot) {
        let place = self.board.place(pond.cell(spot));
        self.eaten[place.word] |= 1 << place.bit;
    }
}
