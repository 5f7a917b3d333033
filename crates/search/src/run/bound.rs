//! Bounds, which prove, and estimates, which only order.

use super::{CHUNK, Node, Run};
use crate::accounts::floor_of;
use crate::formula::StateView;
use crate::heuristic::Heuristic;
use crate::limits::Stop;
use crate::priority::Priority;
use sharklab_rules::{Bound, Game, Value};

/// Bounds and estimates, for informed strategies.
impl<G: Game> Run<'_, G> {
    /// The best total that a plan through `node` could have, if the game or the node's ancestors know one.
    ///
    /// The node remembers it: that is what [`can_improve`](Run::can_improve), a [`Frontier`](crate::Frontier) and the
    /// proof go by. In a game with cycles it is at least the node's total, whatever the effort.
    #[inline]
    pub fn bound(&mut self, node: &mut Node<G>, effort: Bound) -> Result<Option<Value>, Stop> {
        if effort == Bound::Tight {
            self.accounts.count_slow_call()?;
        }
        let rest = self.game.bound(&node.state, &mut self.scratch, effort);
        self.raise_floor(node, rest);
        Ok(self.last_bound(node))
    }

    /// The [`bound`](Run::bound) that `node` remembers, which is its own or an ancestor's.
    #[inline]
    pub fn last_bound(&self, node: &Node<G>) -> Option<Value> {
        self.accounts.total_of(node.floor)
    }

    /// Gives each of `nodes` its [`bound`](Run::bound), to be read with [`last_bound`](Run::last_bound). Where the game
    /// can, neighbours that are siblings share the work.
    #[inline(never)]
    pub fn bound_many(&mut self, nodes: &mut [Node<G>], effort: Bound) -> Result<(), Stop> {
        for chunk in nodes.chunks_mut(CHUNK) {
            self.bound_chunk(chunk, effort)?;
        }
        Ok(())
    }

    fn bound_chunk(&mut self, nodes: &mut [Node<G>], effort: Bound) -> Result<(), Stop> {
        let Run { game, scratch, accounts, batch_bounds, .. } = self;
        batch_bounds.clear();
        // Once a limit has struck, the game gets no more states.
        let in_time = nodes.iter().take_while(|_| effort != Bound::Tight || accounts.count_slow_call().is_ok());
        game.bound_many(in_time.map(Node::state), scratch, effort, |rest| batch_bounds.push(rest));
        if batch_bounds.len() != nodes.len() {
            accounts.budget.status()?;
            panic!("`Game::bound_many` must emit once for each state");
        }
        for (index, node) in nodes.iter_mut().enumerate() {
            self.raise_floor(node, self.batch_bounds[index]);
        }
        Ok(())
    }

    /// The floor of a state with this total, for whose remaining moves the game gave the bound `rest`.
    #[inline]
    pub(super) fn floor_of(&self, total: Value, rest: Option<Value>) -> Value {
        floor_of(self.goal(), self.has_cycles(), total, rest)
    }

    #[inline]
    pub(crate) fn raise_floor(&mut self, node: &mut Node<G>, rest: Option<Value>) {
        let floor = self.floor_of(node.total, rest);
        if floor > node.floor && self.accounts.owns(node.stamp) {
            self.accounts.raise_floor(node.tag, node.floor, floor);
            node.floor = floor;
        }
    }

    /// The place of `node` in an order by the total so far, whatever its bound.
    pub fn priority_by_total(&self, node: &Node<G>) -> Priority {
        let cost = self.goal().cost(node.total);
        Priority::of_floor(cost, cost)
    }

    /// How promising `node` looks to `heuristic`.
    ///
    /// Unless that [has a formula](Heuristic::has_formula), it goes by the game's [guess](Game::guess) or else by the
    /// bound that the node remembers. A formula without a finite value ends the run with an [error](crate::Outcome::error).
    #[inline]
    pub fn estimate(&mut self, node: &Node<G>, heuristic: &Heuristic) -> Result<Priority, Stop> {
        let guess = if heuristic.takes_guesses() { self.game.guess(&node.state) } else { None };
        if heuristic.is_plain() && guess.is_none() && self.accounts.observer.is_none() {
            return Ok(Priority::of_floor(node.floor, self.goal().cost(node.total)));
        }
        let mut view = StateView { game: self.game, state: &node.state, scratch: &mut self.scratch };
        heuristic.estimate(&mut self.accounts, &mut view, node.tag, node.total, node.floor, guess)
    }
}
