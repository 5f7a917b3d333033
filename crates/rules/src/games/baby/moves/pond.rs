//! The board inside a ring of wall, with the plain rules of eating and crossing turned into bit masks.

use crate::games::baby::board::{Board, SHARK};
use crate::games::baby::picture::View;
use crate::games::baby::plain::{self, Shark};
use crate::games::baby::rules::{Rules, StartCell, TieBreak};
use crate::games::baby::spanning_tree::Regions;
use crate::model::game::Value;
use crate::model::grid::Cell;

/// An index into the walled board. A step is then an addition, and needs no test for the edge.
pub(crate) type Spot = u32;

/// What the ring around the board holds. Every other spot holds the size of its fish, or 0.
const WALL: u8 = 15;

/// How many different things a cell can hold: nothing, or a fish of a size from 1 to 9.
pub(super) const CONTENTS: usize = SHARK as usize + 1;

/// How many spots can be read at once from any cell on. The pond ends in that much further wall.
pub(super) const SPOTS_AT_ONCE: usize = 16;

/// A shark of this size is larger than any fish, so growing further changes nothing that it can do.
pub(crate) const LARGER_THAN_ANY_FISH: i64 = SHARK as i64 + 1;

pub(crate) struct Pond {
    pub(crate) rules: Rules,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// What each spot holds before any meal.
    pub(crate) contents: Vec<u8>,
    /// Where the shark starts.
    pub(crate) start: Spot,
    /// What each step adds to a spot, in reading order. With four neighbours the second half repeats the first.
    steps: [i32; 8],
    /// 2³² divided by the walled board's width, rounded up. Multiplying by it finds a spot's row faster than dividing.
    reciprocal_of_width: u64,
}

/// What a shark of one size can eat and enter, with one bit for each content of a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Diet {
    edible: u16,
    enterable: u16,
}

impl Diet {
    #[inline]
    pub(crate) fn eats(self, content: u8) -> bool {
        self.edible >> (content & 15) & 1 == 1
    }

    #[inline]
    pub(crate) fn enters(self, content: u8) -> bool {
        self.enterable >> (content & 15) & 1 == 1
    }
}

impl Pond {
    pub(crate) fn new(board: &Board, rules: &Rules) -> Self {
        let width = board.cols + 2;
        let mut contents = vec![WALL; (board.rows + 2) * width + SPOTS_AT_ONCE];
        for (walled, row) in contents.chunks_exact_mut(width).skip(1).zip(board.cells.chunks_exact(board.cols)) {
            walled[1..=board.cols].copy_from_slice(row);
        }
        let mut steps = [0; 8];
        for (step, &(down, right)) in steps.iter_mut().zip(plain::steps(rules.neighbours).iter().cycle()) {
            *step = (down * width as isize + right) as i32;
        }
        let reciprocal_of_width = u64::from(u32::MAX / width as u32) + 1;
        let Board { rows, cols, .. } = *board;
        let mut pond = Pond { rules: *rules, rows, cols, contents, start: 0, steps, reciprocal_of_width };
        pond.start = pond.spot(board.shark);
        pond.contents[pond.start as usize] = match rules.start_cell {
            StartCell::Empty => 0,
            StartCell::Fish => SHARK,
        };
        pond
    }

    #[inline]
    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        ((cell.row + 1) * (self.cols + 2) + cell.col + 1) as Spot
    }

    #[inline]
    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        let row = ((u64::from(spot) * self.reciprocal_of_width) >> 32) as usize;
        let col = spot as usize - row * (self.cols + 2);
        Cell::new(row - 1, col - 1)
    }

    /// The spots around `spot`, in reading order.
    #[inline]
    pub(crate) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.steps[..self.rules.neighbours as usize].iter().map(move |&step| spot.wrapping_add_signed(step))
    }

    /// The first spot around `spot` that is `wanted`. A loop of fixed length is unrolled, which that of `around` is not.
    #[inline]
    pub(super) fn first_around(&self, spot: Spot, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
        self.steps.iter().map(|&step| spot.wrapping_add_signed(step)).find(|&next| wanted(next))
    }

    /// The spots around `spot` that are no wall to a shark with this diet. Meals do not change them, since it could enter
    /// whatever it has eaten.
    #[inline]
    pub(crate) fn open_around(&self, spot: Spot, diet: Diet) -> impl Iterator<Item = Spot> {
        self.around(spot).filter(move |&next| diet.enters(self.contents[next as usize]))
    }

    /// The spots that hold a fish, in reading order.
    pub(crate) fn fish(&self) -> impl Iterator<Item = Spot> {
        (0..self.contents.len() as Spot).filter(|&spot| !matches!(self.contents[spot as usize], 0 | WALL))
    }

    /// The shark's size after each number of meals below `count`.
    pub(crate) fn sizes(&self, count: usize) -> Vec<i64> {
        let mut shark = Shark::newborn(&self.rules);
        let mut sizes = Vec::with_capacity(count);
        for _ in 0..count {
            sizes.push(shark.size);
            shark.count_meal(&self.rules);
        }
        sizes
    }

    /// What the plain rules let a shark of this size eat and enter.
    pub(crate) fn diet(&self, size: i64) -> Diet {
        let shark = Shark::of_size(size);
        let mut diet = Diet { edible: 0, enterable: 0 };
        for fish in 0..CONTENTS as u8 {
            diet.edible |= u16::from(shark.eats(fish, &self.rules)) << fish;
            diet.enterable |= u16::from(shark.enters(fish, &self.rules)) << fish;
        }
        diet
    }

    /// Orders equally near fish, lowest first. `first-found` gives them all one rank, so that a stable sort keeps the
    /// order of the queue.
    #[inline]
    pub(crate) fn tie_rank(&self, spot: Spot) -> u32 {
        /// Every spot of the largest board fits in this many bits.
        const SPOT_BITS: u32 = 20;
        match self.rules.tie_break {
            TieBreak::TopLeft => spot,
            TieBreak::LeftTop => (self.cell(spot).col as u32) << SPOT_BITS | spot,
            TieBreak::Smallest => u32::from(self.contents[spot as usize]) << SPOT_BITS | spot,
            TieBreak::FirstFound => 0,
        }
    }

    /// The length of a minimum spanning tree over `spots`, through the cells that are open on this diet.
    pub(in crate::games::baby) fn tree_length(
        &self,
        spots: impl Iterator<Item = Spot>,
        diet: Diet,
        regions: &mut Regions,
    ) -> Value {
        regions.tree_length(self.contents.len(), spots, |spot| self.open_around(spot, diet))
    }

    /// A shark of this `size` at `spot`, in a pond whose spots now hold what `content` says.
    pub(in crate::games::baby) fn view<'a>(
        &'a self,
        spot: Spot,
        size: i64,
        content: impl Fn(Spot) -> u8 + 'a,
    ) -> View<'a> {
        View::new(&self.rules, (self.rows, self.cols), self.cell(spot), size, move |cell| content(self.spot(cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_comes_back_from_its_spot() {
        for cols in [2, 6, 14, 61, 254, 255, 256] {
            let board = Board { rows: 256, cols, cells: vec![0; 256 * cols], shark: Cell::new(0, 0) };
            let pond = Pond::new(&board, &Rules::default());
            for index in 0..board.cells.len() {
                let cell = Cell::new(index / cols, index % cols);
                assert_eq!(pond.cell(pond.spot(cell)), cell);
            }
        }
    }
}
