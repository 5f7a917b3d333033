//! What strategies are ranked by, and how sure each figure is.

use super::measurement::Measurement;
use super::statistics::geometric_mean;
use crate::render::number::{bytes, commas, seconds};
use serde::Serialize;

/// Times drift by this share between one strategy and the next, however steady each is.
const DRIFT: f64 = 0.05;
/// The seconds that reading the clock may add or lose.
const CLOCK_ERROR: f64 = 1e-6;
/// The seconds that a run which was timed only once may have lost to the rest of the machine.
const LONE_TIMING_ERROR: f64 = 1e-4;
/// No time counts as less than this, so that every time has a logarithm.
const SHORTEST_TIME: f64 = 1e-9;

/// What strategies are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "each is a field of a run")]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    Time,
    Expanded,
    Generated,
    Memory,
}

impl Metric {
    /// Its figure for a run. That is above zero, since ratios are taken of it: a count of 0 is taken as 1.
    pub(super) fn of(self, run: &Measurement) -> f64 {
        match self {
            Metric::Time => run.record.seconds.max(SHORTEST_TIME),
            Metric::Expanded => run.record.expanded.max(1) as f64,
            Metric::Generated => run.record.generated.max(1) as f64,
            Metric::Memory => run.record.peak_bytes.max(1) as f64,
        }
    }

    pub(super) fn estimate(self, run: &Measurement) -> Estimate {
        let value = self.of(run);
        if self != Metric::Time {
            return Estimate { low: value, value, high: value };
        }
        let noise = time_noise(run).unwrap_or(LONE_TIMING_ERROR).max(DRIFT * value).max(CLOCK_ERROR);
        // The noise is taken as a factor, since a time cannot fall below zero.
        let factor = 1.0 + noise / value;
        Estimate { low: value / factor, value, high: value * factor }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Metric::Time => "time",
            Metric::Expanded => "states expanded",
            Metric::Generated => "states generated",
            Metric::Memory => "memory",
        }
    }

    /// The heading of a column of it.
    pub(super) fn heading(self) -> &'static str {
        match self {
            Metric::Time => ">time",
            Metric::Expanded => ">expanded",
            Metric::Generated => ">generated",
            Metric::Memory => ">memory",
        }
    }

    pub(super) fn show(self, value: f64) -> String {
        match self {
            Metric::Time => seconds(value),
            Metric::Expanded | Metric::Generated => commas(value.round() as u64),
            Metric::Memory => bytes(value.round() as u64),
        }
    }
}

/// The seconds by which a run's time is unsure, if it was timed more than once. Older journals have only the spread.
pub(super) fn time_noise(run: &Measurement) -> Option<f64> {
    run.noise.or((run.runs > 1).then_some(run.spread / 2.0))
}

/// A figure, and the range that noise leaves for it.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    low: f64,
    pub(super) value: f64,
    high: f64,
}

impl Estimate {
    pub(super) fn geometric_mean(estimates: &[Estimate]) -> Option<Estimate> {
        let mean = |part: fn(&Estimate) -> f64| geometric_mean(&estimates.iter().map(part).collect::<Vec<_>>());
        Some(Estimate { low: mean(|one| one.low)?, value: mean(|one| one.value)?, high: mean(|one| one.high)? })
    }

    /// Whether it is less than `other`, whatever the noise did to either.
    pub(super) fn is_below(self, other: Estimate) -> bool {
        self.high < other.low
    }

    /// How many times `other` it is, unless noise alone may be the difference.
    pub(super) fn ratio_to(self, other: Estimate) -> Option<f64> {
        let are_exact = self.low == self.high && other.low == other.high;
        (are_exact || self.is_below(other) || other.is_below(self)).then(|| self.value / other.value)
    }
}
