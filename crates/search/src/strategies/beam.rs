//! Beam search: exact if nothing that mattered was dropped, in memory that follows the width.
//!
//! It goes layer by layer and keeps the best `width` states of each: by f = g + h, then by total, then the first. Equal
//! states are merged in games that have them. With no `width` it doubles from 1 until the answer is proved.
//!
//! In a game with cycles it remembers the states of all its layers, so that it never goes round in circles.

use crate::{Exactness, Frontier, Heuristic, Node, Params, Reason, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// The strategy `beam`.
pub struct Beam {
    width: Option<usize>,
    heuristic: Heuristic,
}

impl Strategy for Beam {
    const NAME: &'static str = "beam";
    const SUMMARY: &'static str = "the best `width` states of each layer";
    const EXACTNESS: Exactness = Exactness::ByDefault;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut width = self.width.unwrap_or(1);
        loop {
            self.pass(run, width)?;
            if self.width.is_some() || run.proved() {
                return Ok(());
            }
            width = width.saturating_mul(2);
        }
    }

    fn configure(params: &mut Params) -> Self {
        Beam {
            width: params.optional_count("width", "states kept in a layer; without it, doubles until proved"),
            heuristic: params.heuristic(Bound::Tight),
        }
    }
}

/// How many states are expanded at once.
const BATCH: usize = 128;

impl Beam {
    /// A beam that makes one pass of this width, by the tight bound.
    pub fn of_width(width: usize) -> Self {
        Beam { width: Some(width), heuristic: Heuristic::new(Bound::Tight) }
    }

    /// Makes one pass, until a layer is empty.
    fn pass<G: Game>(&self, run: &mut Run<G>, width: usize) -> Result<(), Stop> {
        let heuristic = &self.heuristic;
        let mut children = vec![run.start()?];
        run.show_limit(Reason::Width(width));
        let mut batch = Vec::new();
        let mut layer = Layer::new(run, width);
        layer.admit(run, &mut children, heuristic)?;
        while !layer.nodes.is_empty() {
            let mut next = Layer::new(run, width);
            if run.has_cycles() {
                // One table is handed on from layer to layer.
                next.seen = std::mem::replace(&mut layer.seen, Seen::only_if(false));
            }
            while !layer.nodes.is_empty() {
                layer.pop_batch(run, &mut batch)?;
                run.expand_many(&mut batch, &mut children)?;
                next.admit(run, &mut children, heuristic)?;
            }
            layer.seen.clear(run);
            layer = next;
        }
        Ok(())
    }
}

/// The best states that lie some number of moves from the start.
struct Layer<G: Game> {
    nodes: Frontier<G>,
    seen: Seen<G>,
    width: usize,
}

impl<G: Game> Layer<G> {
    fn new(run: &Run<G>, width: usize) -> Self {
        Layer { nodes: Frontier::default(), seen: Seen::where_useful(run), width }
    }

    /// Takes in those of `candidates` that are among the best so far, and prunes or merges the others.
    #[inline(never)]
    fn admit(&mut self, run: &mut Run<G>, candidates: &mut Vec<Node<G>>, heuristic: &Heuristic) -> Result<(), Stop> {
        run.bound_many(candidates, heuristic.bound())?;
        for node in candidates.drain(..) {
            let f = run.estimate(&node, heuristic)?;
            let is_full = self.nodes.len() == self.width;
            let has_no_place = is_full && self.nodes.worst_priority().is_some_and(|worst| f >= worst);
            if has_no_place || !run.can_improve(&node) {
                run.prune_because(node, Reason::Width(self.width));
            } else if let Some(node) = self.seen.keep(run, node)? {
                if is_full && let Some(worst) = self.nodes.pop_worst(run) {
                    run.prune_because(worst, Reason::Width(self.width));
                }
                self.nodes.push_at(run, node, f)?;
            }
        }
        Ok(())
    }

    /// Fills `batch` with the best nodes, leaving out any that a better way to its state has overtaken.
    fn pop_batch(&mut self, run: &mut Run<G>, batch: &mut Vec<Node<G>>) -> Result<(), Stop> {
        while self.can_add_to(batch) {
            while self.can_add_to(batch) {
                self.nodes.pop_equals(run, BATCH - batch.len(), batch);
            }
            self.seen.keep_all(run, batch)?;
        }
        Ok(())
    }

    fn can_add_to(&self, batch: &[Node<G>]) -> bool {
        batch.len() < BATCH && !self.nodes.is_empty()
    }
}
