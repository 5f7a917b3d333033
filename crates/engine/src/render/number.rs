//! Numbers as people read them.

use thousands::Separable;

/// Writes 1234567 as "1,234,567".
pub fn commas(count: impl Separable) -> String {
    count.separate_with_commas()
}

/// Writes "1 board" or "2 boards".
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", commas(count))
}

/// Writes "3 inputs: 1 changed, 2 added.", and leaves out the kinds of which there are none.
pub fn tally(noun: &str, kinds: &[(usize, &str)]) -> String {
    let present = kinds.iter().filter(|(count, _)| *count > 0);
    let parts: Vec<String> = present.map(|(count, what)| format!("{} {what}", commas(*count))).collect();
    format!("{}: {}.", counted(kinds.iter().map(|(count, _)| count).sum(), noun), parts.join(", "))
}

/// Writes 1234567 as "1.23M".
pub fn compact(count: u64) -> String {
    scaled(count as f64, 1e3, &["", "k", "M", "G", "T"])
}

pub(crate) fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, 1024.0, &[" B", " KiB", " MiB", " GiB"])
}

pub(crate) fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, 1e3, &[" ns", " µs", " ms", " s"])
}

/// Three significant digits, in the largest unit that fits. Each unit is `step` times the one before.
fn scaled(mut value: f64, step: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        value /= step;
        unit += 1;
    }
    let decimals = match value {
        _ if unit == 0 => 0,
        ..9.995 => 2,
        ..99.95 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}{}", units[unit])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits_across_units() {
        assert_eq!([999, 1_000, 99_960, 999_600, 8_644_467].map(compact), ["999", "1.00k", "100k", "1.00M", "8.64M"]);
        assert_eq!([0.000_002_5, 0.012_34, 4_000.0].map(seconds), ["2.50 µs", "12.3 ms", "4000 s"]);
        assert_eq!([960, 256 << 20].map(bytes), ["960 B", "256 MiB"]);
    }
}
