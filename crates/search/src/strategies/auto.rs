//! The best that we know for each shape of game: exact, given time, with good plans early.
//!
//! - A line is simply followed.
//! - In a graph, a greedy plan and two beams find a plan to beat, and A* with the tight bound proves or betters it.
//! - In a tree, a random sample estimates the size. While the tree is far larger than the work so far, ever wider beams
//!   run to the end game, where depth-first search tries many endings. Then branch and bound takes the whole tree, in
//!   batches and on every thread.

use super::beam::Sweep;
use super::{AStar, BranchBound, Greedy};
use crate::{Exactness, Node, Params, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game, Random, Shape};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How many states of each layer estimate a tree.
const SURVEY_WIDTH: usize = 256;
/// Guessing goes on only while the whole tree is this many times the work so far.
const PATIENCE: f64 = 50.0;
/// The end game begins where a state's subtree is about this large.
const END_GAME: f64 = 1_000.0;
/// Large enough to keep vector lanes full, and small enough that the stack stays in the cache.
const BATCH: usize = 256;

pub(crate) struct Auto;

impl Strategy for Auto {
    const NAME: &'static str = "auto";
    const SUMMARY: &'static str = "the best that we know for this game, on every thread";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(_: &mut Params) -> Self {
        Auto
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        match run.shape() {
            Shape::Line => Greedy.search(run),
            Shape::Tree => search_tree(run),
            _ => search_graph(run),
        }
    }
}

fn search_graph<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    Greedy.search(run)?;
    for width in [16, 512] {
        if !run.proved() {
            Sweep::start(run, width, Bound::Tight)?.finish(run)?;
        }
    }
    if run.proved() { Ok(()) } else { AStar { bound: Bound::Tight }.search(run) }
}

fn search_tree<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    let subtrees = survey(run)?;
    let end_game = subtrees.iter().take_while(|&&size| size > END_GAME).count();
    let mut width = 64;
    while !run.proved() {
        let states = width as u64 * END_GAME as u64;
        if (run.counts().generated + states) as f64 * PATIENCE > subtrees[0] {
            let stack = vec![run.start()?];
            return run.work_through(stack, run.threads(), step);
        }
        let mut sweep = Sweep::start(run, width, Bound::Tight)?;
        (0..end_game).try_for_each(|_| sweep.advance(run))?;
        let best_on_top = std::iter::from_fn(|| sweep.layer.pop_worst(run)).collect();
        drop(sweep);
        let spent = AtomicU64::new(0);
        run.work_through(best_on_top, run.threads(), |run, stack| {
            let before = run.counts().generated;
            step(run, stack)?;
            if spent.fetch_add(run.counts().generated - before, Relaxed) > states {
                stack.drain(..).for_each(|node| run.prune(node));
            }
            Ok(())
        })?;
        width *= 4;
    }
    Ok(())
}

/// Branch and bound on a batch, for two moves: off the stack and back onto it, so that no node is copied.
fn step<G: Game>(run: &mut Run<G>, stack: &mut Vec<Node<G>>) -> Result<(), Stop> {
    let (base, mut children) = (stack.len().saturating_sub(BATCH), Vec::with_capacity(2 * BATCH));
    cut(run, stack, base)?;
    run.expand_from(stack, base, &mut children)?;
    cut(run, &mut children, 0)?;
    run.expand_many(&mut children, stack)
}

/// A pass over a batch pays only while the bound cuts, so the top node is tried first.
fn cut<G: Game>(run: &mut Run<G>, stack: &mut Vec<Node<G>>, base: usize) -> Result<(), Stop> {
    let Some(top) = stack.last_mut() else { return Ok(()) };
    run.bound(top, Bound::Quick)?;
    if run.can_improve(top) { Ok(()) } else { BranchBound::cut(run, stack, base, Bound::Quick) }
}

/// Follows a random sample of each layer, and estimates by depth how many states are in the subtree of one state.
fn survey<G: Game>(run: &mut Run<G>) -> Result<Vec<f64>, Stop> {
    let (mut layer, mut next, mut random) = (vec![run.start()?], Vec::new(), Random::new(0));
    let mut branching = Vec::new();
    while !layer.is_empty() {
        let parents = layer.len();
        run.expand_many(&mut layer, &mut next)?;
        branching.push(next.len() as f64 / parents as f64);
        while next.len() > SURVEY_WIDTH {
            run.prune(next.swap_remove(random.below(next.len())));
        }
        std::mem::swap(&mut layer, &mut next);
    }
    let mut below = 0.0;
    for size in branching.iter_mut().rev() {
        below = 1.0 + *size * below;
        *size = below;
    }
    Ok(branching)
}
