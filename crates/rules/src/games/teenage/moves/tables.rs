//! The switches and the board's shape, compiled into look-up tables.

use super::state::{NONE, spot_of};
use crate::games::teenage::direction::Offset;
use crate::games::teenage::rules::{Edges, FishOrder, FishTurn, Rules, Score};
use crate::games::teenage::{Board, Direction};
use crate::model::grid::Cell;

/// Where a fish ends up, and how it faces there.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(2))]
pub(crate) struct Landing {
    pub(crate) to: u8,
    pub(crate) heading: u8,
}

/// A fish's landing, and the one that it takes instead if the shark is there.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub(crate) struct Landings {
    first: Landing,
    second: Landing,
}

impl Landings {
    #[inline(always)]
    pub(crate) fn avoiding(self, shark: u8) -> Landing {
        // A branch is quicker than a choice that every step waits for, since few fish meet the shark.
        #[cold]
        fn rarely() {}
        if self.first.to != shark {
            return self.first;
        }
        rarely();
        self.second
    }
}

pub(crate) struct Tables {
    pub(crate) rules: Rules,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// By spot and heading: the next spot, or `NONE` at a wall.
    ahead: [[u8; 8]; 256],
    /// By heading and spot. It holds where only walls and the shark block a fish.
    landings: [[Landings; 256]; 8],
    /// By slot.
    pub(crate) worth: [u8; 256],
    /// No line of the shark has more cells.
    pub(crate) reach: usize,
}

impl Tables {
    pub(crate) fn new(board: &Board, rules: &Rules) -> Box<Self> {
        let (rows, cols) = (board.rows, board.cols);
        let longest = match rules.edges {
            Edges::Wall => rows.max(cols) - 1,
            Edges::Wrap => (1..).map(|laps| laps * rows).find(|length| length % cols == 0).unwrap_or(rows * cols) - 1,
        };
        let mut tables = Box::new(Tables {
            rules: *rules,
            rows,
            cols,
            ahead: [[NONE; 8]; 256],
            landings: [[Landings::default(); 256]; 8],
            worth: [0; 256],
            reach: rules.shark_reach.map_or(longest, |reach| reach.min(longest as i64) as usize),
        });
        for fish in &board.fish {
            tables.worth[tables.slot(fish.number)] = if rules.score == Score::Number { fish.number } else { 1 };
        }
        for cell in Cell::all(rows, cols) {
            let from = spot_of(cell);
            tables.ahead[usize::from(from)] = std::array::from_fn(|heading| {
                let Offset { down, right } = tables.direction(heading as u8).offset();
                let next = tables.shift(cell.row, down, rows).zip(tables.shift(cell.col, right, cols));
                next.map_or(NONE, |(row, col)| spot_of(Cell::new(row, col)))
            });
            for heading in 0..8 {
                let first = tables.land(from, heading, |_, _| true);
                let second = tables.land(from, heading, |to, _| to != first.to);
                tables.landings[usize::from(heading)][usize::from(from)] = Landings { first, second };
            }
        }
        tables
    }

    /// One step along an axis of `side` cells.
    pub(crate) fn shift(&self, at: usize, step: isize, side: usize) -> Option<usize> {
        match self.rules.edges {
            Edges::Wall => at.checked_add_signed(step).filter(|&next| next < side),
            Edges::Wrap => (at + side).checked_add_signed(step).map(|next| next % side),
        }
    }

    /// The rule of swimming: turn until the cell ahead is on the board and `is_free`, given the cell and the heading.
    #[inline]
    pub(crate) fn land(&self, from: u8, heading: u8, is_free: impl Fn(u8, u8) -> bool) -> Landing {
        let tries = if self.rules.fish_turn == FishTurn::Never { 1 } else { 8 };
        for turned in (heading..heading + tries).map(|turned| turned & 7) {
            let to = self.ahead(from, turned);
            if to != NONE && is_free(to, turned) {
                return Landing { to, heading: if self.rules.fish_keep_turn { turned } else { heading } };
            }
        }
        Landing { to: from, heading }
    }

    #[inline(always)]
    pub(crate) fn ahead(&self, spot: u8, heading: u8) -> u8 {
        self.ahead[usize::from(spot)][usize::from(heading & 7)]
    }

    #[inline(always)]
    pub(crate) fn landings(&self, spot: u8, heading: u8) -> Landings {
        self.landings[usize::from(heading & 7)][usize::from(spot)]
    }

    /// Whether [`landings`](Tables::landings) tells the whole story, because no fish looks at what a cell holds.
    pub(crate) fn landings_suffice(&self) -> bool {
        self.rules.fish_swap && self.rules.fish_enter_empty
    }

    /// The spots on the shark's line, nearest first, whatever they hold.
    #[inline(always)]
    pub(crate) fn line(&self, shark: u8, facing: u8) -> impl Iterator<Item = u8> {
        let mut spot = shark;
        (0..self.reach).map_while(move |_| {
            spot = self.ahead(spot, facing);
            (spot != NONE && spot != shark).then_some(spot)
        })
    }

    pub(crate) fn slot(&self, number: u8) -> usize {
        match self.rules.fish_order {
            FishOrder::Ascending => usize::from(number) - 1,
            FishOrder::Descending => self.rows * self.cols - usize::from(number),
        }
    }

    pub(crate) fn number(&self, slot: u8) -> u32 {
        match self.rules.fish_order {
            FishOrder::Ascending => u32::from(slot) + 1,
            FishOrder::Descending => (self.rows * self.cols) as u32 - u32::from(slot),
        }
    }

    pub(crate) fn heading(&self, direction: Direction) -> u8 {
        self.direction(direction.turns() as u8).turns() as u8
    }

    /// Mirroring is its own inverse, so this also serves [`heading`](Tables::heading).
    pub(crate) fn direction(&self, heading: u8) -> Direction {
        let mirrored = self.rules.fish_turn == FishTurn::Clockwise;
        Direction::from_turns(if mirrored { 8 - usize::from(heading) } else { heading.into() })
    }
}
