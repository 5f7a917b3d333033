//! The lengths between up to 64 fish, in rows of vectors, and Prim's algorithm on them.
//!
//! A *key* has a length in its high bits and a fish's number in its low six, so the least key names both. A fish that is
//! out of the running has a negative key, which is the least as a signed number and the greatest as an unsigned one. So a
//! signed minimum never brings it back, and an unsigned one never picks it.

use crate::games::baby::moves::fish_set::Fish;
use crate::games::lanes::{Eight, baseline, eight};
use fearless_simd::prelude::*;
use std::array::from_fn;

/// How many low bits of a key are a fish's number.
const FISH_BITS: i32 = 6;
const FISH_MASK: i16 = (1 << FISH_BITS) - 1;
/// Lengths are capped here, so that they fit in a key. A length that is cut short still gives a lower bound.
pub(super) const LONGEST: i16 = (i16::MAX >> FISH_BITS) - 1;
/// The key of a fish that is out of the running.
const OUT: i16 = -1;

/// The fish that a key names.
#[inline]
pub(super) fn fish_of(key: i16) -> Fish {
    (key & FISH_MASK) as Fish
}

#[inline]
pub(super) fn length_of(key: i16) -> i16 {
    key >> FISH_BITS
}

/// The key with the same length that names another fish.
#[inline]
pub(super) fn renamed(key: i16, fish: Fish) -> i16 {
    key & !FISH_MASK | fish as i16 & FISH_MASK
}

/// A number for each fish.
pub(super) type Row = [Eight; 8];

pub(super) fn row_of(number: impl Fn(Fish) -> i16) -> Row {
    from_fn(|index| Eight::from_fn(baseline(), |lane| number(8 * index + lane)))
}

/// A row for each fish, and last for the start. It holds the edge to each fish, as a key that names where the edge is
/// from. A fish's edge to itself puts it out.
pub(super) struct Edges(Vec<Row>);

/// The step of Prim's algorithm by which a fish joins one of two trees.
pub(super) struct Join {
    /// Which of the two trees it is.
    pub(super) tree: usize,
    pub(super) fish: Fish,
    /// The fish of the tree that it joins.
    pub(super) parent: Fish,
    pub(super) length: i16,
}

/// A set of fish in `V` vectors. The lanes of all other fish are all ones.
#[derive(Clone, Copy)]
pub(super) struct Subset<const V: usize>([Eight; V]);

impl<const V: usize> Subset<V> {
    #[inline]
    pub(super) fn of(fish: u64) -> Self {
        let bit = Eight::from_fn(baseline(), |lane| 1 << lane);
        Subset(from_fn(|index| (eight((fish >> (8 * index)) as i16) & bit).simd_eq(0).to_vector()))
    }

    /// The least number, of those for the fish in the set. Those must not be negative.
    #[inline]
    pub(super) fn least(&self, numbers: impl Fn(usize) -> Eight) -> i16 {
        least_unsigned::<V>(from_fn(|index| numbers(index) | self.0[index]))
    }

    /// The sum of the numbers for the fish in the set.
    #[inline]
    pub(super) fn sum(&self, numbers: &Row) -> i16 {
        let mut sums = eight(0);
        for (&outside, &numbers) in self.0.iter().zip(numbers) {
            sums += !outside & numbers;
        }
        sums.reduce_sum()
    }
}

/// The least of `numbers`, taken as unsigned. Every x86-64 has only a signed minimum, so the signs are flipped around it.
#[inline]
fn least_unsigned<const V: usize>(numbers: [Eight; V]) -> i16 {
    let sign = eight(i16::MIN);
    let mut least = eight(i16::MAX);
    for numbers in numbers {
        least = least.min(numbers ^ sign);
    }
    least.reduce_min() ^ i16::MIN
}

impl Edges {
    pub(super) fn new(rows: usize, length: impl Fn(usize, usize) -> i16) -> Self {
        let key = |from, to| if from == to { OUT } else { renamed(length(from, to).min(LONGEST) << FISH_BITS, from) };
        Edges((0..rows).map(|from| row_of(|to| key(from, to))).collect())
    }

    /// The lengths from one fish to the eight in the vector at `index`. The lane of the fish itself is meaningless.
    #[inline]
    pub(super) fn lengths(&self, from: usize, index: usize) -> Eight {
        self.0[from][index] >> FISH_BITS as u32
    }

    #[inline]
    pub(super) fn row(&self, from: usize) -> &Row {
        &self.0[from]
    }

    /// The lengths of the minimum spanning trees over `fish` by each of two tables.
    ///
    /// Each step of a tree waits for the one before, so the processor can grow two in little more time than one. They grow
    /// from the first fish, and `join` hears of each other one.
    #[inline]
    pub(super) fn trees<const V: usize>(tables: [&Edges; 2], fish: u64, mut join: impl FnMut(Join)) -> [i32; 2] {
        // A key names where its edge is from. Setting all those bits and flipping these makes it name where the edge goes.
        let flips: [Eight; V] =
            from_fn(|index| Eight::from_fn(baseline(), |lane| FISH_MASK ^ (8 * index + lane) as i16));
        let fish_mask = eight(FISH_MASK);
        // For each tree, the shortest edge from it to each fish.
        let mut nearest = [Subset::<V>::of(fish).0.map(|out| out | eight(i16::MAX)); 2];
        let mut latest = [fish.trailing_zeros() as usize; 2];
        let mut lengths = [0; 2];
        for _ in 1..fish.count_ones() {
            for tree in 0..2 {
                let row = tables[tree].row(latest[tree]);
                let keys: [Eight; V] = from_fn(|index| nearest[tree][index].min(row[index]));
                let shortest = least_unsigned::<V>(from_fn(|index| (keys[index] | fish_mask) ^ flips[index]));
                let fish = fish_of(shortest);
                let length = length_of(shortest);
                nearest[tree] = keys;
                latest[tree] = fish;
                lengths[tree] += i32::from(length);
                let parent = keys.get(fish / 8).map_or(0, |keys| fish_of(keys[fish % 8]));
                join(Join { tree, fish, parent, length });
            }
        }
        lengths
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::bits;
    use crate::model::random::Random;
    use petgraph::unionfind::UnionFind;

    #[test]
    fn trees_are_as_long_as_kruskal_finds_them() {
        let random = &mut Random::new(1);
        for round in 0..200 {
            let longest = [4, 40, 2_000][round % 3];
            let halves: [[i16; 64]; 64] = from_fn(|_| from_fn(|_| random.below(longest) as i16));
            let lengths: [&dyn Fn(usize, usize) -> i16; 2] =
                [&|a, b| halves[a.min(b)][a.max(b)], &|a, b| halves[a.max(b)][a.min(b)]];
            let fish = (0..1 + round).fold(0, |fish, _| fish | 1u64 << random.below(64));
            let tables = lengths.map(|length| Edges::new(64, length));
            let found = Edges::trees::<8>(tables.each_ref(), fish, |_| {});
            assert_eq!(found, lengths.map(|length| kruskal(fish, length)));
        }
    }

    fn kruskal(fish: u64, length: &dyn Fn(Fish, Fish) -> i16) -> i32 {
        let mut edges: Vec<(Fish, Fish)> = bits(fish).flat_map(|a| bits(fish).map(move |b| (a, b))).collect();
        edges.sort_by_key(|&(a, b)| length(a, b));
        let mut joined = UnionFind::<usize>::new(64);
        edges.retain(|&(a, b)| joined.union(a, b));
        edges.iter().map(|&(a, b)| i32::from(length(a, b).min(LONGEST))).sum()
    }
}
