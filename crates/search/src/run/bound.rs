//! Asking states for their bounds, one at a time or many at once.

use super::budget::Budget;
use super::{CHUNK, Node, Run};
use crate::limits::Stop;
use sharklab_rules::{Bound, Game, Value};

/// Tight bounds between two looks at the clock. On the largest boards one takes milliseconds.
const BOUNDS_BETWEEN_CHECKS: u32 = 8;

/// Counts a bound, and now and then looks at the limits.
#[inline(always)]
fn pace(budget: &mut Budget, bounds: &mut u32, effort: Bound) -> Result<(), Stop> {
    if effort == Bound::Tight {
        *bounds = bounds.wrapping_add(1);
        if bounds.is_multiple_of(BOUNDS_BETWEEN_CHECKS) {
            budget.check()?;
        }
    }
    Ok(())
}

impl<G: Game> Run<'_, G> {
    /// The best total that a plan through `node` could have, if the game or the node's ancestors know one.
    ///
    /// The node remembers it: that is what [`can_improve`](Run::can_improve), a [`Frontier`](crate::Frontier) and the
    /// proof go by.
    #[inline(always)]
    pub fn bound(&mut self, node: &mut Node<G>, effort: Bound) -> Result<Option<Value>, Stop> {
        pace(&mut self.budget, &mut self.bounds, effort)?;
        let rest = self.game.bound(&node.state, &mut self.scratch, effort);
        self.raise(node, rest);
        Ok(self.last_bound(node))
    }

    /// The [`bound`](Run::bound) that `node` remembers, which is its own or an ancestor's.
    #[inline(always)]
    pub fn last_bound(&self, node: &Node<G>) -> Option<Value> {
        self.known(node.floor)
    }

    /// Gives each of `nodes` its [`bound`](Run::bound), to be read with [`last_bound`](Run::last_bound). Where the game
    /// can, neighbours that are siblings share the work.
    #[inline]
    pub fn bound_many(&mut self, nodes: &mut [Node<G>], effort: Bound) -> Result<(), Stop> {
        nodes.chunks_mut(CHUNK).try_for_each(|chunk| self.bound_chunk(chunk, effort))
    }

    #[inline]
    fn bound_chunk(&mut self, nodes: &mut [Node<G>], effort: Bound) -> Result<(), Stop> {
        let (mut rests, mut result) = (std::mem::take(&mut self.rests), Ok(()));
        let Run { game, scratch, budget, bounds, .. } = self;
        // Once a limit has struck, the game gets no more states.
        let in_time = |_: &&Node<G>| pace(budget, bounds, effort).inspect_err(|&stop| result = Err(stop)).is_ok();
        game.bound_many(nodes.iter().take_while(in_time).map(Node::state), scratch, effort, |rest| rests.push(rest));
        result?;
        assert_eq!(rests.len(), nodes.len(), "`Game::bound_many` must emit once for each state");
        nodes.iter_mut().zip(rests.drain(..)).for_each(|(node, rest)| self.raise(node, rest));
        self.rests = rests;
        Ok(())
    }

    /// Books that the remaining moves of no plan through `node` beat `rest`.
    #[inline(always)]
    fn raise(&mut self, node: &mut Node<G>, rest: Option<Value>) {
        let Some(rest) = rest else { return };
        let floor = self.goal().cost(node.total + rest);
        if floor > node.floor && self.owns(node.stamp) {
            self.ledger.add(std::mem::replace(&mut node.floor, floor), -1);
            self.ledger.add(floor, 1);
            self.tell(|observer| observer.bounded(node.tag, node.total + rest));
        }
    }
}
