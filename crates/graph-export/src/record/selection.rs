//! How much of a search to record.

use std::time::Duration;

/// Which states to keep. The best plan is kept whole, whatever this says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// The most states, taken in the order generated. The default of 300 takes Graphviz well under a second.
    pub max_nodes: usize,
    /// The most moves from the start.
    pub depth: Option<usize>,
    /// Only the best plan's states and their siblings.
    pub beside_plan: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Selection { max_nodes: 300, depth: None, beside_plan: false }
    }
}

/// The most that recording a search and building its graph may use. By default there is no limit.
///
/// What does not fit is left out, and counted in the exploration's [`Omissions`](crate::Omissions).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct RecordLimits<'a> {
    /// The time for running the search again, and for drawing boards and labelling moves.
    pub time: Option<Duration>,
    /// The bytes for states and boards, beside those of the search itself. The best plan is kept even past this.
    pub memory: u64,
    /// It is asked often whether to give up, as after Ctrl-C.
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Default for RecordLimits<'_> {
    fn default() -> Self {
        RecordLimits { time: None, memory: u64::MAX, cancelled: &|| false }
    }
}
