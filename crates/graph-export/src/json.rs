//! The graph as JSON.

use crate::exploration::{Exploration, Move, State, Tiles};
use petgraph::visit::EdgeRef;
use serde::{Serialize, Serializer};
use sharklab_rules::{Cell, Tile, Value};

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
    board: Board<'a>,
}

/// Rows of tiles' texts, made one at a time.
struct Board<'a>(&'a Tiles, &'a [Tile]);

impl Serialize for Board<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Board(Tiles { cols, cells, .. }, palette) = self;
        let texts = |row: &[u32]| row.iter().map(|&tile| &palette[tile as usize].text).collect::<Vec<_>>();
        serializer.collect_seq(cells.chunks(1.max(*cols)).map(texts))
    }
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
        let nodes = self.graph.node_weights().enumerate().map(|(id, state)| Node {
            id,
            state,
            origin: state.board.origin,
            board: Board(&state.board, &self.palette),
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
