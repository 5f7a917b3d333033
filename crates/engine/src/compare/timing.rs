//! Timing a search, as often as it takes to get a steady figure.

use super::statistics::median;
use crate::Host;
use sharklab_search::{Outcome, Stop};
use std::time::Duration;
use web_time::Instant;

/// Cold caches weigh on a run that is shorter than this, so it only serves as a warm-up.
///
/// They also cost a run of a few milliseconds a few percent, but repeating such runs would double the time of a sweep.
const SHORT: Duration = Duration::from_millis(2);
/// How long a short run may be repeated, for each timing that was asked for.
const PATIENCE: Duration = Duration::from_millis(25);
/// Fewer timings may agree by chance.
const FEWEST_STEADY: usize = 9;
/// A median is steady once it is known to within this share of itself.
const STEADY: f64 = 0.02;

/// How often to time a search.
#[derive(Clone, Copy)]
pub(crate) enum Repeats {
    Exactly(u64),
    /// This often, and a short run until its time is steady.
    AtLeast(u64),
}

impl Repeats {
    pub(super) fn fewest(self) -> u64 {
        let (Repeats::Exactly(count) | Repeats::AtLeast(count)) = self;
        count
    }
}

/// The outcomes of one search, from the fastest to the slowest. There is at least one.
pub(super) struct Timings(Vec<Outcome>);

impl Timings {
    /// Calls `search` for each run, and tells it whether that run is known to be short.
    ///
    /// A run that uses up its time, is interrupted or fails is not repeated, and is the only one that counts. So is
    /// a first run whose answer a later one does not give, as when a script keeps a table from call to call.
    pub(super) fn take(repeats: Repeats, host: &dyn Host, search: &dyn Fn(bool) -> Outcome) -> Self {
        let first = search(false);
        let mut outcome = first.clone();
        let is_short = outcome.elapsed < SHORT && !is_cut_short(&outcome);
        if is_short {
            outcome = search(true);
        }
        let began = Instant::now();
        let mut timings = Timings(Vec::new());
        while !is_cut_short(&outcome) {
            if outcome.stop.is_none() && outcome.best_total() != first.best_total() {
                return Timings(vec![first]);
            }
            let place = timings.0.partition_point(|other| other.elapsed <= outcome.elapsed);
            timings.0.insert(place, outcome);
            let wants_more = match repeats {
                _ if (timings.count() as u64) < repeats.fewest() => true,
                Repeats::AtLeast(count) => {
                    is_short && !timings.is_steady() && began.elapsed() < PATIENCE * count as u32
                }
                Repeats::Exactly(_) => false,
            };
            if !wants_more || host.cancelled() {
                return timings;
            }
            outcome = search(is_short);
        }
        Timings(vec![outcome])
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// The run with the median time.
    pub(super) fn typical(&self) -> &Outcome {
        &self.0[self.count() / 2]
    }

    pub(super) fn median_seconds(&self) -> f64 {
        median(&[self.seconds((self.count() - 1) / 2), self.seconds(self.count() / 2)])
    }

    /// The slowest time less the fastest.
    pub(super) fn spread(&self) -> f64 {
        self.seconds(self.count() - 1) - self.seconds(0)
    }

    /// Half the width of the median's 95% confidence interval. With few timings, that interval is their whole range.
    ///
    /// Each timing is below the true median like a coin shows heads. So of n timings, n/2 ± √n are below it.
    pub(super) fn noise(&self) -> Option<f64> {
        let count = self.count() as f64;
        let outliers = (count / 2.0 - count.sqrt() - 0.5).max(0.0) as usize;
        let width = self.seconds(self.count() - 1 - outliers) - self.seconds(outliers);
        (self.count() > 1).then_some(width / 2.0)
    }

    fn is_steady(&self) -> bool {
        self.count() >= FEWEST_STEADY && self.noise().is_some_and(|noise| noise <= STEADY * self.median_seconds())
    }

    fn seconds(&self, rank: usize) -> f64 {
        self.0[rank].elapsed.as_secs_f64()
    }
}

fn is_cut_short(outcome: &Outcome) -> bool {
    matches!(outcome.stop, Some(Stop::Time | Stop::Interrupted | Stop::Error))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Catalog, Puzzle};
    use sharklab_search::{Control, Limits};
    use std::cell::Cell;

    /// Times a search whose runs take these microseconds in turn, and then always the last of them.
    fn timings(repeats: Repeats, micros: &[u64], stop: Option<Stop>) -> Timings {
        let board = Catalog::builtin().game("baby-shark").unwrap().read("2\n0 1\n9 0").unwrap();
        let dfs = Catalog::default().search("dfs").unwrap();
        let real = Puzzle::standard(board).unwrap().run(&dfs, Limits::default(), &Control::default());
        let calls = Cell::new(0);
        let search = |_| {
            let mut outcome = real.clone();
            outcome.elapsed = Duration::from_micros(micros[calls.replace(calls.get() + 1).min(micros.len() - 1)]);
            outcome.stop = stop;
            outcome
        };
        Timings::take(repeats, &(), &search)
    }

    #[test]
    fn the_first_of_short_runs_is_a_warm_up() {
        let timings = timings(Repeats::Exactly(2), &[900, 10, 12], None);
        assert_eq!(timings.0.iter().map(|outcome| outcome.elapsed.as_micros()).collect::<Vec<_>>(), [10, 12]);
    }

    #[test]
    fn a_short_run_is_repeated_until_an_outlier_no_longer_matters() {
        let timings = timings(Repeats::AtLeast(8), &[900, 500, 10], None);
        assert_eq!((timings.count(), timings.noise()), (9, Some(0.0)));
    }

    #[test]
    fn a_long_run_is_timed_as_often_as_asked_unless_it_uses_up_its_time() {
        assert_eq!(timings(Repeats::AtLeast(3), &[20_000, 90_000, 50_000], None).median_seconds(), 0.05);
        assert_eq!(timings(Repeats::AtLeast(3), &[10], Some(Stop::Time)).count(), 1);
    }
}
