//! The nodes and the edges of the graph.

use super::boards::Tiles;
use super::history::{Fate, History};

use sharklab_rules::{Cell, Value};

/// A node. Times are counted in expansions, of states drawn or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct State {
    /// The total so far. On the best plan, it is that plan's.
    pub total: Value,
    /// The number of moves from the start.
    pub depth: usize,
    /// What became of it.
    pub fate: Fate,
    /// Whether the best plan passes through it.
    pub on_plan: bool,
    /// Its place in the order of expansion, from 1. A strategy that starts over may expand it again later.
    pub order: Option<u64>,
    /// When it was first generated.
    pub generated_at: u64,
    /// When it was first expanded, or else when it was dropped.
    pub settled_at: Option<u64>,
    /// The best total that it could lead to, where the strategy worked that out for it or for a state above it.
    pub bound: Option<Value>,
    /// How many states that were generated below it are not in the graph.
    pub hidden: u64,
    /// The cell that it stands on, in a game that is a walk over one board.
    pub cell: Option<Cell>,
    /// What the game calls it, in a game that is a walk over a network.
    pub name: Option<String>,
    /// Whether it is of a search from the goals, so that its total is what remains.
    pub is_backward: bool,
    /// On the best plan, when a search from the goals expanded its cell or place.
    pub(crate) order_from_goal: Option<u64>,

    pub(crate) history: History,

    pub(crate) board: Tiles,
}

/// An edge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Its place among its state's moves, from 0.
    pub index: usize,
    /// The game's words for it.
    pub label: String,
    /// What it adds to the total.
    pub value: Value,
    /// The total after it. For a merge, that may differ from the total of the state that it leads to.
    pub total: Value,
    /// Whether the best plan makes it.
    pub on_plan: bool,
    /// Whether it leads to a state that is known by another way. The other edges form a tree.
    pub merge: bool,
    /// When it was first made, counted in expansions.
    pub generated_at: u64,
}
