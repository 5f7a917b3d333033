//! The switches of Teenage Shark.

use crate::grid::Cell;
use crate::switch::{switches, words};

words!(Edges { Wall = "wall", Wrap = "wrap" });
words!(FishOrder { Ascending = "ascending", Descending = "descending" });
words!(FishTurn { CounterClockwise = "counter-clockwise", Clockwise = "clockwise", Never = "never" });
words!(Score { Number = "number", Count = "count" });

switches! {
    /// The cell whose fish the shark eats first.
    start: Cell = Cell::new(0, 0),
    /// With "wrap", opposite edges join for fish and shark, and the shark's line ends when it comes back to the shark.
    edges: Edges = Edges::Wall,
    /// Whether the lowest or the highest number swims first.
    fish_order: FishOrder = FishOrder::Ascending,
    /// Which way a blocked fish turns, 45° at a time. With "never" it stays.
    fish_turn: FishTurn = FishTurn::CounterClockwise,
    /// If false, a fish turns to find a cell, swims, and then faces as before.
    fish_keep_turn: bool = true,
    /// If false, a cell with no fish blocks a fish.
    fish_enter_empty: bool = true,
    /// If false, a cell with a fish blocks a fish.
    fish_swap: bool = true,
    /// If false, fish treat the shark's cell like any other. A fish that shares it is not eaten.
    fish_avoid_shark: bool = true,
    /// How many cells ahead the shark can eat.
    shark_reach: Option<i64> = None,
    /// If false, the shark's line ends at the first empty cell.
    shark_over_empty: bool = true,
    /// If false, the shark's line ends at the first fish, which it can eat.
    shark_over_fish: bool = true,
    /// If false, the shark keeps the first fish's direction for the whole game.
    shark_takes_direction: bool = true,
    /// Whether a fish is worth its number, or 1.
    score: Score = Score::Number,
}
