//! Listening to a search.

use crate::priority::Priority;
use sharklab_rules::{Game, Value};
use std::hash::{BuildHasher, Hash};

/// An observer's own name for a generated state. The search only hands it back.
pub type Tag = u32;

/// How a state came to be.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Birth {
    /// Its parent, and which of the parent's moves it is. The start has none.
    pub parent: Option<(Tag, usize)>,
    /// Whether it is of a search from the goals. Its parent is then the state that its move leads to, and a goal has none.
    pub is_backward: bool,
    /// The total so far.
    pub total: Value,
    /// The state's [fingerprint](fingerprint_in).
    pub fingerprint: u64,
}

/// What a strategy expected of a state, in the units of the game's [`Value`]s. The state's total so far is g.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// What the remaining moves were expected to add.
    pub h: f64,
    /// What the state was ordered by: g + h, unless h has a weight or stands alone.
    pub f: f64,
}

/// Why a state was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Its bound shows that it cannot beat the best plan.
    Bound {
        /// That plan's total at the time.
        best: Value,
    },
    /// By its estimate, which proves nothing, it would not beat the best plan.
    Estimate {
        /// That plan's total at the time.
        best: Value,
    },
    /// The game says that no plan passes through it.
    NoPlan,
    /// It is not among this many best states of its layer.
    Width(usize),
    /// Its estimate is worse than this total, which was the limit of the pass.
    Threshold(Value),
    /// A single line of play took another move.
    NotChosen,
    /// The game says that another move of its parent is at least as good.
    Dominated,
    /// It lies more than this many moves from the start, which was the limit of the pass.
    Depth(usize),
    /// It can only equal the best plan, and would lose the tie.
    Tie,
    /// A jump passed over it. It is reported so that every way is whole, and is in no count.
    Jumped,
}

/// Hears what happens to every state. An observed search runs on one thread.
pub trait Observer {
    /// A state is made. A strategy that starts over makes the same states again.
    fn generated(&mut self, birth: Birth) -> Tag;

    /// The pass that has just begun drops states for this reason: it has a depth, a threshold or a width.
    fn limited(&mut self, _limit: Reason) {}

    /// A state joins a [`Frontier`](crate::Frontier), which gives the least priority first.
    fn queued(&mut self, _state: Tag, _priority: Priority) {}

    /// A state is asked for its moves. Its children follow.
    fn expanded(&mut self, _state: Tag) {}

    /// The state just expanded ends a plan: it is a goal or, in a game without goals, has no move.
    fn finished(&mut self, _state: Tag) {}

    /// The state just expanded has no move, and is not one of the game's goals.
    fn dead_end(&mut self, _state: Tag) {}

    /// A strategy has estimated a state, in order to decide when to expand it.
    fn estimated(&mut self, _state: Tag, _estimate: Estimate) {}

    /// A state's bound is worked out: no plan through it beats this total.
    fn bounded(&mut self, _state: Tag, _bound: Value) {}

    /// A plan with this total is the best so far.
    fn improved(&mut self, _total: Value) {}

    /// A state is dropped. The best total that it could have led to, and the reason, are given where they are known.
    fn pruned(&mut self, _state: Tag, _bound: Option<Value>, _reason: Option<Reason>) {}

    /// A state is found to be known already.
    fn merged(&mut self, _state: Tag) {}
}

/// A hash by which observers can tell equal states within one process.
pub fn fingerprint(state: &impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(state)
}

/// The [`fingerprint`] of a state, or of its [serial number](Game::serial_number) if `game` gives one.
pub fn fingerprint_in<G: Game>(game: &G, state: &G::State) -> u64 {
    game.serial_number(state).map_or_else(|| fingerprint(state), |number| fingerprint(&number))
}
