//! The explorer: one offline page, made of the files in `explorer/` and the graphs as data.

use crate::dot::markup::colours;
use crate::exploration::{Exploration, Fate, Tiles};
use petgraph::visit::EdgeRef;
use serde::Serialize;
use sharklab_rules::Value;

const PAGE: &str = include_str!("../explorer/page.html");
const STYLE: &str = include_str!("../explorer/page.css");
/// Modules, each after those that it imports.
const SCRIPTS: [&str; 6] = [
    include_str!("../explorer/tree.js"),
    include_str!("../explorer/camera.js"),
    include_str!("../explorer/paint.js"),
    include_str!("../explorer/details.js"),
    include_str!("../explorer/pane.js"),
    include_str!("../explorer/main.js"),
];

// `explorer/data.d.ts` declares these same types for the script.

#[derive(Serialize)]
struct Run<'a> {
    strategy: &'a str,
    headline: String,
    summary: String,
    total: &'a str,
    moment: &'a str,
    improvements: &'a [(u64, Value)],
    /// Text, background and text colour.
    palette: Vec<(&'a str, &'a str, &'a str)>,
    legend: Vec<(&'a str, &'a str, &'a str)>,
    nodes: Vec<Node<'a>>,
    merges: Vec<Merge<'a>>,
}

#[derive(Serialize)]
struct Node<'a> {
    parent: Option<usize>,
    index: usize,
    label: &'a str,
    total: Value,
    fate: Fate,
    verdict: Option<String>,
    plan: bool,
    /// Whether the edge from its parent is on the best plan.
    via: bool,
    born: u64,
    settled: Option<u64>,
    order: Option<u64>,
    hidden: u64,
    cols: usize,
    /// Whether `cells` holds pairs of a place and a tile, to be laid over the parent's board.
    patch: bool,
    cells: Vec<u32>,
}

#[derive(Serialize)]
struct Merge<'a> {
    from: usize,
    to: usize,
    label: &'a str,
    plan: bool,
    born: u64,
}

/// The cells in which `board` differs from `parent`, if that is shorter than the board.
fn patch(board: &Tiles, parent: &Tiles) -> Option<Vec<u32>> {
    let changes = (0..).zip(board.cells.iter().zip(&parent.cells)).filter(|(_, (now, before))| now != before);
    let pairs: Vec<u32> = changes.flat_map(|(place, (&now, _))| [place, now]).collect();
    (board.cells.len() == parent.cells.len() && pairs.len() < board.cells.len()).then_some(pairs)
}

fn run_of(exploration: &Exploration) -> Run<'_> {
    let (graph, vocabulary) = (&exploration.graph, &exploration.vocabulary);
    let node = |node| {
        let state = &graph[node];
        let edge = graph.edges_directed(node, petgraph::Incoming).find(|edge| !edge.weight().merge);
        let patch = edge.and_then(|edge| patch(&state.board, &graph[edge.source()].board));
        Node {
            parent: edge.map(|edge| edge.source().index()),
            index: edge.map_or(0, |edge| edge.weight().index),
            label: edge.map_or("", |edge| &edge.weight().label),
            total: state.total,
            fate: state.fate,
            verdict: exploration.verdict(state),
            plan: state.on_plan,
            via: edge.is_some_and(|edge| edge.weight().on_plan),
            born: state.generated_at,
            settled: state.settled_at,
            order: state.order,
            hidden: state.hidden,
            cols: state.board.cols,
            patch: patch.is_some(),
            cells: patch.unwrap_or_else(|| state.board.cells.clone()),
        }
    };
    let merges = graph.edge_references().filter(|edge| edge.weight().merge).map(|edge| {
        let (from, to, step) = (edge.source().index(), edge.target().index(), edge.weight());
        Merge { from, to, label: &step.label, plan: step.on_plan, born: step.generated_at }
    });
    Run {
        strategy: &exploration.strategy,
        headline: exploration.headline(),
        summary: exploration.summary(),
        total: vocabulary.total,
        moment: vocabulary.moment,
        improvements: &exploration.improvements,
        palette: exploration
            .palette
            .iter()
            .map(|tile| (&*tile.text, colours(tile.role).0, colours(tile.role).1))
            .collect(),
        legend: vocabulary.legend.iter().map(|&(role, words)| (words, colours(role).0, colours(role).1)).collect(),
        nodes: graph.node_indices().map(node).collect(),
        merges: merges.collect(),
    }
}

fn escape(text: &str) -> String {
    let printable: String = text.chars().filter(|&c| c == '\n' || c == '\t' || !c.is_control()).collect();
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// One page that needs no network and no Graphviz, and plays the explorations side by side.
pub fn to_html(explorations: &[Exploration], title: Option<&str>) -> String {
    let runs: Vec<Run> = explorations.iter().map(run_of).collect();
    let title = escape(title.or(explorations.first().map(|first| first.vocabulary.title)).unwrap_or_default());
    // With no `<` in it, the data cannot end its own element.
    let data = serde_json::to_string(&runs).expect("these types have string keys only").replace('<', "\\u003c");
    // One inline module stands for all, since a page opened from a file may not import others.
    let lines = SCRIPTS.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
    let script: Vec<&str> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    // One pass, so that a title which looks like a slot stays text.
    let fill = |(index, part): (usize, &str)| match (index % 2, part) {
        (1, "title") => title.clone(),
        (1, "style") => format!("<style>\n{STYLE}</style>"),
        (1, "data") => data.clone(),
        (1, "script") => format!("<script type=\"module\">\n{}\n</script>", script.join("\n")),
        _ => part.to_string(),
    };
    PAGE.split("@@").enumerate().map(fill).collect()
}
