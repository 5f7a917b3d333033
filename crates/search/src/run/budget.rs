//! Counting states, and holding a thread to the limits.
//!
//! The hot path is one comparison for each state made. Every limit is folded into the count at which that comparison
//! fails, and only then are the clock, the memory and the other threads consulted.

use super::meter::Meter;
use super::trail::LINK_BYTES;
use crate::limits::{Control, Limits, Stop};
use crate::outcome::Counts;
use sharklab_rules::Value;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// States between two looks at the clock. The slowest, on the largest boards, take a third of a millisecond.
const STRIDE: u64 = 128;
/// States between two reports of progress, which all threads write to one place.
const REPORT: u64 = 4_096;

/// What the threads of a run share.
pub(super) struct Shared<'a> {
    pub(super) began: Instant,
    pub(super) limits: Limits,
    pub(super) control: &'a Control,
    /// States that no thread has leased yet.
    unleased: AtomicU64,
    /// The cost of the best plan of any thread.
    pub(super) best: AtomicI64,
}

impl<'a> Shared<'a> {
    pub(super) fn new(began: Instant, limits: Limits, control: &'a Control) -> Self {
        let unleased = AtomicU64::new(limits.states.unwrap_or(u64::MAX / 2));
        Shared { began, limits, control, unleased, best: AtomicI64::new(Value::MAX) }
    }
}

pub(crate) struct Budget<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(super) counts: Counts,
    /// `generated` less this is the number of nodes held.
    pub(crate) released: i64,
    /// Of those, the ones in containers that pay for their own room.
    pub(crate) parked: i64,
    /// States in tables, which also pay for themselves.
    pub(crate) tabled: i64,
    /// The value of `generated` at which to look at the limits again.
    next_look: u64,
    /// The value that `generated` may reach without a new lease.
    leased: u64,
    reported: u64,
    /// How many threads share the unleased states.
    threads: u64,
    memory: u64,
    node_bytes: u64,
    heap_bytes: u64,
    pub(super) meter: Arc<Meter>,
    pub(super) peak_bytes: u64,
    pub(super) stop: Option<(Stop, Duration)>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, node_bytes: usize, heap_bytes: usize) -> Self {
        Budget {
            shared,
            counts: Counts::default(),
            released: 0,
            parked: 0,
            tabled: 0,
            next_look: 0,
            leased: 0,
            reported: 0,
            threads: 1,
            memory: shared.limits.memory,
            node_bytes: node_bytes as u64,
            heap_bytes: heap_bytes as u64,
            meter: Arc::default(),
            peak_bytes: 0,
            stop: None,
        }
    }

    /// Counts a new state, if the limits allow one.
    #[inline(always)]
    pub(super) fn admit(&mut self) -> bool {
        let allowed = self.counts.generated < self.next_look || self.renew().is_ok();
        self.counts.generated += u64::from(allowed);
        allowed
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Stop> {
        let (generated, each) = (self.counts.generated, self.node_bytes + self.heap_bytes);
        self.make_room(each)?;
        if generated == self.leased {
            // Leases shrink as the pool does, so that little is left with one thread when another runs out.
            let share = |left: u64| if self.threads == 1 { left } else { left.div_ceil(16 * self.threads) };
            let left = self.shared.unleased.fetch_update(Relaxed, Relaxed, |left| Some(left - share(left)));
            self.leased += share(left.unwrap_or(0));
            if generated == self.leased {
                return Err(self.halt(Stop::States));
            }
        }
        if generated - self.reported >= REPORT {
            self.shared.control.add_generated(generated - std::mem::replace(&mut self.reported, generated));
        }
        let room = (self.memory.saturating_sub(self.bytes()) / each).clamp(1, STRIDE);
        self.next_look = self.leased.min(generated + room);
        Ok(())
    }

    /// Looks at the clock and at other threads.
    pub(super) fn check(&mut self) -> Result<(), Stop> {
        self.status()?;
        let Shared { began, limits, control, .. } = self.shared;
        let late = || limits.time.is_some_and(|time| began.elapsed() >= time).then_some(Stop::Time);
        control.halted().or_else(late).map_or(Ok(()), |stop| Err(self.halt(stop)))
    }

    #[inline(always)]
    pub(super) fn status(&self) -> Result<(), Stop> {
        self.stop.map_or(Ok(()), |(stop, _)| Err(stop))
    }

    pub(super) fn halt(&mut self, stop: Stop) -> Stop {
        self.shared.control.halt(stop);
        self.next_look = 0;
        self.stop.get_or_insert((self.shared.control.halted().unwrap_or(stop), self.shared.began.elapsed())).0
    }

    pub(super) fn make_room(&mut self, more: u64) -> Result<(), Stop> {
        self.check()?;
        let bytes = self.bytes().saturating_add(more);
        if bytes > self.memory {
            return Err(self.halt(Stop::Memory));
        }
        self.peak_bytes = self.peak_bytes.max(bytes);
        self.next_look = 0;
        Ok(())
    }

    #[inline(always)]
    fn held(&self) -> i64 {
        self.counts.generated as i64 - self.released
    }

    fn bytes(&self) -> u64 {
        let links = Arc::strong_count(&self.meter) as u64 - 1;
        let (held, loose) = (self.held().max(0) as u64, (self.held() - self.parked).max(0) as u64);
        loose * self.node_bytes + held * self.heap_bytes + links * LINK_BYTES + self.meter.bytes.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn note_peak(&mut self) {
        if self.held() + self.tabled > self.counts.peak_states as i64 {
            self.counts.peak_states = (self.held() + self.tabled) as u64;
            self.peak_bytes = self.peak_bytes.max(self.bytes());
        }
    }

    /// Takes states out of the tables' count. A new pass may have done so already.
    pub(crate) fn forget(&mut self, states: usize) {
        self.tabled = (self.tabled - states as i64).max(0);
    }

    /// Takes every node and table as gone.
    pub(super) fn release_all(&mut self) {
        (self.released, self.parked, self.tabled) = (self.counts.generated as i64, 0, 0);
    }

    fn return_lease(&mut self) {
        self.shared.unleased.fetch_add(self.leased - self.counts.generated, Relaxed);
        (self.leased, self.next_look) = (self.counts.generated, 0);
    }

    /// The budget of one of `threads` workers, with an equal part of the memory that is left.
    pub(super) fn split(&mut self, threads: usize) -> Budget<'a> {
        self.return_lease();
        let memory = self.memory.saturating_sub(self.bytes()) / threads as u64;
        let budget = Budget::new(self.shared, self.node_bytes as usize, self.heap_bytes as usize);
        Budget { threads: threads as u64, memory, ..budget }
    }

    /// Adds the work of workers that ran at the same time.
    pub(super) fn join(&mut self, workers: Vec<Budget>) {
        let (mut states, mut bytes) = ((self.held() + self.tabled).max(0) as u64, self.bytes());
        for mut worker in workers {
            worker.return_lease();
            self.counts.generated += worker.counts.generated;
            self.counts.expanded += worker.counts.expanded;
            self.counts.merged += worker.counts.merged;
            self.counts.pruned += worker.counts.pruned;
            self.released += worker.released;
            self.reported += worker.reported;
            self.stop = self.stop.or(worker.stop);
            (states, bytes) = (states + worker.counts.peak_states, bytes + worker.peak_bytes);
        }
        self.leased = self.counts.generated;
        self.counts.peak_states = self.counts.peak_states.max(states);
        self.peak_bytes = self.peak_bytes.max(bytes);
    }
}
