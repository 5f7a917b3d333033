//! What a whole sweep holds, so that a report on its journals can tell what they lack.

use super::boards::{Series, Shard};
use serde::{Deserialize, Serialize};

/// Each line of a journal has this.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Extent {
    /// The runs of all its shards.
    pub(super) runs: usize,
    pub(super) shard: Shard,
    /// Its boards, if they are random.
    pub(super) random: Option<Series>,
    /// The strategies that `-s` named.
    pub(super) strategies: Vec<String>,
    /// A digest of the flags that make another puzzle of a board.
    pub(super) flags: String,
}
