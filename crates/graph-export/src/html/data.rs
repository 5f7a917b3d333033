//! An exploration as the explorer's script reads it. `explorer/data.d.ts` declares the same types, and explains them.

use crate::colours::{Colours, RIPPLES};
use crate::json::Lazy;
use crate::model::{Exploration, Fate, Occupant, Status, Tiles};
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use serde::Serialize;
use sharklab_rules::{Cell, Role, Total};
use std::borrow::Cow;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Run<'a> {
    strategy: &'a str,
    headline: String,
    summary: String,
    total: &'a str,
    moment: &'a str,
    key_to_figures: Option<String>,
    /// What the end of a plan is called.
    ending: Option<&'a str>,
    /// What its pruned states are called.
    pruned: Option<&'a str>,
    improvements: Vec<Improvement>,
    palette: Vec<Swatch<'a>>,
    legend: Vec<Swatch<'a>>,
    nodes: Lazy<'a, Node<'a>>,
    merges: Vec<Merge<'a>>,
    wave: Option<Wave<'a>>,
}

#[derive(Serialize)]
struct Improvement {
    time: u64,
    total: Total,
}

#[derive(Serialize)]
struct Swatch<'a> {
    text: &'a str,
    role: Role,
    paper: &'a str,
    ink: &'a str,
}

impl<'a> Swatch<'a> {
    fn new(text: &'a str, role: Role) -> Self {
        let Colours { paper, ink } = Colours::of_tile(role);
        Swatch { text, role, paper, ink }
    }
}

#[derive(Serialize)]
struct Node<'a> {
    parent: Option<usize>,
    index: usize,
    label: &'a str,
    total: Total,
    plan: bool,
    via: bool,
    born: u64,
    order: Option<u64>,
    history: Vec<Stage>,
    hidden: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    cols: usize,
    patch: bool,
    cells: Cow<'a, [u32]>,
}

/// A [`Status`] in words.
#[derive(Serialize)]
struct Stage {
    since: u64,
    fate: Fate,
    total: Total,
    #[serde(skip_serializing_if = "Option::is_none")]
    figures: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
}

#[derive(Serialize)]
struct Merge<'a> {
    from: usize,
    to: usize,
    label: &'a str,
    total: Total,
    plan: bool,
    born: u64,
}

#[derive(Serialize)]
struct Wave<'a> {
    summary: String,
    origin: Cell,
    cols: usize,
    cells: &'a [u32],
    occupants: Vec<&'a Occupant>,
    reach: Total,
    ripples: &'a [&'a str],
}

impl<'a> Run<'a> {
    pub(super) fn new(exploration: &'a Exploration) -> Self {
        let Exploration { graph, vocabulary, palette, .. } = exploration;
        let mut merges = Vec::new();
        for edge in graph.edge_references().filter(|edge| edge.weight().merge) {
            let step = edge.weight();
            merges.push(Merge {
                from: edge.source().index(),
                to: edge.target().index(),
                label: &step.label,
                total: exploration.shown(step.total),
                plan: step.on_plan,
                born: step.generated_at,
            });
        }
        let wave = exploration.wave.as_ref().map(|wave| Wave {
            summary: exploration.wave_summary(),
            origin: wave.board().origin,
            cols: wave.board().cols,
            cells: &wave.board().cells,
            occupants: wave.occupants.values().flatten().collect(),
            reach: exploration.outcome.total(wave.reach),
            ripples: &RIPPLES,
        });
        let improvements = exploration
            .improvements
            .iter()
            .map(|found| Improvement { time: found.time, total: exploration.shown(found.total) });
        Run {
            strategy: &exploration.strategy,
            headline: exploration.headline(),
            summary: exploration.summary(),
            total: vocabulary.total,
            moment: vocabulary.moment,
            key_to_figures: exploration.key_to_figures(false),
            ending: exploration.fate_word(Fate::DeadEnd),
            pruned: exploration.pruned_word(),
            improvements: improvements.collect(),
            palette: palette.tiles().iter().map(|tile| Swatch::new(&tile.text, tile.role)).collect(),
            legend: vocabulary.legend.iter().map(|&(role, words)| Swatch::new(words, role)).collect(),
            nodes: Lazy { length: graph.node_count(), item: Box::new(|id| node(exploration, NodeIndex::new(id))) },
            merges,
            wave,
        }
    }
}

fn node(exploration: &Exploration, node: NodeIndex) -> Node<'_> {
    let graph = &exploration.graph;
    let state = &graph[node];
    let tree_edge = exploration.tree_edge(node);
    let step = tree_edge.map(|edge| edge.weight());
    let patch = tree_edge.and_then(|edge| patch(&state.board, &graph[edge.source()].board));
    Node {
        parent: tree_edge.map(|edge| edge.source().index()),
        index: step.map_or(0, |step| step.index),
        label: step.map_or("", |step| &step.label),
        total: exploration.shown(state.total),
        plan: state.on_plan,
        via: step.is_some_and(|step| step.on_plan),
        born: state.generated_at,
        order: state.order,
        history: state.history.statuses().iter().map(|status| stage(exploration, status)).collect(),
        hidden: state.hidden,
        cell: state.cell,
        name: state.name.as_deref(),
        cols: state.board.cols,
        patch: patch.is_some(),
        cells: patch.map_or(Cow::Borrowed(&state.board.cells), Cow::Owned),
    }
}

fn stage(exploration: &Exploration, status: &Status) -> Stage {
    let is_settled = !matches!(status.fate, Fate::Waiting | Fate::Expanded);
    Stage {
        since: status.since,
        fate: status.fate,
        total: exploration.shown(status.total),
        figures: exploration.figures(status),
        verdict: is_settled.then(|| exploration.verdict(status).join(" ")),
    }
}

/// The place and the new tile of each cell in which `board` differs from `parent`, if that is shorter than the board.
fn patch(board: &Tiles, parent: &Tiles) -> Option<Vec<u32>> {
    if board.cells.len() != parent.cells.len() {
        return None;
    }
    let mut pairs = Vec::new();
    for (place, (&now, &before)) in board.cells.iter().zip(&parent.cells).enumerate() {
        if now != before {
            pairs.extend([place as u32, now]);
        }
    }
    (pairs.len() < board.cells.len()).then_some(pairs)
}
