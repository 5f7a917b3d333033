//! The best plan so far.

use super::{Accounts, NO_PLAN, Trail};
use sharklab_rules::{Goal, Value};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub(crate) struct Best {
    pub(crate) cost: Value,
    /// The game's rank of the plan's last state, which breaks ties.
    pub(crate) rank: u32,
    pub(super) trail: Trail,
    /// Only a plan that costs less than this can be better. Another thread's plan may have lowered it.
    ///
    /// It is the best plan's cost, or one more if a plan of the same cost could still win on rank.
    pub(crate) cutoff: Value,
    /// Each better total, with when it was found.
    pub(super) history: Vec<(Duration, Value)>,
}

impl Default for Best {
    fn default() -> Self {
        Best { cost: NO_PLAN, rank: 0, trail: Trail::EMPTY, cutoff: NO_PLAN, history: Vec::new() }
    }
}

impl Best {
    /// Keeps a plan if it is better than this one, and says whether it was.
    fn keep(&mut self, cost: Value, rank: u32, trail: Trail) -> bool {
        let better = (cost, rank) < (self.cost, self.rank);
        if better {
            self.cost = cost;
            self.rank = rank;
            self.trail = trail;
            self.cutoff = self.cutoff.min(cost + Value::from(rank > 0));
        }
        better
    }

    /// Takes over what another thread found.
    pub(super) fn absorb(&mut self, other: Best, goal: Goal) {
        self.keep(other.cost, other.rank, other.trail);
        self.history.extend(other.history);
        self.history.sort_unstable();
        self.history.dedup_by(|(_, later), (_, earlier)| !goal.prefers(*later, *earlier));
    }
}

impl Accounts<'_> {
    /// The total of the best plan of any thread.
    #[inline]
    pub(crate) fn best_total(&self) -> Option<Value> {
        self.total_of(self.budget.shared.best_cost.load(Relaxed))
    }

    /// The moves of this thread's best plan.
    pub(crate) fn best_plan(&self) -> Option<Vec<usize>> {
        (self.best.cost != NO_PLAN).then(|| self.best.trail.moves())
    }

    /// Keeps a finished plan if it is the best so far.
    #[cold]
    pub(crate) fn record(&mut self, total: Value, rank: u32, trail: Trail) {
        let cost = self.goal.cost(total);
        let is_cheaper = cost < self.best.cost;
        let shared = self.budget.shared;
        if cost >= self.best.cutoff || !self.best.keep(cost, rank, shared.anchors.resolve(trail, &self.budget.meter)) {
            return;
        }
        shared.cutoff.fetch_min(self.best.cutoff, Relaxed);
        if !is_cheaper {
            return;
        }
        self.best.history.push((shared.began.elapsed(), total));
        if cost < shared.best_cost.fetch_min(cost, Relaxed) {
            shared.control.set_best(total, self.decimals);
        }
        if let Some(observer) = &mut self.observer {
            observer.improved(total);
        }
    }

    /// Keeps `trail` until the run ends, and gives a short one that stands for it.
    pub(crate) fn anchor(&mut self, trail: Trail) -> Trail {
        self.budget.shared.anchors.add(trail, &self.budget.meter)
    }

    /// Lowers the cutoff to that of the best plan of any thread.
    #[inline]
    pub(crate) fn catch_up_with_other_threads(&mut self) {
        self.best.cutoff = self.best.cutoff.min(self.budget.shared.cutoff.load(Relaxed));
    }
}
