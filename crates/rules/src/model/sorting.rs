//! One sort for all the lists whose sorting takes no time to speak of.
//!
//! Each call of a slice's own sort compiles to a copy of several kilobytes. This one sorts the items' places instead,
//! which needs only one copy. It allocates and calls through a pointer, so a hot loop or a long list keeps the slice's own.

use std::cmp::Ordering;

/// Stable sorts that share their code.
pub trait Arrange<T> {
    /// Gives the order of `sort_by`.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Gives the order of `sort_by_key`, and works out each key once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let places = sorted_places(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(places, &mut |a, b| self.swap(a, b));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let places = sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        rearrange(places, &mut |a, b| self.swap(a, b));
    }
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Swaps items until each `place` holds the one that was at `sources[place]`.
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        // The item from `start` is passed along a cycle of places, until it reaches the one that wants it.
        let mut place = start;
        while sources[place] != start {
            let source = sources[place];
            swap(place, source);
            sources[place] = place;
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::Arrange;
    use crate::Random;

    #[test]
    fn the_order_is_that_of_a_stable_sort() {
        let mut random = Random::new(1);
        for length in 0..200 {
            let items: Vec<(usize, usize)> = (0..length).map(|place| (random.below(10), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);

            let mut by_key = items.clone();
            by_key.arrange_by_key(|item| item.0);
            assert_eq!(by_key, expected);

            let mut by_comparison = items;
            by_comparison.arrange_by(|a, b| a.0.cmp(&b.0));
            assert_eq!(by_comparison, expected);
        }
    }
}
