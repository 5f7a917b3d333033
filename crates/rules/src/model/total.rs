//! Totals as people read them, with their decimals.

use super::game::Value;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::ops::Neg;

/// A total is held in this many decimals.
const DECIMALS: u32 = 18;
const ONE: i128 = 10_i128.pow(DECIMALS);

/// An exact decimal number. A search adds whole [`Value`]s, and this is what one of them stands for.
///
/// It displays and serialises as a whole number if it is one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total(i128);

impl Total {
    /// The number that `value` stands for in a game with so many [`decimals`](crate::Game::decimals).
    ///
    /// With decimals it keeps 15 digits, which is what survives in JSON.
    pub fn new(value: Value, decimals: u32) -> Self {
        let exact = Total(i128::from(value) * 10_i128.pow(DECIMALS.saturating_sub(decimals)));
        if decimals == 0 { exact } else { exact.with_digits(f64::DIGITS) }
    }

    /// The same as tables and pictures show it. Only a game with ten decimals or more, as √2 needs, is [rounded](Total::brief).
    pub fn shown(value: Value, decimals: u32) -> Self {
        if decimals < 10 { Total::new(value, decimals) } else { Total::new(value, decimals).brief() }
    }

    /// How many units of a game with so many decimals make 1.
    pub fn units_in_one(decimals: u32) -> f64 {
        10_f64.powi(decimals as i32)
    }

    /// The shortest decimal that stands for `number`, unless that is not finite or is larger than any [`Value`].
    pub fn from_f64(number: f64) -> Option<Self> {
        if !number.is_finite() || number.abs() >= Value::MAX as f64 {
            return None;
        }
        let text = number.to_string();
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        format!("{whole}{fraction:0<width$.width$}", width = DECIMALS as usize).parse().ok().map(Total)
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        self.to_string().parse().expect("a total displays as a number")
    }

    /// The nearest value in a game with so many decimals, if there is one.
    pub fn to_value(self, decimals: u32) -> Option<Value> {
        let unit = 10_i128.pow(DECIMALS.saturating_sub(decimals));
        (self.rounded(unit).0 / unit).try_into().ok()
    }

    /// How many decimals it needs.
    pub fn decimals(self) -> u32 {
        (0..DECIMALS).find(|decimals| self.0 % 10_i128.pow(DECIMALS - decimals) == 0).unwrap_or(DECIMALS)
    }

    /// How far it is from `other`.
    pub fn abs_diff(self, other: Total) -> Total {
        Total((self.0 - other.0).abs())
    }

    /// A total with over six decimals, such as a multiple of √2, keeps two, or three digits.
    pub fn brief(self) -> Total {
        match self.decimals() {
            ..=6 => self,
            _ if self.0.abs() < ONE => self.with_digits(3),
            _ => self.rounded(ONE / 100),
        }
    }

    fn with_digits(self, digits: u32) -> Total {
        let own_digits = self.0.abs().checked_ilog10().unwrap_or(0) + 1;
        self.rounded(10_i128.pow(own_digits.saturating_sub(digits)))
    }

    fn rounded(self, unit: i128) -> Total {
        Total((self.0 + self.0.signum() * (unit / 2)) / unit * unit)
    }
}

impl From<Value> for Total {
    fn from(whole: Value) -> Self {
        Total::new(whole, 0)
    }
}

impl Neg for Total {
    type Output = Total;

    fn neg(self) -> Total {
        Total(-self.0)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{}.{:0width$}", self.0.abs() / ONE, self.0.abs() % ONE, width = DECIMALS as usize);
        f.pad_integral(self.0 >= 0, "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Total {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_value(0).filter(|_| self.decimals() == 0) {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Total {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a number")]
        enum Written {
            Whole(Value),
            Decimal(f64),
        }
        match Written::deserialize(deserializer)? {
            Written::Whole(whole) => Ok(whole.into()),
            Written::Decimal(number) => {
                Total::from_f64(number).ok_or_else(|| de::Error::custom("a total is too large"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn a_total_is_written_without_the_errors_of_floats() {
        let written = [(3, 1), (-25, 1), (500, 2), (0, 9), (7, 9), (Value::MIN, 0)];
        let expected = ["0.3", "-2.5", "5", "0", "0.000000007", "-9223372036854775808"];
        assert_eq!(written.map(|(value, decimals)| Total::new(value, decimals).to_string()), expected);
    }

    #[test]
    fn only_a_total_with_many_decimals_is_shortened() {
        let written = [(138_284_271_248, 10), (1_234_567, 6), (12_345, 12)];
        let expected = ["13.83", "1.234567", "0.0000000123"];
        assert_eq!(written.map(|(value, decimals)| Total::new(value, decimals).brief().to_string()), expected);
    }

    #[test]
    fn every_total_comes_back_from_json_as_it_was() {
        let mut random = Random::new(1);
        for _ in 0..10_000 {
            let total = Total::new(random.bits() as Value >> random.below(64), random.below(16) as u32);
            assert_eq!(serde_json::from_str::<Total>(&serde_json::to_string(&total).unwrap()).unwrap(), total);
        }
    }
}
