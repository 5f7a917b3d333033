//! Baby Shark without choices, as the judge has it.
//!
//! Such a game has one plan. It is played through once, in place, when the game is built, and a state is only the
//! number of meals so far. That is what keeps a 256×256 board from being copied 65,000 times.

use super::bitboard::{Bitboard, Bits, any};
use super::flood::{Flood, Range, Sighting};
use super::narrate::{self, View};
use super::pond::{Diet, Growth, Pond, Spot};
use super::rules::TieBreak;
use crate::model::game::{Bound, Game, Goal, Shape, Value, Vocabulary};
use crate::model::picture::Picture;
use std::array::from_fn;

/// A meal, with the time at which it is eaten.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) spot: Spot,
    clock: u32,
}

/// A way to find the meal that wins the tie, given the board as it is now and the meals so far.
trait Finder {
    fn nearest(&mut self, pond: &Pond, contents: &[u8], log: &[Entry], diet: Diet) -> Option<Sighting>;
}

impl Finder for Flood {
    #[inline(always)]
    fn nearest(&mut self, pond: &Pond, contents: &[u8], log: &[Entry], diet: Diet) -> Option<Sighting> {
        let search = (log.last()?.spot, diet, Range::Nearest);
        self.look(pond, search, |spot| contents[spot as usize], |_, _, _| {}).first().copied()
    }
}

/// Bitboards that catch up with the game only when they are asked.
struct Sweeper<const W: usize> {
    board: Bitboard<W>,
    /// The diet that `open` and `edible` are for.
    diet: Option<Diet>,
    open: Bits<W>,
    edible: Bits<W>,
    eaten: Bits<W>,
    /// How much of the log `eaten` has seen.
    known: usize,
}

impl<const W: usize> Sweeper<W> {
    #[inline(always)]
    fn new(pond: &Pond) -> Option<Self> {
        Some(Sweeper { board: Bitboard::new(pond)?, diet: None, open: [0; W], edible: [0; W], eaten: [0; W], known: 1 })
    }
}

impl<const W: usize> Finder for Sweeper<W> {
    #[inline(always)]
    fn nearest(&mut self, pond: &Pond, _: &[u8], log: &[Entry], diet: Diet) -> Option<Sighting> {
        let board = &self.board;
        if self.diet.replace(diet) != Some(diet) {
            (self.open, self.edible) = (board.open(diet), board.cells(|content| diet.eats(content)));
        }
        for meal in &log[std::mem::replace(&mut self.known, log.len())..] {
            let (word, bit) = board.locate(pond.cell(meal.spot));
            self.eaten[word] |= 1 << bit;
        }
        let prey = from_fn(|word| self.edible[word] & !self.eaten[word]);
        if !any(&prey) {
            return None;
        }
        let mut best = (u32::MAX, None);
        board.look(board.only(pond.cell(log.last()?.spot)), &self.open, &prey, |meals, distance| {
            board.each_spot(meals, |spot| {
                if pond.rank(spot) < best.0 {
                    best = (pond.rank(spot), Some(Sighting { spot, distance }));
                }
            });
            false
        });
        best.1
    }
}

/// The start, and then every meal of a shark that always takes the first move.
pub(super) fn play_through(pond: &Pond) -> Vec<Entry> {
    if let Some(sweeper) = Sweeper::<1>::new(pond) {
        play_with(pond, sweeper)
    } else if let Some(sweeper) = Sweeper::<8>::new(pond) {
        play_with(pond, sweeper)
    } else {
        play_with(pond, Flood::default())
    }
}

#[inline(always)]
fn play_with(pond: &Pond, mut finder: impl Finder) -> Vec<Entry> {
    let in_reading_order = matches!(pond.rules.tie_break, TieBreak::TopLeft | TieBreak::FirstFound);
    let mut contents = pond.contents.clone();
    let mut growth = Growth::start(&pond.rules);
    let mut diet = pond.diet(growth.size);
    let mut last = Entry { spot: pond.start, clock: 0 };
    let mut log = Vec::with_capacity(pond.rows * pond.cols + 1);
    loop {
        log.push(last);
        // On a crowded board most meals are one step away, and need no search.
        let beside =
            pond.around(last.spot).find(|&spot| diet.eats(contents[spot as usize])).filter(|_| in_reading_order);
        let meal =
            beside.map(|spot| Sighting { spot, distance: 1 }).or_else(|| finder.nearest(pond, &contents, &log, diet));
        let Some(Sighting { spot, distance }) = meal else { return log };
        contents[spot as usize] = 0;
        last = Entry { spot, clock: last.clock + distance };
        if growth.eat(&pond.rules) {
            diet = pond.diet(growth.size);
        }
    }
}

pub(super) struct Line {
    pond: Pond,
    log: Vec<Entry>,
}

/// What pictures need, worked out when the first is asked for.
#[derive(Default)]
pub(super) struct History {
    /// By spot: the meal that empties it.
    emptied: Vec<u32>,
    /// By state.
    sizes: Vec<i64>,
}

impl Line {
    pub(super) fn new(pond: Pond) -> Self {
        Line { log: play_through(&pond), pond }
    }
}

impl Game for Line {
    type State = u32;
    type Scratch = History;

    #[inline(always)]
    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (u32, Value) {
        (0, 0)
    }

    #[inline(always)]
    fn expand(&self, &meals: &u32, _: &mut History, mut emit: impl FnMut(u32, Value)) {
        if let Some([last, next]) = self.log.get(meals as usize..meals as usize + 2) {
            emit(meals + 1, (next.clock - last.clock).into());
        }
    }

    #[inline]
    fn bound(&self, &meals: &u32, _: &mut History, effort: Bound) -> Option<Value> {
        let rest = &self.log[meals as usize..];
        Some(match effort {
            Bound::None => 0,
            Bound::Quick => rest.len() as Value - 1,
            Bound::Tight => (rest.last()?.clock - rest[0].clock).into(),
        })
    }

    fn shape(&self) -> Shape {
        Shape::Line
    }

    fn picture(&self, &meals: &u32, history: &mut History) -> Picture {
        if history.sizes.is_empty() {
            history.emptied = vec![u32::MAX; self.pond.contents.len()];
            (1..).zip(&self.log[1..]).for_each(|(meal, entry)| history.emptied[entry.spot as usize] = meal);
            history.sizes = self.pond.sizes(self.log.len());
        }
        let content =
            |spot: Spot| if history.emptied[spot as usize] <= meals { 0 } else { self.pond.contents[spot as usize] };
        let index = meals as usize;
        let targets: Vec<Spot> = self.log.get(index + 1).map(|next| next.spot).into_iter().collect();
        View { pond: &self.pond, content: &content, shark: self.log[index].spot, size: history.sizes[index] }
            .picture(&targets)
    }

    fn move_labels(&self, meals: &u32, history: &mut History) -> Vec<String> {
        let mut labels = Vec::new();
        self.expand(meals, history, |next, time| {
            labels.push(narrate::move_label(&self.pond, self.log[next as usize].spot, time))
        });
        labels
    }

    fn vocabulary(&self) -> Vocabulary {
        narrate::vocabulary()
    }
}
