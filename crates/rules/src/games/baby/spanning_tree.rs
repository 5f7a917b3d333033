//! A minimum spanning tree over some cells of a grid, in time that follows the grid's area and not the pairs of cells.
//!
//! One breadth-first search from all the cells at once gives each of them a region: the cells that are nearest to it.
//! Mehlhorn showed that the routes between regions that touch contain a minimum spanning tree.

use crate::model::game::Value;
use petgraph::unionfind::UnionFind;

/// The working memory of the search. Cells are numbered from 0, in whatever way the caller likes.
#[derive(Default)]
pub(super) struct Regions {
    /// Whose region each cell is in, if any route reaches it.
    owners: Vec<Option<Owner>>,
    queue: Vec<u32>,
    borders: Vec<Border>,
}

#[derive(Clone, Copy)]
struct Owner {
    source: u32,
    distance: u32,
}

/// A route between two sources whose regions touch.
struct Border {
    length: u32,
    from: u32,
    to: u32,
}

impl Regions {
    /// Gives each of `cells` cells to the nearest of `sources`, and says how many sources there were.
    pub(super) fn grow<N: Iterator<Item = u32>>(
        &mut self,
        cells: usize,
        sources: impl Iterator<Item = u32>,
        open_neighbours: impl Fn(u32) -> N,
    ) -> usize {
        self.owners.clear();
        self.owners.resize(cells, None);
        self.borders.clear();
        self.queue.clear();
        for (source, cell) in (0..).zip(sources) {
            self.owners[cell as usize] = Some(Owner { source, distance: 0 });
            self.queue.push(cell);
        }
        let source_count = self.queue.len();

        let mut head = 0;
        while let Some(&cell) = self.queue.get(head) {
            head += 1;
            let Owner { source, distance } = self.owners[cell as usize].expect("a cell in the queue has an owner");
            for next in open_neighbours(cell) {
                match self.owners[next as usize] {
                    None => {
                        self.owners[next as usize] = Some(Owner { source, distance: distance + 1 });
                        self.queue.push(next);
                    }
                    // A border is met from both sides, and noted from one.
                    Some(other) if other.source < source => {
                        let length = distance + 1 + other.distance;
                        self.borders.push(Border { length, from: other.source, to: source });
                    }
                    Some(_) => {}
                }
            }
        }
        source_count
    }

    /// The distance from `cell` to the nearest source of the last [`grow`](Regions::grow).
    pub(super) fn distance(&self, cell: u32) -> Option<u32> {
        self.owners[cell as usize].map(|owner| owner.distance)
    }

    /// The length of a minimum spanning tree over `sources`. Those that no route joins add nothing.
    pub(super) fn tree_length<N: Iterator<Item = u32>>(
        &mut self,
        cells: usize,
        sources: impl Iterator<Item = u32>,
        open_neighbours: impl Fn(u32) -> N,
    ) -> Value {
        let source_count = self.grow(cells, sources, open_neighbours);
        self.join_regions(source_count)
    }

    /// Kruskal's algorithm over the borders, which gives the length of the tree.
    fn join_regions(&mut self, source_count: usize) -> Value {
        let mut joined = UnionFind::<u32>::new(source_count);
        self.borders.sort_unstable_by_key(|border| border.length);
        let mut length = 0;
        for border in &self.borders {
            if joined.union(border.from, border.to) {
                length += Value::from(border.length);
            }
        }
        length
    }
}
