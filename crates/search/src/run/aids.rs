//! The aids that a game may offer to a long proof: a plan improver, a dominance rule and a retuned bound.

use super::{Node, Run};
use crate::limits::Stop;
use crate::observer::Reason;
use sharklab_rules::{Game, Value};

/// A game's aids, for long proofs.
impl<G: Game> Run<'_, G> {
    /// Whether the game [has any of the aids](Game::has_aids). Without them, the calls that use them gain nothing.
    pub fn has_aids(&self) -> bool {
        self.game.has_aids()
    }

    /// The game's [quick plan](Game::quick_plan), to be [offered](Run::offer).
    pub fn quick_plan(&mut self) -> Option<Vec<usize>> {
        Some(self.game.quick_plan(&mut self.scratch)?.strip_prefix(self.opening)?.into())
    }

    /// The best plan so far, as move indices. Inside [`work_through`](Run::work_through) it is one thread's own.
    pub(crate) fn best_plan(&self) -> Option<Vec<usize>> {
        self.accounts.best_plan()
    }

    /// Has the run remember the way to `node`, so that the nodes below it need not share it among them.
    ///
    /// That speeds up a large search below a node that lies more than about 50 moves deep, and takes a little memory
    /// until the run ends. The run's plans stay whole, but [`Node::plan`] then gives only the moves since `node`.
    pub(crate) fn anchor(&mut self, node: &mut Node<G>) {
        node.trail = self.accounts.anchor(node.trail.clone());
    }

    /// Lets the game [improve](Game::improve_plan) a whole plan, and [offers](Run::offer) what it gives.
    pub fn improve(&mut self, plan: &[usize], round: u32) -> Result<Option<Value>, Stop> {
        let Run { game, opening, scratch, accounts, .. } = self;
        let whole = [*opening, plan].concat();
        let improved = game.improve_plan(&whole, round, scratch, &mut || accounts.budget.check().is_ok());
        match improved.as_ref().and_then(|improved| improved.strip_prefix(*opening)) {
            Some(improved) => self.offer(improved),
            None => self.accounts.budget.status().map(|()| None),
        }
    }

    /// Does what [`expand`](Run::expand) does, but drops the children that the game calls
    /// [dominated](Game::dominated_moves). They count as pruned, and their siblings answer for them in the proof.
    pub fn expand_undominated(&mut self, node: Node<G>, children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        // With cycles, each of two states could leave the work to the other.
        let dominated =
            if self.has_cycles() { Vec::new() } else { self.game.dominated_moves(&node.state, &mut self.scratch) };
        let mut all = Vec::new();
        let expanded = self.expand(node, &mut all);
        for (index, child) in all.into_iter().enumerate() {
            if expanded.is_ok() && dominated.binary_search(&index).is_ok() {
                self.accounts.ledger.add(child.floor, -1);
                self.prune_because(child, Reason::Dominated);
            } else {
                children.push(child);
            }
        }
        expanded
    }

    /// Does what [`bound`](Run::bound) does, with the game's [retuned bound](Game::retuned_bound).
    ///
    /// `tuning` should be what this call left for the node's parent, and empty for the start. The game may stop once it
    /// has shown that no plan through the node beats the total `enough`.
    pub fn retune(&mut self, node: &mut Node<G>, tuning: &mut Vec<i16>, enough: Value) -> Result<Option<Value>, Stop> {
        self.accounts.count_slow_call()?;
        let rest = self.game.retuned_bound(&node.state, &mut self.scratch, tuning, enough.saturating_sub(node.total));
        self.raise_floor(node, rest);
        Ok(self.last_bound(node))
    }
}
