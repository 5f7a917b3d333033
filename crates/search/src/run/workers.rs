//! Sharing a stack of nodes among threads.

use super::{Node, Run};
use crate::limits::Stop;
use sharklab_rules::Game;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// A search that ends within this many states is not worth starting threads for.
const STATES_BEFORE_THREADS: u64 = 4_096;
/// This is more than any machine can use, and few enough to start.
const MOST_THREADS: usize = 512;

/// Does a little of the work on a stack.
type Step<'a, G> = dyn Fn(&mut Run<G>, &mut Vec<Node<G>>) -> Result<(), Stop> + Sync + 'a;

/// Threads.
impl<G: Game> Run<'_, G> {
    /// Calls `step` until `stack` is empty, on up to `threads` threads. Each has a stack and a run of its own, and one
    /// that runs out takes half of another's nodes.
    pub fn work_through(
        &mut self,
        mut stack: Vec<Node<G>>,
        threads: usize,
        step: impl Fn(&mut Run<G>, &mut Vec<Node<G>>) -> Result<(), Stop> + Sync,
    ) -> Result<(), Stop> {
        self.work_through_dyn(&mut stack, threads, &step)
    }

    #[inline(never)]
    fn work_through_dyn(&mut self, stack: &mut Vec<Node<G>>, threads: usize, step: &Step<G>) -> Result<(), Stop> {
        let threads = threads.min(self.threads()).min(MOST_THREADS);
        let alone_until = if threads > 1 { self.counts().generated + STATES_BEFORE_THREADS } else { u64::MAX };
        while !stack.is_empty() && self.counts().generated < alone_until {
            step(self, stack)?;
        }
        if stack.is_empty() {
            return Ok(());
        }

        self.bound_the_start();
        self.accounts.budget.released += stack.len() as i64;
        let spare_stacks = Mutex::new(vec![std::mem::take(stack)]);
        let workers = Workers::with_one_stack();
        let Run { game, opening, guide, .. } = *self;
        self.accounts.split_among(threads, &|accounts| {
            let _dismiss_all = DismissOnDrop(&workers);
            let mut run = Run::new(game, opening, guide, accounts);
            if let Err(stop) = run.work(&workers, &spare_stacks, step) {
                run.accounts.budget.halt(stop);
            }
            run.accounts
        })
    }

    /// Takes spare stacks and works them off, until there are no more.
    fn work(&mut self, workers: &Workers, spare_stacks: &Mutex<Vec<Vec<Node<G>>>>, step: &Step<G>) -> Result<(), Stop> {
        let mut was_working = false;
        while workers.claim_stack(was_working) {
            was_working = true;
            let mut stack = lock(spare_stacks).pop().expect("a stack is put up before it can be claimed");
            self.accounts.budget.released -= stack.len() as i64;
            while !stack.is_empty() {
                self.accounts.catch_up_with_other_threads();
                step(self, &mut stack)?;
                if stack.len() > 1 && workers.need_a_stack.load(Relaxed) {
                    let half = take_every_other(&mut stack);
                    self.accounts.budget.released += half.len() as i64;
                    lock(spare_stacks).push(half);
                    workers.announce_stack();
                }
            }
        }
        Ok(())
    }
}

/// Halves a stack so that both halves have subtrees of all sizes.
fn take_every_other<T>(stack: &mut Vec<T>) -> Vec<T> {
    let mut kept = Vec::new();
    let mut taken = Vec::new();
    for item in stack.drain(..) {
        let half = if kept.len() > taken.len() { &mut taken } else { &mut kept };
        half.push(item);
    }
    *stack = kept;
    taken
}

/// Locks a mutex even if a thread has panicked, since that panic is passed on when the thread is joined.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who is working and who is waiting for a stack.
struct Workers {
    status: Mutex<Status>,
    changed: Condvar,
    /// Whether a thread waits for a stack that nobody has put up yet.
    need_a_stack: AtomicBool,
}

struct Status {
    unclaimed_stacks: usize,
    working: usize,
    waiting: usize,
    dismissed: bool,
}

impl Workers {
    fn with_one_stack() -> Self {
        let status = Status { unclaimed_stacks: 1, working: 0, waiting: 0, dismissed: false };
        Workers { status: Mutex::new(status), changed: Condvar::new(), need_a_stack: AtomicBool::new(false) }
    }

    /// Waits until there is a spare stack for this thread. Gives false once the work is over.
    fn claim_stack(&self, was_working: bool) -> bool {
        let mut status = lock(&self.status);
        status.working -= usize::from(was_working);
        status.waiting += 1;
        while status.unclaimed_stacks == 0 && status.working > 0 && !status.dismissed {
            self.need_a_stack.store(true, Relaxed);
            status = self.changed.wait(status).unwrap_or_else(PoisonError::into_inner);
        }
        if status.unclaimed_stacks == 0 || status.dismissed {
            return false;
        }
        status.unclaimed_stacks -= 1;
        status.waiting -= 1;
        status.working += 1;
        true
    }

    /// Wakes a waiting thread for a stack that has just been put up.
    fn announce_stack(&self) {
        let mut status = lock(&self.status);
        status.unclaimed_stacks += 1;
        self.need_a_stack.store(status.waiting > status.unclaimed_stacks, Relaxed);
        self.changed.notify_one();
    }
}

/// Ends the waiting of all threads when one leaves, be it done, stopped or panicking.
struct DismissOnDrop<'a>(&'a Workers);

impl Drop for DismissOnDrop<'_> {
    fn drop(&mut self) {
        lock(&self.0.status).dismissed = true;
        self.0.changed.notify_all();
    }
}
