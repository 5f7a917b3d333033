//! Minimum spanning trees that also know their length without any one fish.
//!
//! The children of a state each need the tree over its fish less one. Taking a fish out of a tree leaves a piece for each
//! of its neighbours, and those keep their edges. So only the pieces need joining, and there are mostly one or two.

use super::edges::{Edges, Join, Row, Subset, fish_of, length_of, renamed, row_of};
use crate::games::baby::moves::fish_set::Fish;
use crate::model::grid::bits;
use fearless_simd::prelude::*;

/// A fish in a tree, whose root is the first fish.
#[derive(Clone, Copy)]
struct Branch {
    /// The fish that hang from it directly.
    children: u64,
    /// Itself and all that hang from it.
    subtree: u64,
    /// The total length of the edges that touch it in the tree.
    own_edges: i32,
    /// The shortest edge to each fish from any in its subtree.
    reach: Row,
}

/// An edge of a tree.
#[derive(Clone, Copy, Default)]
struct Link {
    fish: u8,
    parent: u8,
}

/// A minimum spanning tree.
///
/// Every index of a fish is taken modulo 64, which changes none and spares a check.
struct Tree {
    length: i32,
    /// The edges, in the order in which they joined.
    links: [Link; 64],
    branches: [Branch; 64],
}

/// The trees over one set of fish, by two tables of lengths.
pub(super) struct Forest {
    fish: u64,
    trees: [Tree; 2],
}

impl Forest {
    /// It is kept out of line, since its stack frame is several pages.
    #[cold]
    #[inline(never)]
    pub(super) fn new() -> Box<Self> {
        let branch = Branch { children: 0, subtree: 0, own_edges: 0, reach: row_of(|_| 0) };
        let tree = || Tree { length: 0, links: [Link::default(); 64], branches: [branch; 64] };
        Box::new(Forest { fish: 0, trees: [tree(), tree()] })
    }

    /// Grows the trees over `fish`, which must not be empty, unless they are over those fish already.
    #[inline]
    pub(super) fn grow<const V: usize>(&mut self, tables: [&Edges; 2], fish: u64) {
        if self.fish == fish {
            return;
        }
        self.fish = fish;
        let trees = &mut self.trees;
        for (tree, table) in trees.iter_mut().zip(tables) {
            tree.add_leaf::<V>(table, fish.trailing_zeros() as usize, 0);
        }
        let mut link_counts = [0; 2];
        let lengths = Edges::trees::<V>(tables, fish, |Join { tree: which, fish, parent, length }| {
            let tree = &mut trees[which];
            tree.add_leaf::<V>(tables[which], fish, length);
            tree.branches[parent % 64].own_edges += i32::from(length);
            tree.links[link_counts[which] % 64] = Link { fish: fish as u8, parent: parent as u8 };
            link_counts[which] += 1;
        });
        // A fish joined after its parent, so going backwards each subtree is whole before it is handed up.
        for link in (0..link_counts[0]).rev() {
            for tree in &mut *trees {
                tree.hand_up::<V>(tree.links[link % 64]);
            }
        }
        for (tree, length) in trees.iter_mut().zip(lengths) {
            tree.length = length;
        }
    }

    /// The lengths of the trees over all the fish but one.
    #[inline]
    pub(super) fn without<const V: usize>(&self, fish: Fish) -> [i32; 2] {
        [self.trees[0].without::<V>(self.fish, fish), self.trees[1].without::<V>(self.fish, fish)]
    }
}

impl Tree {
    /// Starts the branch of `fish`, which hangs by an edge of this length.
    #[inline]
    fn add_leaf<const V: usize>(&mut self, table: &Edges, fish: Fish, length: i16) {
        let branch = &mut self.branches[fish % 64];
        branch.children = 0;
        branch.subtree = 1 << fish;
        branch.own_edges = length.into();
        branch.reach[..V].copy_from_slice(&table.row(fish)[..V]);
    }

    /// Adds the subtree of a fish to that of its parent.
    #[inline]
    fn hand_up<const V: usize>(&mut self, link: Link) {
        let fish = usize::from(link.fish) % 64;
        let parent = usize::from(link.parent) % 64;
        let branches = &mut self.branches;
        branches[parent].children |= 1 << fish;
        branches[parent].subtree |= branches[fish].subtree;
        for index in 0..V {
            branches[parent].reach[index] = branches[parent].reach[index].min(branches[fish].reach[index]);
        }
    }

    /// The length of the minimum spanning tree over `all` but `fish`.
    ///
    /// The pieces are joined by Prim's algorithm, from the one above the fish or else from the first below it. A piece
    /// below is named by its top fish.
    ///
    /// It runs twice for every state, and a call would cost about as much as the usual case.
    #[inline(always)]
    fn without<const V: usize>(&self, all: u64, fish: Fish) -> i32 {
        let gone = &self.branches[fish % 64];
        let mut length = self.length - gone.own_edges;
        let mut joined = all & !gone.subtree;
        let mut pieces = gone.children;
        if joined == 0 && pieces != 0 {
            joined = self.branches[pieces.trailing_zeros() as usize].subtree;
            pieces &= pieces - 1;
        }
        while pieces != 0 {
            let tree = Subset::<V>::of(joined);
            // The shortest edge from a piece to the tree, as a key that names the piece.
            let key = |piece: Fish| renamed(tree.least(|index| self.branches[piece].reach[index]), piece);
            let shortest = bits(pieces).map(key).fold(i16::MAX, i16::min);
            let piece = fish_of(shortest);
            length += i32::from(length_of(shortest));
            joined |= self.branches[piece].subtree;
            pieces ^= 1 << piece;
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
        let mut random = Random::new(1);
        let mut forest = Forest::new();
        for round in 0..200 {
            let longest = [3, 40, 2_000][round % 3];
            let halves: [[i16; 64]; 64] = from_fn(|_| from_fn(|_| random.below(longest) as i16));
            let any = Edges::new(64, |a, b| halves[a.min(b)][a.max(b)]);
            // Every eighth fish is a hub, which leaves many pieces.
            let hubs = Edges::new(64, |a, b| if a % 8 == 0 || b % 8 == 0 { 1 } else { 2 + halves[a.max(b)][a.min(b)] });
            let fish = (0..=round).fold(0, |fish, _| fish | 1u64 << random.below(64));
            forest.fish = 0;
            forest.grow::<8>([&any, &hubs], fish);
            for gone in bits(fish) {
                let grown = Edges::trees::<8>([&any, &hubs], fish ^ 1 << gone, |_| {});
                assert_eq!(forest.without::<8>(gone), grown, "{fish:#x} without {gone}");
            }
        }
    }
}
