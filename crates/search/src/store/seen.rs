//! Merging equal states.

use super::table::Table;
use crate::accounts::Stamp;
use crate::limits::Stop;
use crate::metered::Families;
use crate::run::{Node, Run};
use sharklab_rules::{Game, Shape, Value};
use std::cmp::Ordering;

/// The best total with which each state has been reached. It is how a strategy merges without losing its proof.
pub struct Seen<G: Game> {
    /// If this is false, every node is kept and nothing is stored.
    merges: bool,
    /// The costs of the states that have an address.
    families: Families,
    /// The costs that `families` does not keep.
    others: Table<G>,
    /// The pass that the costs belong to.
    pass: Stamp,
}

impl<G: Game> Default for Seen<G> {
    fn default() -> Self {
        Seen::only_if(true)
    }
}

impl<G: Game> Seen<G> {
    /// A table that merges if `merges` is true. Otherwise it keeps every node, and costs nothing.
    pub fn only_if(merges: bool) -> Self {
        Seen { merges, families: Families::default(), others: Table::default(), pass: Stamp::default() }
    }

    /// A table that merges if the game has cycles, or many equal states to find.
    pub fn where_useful(run: &Run<G>) -> Self {
        Seen::only_if(run.has_cycles() || run.shape() == Shape::Graph)
    }

    #[inline]
    pub(super) fn merges(&self) -> bool {
        self.merges
    }

    /// Gives `node` back if it is the best way to its state so far. Otherwise the node is merged, and gone.
    ///
    /// Call it again when the node leaves a queue, to merge one that a better way has overtaken meanwhile. When the run
    /// starts over, the table does too.
    #[inline]
    pub fn keep(&mut self, run: &mut Run<G>, mut node: Node<G>) -> Result<Option<Node<G>>, Stop> {
        if !self.merges || self.admit_one(run, &mut node)? { Ok(Some(node)) } else { Ok(None) }
    }

    /// Takes note of a new node without merging it, and says whether it is the best way to its state so far. If it is
    /// not, [`keep`](Seen::keep) will merge it.
    pub fn note(&mut self, run: &mut Run<G>, node: &mut Node<G>) -> Result<bool, Stop> {
        self.follow_pass(run);
        run.accounts.owns(node.stamp);
        let is_best = self.lower(run, &node.state, run.goal().cost(node.total))?.is_lt();
        if is_best {
            node.stamp = node.stamp.recorded();
        }
        Ok(is_best)
    }

    #[inline(never)]
    fn admit_one(&mut self, run: &mut Run<G>, node: &mut Node<G>) -> Result<bool, Stop> {
        self.follow_pass(run);
        self.admit(run, node)
    }

    /// Does what [`keep`](Seen::keep) does to each of `nodes`, in order. In a large table that is faster,
    /// since it waits for all their memory at once.
    #[inline(never)]
    pub fn keep_all(&mut self, run: &mut Run<G>, nodes: &mut Vec<Node<G>>) -> Result<(), Stop> {
        if !self.merges {
            return Ok(());
        }
        self.follow_pass(run);
        self.families.prefetch(nodes.iter().filter_map(|node| run.game.address(&node.state)));
        self.others.prefetch(nodes.iter().map(Node::state));
        let mut result = Ok(());
        nodes.retain_mut(
            #[inline(always)]
            |node| match self.admit(run, node) {
                Ok(kept) => kept,
                Err(stop) => {
                    result = Err(stop);
                    true
                }
            },
        );
        result
    }

    #[inline]
    fn follow_pass(&mut self, run: &mut Run<G>) {
        if self.pass != run.accounts.pass {
            self.clear(run);
            self.pass = run.accounts.pass;
        }
    }

    /// Whether `node` is to be kept. If not, it has been merged and must be dropped.
    #[inline(always)]
    fn admit(&mut self, run: &mut Run<G>, node: &mut Node<G>) -> Result<bool, Stop> {
        run.accounts.owns(node.stamp);
        let order = self.lower(run, &node.state, run.goal().cost(node.total))?;
        // An equal cost may be this very node's, which must not settle it.
        let kept = order.is_lt() || (order.is_eq() && node.stamp.is_recorded());
        if kept {
            node.stamp = node.stamp.recorded();
        } else {
            run.accounts.merge(node.tag, node.floor);
        }
        Ok(kept)
    }

    /// Compares `cost` with the least so far, and keeps the lesser.
    #[inline(always)]
    fn lower(&mut self, run: &mut Run<G>, state: &G::State, cost: Value) -> Result<Ordering, Stop> {
        if let Some(address) = run.game.address(state)
            && let Some(order) = self.families.lower(&mut run.accounts.budget, address, cost)?
        {
            return Ok(order);
        }
        self.lower_by_state(run, state, cost)
    }

    #[inline(never)]
    fn lower_by_state(&mut self, run: &mut Run<G>, state: &G::State, cost: Value) -> Result<Ordering, Stop> {
        let Some(least) = self.others.get(state) else {
            self.others.insert(run.game, &mut run.accounts.budget, state.clone(), cost)?;
            return Ok(Ordering::Less);
        };
        let order = cost.cmp(least);
        *least = cost.min(*least);
        Ok(order)
    }

    /// Forgets every state, as a search by layers can after each if the game has no cycles.
    pub fn clear(&mut self, run: &mut Run<G>) {
        self.families.clear(&mut run.accounts.budget);
        self.others.clear(&mut run.accounts.budget);
    }
}
