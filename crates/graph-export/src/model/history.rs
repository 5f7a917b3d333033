//! How a state stood at each time. Still pictures, frames and the explorer all read it from here.

use serde::Serialize;
use sharklab_rules::Value;
use sharklab_search::{Estimate, Reason};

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

/// The most statuses kept for one state. A strategy that starts over can drop the same state without end.
const LONGEST_HISTORY: usize = 32;

/// Why a state was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The search pruned it, and gave this reason.
    Given(Reason),
    /// It was still waiting when the strategy started over.
    StartedOver,
    /// An equal state, which is not in the graph, was made by this expansion with this total.
    HiddenTwin { made_at: u64, total: Value },
}

/// How a state stands from one time until its next status.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Status {
    pub(crate) since: u64,
    pub(crate) fate: Fate,
    /// The total so far, which is g.
    pub(crate) total: Value,
    /// The best total that a plan through the state could have.
    pub(crate) bound: Option<Value>,
    /// Whether the bound is that of a state above. A search reports only a bound that is tighter than the parent's.
    pub(crate) inherited: bool,
    pub(crate) estimate: Option<Estimate>,
    pub(crate) cause: Option<Cause>,
}

impl Status {
    /// A status with no bound, estimate or cause.
    pub(crate) fn new(since: u64, fate: Fate, total: Value) -> Self {
        Status { since, fate, total, bound: None, inherited: false, estimate: None, cause: None }
    }

    /// The bound with which the state was pruned, or that was worked out for it while it waits.
    pub(crate) fn own_bound(&self) -> Option<Value> {
        match self.fate {
            Fate::Pruned => self.bound,
            Fate::Waiting if !self.inherited => self.bound,
            _ => None,
        }
    }

    /// Whether it has an estimate that is not simply its bound.
    pub(super) fn is_guessed(&self) -> bool {
        let is_bound = |estimate: Estimate| self.bound.is_some_and(|bound| estimate.f == bound as f64);
        self.estimate.is_some_and(|estimate| !is_bound(estimate))
    }

    /// The bound as an h and an f. One that is inherited counts only once the strategy has acted on it.
    pub(super) fn bound_as_estimate(&self) -> Option<Estimate> {
        let was_acted_on = self.fate.is_expanded() || matches!(self.cause, Some(Cause::Given(_)));
        self.bound
            .filter(|_| was_acted_on || !self.inherited)
            .map(|bound| Estimate { h: (bound - self.total) as f64, f: bound as f64 })
    }
}

/// The statuses of one state in order of time, up to its first expansion.
#[derive(Clone, Debug, Default)]
pub(crate) struct History(Vec<Status>);

impl History {
    pub(crate) fn statuses(&self) -> &[Status] {
        &self.0
    }

    pub(crate) fn latest(&self) -> Option<&Status> {
        self.0.last()
    }

    /// The status at `time`, unless the state did not exist yet.
    pub(crate) fn at(&self, time: u64) -> Option<&Status> {
        self.0.iter().rfind(|status| status.since <= time)
    }

    /// The last thing that the strategy chose to do with the state. If it did nothing, the state's last wait.
    pub(crate) fn conclusion(&self) -> Option<&Status> {
        let is_choice = |status: &&Status| status.fate != Fate::Waiting && status.cause != Some(Cause::StartedOver);
        self.0.iter().rfind(is_choice).or_else(|| self.0.iter().rfind(|status| status.fate == Fate::Waiting))
    }

    pub(crate) fn was_expanded(&self) -> bool {
        self.latest().is_some_and(|status| status.fate.is_expanded())
    }

    /// Adds a status in place of all that are not earlier.
    pub(crate) fn set(&mut self, status: Status) {
        while self.latest().is_some_and(|latest| latest.since >= status.since) {
            self.0.pop();
        }
        if self.0.len() >= LONGEST_HISTORY {
            self.forget_second_turn();
        }
        // Most states only ever have two statuses, and a `Vec` would make room for four.
        self.0.reserve_exact(1);
        self.0.push(status);
    }

    /// Adds a status before all others, if it is earlier than they are.
    pub(crate) fn begin_with(&mut self, status: Status) {
        if self.0.first().is_none_or(|first| status.since < first.since) {
            self.0.insert(0, status);
        }
    }

    /// Makes room, so that the state seems to have stayed dropped from its first drop until its third turn.
    fn forget_second_turn(&mut self) {
        let mut drops = (0..self.0.len()).filter(|&index| self.0[index].fate != Fate::Waiting);
        match (drops.next(), drops.next()) {
            (Some(first), Some(second)) => drop(self.0.drain(first + 1..=second)),
            _ => drop(self.0.remove(LONGEST_HISTORY / 2)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_dropped_in_every_pass_keeps_a_short_history_and_never_waits_too_long() {
        let mut history = History::default();
        for pass in 0..1_000 {
            history.set(Status::new(10 * pass, Fate::Waiting, 0));
            history.set(Status::new(10 * pass + 2, Fate::Pruned, 0));
        }
        assert!(history.statuses().len() <= LONGEST_HISTORY);
        let fate_at = |time| history.at(time).unwrap().fate;
        assert!((0..1_000).all(|pass| fate_at(10 * pass + 5) == Fate::Pruned));
        assert_eq!([fate_at(1), fate_at(9_991)], [Fate::Waiting; 2]);
    }
}
