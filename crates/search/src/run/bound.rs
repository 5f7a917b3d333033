//! Bounds, which prove, and estimates, which only order.

use super::{CHUNK, Node, Run};
use crate::accounts::{Accounts, NO_PLAN, Reservation, floor_of};
use crate::formula::StateView;
use crate::heuristic::{Guide, Heuristic};
use crate::limits::Stop;
use crate::observer::Estimate;
use crate::priority::Priority;
use sharklab_rules::{Bound, Game, Goal, Total, Value};

/// Bounds and estimates, for informed strategies.
impl<G: Game> Run<'_, G> {
    /// The best total that a plan through `node` could have, if the game or the node's ancestors know one.
    ///
    /// The node remembers it: that is what [`can_improve`](Run::can_improve), a [`Frontier`](crate::Frontier) and the
    /// proof go by. In a game with cycles it is at least the node's total, whatever the effort.
    #[inline]
    pub fn bound(&mut self, node: &mut Node<G>, effort: Bound) -> Result<Option<Value>, Stop> {
        if effort >= Bound::Tight {
            self.prepare_for(effort)?;
            self.accounts.count_slow_call()?;
        }
        let rest = self.bound_on_rest(&node.state, effort)?;
        self.raise_floor(node, rest);
        Ok(self.last_bound(node))
    }

    /// Whether the game has [pattern databases](Bound::Patterns), and the limit on memory has room for them.
    pub fn can_afford_patterns(&self) -> bool {
        self.game.pattern_bytes().is_some_and(|bytes| self.accounts.budget.has_room_for(bytes))
    }

    /// Has the game build what it needs for such bounds. That memory counts even if an earlier search built it.
    #[inline]
    pub(super) fn prepare_for(&mut self, effort: Bound) -> Result<(), Stop> {
        let Run { game, accounts: Accounts { budget, .. }, patterns, .. } = self;
        if effort == Bound::Patterns && patterns.is_none() {
            budget.reserve(patterns.insert(Reservation::default()), game.pattern_bytes().unwrap_or(0))?;
            game.build_patterns(&mut || budget.check().is_ok());
            budget.status()?;
        }
        Ok(())
    }

    /// The game's bound on the remaining moves, unless the search was given a tight one of its own.
    #[inline]
    pub(super) fn bound_on_rest(&mut self, state: &G::State, effort: Bound) -> Result<Option<Value>, Stop> {
        match self.guide {
            Some(guide) if guide.is_bound && effort >= Bound::Tight => {
                let h = self.consult(guide, state)?;
                // Rounding to the hopeful side keeps it a bound.
                Ok(Some(if self.goal() == Goal::Minimise { h.floor() } else { h.ceil() } as Value))
            }
            _ => Ok(self.game.bound(state, &mut self.scratch, effort)),
        }
    }

    /// The guide's guess at the remaining moves or, without a guide, the game's.
    #[inline]
    fn guess(&mut self, state: &G::State) -> Result<Option<f64>, Stop> {
        match self.guide {
            Some(guide) if guide.is_bound => Ok(None),
            Some(guide) => self.consult(guide, state).map(Some),
            None => Ok(self.game.guess(state).map(|guess| guess as f64)),
        }
    }

    #[inline(never)]
    fn consult(&mut self, guide: &Guide, state: &G::State) -> Result<f64, Stop> {
        guide.units(&mut self.accounts, &mut StateView { game: self.game, state, scratch: &mut self.scratch })
    }

    /// Whether the search has a [`Guide`].
    pub fn is_guided(&self) -> bool {
        self.guide.is_some()
    }

    /// Whether every [estimate](Run::estimate) by `heuristic` is the game's own bound, by all that the start shows.
    pub fn goes_by_bounds(&self, heuristic: &Heuristic) -> bool {
        let guesses = heuristic.takes_guesses() && self.game.guess(&self.game.start().0).is_some();
        heuristic.is_plain() && !guesses && !self.is_guided()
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
        if self.guide.is_some_and(|guide| guide.is_bound) {
            return nodes.iter_mut().try_for_each(|node| self.bound(node, effort).map(drop));
        }
        self.prepare_for(effort)?;
        for chunk in nodes.chunks_mut(CHUNK) {
            self.bound_chunk(chunk, effort)?;
        }
        Ok(())
    }

    fn bound_chunk(&mut self, nodes: &mut [Node<G>], effort: Bound) -> Result<(), Stop> {
        let Run { game, scratch, accounts, batch_bounds, .. } = self;
        batch_bounds.clear();
        // Once a limit has struck, the game gets no more states.
        let in_time = nodes.iter().take_while(|_| effort < Bound::Tight || accounts.count_slow_call().is_ok());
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
        let guess = if heuristic.takes_guesses() { self.guess(&node.state)? } else { None };
        if heuristic.is_plain() && guess.is_none() && self.accounts.observer.is_none() {
            return Ok(Priority::of_floor(node.floor, self.goal().cost(node.total)));
        }
        let mut view = StateView { game: self.game, state: &node.state, scratch: &mut self.scratch };
        heuristic.estimate(&mut self.accounts, &mut view, node.tag, node.total, node.floor, guess)
    }

    /// The h that `astar` would go by, as a plain number, for a strategy that orders its nodes itself.
    ///
    /// It is infinite where the game says that no plan passes through `node`.
    pub fn heuristic_value(&mut self, node: &mut Node<G>) -> Result<f64, Stop> {
        let bound = self.bound(node, Bound::Tight)?;
        if node.floor == NO_PLAN {
            return Ok(self.goal().cost(f64::INFINITY));
        }
        let h = self.guess(&node.state)?.or(bound.map(|bound| (bound - node.total) as f64)).unwrap_or(0.0);
        self.check_game()?;
        if let Some(observer) = &mut self.accounts.observer {
            observer.estimated(node.tag, Estimate { h, f: node.total as f64 + h });
        }
        Ok(h / Total::units_in_one(self.accounts.decimals))
    }
}
