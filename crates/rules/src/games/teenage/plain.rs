//! The rules of Teenage Shark, stated plainly and once. A new switch takes effect here.
//!
//! 1. The shark eats the fish on the start cell.
//! 2. Every living fish swims one cell, turning until it finds one that it may enter.
//! 3. The shark eats any fish on the line ahead of it, and takes its direction.
//! 4. That repeats from 2 until the line holds no fish.
//!
//! Each step is a small method of [`Rules`], so that a mistaken [`Version`] of the game can put them together in its own
//! way.

use super::board::{Board, Fish};
use super::direction::Direction;
use super::rules::{Edges, FishOrder, FishTurn, Rules, Score};
use super::sea::{Sea, Shark};
use crate::games::story::Meal;
use crate::model::game::Value;
use crate::model::grid::Cell;

/// One way to play the game. [`Rules`] is the right one, and the others are what faulty programs play.
pub(super) trait Version: Send + Sync + 'static {
    /// The switches that it plays by.
    fn rules(&self) -> &Rules;

    /// The sea after the first meal, and that meal.
    fn start(&self, board: &Board) -> (Sea, Meal);

    /// Gives every living fish its turn, and tells `listen` of each with the sea after it.
    fn swim(&self, sea: &mut Sea, listen: &mut dyn FnMut(&Sea, FishStep));

    /// The meals that the shark can choose from once the fish have swum, nearest first.
    fn meals(&self, sea: &Sea) -> Vec<Meal>;
}

/// A neighbouring cell, and the direction in which it lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) direction: Direction,
    pub(super) to: Cell,
}

/// What one fish does in its turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct FishStep {
    /// The fish, as it faced before.
    pub(super) fish: Fish,
    pub(super) from: Cell,
    /// Where it swims. A fish that is blocked on every side has no way.
    pub(super) way: Option<Way>,
    /// How it faces afterwards.
    pub(super) faces: Direction,
    /// The fish that it swaps with, as that one faces afterwards.
    pub(super) displaced: Option<Fish>,
}

impl FishStep {
    /// Where the fish is afterwards.
    pub(super) fn to(&self) -> Cell {
        self.way.map_or(self.from, |way| way.to)
    }

    /// Makes the step happen.
    pub(super) fn apply(&self, sea: &mut Sea) {
        sea.take(self.from);
        sea.take(self.to());
        sea.put(Fish { direction: self.faces, ..self.fish }, self.to());
        if let Some(displaced) = self.displaced {
            sea.put(displaced, self.from);
        }
    }
}

impl Version for Rules {
    fn rules(&self) -> &Rules {
        self
    }

    fn start(&self, board: &Board) -> (Sea, Meal) {
        let first = board.fish[self.start.row * board.cols + self.start.col];
        let mut sea = Sea::empty(board.rows, board.cols, Shark { cell: self.start, direction: first.direction });
        for (cell, &fish) in Cell::all(board.rows, board.cols).zip(&board.fish) {
            sea.put(fish, cell);
        }
        sea.take(self.start);
        (sea, self.meal(first, self.start))
    }

    fn swim(&self, sea: &mut Sea, listen: &mut dyn FnMut(&Sea, FishStep)) {
        for number in self.swimming_order(sea.highest_number()) {
            let Some((fish, from)) = sea.find(number) else { continue };
            let way = self.ways(sea, from, self.directions_to_try(fish)).find(|way| self.may_enter(sea, way.to));
            let step = self.fish_step(sea, fish, from, way);
            step.apply(sea);
            listen(sea, step);
        }
    }

    fn meals(&self, sea: &Sea) -> Vec<Meal> {
        let mut meals = Vec::new();
        for cell in self.line(sea) {
            let fish = sea.fish_at(cell);
            if let Some(fish) = fish {
                meals.push(self.meal(fish, cell));
            }
            let passes = if fish.is_some() { self.shark_over_fish } else { self.shark_over_empty };
            if !passes {
                break;
            }
        }
        meals
    }
}

/// The board.
impl Rules {
    /// The cell next to `cell` in `direction`, unless a wall is there.
    pub(super) fn ahead(&self, sea: &Sea, cell: Cell, direction: Direction) -> Option<Cell> {
        let offset = direction.offset();
        Some(Cell::new(self.shift(cell.row, offset.down, sea.rows)?, self.shift(cell.col, offset.right, sea.cols)?))
    }

    /// The row or column that is `offset` from `at`, on a side of `length` cells.
    pub(super) fn shift(&self, at: usize, offset: isize, length: usize) -> Option<usize> {
        let next = at as isize + offset;
        if (0..length as isize).contains(&next) {
            return Some(next as usize);
        }
        match self.edges {
            Edges::Wall => None,
            Edges::Wrap => Some(next.rem_euclid(length as isize) as usize),
        }
    }
}

/// The fish.
impl Rules {
    /// The numbers from 1 to `highest`, in the order in which their fish swim.
    pub(super) fn swimming_order(&self, highest: u8) -> impl Iterator<Item = u8> {
        (0..highest).map(move |earlier| match self.fish_order {
            FishOrder::Ascending => 1 + earlier,
            FishOrder::Descending => highest - earlier,
        })
    }

    /// The directions that a fish tries, starting with its own.
    pub(super) fn directions_to_try(&self, fish: Fish) -> impl Iterator<Item = Direction> {
        let tries = if self.fish_turn == FishTurn::Never { 1 } else { 8 };
        (0..tries).map(move |turns| match self.fish_turn {
            FishTurn::Clockwise => fish.direction.clockwise(turns),
            FishTurn::CounterClockwise | FishTurn::Never => fish.direction.counter_clockwise(turns),
        })
    }

    /// The ways that lead from a cell in these directions, without those that a wall bars.
    pub(super) fn ways(
        &self,
        sea: &Sea,
        from: Cell,
        directions: impl Iterator<Item = Direction>,
    ) -> impl Iterator<Item = Way> {
        directions.filter_map(move |direction| Some(Way { direction, to: self.ahead(sea, from, direction)? }))
    }

    /// Whether a fish may swim into `cell`.
    pub(super) fn may_enter(&self, sea: &Sea, cell: Cell) -> bool {
        !self.shark_blocks(sea, cell) && !self.content_blocks(sea, cell)
    }

    /// Whether the shark keeps fish out of `cell`.
    pub(super) fn shark_blocks(&self, sea: &Sea, cell: Cell) -> bool {
        self.fish_avoid_shark && cell == sea.shark.cell
    }

    /// Whether the fish at `cell`, or the lack of one, keeps other fish out.
    pub(super) fn content_blocks(&self, sea: &Sea, cell: Cell) -> bool {
        if sea.fish_at(cell).is_some() { !self.fish_swap } else { !self.fish_enter_empty }
    }

    /// The step of the fish at `from`, given the way that it has found.
    pub(super) fn fish_step(&self, sea: &Sea, fish: Fish, from: Cell, way: Option<Way>) -> FishStep {
        let faces = match way {
            Some(way) if self.fish_keep_turn => way.direction,
            _ => fish.direction,
        };
        let displaced = way.and_then(|way| sea.fish_at(way.to));
        FishStep { fish, from, way, faces, displaced }
    }
}

/// The shark.
impl Rules {
    /// The cells ahead of the shark, nearest first, up to a wall or until they come back to the shark.
    pub(super) fn cells_ahead(&self, sea: &Sea) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| self.ahead(sea, cell, sea.shark.direction);
        std::iter::successors(next(&sea.shark.cell), next).take_while(|&cell| cell != sea.shark.cell)
    }

    /// Moves the shark to `cell`, and has it eat the fish there.
    pub(super) fn eat(&self, sea: &mut Sea, cell: Cell) {
        let fish = sea.take(cell).expect("every meal is a fish");
        sea.shark.cell = cell;
        if self.shark_takes_direction {
            sea.shark.direction = fish.direction;
        }
    }

    /// The cells ahead that are within the shark's reach, whatever they hold.
    pub(super) fn line(&self, sea: &Sea) -> impl Iterator<Item = Cell> {
        self.cells_ahead(sea).take(self.reach())
    }

    /// How many cells ahead the shark can eat.
    pub(super) fn reach(&self) -> usize {
        self.shark_reach.and_then(|reach| reach.try_into().ok()).unwrap_or(usize::MAX)
    }

    /// Whether the very next cell ahead of the shark is off the board.
    pub(super) fn faces_wall(&self, sea: &Sea) -> bool {
        self.ahead(sea, sea.shark.cell, sea.shark.direction).is_none()
    }

    /// The meal of `fish`, which is at `cell`.
    pub(super) fn meal(&self, fish: Fish, cell: Cell) -> Meal {
        Meal::new(cell, fish.number.into(), self.worth(fish.number))
    }

    /// The score for eating the fish that has this number.
    pub(super) fn worth(&self, number: u8) -> Value {
        match self.score {
            Score::Number => number.into(),
            Score::Count => 1,
        }
    }
}
