//! Minimum spanning trees that also know their length without any one fish.
//!
//! The children of a state each need the tree over its fish less one. Taking a fish out of a tree leaves a piece for each
//! of its neighbours, and those keep their edges. So only the pieces need joining, and there are mostly one or two.

use super::edges::{Among, Edges, Row};
use crate::model::grid::bits;

/// A fish in a tree, which hangs from the first fish.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The fish that hang from it directly.
    next: u64,
    /// Itself and all that hang from it.
    below: u64,
    /// The sum of its edges in the tree.
    edges: i32,
    /// The shortest edge to each fish from any that is `below`.
    reach: Row,
}

struct Tree {
    length: i32,
    /// Each fish but the first with the one that it hangs from, in the order of joining.
    links: [(u8, u8); 64],
    branches: [Branch; 64],
}

/// The trees over one set of fish, by two sets of lengths.
pub(super) struct Forest {
    fish: u64,
    trees: [Tree; 2],
}

impl Forest {
    /// Out of line, since its stack frame is several pages.
    #[cold]
    #[inline(never)]
    pub(super) fn new() -> Box<Self> {
        let tree = || Tree { length: 0, links: [(0, 0); 64], branches: [Branch::default(); 64] };
        Box::new(Forest { fish: 0, trees: [tree(), tree()] })
    }

    /// Makes the trees span `fish`, which must not be empty, unless they do.
    #[inline(always)]
    pub(super) fn span<const V: usize>(&mut self, tables: [&Edges; 2], fish: u64) {
        if std::mem::replace(&mut self.fish, fish) == fish {
            return;
        }
        let sprout = |tree: &mut Tree, edges: &Edges, fish: usize, length: i16| {
            let branch = &mut tree.branches[fish % 64];
            (branch.next, branch.below, branch.edges) = (0, 1 << fish, length.into());
            branch.reach[..V].copy_from_slice(&edges.row(fish)[..V]);
        };
        let (trees, mut links) = (&mut self.trees, [0; 2]);
        (0..2).for_each(|which| sprout(&mut trees[which], tables[which], fish.trailing_zeros() as usize, 0));
        let lengths = Edges::trees::<V>(
            tables,
            fish,
            #[inline(always)]
            |which, fish, from, length| {
                let tree = &mut trees[which];
                sprout(tree, tables[which], fish, length);
                tree.branches[from % 64].edges += i32::from(length);
                tree.links[links[which] % 64] = (fish as u8, from as u8);
                links[which] += 1;
            },
        );
        for link in (0..links[0]).rev() {
            for Tree { links, branches, .. } in &mut *trees {
                let (fish, from) = (usize::from(links[link % 64].0) % 64, usize::from(links[link % 64].1) % 64);
                branches[from].next |= 1 << fish;
                branches[from].below |= branches[fish].below;
                for index in 0..V {
                    branches[from].reach[index] = branches[from].reach[index].min(branches[fish].reach[index]);
                }
            }
        }
        [trees[0].length, trees[1].length] = lengths;
    }

    /// The lengths of the trees over all the fish but one.
    #[inline(always)]
    pub(super) fn without<const V: usize>(&self, fish: usize) -> [i32; 2] {
        [self.trees[0].without::<V>(self.fish, fish), self.trees[1].without::<V>(self.fish, fish)]
    }
}

impl Tree {
    /// Prim's algorithm on the pieces, from the one above the fish or else from the first below it.
    #[inline(always)]
    fn without<const V: usize>(&self, all: u64, fish: usize) -> i32 {
        let gone = &self.branches[fish % 64];
        let (mut length, mut joined, mut pieces) = (self.length - gone.edges, all & !gone.below, gone.next);
        if joined == 0 && pieces != 0 {
            joined = self.branches[pieces.trailing_zeros() as usize].below;
            pieces &= pieces - 1;
        }
        while pieces != 0 {
            let tree = Among::<V>::of(joined);
            let key = |piece: usize| tree.least(|index| self.branches[piece].reach[index]) & !63 | piece as i16;
            let key = bits(pieces).map(key).fold(i16::MAX, i16::min);
            length += i32::from(key >> 6);
            joined |= self.branches[(key & 63) as usize].below;
            pieces ^= 1 << (key & 63);
        }
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::random::Random;
    use std::array::from_fn;

    #[test]
    fn a_tree_cut_from_another_is_as_long_as_one_grown_anew() {
        let (random, mut forest) = (&mut Random::new(1), Forest::new());
        for round in 0..200 {
            let longest = [3, 40, 2_000][round % 3];
            let halves: [[i16; 64]; 64] = from_fn(|_| from_fn(|_| random.below(longest) as i16));
            let any = Edges::new(64, |a, b| halves[a.min(b)][a.max(b)]);
            // Every eighth fish is a hub, which leaves many pieces.
            let hubs = Edges::new(64, |a, b| if a % 8 == 0 || b % 8 == 0 { 1 } else { 2 + halves[a.max(b)][a.min(b)] });
            let fish = (0..=round).fold(0, |fish, _| fish | 1u64 << random.below(64));
            forest.fish = 0;
            forest.span::<8>([&any, &hubs], fish);
            for gone in bits(fish) {
                let grown = Edges::trees::<8>([&any, &hubs], fish ^ 1 << gone, |_, _, _, _| {});
                assert_eq!(forest.without::<8>(gone), grown, "{fish:#x} without {gone}");
            }
        }
    }
}
