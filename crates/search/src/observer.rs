//! Listening to a search.

use sharklab_rules::Value;
use std::hash::{BuildHasher, Hash};

/// An observer's own name for a generated state. The search only hands it back.
pub type Tag = u32;

/// How a state came to be.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Birth {
    /// Its parent, and which of the parent's moves it is. The start has none.
    pub parent: Option<(Tag, usize)>,
    /// The total so far.
    pub total: Value,
    /// The state's [`fingerprint`].
    pub fingerprint: u64,
}

/// Hears what happens to every state. An observed search runs on one thread.
pub trait Observer {
    /// A state is made. A strategy that starts over makes the same states again.
    fn generated(&mut self, birth: Birth) -> Tag;

    /// A state is asked for its moves. Its children follow.
    fn expanded(&mut self, _state: Tag) {}

    /// The state just expanded has no move, so it ends a plan.
    fn finished(&mut self, _state: Tag) {}

    /// A state's bound is worked out: no plan through it beats this total.
    fn bounded(&mut self, _state: Tag, _bound: Value) {}

    /// A plan with this total is the best so far.
    fn improved(&mut self, _total: Value) {}

    /// A state is dropped. `bound` is the best total that it could have led to, where that is known.
    fn pruned(&mut self, _state: Tag, _bound: Option<Value>) {}

    /// A state is found to be known already.
    fn merged(&mut self, _state: Tag) {}
}

/// A hash by which observers can tell equal states within one process.
pub fn fingerprint(state: &impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(state)
}
