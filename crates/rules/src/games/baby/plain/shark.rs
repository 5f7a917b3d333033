//! What the shark eats, what it crosses and how it grows. The fast games build their tables from these three rules.

use crate::games::baby::rules::{GrowthCount, Rules};
use std::cmp::Ordering;

/// The shark, wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shark {
    pub(crate) size: i64,
    /// Its count of meals towards growing.
    pub(crate) meals: i64,
}

impl Shark {
    /// The shark before its first meal.
    pub(crate) fn newborn(rules: &Rules) -> Self {
        Shark::of_size(rules.start_size)
    }

    pub(crate) fn of_size(size: i64) -> Self {
        Shark { size, meals: 0 }
    }

    /// Whether it eats a fish of this size. A size of 0 is an empty cell.
    pub(crate) fn eats(self, fish: u8, rules: &Rules) -> bool {
        match i64::from(fish).cmp(&self.size) {
            Ordering::Less => fish > 0,
            Ordering::Equal => rules.eat_equal,
            Ordering::Greater => false,
        }
    }

    /// Whether it swims through a cell with a fish of this size. It eats what it can, so no route crosses an edible fish.
    pub(crate) fn crosses(self, fish: u8, rules: &Rules) -> bool {
        if self.eats(fish, rules) {
            return false;
        }
        match i64::from(fish).cmp(&self.size) {
            Ordering::Less => true,
            Ordering::Equal => rules.pass_equal,
            Ordering::Greater => rules.pass_larger,
        }
    }

    /// Whether a fish of this size is no wall to it.
    pub(crate) fn enters(self, fish: u8, rules: &Rules) -> bool {
        self.eats(fish, rules) || self.crosses(fish, rules)
    }

    pub(crate) fn is_full_grown(self, rules: &Rules) -> bool {
        rules.max_size.is_some_and(|most| self.size >= most)
    }

    /// Counts a meal, and grows if that was enough.
    #[inline]
    pub(crate) fn count_meal(&mut self, rules: &Rules) {
        self.meals += 1;
        if self.meals == self.size && !self.is_full_grown(rules) {
            self.size += 1;
            if rules.growth_count == GrowthCount::Restart {
                self.meals = 0;
            }
        }
    }
}
