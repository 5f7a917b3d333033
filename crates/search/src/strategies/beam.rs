//! Beam search: exact if nothing that mattered was dropped, in memory that follows the width.
//!
//! It goes layer by layer and keeps the best `width` states of each: by bound, then by total, then the first. Equal
//! states are merged in games that have them. With no `width` it doubles from 1 until the answer is proved.

use crate::{Exactness, Frontier, Params, Run, Seen, Stop, Strategy};
use sharklab_rules::{Bound, Game};

/// How many states are expanded at once.
const BATCH: usize = 128;

pub(crate) struct Beam {
    width: Option<usize>,
    bound: Bound,
}

/// One pass of a beam, a layer at a time.
pub(super) struct Sweep<G: Game> {
    pub(super) layer: Frontier<G>,
    next: Frontier<G>,
    seen: Seen<G>,
    width: usize,
    bound: Bound,
}

impl<G: Game> Sweep<G> {
    pub(super) fn start(run: &mut Run<G>, width: usize, bound: Bound) -> Result<Self, Stop> {
        let (mut layer, mut start) = (Frontier::default(), run.start()?);
        run.bound(&mut start, bound)?;
        layer.push(run, start)?;
        Ok(Sweep { layer, next: Frontier::default(), seen: Seen::where_useful(run), width, bound })
    }

    /// Replaces the layer with the best of its children.
    pub(super) fn advance(&mut self, run: &mut Run<G>) -> Result<(), Stop> {
        let (mut batch, mut children, mut seen) = (Vec::new(), Vec::new(), Seen::where_useful(run));
        while let Some(node) = self.layer.pop(run) {
            // The layer's own table knows whether a better way to this state came later.
            batch.extend(self.seen.keep(run, node)?);
            if batch.len() < BATCH && !self.layer.is_empty() {
                continue;
            }
            run.expand_many(&mut batch, &mut children)?;
            run.bound_many(&mut children, self.bound)?;
            for child in children.drain(..) {
                let full = self.next.len() == self.width;
                if !run.can_improve(&child) || (full && !self.next.would_beat_worst(run, &child)) {
                    run.prune(child);
                } else if let Some(child) = seen.keep(run, child)? {
                    if full && let Some(worst) = self.next.pop_worst(run) {
                        run.prune(worst);
                    }
                    self.next.push(run, child)?;
                }
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        std::mem::replace(&mut self.seen, seen).clear(run);
        Ok(())
    }

    pub(super) fn finish(mut self, run: &mut Run<G>) -> Result<(), Stop> {
        while !self.layer.is_empty() {
            self.advance(run)?;
        }
        Ok(())
    }
}

impl Strategy for Beam {
    const NAME: &'static str = "beam";
    const SUMMARY: &'static str = "the best `width` states of each layer";
    const EXACTNESS: Exactness = Exactness::ByDefault;

    fn configure(params: &mut Params) -> Self {
        Beam {
            width: params.optional_count("width", "states kept in a layer; without it, doubles until proved"),
            bound: params.bound(Bound::Tight),
        }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut width = self.width.unwrap_or(1);
        loop {
            Sweep::start(run, width, self.bound)?.finish(run)?;
            if self.width.is_some() || run.proved() {
                return Ok(());
            }
            width = width.saturating_mul(2);
        }
    }
}
