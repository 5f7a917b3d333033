//! A search drawn as a tree of cards, with merges across it.

use super::markup::text;
use super::panel::Panel;
use crate::colours::{MERGE, PLAN};
use crate::model::{Exploration, Move};
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use std::fmt::{self, Formatter};
use std::ops::Range;
use thousands::Separable;

/// Graphviz takes minutes over more layers than this, so the middle of a longer plan becomes one edge.
const LONGEST_PLAN: usize = 1_000;
/// A game with no choice is wrapped into rows once it is longer than this.
const LONGEST_ROW: usize = 7;

impl Exploration {
    /// The depths in the middle of a very long plan, whose states are not drawn.
    fn folded_depths(&self) -> Range<usize> {
        let length = self.outcome.plan.len();
        if length > LONGEST_PLAN { LONGEST_PLAN / 2..length - LONGEST_PLAN / 2 } else { 0..0 }
    }

    /// How many moves are drawn as one edge.
    pub(super) fn folded_moves(&self) -> usize {
        let depths = self.folded_depths();
        if depths.is_empty() { 0 } else { depths.len() + 1 }
    }

    /// The nodes of the tree, in rising order.
    pub(super) fn unfolded_nodes(&self) -> Vec<NodeIndex> {
        let folded = self.folded_depths();
        self.graph.node_indices().filter(|&node| !folded.contains(&self.graph[node].depth)).collect()
    }
}

impl Panel<'_> {
    pub(super) fn write_tree(&self, out: &mut Formatter) -> fmt::Result {
        let Exploration { graph, palette, .. } = self.exploration;
        let nodes = self.exploration.unfolded_nodes();
        let is_one_line = graph.node_weights().all(|state| state.on_plan);
        let row_length = (is_one_line && nodes.len() > LONGEST_ROW).then(|| nodes.len().isqrt() + 1);
        // Within a cluster this attribute makes Graphviz shuffle the children.
        let is_in_cluster = self.place.is_some();
        if !is_in_cluster && row_length.is_none() && graph.edge_weights().all(|step| !step.merge) {
            writeln!(out, "  ordering=out;")?;
        }

        let longest_tile = palette.tiles().iter().map(|tile| tile.text.chars().count()).fold(2, usize::max);
        let tile_width = 6 + 9 * longest_tile;
        for node in self.in_order_of_declaration(&nodes) {
            writeln!(out, "  {} [{}];", self.name(node), self.node_attributes(node, tile_width))?;
        }

        let position = |node: NodeIndex| nodes.binary_search(&node).ok();
        let starts_row = |node| row_length.zip(position(node)).is_some_and(|(length, at)| at % length == 0);
        for &from in &nodes {
            let mut edges: Vec<_> = graph.edges(from).filter(|edge| position(edge.target()).is_some()).collect();
            edges.sort_by_key(|edge| edge.weight().index);
            for edge in edges {
                self.write_edge(out, from, edge.target(), edge.weight(), starts_row(edge.target()))?;
            }
        }
        if let Some((from, to, step)) = self.fold() {
            self.write_edge(out, from, to, &step, starts_row(to))?;
        }
        match row_length {
            Some(length) => self.write_rows(out, &nodes, length),
            None => Ok(()),
        }
    }

    /// Within a cluster Graphviz places siblings as they are declared: from the left, or from the bottom up.
    fn in_order_of_declaration(&self, nodes: &[NodeIndex]) -> Vec<NodeIndex> {
        let mut nodes = nodes.to_vec();
        if self.place.is_some() {
            let graph = &self.exploration.graph;
            nodes.sort_by_key(|&node| {
                let index = self.exploration.tree_edge(node).map_or(0, |edge| edge.weight().index);
                (graph[node].depth, if self.runs_right { usize::MAX - index } else { index })
            });
        }
        nodes
    }

    /// The one edge that stands for the middle of a very long plan, with its two ends.
    fn fold(&self) -> Option<(NodeIndex, NodeIndex, Move)> {
        let graph = &self.exploration.graph;
        let depths = self.exploration.folded_depths();
        let on_plan_at = |depth| graph.node_indices().find(|&node| graph[node].on_plan && graph[node].depth == depth);
        let from = on_plan_at(depths.start.checked_sub(1)?)?;
        let to = on_plan_at(depths.end)?;
        let step = Move {
            index: 0,
            label: format!("{} moves", self.exploration.folded_moves().separate_with_commas()),
            value: graph[to].total - graph[from].total,
            total: graph[to].total,
            on_plan: true,
            merge: true,
            generated_at: graph[to].generated_at,
        };
        Some((from, to, step))
    }

    fn write_edge(
        &self,
        out: &mut Formatter,
        from: NodeIndex,
        to: NodeIndex,
        step: &Move,
        starts_row: bool,
    ) -> fmt::Result {
        let label = text(&format!(" {} ", step.label));
        // Graphviz would strike through an ordinary label where a wrapped line turns.
        let mut attributes =
            if starts_row { format!("xlabel=<{label}>, minlen=2") } else { format!("label=<{label}>") };
        if step.merge {
            attributes += ", style=dashed, arrowhead=empty";
        }
        if step.on_plan && self.shows_plan() {
            attributes += &format!(r#", color="{PLAN}", fontcolor="{PLAN}", penwidth=2.5"#);
        } else if step.merge {
            attributes += &format!(r#", color="{MERGE}", fontcolor="{MERGE}""#);
        }
        if step.on_plan {
            attributes += ", weight=20";
        }
        // An edge that is not there yet still takes its room, so that frames have one layout.
        if !self.shows_move(from, to, step) {
            attributes += ", style=invis";
        }

        // A merge back to a shallower state is written from there, or Graphviz might turn the tree around.
        let graph = &self.exploration.graph;
        if self.explain && graph[to].depth < graph[from].depth {
            return writeln!(
                out,
                "  {} -> {} [{attributes}, dir=back, arrowtail=empty];",
                self.name(to),
                self.name(from)
            );
        }
        writeln!(out, "  {} -> {} [{attributes}];", self.name(from), self.name(to))
    }

    /// Puts a line of nodes into rows that run forwards and backwards in turn.
    fn write_rows(&self, out: &mut Formatter, nodes: &[NodeIndex], length: usize) -> fmt::Result {
        for column in 0..length {
            let mut names = Vec::new();
            for (index, row) in nodes.chunks(length).enumerate() {
                let place = if index % 2 == 0 { column } else { length - 1 - column };
                names.extend(row.get(place).map(|&node| self.name(node)));
            }
            writeln!(out, "  {{ rank=same; {}; }}", names.join("; "))?;
        }
        Ok(())
    }
}
