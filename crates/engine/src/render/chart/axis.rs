//! Axes: where a value lies along one, and where its ticks go.

use crate::render::number::{bytes, compact, seconds};

/// A value that has no place on the scale. It is drawn in a lane beyond the scale's end.
pub(crate) const OFF_SCALE: f64 = f64::INFINITY;

/// The pixels between the frame and the first or the last tick.
const PADDING: f64 = 20.0;
/// The width of the lane for values that are off the scale.
const LANE: f64 = 34.0;
/// An axis has at most this many labels.
const MOST_TICKS: usize = 8;

/// What an axis measures, which decides its scale and its ticks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    /// Small whole numbers, on a linear scale.
    Whole,
    /// From 0 to 100, on a scale that stretches the first few.
    Percent,
    /// This and the rest are on a logarithmic scale.
    Count,
    Seconds,
    Bytes,
}

pub(crate) struct Axis {
    pub(crate) label: String,
    pub(crate) unit: Unit,
}

impl Unit {
    fn stretch(self, value: f64) -> f64 {
        match self {
            Unit::Whole => value,
            Unit::Percent => value.ln_1p(),
            Unit::Count | Unit::Seconds | Unit::Bytes => value.ln(),
        }
    }

    /// Sets of round values, from the finest to the coarsest. Each reaches past `low` and `high` if it can.
    fn round_values(self, low: f64, high: f64) -> Vec<Vec<f64>> {
        let powers = |base: f64, least: i32, factors: &[f64]| -> Vec<f64> {
            (least..=20).flat_map(|power| factors.iter().map(move |factor| factor * base.powi(power))).collect()
        };
        let decimal = |least: i32| {
            let thousands = powers(1e3, least / 3, &[1.0]);
            vec![powers(10.0, least, &[1.0, 2.0, 5.0]), powers(10.0, least, &[1.0]), thousands]
        };
        match self {
            Unit::Whole => {
                let steps = powers(10.0, 0, &[1.0, 2.0, 5.0]).into_iter().filter(|step| (high - low) / step < 100.0);
                let multiples = |step: f64| {
                    let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
                    (first..=last).map(|multiple| multiple as f64 * step).collect()
                };
                steps.map(multiples).collect()
            }
            Unit::Percent => vec![vec![0.0, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0]],
            Unit::Count => decimal(0),
            Unit::Seconds => decimal(-9),
            Unit::Bytes => [4.0, 32.0, 1024.0].map(|base| powers(base, 0, &[1.0])).into(),
        }
    }

    fn tick_label(self, value: f64) -> String {
        let label = match self {
            Unit::Whole => value.to_string(),
            Unit::Percent => format!("{value}%"),
            Unit::Count => compact(value.round() as u64),
            Unit::Seconds => seconds(value),
            Unit::Bytes => bytes(value.round() as u64),
        };
        label.replace(".00", "").replace(".0", "")
    }
}

/// An axis that has been fitted to its values, and to a length in pixels.
pub(super) struct Scale {
    unit: Unit,
    pub(super) low: f64,
    pub(super) high: f64,
    ticks: Vec<f64>,
    length: f64,
    pub(super) has_lane: bool,
}

impl Scale {
    pub(super) fn fit(unit: Unit, values: &[f64], length: f64) -> Self {
        let finite = || values.iter().copied().filter(|value| value.is_finite());
        let least = finite().reduce(f64::min).unwrap_or(1.0);
        let most = finite().reduce(f64::max).unwrap_or(1.0);
        let sets = unit.round_values(least, most);

        // The ends are the nearest round values of the finest set, and the ticks come from the finest that fits.
        let finest = sets.first().map_or(&[][..], Vec::as_slice);
        let low = finest.iter().copied().rfind(|&value| value <= least).unwrap_or(least);
        let high = finest.iter().copied().find(|&value| value >= most && value > low).unwrap_or(most);
        let within = |set: &Vec<f64>| -> Vec<f64> {
            // Powers of ten below 1 are not exact, so the sets may differ in their last bits.
            set.iter().copied().filter(|&value| value >= low * (1.0 - 1e-9) && value <= high * (1.0 + 1e-9)).collect()
        };
        let ticks = sets.iter().map(within).find(|ticks| ticks.len() <= MOST_TICKS).unwrap_or_default();
        Scale { unit, low, high, ticks, length, has_lane: values.contains(&OFF_SCALE) }
    }

    /// The pixels from the start of the axis to `value`.
    pub(super) fn place(&self, value: f64) -> f64 {
        if value == OFF_SCALE {
            return self.length - LANE / 2.0;
        }
        let [low, high, value] = [self.low, self.high, value].map(|value| self.unit.stretch(value));
        let share = if high > low { (value - low) / (high - low) } else { 0.5 };
        PADDING + share * (self.end() - 2.0 * PADDING)
    }

    /// Where the scale ends, and the lane begins if there is one.
    pub(super) fn end(&self) -> f64 {
        if self.has_lane { self.length - LANE } else { self.length }
    }

    /// The place and the label of each tick.
    pub(super) fn ticks(&self) -> Vec<(f64, String)> {
        self.ticks.iter().map(|&value| (self.place(value), self.unit.tick_label(value))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(unit: Unit, values: &[f64]) -> String {
        let ticks = Scale::fit(unit, values, 400.0).ticks();
        ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn ticks_are_round_and_neither_few_nor_many() {
        assert_eq!(labels(Unit::Count, &[36.0, 37.0]), "20, 50");
        assert_eq!(labels(Unit::Count, &[3.0, 2e5, OFF_SCALE]), "10, 100, 1k, 10k, 100k");
        assert_eq!(labels(Unit::Seconds, &[3e-6, 0.02]), "10 µs, 100 µs, 1 ms, 10 ms");
        assert_eq!(labels(Unit::Bytes, &[900.0, 20_000.0]), "256 B, 1 KiB, 4 KiB, 16 KiB, 64 KiB");
        assert_eq!(labels(Unit::Whole, &[0.0, 30.0]), "0, 5, 10, 15, 20, 25, 30");
        assert_eq!(labels(Unit::Percent, &[0.0, 0.0]), "0%, 1%");
    }
}
