//! How `auto` searches a game that has aids: A* in waves, with few states and much work on each.
//!
//! A wave takes every waiting state that has the best bound, and searches below those depth first, on every thread. Each
//! state's bound is retuned from its parent's, only until it is worse than that of the wave. Such a state waits for a
//! later wave, so the bound of the whole search rises as in A*. Dominated moves are left out, and at ever longer
//! intervals the game improves the best plan.

use crate::{Allowance, Frontier, Node, Run, Seen, Stop};
use sharklab_rules::{Game, Value};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Proves or betters the best plan of `run`, with the [aids](Game::has_aids) of a game without cycles.
pub fn search_with_aids<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    let mut start = run.start()?;
    let mut tuning = Vec::new();
    let enough = run.best().unwrap_or(run.goal().worst());
    run.retune(&mut start, &mut tuning, enough)?;

    let improver = ImproverSchedule::default();
    let shared =
        Mutex::new(Shared { waiting: Frontier::default(), seen: Seen::where_useful(run), tunings: Tunings::default() });
    lock(&shared).tunings.insert(run, &start, tuning)?;
    lock(&shared).waiting.push(run, start)?;
    loop {
        let stack = lock(&shared).pop_best(run);
        let Some(first) = stack.first().filter(|first| run.can_improve(first)) else { return Ok(()) };
        let bound = run.last_bound(first);
        let plan = run.best_plan();
        run.work_through(stack, run.threads(), |run, stack| {
            if let Some(round) = improver.count_visit()
                && let Some(plan) = run.best_plan().as_ref().or(plan.as_ref())
            {
                run.improve(plan, round)?;
            }
            visit_top(run, stack, bound, &shared)
        })?;
    }
}

/// Takes the top node of `stack`, and expands it if its bound is still that of the wave.
fn visit_top<G: Game>(
    run: &mut Run<G>,
    stack: &mut Vec<Node<G>>,
    bound_of_wave: Option<Value>,
    shared: &Mutex<Shared<G>>,
) -> Result<(), Stop> {
    let Some(node) = stack.pop() else { return Ok(()) };
    let mut tuning = lock(shared).tunings.remove(&node);
    let Some(mut node) = lock(shared).seen.keep(run, node)? else { return Ok(()) };
    let goal = run.goal();
    if run.can_improve(&node) {
        let just_worse = bound_of_wave.map_or(goal.worst(), |bound| goal.cost(goal.cost(bound) + 1));
        run.retune(&mut node, &mut tuning, just_worse)?;
    }
    if !run.can_improve(&node) {
        run.prune(node);
        return Ok(());
    }
    if run.last_bound(&node) != bound_of_wave {
        let mut shared = lock(shared);
        shared.tunings.insert(run, &node, tuning)?;
        return shared.waiting.push(run, node);
    }

    let mut children = Vec::new();
    run.expand_undominated(node, &mut children)?;
    let mut shared = lock(shared);
    shared.seen.keep_all(run, &mut children)?;
    for child in children.into_iter().rev() {
        shared.tunings.insert(run, &child, tuning.clone())?;
        stack.push(child);
    }
    Ok(())
}

/// A thread that has panicked passes that on when it is joined, so a poisoned lock needs no second panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What all threads work on. A bound takes far longer than a turn at this.
struct Shared<G: Game> {
    waiting: Frontier<G>,
    seen: Seen<G>,
    tunings: Tunings<G>,
}

impl<G: Game> Shared<G> {
    /// Every waiting node that has the best bound, with the deepest on top.
    fn pop_best(&mut self, run: &mut Run<G>) -> Vec<Node<G>> {
        let mut best = Vec::new();
        let first = self.waiting.best_priority().map(|priority| priority.rounded_down());
        while self.waiting.best_priority().map(|priority| priority.rounded_down()) == first
            && let Some(node) = self.waiting.pop(run)
        {
            best.push(node);
        }
        best.reverse();
        best
    }
}

/// The tuning that each open node's bound will start from, by the node's state and total.
struct Tunings<G: Game> {
    of_node: HashMap<(G::State, Value), Vec<i16>>,
    memory: Allowance,
}

impl<G: Game> Default for Tunings<G> {
    fn default() -> Self {
        Tunings { of_node: HashMap::new(), memory: Allowance::default() }
    }
}

impl<G: Game> Tunings<G> {
    fn insert(&mut self, run: &mut Run<G>, node: &Node<G>, tuning: Vec<i16>) -> Result<(), Stop> {
        if !tuning.is_empty() {
            self.memory.grow(run, Self::bytes(&tuning))?;
            self.of_node.insert((node.state().clone(), node.total()), tuning);
        }
        Ok(())
    }

    fn remove(&mut self, node: &Node<G>) -> Vec<i16> {
        let Some(tuning) = self.of_node.remove(&(node.state().clone(), node.total())) else { return Vec::new() };
        self.memory.shrink(Self::bytes(&tuning));
        tuning
    }

    /// An entry is counted four times: for the table's spare room, for its old copy while it grows, and for what the
    /// state owns.
    fn bytes(tuning: &[i16]) -> usize {
        size_of_val(tuning) + 4 * size_of::<((G::State, Value), Vec<i16>)>()
    }
}

/// Decides when the game gets to improve the best plan: the nth time after n² times a fixed number of visits to nodes.
///
/// A game can so give its nth round n times the work of the first, and still take a fixed share of the time.
#[derive(Default)]
struct ImproverSchedule {
    visits: AtomicU64,
}

impl ImproverSchedule {
    const VISITS_BEFORE_THE_FIRST: u64 = 400;

    /// Counts a visit, and gives the improver's round if one is due.
    fn count_visit(&self) -> Option<u32> {
        let visits = self.visits.fetch_add(1, Relaxed) + 1;
        let nth = (visits / Self::VISITS_BEFORE_THE_FIRST).isqrt();
        (visits == nth * nth * Self::VISITS_BEFORE_THE_FIRST).then(|| nth as u32 - 1)
    }
}
