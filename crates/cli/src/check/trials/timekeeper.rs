//! How long a run may take, and when a timeout is believed.
//!
//! A program that hangs does so on many boards, and Python's limit is 8 seconds. So one run at a time gets the whole
//! limit, and none does once a timeout is certain. Any other is stopped when it has taken far longer than usual.

use super::program::Program;
use super::reply::Reply;
use sharklab_engine::Failure;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// No run stalls sooner than this.
const LEAST_PATIENCE: Duration = Duration::from_millis(400);
/// Under a limit up to this, trying again costs little.
pub(crate) const SHORT_LIMIT: Duration = Duration::from_secs(2);
/// A run that had a processor for a smaller share of its time was asleep. One with a larger share had a processor to
/// itself. One in between was slowed by a busy machine.
const CROWDED_SHARES: std::ops::Range<f64> = 0.03..0.8;

/// Whether a run may get the whole limit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    Full,
    Brief,
}

/// How a run ended.
pub(super) enum Timed {
    /// It ended by itself, or really ran out of time.
    Settled(Reply),
    Stalled(Reply),
}

pub(super) struct Timekeeper {
    pub(super) limit: Duration,
    /// Whether some run is getting the whole limit, or has used it up.
    limit_is_taken: AtomicBool,
    /// The time of each run that ended by itself, the shortest first.
    times: Mutex<Vec<Duration>>,
    /// The least time on a processor that one of those runs took.
    least_work: Mutex<Option<Duration>>,
}

impl Timekeeper {
    pub(super) fn new(limit: Duration) -> Self {
        Timekeeper {
            limit,
            limit_is_taken: AtomicBool::new(false),
            times: Mutex::default(),
            least_work: Mutex::default(),
        }
    }

    /// Lets one more run have the whole limit, although a timeout is certain.
    pub(super) fn offer_limit_again(&self) {
        self.limit_is_taken.store(false, SeqCst);
    }

    /// The time after which a run has stalled.
    fn patience(&self, wait: Wait) -> Duration {
        let times = self.times.lock().unwrap_or_else(PoisonError::into_inner);
        let usual = match wait {
            Wait::Full => times.last().map(|&longest| 3 * longest),
            Wait::Brief => times.get(times.len() / 2).map(|&median| 8 * median),
        };
        usual.unwrap_or_default().max(LEAST_PATIENCE).min(self.limit)
    }

    /// Runs `program`, for no longer than the run `is_needed`.
    pub(super) fn run(
        &self,
        program: &Program,
        input: &str,
        wait: Wait,
        is_needed: &dyn Fn() -> bool,
    ) -> Result<Timed, Failure> {
        let mut has_limit = false;
        let mut reply = program.run_while(input, &mut |time| {
            if !has_limit && time < self.patience(wait) {
                return is_needed();
            }
            has_limit = has_limit || (wait == Wait::Full && !self.limit_is_taken.swap(true, SeqCst));
            has_limit && time < self.limit && is_needed()
        })?;

        if has_limit && reply.was_stopped() && is_needed() {
            reply = self.retry(program, input, reply)?;
            if reply.was_stopped() {
                return Ok(Timed::Settled(reply));
            }
        }
        if has_limit {
            self.offer_limit_again();
        } else if let Some(allowed) = self.time_for_starved(&reply).filter(|_| is_needed()) {
            let second = program.run_while(input, &mut |time| time < allowed && is_needed())?;
            let worked_in_time = second.usage.is_some_and(|usage| usage.processor <= self.limit);
            if worked_in_time {
                reply = second;
            }
        }
        if reply.was_stopped() {
            return Ok(Timed::Stalled(reply));
        }
        let mut times = self.times.lock().unwrap_or_else(PoisonError::into_inner);
        let place = times.partition_point(|&time| time < reply.time);
        times.insert(place, reply.time);
        if let Some(usage) = reply.usage {
            let mut least = self.least_work.lock().unwrap_or_else(PoisonError::into_inner);
            *least = Some(least.map_or(usage.processor, |least| least.min(usage.processor)));
        }
        Ok(Timed::Settled(reply))
    }

    /// The time to allow in a second try, if a run stalled before a busy machine had let it do its usual work.
    fn time_for_starved(&self, reply: &Reply) -> Option<Duration> {
        let usual_work = 3 * (*self.least_work.lock().unwrap_or_else(PoisonError::into_inner))?;
        let work = reply.usage?.processor;
        let share = work.div_duration_f64(reply.time);
        let was_starved = reply.was_stopped() && work < usual_work && CROWDED_SHARES.contains(&share);
        was_starved.then(|| usual_work.div_f64(share).min(4 * self.limit))
    }

    /// Gives a run that timed out a second chance, and more time if the machine was busy.
    fn retry(&self, program: &Program, input: &str, first: Reply) -> Result<Reply, Failure> {
        let share = first.usage.map_or(0.0, |usage| usage.processor.div_duration_f64(first.time));
        if share >= CROWDED_SHARES.end && self.limit > SHORT_LIMIT {
            return Ok(first);
        }
        let allowed = if CROWDED_SHARES.contains(&share) { self.limit.div_f64(share) } else { self.limit };
        let second = program.run(input, allowed)?;
        let worked_too_long = second.usage.is_some_and(|usage| usage.processor.min(second.time) > self.limit);
        Ok(if worked_too_long { first } else { second })
    }
}
