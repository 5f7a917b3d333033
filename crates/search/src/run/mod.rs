//! The context through which a strategy reaches the game.
//!
//! All of this is compiled again for each game, so whatever does not touch a state is in [`Accounts`].

mod aids;
mod allowance;
mod batch;
mod bound;
mod dive;
mod expand;
mod node;
mod numbered;
mod replay;
mod threshold;
mod workers;

pub use allowance::Allowance;
pub use node::Node;
pub use numbered::Stride;

use crate::accounts::{Accounts, Budget, Reservation, Shared, Trail, UNKNOWN};
use crate::error::SpecError;
use crate::heuristic::Guide;
use crate::limits::Stop;
use crate::observer::{Observer, Reason, Tag, fingerprint_in};
use crate::outcome::{Counts, Outcome};
use crate::requirements::Requirements;
use sharklab_rules::{Bound, Game, Goal, Shape, Value};

/// The most states given to the game in one call, so that a limit is never far away.
const CHUNK: usize = 1_024;

/// Everything about a search but the game and the strategy.
pub(crate) struct Setup<'a> {
    pub(crate) shared: &'a Shared<'a>,
    pub(crate) requirements: &'a Requirements,
    pub(crate) opening: &'a [usize],
    pub(crate) observer: Option<&'a mut dyn Observer>,
}

/// A strategy's search of one type of game.
type Searching<'a, G> = dyn Fn(&mut Run<G>) -> Result<(), Stop> + 'a;

/// One search of one game. It counts, enforces the limits, keeps the best plan and tells the observer.
///
/// A strategy takes the [`start`](Run::start) node and hands each node back to be [expanded](Run::expand) or
/// [pruned](Run::prune). The answer is proved once no node that could beat it is unaccounted for.
///
/// Its methods come in groups, each of which says what kind of strategy needs it.
pub struct Run<'a, G: Game> {
    pub(crate) game: &'a G,
    /// The moves that are made before the search begins.
    opening: &'a [usize],
    pub(crate) scratch: G::Scratch,
    pub(crate) accounts: Accounts<'a>,
    guide: Option<&'a Guide>,
    /// The memory of the game's pattern databases, once a bound has needed them.
    patterns: Option<Reservation>,
    /// Room for the game's bound of each node in a batch.
    batch_bounds: Vec<Option<Value>>,
    /// Room for the number of children of each node in a batch.
    batch_children: Vec<u32>,
}

impl<'a, G: Game> Run<'a, G> {
    fn new(game: &'a G, opening: &'a [usize], guide: Option<&'a Guide>, accounts: Accounts<'a>) -> Self {
        Run {
            game,
            opening,
            scratch: G::Scratch::default(),
            accounts,
            guide,
            patterns: None,
            batch_bounds: Vec::new(),
            batch_children: Vec::new(),
        }
    }

    /// Lets `search` work on `game`, and gives what came of it.
    #[inline(never)]
    pub(crate) fn conduct(game: &'a G, setup: Setup, search: &Searching<G>) -> Outcome {
        let budget = Budget::new(setup.shared, size_of::<Node<G>>(), game.heap_bytes());
        // The cast shortens the observer's lifetime to that of the game.
        let observer = setup.observer.map(|observer| observer as &mut dyn Observer);
        let accounts = Accounts::new(game.goal(), game.decimals(), budget, observer);
        let mut run = Run::new(game, setup.opening, setup.requirements.guide.as_ref(), accounts);
        if let Err(error) = setup.requirements.check(game) {
            run.accounts.fail(error);
            return run.accounts.take_outcome();
        }
        if let Err(stop) = search(&mut run) {
            run.accounts.budget.halt(stop);
        }
        run.accounts.budget.stop_clock();
        // This asks for the start's bound if the search alone proves nothing, so that the outcome has a gap.
        if !run.accounts.is_broken_off() {
            run.proved();
        }
        let _ = run.check_game();
        run.accounts.take_outcome()
    }

    /// The state from which the search sets out, with its total.
    #[inline(never)]
    fn origin(&mut self) -> (G::State, Value) {
        let (mut state, mut total) = self.game.start();
        for &index in self.opening {
            // Only a game that has failed lacks the move, and the run then ends with its error.
            let Some((child, value)) = self.game.make_move(&state, &mut self.scratch, index) else { break };
            state = child;
            total += value;
        }
        (state, total)
    }

    /// Fails if the game's own code has.
    #[inline]
    pub(crate) fn check_game(&mut self) -> Result<(), Stop> {
        self.game.error().map_or(Ok(()), |message| Err(self.accounts.fail_for_the_game(message)))
    }
}

/// The start, the best plan and the proof. With [`expand`](Run::expand), this is all that a strategy needs.
impl<G: Game> Run<'_, G> {
    /// Begins a pass, and gives the start node.
    ///
    /// A strategy may start over. The best plan and what was proved carry over; nodes and tables of earlier passes do
    /// not, and using them is a fault.
    #[inline(never)]
    pub fn start(&mut self) -> Result<Node<G>, Stop> {
        self.accounts.begin_pass()?;
        let (state, total) = self.origin();
        let tag = announce(self.game, &mut self.accounts, None, &state, total);
        Ok(Node { state, total, floor: UNKNOWN, trail: Trail::EMPTY, tag, stamp: self.accounts.pass })
    }

    /// The total of the best finished plan so far.
    pub fn best(&self) -> Option<Value> {
        self.accounts.best_total()
    }

    /// Whether a plan with this [cost](Goal::cost) could be better than the best so far. An equal one can be, if the
    /// game [ranks its goals](Game::goal_rank).
    #[inline]
    pub fn would_improve(&self, cost: Value) -> bool {
        cost < self.accounts.best.cutoff
    }

    /// Whether `node` might still beat the best plan, by the last [`bound`](Run::bound) of it or of an ancestor.
    #[inline]
    pub fn can_improve(&self, node: &Node<G>) -> bool {
        self.would_improve(node.floor)
    }

    /// Drops a node. Unless its bound rules it out, the answer cannot be proved in this pass.
    #[inline]
    pub fn prune(&mut self, node: Node<G>) {
        self.accounts.prune(node.tag, node.floor, None);
    }

    /// Does what [`prune`](Run::prune) does, with a reason for graphs to show if the node's bound is not one.
    #[inline]
    pub fn prune_because(&mut self, node: Node<G>, reason: Reason) {
        self.accounts.prune(node.tag, node.floor, Some(reason));
    }

    /// Gives `node` back, unless it can only equal the best plan and the game says that it would lose that tie. It is
    /// then pruned, and no longer stands in the way of a proof.
    #[inline]
    pub fn keep_unless_tie_is_lost(&mut self, node: Node<G>) -> Option<Node<G>> {
        let best = &self.accounts.best;
        let rest = || self.goal().cost(best.cost) - node.total;
        if node.floor != best.cost || !self.can_improve(&node) || self.game.may_win_tie(&node.state, rest(), best.rank)
        {
            return Some(node);
        }
        if self.accounts.owns(node.stamp) {
            self.accounts.ledger.add(node.floor, -1);
            self.accounts.ledger.add(node.floor + 1, 1);
        }
        self.prune_because(node, Reason::Tie);
        None
    }

    /// Says for graphs and tables that this pass has a depth, a threshold or a width.
    pub fn show_limit(&mut self, limit: Reason) {
        if let Some(observer) = &mut self.accounts.observer {
            observer.limited(limit);
        }
    }

    /// Whether the best plan so far is known to be the best of all or, if there is none, that none exists.
    #[inline(never)]
    pub fn proved(&mut self) -> bool {
        let proved = self.accounts.proved();
        if proved || self.accounts.start_floor.is_some() {
            return proved;
        }
        self.bound_the_start();
        self.accounts.proved()
    }

    /// Ends the run with an [error](Outcome::error) of the strategy's own, which passes up what this gives.
    pub fn fail(&mut self, message: &str) -> Stop {
        self.accounts.fail(SpecError::new(message, ""))
    }

    /// Works out the start's tight bound, once.
    #[inline(never)]
    fn bound_the_start(&mut self) {
        if self.accounts.start_floor.is_none() {
            let (state, total) = self.origin();
            // If a guide fails here, the run has its error and the start has no bound.
            let rest = self.bound_on_rest(&state, Bound::Tight).unwrap_or(None);
            self.accounts.start_floor = Some(self.floor_of(total, rest));
        }
    }

    /// Keeps a plan that ends at `state`, if it is the best so far.
    #[inline]
    fn record(&mut self, state: &G::State, total: Value, trail: Trail) {
        self.accounts.record(total, self.game.goal_rank(state), trail);
    }
}

/// What kind of game and run this is, for strategies that adapt.
impl<G: Game> Run<'_, G> {
    /// The game, in which to read states. What a strategy works out with it is not counted, and proves nothing.
    pub fn game(&self) -> &G {
        self.game
    }

    /// Which totals are better.
    #[inline]
    pub fn goal(&self) -> Goal {
        self.game.goal()
    }

    /// What the game's states form.
    pub fn shape(&self) -> Shape {
        self.game.shape()
    }

    /// Whether moves can lead back to an earlier state. Only a strategy that
    /// [says that it can](crate::Strategy::HANDLES_CYCLES) is given such a game.
    #[inline]
    pub fn has_cycles(&self) -> bool {
        self.game.has_cycles()
    }

    /// Whether plans end at [goals](Game::is_goal), rather than wherever there is no move.
    pub fn has_goals(&self) -> bool {
        self.game.is_goal(&self.game.start().0).is_some()
    }

    /// Whether `node` is a goal, in a game that has goals. In any other, each node without children ends a plan.
    #[inline]
    pub fn is_goal(&self, node: &Node<G>) -> Option<bool> {
        self.game.is_goal(&node.state)
    }

    /// The most threads that this run may use.
    pub fn threads(&self) -> usize {
        self.accounts.threads()
    }

    /// The work so far. Inside [`work_through`](Run::work_through) it may be one thread's part.
    #[inline]
    pub fn counts(&self) -> Counts {
        self.accounts.budget.counts
    }

    /// Looks at the limits. Only long work that makes no states needs to call it.
    pub fn check(&mut self) -> Result<(), Stop> {
        self.accounts.budget.check()
    }
}

/// Tells the observer of a new state, and gives its tag. Without an observer, nobody reads the tag.
#[inline]
fn announce<G: Game>(
    game: &G,
    accounts: &mut Accounts,
    parent: Option<(Tag, usize)>,
    state: &G::State,
    total: Value,
) -> Tag {
    if accounts.observer.is_some() { accounts.report_birth(parent, total, fingerprint_in(game, state)) } else { 0 }
}
