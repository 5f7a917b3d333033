//! Prim's algorithm for any number of fish, eight at a time, with a penalty on each end of every edge.

use crate::games::baby::moves::fish_set::Fish;
use crate::games::lanes::{Eight, eight};
use fearless_simd::prelude::*;

/// No length is above this, and none is negative.
pub(super) const LONGEST: i16 = 12_000;
/// No penalty is above this, and none is negative. So an edge with both its penalties stays below [`OUT`].
pub(super) const HIGHEST_PENALTY: i16 = 10_000;
/// The penalty of a fish that is in the tree already, or is not to be. Sums saturate, so no edge to it is ever picked.
const OUT: i16 = i16::MAX;

/// The lengths between all fish.
pub(super) struct Graph {
    /// How many vectors a row takes.
    width: usize,
    rows: Vec<Eight>,
}

/// The working memory of the algorithm. Each list has a lane for each fish.
#[derive(Default)]
pub(super) struct Scratch {
    penalties: Vec<Eight>,
    /// The cheapest edge from the tree, without the penalty of the fish itself.
    nearest: Vec<Eight>,
    /// When the fish at the other end of that edge joined.
    since: Vec<Eight>,
    /// The fish of the tree, in the order in which they joined.
    joined: Vec<Fish>,
}

impl Graph {
    pub(super) fn new(fish_count: usize, length: impl Fn(Fish, Fish) -> i16) -> Self {
        let width = fish_count.div_ceil(8);
        let mut rows = vec![eight(0); fish_count * width];

        for from in 0..fish_count {
            for to in 0..fish_count {
                rows[width * from + to / 8][to % 8] = length(from, to);
            }
        }
        Graph { width, rows }
    }

    /// The cost of a minimum spanning tree over `fish`, which must not be empty. It adds each edge to the `degrees` of
    /// both its ends.
    pub(super) fn tree(&self, fish: &[Fish], penalties: &[i16], degrees: &mut [i16], scratch: &mut Scratch) -> i64 {
        let width = self.width;
        for (list, value) in [(&mut scratch.penalties, OUT), (&mut scratch.nearest, OUT), (&mut scratch.since, 0)] {
            list.clear();
            list.resize(width, eight(value));
        }
        let outside = &mut scratch.penalties[..width];
        let nearest = &mut scratch.nearest[..width];
        let since = &mut scratch.since[..width];
        for &fish in &fish[1..] {
            outside[fish / 8][fish % 8] = penalties[fish];
        }
        scratch.joined.clear();

        let mut latest = fish[0];
        let mut cost = 0;
        for step in 0..fish.len() - 1 {
            scratch.joined.push(latest);
            let row = &self.rows[latest * width..][..width];
            let own_penalty = eight(penalties[latest]);
            let step = eight(step as i16);
            // Each lane keeps its cheapest edge, and the vector that has it. Steps and vectors only count up, so the
            // later one is taken by a maximum.
            let mut cheapest = eight(OUT);
            let mut cheapest_in = eight(0);
            let mut vector = eight(0);
            for index in 0..width {
                let edges = row[index] + own_penalty;
                since[index] = since[index].max(edges.simd_lt(nearest[index]).to_vector() & step);
                nearest[index] = nearest[index].min(edges);
                let costs = nearest[index].saturating_add(outside[index]);
                cheapest_in = cheapest_in.max(costs.simd_lt(cheapest).to_vector() & vector);
                cheapest = cheapest.min(costs);
                vector += eight(1);
            }

            let edge = cheapest.reduce_min();
            let lane = cheapest.simd_eq(edge).to_bitmask().trailing_zeros() as usize;
            latest = 8 * cheapest_in.to_array()[lane] as usize + lane;
            cost += i64::from(edge);
            outside[latest / 8][latest % 8] = OUT;
            degrees[latest] += 1;
            degrees[scratch.joined[since[latest / 8][latest % 8] as usize]] += 1;
        }
        cost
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
            let found = Graph::new(count, length).tree(&fish, &penalties, &mut degrees, &mut Scratch::default());
            assert_eq!(found, edges.iter().map(cost).sum::<i64>());
            assert_eq!(degrees.iter().sum::<i16>() as usize, 2 * edges.len());
            if longest == 3 {
                let paid: i64 = (0..count).map(|fish| i64::from(degrees[fish]) * i64::from(penalties[fish])).sum();
                assert!((0..=2 * edges.len() as i64).contains(&(found - paid)));
            }
        }
    }
}
