//! Merging equal states.

use super::Table;
use crate::limits::Stop;
use crate::run::{Node, Run, Stamp};
use sharklab_rules::{Game, Shape, Value};

/// The best total with which each state has been reached. It is how a strategy merges without losing its proof.
pub struct Seen<G: Game> {
    totals: Table<G, Value>,
    pass: Stamp,
}

impl<G: Game> Default for Seen<G> {
    fn default() -> Self {
        Seen { totals: Table::default(), pass: Stamp::default() }
    }
}

impl<G: Game> Seen<G> {
    /// Gives `node` back if it is the best way to its state so far. Otherwise the node is merged, and gone.
    ///
    /// Call it again when the node leaves a queue, to merge one that a better way has overtaken meanwhile. When the run
    /// starts over, the table does too.
    #[inline(always)]
    pub fn keep(&mut self, run: &mut Run<G>, mut node: Node<G>) -> Result<Option<Node<G>>, Stop> {
        Ok(self.admit(run, &mut node)?.then_some(node))
    }

    /// Does what [`keep`](Seen::keep) does to each of `nodes`, in order. In a large table that is faster,
    /// since it waits for all their memory at once.
    #[inline]
    pub fn keep_all(&mut self, run: &mut Run<G>, nodes: &mut Vec<Node<G>>) -> Result<(), Stop> {
        self.totals.warm(nodes.iter().map(|node| &node.state));
        let mut result = Ok(());
        nodes.retain_mut(
            #[inline(always)]
            |node| self.admit(run, node).inspect_err(|&stop| result = Err(stop)).unwrap_or(true),
        );
        result
    }

    /// If this gives false, the node has been merged and must be dropped.
    #[inline(always)]
    fn admit(&mut self, run: &mut Run<G>, node: &mut Node<G>) -> Result<bool, Stop> {
        if self.pass != run.pass {
            self.totals.clear(run);
            self.pass = run.pass;
        }
        run.owns(node.stamp);
        // An equal total may be this very node's, which must not settle it.
        let recorded = node.stamp == node.stamp.recorded();
        match self.totals.get(&node.state) {
            Some(known) if run.goal().prefers(node.total, *known) => *known = node.total,
            Some(known) if recorded && *known == node.total => {}
            Some(_) => {
                run.merge(node);
                return Ok(false);
            }
            None => self.totals.insert(run, node.state.clone(), node.total)?,
        }
        node.stamp = node.stamp.recorded();
        Ok(true)
    }

    /// [`keep`](Seen::keep), for a strategy that merges only sometimes.
    #[inline(always)]
    pub(crate) fn keep_if_any(
        seen: &mut Option<Self>,
        run: &mut Run<G>,
        node: Node<G>,
    ) -> Result<Option<Node<G>>, Stop> {
        match seen {
            Some(seen) => seen.keep(run, node),
            None => Ok(Some(node)),
        }
    }

    /// A table, if the game has equal states to find.
    pub(crate) fn where_useful(run: &Run<G>) -> Option<Self> {
        (run.shape() == Shape::Graph).then(Seen::default)
    }

    /// Forgets every state, as a search by layers can after each.
    pub fn clear(&mut self, run: &mut Run<G>) {
        self.totals.clear(run);
    }
}
