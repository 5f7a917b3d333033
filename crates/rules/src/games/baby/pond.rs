//! The board inside a ring of wall, and the rules of eating, crossing and growing.
//!
//! A *spot* is an index into the walled board, so a step is an addition and needs no test for the edge.

use super::board::{Board, SHARK};
use super::rules::{GrowthCount, Neighbours, Rules, StartCell, TieBreak};
use crate::model::grid::Cell;

pub(super) type Spot = u32;

/// What the ring around the board holds. Other cells hold 0 or a fish's size.
pub(super) const WALL: u8 = 15;

pub(super) struct Pond {
    pub(super) rules: Rules,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// By spot, before any meal.
    pub(super) contents: Vec<u8>,
    pub(super) start: Spot,
    steps: [i32; 8],
}

/// What a shark of one size makes of each content, as bit masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Diet {
    edible: u16,
    enterable: u16,
}

impl Diet {
    /// The diet of a shark that swims over edible fish of any other size.
    pub(super) fn only(self, size: u8) -> Diet {
        Diet { edible: self.edible & 1 << size, ..self }
    }

    #[inline(always)]
    pub(super) fn eats(self, content: u8) -> bool {
        self.edible >> (content & 15) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn enters(self, content: u8) -> bool {
        self.enterable >> (content & 15) & 1 == 1
    }
}

/// The shark's size, and its count of meals towards the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Growth {
    pub(super) size: i64,
    pub(super) meals: i64,
}

impl Growth {
    pub(super) fn start(rules: &Rules) -> Self {
        Growth { size: rules.start_size, meals: 0 }
    }

    /// Counts a meal, and says whether the shark grew.
    #[inline(always)]
    pub(super) fn eat(&mut self, rules: &Rules) -> bool {
        self.meals += 1;
        let grows = self.meals == self.size && rules.max_size.is_none_or(|most| self.size < most);
        if grows {
            self.size += 1;
            if rules.growth_count == GrowthCount::Restart {
                self.meals = 0;
            }
        }
        grows
    }
}

impl Pond {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        let width = board.cols + 2;
        let mut contents = vec![WALL; (board.rows + 2) * width];
        for (walled, row) in contents.chunks_exact_mut(width).skip(1).zip(board.cells.chunks_exact(board.cols)) {
            walled[1..=board.cols].copy_from_slice(row);
        }
        let down = width as i32;
        let steps = match rules.neighbours {
            Neighbours::Four => [-down, -1, 1, down, 0, 0, 0, 0],
            Neighbours::Eight => [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
        };
        let mut pond = Pond { rules: *rules, rows: board.rows, cols: board.cols, contents, start: 0, steps };
        pond.start = pond.spot(board.shark);
        if rules.start_cell == StartCell::Fish {
            pond.contents[pond.start as usize] = SHARK;
        }
        pond
    }

    #[inline(always)]
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        ((cell.row + 1) * (self.cols + 2) + cell.col + 1) as Spot
    }

    #[inline(always)]
    pub(super) fn cell(&self, spot: Spot) -> Cell {
        let width = self.cols as Spot + 2;
        Cell::new((spot / width - 1) as usize, (spot % width - 1) as usize)
    }

    /// The spots around `spot`, in reading order.
    #[inline(always)]
    pub(super) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.steps[..self.rules.neighbours as usize].iter().map(move |&step| spot.wrapping_add_signed(step))
    }

    /// The spots that hold a fish, in reading order.
    pub(super) fn fish(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.contents).filter(|&(_, &content)| content != 0 && content != WALL).map(|(spot, _)| spot)
    }

    /// The shark's size after each number of meals below `count`.
    pub(super) fn sizes(&self, count: usize) -> Vec<i64> {
        let mut growth = Growth::start(&self.rules);
        let next = |_| {
            let size = growth.size;
            growth.eat(&self.rules);
            size
        };
        (0..count).map(next).collect()
    }

    pub(super) fn diet(&self, size: i64) -> Diet {
        const FISH: u16 = 0b11_1111_1110;
        let equal: u16 = 1 << size.min(14);
        let (smaller, larger) = (equal - 1, !(2 * equal - 1));
        let only_if = |holds: bool, sizes: u16| if holds { sizes } else { 0 };
        let edible = (smaller | only_if(self.rules.eat_equal, equal)) & FISH;
        let crossed = only_if(self.rules.pass_equal, equal) | only_if(self.rules.pass_larger, larger);
        Diet { edible, enterable: 1 | edible | crossed & FISH }
    }

    /// Orders equally near fish. `first-found` gives them all one rank, so that a stable sort keeps the queue's order.
    #[inline(always)]
    pub(super) fn rank(&self, spot: Spot) -> u32 {
        match self.rules.tie_break {
            TieBreak::TopLeft => spot,
            TieBreak::LeftTop => (self.cell(spot).col as u32) << 20 | spot,
            TieBreak::Smallest => u32::from(self.contents[spot as usize]) << 20 | spot,
            TieBreak::FirstFound => 0,
        }
    }
}
