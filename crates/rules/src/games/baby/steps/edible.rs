//! Where the edible fish are, for guessing how far the nearest is.

use crate::games::baby::plain::{Plain, State};
use crate::games::plane::Metric;
use crate::model::grid::Cell;

/// The fish that the shark could eat now if nothing stood in its way.
#[derive(Clone)]
pub(super) struct EdibleFish {
    /// For each row, the columns that hold one, in order.
    rows: Vec<Vec<usize>>,
}

impl EdibleFish {
    pub(super) fn new(plain: &Plain, state: &State) -> Self {
        let mut rows = vec![Vec::new(); plain.board.rows];
        for cell in Cell::all(plain.board.rows, plain.board.cols) {
            if cell != state.at && plain.is_meal(state, cell) {
                rows[cell.row].push(cell.col);
            }
        }
        EdibleFish { rows }
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.rows[cell.row].retain(|&col| col != cell.col);
    }

    /// Those that are at most `reach` from `cell`.
    pub(super) fn within(&self, cell: Cell, reach: usize, metric: Metric) -> impl Iterator<Item = Cell> {
        let rows = self.rows.iter().enumerate().take(cell.row + reach + 1).skip(cell.row.saturating_sub(reach));
        let fish = rows.flat_map(|(row, cols)| cols.iter().map(move |&col| Cell::new(row, col)));
        fish.filter(move |&fish| metric.between(cell, fish) <= reach as f64)
    }

    /// The distance from `cell` to the nearest of them, if there is one.
    pub(super) fn nearest(&self, cell: Cell, metric: Metric) -> Option<f64> {
        let mut nearest = f64::INFINITY;
        for rows_away in 0..self.rows.len() {
            if rows_away as f64 >= nearest {
                break;
            }
            let above = cell.row.checked_sub(rows_away).map(|row| &self.rows[row]);
            let below = self.rows.get(cell.row + rows_away);
            for cols in [above, below].into_iter().flatten() {
                let (left, right) = cols.split_at(cols.partition_point(|&col| col < cell.col));
                for col in [left.last(), right.first()].into_iter().flatten() {
                    nearest = nearest.min(metric.distance(rows_away, col.abs_diff(cell.col)));
                }
            }
        }
        nearest.is_finite().then_some(nearest)
    }
}
