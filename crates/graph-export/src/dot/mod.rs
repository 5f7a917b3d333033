//! Pictures, as Graphviz's DOT.

mod card;
mod heading;
mod legend;
mod look;
mod markup;
mod network;
mod panel;
mod style;
mod tree;
mod wave;

pub use style::{Direction, DotStyle, Labels};

use crate::colours::{INK, MUTED};
use crate::model::Exploration;
use panel::Panel;
use petgraph::graph::NodeIndex;
use std::fmt::{self, Display, Formatter};

/// With [`Labels::Auto`], boards are drawn up to this many nodes and cells.
const MOST_BOARDS: usize = 120;
const MOST_CELLS: usize = 8_000;
const FONT: &str = "DejaVu Sans,Helvetica,Arial,sans-serif";

/// A picture of one search, or of several searches of one game side by side. It displays as DOT, a state at a time.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    explorations: &'a [Exploration],
    style: &'a DotStyle,
    is_wave: bool,
    /// Whether the states of a tree show their boards.
    boards: bool,
    /// The time that a frame shows.
    time: Option<u64>,
}

impl<'a> Drawing<'a> {
    /// A still picture, which shows what became of each state.
    pub fn new(explorations: &'a [Exploration], style: &'a DotStyle) -> Self {
        let mut nodes = 0;
        let mut cells = 0;
        for exploration in explorations {
            for node in exploration.unfolded_nodes() {
                nodes += 1;
                cells += exploration.graph[node].board.cells.len();
            }
        }
        let wants_boards = match style.labels {
            Labels::Auto => nodes <= MOST_BOARDS && cells <= MOST_CELLS,
            Labels::Boards => true,
            Labels::Plain => false,
        };
        let is_wave = style.wave && explorations.iter().all(Exploration::has_terrain);
        Drawing { explorations, style, is_wave, boards: wants_boards && cells > 0, time: None }
    }

    /// Whether it is a tree with plain labels, although its states have boards.
    pub fn leaves_out_boards(&self) -> bool {
        let has_boards = |exploration: &Exploration| !exploration.graph[NodeIndex::new(0)].board.cells.is_empty();
        !self.is_wave && !self.boards && self.explorations.iter().any(has_boards)
    }

    /// The rows and columns of the largest wave that it shows, if it shows any.
    pub fn largest_wave(&self) -> Option<(usize, usize)> {
        let boards = self.panels().into_iter().filter_map(|panel| Some(panel.board_under(panel.wave?)));
        let largest = boards.max_by_key(|board| board.cells.len())?;
        Some((largest.rows().len(), largest.cols))
    }

    /// The most moves in the middle of a very long plan that are drawn as one edge.
    pub fn folded_moves(&self) -> usize {
        let most = self.explorations.iter().map(Exploration::folded_moves).max();
        if self.is_wave { 0 } else { most.unwrap_or(0) }
    }

    /// A picture of the start, and one after each expansion of a state that is drawn. All have the same layout.
    ///
    /// If more happens after the last of those expansions, one more frame shows the end. In SVG, the top group of a
    /// frame has the id `sharklab_frame`.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Drawing<'a>> + use<'a> {
        let mut times = vec![0];
        let mut end = 0;
        for exploration in self.explorations {
            end = end.max(exploration.plan_found_at().unwrap_or(0));
            for state in exploration.graph.node_weights() {
                times.extend(state.order);
                end = end.max(state.history.latest().map_or(0, |status| status.since));
            }
        }
        times.push(end);
        times.sort_unstable();
        times.dedup();
        let still = *self;
        times.into_iter().map(move |time| Drawing { time: Some(time), ..still })
    }

    /// Waves stand side by side, as the trees of a picture that runs down do.
    fn runs_right(&self) -> bool {
        let has_boards = self.is_wave && self.explorations.iter().any(|exploration| exploration.wave.is_some());
        !has_boards && self.style.direction == Direction::Right
    }

    fn panels(&self) -> Vec<Panel<'a>> {
        let mut waves = self.explorations.iter().filter_map(|exploration| exploration.wave.as_ref());
        let shows_whole_board = waves.any(wave::deserves_whole_board);
        let panel = |(place, exploration): (usize, &'a Exploration)| Panel {
            exploration,
            place: (self.explorations.len() > 1).then_some(place),
            time: self.time,
            runs_right: self.runs_right(),
            explain: self.style.explain,
            boards: self.boards,
            shows_h: self.is_wave && exploration.has_h(),
            wave: exploration.wave.as_ref().filter(|_| self.is_wave),
            shows_whole_board,
            network: exploration.network.as_ref().filter(|_| self.is_wave),
        };
        self.explorations.iter().enumerate().map(panel).collect()
    }

    fn write_defaults(&self, out: &mut Formatter) -> fmt::Result {
        let direction = if self.runs_right() { "LR" } else { "TB" };
        let font = |points: u8| format!(r#"fontname="{FONT}", fontsize={points}, fontcolor="{INK}""#);
        writeln!(out, "  graph [rankdir={direction}, nodesep=0.25, ranksep=0.3, pad=0.25, labelloc=t, {}];", font(13))?;
        writeln!(out, "  node [shape=plain, {}];", font(12))?;
        writeln!(out, r#"  edge [{}, color="{MUTED}", arrowsize=0.7];"#, font(12))
    }
}

impl Display for Drawing<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "digraph search {{")?;
        self.write_defaults(out)?;
        if self.time.is_some() {
            writeln!(out, "  id=sharklab_frame;")?;
        }
        let panels = self.panels();
        if let Some(first) = panels.first() {
            writeln!(out, "  label=<{}>;", heading::of_picture(self.style.title.as_deref(), &panels, first))?;
        }
        match &panels[..] {
            [alone] => write_panel(out, alone, &panels)?,
            several => write_side_by_side(out, several)?,
        }
        writeln!(out, "}}")
    }
}

fn write_panel(out: &mut Formatter, panel: &Panel, panels: &[Panel]) -> fmt::Result {
    match (panel.wave, panel.network) {
        (Some(wave), _) => panel.write_wave(out, wave, wave::cell_side(panels)),
        (_, Some(network)) => panel.write_network(out, network, panels),
        _ => panel.write_tree(out),
    }
}

fn write_side_by_side(out: &mut Formatter, panels: &[Panel]) -> fmt::Result {
    // Graphviz keeps clusters in order only if their starts hang in order from one node.
    writeln!(out, "  anchor [shape=point, width=0, style=invis, ordering=out];")?;
    for (place, panel) in panels.iter().enumerate() {
        writeln!(out, "  subgraph cluster_{place} {{")?;
        writeln!(out, r##"  graph [style=rounded, color="#c5cad3", margin=14];"##)?;
        writeln!(out, "  label=<{}>;", heading::of_panel(panel, panels))?;
        write_panel(out, panel, panels)?;
        writeln!(out, "  }}")?;
        writeln!(out, "  anchor -> {} [style=invis, weight=0];", panel.name(NodeIndex::new(0)))?;
    }
    Ok(())
}
