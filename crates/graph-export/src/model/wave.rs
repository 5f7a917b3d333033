//! A search seen on the board itself, where it spreads from the start like a wave.

use super::boards::{Palette, Tiles};
use super::history::{Fate, Status};
use super::state::{Move, State};
use foldhash::HashMap;
use petgraph::graph::{DiGraph, NodeIndex};
use serde::Serialize;
use sharklab_rules::{Cell, Goal, Role, Tile, Value};

/// The board under a search, and which state each cell shows at each time.
#[derive(Clone, Debug)]
pub(crate) struct Wave {
    pub(crate) board: Tiles,
    /// The occupants of each cell in order of time. The cells are in reading order.
    pub(crate) occupants: Vec<Vec<Occupant>>,
    /// The highest total of an expanded state, and at least 1.
    pub(crate) reach: Value,
}

/// The state that a cell shows from some time on. Several may stand on one cell, having come by different routes.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Occupant {
    pub(crate) since: u64,
    pub(crate) node: usize,
}

/// Orders the claims to a cell, the strongest first: expanded, then waiting, then dropped, and then by total.
pub(crate) fn claim(status: &Status, goal: Goal) -> (u8, Value) {
    let rank = match status.fate {
        fate if fate.is_expanded() => 0,
        Fate::Waiting => 1,
        _ => 2,
    };
    (rank, goal.cost(status.total))
}

impl Wave {
    /// Lays the states of `graph` over the tiles of `backdrop`. It gives nothing if no state stands on a cell.
    pub(crate) fn new(
        graph: &DiGraph<State, Move>,
        backdrop: &HashMap<Cell, u32>,
        palette: &mut Palette,
        goal: Goal,
        plan_found_at: Option<u64>,
    ) -> Option<Wave> {
        let stood_on = graph.node_weights().filter_map(|state| state.cell);
        let cells: Vec<Cell> = stood_on.chain(backdrop.keys().copied()).collect();
        let board = rectangle_around(&cells, backdrop, palette)?;
        let expanded = graph.node_weights().filter(|state| state.order.is_some());
        let reach = expanded.map(|state| state.total).fold(1, Value::max);
        let mut wave = Wave { occupants: vec![Vec::new(); board.cells.len()], board, reach };

        let mut changes = Vec::new();
        for (node, state) in graph.node_weights().enumerate() {
            for status in state.history.statuses() {
                changes.push((status.since, node));
            }
        }
        changes.sort_unstable();
        for (since, node) in changes {
            let Some(cell) = graph[NodeIndex::new(node)].cell else { continue };
            let claim_of = |node| graph[NodeIndex::new(node)].history.at(since).map(|status| claim(status, goal));
            let occupants = wave.occupants_mut(cell);
            if occupants.last().is_none_or(|holder| claim_of(node) < claim_of(holder.node)) {
                occupants.push(Occupant { since, node });
            }
        }

        // Once the best plan is found, its states hold their cells for good.
        for (node, state) in graph.node_weights().enumerate() {
            if let (true, Some(cell), Some(since)) = (state.on_plan, state.cell, plan_found_at) {
                let occupants = wave.occupants_mut(cell);
                occupants.retain(|occupant| occupant.since < since);
                occupants.push(Occupant { since, node });
            }
        }
        Some(wave)
    }

    fn occupants_mut(&mut self, cell: Cell) -> &mut Vec<Occupant> {
        let origin = self.board.origin;
        &mut self.occupants[(cell.row - origin.row) * self.board.cols + (cell.col - origin.col)]
    }

    /// The state that is shown at `time` on the cell with this place in reading order.
    pub(crate) fn occupant(&self, place: usize, time: u64) -> Option<NodeIndex> {
        let occupant = self.occupants[place].iter().rfind(|occupant| occupant.since <= time)?;
        Some(NodeIndex::new(occupant.node))
    }
}

/// The smallest rectangle that holds `cells`. Where `backdrop` has no tile, it is blank.
fn rectangle_around(cells: &[Cell], backdrop: &HashMap<Cell, u32>, palette: &mut Palette) -> Option<Tiles> {
    let rows = cells.iter().map(|cell| cell.row);
    let cols = cells.iter().map(|cell| cell.col);
    let top_left = Cell::new(rows.clone().min()?, cols.clone().min()?);
    let bottom_right = Cell::new(rows.max()?, cols.max()?);

    let blank = Tile::new("", Role::Plain);
    let mut tiles = Vec::new();
    for row in top_left.row..=bottom_right.row {
        for col in top_left.col..=bottom_right.col {
            tiles.push(backdrop.get(&Cell::new(row, col)).copied().unwrap_or_else(|| palette.number(&blank)));
        }
    }
    Some(Tiles { origin: top_left, cols: bottom_right.col - top_left.col + 1, cells: tiles.into() })
}
