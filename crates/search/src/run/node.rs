//! A state in a strategy's hands.

use super::trail::Trail;
use crate::observer::Tag;
use sharklab_rules::{Game, Value};

/// The bound of a node about which nothing is known. It leaves room to subtract from any real cost.
pub(crate) const UNKNOWN: Value = Value::MIN / 2;

/// A state, its total, and the plan that led to it.
///
/// A node cannot be copied or forged. It is settled by handing it back to the [`Run`](crate::Run), which expands, merges
/// or prunes it. One that is merely dropped stays open: it counts as held, and stands in the way of a proof.
#[must_use = "hand a node back with `Run::expand` or `Run::prune`"]
pub struct Node<G: Game> {
    pub(crate) state: G::State,
    pub(crate) total: Value,
    /// No plan through here costs less.
    pub(crate) floor: Value,
    pub(crate) trail: Trail,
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

/// The pass that a node belongs to, and in the lowest bit whether a table has recorded it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp(u32);

impl Stamp {
    pub(super) fn next(self) -> Stamp {
        Stamp(self.0.wrapping_add(2))
    }

    #[inline(always)]
    pub(crate) fn pass(self) -> Stamp {
        Stamp(self.0 & !1)
    }

    #[inline(always)]
    pub(crate) fn recorded(self) -> Stamp {
        Stamp(self.0 | 1)
    }
}
