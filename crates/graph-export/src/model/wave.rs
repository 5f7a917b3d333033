//! A search seen on the board itself, where it spreads from the start like a wave.

use super::boards::{Palette, Tiles};
use super::history::{Fate, Status};
use super::state::{Move, State};
use foldhash::HashMap;
use petgraph::graph::{DiGraph, NodeIndex};
use serde::Serialize;
use sharklab_rules::{Cell, Goal, Role, Tile, Value};
use std::collections::BTreeMap;

/// The board under a search, and which state each cell shows at each time.
#[derive(Clone, Debug)]
pub(crate) struct Wave {
    /// The part of the board that the search came near.
    pub(crate) vicinity: Tiles,
    /// All of the board, if the game gives it.
    whole: Option<Tiles>,
    /// The occupants of each cell that is reached, in order of time.
    pub(crate) occupants: BTreeMap<Cell, Vec<Occupant>>,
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
    /// Lays the states of `graph` over a board. `backdrop` has the tiles that their own pictures show.
    ///
    /// It gives nothing if no state stands on a cell.
    pub(crate) fn new(
        graph: &DiGraph<State, Move>,
        backdrop: &HashMap<Cell, u32>,
        whole: Option<Tiles>,
        palette: &mut Palette,
        goal: Goal,
        plan_found_at: Option<u64>,
    ) -> Option<Wave> {
        let stood_on = graph.raw_nodes().iter().filter_map(|node| node.weight.cell);
        let whole = whole.filter(|whole| stood_on.clone().all(|cell| whole.at(cell).is_some()));
        let cells: Vec<Cell> = stood_on.chain(backdrop.keys().copied()).collect();
        let tile = |cell| whole.as_ref().and_then(|whole| whole.at(cell)).or_else(|| backdrop.get(&cell).copied());
        let vicinity = rectangle_around(&cells, tile, palette)?;
        let expanded = graph.node_weights().filter(|state| state.order.is_some());
        let reach = expanded.map(|state| state.total).fold(1, Value::max);
        let mut wave = Wave { vicinity, whole, occupants: BTreeMap::new(), reach };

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
            let occupants = wave.occupants.entry(cell).or_default();
            if occupants.last().is_none_or(|holder| claim_of(node) < claim_of(holder.node)) {
                occupants.push(Occupant { since, node });
            }
        }

        // Once the best plan is found, its states hold their cells for good.
        for (node, state) in graph.node_weights().enumerate() {
            if let (true, Some(cell), Some(since)) = (state.on_plan, state.cell, plan_found_at) {
                let occupants = wave.occupants.entry(cell).or_default();
                occupants.retain(|occupant| occupant.since < since);
                occupants.push(Occupant { since, node });
            }
        }
        Some(wave)
    }

    /// As much of the board as is known.
    pub(crate) fn board(&self) -> &Tiles {
        self.whole.as_ref().unwrap_or(&self.vicinity)
    }

    /// The state that `cell` shows at `time`.
    pub(crate) fn occupant(&self, cell: Cell, time: u64) -> Option<NodeIndex> {
        let occupant = self.occupants.get(&cell)?.iter().rfind(|occupant| occupant.since <= time)?;
        Some(NodeIndex::new(occupant.node))
    }
}

/// The smallest rectangle that holds `cells`. Where `tile` gives none, it is blank.
fn rectangle_around(cells: &[Cell], tile: impl Fn(Cell) -> Option<u32>, palette: &mut Palette) -> Option<Tiles> {
    let rows = cells.iter().map(|cell| cell.row);
    let cols = cells.iter().map(|cell| cell.col);
    let top_left = Cell::new(rows.clone().min()?, cols.clone().min()?);
    let bottom_right = Cell::new(rows.max()?, cols.max()?);

    let blank = Tile::new("", Role::Plain);
    let mut tiles = Vec::new();
    for row in top_left.row..=bottom_right.row {
        for col in top_left.col..=bottom_right.col {
            tiles.push(tile(Cell::new(row, col)).unwrap_or_else(|| palette.number(&blank)));
        }
    }
    Some(Tiles { origin: top_left, cols: bottom_right.col - top_left.col + 1, cells: tiles.into() })
}
