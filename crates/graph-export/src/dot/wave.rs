//! A search drawn on the board itself, as one table. Each cell that was reached shows its order and its distance.

use super::look::Look;
use super::markup::{bold, coloured, sized, text};
use super::panel::{Appearance, Panel};
use crate::colours::{Colours, MUTED};
use crate::model::{Fate, Status, Tiles, Wave};
use crate::words::ordinal;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use sharklab_rules::{Cell, Role, Tile};
use std::fmt::{self, Formatter};

/// The side of a cell in points, unless its lines need more.
const SIDE: usize = 54;
/// Room enough for one character of a small line, and of the distance.
const SMALL_CHARACTER: usize = 7;
const LARGE_CHARACTER: usize = 13;

/// A larger board is cropped in a picture, which cannot be zoomed as the explorer can.
const MOST_WHOLE_CELLS: usize = 10_000;

/// Whether a picture shows all of the board under `wave`. It does unless that is huge, or the search is lost in it.
pub(super) fn deserves_whole_board(wave: &Wave) -> bool {
    let board = wave.board();
    board.cells.len() <= MOST_WHOLE_CELLS && 2 * wave.vicinity.longer_side() >= board.longer_side()
}

/// A side with room for all that any cell ever shows, so that cells are square, and alike in all panels and frames.
pub(super) fn cell_side(panels: &[Panel]) -> usize {
    let mut side = SIDE;
    for panel in panels {
        for state in panel.exploration.graph.node_weights() {
            let order = state.order.map_or(0, |order| ordinal(order).len());
            for status in state.history.statuses() {
                let small = panel.h_and_f(status).map_or(0, |figures| figures.len()).max(order);
                let large = panel.exploration.shown(status.total).to_string().len() + 1;
                side = side.max(SMALL_CHARACTER * small + 6).max(LARGE_CHARACTER * large + 16);
            }
        }
    }
    side
}

impl Panel<'_> {
    /// The part of the board under `wave` that is drawn.
    pub(super) fn board_under<'w>(&self, wave: &'w Wave) -> &'w Tiles {
        if self.shows_whole_board { wave.board() } else { &wave.vicinity }
    }

    /// Writes the board, with cells whose `side` is in points.
    pub(super) fn write_wave(&self, out: &mut Formatter, wave: &Wave, side: usize) -> fmt::Result {
        let name = self.name(NodeIndex::new(0));
        write!(out, r#"  {name} [label=<<TABLE BORDER="0" CELLSPACING="2" CELLPADDING="0">"#)?;

        // The numbers of the columns run along the top, and those of the rows down the left.
        let board = self.board_under(wave);
        let Cell { row: top, col: left } = board.origin;
        let number = |number: usize| sized(11, &coloured(MUTED, &number.to_string()));
        write!(out, "\n    <TR><TD></TD>")?;
        for col in 0..board.cols {
            write!(out, "<TD>{}</TD>", number(left + col))?;
        }
        write!(out, "</TR>")?;
        for (row, tiles) in board.rows().enumerate() {
            write!(out, "\n    <TR><TD CELLPADDING=\"3\">{}</TD>", number(top + row))?;
            for (col, &tile) in tiles.iter().enumerate() {
                let occupant = wave.occupant(Cell::new(top + row, left + col), self.time.unwrap_or(u64::MAX));
                let contents = self.cell(wave, self.exploration.palette.tile(tile), occupant);
                write!(out, r#"<TD WIDTH="{side}" HEIGHT="{side}" {contents}</TD>"#)?;
            }
            write!(out, "</TR>")?;
        }
        writeln!(out, "</TABLE>>];")
    }

    /// The h and the f of a cell. Its g is the distance.
    fn h_and_f(&self, status: &Status) -> Option<String> {
        let guide = self.exploration.guide(status).filter(|_| self.shows_h)?;
        Some(format!("h{} f{}", self.exploration.figure(guide.h), self.exploration.figure(guide.f)))
    }

    /// The rest of a cell's opening tag, and what is in the cell.
    fn cell(&self, wave: &Wave, tile: &Tile, occupant: Option<NodeIndex>) -> String {
        let reached = occupant.and_then(|node| Some((node, self.appearance(node)?)));
        let Some((node, appearance)) = reached else {
            let Colours { paper, ink } = Colours::under_wave(tile.role);
            // Here `#` is the order of expansion, and a wall has its colour.
            let markup = sized(13, &coloured(ink, &format!("<I>{}</I>", text(&tile.text.replace('#', "")))));
            return format!(r##"BORDER="1" COLOR="#d8dce3" BGCOLOR="{paper}">{markup}"##);
        };

        let Appearance { status, look, order } = appearance;
        // The start, the targets and rough ground keep their own colour inside the frame of their look.
        let is_landmark = matches!(tile.role, Role::Player | Role::Target | Role::Rough);
        let Colours { paper, ink } = match look {
            _ if is_landmark => Colours::of_tile(tile.role),
            Look::Expanded => Colours::of_ripple(status.total as f64 / wave.reach as f64),
            _ => look.colours(),
        };
        let frame = match look {
            Look::Plan | Look::JustExpanded if is_landmark => format!(r#"BORDER="3" COLOR="{}""#, look.colours().paper),
            _ => look.frame(),
        };

        let mut distance = self.exploration.shown(status.total).to_string();
        if look == Look::Plan {
            distance.push(self.way_on(node, status.fate));
        }
        let mut lines = vec![sized(11, &order.map_or(" ".into(), ordinal)), sized(18, &bold(&distance))];
        lines.extend(self.h_and_f(&status).map(|figures| sized(10, &figures)));
        format!(r#"{frame} BGCOLOR="{paper}">{}"#, coloured(ink, &lines.join("<BR/>")))
    }

    /// An arrow from a state of the best plan to the next, or a star at its end.
    fn way_on(&self, node: NodeIndex, fate: Fate) -> char {
        const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']];
        let graph = &self.exploration.graph;
        let edge = graph.edges(node).find(|edge| edge.weight().on_plan);
        let next = edge.and_then(|edge| graph[edge.target()].cell);
        match graph[node].cell.zip(next) {
            Some((from, to)) => {
                let side = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
                ARROWS[side(from.row, to.row)][side(from.col, to.col)]
            }
            None if fate == Fate::DeadEnd => '★',
            None => '·',
        }
    }
}
