//! The eight steps from a cell, and sets of them.

use crate::model::game::Value;
use crate::model::grid::Cell;

/// With diagonals, values have ten decimals. That orders any two ways rightly up to 100,000 diagonal steps, and no way
/// across the largest map overflows.
pub(super) const DECIMALS: u32 = 10;
pub(super) const STRAIGHT: Value = 10_000_000_000;
pub(super) const DIAGONAL: Value = 14_142_135_624;

/// What a step adds to the row and to the column.
pub(super) type Step = (isize, isize);

/// The steps in the order of the moves, which is that of reading.
pub(super) const STEPS: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
pub(super) const NAMES: [&str; 8] = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];

/// The cell after a step. It may be off the map.
#[inline]
pub(super) fn after(cell: Cell, (rows, cols): Step) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(rows), cell.col.wrapping_add_signed(cols))
}

/// Which steps the rules allow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gait {
    Straight,
    AroundCorners,
    CuttingCorners,
}

impl Gait {
    /// The steps that can be made, of those that lead to an `open` cell. Both have a bit for each of the [`STEPS`].
    #[inline]
    pub(super) fn exits(self, open: u8) -> u8 {
        const STRAIGHTS: u8 = 0b0101_1010;
        // Each diagonal step gets the bit of the cell beside it in its column, and that of the one in its row.
        let in_column = (open & 0b0100_0010) << 1 | (open & 0b0100_0010) >> 1;
        let in_row = ((open >> 3 & 1) * 0b0010_0001) | ((open >> 4 & 1) * 0b1000_0100);
        open & match self {
            Gait::Straight => STRAIGHTS,
            Gait::AroundCorners => STRAIGHTS | (in_column & in_row),
            Gait::CuttingCorners => STRAIGHTS | in_column | in_row,
        }
    }

    #[inline]
    pub(super) fn cost(self, (rows, cols): Step) -> Value {
        match self {
            Gait::Straight => 1,
            _ if rows != 0 && cols != 0 => DIAGONAL,
            _ => STRAIGHT,
        }
    }

    /// What the way between two cells costs over open floor.
    #[inline]
    pub(super) fn open_way(self, cell: Cell, other: Cell) -> Value {
        let (rows, cols) = (cell.row.abs_diff(other.row) as Value, cell.col.abs_diff(other.col) as Value);
        match self {
            Gait::Straight => rows + cols,
            _ => rows.min(cols) * DIAGONAL + (rows - cols).abs() * STRAIGHT,
        }
    }
}
