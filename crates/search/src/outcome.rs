//! What a search gives.

use crate::error::SpecError;
use crate::limits::Stop;
use sharklab_rules::{Total, Value};
use std::time::Duration;

/// The work that a search did. Every strategy is counted in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// States made, the start included.
    pub generated: u64,
    /// States asked for their moves.
    pub expanded: u64,
    /// States found to be known already.
    pub merged: u64,
    /// States dropped by a bound or a width.
    pub pruned: u64,
    /// The most states held at once, those in tables included.
    pub peak_states: u64,
}

/// The result of a search, however it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The best finished plan's total. If there is none and that is [`proved`](Outcome::proved), no plan exists.
    pub answer: Option<Value>,
    /// How many [decimals](sharklab_rules::Game::decimals) its values have.
    pub decimals: u32,
    /// That plan, as the index of each move among its state's moves.
    pub plan: Vec<usize>,
    /// Whether no plan is better. The run works this out: a strategy cannot claim it.
    pub proved: bool,
    /// The best total that is still possible, if the game knows any bound.
    pub bound: Option<Value>,
    /// The limit that ended the search, if one did.
    pub stop: Option<Stop>,
    /// The work done.
    pub counts: Counts,
    /// The most metered memory in use at once.
    pub peak_bytes: u64,
    /// The time for set-up and search.
    pub elapsed: Duration,
    /// Each better total, with when it was found.
    pub improvements: Vec<(Duration, Value)>,
    /// The first thing that the strategy did wrong, such as offering an illegal plan. Such a run is never proved.
    pub fault: Option<String>,
    /// Why the search could not be carried out, such as a formula without a finite value. Such a run is never proved.
    pub error: Option<SpecError>,
}

impl Outcome {
    /// The number that one of its values stands for.
    pub fn total(&self, value: Value) -> Total {
        Total::new(value, self.decimals)
    }

    /// The number that its answer stands for.
    pub fn best_total(&self) -> Option<Total> {
        self.answer.map(|answer| self.total(answer))
    }
}
