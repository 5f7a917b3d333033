//! A state in a strategy's hands.

use crate::accounts::{Stamp, Trail};
use crate::observer::Tag;
use sharklab_rules::{Game, Value};

/// A state, its total, and the plan that led to it.
///
/// A node cannot be copied or forged. It is settled by handing it back to the [`Run`](crate::Run), which expands, merges
/// or prunes it. One that is merely dropped stays open: it counts as held, and stands in the way of a proof.
#[must_use = "hand a node back with `Run::expand` or `Run::prune`"]
pub struct Node<G: Game> {
    pub(crate) state: G::State,
    pub(crate) total: Value,
    /// Its bound as a cost: no plan through here costs less.
    pub(crate) floor: Value,
    pub(crate) trail: Trail,
    /// The observer's name for it. Until an observer has heard of it, this is the index of its last move.
    pub(crate) tag: Tag,
    pub(crate) stamp: Stamp,
}

impl<G: Game> Node<G> {
    /// The state.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The total so far.
    pub fn total(&self) -> Value {
        self.total
    }

    /// The moves that led here, as indices.
    pub fn plan(&self) -> Vec<usize> {
        self.trail.moves()
    }
}
