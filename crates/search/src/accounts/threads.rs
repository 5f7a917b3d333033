//! Giving each thread accounts of its own, and adding them up afterwards.

use super::{Accounts, Best, Budget, Ledger};
use crate::error::SpecError;
use crate::limits::Stop;
use std::{panic, thread};

/// What is left of a worker's accounts when it is done.
struct Part<'a> {
    budget: Budget<'a>,
    best: Best,
    ledger: Ledger,
    fault: Option<String>,
    error: Option<SpecError>,
}

impl<'a> Accounts<'a> {
    /// The most threads that may be used from here.
    pub(crate) fn threads(&self) -> usize {
        if self.observer.is_some() || self.is_worker { 1 } else { self.budget.shared.limits.threads.max(1) }
    }

    /// Calls `work` on each of `threads` threads, this one included. It takes a worker's accounts and gives them back.
    pub(crate) fn split_among(
        &mut self,
        threads: usize,
        work: &(dyn Fn(Accounts<'a>) -> Accounts<'a> + Sync),
    ) -> Result<(), Stop> {
        let Accounts { goal, decimals, pass, floor, start_floor, .. } = *self;
        let work_within = |budget| {
            let accounts =
                Accounts { pass, floor, start_floor, is_worker: true, ..Accounts::new(goal, decimals, budget, None) };
            let Accounts { budget, best, ledger, fault, error, .. } = work(accounts);
            Part { budget, best, ledger, fault, error }
        };

        let parts = thread::scope(|scope| {
            let own_budget = self.budget.split(threads);
            let mut others = Vec::new();
            for _ in 1..threads {
                let budget = self.budget.split(threads);
                // If the system refuses a thread, the others do its share.
                if let Ok(other) = thread::Builder::new().spawn_scoped(scope, || work_within(budget)) {
                    others.push(other);
                }
            }
            let mut parts = vec![work_within(own_budget)];
            for other in others {
                parts.push(other.join().unwrap_or_else(|payload| panic::resume_unwind(payload)));
            }
            parts
        });

        let mut budgets = Vec::new();
        for part in parts {
            budgets.push(part.budget);
            self.best.absorb(part.best, goal);
            self.ledger.absorb(part.ledger);
            self.fault = self.fault.take().or(part.fault);
            self.error = self.error.take().or(part.error);
        }
        self.budget.join(budgets);
        self.budget.status()
    }
}
