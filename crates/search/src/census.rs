//! Counting a game's whole tree, even one far too large to visit.

use crate::registry::{Job, Setup};
use crate::store::Table;
use crate::{Control, Limits, Outcome, Params, Queue, Run, Seen, Stop, Strategy};
use sharklab_rules::{AnyGame, Game, Shape};
use std::sync::OnceLock;
use std::time::Instant;

/// A game's answer together with the size of its tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The answer, and the work that it took.
    pub outcome: Outcome,
    /// The states in the whole tree, the start included, unless a limit struck or there are 2¹²⁸ or more.
    pub tree: Option<u128>,
}

impl Census {
    /// Visits the tree or, where plans meet again, each distinct state once with the number of ways to it.
    pub fn take(game: &impl AnyGame, limits: Limits, control: &Control) -> Census {
        let counter = Counter(OnceLock::new());
        let outcome = game.accept(Job(&counter, Setup { began: Instant::now(), limits, control, observer: None }));
        Census { outcome, tree: counter.0.into_inner().filter(|&tree| tree < u128::MAX) }
    }
}

struct Counter(OnceLock<u128>);

impl Strategy for Counter {
    const NAME: &'static str = "census";
    const SUMMARY: &'static str = "counts the whole tree";

    fn configure(_: &mut Params) -> Self {
        Counter(OnceLock::new())
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let tree = if run.shape() == Shape::Graph {
            count_by_layers(run)?
        } else {
            let stack = vec![run.start()?];
            run.work_through(stack, run.threads(), |run, stack| run.expand_top(stack, 256))?;
            run.counts().generated.into()
        };
        self.0.get_or_init(|| tree);
        Ok(())
    }
}

fn count_by_layers<G: Game>(run: &mut Run<G>) -> Result<u128, Stop> {
    let (mut layer, mut children, mut tree) = (Queue::default(), Vec::new(), 0u128);
    let (mut seen, mut ways) = (Seen::default(), Table::<G, u128>::default());
    layer.push(run.start()?);
    while !layer.is_empty() {
        let (mut next, mut next_seen, mut next_ways) = (Queue::default(), Seen::default(), Table::<G, u128>::default());
        for node in std::iter::from_fn(|| layer.pop_batch()).flatten() {
            let Some(node) = seen.keep(run, node)? else { continue };
            let count = ways.get(node.state()).map_or(1, |count| *count);
            tree = tree.saturating_add(count);
            run.expand(node, &mut children)?;
            for child in children.drain(..) {
                match next_ways.get(child.state()) {
                    Some(known) => *known = known.saturating_add(count),
                    None => next_ways.insert(run, child.state().clone(), count)?,
                }
                next_seen.keep(run, child)?.into_iter().for_each(|child| next.push(child));
            }
        }
        seen.clear(run);
        ways.clear(run);
        (layer, seen, ways) = (next, next_seen, next_ways);
    }
    Ok(tree)
}
