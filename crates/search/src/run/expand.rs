//! Asking one state for its moves.

use super::{Node, Run, announce};
use crate::accounts::{Stamp, Trail};
use crate::limits::Stop;
use crate::observer::Tag;
use sharklab_rules::{Game, Value};
use std::hint::select_unpredictable;

/// The one step that every strategy takes.
impl<G: Game> Run<'_, G> {
    /// Appends the children of `node` to `children`, in move order.
    ///
    /// If a plan ends at the node, it has no children, and the run keeps that plan if it is the best so far.
    #[inline]
    pub fn expand(&mut self, node: Node<G>, children: &mut Vec<Node<G>>) -> Result<(), Stop> {
        self.expand_except(node, None, children)
    }

    /// Does what [`expand`](Run::expand) does, but in a game with cycles leaves out any move to the state `known`. The
    /// caller vouches that it has been expanded with a total at least as good as the node's.
    ///
    /// The game's moves are inlined here. All strategies call this one copy, which keeps the build short.
    #[inline(never)]
    pub(crate) fn expand_except(
        &mut self,
        node: Node<G>,
        known: Option<&G::State>,
        children: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        // The node is taken apart so that the compiler need not keep a copy of the whole in memory.
        let Node { state, total, floor, trail, tag, stamp } = node;
        self.accounts.budget.status()?;
        self.accounts.owns(stamp);
        let has_cycles = self.has_cycles();
        let is_goal = self.game.is_goal(&state);

        let budget = &mut self.accounts.budget;
        let mut moves = 0;
        let mut left_out = 0;
        let mut has_negative_move = false;
        if is_goal != Some(true) {
            self.game.expand(
                &state,
                &mut self.scratch,
                #[inline(always)]
                |child, value| {
                    has_negative_move |= value < 0;
                    if has_cycles && known == Some(&child) {
                        left_out += 1;
                        moves += 1;
                    } else if budget.admit() {
                        children.reserve(1);
                        let trail = trail.clone().then(moves, &budget.meter);
                        push_in_place(children, child, total + value, floor, trail, moves, stamp);
                        moves += 1;
                    }
                },
            );
        }
        if has_cycles && has_negative_move {
            self.accounts.fail_for_negative_move();
        }
        self.check_game()?;

        let count = moves - left_out;
        let ends_plan = is_goal.unwrap_or(moves == 0);
        if self.accounts.observer.is_some() {
            let first = children.len() - count as usize;
            self.report_expansion(tag, &mut children[first..], moves, ends_plan);
        }
        self.accounts.budget.note_peak();
        if let Err(stop) = self.accounts.budget.status() {
            self.accounts.leave_open(floor, count);
            return Err(stop);
        }
        self.accounts.settle(floor, 1, count);
        if self.is_better_plan(ends_plan, total) {
            self.record(&state, total, trail);
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn report_expansion(&mut self, parent: Tag, children: &mut [Node<G>], moves: u32, ends_plan: bool) {
        if let Some(observer) = &mut self.accounts.observer {
            observer.expanded(parent);
        }
        if moves == 0 && self.accounts.budget.status().is_ok() {
            self.accounts.report_end(parent, ends_plan);
        }
        for child in children {
            let index = child.tag as usize;
            child.tag = announce(self.game, &mut self.accounts, Some((parent, index)), &child.state, child.total);
        }
    }

    /// Whether a node ends a plan is hard to predict, so this is made one comparison that nearly always fails.
    #[inline]
    pub(super) fn is_better_plan(&self, ends_plan: bool, total: Value) -> bool {
        self.would_improve(select_unpredictable(ends_plan, self.goal().cost(total), Value::MAX))
    }
}

/// Builds a child where it will stay, in room that has been reserved.
///
/// A plain `Vec::push` would build it on the stack first, and then wait for those writes in order to copy it.
#[inline(always)]
pub(super) fn push_in_place<G: Game>(
    nodes: &mut Vec<Node<G>>,
    state: G::State,
    total: Value,
    floor: Value,
    Trail { word, full, earlier }: Trail,
    move_index: u32,
    stamp: Stamp,
) {
    // This is always true. It tells the compiler that the push cannot grow the vector.
    if nodes.len() != nodes.capacity() {
        let trail = Trail { word, full, earlier };
        nodes.push(Node { state, total, floor, trail, tag: move_index, stamp: stamp.pass() });
    }
}
