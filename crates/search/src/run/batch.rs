//! Asking many states for their moves at once.

use super::expand::push_in_place;
use super::{CHUNK, Node, Run};
use crate::limits::Stop;
use sharklab_rules::{Game, Value};
use std::cell::Cell;

/// Many nodes at once, for speed.
impl<G: Game> Run<'_, G> {
    /// Expands every one of `nodes` in turn and leaves it empty. Where the game can, that is done in vector lanes.
    #[inline]
    pub fn expand_many(&mut self, nodes: &mut Vec<Node<G>>, children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        self.expand_from(nodes, 0, children)
    }

    /// Does what [`expand_many`](Run::expand_many) does to the nodes from index `base` on, and leaves the others.
    #[inline(never)]
    pub fn expand_from(
        &mut self,
        nodes: &mut Vec<Node<G>>,
        base: usize,
        children: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        let Some(first) = nodes.get(base) else { return Ok(()) };
        // A batch knows nothing of observers, goals or cycles.
        let needs_care = self.accounts.observer.is_some() || self.is_goal(first).is_some() || self.has_cycles();
        if needs_care || nodes.len() == base + 1 {
            for node in nodes.drain(base..) {
                self.expand(node, children)?;
            }
            return Ok(());
        }
        let result = nodes[base..].chunks(CHUNK).try_for_each(|chunk| self.expand_chunk(chunk, children));
        nodes.truncate(base);
        result
    }

    /// Replaces the top `batch` nodes of a stack with their children. One node's children are stacked with the first
    /// move on top, so that a batch of one is depth-first search in move order.
    #[inline]
    pub fn expand_top(&mut self, stack: &mut Vec<Node<G>>, batch: usize) -> Result<(), Stop> {
        if batch != 1 {
            return self.expand_top_batch(stack, batch);
        }
        let Some(node) = stack.pop() else { return Ok(()) };
        let base = stack.len();
        self.expand(node, stack)?;
        stack[base..].reverse();
        Ok(())
    }

    #[inline(never)]
    fn expand_top_batch(&mut self, stack: &mut Vec<Node<G>>, batch: usize) -> Result<(), Stop> {
        let base = stack.len().saturating_sub(batch);
        let mut nodes = if base == 0 { std::mem::take(stack) } else { stack.split_off(base) };
        self.expand_many(&mut nodes, stack)
    }

    fn expand_chunk(&mut self, nodes: &[Node<G>], children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        self.accounts.budget.check()?;
        let mut counts = std::mem::take(&mut self.batch_children);
        counts.clear();
        counts.resize(nodes.len(), 0);
        let common_floor = self.common_floor(nodes);
        let children_before = children.len();

        // The nodes before this index have had all their children.
        let mut finished = nodes.len();
        // Once a limit has struck, the game gets no more states.
        let stopped = Cell::new(false);
        let states = nodes.iter().take_while(|_| !stopped.get()).map(Node::state);
        let budget = &mut self.accounts.budget;
        self.game.expand_many(
            states,
            &mut self.scratch,
            #[inline(always)]
            |parent, child, value| {
                if budget.admit() {
                    let Node { total, floor, trail, stamp, .. } = &nodes[parent];
                    let index = counts[parent];
                    counts[parent] = index + 1;
                    children.reserve(1);
                    let trail = trail.clone().then(index, &budget.meter);
                    push_in_place(children, child, total + value, *floor, trail, index, *stamp);
                } else if !stopped.replace(true) {
                    finished = parent;
                }
            },
        );

        self.accounts.budget.note_peak();
        match common_floor {
            Some(floor) if finished == nodes.len() => {
                self.accounts.settle(floor, finished, (children.len() - children_before) as u32);
            }
            _ => self.settle_each(&nodes[..finished], &counts),
        }
        if let Some(cut_short) = nodes.get(finished) {
            self.accounts.leave_open(cut_short.floor, counts[finished]);
        }
        self.batch_children = counts;
        self.check_game()?;
        self.accounts.budget.status()
    }

    /// The floor of all of `nodes`, if they can be booked as one: they share it, are of this pass, and have totals that
    /// would not be the best so far.
    fn common_floor(&self, nodes: &[Node<G>]) -> Option<Value> {
        let floor = nodes.first()?.floor;
        for node in nodes {
            let may_be_best = self.would_improve(self.goal().cost(node.total));
            if node.floor != floor || node.stamp.pass() != self.accounts.pass || may_be_best {
                return None;
            }
        }
        Some(floor)
    }

    /// Books nodes that have had `counts` children. Neighbours mostly share their floor, so they are booked in runs.
    fn settle_each(&mut self, nodes: &[Node<G>], counts: &[u32]) {
        let mut run_start = 0;
        let mut run_children = 0;
        for (index, node) in nodes.iter().enumerate() {
            self.accounts.owns(node.stamp);
            if self.is_better_plan(counts[index] == 0, node.total) {
                self.record(&node.state, node.total, node.trail.clone());
            }
            run_children += counts[index];
            if nodes.get(index + 1).is_none_or(|next| next.floor != node.floor) {
                self.accounts.settle(node.floor, index + 1 - run_start, run_children);
                run_start = index + 1;
                run_children = 0;
            }
        }
    }
}
