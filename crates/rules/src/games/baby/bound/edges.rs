//! The lengths between up to 64 fish, in rows of vectors, and Prim's algorithm on them.
//!
//! A *key* has a length in its high bits and a fish's number in its low six, so the least key names both. A fish that is
//! out of the running has a negative key, which is the least as a signed number and the greatest as an unsigned one. So a
//! signed minimum never brings it back, and an unsigned one never picks it.

use bytemuck::{cast, cast_slice};
use std::array::from_fn;
use wide::{CmpEq, i16x8};

/// Lengths are capped here, which keeps them lower bounds and leaves six bits of a key for a fish's number.
pub(super) const LONGEST: i16 = (i16::MAX >> 6) - 1;
/// The key of a fish that is out of the running.
const OUT: i16 = -1;

/// A number for each fish.
pub(super) type Row = [i16x8; 8];

/// A row for each fish, and last for the start. It holds the edge to each fish, as a key that names where the edge is
/// from. A fish's edge to itself puts it out.
pub(super) struct Edges(Vec<Row>);

/// The step of Prim's algorithm by which a fish joins one of two trees.
pub(super) struct Join {
    pub(super) tree: usize,
    pub(super) fish: usize,
    /// The fish of the tree that it joins.
    pub(super) parent: usize,
    pub(super) length: i16,
}

/// A set of fish in `V` vectors. The lanes of all other fish are all ones.
#[derive(Clone, Copy)]
pub(super) struct Subset<const V: usize>([i16x8; V]);

impl<const V: usize> Subset<V> {
    #[inline]
    pub(super) fn of(fish: u64) -> Self {
        let bit = i16x8::new(from_fn(|lane| 1 << lane));
        Subset(from_fn(|index| (i16x8::splat((fish >> (8 * index)) as i16) & bit).cmp_eq(i16x8::ZERO)))
    }

    /// The least number, of those for the fish in the set. Those must not be negative.
    #[inline]
    pub(super) fn least(&self, numbers: impl Fn(usize) -> i16x8) -> i16 {
        least_unsigned::<V>(from_fn(|index| numbers(index) | self.0[index]))
    }

    /// The sum of the numbers for the fish in the set.
    #[inline]
    pub(super) fn sum(&self, numbers: &Row) -> i16 {
        self.0.iter().zip(numbers).fold(i16x8::ZERO, |sum, (&out, &numbers)| sum + (!out & numbers)).reduce_add()
    }
}

/// The baseline of x86-64 has only a signed minimum.
#[inline]
fn least_unsigned<const V: usize>(numbers: [i16x8; V]) -> i16 {
    let sign = i16x8::splat(i16::MIN);
    numbers.iter().fold(!sign, |least, &numbers| least.min(numbers ^ sign)).reduce_min() ^ i16::MIN
}

impl Edges {
    pub(super) fn new(rows: usize, length: impl Fn(usize, usize) -> i16) -> Self {
        let key = |from, to| if from == to { OUT } else { length(from, to).min(LONGEST) << 6 | from as i16 & 63 };
        Edges((0..rows).map(|from| cast(from_fn::<i16, 64, _>(|to| key(from, to)))).collect())
    }

    /// The lengths from one fish to the eight in the vector at `index`. The lane of the fish itself is meaningless.
    #[inline]
    pub(super) fn lengths(&self, from: usize, index: usize) -> i16x8 {
        self.0[from][index] >> 6
    }

    #[inline]
    pub(super) fn row(&self, from: usize) -> &Row {
        &self.0[from]
    }

    /// The lengths of two minimum spanning trees over `fish`. Each step waits for the last, so the two overlap.
    ///
    /// They grow from the first fish, and `join` hears of each other one.
    #[inline]
    pub(super) fn trees<const V: usize>(tables: [&Edges; 2], fish: u64, mut join: impl FnMut(Join)) -> [i32; 2] {
        // With its low bits set, a key is turned by these into one that names where the edge goes.
        let names: [i16x8; V] = from_fn(|index| i16x8::new(from_fn(|lane| 63 - (8 * index + lane) as i16)));
        // For each tree, the shortest edge from it to each fish.
        let mut nearest = [Subset::<V>::of(fish).0.map(|out| out | i16x8::splat(i16::MAX)); 2];
        let mut latest = [fish.trailing_zeros() as usize; 2];
        let mut lengths = [0; 2];
        for _ in 1..fish.count_ones() {
            for tree in 0..2 {
                let row = tables[tree].row(latest[tree]);
                let keys: [i16x8; V] = from_fn(|index| nearest[tree][index].min(row[index]));
                let shortest = least_unsigned::<V>(from_fn(|index| (keys[index] | i16x8::splat(63)) ^ names[index]));
                let fish = (shortest & 63) as usize;
                let length = shortest >> 6;
                nearest[tree] = keys;
                latest[tree] = fish;
                lengths[tree] += i32::from(length);
                let parent = cast_slice::<_, i16>(&keys).get(fish).map_or(0, |key| key & 63) as usize;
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
            let kruskal: [i32; 2] = lengths.map(|length| {
                let mut edges: Vec<_> =
                    bits(fish).flat_map(|a| bits(fish).map(move |b| (length(a, b), a, b))).collect();
                edges.sort_unstable();
                let mut joined = UnionFind::<usize>::new(64);
                edges.iter().filter(|&&(_, a, b)| joined.union(a, b)).map(|edge| i32::from(edge.0.min(LONGEST))).sum()
            });
            assert_eq!(
                Edges::trees::<8>(lengths.map(|length| Edges::new(64, length)).each_ref(), fish, |_| {}),
                kruskal
            );
        }
    }
}
