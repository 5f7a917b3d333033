//! Sets of cells, as bits.

use crate::games::baby::board::Board;
use crate::model::grid::Cell;

/// Some cells of one board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet {
    cols: usize,
    /// One bit for each cell, in reading order.
    words: Box<[u64]>,
}

impl CellSet {
    pub(crate) fn empty(board: &Board) -> Self {
        CellSet { cols: board.cols, words: vec![0; (board.rows * board.cols).div_ceil(64)].into() }
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let index = cell.row * self.cols + cell.col;
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `cell`, and says whether it is new.
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        let index = cell.row * self.cols + cell.col;
        self.words[index / 64] |= 1 << (index % 64);
        is_new
    }

    /// The memory that it owns, with an allocator's usual header and rounding.
    pub(crate) fn heap_bytes(&self) -> usize {
        (size_of_val(&*self.words) + 8).next_multiple_of(16)
    }
}
