//! Prim's algorithm for any number of fish, a vector at a time, with a penalty on each end of every edge.

use crate::games::baby::moves::fish_set::Fish;
use fearless_simd::{Level, dispatch, prelude::*};

/// No length is above this, and none is negative.
pub(super) const LONGEST: i16 = 12_000;
/// No penalty is above this, and none is negative. So an edge with both its penalties stays below [`OUT`].
pub(super) const HIGHEST_PENALTY: i16 = 10_000;
/// The penalty of a fish that is in the tree already, or is not to be. Sums saturate, so no edge to it is ever picked.
const OUT: i16 = i16::MAX;

/// A row is padded to whole vectors of the widest unit, which has this many lanes.
const MOST_LANES: usize = 32;

/// The lengths between all fish.
pub(super) struct Graph {
    width: usize,
    rows: Vec<i16>,
    level: Level,
}

/// The working memory of the algorithm. Each list has a lane for each fish.
#[derive(Default)]
pub(super) struct Scratch {
    penalties: Vec<i16>,
    /// The cheapest edge from the tree, without the penalty of the fish itself.
    nearest: Vec<i16>,
    /// The fish at the other end of that edge.
    partners: Vec<i16>,
}

impl Graph {
    pub(super) fn new(fish_count: usize, length: impl Fn(Fish, Fish) -> i16) -> Self {
        let width = fish_count.next_multiple_of(MOST_LANES);
        let mut rows = vec![0; fish_count * width];
        for from in 0..fish_count {
            for to in 0..fish_count {
                rows[width * from + to] = length(from, to);
            }
        }
        Graph { width, rows, level: Level::new() }
    }

    /// The cost of a minimum spanning tree over `fish`, which must not be empty. It adds each edge to the `degrees` of
    /// both its ends.
    pub(super) fn tree(&self, fish: &[Fish], penalties: &[i16], degrees: &mut [i16], scratch: &mut Scratch) -> i64 {
        for list in [&mut scratch.penalties, &mut scratch.nearest, &mut scratch.partners] {
            list.clear();
            list.resize(self.width, OUT);
        }
        for &fish in &fish[1..] {
            scratch.penalties[fish] = penalties[fish];
        }
        dispatch!(self.level, simd => {
            let mut latest = fish[0];
            let mut cost = 0;
            for _ in 1..fish.len() {
                let edge;
                (latest, edge) = self.next_to_join(simd, latest, penalties[latest], scratch);
                cost += i64::from(edge);
                degrees[latest] += 1;
                degrees[scratch.partners[latest] as usize] += 1;
            }
            cost
        })
    }

    /// Takes in the edges of the fish that has just joined, and gives the next to join with the cost of its edge.
    #[inline(always)]
    fn next_to_join<S: Simd>(&self, simd: S, latest: Fish, penalty: i16, scratch: &mut Scratch) -> (Fish, i16) {
        let lanes = S::i16s::LEN;
        let load = |numbers: &[i16]| S::i16s::from_slice(simd, numbers);
        let all = |number: i16| S::i16s::splat(simd, number);
        let row = self.rows[latest * self.width..][..self.width].chunks_exact(lanes);
        let known = scratch.nearest.chunks_exact_mut(lanes).zip(scratch.partners.chunks_exact_mut(lanes));
        // Each lane keeps its cheapest edge, and the fish that it leads to.
        let (mut cheapest, mut cheapest_to) = (all(OUT), all(0));
        let mut fish = S::i16s::from_fn(simd, |lane| lane as i16);
        for ((row, outside), (nearest, partners)) in row.zip(scratch.penalties.chunks_exact_mut(lanes)).zip(known) {
            let own_penalties = fish.simd_eq(latest as i16).select(all(OUT), load(outside));
            own_penalties.store_slice(outside);
            let (edges, before) = (load(row) + penalty, load(nearest));
            edges.simd_lt(before).select(all(latest as i16), load(partners)).store_slice(partners);
            edges.min(before).store_slice(nearest);
            let costs = edges.min(before).saturating_add(own_penalties);
            cheapest_to = costs.simd_lt(cheapest).select(fish, cheapest_to);
            cheapest = cheapest.min(costs);
            fish += all(lanes as i16);
        }
        // Of equal edges it takes the first fish, so that every unit builds the same tree.
        let edge = cheapest.reduce_min();
        (cheapest.simd_eq(edge).select(cheapest_to, all(OUT)).reduce_min() as Fish, edge)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::random::Random;
    use petgraph::unionfind::UnionFind;

    #[test]
    fn a_tree_costs_what_kruskal_finds_and_its_degrees_account_for_its_penalties() {
        let mut random = Random::new(1);
        for count in 1..90 {
            let longest = [3, LONGEST as usize + 1][count % 2];
            let halves: Vec<i16> = (0..count * count).map(|_| random.below(longest) as i16).collect();
            let length = |a: Fish, b: Fish| halves[a.min(b) * count + a.max(b)];
            let penalties: Vec<i16> = (0..count).map(|_| random.below(2) as i16 * HIGHEST_PENALTY).collect();
            let fish: Vec<Fish> = (0..count).filter(|&fish| fish == count / 2 || random.below(4) > 0).collect();

            let cost = |&(a, b): &(Fish, Fish)| i64::from(length(a, b) + penalties[a] + penalties[b]);
            let mut edges: Vec<(Fish, Fish)> = fish.iter().flat_map(|&a| fish.iter().map(move |&b| (a, b))).collect();
            edges.sort_by_key(cost);
            let mut joined = UnionFind::<usize>::new(count);
            edges.retain(|&(a, b)| joined.union(a, b));

            let mut degrees = vec![0; count];
            let graph = Graph::new(count, length);
            let found = graph.tree(&fish, &penalties, &mut degrees, &mut Scratch::default());
            let mut narrow_degrees = vec![0; count];
            Graph { level: Level::baseline(), ..graph }.tree(
                &fish,
                &penalties,
                &mut narrow_degrees,
                &mut Scratch::default(),
            );
            assert_eq!(narrow_degrees, degrees);
            assert_eq!(found, edges.iter().map(cost).sum::<i64>());
            assert_eq!(degrees.iter().sum::<i16>() as usize, 2 * edges.len());
            if longest == 3 {
                let paid: i64 = (0..count).map(|fish| i64::from(degrees[fish]) * i64::from(penalties[fish])).sum();
                assert!((0..=2 * edges.len() as i64).contains(&(found - paid)));
            }
        }
    }
}
