//! Keeping a depth-first search out of cycles.

use super::seen::Seen;
use crate::accounts::{Reservation, Stamp};
use crate::limits::Stop;
use crate::metered::hash_of;
use crate::run::{Node, Run};
use sharklab_rules::{Game, Shape, Value};

/// The steps are chained by the hash of their state, in this many chains.
const CHAINS: usize = 1_024;
/// The end of a chain.
const NO_STEP: usize = usize::MAX;

/// A state on the path, which has been expanded.
struct Step<S> {
    state: S,
    total: Value,
    /// The height of the stack below its children. When the stack is lower, the search has left this state.
    base: usize,
    chain: usize,
    /// The step before it in its chain.
    previous: usize,
}

/// The states from the start to where a depth-first search stands, by which it can search a game with cycles.
///
/// It leaves out the move that undoes the last, and merges a node whose state is on its own path. Where the game has
/// many [ways to a state](Shape::Graph) that is not enough, since the paths through even a small grid are countless. It
/// then also merges in a [`Seen`] table. In a game without cycles it does and holds nothing.
pub struct Path<G: Game> {
    steps: Vec<Step<G::State>>,
    /// The latest step of each chain.
    chains: Vec<usize>,
    seen: Seen<G>,
    /// The pass that the steps belong to.
    pass: Stamp,
    reservation: Reservation,
}

impl<G: Game> Path<G> {
    /// An empty path. When the run starts over, the path does too.
    pub fn new(run: &Run<G>) -> Self {
        Path {
            steps: Vec::new(),
            chains: Vec::new(),
            seen: Seen::only_if(run.has_cycles() && run.shape() == Shape::Graph),
            pass: Stamp::default(),
            reservation: Reservation::default(),
        }
    }

    /// Takes a node that has just been popped from `stack`, and pushes its children with the first move on top. A node
    /// that repeats a state is merged instead.
    #[inline]
    pub fn expand(&mut self, run: &mut Run<G>, node: Node<G>, stack: &mut Vec<Node<G>>) -> Result<(), Stop> {
        let base = stack.len();
        if run.has_cycles() {
            self.expand_unless_repeated(run, node, stack)?;
        } else {
            run.expand(node, stack)?;
        }
        stack[base..].reverse();
        Ok(())
    }

    #[inline]
    fn expand_unless_repeated(
        &mut self,
        run: &mut Run<G>,
        node: Node<G>,
        stack: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        let base = stack.len();
        self.back_up(run, base);
        let Some(node) = self.seen.keep(run, node)? else { return Ok(()) };
        let chain = hash_of(&node.state) as usize % CHAINS;
        if !self.seen.merges() && self.passes_through(&node, chain) && run.accounts.owns(node.stamp) {
            run.accounts.merge(node.tag, node.floor);
            return Ok(());
        }
        if self.steps.len() == self.steps.capacity() {
            self.grow(run)?;
        }

        let step = Step { state: node.state.clone(), total: node.total, base, chain, previous: self.chains[chain] };
        let parent = self.steps.last().filter(|parent| parent.total <= node.total);
        run.expand_except(node, parent.map(|parent| &parent.state), stack)?;
        self.chains[chain] = self.steps.len();
        self.steps.push(step);
        run.accounts.budget.tabled += 1;

        if self.seen.merges() {
            let mut children = stack.split_off(base);
            self.seen.keep_all(run, &mut children)?;
            stack.append(&mut children);
        }
        Ok(())
    }

    /// Drops the steps that a search has left, now that its stack has this height.
    #[inline]
    fn back_up(&mut self, run: &mut Run<G>, height: usize) {
        let has_started_over = self.pass != run.accounts.pass;
        self.pass = run.accounts.pass;
        while let Some(step) = self.steps.pop_if(|step| has_started_over || step.base > height) {
            self.chains[step.chain] = step.previous;
            run.accounts.budget.forget(1);
        }
    }

    /// Whether the path has the node's state, with a total at least as good.
    #[inline]
    fn passes_through(&self, node: &Node<G>, chain: usize) -> bool {
        let mut index = self.chains.get(chain).copied().unwrap_or(NO_STEP);
        while let Some(step) = self.steps.get(index) {
            if step.state == node.state && step.total <= node.total {
                return true;
            }
            index = step.previous;
        }
        false
    }

    #[cold]
    fn grow(&mut self, run: &mut Run<G>) -> Result<(), Stop> {
        let more_steps = (self.steps.len() / 4).max(16);
        let more_chains = CHAINS - self.chains.len();
        let step_bytes = size_of::<Step<G::State>>() + run.game.heap_bytes();
        let bytes = more_steps * step_bytes + more_chains * size_of::<usize>();
        run.accounts.budget.reserve(&mut self.reservation, bytes)?;
        self.steps.reserve_exact(more_steps);
        self.chains.resize(CHAINS, NO_STEP);
        Ok(())
    }
}
