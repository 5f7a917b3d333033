//! Asking states for their moves, one at a time or many at once.

use super::{Node, Run, Stamp, Trail, announce};
use crate::limits::Stop;
use crate::observer::Tag;
use sharklab_rules::{Game, Value};
use std::hint::select_unpredictable;

/// The most states given to the game in one call, so that a limit is never far away.
const CHUNK: usize = 256;

impl<G: Game> Run<'_, G> {
    /// Appends the children of `node` to `children`, in move order. A node with none ends a plan, which the run keeps
    /// if it is the best so far.
    #[inline(always)]
    pub fn expand(&mut self, node: Node<G>, children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        // Taken apart, so that the compiler need not keep a copy of the whole node in memory.
        let Node { state, total, floor, trail, tag, stamp } = node;
        self.budget.status()?;
        self.owns(stamp);
        let Run { game, scratch, budget, .. } = self;
        let mut count = 0;
        game.expand(
            &state,
            scratch,
            #[inline(always)]
            |state, value| {
                if budget.admit() {
                    let trail = trail.clone().then(count, &budget.meter);
                    push_new(children, state, total + value, floor, trail, stamp);
                    count += 1;
                }
            },
        );
        if self.observer.is_some() {
            let first = children.len() - count as usize;
            self.report(tag, &mut children[first..]);
        }
        self.budget.note_peak();
        if let Err(stop) = self.budget.status() {
            self.leave_open(floor, count);
            return Err(stop);
        }
        if self.settle(total, floor, count) {
            self.record(total, trail);
        }
        Ok(())
    }

    /// Expands every one of `nodes` in turn and leaves it empty. Where the game can, that is done in vector lanes.
    pub fn expand_many(&mut self, nodes: &mut Vec<Node<G>>, children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        let result = if self.observer.is_some() || nodes.len() == 1 {
            nodes.drain(..).try_for_each(|node| self.expand(node, children))
        } else {
            nodes.chunks(CHUNK).try_for_each(|chunk| self.expand_chunk(chunk, children))
        };
        nodes.clear();
        result
    }

    /// Replaces the top `batch` nodes of a stack with their children. One node's children are stacked with the first
    /// move on top, so that a batch of one is depth-first search in move order.
    #[inline(always)]
    pub fn expand_top(&mut self, stack: &mut Vec<Node<G>>, batch: usize) -> Result<(), Stop> {
        let base = stack.len().saturating_sub(batch);
        if batch == 1 {
            let Some(node) = stack.pop() else { return Ok(()) };
            self.expand(node, stack)?;
            stack[base..].reverse();
            return Ok(());
        }
        let mut nodes = if base == 0 { std::mem::take(stack) } else { stack.split_off(base) };
        self.expand_many(&mut nodes, stack)
    }

    #[cold]
    fn report(&mut self, parent: Tag, children: &mut [Node<G>]) {
        self.tell(|observer| observer.expanded(parent));
        if children.is_empty() && self.budget.status().is_ok() {
            self.tell(|observer| observer.finished(parent));
        }
        for (index, child) in children.iter_mut().enumerate() {
            child.tag = announce(&mut self.observer, Some((parent, index)), &child.state, child.total);
        }
    }

    fn expand_chunk(&mut self, nodes: &[Node<G>], children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        self.budget.check()?;
        let mut counts = std::mem::take(&mut self.children);
        counts.clear();
        counts.resize(nodes.len(), 0);
        // The nodes before this one have had all their children.
        let mut whole = nodes.len();
        let Run { game, scratch, budget, .. } = self;
        // Once a limit has struck, the game gets no more states.
        let stopped = std::cell::Cell::new(false);
        let states = nodes.iter().take_while(|_| !stopped.get()).map(|node| &node.state);
        game.expand_many(
            states,
            scratch,
            #[inline(always)]
            |parent, state, value| {
                if budget.admit() {
                    let Node { total, floor, trail, stamp, .. } = &nodes[parent];
                    let trail = trail.clone().then(counts[parent], &budget.meter);
                    push_new(children, state, total + value, *floor, trail, *stamp);
                    counts[parent] += 1;
                } else if !stopped.replace(true) {
                    whole = parent;
                }
            },
        );
        self.budget.note_peak();
        for (node, &count) in nodes[..whole].iter().zip(&counts) {
            self.owns(node.stamp);
            if self.settle(node.total, node.floor, count) {
                self.record(node.total, node.trail.clone());
            }
        }
        if let Some(node) = nodes.get(whole) {
            self.leave_open(node.floor, counts[whole]);
        }
        self.children = counts;
        self.budget.status()
    }

    /// Books a node that has had all its children, and says whether it ends a better plan than the best so far.
    #[inline(always)]
    fn settle(&mut self, total: Value, floor: Value, children: u32) -> bool {
        self.budget.counts.expanded += 1;
        self.budget.released += 1;
        self.ledger.add(floor, i64::from(children) - 1);
        // One comparison that nearly always fails, since whether a node ends a plan is hard to predict.
        select_unpredictable(children == 0, self.goal().cost(total), Value::MAX) < self.best.cutoff
    }

    /// Books a node whose expansion a limit cut short.
    #[cold]
    fn leave_open(&mut self, floor: Value, children: u32) {
        self.budget.counts.expanded += 1;
        self.ledger.add(floor, children.into());
    }
}

/// Builds a child where it will stay. `Vec::push` would build it elsewhere first, and then wait to copy it.
#[inline(always)]
fn push_new<G: Game>(
    nodes: &mut Vec<Node<G>>,
    state: G::State,
    total: Value,
    floor: Value,
    trail: Trail,
    stamp: Stamp,
) {
    nodes.reserve(1);
    if nodes.len() != nodes.capacity() {
        nodes.push(Node { state, total, floor, trail, tag: 0, stamp: stamp.pass() });
    }
}
