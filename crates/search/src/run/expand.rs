//! Asking states for their moves, one at a time or many at once.

use super::{CHUNK, Node, Run, Stamp, Trail, announce};
use crate::limits::Stop;
use crate::observer::Tag;
use sharklab_rules::{Game, Value};
use std::hint::select_unpredictable;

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
                    push_new(
                        children,
                        state,
                        total + value,
                        floor,
                        stamp,
                        #[inline(always)]
                        || trail.clone().then(count, &budget.meter),
                    );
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
        self.settle(floor, 1, count);
        if self.ends_better_plan(total, count) {
            self.record(total, trail);
        }
        Ok(())
    }

    /// Expands every one of `nodes` in turn and leaves it empty. Where the game can, that is done in vector lanes.
    pub fn expand_many(&mut self, nodes: &mut Vec<Node<G>>, children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        self.expand_from(nodes, 0, children)
    }

    /// Does what [`expand_many`](Run::expand_many) does to the nodes from `base` on, and leaves the others.
    pub(crate) fn expand_from(
        &mut self,
        nodes: &mut Vec<Node<G>>,
        base: usize,
        children: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        let result = if self.observer.is_some() || nodes.len() == base + 1 {
            nodes.drain(base..).try_for_each(|node| self.expand(node, children))
        } else {
            nodes[base..].chunks(CHUNK).try_for_each(|chunk| self.expand_chunk(chunk, children))
        };
        nodes.truncate(base);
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
        let (before, plain) = (children.len(), self.common_floor(nodes));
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
                    let index = counts[parent];
                    counts[parent] = index + 1;
                    push_new(
                        children,
                        state,
                        total + value,
                        *floor,
                        *stamp,
                        #[inline(always)]
                        || trail.clone().then(index, &budget.meter),
                    );
                } else if !stopped.replace(true) {
                    whole = parent;
                }
            },
        );
        self.budget.note_peak();
        match plain.filter(|_| whole == nodes.len()) {
            Some(floor) => self.settle(floor, whole, (children.len() - before) as u32),
            None => self.settle_all(&nodes[..whole], &counts),
        }
        if let Some(node) = nodes.get(whole) {
            self.leave_open(node.floor, counts[whole]);
        }
        self.children = counts;
        self.budget.status()
    }

    /// Books nodes that had this bound, and have had all their children.
    #[inline(always)]
    fn settle(&mut self, floor: Value, nodes: usize, children: u32) {
        self.budget.counts.expanded += nodes as u64;
        self.budget.released += nodes as i64;
        self.ledger.add(floor, i64::from(children) - nodes as i64);
    }

    /// One comparison that nearly always fails, since whether a node ends a plan is hard to predict.
    #[inline(always)]
    fn ends_better_plan(&self, total: Value, children: u32) -> bool {
        select_unpredictable(children == 0, self.goal().cost(total), Value::MAX) < self.best.cutoff
    }

    /// The bound of all of `nodes`, if they can be booked as one: they share it, are of this pass, and have totals that
    /// would not be the best so far.
    fn common_floor(&self, nodes: &[Node<G>]) -> Option<Value> {
        let floor = nodes.first()?.floor;
        let plain = |node: &Node<G>| {
            node.floor == floor && node.stamp.pass() == self.pass && self.goal().cost(node.total) >= self.best.cutoff
        };
        nodes.iter().all(plain).then_some(floor)
    }

    /// Neighbours in a batch mostly share their bound, so they are booked in runs.
    fn settle_all(&mut self, nodes: &[Node<G>], counts: &[u32]) {
        let (mut first, mut children) = (0, 0);
        for (index, (node, &count)) in nodes.iter().zip(counts).enumerate() {
            self.owns(node.stamp);
            if self.ends_better_plan(node.total, count) {
                self.record(node.total, node.trail.clone());
            }
            children += count;
            if nodes.get(index + 1).is_none_or(|next| next.floor != node.floor) {
                self.settle(node.floor, index + 1 - first, children);
                (first, children) = (index + 1, 0);
            }
        }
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
    stamp: Stamp,
    trail: impl FnOnce() -> Trail,
) {
    nodes.reserve(1);
    let Trail { word, full, earlier } = trail();
    // Always true. It tells the compiler that the push cannot grow the vector.
    if nodes.len() != nodes.capacity() {
        nodes.push(Node { state, total, floor, trail: Trail { word, full, earlier }, tag: 0, stamp: stamp.pass() });
    }
}
