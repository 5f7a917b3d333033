//! Counting a game's whole tree, even one far too large to visit.

use crate::accounts::Shared;
use crate::control::Control;
use crate::limits::{Limits, Stop};
use crate::metered::Pool;
use crate::outcome::Outcome;
use crate::params::Params;
use crate::requirements::Requirements;
use crate::run::{Run, Setup};
use crate::search::Job;
use crate::store::{Queue, Seen, Table};
use crate::strategies::{Auto, Dfs};
use crate::strategy::Strategy;
use sharklab_rules::{AnyGame, Game, Shape};
use std::sync::OnceLock;
use web_time::Instant;

/// How many states of a tree are expanded at once.
const BATCH: usize = 256;

/// A game's answer together with the size of its tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The answer, and the work that it took.
    pub outcome: Outcome,
    /// The states in the whole tree, the start included. There is no count if a limit struck, if the game has cycles,
    /// or if there are 2¹²⁸ states or more.
    pub tree: Option<u128>,
}

impl Census {
    /// Visits the tree or, where plans meet again, each distinct state once with the number of ways to it.
    pub fn take(game: &impl AnyGame, limits: Limits, control: &Control) -> Census {
        let counter = Counter::default();
        let shared = Shared::new(Instant::now(), limits, control);
        let requirements =
            Requirements { name: Counter::NAME, handles_cycles: true, needs: None, formulas: Vec::new(), guide: None };
        let setup = Setup { shared: &shared, requirements: &requirements, opening: &[], observer: None };
        let outcome = game.accept(Job { strategy: &counter, setup });
        Census { outcome, tree: counter.tree.into_inner().filter(|&tree| tree < u128::MAX) }
    }
}

#[derive(Default)]
struct Counter {
    tree: OnceLock<u128>,
}

impl Strategy for Counter {
    const NAME: &'static str = "census";
    const SUMMARY: &'static str = "counts the whole tree";

    fn configure(_: &mut Params) -> Self {
        Counter::default()
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if run.has_cycles() {
            // The tree has no end, so there is only an answer to find.
            return Auto.search(run);
        }
        let tree = if run.shape() == Shape::Graph {
            count_by_layers(run)?
        } else {
            Dfs { batch: BATCH, threads: run.threads(), ..Dfs::until_proved() }.search(run)?;
            run.counts().generated.into()
        };
        self.tree.get_or_init(|| tree);
        Ok(())
    }
}

/// The distinct states that lie some number of moves from the start.
struct Layer<G: Game> {
    nodes: Queue<G>,
    seen: Seen<G>,
    /// Each state's index in `ways`.
    indices: Table<G>,
    /// How many ways lead to each state.
    ways: Pool<u128>,
}

impl<G: Game> Layer<G> {
    fn new() -> Self {
        Layer { nodes: Queue::default(), seen: Seen::default(), indices: Table::default(), ways: Pool::default() }
    }

    /// How many ways lead to `state`, to be read or added to.
    fn ways_to(&mut self, run: &mut Run<G>, state: &G::State) -> Result<&mut u128, Stop> {
        if let Some(&mut index) = self.indices.get(state) {
            return Ok(&mut self.ways[index as u32]);
        }
        let budget = &mut run.accounts.budget;
        let index = self.ways.take(budget, 0)?;
        self.indices.insert(run.game, budget, state.clone(), index.into())?;
        Ok(&mut self.ways[index])
    }
}

fn count_by_layers<G: Game>(run: &mut Run<G>) -> Result<u128, Stop> {
    let mut tree = 0_u128;
    let mut children = Vec::new();
    let mut layer = Layer::new();
    let start = run.start()?;
    *layer.ways_to(run, start.state())? = 1;
    layer.nodes.push(start);
    while !layer.nodes.is_empty() {
        let mut next = Layer::new();
        while let Some(mut batch) = layer.nodes.pop_batch() {
            layer.seen.keep_all(run, &mut batch)?;
            for node in batch.drain(..) {
                let ways = *layer.ways_to(run, node.state())?;
                tree = tree.saturating_add(ways);
                run.expand(node, &mut children)?;
                for child in &children {
                    let child_ways = next.ways_to(run, child.state())?;
                    *child_ways = child_ways.saturating_add(ways);
                }
                next.seen.keep_all(run, &mut children)?;
                next.nodes.append(&mut children);
            }
        }
        layer.seen.clear(run);
        layer.indices.clear(&mut run.accounts.budget);
        layer = next;
    }
    Ok(tree)
}
