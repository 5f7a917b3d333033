//! The switches and the board's shape, worked out once into look-up tables.

use super::packed::{Heading, Slot, Spot};
use crate::games::teenage::direction::Direction;
use crate::games::teenage::rules::{Edges, FishTurn, Rules};
use crate::games::teenage::sea::Sea;
use crate::model::grid::Cell;

/// Where a fish ends its step.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(2))]
pub(super) struct Landing {
    pub(super) to: Spot,
    /// The bits in which its heading then differs from before.
    pub(super) turn: u8,
}

/// A fish's landing, and the one that it takes instead if the shark is there.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
struct Landings {
    first: Landing,
    second: Landing,
}

/// Everything that the compact states need to know of the rules.
pub(crate) struct Tables {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// The most cells that the shark's line can have.
    pub(crate) longest_line: usize,
    /// The next spot from each spot in each heading, or [`Spot::NOWHERE`] at a wall.
    ahead: [[Spot; 8]; 256],
    /// The landings for each heading and spot. They are right only if [`landings_suffice`](Tables::landings_suffice).
    landings: [[Landings; 256]; 8],
    /// The number of the fish in each slot.
    numbers: [u8; 256],
    /// The score for eating the fish in each slot.
    worths: [u8; 256],
    fish_turn: FishTurn,
    fish_keep_turn: bool,
    pub(super) fish_enter_empty: bool,
    pub(super) fish_swap: bool,
    pub(super) fish_avoid_shark: bool,
    pub(super) shark_over_empty: bool,
    pub(super) shark_over_fish: bool,
    pub(super) shark_takes_direction: bool,
}

impl Tables {
    /// The tables for a game that starts as `sea`, unless compact states cannot play by `rules`.
    pub(crate) fn new(sea: &Sea, rules: &Rules) -> Option<Box<Self>> {
        // A new switch stops this from compiling, since `moves/` would play on as if it were not there. The safe choice is
        // to bind it and return `None` unless it has its default: searches then use the plain rules. Teach `moves/` the
        // switch only once that is too slow.
        let Rules {
            // These reach the tables through the plain rules' start, `ahead`, `swimming_order`, `reach` and `worth`.
            start: _,
            edges,
            fish_order: _,
            shark_reach: _,
            score: _,
            // These are played by the code of `moves/`.
            fish_turn,
            fish_keep_turn,
            fish_enter_empty,
            fish_swap,
            fish_avoid_shark,
            shark_over_empty,
            shark_over_fish,
            shark_takes_direction,
        } = *rules;

        let stranded = Landing { to: Spot::NOWHERE, turn: 0 };
        let mut tables = Box::new(Tables {
            rows: sea.rows,
            cols: sea.cols,
            longest_line: longest_line(sea.rows, sea.cols, edges).min(rules.reach()),
            ahead: [[Spot::NOWHERE; 8]; 256],
            landings: [[Landings { first: stranded, second: stranded }; 256]; 8],
            numbers: [0; 256],
            worths: [0; 256],
            fish_turn,
            fish_keep_turn,
            fish_enter_empty,
            fish_swap,
            fish_avoid_shark,
            shark_over_empty,
            shark_over_fish,
            shark_takes_direction,
        });
        for (slot, number) in rules.swimming_order(sea.highest_number()).enumerate() {
            tables.numbers[slot] = number;
            tables.worths[slot] = rules.worth(number).try_into().ok()?;
        }
        for cell in Cell::all(sea.rows, sea.cols) {
            let from = Spot::of(cell);
            for heading in Heading::all() {
                let next = rules.ahead(sea, cell, tables.direction(heading));
                tables.ahead[from.index()][heading.index()] = next.map_or(Spot::NOWHERE, Spot::of);
            }
            for heading in Heading::all() {
                let first = tables.find_landing(from, heading, |_| true);
                let second = tables.find_landing(from, heading, |to| to != first.to);
                tables.landings[heading.index()][from.index()] = Landings { first, second };
            }
        }
        Some(tables)
    }

    /// Turns a fish until the cell ahead is on the board and `is_free`. A fish that finds none stays as it is.
    pub(super) fn find_landing(&self, from: Spot, heading: Heading, is_free: impl Fn(Spot) -> bool) -> Landing {
        let tries = if self.fish_turn == FishTurn::Never { 1 } else { 8 };
        for turns in 0..tries {
            let turned = Heading::new(heading.byte() + turns);
            let to = self.ahead(from, turned);
            if to != Spot::NOWHERE && is_free(to) {
                return Landing { to, turn: if self.fish_keep_turn { turned.byte() ^ heading.byte() } else { 0 } };
            }
        }
        Landing { to: from, turn: 0 }
    }

    /// Whether no fish cares what a cell holds, so that [`landing`](Tables::landing) tells where it goes.
    pub(super) fn landings_suffice(&self) -> bool {
        self.fish_swap && self.fish_enter_empty
    }

    /// Where a fish lands if nothing blocks it but walls and the spot `avoided`.
    #[inline]
    pub(super) fn landing(&self, from: Spot, heading: Heading, avoided: Spot) -> Landing {
        let Landings { first, second } = self.landings[heading.index()][from.index()];
        if first.to != avoided {
            return first;
        }
        // Few fish meet the shark, so a branch is quicker than a conditional move that every step would wait for.
        #[cold]
        fn rarely() {}
        rarely();
        second
    }

    /// The next spot from `spot`, or [`Spot::NOWHERE`] at a wall.
    #[inline]
    pub(crate) fn ahead(&self, spot: Spot, heading: Heading) -> Spot {
        self.ahead[spot.index()][heading.index()]
    }

    /// The score for eating the fish in `slot`.
    #[inline]
    pub(super) fn worth(&self, slot: Slot) -> u8 {
        self.worths[usize::from(slot.0)]
    }

    /// The number of the fish in `slot`.
    pub(super) fn number(&self, slot: Slot) -> u8 {
        self.numbers[usize::from(slot.0)]
    }

    /// The direction that is so many of a fish's turns from up.
    pub(crate) fn direction(&self, heading: Heading) -> Direction {
        match self.fish_turn {
            FishTurn::Clockwise => Direction::UP.clockwise(heading.index()),
            FishTurn::CounterClockwise | FishTurn::Never => Direction::UP.counter_clockwise(heading.index()),
        }
    }

    /// The reverse of [`direction`](Tables::direction).
    pub(super) fn heading(&self, direction: Direction) -> Heading {
        Heading::all().find(|&heading| self.direction(heading) == direction).expect("each direction has a heading")
    }
}

/// The most cells that lie ahead of a shark on a board of this size.
fn longest_line(rows: usize, cols: usize, edges: Edges) -> usize {
    match edges {
        Edges::Wall => rows.max(cols) - 1,
        Edges::Wrap => {
            // A diagonal comes back to its start when it has gone round both sides a whole number of times.
            let laps = (1..cols).find(|laps| (laps * rows).is_multiple_of(cols)).unwrap_or(cols);
            laps * rows - 1
        }
    }
}
