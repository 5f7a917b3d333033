//! The graph as JSON.

use crate::exploration::{Exploration, Move, State};
use petgraph::visit::EdgeRef;
use serde::Serialize;
use sharklab_rules::{Cell, Value};

#[derive(Serialize)]
struct Document<'a> {
    strategy: &'a str,
    answer: Option<Value>,
    proved: bool,
    generated: u64,
    hidden: u64,
    nodes: Vec<Node<'a>>,
    edges: Vec<Edge<'a>>,
}

#[derive(Serialize)]
struct Node<'a> {
    id: usize,
    #[serde(flatten)]
    state: &'a State,
    origin: Cell,
    board: Vec<Vec<&'a str>>,
}

#[derive(Serialize)]
struct Edge<'a> {
    from: usize,
    to: usize,
    #[serde(flatten)]
    step: &'a Move,
}

impl Exploration {
    /// One JSON object with `nodes`, `edges` and `hidden`. Nodes have the fields of [`State`], and edges those of [`Move`].
    pub fn to_json(&self) -> String {
        let text = |&tile: &u32| self.palette[tile as usize].text.as_str();
        let nodes = self.graph.node_weights().enumerate().map(|(id, state)| {
            let board = state.board.cells.chunks(state.board.cols.max(1)).map(|row| row.iter().map(text).collect());
            Node { id, state, origin: state.board.origin, board: board.collect() }
        });
        let edges = self.graph.edge_references();
        let document = Document {
            strategy: &self.strategy,
            answer: self.outcome.answer,
            proved: self.outcome.proved,
            generated: self.outcome.counts.generated,
            hidden: self.hidden(),
            nodes: nodes.collect(),
            edges: edges
                .map(|edge| Edge { from: edge.source().index(), to: edge.target().index(), step: edge.weight() })
                .collect(),
        };
        serde_json::to_string(&document).expect("these types have string keys only") + "\n"
    }
}
