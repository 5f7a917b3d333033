//! The graph of one search.

use crate::assemble::{Assemble, Parts};
use crate::recorder::{PlanStates, Recorder, Selection};
use petgraph::graph::{DiGraph, NodeIndex};
use serde::Serialize;
use sharklab_rules::{AnyGame, Cell, Goal, Picture, Tile, Value, Vocabulary};
use sharklab_search::{Control, Limits, Outcome, Search};

/// What became of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// It was expanded, and has moves.
    Expanded,
    /// It was expanded, and has none: a plan ends here.
    DeadEnd,
    /// A bound or a width dropped it.
    Pruned,
    /// It equals a known state that is not in the graph. Other merges are edges.
    Merged,
    /// The search ended before its turn came.
    Waiting,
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
    pub bound: Option<Value>,
    /// How many states that were generated below it are not in the graph.
    pub hidden: u64,
    #[serde(skip)]
    pub(crate) board: Tiles,
}

/// A picture as indices into an exploration's palette, since thousands of boards share a few hundred tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles {
    pub(crate) origin: Cell,
    pub(crate) cols: usize,
    pub(crate) cells: Vec<u32>,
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
    /// Whether the best plan makes it.
    pub on_plan: bool,
    /// Whether it leads to a state that is known by another way. The other edges form a tree.
    pub merge: bool,
    /// When it was first made, counted in expansions.
    pub generated_at: u64,
}

/// The states that a search generated, or a [`Selection`] of them, with what it did to each.
#[derive(Clone, Debug)]
pub struct Exploration {
    pub(crate) graph: DiGraph<State, Move>,
    pub(crate) palette: Vec<Tile>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) goal: Goal,
    /// The start's total, and then the value of each move of the best plan.
    pub(crate) terms: Vec<Value>,
    /// Each better total, with the number of expansions that it took.
    pub(crate) improvements: Vec<(u64, Value)>,
    pub(crate) strategy: String,
    pub(crate) outcome: Outcome,
}

impl Exploration {
    /// Runs `search` on one thread and records it.
    ///
    /// It runs twice: once to find the best plan, and again to record with that plan pinned. So memory for the record
    /// follows the selection, not the search.
    pub fn of<A: AnyGame>(search: &Search<A>, game: &A, limits: Limits, selection: Selection) -> Self {
        let outcome = search.run(game, limits.with_threads(1));
        Exploration::repeating(outcome, search, game, limits, selection)
    }

    /// Records a search that has given `outcome` on one thread, by running it again to the same point.
    pub fn repeating<A: AnyGame>(
        outcome: Outcome,
        search: &Search<A>,
        game: &A,
        mut limits: Limits,
        selection: Selection,
    ) -> Self {
        (limits.states, limits.time) = (outcome.stop.map(|_| outcome.counts.generated), None);
        let mut recorder = Recorder::new(game.accept(PlanStates(&outcome.plan)), outcome.answer.is_some(), selection);
        search.run_with(game, limits, &Control::default(), Some(&mut recorder));
        let Parts { graph, palette, vocabulary, goal } = game.accept(Assemble(&recorder.visits));
        let totals: Vec<Value> =
            recorder.visits.iter().take_while(|visit| visit.on_plan).map(|visit| visit.total).collect();
        let terms =
            totals.first().copied().into_iter().chain(totals.windows(2).map(|pair| pair[1] - pair[0])).collect();
        let mut improvements = recorder.improvements;
        improvements.retain(|&(_, total)| outcome.answer.is_some_and(|answer| !goal.prefers(total, answer)));
        Exploration { graph, palette, vocabulary, goal, terms, improvements, strategy: search.to_string(), outcome }
    }

    /// The graph. Node 0 is the start.
    pub fn graph(&self) -> &DiGraph<State, Move> {
        &self.graph
    }

    /// The result of the search.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// How many generated states are neither a node nor a merging edge.
    pub fn hidden(&self) -> u64 {
        self.graph.node_weights().map(|state| state.hidden).sum()
    }

    /// The board of a node. It is empty if the game draws none, or past the first four million cells of the graph.
    pub fn picture(&self, node: NodeIndex) -> Picture {
        let Some(Tiles { origin, cols, cells }) = self.graph.node_weight(node).map(|state| &state.board) else {
            return Picture::default();
        };
        Picture::window(*origin, cells.len().checked_div(*cols).unwrap_or(0), *cols, |cell| {
            self.palette[cells[(cell.row - origin.row) * cols + cell.col - origin.col] as usize].clone()
        })
    }
}
