//! The graph as JSON.

use crate::model::{Exploration, Fate, Omissions, Palette, Tiles};
use serde::{Serialize, Serializer};
use sharklab_rules::{Cell, Total};

/// A list whose items are made one at a time as they are written, so that they are never all in memory.
pub(crate) struct Lazy<'a, T> {
    pub(crate) length: usize,
    pub(crate) item: Box<dyn Fn(usize) -> T + 'a>,
}

impl<T: Serialize> Serialize for Lazy<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.length).map(&self.item))
    }
}

#[derive(Serialize)]
struct Document<'a> {
    strategy: &'a str,
    answer: Option<Total>,
    proved: bool,
    generated: u64,
    hidden: u64,
    omitted: Omissions,
    nodes: Lazy<'a, Node<'a>>,
    edges: Lazy<'a, Edge<'a>>,
}

#[derive(Serialize)]
struct Node<'a> {
    id: usize,
    total: Total,
    depth: usize,
    fate: Fate,
    on_plan: bool,
    order: Option<u64>,
    generated_at: u64,
    settled_at: Option<u64>,
    bound: Option<Total>,
    hidden: u64,
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    backward: bool,
    h: Option<f64>,
    f: Option<f64>,
    /// Why it was pruned or merged.
    why: Option<String>,
    origin: Cell,
    board: Vec<Vec<&'a str>>,
}

#[derive(Serialize)]
struct Edge<'a> {
    from: usize,
    to: usize,
    index: usize,
    label: &'a str,
    value: Total,
    total: Total,
    on_plan: bool,
    merge: bool,
    generated_at: u64,
}

fn texts<'a>(board: &Tiles, palette: &'a Palette) -> Vec<Vec<&'a str>> {
    board.rows().map(|row| row.iter().map(|&tile| palette.tile(tile).text.as_str()).collect()).collect()
}

/// One object with `nodes`, `edges` and `hidden`. Nodes have the fields of [`State`](crate::State), and edges those of
/// [`Move`](crate::Move).
impl Serialize for Exploration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let edges = self.graph.raw_edges();
        let edge = |id: usize| {
            let edge = &edges[id];
            let step = &edge.weight;
            Edge {
                from: edge.source().index(),
                to: edge.target().index(),
                index: step.index,
                label: &step.label,
                value: self.outcome.total(step.value),
                total: self.outcome.total(step.total),
                on_plan: step.on_plan,
                merge: step.merge,
                generated_at: step.generated_at,
            }
        };
        let document = Document {
            strategy: &self.strategy,
            answer: self.outcome.best_total(),
            proved: self.outcome.proved,
            generated: self.outcome.counts.generated,
            hidden: self.hidden(),
            omitted: self.omissions,
            nodes: Lazy { length: self.graph.node_count(), item: Box::new(|id| self.json_node(id)) },
            edges: Lazy { length: edges.len(), item: Box::new(edge) },
        };
        document.serialize(serializer)
    }
}

impl Exploration {
    fn json_node(&self, id: usize) -> Node<'_> {
        let state = &self.graph.raw_nodes()[id].weight;
        let conclusion = state.history.conclusion();
        let guide = conclusion.and_then(|status| self.guide(status));
        let explained = conclusion.filter(|status| status.cause.is_some());
        Node {
            id,
            total: self.outcome.total(state.total),
            depth: state.depth,
            fate: state.fate,
            on_plan: state.on_plan,
            order: state.order,
            generated_at: state.generated_at,
            settled_at: state.settled_at,
            bound: state.bound.map(|bound| self.outcome.total(bound)),
            hidden: state.hidden,
            cell: state.cell,
            name: state.name.as_deref(),
            backward: state.is_backward,
            h: guide.map(|guide| self.number(guide.h)),
            f: guide.map(|guide| self.number(guide.f)),
            why: explained.map(|status| self.verdict(status).join(" ")),
            origin: state.board.origin,
            board: texts(&state.board, &self.palette),
        }
    }
}
