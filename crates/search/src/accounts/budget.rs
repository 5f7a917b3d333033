//! Counting states, and holding a thread to the limits.
//!
//! The hot path is one comparison for each state made. Every limit is folded into the count at which that comparison
//! fails, and only then are the clock, the memory and the other threads consulted.

use super::meter::{Meter, Reservation};
use super::trail::{Anchors, LINK_BYTES};
use crate::control::Control;
use crate::limits::{Limits, Stop};
use crate::outcome::Counts;
use sharklab_rules::Value;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use web_time::Instant;

/// The most states between two looks at the limits. The slowest, on the largest boards, take a third of a millisecond.
const STATES_BETWEEN_CHECKS: u64 = 128;
/// Looks at the limits between two reports of progress, which all threads write to one place.
const CHECKS_BETWEEN_POLLS: u32 = 16;

/// What the threads of a run share.
pub(crate) struct Shared<'a> {
    pub(super) began: Instant,
    pub(super) limits: Limits,
    pub(super) control: &'a Control<'a>,
    /// How many states may still be leased. A thread leases states from the limit before it makes them.
    unleased: AtomicU64,
    /// The cost of the best plan of any thread.
    pub(super) best_cost: AtomicI64,
    /// The lowest cutoff of any thread.
    pub(super) cutoff: AtomicI64,
    pub(super) anchors: Anchors,
}

impl<'a> Shared<'a> {
    pub(crate) fn new(began: Instant, limits: Limits, control: &'a Control<'a>) -> Self {
        Shared {
            began,
            limits,
            control,
            unleased: AtomicU64::new(limits.states.unwrap_or(u64::MAX / 2)),
            best_cost: AtomicI64::new(Value::MAX),
            cutoff: AtomicI64::new(Value::MAX),
            anchors: Anchors::default(),
        }
    }
}

/// One thread's counts, and its share of the limits.
pub(crate) struct Budget<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(crate) counts: Counts,
    /// How many nodes are gone. The others that were generated are held.
    pub(crate) released: i64,
    /// How many of the held nodes are in containers that reserve their own room.
    pub(crate) parked: i64,
    /// How many states are in tables, which also reserve their own room.
    pub(crate) tabled: i64,
    /// The count of generated states at which to look at the limits again.
    next_check: u64,
    /// The count of generated states that may be reached without a new lease.
    leased: u64,
    /// The count of generated states at the last report of progress.
    reported: u64,
    /// How often it has looked at the limits.
    checks: u32,
    /// How many threads share the unleased states.
    threads: u64,
    memory_limit: u64,
    /// The size of a node.
    node_bytes: u64,
    /// The most heap memory that a state owns.
    heap_bytes: u64,
    pub(crate) meter: Arc<Meter>,
    pub(super) peak_bytes: u64,
    stop: Option<Stop>,
    /// How long the run had taken when it was stopped.
    stopped_after: Option<Duration>,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(shared: &'a Shared<'a>, node_bytes: usize, heap_bytes: usize) -> Self {
        Budget {
            shared,
            counts: Counts::default(),
            released: 0,
            parked: 0,
            tabled: 0,
            next_check: 0,
            leased: 0,
            reported: 0,
            checks: 0,
            threads: 1,
            memory_limit: shared.limits.memory,
            node_bytes: node_bytes as u64,
            heap_bytes: heap_bytes as u64,
            meter: Arc::default(),
            peak_bytes: 0,
            stop: None,
            stopped_after: None,
        }
    }

    /// Counts a new state, if the limits allow one.
    #[inline]
    pub(crate) fn admit(&mut self) -> bool {
        let allowed = self.counts.generated < self.next_check || self.renew().is_ok();
        self.counts.generated += u64::from(allowed);
        allowed
    }

    /// Looks at every limit, and works out how many states may be made before the next look.
    #[cold]
    fn renew(&mut self) -> Result<(), Stop> {
        let generated = self.counts.generated;
        let bytes_each = self.node_bytes + self.heap_bytes;
        self.make_room(bytes_each)?;
        if generated == self.leased {
            self.leased += self.lease();
            if generated == self.leased {
                return Err(self.halt(Stop::States));
            }
        }
        let states_that_fit = self.memory_limit.saturating_sub(self.bytes()) / bytes_each;
        self.next_check = self.leased.min(generated + states_that_fit.clamp(1, STATES_BETWEEN_CHECKS));
        Ok(())
    }

    /// Takes some of the unleased states, and gives how many.
    fn lease(&self) -> u64 {
        // Leases shrink as the pool does, so that little is left with one thread when another runs out.
        let share = |left: u64| if self.threads == 1 { left } else { left.div_ceil(16 * self.threads) };
        let before = self.shared.unleased.fetch_update(Relaxed, Relaxed, |left| Some(left - share(left)));
        share(before.unwrap_or(0))
    }

    /// Looks at the clock, and at whether another thread has called a halt.
    pub(crate) fn check(&mut self) -> Result<(), Stop> {
        self.status()?;
        if self.checks.is_multiple_of(CHECKS_BETWEEN_POLLS) {
            self.shared.control.add_generated(self.counts.generated - self.reported);
            self.reported = self.counts.generated;
            self.shared.control.poll();
        }
        self.checks = self.checks.wrapping_add(1);
        if let Some(stop) = self.shared.control.halted() {
            return Err(self.halt(stop));
        }
        if self.shared.limits.time.is_some_and(|time| self.shared.began.elapsed() >= time) {
            return Err(self.halt(Stop::Time));
        }
        Ok(())
    }

    /// The stop that this thread has already met, if any.
    #[inline]
    pub(crate) fn status(&self) -> Result<(), Stop> {
        self.stop.map_or(Ok(()), Err)
    }

    /// Stops every thread, and gives the first reason that any of them had.
    pub(crate) fn halt(&mut self, stop: Stop) -> Stop {
        if self.stop.is_none() {
            self.shared.control.halt(stop);
        }
        self.halt_alone(self.shared.control.halted().unwrap_or(stop))
    }

    /// Stops this thread, and leaves the control fit for another run.
    pub(super) fn halt_alone(&mut self, stop: Stop) -> Stop {
        self.next_check = 0;
        self.stop_clock();
        *self.stop.get_or_insert(stop)
    }

    /// Fixes the time that the run took, since what follows, such as freeing gigabytes, is not searching.
    pub(crate) fn stop_clock(&mut self) {
        self.stopped_after = Some(self.elapsed());
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.stopped_after.unwrap_or_else(|| self.shared.began.elapsed())
    }

    /// Adds `bytes` to a reservation if the limits allow it. Call it before allocating them.
    pub(crate) fn reserve(&mut self, reservation: &mut Reservation, bytes: usize) -> Result<(), Stop> {
        self.make_room(bytes as u64)?;
        reservation.grow(&self.meter, bytes as u64);
        Ok(())
    }

    pub(crate) fn has_room_for(&self, bytes: usize) -> bool {
        self.bytes().saturating_add(bytes as u64) < self.memory_limit
    }

    fn make_room(&mut self, more: u64) -> Result<(), Stop> {
        self.check()?;
        let bytes = self.bytes().saturating_add(more);
        if bytes > self.memory_limit {
            return Err(self.halt(Stop::Memory));
        }
        self.peak_bytes = self.peak_bytes.max(bytes);
        self.next_check = 0;
        Ok(())
    }

    #[inline]
    fn held(&self) -> i64 {
        self.counts.generated as i64 - self.released
    }

    /// The metered memory that is in use now.
    fn bytes(&self) -> u64 {
        let links = Arc::strong_count(&self.meter) as u64 - 1;
        let held = self.held().max(0) as u64;
        let not_parked = (self.held() - self.parked).max(0) as u64;
        not_parked * self.node_bytes + held * self.heap_bytes + links * LINK_BYTES + self.meter.bytes()
    }

    /// Raises the peaks, if more states are held now than ever before.
    #[inline]
    pub(crate) fn note_peak(&mut self) {
        let states = self.held() + self.tabled;
        if states > self.counts.peak_states as i64 {
            self.counts.peak_states = states as u64;
            self.peak_bytes = self.peak_bytes.max(self.bytes());
        }
    }

    /// Takes states out of the tables' count. A new pass may have done so already.
    #[inline]
    pub(crate) fn forget(&mut self, states: usize) {
        self.tabled = (self.tabled - states as i64).max(0);
    }

    /// Takes every node and table as gone.
    pub(super) fn release_all(&mut self) {
        self.released = self.counts.generated as i64;
        self.parked = 0;
        self.tabled = 0;
    }

    fn return_lease(&mut self) {
        self.shared.unleased.fetch_add(self.leased - self.counts.generated, Relaxed);
        self.leased = self.counts.generated;
        self.next_check = 0;
    }

    /// The budget of one of `threads` workers, with an equal part of the memory that is left.
    pub(super) fn split(&mut self, threads: usize) -> Budget<'a> {
        self.return_lease();
        let memory_limit = self.memory_limit.saturating_sub(self.bytes()) / threads as u64;
        let budget = Budget::new(self.shared, self.node_bytes as usize, self.heap_bytes as usize);
        Budget { threads: threads as u64, memory_limit, ..budget }
    }

    /// Adds the work of workers that ran at the same time.
    pub(super) fn join(&mut self, workers: Vec<Budget>) {
        let mut peak_states = (self.held() + self.tabled).max(0) as u64;
        let mut peak_bytes = self.bytes();
        for mut worker in workers {
            worker.return_lease();
            self.counts.generated += worker.counts.generated;
            self.counts.expanded += worker.counts.expanded;
            self.counts.merged += worker.counts.merged;
            self.counts.pruned += worker.counts.pruned;
            self.released += worker.released;
            self.reported += worker.reported;
            self.stop = self.stop.or(worker.stop);
            self.stopped_after = self.stopped_after.or(worker.stopped_after);
            peak_states += worker.counts.peak_states;
            peak_bytes += worker.peak_bytes;
        }
        self.leased = self.counts.generated;
        self.counts.peak_states = self.counts.peak_states.max(peak_states);
        self.peak_bytes = self.peak_bytes.max(peak_bytes);
    }
}
