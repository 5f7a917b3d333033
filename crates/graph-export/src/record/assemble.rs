//! From visits to a graph, in which a visit that was merged becomes an edge. The game is not needed for this.

use super::visit::{FIRST_GOAL, Step, Visit};
use crate::model::{Cause, Fate, History, Move, State, Status, Tiles};
use foldhash::HashMap;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use sharklab_rules::Goal;

/// A graph with no boards or labels yet, and where each visit is in it.
pub(super) struct Skeleton {
    pub(super) graph: DiGraph<State, Move>,
    /// The node that stands for each visit.
    pub(super) nodes: Vec<NodeIndex>,
    /// Whether each visit has that node as its own.
    pub(super) owns_node: Vec<bool>,
    /// Every visit but the start, in order of parent and then of move.
    links: Vec<Link>,
}

/// How a visit hangs below its parent.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) step: Step,
    pub(super) child: usize,
    pub(super) edge: EdgeIndex,
}

impl Skeleton {
    pub(super) fn new(mut visits: Vec<Visit>, goal: Goal, plan_found_at: Option<u64>) -> Self {
        let representatives = representatives(&visits, goal);
        let owns_node: Vec<bool> = representatives.iter().enumerate().map(|(index, &other)| other == index).collect();
        let generated_at: Vec<u64> = visits.iter().map(|visit| visit.generated_at().unwrap_or(0)).collect();

        let mut graph = DiGraph::with_capacity(visits.len(), visits.len());
        let mut own_nodes = vec![NodeIndex::end(); visits.len()];
        for (index, visit) in visits.iter_mut().enumerate() {
            if owns_node[index] {
                own_nodes[index] = graph.add_node(take_state(visit));
            }
        }
        let nodes = representatives.iter().map(|&index| own_nodes[index]).collect();

        let mut skeleton = Skeleton { graph, nodes, owns_node, links: Vec::new() };
        skeleton.absorb_visits(&visits);
        if let Some(time) = plan_found_at {
            skeleton.mark_plan(&visits, time);
        }
        skeleton.add_edges(&visits, &generated_at);
        skeleton
    }

    /// The visits just below one, in order of move.
    pub(super) fn children(&self, parent: usize) -> &[Link] {
        let first = self.links.partition_point(|link| link.step.parent < parent);
        let end = self.links.partition_point(|link| link.step.parent <= parent);
        &self.links[first..end]
    }

    /// Gives each node what its visits know: the states hidden below them, and the wait of one that was overtaken.
    fn absorb_visits(&mut self, visits: &[Visit]) {
        for (visit, &node) in visits.iter().zip(&self.nodes) {
            let state = &mut self.graph[node];
            state.hidden += visit.hidden;
            if let Some(&wait) = visit.history.at(state.generated_at)
                && wait.fate == Fate::Waiting
            {
                state.history.begin_with(wait);
            }
        }
    }

    fn mark_plan(&mut self, visits: &[Visit], found_at: u64) {
        let length = visits.iter().take_while(|visit| visit.on_plan).count();
        for (index, visit) in visits[..length].iter().enumerate() {
            let state = &mut self.graph[self.nodes[index]];
            state.on_plan = true;
            state.total = visit.total;
            if self.owns_node[index] && !state.fate.is_expanded() {
                // The search solved this state in a place that the graph does not show.
                state.fate = if index + 1 < length { Fate::Expanded } else { Fate::DeadEnd };
                state.history.set(Status::new(found_at, state.fate, visit.total));
            }
        }
    }

    fn add_edges(&mut self, visits: &[Visit], generated_at: &[u64]) {
        let steps = visits.iter().enumerate().filter_map(|(child, visit)| Some((visit.step?, child)));
        let mut steps: Vec<(Step, usize)> = steps.collect();
        steps.sort_unstable();
        // Two visits that share a node may make the same move, which is then one edge.
        let mut edges: HashMap<(NodeIndex, usize), EdgeIndex> = HashMap::default();
        self.links.reserve_exact(steps.len());
        for (step, child) in steps {
            let visit = &visits[child];
            let source = self.nodes[step.parent];
            let edge = *edges.entry((source, step.index)).or_insert_with(|| {
                let unlabelled = Move {
                    index: step.index,
                    label: String::new(),
                    value: if step.index < FIRST_GOAL { visit.total - visits[step.parent].total } else { 0 },
                    total: visit.total,
                    on_plan: false,
                    merge: true,
                    generated_at: 0,
                };
                self.graph.add_edge(source, self.nodes[child], unlabelled)
            });
            let weight = &mut self.graph[edge];
            weight.on_plan |= visit.on_plan;
            weight.merge &= !self.owns_node[child];
            weight.generated_at = weight.generated_at.max(generated_at[child]);
            self.links.push(Link { step, child, edge });
        }
    }
}

/// For each visit, the one whose node stands for it. That is itself, unless its state is known by another way.
fn representatives(visits: &[Visit], goal: Goal) -> Vec<usize> {
    let mut copies: HashMap<u64, Vec<usize>> = HashMap::default();
    for (index, visit) in visits.iter().enumerate() {
        if visit.on_plan || !visit.is_duplicate() {
            copies.entry(visit.fingerprint).or_default().push(index);
        }
    }
    let representative = |(index, visit): (usize, &Visit)| {
        let copies = copies.get(&visit.fingerprint).filter(|_| index > 0 && visit.is_duplicate());
        copies.and_then(|copies| merged_into(visit, copies, visits, goal)).unwrap_or(index)
    };
    visits.iter().enumerate().map(representative).collect()
}

/// Which of the `copies` of its state a duplicate was merged into: the best that the search held at that time.
fn merged_into(duplicate: &Visit, copies: &[usize], visits: &[Visit], goal: Goal) -> Option<usize> {
    let merge = duplicate.history.conclusion();
    let rank = |&index: &usize| {
        let copy = &visits[index];
        let came_later = merge.is_some_and(|merge| copy.generated_at() > Some(merge.since));
        (copy.is_duplicate(), came_later, goal.cost(copy.total), !copy.history.was_expanded())
    };
    let best = copies.iter().copied().min_by_key(rank)?;
    match merge.and_then(|merge| merge.cause) {
        // The duplicate beats every copy that is drawn, so it lost to one that is not.
        Some(Cause::HiddenTwin { total, .. })
            if !duplicate.on_plan
                && goal.prefers(duplicate.total, visits[best].total)
                && !goal.prefers(duplicate.total, total) =>
        {
            None
        }
        _ => Some(best),
    }
}

/// The node for a visit, into which the visit's history is moved.
fn take_state(visit: &mut Visit) -> State {
    let generated_at = visit.generated_at().unwrap_or(0);
    let history: History = std::mem::take(&mut visit.history);
    let conclusion = history.conclusion().copied().unwrap_or(Status::new(0, Fate::Waiting, visit.total));
    State {
        total: visit.total,
        depth: visit.depth,
        fate: conclusion.fate,
        on_plan: false,
        order: conclusion.fate.is_expanded().then_some(conclusion.since),
        generated_at,
        settled_at: (conclusion.fate != Fate::Waiting).then_some(conclusion.since),
        bound: conclusion.bound,
        hidden: 0,
        cell: None,
        name: None,
        order_from_goal: None,
        is_backward: visit.is_backward,
        history,
        board: Tiles::default(),
    }
}
