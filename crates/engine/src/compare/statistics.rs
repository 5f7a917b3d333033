//! Means, medians and intervals.

use sharklab_rules::Random;

/// How many samples a bootstrap draws.
const RESAMPLES: usize = 2_000;
/// A bootstrap of fewer values only gives their range back, which holds the truth far less often than 95%.
const FEWEST_TO_RESAMPLE: usize = 5;
/// The seed of every bootstrap, so that one journal always gives one report.
const SEED: u64 = 0;

pub(super) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The values must be above zero.
pub(super) fn geometric_mean(values: &[f64]) -> Option<f64> {
    mean(&logarithms(values)).map(f64::exp)
}

fn logarithms(values: &[f64]) -> Vec<f64> {
    values.iter().map(|value| value.ln()).collect()
}

/// The values must be sorted, and there must be one at least.
pub(super) fn median(sorted: &[f64]) -> f64 {
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

/// The 95% percentile bootstrap interval of the geometric mean, if there are enough values for one.
pub(super) fn bootstrap_interval(values: &[f64]) -> Option<(f64, f64)> {
    if values.len() < FEWEST_TO_RESAMPLE {
        return None;
    }
    // In sorted order, the draws do not depend on the order in which journals were named.
    let mut logarithms = logarithms(values);
    logarithms.sort_by(f64::total_cmp);
    let count = logarithms.len();
    let mut random = Random::new(SEED);
    let mut means = Vec::with_capacity(RESAMPLES);
    for _ in 0..RESAMPLES {
        let sum: f64 = (0..count).map(|_| logarithms[random.below(count)]).sum();
        means.push((sum / count as f64).exp());
    }
    means.sort_by(f64::total_cmp);
    let tail = RESAMPLES / 40;
    Some((means[tail], means[RESAMPLES - 1 - tail]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bootstrap_gives_the_interval_that_theory_does() {
        // The logarithms are ±1, so the mean of 100 has a standard error of 0.1.
        let values: Vec<f64> = (0..100).map(|index| f64::exp(if index < 50 { 1.0 } else { -1.0 })).collect();
        let (low, high) = bootstrap_interval(&values).unwrap();
        assert!((low.ln() + 0.196).abs() < 0.025 && (high.ln() - 0.196).abs() < 0.025, "{low} to {high}");
        assert_eq!(bootstrap_interval(&values[..4]), None);
    }
}
