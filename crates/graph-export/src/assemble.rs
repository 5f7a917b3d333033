//! From visits to a graph: merged visits become edges, and a replay adds boards and labels.

use crate::exploration::{Fate, Move, State, Tiles};
use crate::recorder::Visit;
use foldhash::HashMap;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use sharklab_rules::{Game, Goal, Picture, Tile, Visitor, Vocabulary};

/// Boards are left out past this many cells, which take 16 MB.
const MOST_CELLS: usize = 4_000_000;

pub(crate) struct Assemble<'a>(pub(crate) &'a [Visit]);

pub(crate) struct Parts {
    pub(crate) graph: DiGraph<State, Move>,
    pub(crate) palette: Vec<Tile>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) goal: Goal,
}

/// By visit: the one whose node stands for it. That is itself, unless its state is known by another way.
fn stand_ins(visits: &[Visit]) -> Vec<usize> {
    let is_echo = |visit: &Visit| visit.fate == Fate::Merged || visit.generated_at.is_none();
    let mut known = HashMap::default();
    let rank = |&index: &usize| (is_echo(&visits[index]), !visits[index].was_expanded(), index);
    for (index, visit) in visits.iter().enumerate().filter(|(_, visit)| visit.on_plan || !is_echo(visit)) {
        known
            .entry(visit.fingerprint)
            .and_modify(|other| *other = std::cmp::min_by_key(*other, index, rank))
            .or_insert(index);
    }
    let stand_in = |(index, visit): (usize, &Visit)| match known.get(&visit.fingerprint) {
        Some(&other) if is_echo(visit) => other,
        _ => index,
    };
    visits.iter().enumerate().map(stand_in).collect()
}

#[derive(Default)]
struct Palette {
    tiles: Vec<Tile>,
    numbers: HashMap<Tile, u32>,
    cells: usize,
}

impl Palette {
    fn number(&mut self, tile: &Tile) -> u32 {
        self.numbers.get(tile).copied().unwrap_or_else(|| {
            self.numbers.insert(tile.clone(), self.tiles.len() as u32);
            self.tiles.push(tile.clone());
            self.tiles.len() as u32 - 1
        })
    }

    fn encode(&mut self, picture: &Picture) -> Tiles {
        self.cells += picture.area();
        let cells = picture.rows().iter().flatten().map(|tile| self.number(tile)).collect();
        Tiles { origin: picture.origin(), cols: picture.rows().first().map_or(0, Vec::len), cells }
    }
}

fn state_of(visit: &Visit) -> State {
    State {
        total: visit.total,
        depth: visit.depth,
        fate: visit.fate,
        on_plan: false,
        order: visit.settled_at.filter(|_| visit.was_expanded()),
        generated_at: visit.generated_at.unwrap_or(0),
        settled_at: visit.settled_at,
        bound: visit.bound,
        hidden: 0,
        board: Tiles::default(),
    }
}

impl Visitor for Assemble<'_> {
    type Output = Parts;

    fn visit<G: Game>(self, game: &G) -> Parts {
        let (visits, mut graph) = (self.0, DiGraph::<State, Move>::new());
        let stand_ins = stand_ins(visits);
        let own: Vec<Option<NodeIndex>> = (0..visits.len())
            .map(|index| (stand_ins[index] == index).then(|| graph.add_node(state_of(&visits[index]))))
            .collect();
        let nodes: Vec<NodeIndex> = stand_ins.iter().filter_map(|&index| own[index]).collect();

        let mut children = vec![Vec::new(); visits.len()];
        for (child, visit) in visits.iter().enumerate() {
            visit.parent.into_iter().for_each(|(parent, index)| children[parent].push((index, child)));
        }
        let (mut scratch, mut palette) = (G::Scratch::default(), Palette::default());
        let mut edges: HashMap<(NodeIndex, usize), EdgeIndex> = HashMap::default();
        let mut states: HashMap<usize, G::State> = [(0, game.start().0)].into_iter().collect();
        for (at, visit) in visits.iter().enumerate() {
            let (node, Some(state)) = (nodes[at], states.remove(&at)) else { continue };
            graph[node].hidden += visit.hidden;
            if own[at].is_some() && palette.cells < MOST_CELLS {
                graph[node].board = palette.encode(&game.picture(&state, &mut scratch));
            }
            if visit.on_plan {
                (graph[node].on_plan, graph[node].total) = (true, visit.total);
                if own[at].is_some() && !visit.was_expanded() {
                    // The search solved this state where the graph does not show it.
                    let goes_on = visits.get(at + 1).is_some_and(|next| next.on_plan);
                    graph[node].fate = if goes_on { Fate::Expanded } else { Fate::DeadEnd };
                }
            }
            if children[at].is_empty() {
                continue;
            }
            children[at].sort_unstable();
            let (mut wanted, mut labels) =
                (children[at].iter().peekable(), game.move_labels(&state, &mut scratch).into_iter());
            let mut index = 0;
            game.expand(&state, &mut scratch, |next, value| {
                let label = labels.next().unwrap_or_default();
                if let Some(&(_, child)) = wanted.next_if(|(wanted, _)| *wanted == index) {
                    states.insert(child, next);
                    let generated_at = visits[child].generated_at.unwrap_or(0);
                    let new = Move { index, label, value, on_plan: false, merge: true, generated_at };
                    let edge = *edges.entry((node, index)).or_insert_with(|| graph.add_edge(node, nodes[child], new));
                    let edge = &mut graph[edge];
                    edge.on_plan |= visits[child].on_plan;
                    edge.merge &= own[child].is_none();
                    edge.generated_at = edge.generated_at.max(generated_at);
                }
                index += 1;
            });
        }
        Parts { graph, palette: palette.tiles, vocabulary: game.vocabulary(), goal: game.goal() }
    }
}
