//! The textbook's set of reached states.

use super::table::Table;
use crate::accounts::Stamp;
use crate::limits::Stop;
use crate::metered::Pool;
use crate::run::{Node, Run};
use sharklab_rules::{Game, Value};

/// How a state was reached when it was marked.
#[derive(Clone, Copy, Default)]
struct Mark {
    depth: usize,
    cost: Value,
}

/// The states that one pass has visited, for a search that does not go back to a state when a cheaper way to it turns up.
///
/// That is the difference from [`Seen`](crate::Seen). The run remembers what such a way might have led to, so the search
/// cannot prove a plan that it could beat. It can still prove that there is none.
///
/// A search with a limit on depth gives each node's depth, and a shallower way then counts as new. Any other gives 0.
pub struct Marks<G: Game> {
    /// Each state's index in `marks`.
    indices: Table<G>,
    marks: Pool<Mark>,
    count: usize,
    takes_cheaper_ways: bool,
    pass: Stamp,
}

impl<G: Game> Marks<G> {
    /// No state is marked. It serves until the run starts over.
    pub fn new(run: &Run<G>) -> Self {
        let (indices, marks) = Default::default();
        Marks { indices, marks, count: 0, takes_cheaper_ways: false, pass: run.accounts.pass }
    }

    /// The same, where a cheaper way counts as new after all.
    pub fn taking_cheaper_ways(self) -> Self {
        Marks { takes_cheaper_ways: true, ..self }
    }

    /// How many states are marked.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Gives `node` back if its state is new. Otherwise the node is merged, and gone.
    pub fn keep_if_new(&mut self, run: &mut Run<G>, mut node: Node<G>, depth: usize) -> Option<Node<G>> {
        run.accounts.owns(self.pass);
        run.accounts.owns(node.stamp);
        let Some(&mut index) = self.indices.get(&node.state) else { return Some(node) };
        let mark = self.marks[index as u32];
        let is_cheaper = run.goal().cost(node.total) < mark.cost;
        // A node that is recorded may be the one that made the mark, which must not settle it.
        if depth < mark.depth || (is_cheaper && self.takes_cheaper_ways) || node.stamp.is_recorded() {
            return Some(node);
        }
        if is_cheaper {
            run.raise_floor(&mut node, None);
            run.accounts.forgo(node.tag, node.floor);
        } else {
            run.accounts.merge(node.tag, node.floor);
        }
        None
    }

    /// Does what [`keep_if_new`](Marks::keep_if_new) does, and marks the state of a node that it gives back.
    pub fn visit(&mut self, run: &mut Run<G>, node: Node<G>, depth: usize) -> Result<Option<Node<G>>, Stop> {
        let Some(mut node) = self.keep_if_new(run, node, depth) else { return Ok(None) };
        let index = match self.indices.get(&node.state) {
            Some(&mut index) => index as u32,
            None => self.add(run, node.state.clone())?,
        };
        self.marks[index] = Mark { depth, cost: run.goal().cost(node.total) };
        node.stamp = node.stamp.recorded();
        Ok(Some(node))
    }

    /// [Visits](Marks::visit) each of `nodes` in a search with no limit on depth, and keeps those that are new.
    pub fn visit_all(&mut self, run: &mut Run<G>, nodes: &mut Vec<Node<G>>) -> Result<(), Stop> {
        for node in std::mem::take(nodes) {
            nodes.extend(self.visit(run, node, 0)?);
        }
        Ok(())
    }

    fn add(&mut self, run: &mut Run<G>, state: G::State) -> Result<u32, Stop> {
        let budget = &mut run.accounts.budget;
        let index = self.marks.take(budget, 0)?;
        self.indices.insert(run.game, budget, state, index.into())?;
        self.count += 1;
        Ok(index)
    }
}
