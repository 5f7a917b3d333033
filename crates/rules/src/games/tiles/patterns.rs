//! Additive pattern databases, after Korf and Felner (2002).
//!
//! The tiles are split into groups. For each way to place a group, a table has the fewest moves of its own tiles that
//! bring it home, when the other tiles move for nothing. No move counts in two tables, so their sum is a bound. So is
//! the sum for the board's mirror image in its main diagonal, and the greater of the two counts.

use super::board::{BLANK, Board};
use crate::model::grid::bits;
use std::sync::{Mutex, OnceLock, PoisonError};

/// The groups of each size of board, by their tiles. In the tables the blank comes first, so tile `n` belongs in cell `n`.
const GROUPS_OF_8: &[&[usize]] = &[&[1, 2, 4, 5], &[3, 6, 7, 8]];
const GROUPS_OF_15: &[&[usize]] = &[&[1, 2, 3, 6, 7], &[4, 5, 8, 9, 12], &[10, 11, 13, 14, 15]];

/// A placing of a group is the cell of each of its tiles, in four bits each.
const PLACING_BITS: usize = 20;
const PLACINGS: usize = 1 << PLACING_BITS;
/// How many placings are taken up between two looks at the limits.
const BETWEEN_CHECKS: usize = 1 << 12;

/// The tables, which every board of one size shares for as long as the process lives.
static TABLES: [OnceLock<Vec<Table>>; 2] = [const { OnceLock::new() }; 2];
/// It is held while tables are built, so that two threads do not both do the work.
static BUILDING: Mutex<()> = Mutex::new(());

type Table = Box<[u8; PLACINGS]>;

/// The bound for the boards that have one goal.
pub(super) struct Patterns {
    side: usize,
    groups: &'static [&'static [usize]],
    /// For each cell and each tile in it, its share of the placings of all groups: on the board, and in the mirror.
    shares: [[[u64; 2]; 16]; 16],
}

impl Patterns {
    pub(super) fn new(goal: &Board) -> Self {
        let (side, cells) = (goal.side(), goal.0.len());
        let groups = if side == 3 { GROUPS_OF_8 } else { GROUPS_OF_15 };
        // A goal with the blank last is the tables' own, turned half round.
        let turned = |cell: usize| if goal.0[0] == BLANK { cell } else { cells - 1 - cell };
        let mirrored = |cell: usize| cell % side * side + cell / side;
        let mut shifts = [0; 16];
        for (index, group) in groups.iter().enumerate() {
            for (place, &tile) in group.iter().enumerate() {
                shifts[tile] = index * PLACING_BITS + 4 * place;
            }
        }
        let mut shares = [[[0; 2]; 16]; 16];
        for tile in (0..cells).filter(|&tile| tile != BLANK) {
            let home = turned(goal.cell_of(tile));
            for (cell, shares) in shares[..cells].iter_mut().enumerate() {
                let at = turned(cell);
                shares[tile] = [(at as u64) << shifts[home], (mirrored(at) as u64) << shifts[mirrored(home)]];
            }
        }
        Patterns { side, groups, shares }
    }

    /// The memory of the tables, and of the search that fills one.
    pub(super) fn bytes(&self) -> usize {
        (self.groups.len() + 5) * PLACINGS
    }

    /// The tables, which are built if need be. That is given up as soon as `keep_going` says so.
    pub(super) fn tables(&self, keep_going: &mut dyn FnMut() -> bool) -> Option<&'static [Table]> {
        let _building = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = &TABLES[self.side - 3];
        if shared.get().is_none() {
            let tables = self.groups.iter().map(|group| Frame::new(self.side).table_of(group, keep_going));
            let _ = shared.set(tables.collect::<Option<_>>()?);
        }
        shared.get().map(Vec::as_slice)
    }

    /// The bound for a board that has the tile of each cell in four bits of `tiles`.
    #[inline]
    pub(super) fn bound(&self, tiles: u64) -> u8 {
        let built = TABLES[self.side - 3].get().map(Vec::as_slice);
        let tables = built.or_else(|| self.tables(&mut || true)).expect("nothing has stopped the building");
        let mut placings = [0; 2];
        for (cell, shares) in self.shares.iter().enumerate() {
            let share = shares[(tiles >> (4 * cell)) as usize % 16];
            placings = [placings[0] + share[0], placings[1] + share[1]];
        }
        let sum = |placings: u64| -> u8 {
            let placing = |index: usize| (placings >> (index * PLACING_BITS)) as usize % PLACINGS;
            tables.iter().enumerate().map(|(index, table)| table[placing(index)]).sum()
        };
        sum(placings[0]).max(sum(placings[1]))
    }
}

/// A set of cells, with a bit for each.
type Cells = u16;

/// The shape of a board.
struct Frame {
    side: usize,
    all: Cells,
    first_column: Cells,
}

impl Frame {
    fn new(side: usize) -> Self {
        let first_column = (0..side).map(|row| 1 << (row * side)).sum();
        Frame { side, all: Cells::MAX >> (16 - side * side), first_column }
    }

    /// Searches breadth first from the goal. The blank roams among the other tiles for nothing, so a state is a placing
    /// and the region that the blank is in.
    fn table_of(&self, group: &[usize], keep_going: &mut dyn FnMut() -> bool) -> Option<Table> {
        let mut table: Table = vec![0; PLACINGS].try_into().expect("it has that length");
        // For each placing, these are the cells of the blank with which it has been reached.
        let mut reached: Vec<Cells> = vec![0; PLACINGS];
        let home: usize = group.iter().enumerate().map(|(place, tile)| tile << (4 * place)).sum();
        let taken_by = |placing: usize| (0..group.len()).map(|place| 1 << ((placing >> (4 * place)) % 16)).sum();
        reached[home] = self.region(1 << BLANK, taken_by(home));

        let mut layer = vec![(home as u32, reached[home])];
        for moves in 1.. {
            let mut next = Vec::new();
            for (count, &(placing, region)) in layer.iter().enumerate() {
                if count % BETWEEN_CHECKS == 0 && !keep_going() {
                    return None;
                }
                let placing = placing as usize;
                let taken = taken_by(placing);
                for shift in (0..4 * group.len()).step_by(4) {
                    let from = (placing >> shift) % 16;
                    for to in bits((self.beside(1 << from) & region).into()) {
                        let after = placing ^ (from ^ to) << shift;
                        if reached[after] & 1 << from != 0 {
                            continue;
                        }
                        if reached[after] == 0 {
                            table[after] = moves;
                        }
                        let region = self.region(1 << from, taken ^ 1 << from ^ 1 << to);
                        reached[after] |= region;
                        next.push((after as u32, region));
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            layer = next;
        }
        Some(table)
    }

    fn beside(&self, cells: Cells) -> Cells {
        let sideways = (cells << 1 & !self.first_column) | (cells & !self.first_column) >> 1;
        (sideways | cells << self.side | cells >> self.side) & self.all
    }

    /// The cells that the blank can reach from `cells` without crossing those that are `taken`.
    fn region(&self, mut cells: Cells, taken: Cells) -> Cells {
        loop {
            let wider = cells | (self.beside(cells) & !taken);
            if wider == cells {
                return cells;
            }
            cells = wider;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{HashMap, VecDeque};

    /// Moves the blank one cell at a time. A move that shifts none of the group is free, and so goes first in the queue.
    fn plain_distances(side: usize, group: &[usize]) -> HashMap<(usize, Vec<usize>), u8> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([(0, BLANK, group.to_vec())]);
        while let Some((moves, blank, cells)) = queue.pop_front() {
            if distances.contains_key(&(blank, cells.clone())) {
                continue;
            }
            let is_beside =
                |&cell: &usize| (cell / side).abs_diff(blank / side) + (cell % side).abs_diff(blank % side) == 1;
            for next in (0..side * side).filter(is_beside) {
                let after: Vec<usize> = cells.iter().map(|&cell| if cell == next { blank } else { cell }).collect();
                if after == cells {
                    queue.push_front((moves, next, after))
                } else {
                    queue.push_back((moves + 1, next, after))
                }
            }
            distances.insert((blank, cells), moves);
        }
        distances
    }

    #[test]
    fn a_table_has_the_least_of_a_plain_search_over_the_blanks_cells() {
        for (side, group) in [(3, GROUPS_OF_8[0]), (3, GROUPS_OF_8[1]), (4, &[1, 4, 15][..])] {
            let mut least = HashMap::new();
            for ((_, cells), moves) in plain_distances(side, group) {
                let placing = cells.iter().rfold(0, |placing, cell| placing << 4 | cell);
                least.entry(placing).and_modify(|least: &mut u8| *least = moves.min(*least)).or_insert(moves);
            }
            let table = Frame::new(side).table_of(group, &mut || true).unwrap();
            assert!(least.into_iter().all(|(placing, moves)| table[placing] == moves));
        }
        assert!(Frame::new(4).table_of(GROUPS_OF_15[0], &mut || false).is_none());
    }
}
