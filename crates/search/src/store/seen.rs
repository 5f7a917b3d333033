//! Merging equal states.

use super::Table;
use super::families::Families;
use crate::limits::Stop;
use crate::run::{Node, Run, Stamp};
use sharklab_rules::{Game, Shape, Value};
use std::cmp::Ordering;

/// The best total with which each state has been reached. It is how a strategy merges without losing its proof.
pub struct Seen<G: Game> {
    /// Without it, every node is kept and nothing is stored.
    merges: bool,
    families: Families,
    /// The costs that `families` does not keep.
    others: Table<G, Value>,
    pass: Stamp,
}

impl<G: Game> Default for Seen<G> {
    fn default() -> Self {
        Seen::only_if(true)
    }
}

impl<G: Game> Seen<G> {
    /// A table for a strategy that merges only sometimes.
    pub(crate) fn only_if(merges: bool) -> Self {
        Seen { merges, families: Families::default(), others: Table::default(), pass: Stamp::default() }
    }

    /// A table that merges if the game has equal states to find.
    pub(crate) fn where_useful(run: &Run<G>) -> Self {
        Seen::only_if(run.shape() == Shape::Graph)
    }

    /// Gives `node` back if it is the best way to its state so far. Otherwise the node is merged, and gone.
    ///
    /// Call it again when the node leaves a queue, to merge one that a better way has overtaken meanwhile. When the run
    /// starts over, the table does too.
    #[inline(always)]
    pub fn keep(&mut self, run: &mut Run<G>, mut node: Node<G>) -> Result<Option<Node<G>>, Stop> {
        if !self.merges {
            return Ok(Some(node));
        }
        Ok(self.admit(run, &mut node)?.then_some(node))
    }

    /// Does what [`keep`](Seen::keep) does to each of `nodes`, in order. In a large table that is faster,
    /// since it waits for all their memory at once.
    #[inline]
    pub fn keep_all(&mut self, run: &mut Run<G>, nodes: &mut Vec<Node<G>>) -> Result<(), Stop> {
        if !self.merges {
            return Ok(());
        }
        let states = nodes.iter().map(|node| &node.state);
        self.families.warm(states.clone().filter_map(|state| run.address(state)));
        self.others.warm(states);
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
            self.clear(run);
            self.pass = run.pass;
        }
        run.owns(node.stamp);
        let order = self.lower(run, &node.state, run.goal().cost(node.total))?;
        // An equal cost may be this very node's, which must not settle it.
        let kept = order.is_lt() || (order.is_eq() && node.stamp == node.stamp.recorded());
        if kept {
            node.stamp = node.stamp.recorded();
        } else {
            run.merge(node);
        }
        Ok(kept)
    }

    /// Compares `cost` with the least so far, and keeps the lesser.
    #[inline(always)]
    fn lower(&mut self, run: &mut Run<G>, state: &G::State, cost: Value) -> Result<Ordering, Stop> {
        if let Some(address) = run.address(state)
            && let Some(order) = self.families.lower(run, address, cost)?
        {
            return Ok(order);
        }
        match self.others.get(state) {
            Some(known) => Ok(cost.cmp(&std::mem::replace(known, cost.min(*known)))),
            None => self.others.insert(run, state.clone(), cost).map(|()| Ordering::Less),
        }
    }

    /// Forgets every state, as a search by layers can after each.
    pub fn clear(&mut self, run: &mut Run<G>) {
        self.families.clear(run);
        self.others.clear(run);
    }
}
