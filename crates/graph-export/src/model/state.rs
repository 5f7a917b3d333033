//! The nodes and the edges of the graph.

use super::boards::Tiles;
use super::history::History;
use serde::Serialize;
use sharklab_rules::{Cell, Value};

/// What became of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// It was expanded, and has moves.
    Expanded,
    /// It was expanded, and a plan ends here: it is a goal or, in a game without goals, has no move.
    DeadEnd,
    /// A bound or a width dropped it.
    Pruned,
    /// It equals a known state that is not in the graph. Other merges are edges.
    Merged,
    /// The search ended before its turn came.
    Waiting,
    /// It was expanded, has no move, and is no goal.
    Stuck,
}

impl Fate {
    pub(crate) fn is_expanded(self) -> bool {
        matches!(self, Fate::Expanded | Fate::DeadEnd | Fate::Stuck)
    }
}

/// A node. Times are counted in expansions, of states drawn or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    /// For a state that was never expanded: the best total that it could have led to.
    #[serde(skip)]
    pub bound: Option<Value>,
    /// The same for any state, where the strategy worked that out for it or for a state above it. In JSON, it is `bound`.
    #[serde(rename = "bound")]
    pub known_bound: Option<Value>,
    /// How many states that were generated below it are not in the graph.
    pub hidden: u64,
    /// The cell that it stands on, in a game that is a walk over one board.
    pub cell: Option<Cell>,
    #[serde(skip)]
    pub(crate) history: History,
    #[serde(skip)]
    pub(crate) board: Tiles,
}

/// An edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
