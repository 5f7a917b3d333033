//! The least total of each numbered state, in an array that one search leaves to the next.

use crate::accounts::{Budget, Reservation};
use crate::limits::Stop;
use sharklab_rules::Value;
use std::cell::Cell;

thread_local! {
    /// An array of zeros from this thread's last search. With it, a short search of a large map touches little memory.
    static SPARE: Cell<Vec<u64>> = const { Cell::new(Vec::new()) };
}

pub(crate) struct Totals {
    /// Each is how far a total lies below the greatest value, so that 0 stands for a state that has not been met.
    savings: Vec<u64>,
    _reservation: Reservation,
}

impl Totals {
    pub(crate) fn new(budget: &mut Budget, states: usize) -> Result<Self, Stop> {
        let mut reservation = Reservation::default();
        budget.reserve(&mut reservation, states.saturating_mul(size_of::<u64>()))?;
        let spare = SPARE.take();
        let savings = if spare.len() == states { spare } else { vec![0; states] };
        Ok(Totals { savings, _reservation: reservation })
    }

    /// It is `Value::MAX` for a state that has not been met.
    #[inline]
    pub(crate) fn get(&self, number: usize) -> Value {
        Value::MAX.wrapping_sub_unsigned(self.savings[number])
    }

    #[inline]
    pub(crate) fn set(&mut self, number: usize, total: Value) {
        self.savings[number] = Value::MAX.abs_diff(total);
    }

    /// Leaves the array to the next search. `met` has the number of every state that has a total.
    pub(crate) fn hand_on(mut self, met: impl Iterator<Item = usize>) {
        met.for_each(|number| self.savings[number] = 0);
        SPARE.set(self.savings);
    }
}
