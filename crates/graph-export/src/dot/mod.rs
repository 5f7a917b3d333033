//! The graph as Graphviz's DOT.

mod label;
pub(crate) mod markup;

use crate::exploration::{Exploration, Move};
use markup::{INK, MERGE, MUTED, PLAN, text};
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use thousands::Separable;

/// With [`Labels::Auto`], boards are drawn up to this many nodes and cells.
const MOST_BOARDS: usize = 120;
const MOST_CELLS: usize = 8_000;
/// Graphviz takes minutes over more layers than this, so the middle of a longer plan becomes one edge.
const LONGEST_PLAN: usize = 1_000;
/// A game with no choice is wrapped into rows once it is longer than this.
const LONGEST_ROW: usize = 7;
const FONT: &str = "DejaVu Sans,Helvetica,Arial,sans-serif";

/// Which way moves run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// Left to right.
    #[default]
    Right,
    /// Top to bottom.
    Down,
}

/// What nodes show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// Boards if there are few enough to read.
    #[default]
    Auto,
    /// Boards, however many.
    Boards,
    /// Totals only.
    Plain,
}

/// How to draw a graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DotStyle {
    /// Any text, shown above the result.
    pub title: Option<String>,
    /// Which way moves run.
    pub direction: Direction,
    /// What nodes show.
    pub labels: Labels,
}

/// DOT text, and what it leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dot {
    /// The input for Graphviz.
    pub text: String,
    /// Whether the nodes show boards.
    pub boards: bool,
    /// How many moves in the middle of a very long plan are drawn as one edge.
    pub folded_moves: usize,
}

fn edge_style(step: &Move) -> String {
    let line = if step.merge { ", style=dashed, arrowhead=empty" } else { "" };
    match (step.on_plan, step.merge) {
        (true, _) => format!("{line}, color=\"{PLAN}\", fontcolor=\"{PLAN}\", penwidth=2.5, weight=20"),
        (false, true) => format!("{line}, color=\"{MERGE}\", fontcolor=\"{MERGE}\""),
        (false, false) => String::new(),
    }
}

impl Exploration {
    /// Writes the graph for Graphviz's `dot`.
    pub fn to_dot(&self, style: &DotStyle) -> Dot {
        let (graph, length) = (&self.graph, self.outcome.plan.len());
        let folded = if length > LONGEST_PLAN { LONGEST_PLAN / 2..length - LONGEST_PLAN / 2 } else { 0..0 };
        let is_drawn = |node: &NodeIndex| !folded.contains(&graph[*node].depth);
        let nodes: Vec<NodeIndex> = graph.node_indices().filter(is_drawn).collect();
        let cells: usize = nodes.iter().map(|&node| graph[node].board.cells.len()).sum();
        let readable = nodes.len() <= MOST_BOARDS && cells <= MOST_CELLS;
        let boards = cells > 0 && (style.labels == Labels::Boards || (style.labels == Labels::Auto && readable));
        let tile_width = 6 + 9 * self.palette.iter().map(|tile| tile.text.chars().count()).fold(2, usize::max);

        let direction = if style.direction == Direction::Down { "TB" } else { "LR" };
        let heading = self.heading(style.title.as_deref(), boards);
        let mut lines = vec![
            "digraph search {".to_string(),
            format!(
                "  graph [rankdir={direction}, nodesep=0.25, ranksep=0.3, pad=0.25, labelloc=t, fontname=\"{FONT}\", fontsize=13, fontcolor=\"{INK}\"];"
            ),
            format!("  node [shape=plain, fontname=\"{FONT}\", fontsize=12, fontcolor=\"{INK}\"];"),
            format!(
                "  edge [fontname=\"{FONT}\", fontsize=12, fontcolor=\"{INK}\", color=\"{MUTED}\", arrowsize=0.7];"
            ),
            format!("  label=<{heading}>;"),
        ];
        let row = self.row_length(nodes.len());
        if row.is_none() && graph.edge_weights().all(|step| !step.merge) {
            lines.push("  ordering=out;".into());
        }
        let label = |&node: &NodeIndex| self.state_label(&graph[node], boards, tile_width);
        lines.extend(nodes.iter().map(|node| format!("  n{} [label=<{}>];", node.index(), label(node))));

        let mut edges: Vec<_> =
            graph.edge_references().filter(|edge| is_drawn(&edge.source()) && is_drawn(&edge.target())).collect();
        edges.sort_by_key(|edge| (edge.source(), edge.weight().index));
        let mut edges: Vec<_> =
            edges.iter().map(|edge| (edge.source(), edge.target(), edge.weight().clone())).collect();
        let on_plan_at = |depth| nodes.iter().copied().find(|&node| graph[node].on_plan && graph[node].depth == depth);
        if let Some((from, to)) = folded.start.checked_sub(1).and_then(on_plan_at).zip(on_plan_at(folded.end)) {
            let label = format!("{} moves", (folded.len() + 1).separate_with_commas());
            edges.push((from, to, Move { index: 0, label, value: 0, on_plan: true, merge: true, generated_at: 0 }));
        }
        for (from, to, step) in edges {
            // Graphviz would strike through an ordinary label where a wrapped line turns.
            let turns = row.is_some_and(|row| nodes.binary_search(&to).is_ok_and(|at| at % row == 0));
            let label = text(&format!(" {} ", step.label));
            let label = if turns { format!("xlabel=<{label}>, minlen=2") } else { format!("label=<{label}>") };
            lines.push(format!("  n{} -> n{} [{label}{}];", from.index(), to.index(), edge_style(&step)));
        }
        lines.extend(row.into_iter().flat_map(|row| snake(&nodes, row)));
        lines.push("}\n".into());
        Dot { text: lines.join("\n"), boards, folded_moves: if folded.is_empty() { 0 } else { folded.len() + 1 } }
    }

    /// How many states to put in a row, if the graph is one long line.
    fn row_length(&self, drawn: usize) -> Option<usize> {
        let is_line = self.graph.node_weights().all(|state| state.on_plan);
        (is_line && drawn > LONGEST_ROW).then(|| drawn.isqrt() + 1)
    }
}

/// Puts a line of nodes into rows that run forwards and backwards in turn.
fn snake(nodes: &[NodeIndex], row: usize) -> impl Iterator<Item = String> {
    (0..row).map(move |column| {
        let rows = nodes.chunks(row).enumerate();
        let members =
            rows.filter_map(|(index, nodes)| nodes.get(if index % 2 == 0 { column } else { row - 1 - column }));
        let members: Vec<String> = members.map(|node| format!("n{}", node.index())).collect();
        format!("  {{ rank=same; {}; }}", members.join("; "))
    })
}
