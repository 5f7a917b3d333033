//! Searching a whole subtree in one call, for games whose moves take only a few instructions.
//!
//! There the upkeep of a [`Node`] costs several times what the move does. So no state below the root becomes a node: its
//! plan is the path that the search stands on, and the ledger hears only of the root.

use super::{Node, Run, announce};
use crate::accounts::{Accounts, NO_PLAN, UNKNOWN, floor_of};
use crate::limits::Stop;
use crate::metered::Ancestors;
use crate::observer::{Estimate, Reason, Tag};
use sharklab_rules::{Bound, Game, Value};

/// A state within the threshold that is waiting to be expanded.
struct Waiting<S> {
    state: S,
    total: Value,
    /// How many moves it lies below the root.
    depth: u32,
    move_index: u32,
    tag: Tag,
}

struct Pass<G: Game> {
    effort: Bound,
    threshold: Value,
    /// The least floor that was beyond the threshold.
    next_threshold: Value,
    stack: Vec<Waiting<G::State>>,
    /// Each one's note is the index of the move that led to it.
    ancestors: Ancestors<G::State>,
    /// Bounds are worked out while the moves are using the run's own scratch.
    scratch: G::Scratch,
}

/// A whole subtree at once, for speed where moves cost next to nothing.
impl<G: Game> Run<'_, G> {
    /// Searches depth first below `root`, in move order, and prunes each state whose bound as a
    /// [cost](sharklab_rules::Goal::cost) is above `threshold`. It skips the states that are on
    /// its own path, and remembers no others.
    ///
    /// It gives the least such cost that it pruned, or `Value::MAX` if there was none. It ends early, and gives
    /// `threshold`, once the best plan is that good.
    #[inline]
    pub fn search_within(&mut self, root: Node<G>, effort: Bound, threshold: Value) -> Result<Value, Stop> {
        self.accounts.budget.status()?;
        self.prepare_for(effort)?;
        let first = Waiting { state: root.state.clone(), total: root.total, depth: 0, move_index: 0, tag: root.tag };
        let mut pass = Pass {
            effort,
            threshold,
            next_threshold: NO_PLAN,
            stack: vec![first],
            ancestors: Ancestors::new(self.game.heap_bytes()),
            scratch: G::Scratch::default(),
        };
        while self.would_improve(threshold) {
            let Some(next) = pass.stack.pop() else {
                // Every plan below the root that is still unknown passes through a state that was pruned.
                if pass.next_threshold > root.floor && self.accounts.owns(root.stamp) {
                    self.accounts.ledger.add(root.floor, -1);
                    self.accounts.ledger.add(pass.next_threshold, 1);
                }
                return Ok(pass.next_threshold);
            };
            self.visit(&root, &mut pass, next)?;
        }
        Ok(threshold)
    }

    #[inline(always)]
    fn visit(&mut self, root: &Node<G>, pass: &mut Pass<G>, waiting: Waiting<G::State>) -> Result<(), Stop> {
        let Waiting { state, total, depth, move_index, tag } = waiting;
        self.accounts.budget.released += 1;
        pass.ancestors.back_up_to(depth as usize);
        if !pass.ancestors.push_if_new(&mut self.accounts.budget, state.clone(), total, move_index)? {
            self.accounts.count_merged(tag);
            return Ok(());
        }

        self.accounts.budget.counts.expanded += 1;
        if let Some(observer) = &mut self.accounts.observer {
            observer.expanded(tag);
        }
        let is_goal = self.game.is_goal(&state);
        let parent = Waiting { state, total, depth, move_index, tag };
        let moves = if is_goal == Some(true) { 0 } else { self.push_children(pass, &parent) };
        self.accounts.budget.note_peak();
        self.check_game()?;
        self.accounts.budget.status()?;
        if moves == 0 {
            self.end_line(root, pass, tag, is_goal != Some(false));
        }
        Ok(())
    }

    /// Stacks the children of `parent` that are within the threshold, and gives how many moves it has.
    #[inline(always)]
    fn push_children(&mut self, pass: &mut Pass<G>, parent: &Waiting<G::State>) -> u32 {
        let Run { game, scratch, accounts, .. } = self;
        let Pass { effort, threshold, .. } = *pass;
        let goal = game.goal();
        let has_cycles = game.has_cycles();
        // The root has no state before it. A move to itself leads nowhere new either.
        let before = &pass.ancestors.all()[parent.depth.saturating_sub(1) as usize].state;
        let base = pass.stack.len();
        let mut moves = 0;
        game.expand(
            &parent.state,
            scratch,
            #[inline(always)]
            |state, value| {
                let move_index = moves;
                moves += 1;
                if has_cycles && value < 0 {
                    accounts.fail_for_negative_move();
                }
                if state == *before || !accounts.budget.admit() {
                    return;
                }
                let total = parent.total + value;
                let floor = floor_of(goal, has_cycles, total, game.bound(&state, &mut pass.scratch, effort));
                let mut tag = 0;
                if accounts.observer.is_some() {
                    tag = announce(*game, accounts, Some((parent.tag, move_index as usize)), &state, total);
                    report_bound(accounts, tag, total, floor);
                }
                if floor > threshold {
                    pass.next_threshold = pass.next_threshold.min(floor);
                    accounts.prune(tag, floor, Some(Reason::Threshold(goal.cost(threshold))));
                } else {
                    pass.stack.push(Waiting { state, total, depth: parent.depth + 1, move_index, tag });
                }
            },
        );
        pass.stack[base..].reverse();
        moves
    }

    /// Books the last of the ancestors, which has no children.
    #[inline]
    fn end_line(&mut self, root: &Node<G>, pass: &Pass<G>, tag: Tag, ends_plan: bool) {
        self.accounts.report_end(tag, ends_plan);
        let ancestors = pass.ancestors.all();
        let last = &ancestors[ancestors.len() - 1];
        if self.is_better_plan(ends_plan, last.total) {
            let mut trail = root.trail.clone();
            for ancestor in &ancestors[1..] {
                trail = trail.then(ancestor.note, &self.accounts.budget.meter);
            }
            self.record(&last.state, last.total, trail);
        }
    }
}

#[cold]
fn report_bound(accounts: &mut Accounts, tag: Tag, total: Value, floor: Value) {
    if let Some(observer) = &mut accounts.observer
        && floor != UNKNOWN
        && floor != NO_PLAN
    {
        let bound = accounts.goal.cost(floor);
        observer.bounded(tag, bound);
        observer.estimated(tag, Estimate { h: (bound - total) as f64, f: bound as f64 });
    }
}
