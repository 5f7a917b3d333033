//! Python's arithmetic, as far as a float can follow it.

/// From here on, a float may stand for several whole numbers.
const TOO_LARGE: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// A finite number. Python's integers are exact at any size, so one that a float would round is a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    pub(super) value: f64,
    is_integer: bool,
}

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    NotFinite,
    TooLarge,
}

pub(super) type Worked = Result<Number, Fault>;

impl Number {
    pub(super) fn real(value: f64) -> Worked {
        if value.is_finite() { Ok(Number { value, is_integer: false }) } else { Err(Fault::NotFinite) }
    }

    pub(super) fn integer(value: f64) -> Worked {
        match Number::real(value)? {
            _ if value.abs() >= TOO_LARGE => Err(Fault::TooLarge),
            number => Ok(Number { is_integer: true, ..number }),
        }
    }

    /// The value of a measure, which is an integer wherever it can be one.
    pub(super) fn measured(value: f64) -> Worked {
        if value.fract() == 0.0 && value.abs() < TOO_LARGE { Number::integer(value) } else { Number::real(value) }
    }

    pub(super) fn of_truth(holds: bool) -> Number {
        Number { value: f64::from(holds), is_integer: true }
    }

    pub(super) fn is_true(self) -> bool {
        self.value != 0.0
    }

    /// `value`, as an integer if this is one.
    pub(super) fn with_value(self, value: f64) -> Worked {
        if self.is_integer { Number::integer(value) } else { Number::real(value) }
    }

    /// `value`, as an integer if this and `other` both are.
    pub(super) fn joined(self, other: Number, value: f64) -> Worked {
        if other.is_integer { self.with_value(value) } else { Number::real(value) }
    }

    pub(super) fn power(self, exponent: Number) -> Worked {
        if !self.is_integer || !exponent.is_integer || exponent.value < 0.0 {
            return Number::real(self.value.powf(exponent.value));
        }
        // Not every platform's `powf` is exact.
        let exponent = u32::try_from(exponent.value as u64).map_err(|_| Fault::TooLarge)?;
        Number::integer((self.value as i64).checked_pow(exponent).ok_or(Fault::TooLarge)? as f64)
    }

    /// The remainder, which has the sign of the divisor.
    pub(super) fn modulo(self, divisor: Number) -> Worked {
        let remainder = self.value % divisor.value;
        let has_other_sign = remainder * divisor.value.signum() < 0.0;
        self.joined(divisor, if has_other_sign { remainder + divisor.value } else { remainder })
    }

    /// The quotient that goes with the remainder. Flooring `a / b` would differ, as in `1 // 0.1`, which is 9.
    pub(super) fn floor_divide(self, divisor: Number) -> Worked {
        let remainder = self.value % divisor.value;
        let has_other_sign = remainder * divisor.value.signum() < 0.0;
        let nearly_whole = (self.value - remainder) / divisor.value - f64::from(has_other_sign);
        let below = nearly_whole.floor();
        self.joined(divisor, if nearly_whole - below > 0.5 { below + 1.0 } else { below })
    }

    /// The natural logarithm, or that to a `base`.
    pub(super) fn log(self, base: Option<Number>) -> Worked {
        let divisor = base.map_or(Ok(1.0), |base| Number::real(base.value.ln()).map(|log| log.value))?;
        Number::real(self.value.ln() / divisor)
    }
}
