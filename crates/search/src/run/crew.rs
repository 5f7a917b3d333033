//! Sharing a stack of nodes among threads.

use super::{Node, Run};
use crate::limits::Stop;
use sharklab_rules::Game;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// A search that ends within this many states is not worth starting threads for.
const ALONE: u64 = 4_096;
/// More than any machine can use, and few enough to start.
const MOST_THREADS: usize = 512;

struct Crew<G: Game> {
    roster: Mutex<Roster<G>>,
    changed: Condvar,
    /// Whether a thread waits for work that nobody has put up yet.
    hungry: AtomicBool,
}

struct Roster<G: Game> {
    stacks: Vec<Vec<Node<G>>>,
    working: usize,
    waiting: usize,
    dismissed: bool,
}

impl<G: Game> Crew<G> {
    fn roster(&self) -> MutexGuard<'_, Roster<G>> {
        self.roster.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a stack. Gives none once nobody is working.
    fn take(&self, was_working: bool) -> Option<Vec<Node<G>>> {
        let mut roster = self.roster();
        roster.working -= usize::from(was_working);
        roster.waiting += 1;
        while roster.stacks.is_empty() && roster.working > 0 && !roster.dismissed {
            self.hungry.store(true, Relaxed);
            roster = self.changed.wait(roster).unwrap_or_else(PoisonError::into_inner);
        }
        let stack = roster.stacks.pop().filter(|_| !roster.dismissed)?;
        roster.waiting -= 1;
        roster.working += 1;
        Some(stack)
    }

    /// Puts up every other node of `stack`, so that both halves have subtrees of all sizes. Gives how many.
    fn give(&self, stack: &mut Vec<Node<G>>) -> usize {
        let mut odd = true;
        let half: Vec<_> = stack
            .extract_if(.., |_| {
                odd = !odd;
                odd
            })
            .collect();
        let (count, mut roster) = (half.len(), self.roster());
        roster.stacks.push(half);
        self.hungry.store(roster.waiting > roster.stacks.len(), Relaxed);
        self.changed.notify_one();
        count
    }
}

/// Sends everyone home when one thread leaves, be it done, stopped or panicking.
struct Shift<'a, G: Game>(&'a Crew<G>);

impl<G: Game> Drop for Shift<'_, G> {
    fn drop(&mut self) {
        self.0.roster().dismissed = true;
        self.0.changed.notify_all();
    }
}

impl<G: Game> Run<'_, G> {
    /// Calls `step` until `stack` is empty, on up to `threads` threads. Each has a stack and a run of its own, and one
    /// that runs out takes half of another's nodes.
    pub fn work_through(
        &mut self,
        mut stack: Vec<Node<G>>,
        threads: usize,
        step: impl Fn(&mut Run<G>, &mut Vec<Node<G>>) -> Result<(), Stop> + Sync,
    ) -> Result<(), Stop> {
        let threads = threads.min(self.threads()).min(MOST_THREADS);
        let until = if threads > 1 { self.counts().generated + ALONE } else { u64::MAX };
        while !stack.is_empty() && self.budget.counts.generated < until {
            step(self, &mut stack)?;
        }
        if stack.is_empty() {
            return Ok(());
        }

        self.budget.released += stack.len() as i64;
        let roster = Mutex::new(Roster { stacks: vec![stack], working: 0, waiting: 0, dismissed: false });
        let crew = Crew { roster, changed: Condvar::new(), hungry: AtomicBool::new(false) };
        let (game, pass, floor, start_floor) = (self.game, self.pass, self.floor, Some(self.start_floor()));
        let work = |budget| {
            let mut run = Run { pass, floor, start_floor, worker: true, ..Run::new(game, budget, None) };
            if let Err(stop) = run.serve(&crew, &step) {
                run.budget.halt(stop);
            }
            (run.budget, run.best, run.ledger, run.fault)
        };
        let mut budgets: Vec<_> = (0..threads).map(|_| self.budget.split(threads)).collect();
        let own = budgets.pop();
        let parts: Vec<_> = std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |budget| std::thread::Builder::new().spawn_scoped(scope, || work(budget)).ok();
            let helpers: Vec<_> = budgets.into_iter().filter_map(spawn).collect();
            let joined =
                helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|p| std::panic::resume_unwind(p)));
            own.map(work).into_iter().chain(joined).collect()
        });

        let mut budgets = Vec::new();
        for (budget, best, ledger, fault) in parts {
            budgets.push(budget);
            self.best.absorb(best, game.goal());
            self.ledger.absorb(ledger);
            self.fault = self.fault.take().or(fault);
        }
        self.budget.join(budgets);
        self.budget.status()
    }

    fn serve(
        &mut self,
        crew: &Crew<G>,
        step: impl Fn(&mut Run<G>, &mut Vec<Node<G>>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (_shift, mut was_working) = (Shift(crew), false);
        while let Some(mut stack) = crew.take(std::mem::replace(&mut was_working, true)) {
            self.budget.released -= stack.len() as i64;
            while !stack.is_empty() {
                self.best.cutoff = self.best.cutoff.min(self.budget.shared.best.load(Relaxed));
                step(self, &mut stack)?;
                if stack.len() > 1 && crew.hungry.load(Relaxed) {
                    self.budget.released += crew.give(&mut stack) as i64;
                }
            }
        }
        Ok(())
    }
}
