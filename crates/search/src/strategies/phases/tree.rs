//! Good plans early, in a tree that may be too large to finish.
//!
//! A random sample estimates the size. While the tree is far larger than the work so far, ever wider beams draw openings,
//! below which depth-first search tries many endings. Then branch and bound takes the whole tree, in batches and on every
//! thread.

use super::openings::draw_openings;
use crate::strategies::branch_bound::prune_hopeless;
use crate::{Node, Run, Stop};
use sharklab_rules::{Bound, Game, Random};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The width of the first beam in a tree. Each later one is twice as wide.
const FIRST_TREE_BEAM: usize = 64;
/// How many states of each layer estimate a tree.
const SAMPLE_WIDTH: usize = 256;
/// Guessing goes on only while the whole tree is this many times the work so far.
const PATIENCE: f64 = 50.0;
/// The first end game begins where a state's subtree has about this many states.
const FIRST_END_GAME: u64 = 1_000;
/// Later ones are four times as large, up to this.
const USUAL_END_GAME: u64 = 16_000;
/// They grow further while the endings make fewer states than this for each of the beam's, as happens where the sample
/// overrates the subtrees. The beam has one thread and the slowest states, so it should be a small part of the work.
const ENDING_STATES_PER_BEAM_STATE: u64 = 10;
/// A batch is large enough to keep vector lanes full, and small enough that the stack stays in the cache.
const BATCH: usize = 512;

/// Guesses at good plans for as long as that is cheap beside the whole tree, and then searches it all. The
/// game must have no cycles.
pub fn search_large_tree<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    let subtrees = subtree_sizes(&sample_branching(run)?);
    let mut random = Random::new(1);
    let mut width = FIRST_TREE_BEAM;
    let mut end_game = FIRST_END_GAME;
    while !run.proved() {
        let before_beam = run.counts().generated;
        let states = end_game.saturating_mul(width as u64);
        if before_beam.saturating_add(states) as f64 * PATIENCE > subtrees[0] {
            let stack = vec![run.start()?];
            return run.work_through(stack, run.threads(), branch_and_bound_twice);
        }
        let opening_moves = subtrees.iter().take_while(|&&size| size > end_game as f64).count();
        let openings = draw_openings(run, opening_moves, width, &mut random)?;
        let before_endings = run.counts().generated;
        try_endings(run, openings, states)?;

        let beam_states = before_endings - before_beam;
        let ending_states = run.counts().generated - before_endings;
        if end_game < USUAL_END_GAME || ending_states < ENDING_STATES_PER_BEAM_STATE * beam_states {
            end_game = end_game.saturating_mul(4);
        }
        width *= 2;
    }
    Ok(())
}

/// Searches depth first below the nodes of `stack`, and gives up after about this many states.
fn try_endings<G: Game>(run: &mut Run<G>, mut stack: Vec<Node<G>>, states: u64) -> Result<(), Stop> {
    for opening in &mut stack {
        run.anchor(opening);
    }
    let spent = AtomicU64::new(0);
    run.work_through(stack, run.threads(), |run, stack| {
        let before = run.counts().generated;
        branch_and_bound_twice(run, stack)?;
        if spent.fetch_add(run.counts().generated - before, Relaxed) > states {
            for node in stack.drain(..) {
                run.prune(node);
            }
        }
        Ok(())
    })
}

/// Branch and bound on a batch, for two moves: off the stack and back onto it, so that no node is copied.
#[inline(never)]
fn branch_and_bound_twice<G: Game>(run: &mut Run<G>, stack: &mut Vec<Node<G>>) -> Result<(), Stop> {
    let base = stack.len().saturating_sub(BATCH);
    let mut children = Vec::with_capacity(3 * BATCH);
    prune_if_worthwhile(run, stack, base)?;
    run.expand_from(stack, base, &mut children)?;
    prune_if_worthwhile(run, &mut children, 0)?;
    run.expand_many(&mut children, stack)
}

/// Bounding a whole batch pays only while the bound cuts, so the top node is tried first.
#[inline(never)]
fn prune_if_worthwhile<G: Game>(run: &mut Run<G>, stack: &mut Vec<Node<G>>, base: usize) -> Result<(), Stop> {
    let Some(top) = stack.last_mut() else { return Ok(()) };
    run.bound(top, Bound::Quick)?;
    if run.can_improve(top) { Ok(()) } else { prune_hopeless(run, stack, base, Bound::Quick) }
}

/// Follows a random sample of each layer, and gives the mean number of children at each depth.
fn sample_branching<G: Game>(run: &mut Run<G>) -> Result<Vec<f64>, Stop> {
    let mut layer = vec![run.start()?];
    let mut next = Vec::new();
    let mut random = Random::new(0);
    let mut branching = Vec::new();
    while !layer.is_empty() {
        let parents = layer.len();
        run.expand_many(&mut layer, &mut next)?;
        branching.push(next.len() as f64 / parents as f64);
        while next.len() > SAMPLE_WIDTH {
            run.prune(next.swap_remove(random.below(next.len())));
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(branching)
}

/// Estimates, for each depth, how many states are in the subtree of one state there.
fn subtree_sizes(branching: &[f64]) -> Vec<f64> {
    let mut sizes = vec![0.0; branching.len()];
    let mut below = 0.0;
    for depth in (0..branching.len()).rev() {
        sizes[depth] = 1.0 + branching[depth] * below;
        below = sizes[depth];
    }
    sizes
}
