//! A node's place in the order of a search.

use sharklab_rules::Value;

/// Fractions are rounded to this many parts of a unit, so that `0.1 * 30` and `3` are equal.
const PARTS: i128 = 1_000_000;

/// No estimate is taken to be further from zero, so that every one is better than having no plan.
pub(crate) const LARGEST: Value = Value::MAX / 4;

/// How soon a node should be expanded: an estimate of its best plan as a cost, and a number that breaks ties.
///
/// Less comes first. [`Run::estimate`](crate::Run::estimate) gives one. It only orders nodes, and proves nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    whole: Value,
    fraction: u32,
    tie: u64,
}

impl Priority {
    /// By a node's bound, and of equals the node whose own cost is nearest to it.
    #[inline]
    pub(crate) fn of_floor(floor: Value, cost: Value) -> Self {
        Priority { whole: floor, fraction: 0, tie: floor.abs_diff(cost) }
    }

    /// By the sum of a node's cost and an estimate of the rest, and of equals the node with the least left.
    pub(crate) fn of_sum(cost: Value, rest: f64) -> Self {
        let rest = rest.clamp(-LARGEST as f64, LARGEST as f64);
        let parts = i128::from(cost) * PARTS + (rest * PARTS as f64).round() as i128;
        let whole = parts.div_euclid(PARTS) as Value;
        Priority { whole, fraction: parts.rem_euclid(PARTS) as u32, tie: whole.abs_diff(cost) }
    }

    /// The estimate, rounded down to a whole cost.
    #[inline]
    pub fn rounded_down(self) -> Value {
        self.whole
    }

    /// The estimate, rounded up to a whole cost.
    #[inline]
    pub fn rounded_up(self) -> Value {
        self.whole + Value::from(self.fraction > 0)
    }

    /// The number that breaks ties. Unless it was changed, it is how much of the estimate still lies ahead.
    #[inline]
    pub fn tie(self) -> u64 {
        self.tie
    }

    /// The same estimate with another number to break ties.
    #[inline]
    pub fn with_tie(self, tie: u64) -> Self {
        Priority { tie, ..self }
    }
}
