//! The graph of one search, which `record` builds and the exporters read.
//!
//! Time is counted in expansions, of states that are drawn or not: time 7 is just after the seventh.

mod boards;
mod expansions;
mod history;
mod state;
mod wave;

pub(crate) use boards::{Palette, Tiles};
pub use expansions::{Expansion, Expansions, Listed};
pub use history::Fate;
pub(crate) use history::{Cause, History, Status};
pub use state::{Move, State};
pub(crate) use wave::{Occupant, Wave, claim};

use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use serde::Serialize;
use sharklab_rules::{Goal, Network, Total, Value, Vocabulary};
use sharklab_search::{Estimate, Outcome, Reason};

/// The states that a search generated, or a [`Selection`](crate::Selection) of them, with what it did to each.
#[derive(Clone, Debug)]
pub struct Exploration {
    pub(crate) graph: DiGraph<State, Move>,
    pub(crate) palette: Palette,
    /// The search on the board itself, if the game is a walk over one.
    pub(crate) wave: Option<Wave>,
    /// The graph that the game is a walk over, if it is one and is small enough to draw.
    pub(crate) network: Option<Network>,
    pub(crate) vocabulary: Vocabulary,
    /// What was searched, as in "Baby Shark" or "Baby Shark, meal 2".
    pub(crate) subject: String,
    pub(crate) goal: Goal,
    /// Whether plans end at goals, rather than wherever there is no move.
    pub(crate) has_goals: bool,
    /// Whether the strategy looked ahead, by an estimate or by a bound that says more than the total so far.
    pub(crate) is_informed: bool,
    /// The start's total, and then the value of each move of the best plan.
    pub(crate) terms: Vec<Value>,
    pub(crate) improvements: Vec<Improvement>,
    /// When each of the first passes that had a limit began, with that limit.
    pub(crate) passes: Vec<(u64, Reason)>,
    pub(crate) strategy: String,
    pub(crate) outcome: Outcome,
    pub(crate) omissions: Omissions,
}

/// The finding of a plan that is better than all before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Improvement {
    pub(crate) time: u64,
    pub(crate) total: Value,
}

/// What an [`Exploration`] lacks because of its [`RecordLimits`](crate::RecordLimits).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Omissions {
    /// The number of states that there was memory for, if that cut the selection short.
    pub room_for_states: Option<usize>,
    /// How many of the search's last states there was no time to record. They count as hidden below the start.
    pub unrecorded_states: u64,
    /// How many states have no board, for want of time or memory.
    pub boards: usize,
    /// How many moves are labelled with their value alone, for want of time.
    pub labels: usize,
}

impl Exploration {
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

    /// What the limits left out.
    pub fn omissions(&self) -> Omissions {
        self.omissions
    }

    /// The same, with headings that say which `part` of a longer game was searched, such as "meal 2".
    pub fn of_part(mut self, part: &str) -> Self {
        self.subject = format!("{}, {part}", self.vocabulary.title);
        self
    }

    /// Whether it can be drawn on the board or the network itself.
    pub fn has_terrain(&self) -> bool {
        self.wave.is_some() || self.network.is_some()
    }

    /// A value as pictures show it.
    pub(crate) fn shown(&self, value: Value) -> Total {
        Total::shown(value, self.outcome.decimals)
    }

    /// The number that an estimate stands for, which counts in the units of the game's values.
    pub(crate) fn number(&self, units: f64) -> f64 {
        units / Total::units_in_one(self.outcome.decimals)
    }

    /// The move by which a state hangs in the tree. The start has none.
    pub(crate) fn tree_edge(&self, node: NodeIndex) -> Option<EdgeReference<'_, Move>> {
        self.graph.edges_directed(node, petgraph::Incoming).find(|edge| !edge.weight().merge)
    }

    /// Every status that any state ever had.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = &Status> {
        self.graph.node_weights().flat_map(|state| state.history.statuses())
    }

    /// Whether the strategy went by something other than the bound, such as a formula or a weight.
    pub(crate) fn guesses(&self) -> bool {
        self.statuses().any(Status::is_guessed)
    }

    /// The h and the f that the strategy went by, if it is informed: its estimate if it made one, or else the bound.
    pub(crate) fn guide(&self, status: &Status) -> Option<Estimate> {
        status.estimate.or(status.bound_as_estimate()).filter(|_| self.is_informed)
    }

    /// Whether any state has an h other than 0. Without one, f says no more than g.
    pub(crate) fn has_h(&self) -> bool {
        self.statuses().any(|status| self.guide(status).is_some_and(|guide| guide.h != 0.0))
    }

    /// Whether a search from the goals made any of its states.
    pub(crate) fn is_from_both_ends(&self) -> bool {
        self.graph.node_weights().any(|state| state.is_backward)
    }

    /// When the best plan was found.
    pub(crate) fn plan_found_at(&self) -> Option<u64> {
        self.improvements.last().map(|improvement| improvement.time)
    }

    /// Whether the best plan had been found by `time`.
    pub(crate) fn knows_plan_at(&self, time: u64) -> bool {
        self.plan_found_at().is_some_and(|found| found <= time)
    }

    /// The total of the best plan that had been found by `time`.
    pub(crate) fn best_at(&self, time: u64) -> Option<Value> {
        let latest = self.improvements.iter().rfind(|improvement| improvement.time <= time)?;
        Some(latest.total)
    }
}
