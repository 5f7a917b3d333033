//! The context through which a strategy reaches the game.

mod best;
mod bound;
mod budget;
mod crew;
mod dive;
mod expand;
mod ledger;
mod meter;
mod node;
mod trail;

pub use meter::Allowance;
pub use node::Node;
pub(crate) use node::{Stamp, UNKNOWN};
pub(crate) use trail::Trail;

use crate::limits::Stop;
use crate::observer::{Birth, Observer, Tag, fingerprint};
use crate::outcome::{Counts, Outcome};
use crate::registry::Setup;
use crate::strategy::Strategy;
use best::Best;
use budget::{Budget, Shared};
use ledger::Ledger;
use sharklab_rules::{Address, Bound, Game, Goal, Shape, Value};

/// The most states given to the game in one call, so that a limit is never far away.
const CHUNK: usize = 1_024;

/// One search of one game. It counts, enforces the limits, keeps the best plan and tells the observer.
///
/// A strategy takes the [`start`](Run::start) node and hands each node back to be [expanded](Run::expand) or
/// [pruned](Run::prune). The answer is proved once no node that could beat it is unaccounted for.
pub struct Run<'a, G: Game> {
    game: &'a G,
    scratch: G::Scratch,
    observer: Option<&'a mut dyn Observer>,
    pub(crate) budget: Budget<'a>,
    best: Best,
    pub(crate) pass: Stamp,
    ledger: Ledger,
    /// What earlier passes proved: no unknown plan costs less.
    floor: Value,
    /// The start's tight bound, once it has been needed.
    start_floor: Option<Value>,
    /// Whether this is one of several threads, whose ledger is only a part.
    worker: bool,
    /// How many tight bounds it has asked for, to know when to look at the clock.
    bounds: u32,
    /// By place in a batch: the game's bound.
    rests: Vec<Option<Value>>,
    fault: Option<String>,
    /// By place in a batch: how many children it has had.
    children: Vec<u32>,
}

/// Gives an observer a new state, or gives a tag that nobody reads.
#[inline(always)]
fn announce(
    observer: &mut Option<&mut dyn Observer>,
    parent: Option<(Tag, usize)>,
    state: &impl std::hash::Hash,
    total: Value,
) -> Tag {
    #[cold]
    #[inline(never)]
    fn tell(
        observer: &mut dyn Observer,
        parent: Option<(Tag, usize)>,
        state: &impl std::hash::Hash,
        total: Value,
    ) -> Tag {
        observer.generated(Birth { parent, total, fingerprint: fingerprint(state) })
    }
    observer.as_deref_mut().map_or(0, |observer| tell(observer, parent, state, total))
}

impl<'a, G: Game> Run<'a, G> {
    fn new(game: &'a G, budget: Budget<'a>, observer: Option<&'a mut dyn Observer>) -> Self {
        Run {
            game,
            scratch: G::Scratch::default(),
            observer,
            budget,
            best: Best::default(),
            pass: Stamp::default(),
            ledger: Ledger::default(),
            floor: UNKNOWN,
            start_floor: None,
            worker: false,
            bounds: 0,
            rests: Vec::new(),
            fault: None,
            children: Vec::new(),
        }
    }

    pub(crate) fn conduct(game: &G, strategy: &impl Strategy, setup: Setup) -> Outcome {
        let shared = Shared::new(setup.began, setup.limits, setup.control);
        let budget = Budget::new(&shared, size_of::<Node<G>>(), game.heap_bytes());
        let mut run = Run::new(game, budget, setup.observer.map(|observer| observer as &mut dyn Observer));
        if let Err(stop) = strategy.search(&mut run) {
            run.budget.halt(stop);
        }
        // The time of a stop is taken when it strikes, since freeing gigabytes is not searching.
        let elapsed = run.budget.stop.map_or_else(|| setup.began.elapsed(), |(_, elapsed)| elapsed);
        let proved = run.proved();
        let floor = if proved { Value::MAX } else { run.proof().max(run.start_floor()) };
        Outcome {
            answer: run.best(),
            plan: run.best.trail.moves(),
            proved,
            bound: run.known(floor.min(run.best.cost)),
            stop: run.budget.stop.map(|(stop, _)| stop),
            counts: run.budget.counts,
            peak_bytes: run.budget.peak_bytes,
            elapsed,
            improvements: run.best.history,
            fault: run.fault,
        }
    }

    /// Which totals are better.
    #[inline(always)]
    pub fn goal(&self) -> Goal {
        self.game.goal()
    }

    /// What the game's states form.
    pub fn shape(&self) -> Shape {
        self.game.shape()
    }

    /// The most threads that this run may use.
    pub fn threads(&self) -> usize {
        if self.observer.is_some() || self.worker { 1 } else { self.budget.shared.limits.threads.max(1) }
    }

    /// The work so far. Inside [`work_through`](Run::work_through) it may be one thread's part.
    pub fn counts(&self) -> Counts {
        self.budget.counts
    }

    /// Looks at the limits. Only long work that makes no states needs to call it.
    pub fn check(&mut self) -> Result<(), Stop> {
        self.budget.check()
    }

    /// Begins a pass, and gives the start node.
    ///
    /// A strategy may start over. The best plan and what was proved carry over; nodes and tables of earlier passes do
    /// not, and using them is a fault.
    pub fn start(&mut self) -> Result<Node<G>, Stop> {
        self.budget.release_all();
        if !self.budget.admit() {
            self.budget.status()?;
        }
        self.budget.note_peak();
        if self.worker {
            self.blame("it started over inside `work_through`");
        }
        (self.floor, self.ledger, self.pass) = (self.proof(), Ledger::default(), self.pass.next());
        self.ledger.add(UNKNOWN, 1);
        let (state, total) = self.game.start();
        let tag = announce(&mut self.observer, None, &state, total);
        Ok(Node { state, total, floor: UNKNOWN, trail: Trail::EMPTY, tag, stamp: self.pass })
    }

    /// Whether `node` might still beat the best plan, by the last [`bound`](Run::bound) of it or of an ancestor.
    #[inline(always)]
    pub fn can_improve(&self, node: &Node<G>) -> bool {
        node.floor < self.best.cutoff
    }

    /// Drops a node. Unless its bound rules it out, the answer cannot be proved in this pass.
    #[inline(always)]
    pub fn prune(&mut self, node: Node<G>) {
        self.budget.counts.pruned += 1;
        self.budget.released += 1;
        let bound = self.last_bound(&node);
        self.tell(|observer| observer.pruned(node.tag, bound));
    }

    /// Whether the best plan so far is known to be the best of all.
    pub fn proved(&mut self) -> bool {
        let best = self.best.cutoff;
        self.fault.is_none() && best < Value::MAX && (best <= self.proof() || best <= self.start_floor())
    }

    /// Settles a node because an equal state with a total at least as good is accounted for. The caller vouches for
    /// that, and drops the node.
    #[inline(always)]
    pub(crate) fn merge(&mut self, node: &Node<G>) {
        self.budget.counts.merged += 1;
        self.budget.released += 1;
        self.ledger.add(node.floor, -1);
        self.tell(|observer| observer.merged(node.tag));
    }

    #[inline(always)]
    pub(crate) fn address(&self, state: &G::State) -> Option<Address> {
        self.game.address(state)
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.game.heap_bytes()
    }

    /// No plan that is still unknown costs less, by the passes so far.
    fn proof(&self) -> Value {
        let unstarted = self.pass == Stamp::default();
        if self.worker || unstarted { self.floor } else { self.floor.max(self.ledger.lowest()) }
    }

    fn start_floor(&mut self) -> Value {
        *self.start_floor.get_or_insert_with(|| {
            let (state, total) = self.game.start();
            let rest = self.game.bound(&state, &mut self.scratch, Bound::Tight);
            rest.map_or(UNKNOWN, |rest| self.game.goal().cost(total + rest))
        })
    }

    #[inline(always)]
    fn known(&self, cost: Value) -> Option<Value> {
        (cost != UNKNOWN && cost != Value::MAX).then(|| self.goal().cost(cost))
    }

    /// Whether a node with this stamp is of this pass. If not, that is the strategy's fault.
    #[inline(always)]
    pub(crate) fn owns(&mut self, stamp: Stamp) -> bool {
        let owned = stamp.pass() == self.pass;
        if !owned {
            self.blame("it used a node from before its last `start`");
        }
        owned
    }

    #[cold]
    pub(crate) fn blame(&mut self, fault: &str) {
        self.fault.get_or_insert_with(|| fault.into());
    }

    #[inline(always)]
    fn tell(&mut self, event: impl FnOnce(&mut dyn Observer)) {
        if let Some(observer) = self.observer.as_deref_mut() {
            event(observer);
        }
    }
}
